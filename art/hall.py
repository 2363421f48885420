"""A school's sports hall in Bulgaria. The floor is at height 0, and South sits at -y."""

import math

import numpy as np

import baking
from building import box, moved, paint, quad, rods, shrink, sky, sun, wood
from modelling import Finish, Part, lathe, pillow, surface, turned
from pictures import Array, band, embossed, grid, mottled, noise, over, plain, ramp, stripes

#: A puck's radius, in metres.
PUCK = 0.03
RADIUS, SUN_HEIGHT = 0.8, 0.84
WEST, NORTH, EAST, SOUTH, ROOF = -4.2, 5.2, 6.5, -7.0, 7.0
STEEL = Finish(plain("c8ccd0", 64, 256), 0.25, 1)


def floor() -> None:
    """Strips of maple, of the colour and width that `hall_floor` in the game's `procedural/woods.rs` gives them."""
    across, up = grid(1024, 1024)
    x, y = WEST + (EAST - WEST) * across, SOUTH + (NORTH - SOUTH) * up
    strip = np.floor(y / (4 * PUCK))
    maple = over(
        plain("dcb480", 1024, 1024), "bc8c58", np.sin(91 * strip + 37 * np.floor(x / 1.44 + np.sin(strip))) ** 2
    )
    maple = over(maple, "284c90", band(y, 3.9, 3.96, 0.01) + band(x, 4.6, 4.66, 0.01) * (y < 3.9))
    box((WEST, SOUTH, -0.1), (EAST, NORTH, 0), Finish(maple, 0.3))


def walls() -> None:
    """The sun comes through a row of high windows in the west wall."""
    height = grid(8, 256)[1] * ROOF
    plaster = Finish(
        over(over(plain("e0dcc8", 8, 256), "5c9488", ramp(1.32, 1.3, height)), "30544c", band(height, 1.3, 1.38)), 0.6
    )
    box((WEST, NORTH, 0), (EAST, NORTH + 0.2, ROOF), plaster)
    box((EAST, SOUTH, 0), (EAST + 0.2, NORTH, ROOF), plaster)
    box((WEST, SOUTH - 0.2, 0), (EAST, SOUTH, ROOF), plaster)
    box((WEST + 1.2, SOUTH, ROOF), (EAST, NORTH, ROOF + 0.1), paint("d8d8d0"))
    box((WEST - 0.1, SOUTH, 0), (WEST, NORTH, 4.6), paint("d0d4c4"))
    for y in np.arange(NORTH - 2.75, SOUTH, -3.0):
        box((WEST - 0.05, y - 0.3, 4.6), (WEST, y + 0.3, ROOF), paint("d0d4c4"))
    box((WEST - 0.05, SOUTH, 5.25), (WEST, NORTH, 5.33), paint("d0d4c4"))
    panes = over(
        plain("e8f0ff", 96, 96),
        "202828",
        ramp(0.06, 0.04, np.minimum(stripes(3 * grid(96, 96)[0], 1), stripes(2 * grid(96, 96)[1], 1))),
    )
    for x in (-2.5, 0.2, 2.9, 5.2):
        box((x - 1, NORTH - 0.02, 2.75), (x + 1, NORTH, 5.2), Finish(panes, glow=3))


def wall_bars() -> None:
    beech = wood("c88c48", 0.4)
    for x in np.arange(-1.2, 3.4, 0.9):
        box((x - 0.025, NORTH - 0.16, 0), (x + 0.025, NORTH, 2.5), beech)
    rods([[(-1.2, NORTH - 0.1, z), (3.3, NORTH - 0.1, z)] for z in np.arange(0.2, 2.5, 0.17)], 0.021, beech)
    for number, code in enumerate(("e8e8e0", "18885c", "c82820")):
        box((3.9, NORTH - 0.03, 2.1 - 0.26 * number), (5.2, NORTH, 2.36 - 0.26 * number), paint(code))
    for layer in range(4):
        mat = surface([pillow((0.9, 0.5, 0.07), 0.4, 0.1)], paint("24548c", 0.4), closed=True)
        mat.placed((4.9 + 0.04 * math.sin(9 * layer), NORTH - 0.6, 0.07 + 0.135 * layer), 0.04 * math.cos(5 * layer))


def circle(radius: float, x: float) -> list[tuple[float, float, float]]:
    return [(x, radius * math.cos(turn), radius * math.sin(turn)) for turn in np.linspace(0, math.tau, 33)]


def wheelchair() -> list[Part]:
    """A sports chair, with a low back and wheels that lean in. It faces -y."""
    parts, red, black = [], Finish(plain("c82820", 64, 512), 0.2), Finish(plain("1c1c20", 64, 256), 0.6)
    for side in (-1, 1):
        spokes = [[(side * 0.02, 0, 0), (0, y, z)] for _, y, z in circle(0.28, 0)[:-1:2]]
        wheel = [
            rods([circle(0.29, 0)], 0.016, black),
            rods([circle(0.255, side * 0.04)], 0.009, STEEL),
            rods(spokes, 0.003, STEEL),
        ]
        for part in wheel:
            part.thing.location, part.thing.rotation_euler = (side * 0.3, 0.08, 0.3), (0, -side * 0.2, 0)
        x = side * 0.2
        frame = [
            (x, 0.24, 0.76),
            (x, 0.19, 0.47),
            (x, 0.1, 0.44),
            (x, -0.22, 0.48),
            (0.85 * x, -0.33, 0.36),
            (0.75 * x, -0.4, 0.1),
            (0, -0.46, 0.08),
        ]
        caster = surface([pillow((0.014, 0.04, 0.04), 1, 1, 12)], black, closed=True).placed((x, -0.36, 0.04))
        parts += [*wheel, rods([frame, [(x, -0.36, 0.06), (0.8 * x, -0.35, 0.2)]], 0.014, red, 3), caster]
    cushions = [((0.2, 0.2, 0.035), (0, -0.02, 0.5)), ((0.2, 0.025, 0.11), (0, 0.22, 0.66))]
    parts += [surface([pillow(half, 0.5, 0.25)], black, closed=True).placed(at) for half, at in cushions]
    return [*parts, rods([[(-0.3, 0.08, 0.3), (0.3, 0.08, 0.3)]], 0.014, red)]


def clay_board() -> Part:
    """A copy of the one found at Slatino: sixteen holes in the top of a low, cut-off pyramid."""
    x, y = np.meshgrid(np.linspace(-1, 1, 41), np.linspace(-1, 1, 41))
    across, up = (2 * it - 1 for it in grid(256, 256))

    def holes(x: Array, y: Array) -> Array:
        return ramp(0.14, 0.04, np.hypot(stripes(x + 0.16, 0.32), stripes(y + 0.16, 0.32))) * (
            np.maximum(abs(x), abs(y)) < 0.64
        )

    heights = 0.1 * np.minimum((1 - np.maximum(abs(x), abs(y))) / 0.28, 1) - 0.022 * holes(x, y)
    clay = over(mottled(plain("a8643c", 256, 256), 0.14, 9, 1), "3c2014", 0.75 * holes(across, up))
    return surface([np.dstack([0.17 * x, 0.17 * y, heights])], Finish(embossed(clay, 0.3 * noise(clay, 2, 2)), 0.9))


def bench() -> list[Part]:
    """The low kind that every gym has."""
    beech = wood("c88c48", 0.35)
    parts = [box((-0.95, -0.17, 0.27), (0.95, 0.17, 0.31), beech), box((-0.8, -0.03, 0.06), (0.8, 0.03, 0.12), beech)]
    parts += [box((x - 0.025, -0.14, 0), (x + 0.025, 0.14, 0.27), beech) for x in (-0.78, 0.78)]
    return [*parts, clay_board().placed((0.25, 0, 0.31)), *moved(bottle("2c78c8"), (-0.3, 0, 0.31))]


def bottle(code: str) -> list[Part]:
    shape = [
        (0.03, 0),
        (0.036, 0.01),
        (0.036, 0.15),
        (0.02, 0.18),
        (0.02, 0.2),
        (0.008, 0.205),
        (0.008, 0.22),
        (0, 0.222),
    ]
    return [lathe(shape, Finish(over(plain(code, 32, 128), "e8e8e8", ramp(0.42, 0.43, grid(32, 128)[1])), 0.25), 1, 20)]


def markings() -> list[Part]:
    """The mat lies in the centre circle of a basketball court."""
    ring = np.array([[1.27, 0.002], [1.21, 0.002]])
    red = Finish(mottled(plain("6c241c", 2048, 16), 0.1, 3, 4), 0.6)
    parts = [surface([turned(ring, 128)], red, closed=True)]
    for west in (-3.47, 1.27):
        parts.append(surface([quad((west, -0.03, 0.002), (2.2, 0, 0), (0, 0.06, 0))], red))
    return parts


def stick() -> list[Part]:
    """A spare one, lying with its fork at the origin and its handle towards +y."""
    fork = [(0.045 * math.sin(turn), 0.045 * (math.cos(turn) - 1), 0.012) for turn in np.linspace(-1.75, 1.75, 9)]
    return [
        rods([fork], 0.011, Finish(plain("f0c440", 64, 128), 0.6)),
        rods([[(0, 0, 0.012), (0, 0.95, 0.016)]], 0.009, Finish(plain("c89858", 32, 512), 0.6)),
        rods([[(0, 0.78, 0.016), (0, 1.0, 0.017)]], 0.015, Finish(plain("1c1c20", 32, 128), 0.7)),
    ]


def spare_pucks() -> list[Part]:
    """Two piles, and one that has rolled off."""
    shape = [(0.9, 0), (1, 0.1), (1, 0.5), (0.88, 0.6), (0.6, 0.48), (0.3, 0.46), (0, 0.54)]
    up = grid(32, 64)[1]
    red = Finish(over(plain("c8301e", 32, 64), "f8f4e8", ramp(0.84, 0.86, up)), 0.6)
    places = [(0.004 * math.sin(5 * high), 0.0, high) for high in range(5)] + [(0.075, 0.03, high) for high in range(3)]
    return [
        lathe([(PUCK * out, PUCK * rise) for out, rise in shape], red, 1, 20).placed((x, y, 0.6 * PUCK * high))
        for x, y, high in [*places, (0.02, -0.12, 0)]
    ]


def ball() -> Part:
    across, up = grid(512, 256)
    bend = 0.5 + 0.3 * np.cos(2 * math.tau * across) * np.sign(up - 0.5) * 0.4 + 0.24 * np.sign(up - 0.5)
    seams = np.minimum(np.minimum(abs(up - 0.5), abs(up - bend)), 2 * stripes(across, 0.5) * np.sin(math.pi * up))
    leather = over(mottled(plain("c05c24", 512, 256), 0.1, 2, 5), "1c1410", ramp(0.012, 0.006, seams))
    return surface([pillow((0.12, 0.12, 0.12), 1, 1, 40)], Finish(leather, 0.8), closed=True)


def model() -> baking.Place:
    sun(SUN_HEIGHT, (1.2, 0.98, 0.7), 0.01)
    sky([(0, (2.4, 2.4, 2.5)), (1, (1.8, 2.1, 2.7))])
    for build in (floor, walls, wall_bars):
        build()
    props = [
        *markings(),
        *moved(wheelchair(), (1.28, 0.86, 0), -0.9),
        *moved(bench(), (-0.15, 2.0, 0), 0.06),
        *moved(bottle("f0a020"), (-0.55, 1.12, 0)),
        *moved(stick(), (-1.0, -0.5, 0), 0.42),
        *moved(spare_pucks(), (-1.1, 0.06, 0)),
        ball().placed((-1.06, 0.42, 0.12), 0.7, 0.6),
    ]
    shrink(baking.UNIT / PUCK)
    return baking.Place(RADIUS, None, props, reach=0.88, exposure=1.3, aperture=11)


if __name__ == "__main__":
    baking.main(model, __doc__)
