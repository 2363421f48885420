"""A school's sports hall in Bulgaria, towards evening. The floor is at height 0, and South sits at -y."""

import math

import numpy as np

import baking
from building import box, moved, paint, quad, rods, shrink, sky, sun, wood
from modelling import Finish, Part, lathe, pillow, surface, turned
from pictures import Array, band, embossed, grid, mottled, noise, over, plain, ramp, stripes

#: A puck's radius, in metres.
PUCK = 0.03
RADIUS, SUN_HEIGHT = 0.8, 0.62
SCALE = baking.UNIT / PUCK
WEST, NORTH, EAST, SOUTH, ROOF = -3.2, 6.6, 7.5, -7.0, 7.0
#: How far east, and how far south, the sun's rays go as they fall by a metre.
SLANT = 1 / math.tan(SUN_HEIGHT) / math.sqrt(2)
#: The patches that the west windows throw on the floor: the least and most of x + y, and of x.
PATCHES = [(-1.42, 1.36, -1.2, 1.12), (1.66, 3.2, -1.2, 2.1)]
STEEL = Finish(plain("c8ccd0", 64, 256), 0.25, 1)


def floor() -> None:
    """Oak in herringbone, as `hall_floor` in the game's `procedural/woods.rs` lays it. Near the mat the game adds that."""
    across, up = grid(1536, 1536)
    x, y = WEST + (EAST - WEST) * across, SOUTH + (NORTH - SOUTH) * up
    first, second = np.floor((x + y) / (4 * PUCK)), np.floor((x - y) / (4 * PUCK))
    step = (first - second) % 12
    block = np.where(step < 6, 91 * (first - step) + 37 * second, 53 * first + 71 * (second + step - 11))
    shade = 0.24 * np.sin(block) + np.where(step < 6, -0.08, 0.08)
    shade *= ramp(0.76 * RADIUS, RADIUS, SCALE * np.hypot(x, y))
    oak = plain("8c5e36", 1536, 1536) * (1 + shade[..., None])
    box((WEST, SOUTH, -0.1), (EAST, NORTH, 0), Finish(oak, 0.17))


def dusk(seed: int) -> Array:
    """A window's panes, with the evening sky and the tops of trees behind them."""
    across, up = grid(128, 256)
    view = over(over(plain("ffc070", 128, 256), "e8b8a0", ramp(0.1, 0.4, up)), "7890c0", ramp(0.3, 0.9, up))
    view = over(view, "3c3820", 0.9 * ramp(0.03, -0.03, up - 0.12 - 0.05 * noise(view, 7, seed)))
    return over(view, "100c08", ramp(0.022, 0.014, np.minimum(stripes(across, 1 / 3), 2 * stripes(up, 1 / 5))))


def walls() -> None:
    """The sun comes through high windows in the west wall. Those in the north wall have only the sky."""
    height = grid(8, 256)[1] * ROOF
    plaster = over(plain("c8bca0", 8, 256), "386458", ramp(1.22, 1.2, height))
    for low, high in [
        ((WEST, NORTH, 0), (EAST, NORTH + 0.2, ROOF)),
        ((EAST, SOUTH, 0), (EAST + 0.2, NORTH, ROOF)),
        ((WEST, SOUTH - 0.2, 0), (EAST, SOUTH, ROOF)),
    ]:
        box(low, high, Finish(plaster, 0.6))
    box((WEST, SOUTH, ROOF), (EAST, NORTH, ROOF + 0.1), Finish(plain("a8a4b8"), glow=0.85))
    south, dull = SOUTH, paint("a8a088")
    for least, most, west, east in PATCHES:
        box((WEST - 0.01, south, 0), (WEST, least - WEST, ROOF), dull)
        box((WEST - 0.01, least - WEST, 0), (WEST, most - WEST, (west - WEST) / SLANT), dull)
        box((WEST - 0.01, least - WEST, (east - WEST) / SLANT), (WEST, most - WEST, ROOF), dull)
        south = most - WEST
    box((WEST - 0.01, south, 0), (WEST, NORTH, ROOF), dull)
    # A transom, whose shadow passes just east of the mat.
    box((WEST - 0.01, SOUTH, (0.86 - WEST) / SLANT), (WEST, NORTH, (0.92 - WEST) / SLANT), dull)
    for number, x in enumerate((-0.9, 2.3, 5.5)):
        box((x - 0.8, NORTH - 0.02, 1.05), (x + 0.8, NORTH, 4.4), Finish(dusk(number), glow=2.0))
        box((x - 0.9, NORTH - 0.12, 0.99), (x + 0.9, NORTH, 1.05), paint("c8bca0"))
        ribs = [[(x + rib, NORTH - 0.1, 0.2), (x + rib, NORTH - 0.1, 0.8)] for rib in np.arange(-0.6, 0.61, 0.1)]
        rods(ribs, 0.035, paint("b8b098", 0.4))


def haze(points: Array) -> Array:
    """Dust in the sunbeams. It thins out towards the floor, so that none is painted on what lies round the mat."""
    x, y, z = np.moveaxis(points / SCALE, -1, 0)
    lit = sum(band(x + y, *patch[:2], 0.08) * band(x + SLANT * z, *patch[2:], 0.08) for patch in PATCHES)
    streaks = 0.7 + 0.3 * np.sin(9 * (x + SLANT * z)) * np.sin(2 * (x + y))
    return np.asarray((lit * streaks * ramp(0.3, 1.5, z))[..., None] * np.array([0.24, 0.15, 0.065]))


def wall_bars() -> None:
    beech = wood("d09858", 0.4)
    for west in (0.05, 3.25):
        for x in (west, west + 0.65, west + 1.3):
            box((x - 0.025, NORTH - 0.16, 0), (x + 0.025, NORTH, 2.6), beech)
        rungs = [[(west, NORTH - 0.1, z), (west + 1.3, NORTH - 0.1, z)] for z in np.arange(0.2, 2.6, 0.17)]
        rods(rungs, 0.021, beech)
    for layer in range(4):
        mat = surface([pillow((0.9, 0.5, 0.07), 0.4, 0.1)], paint("24548c", 0.4), closed=True)
        mat.placed((6.3 + 0.04 * math.sin(9 * layer), NORTH - 0.9, 0.07 + 0.135 * layer), 0.04 * math.cos(5 * layer))


def bunting() -> None:
    """In the country's colours, left up from a sports day."""
    for number, x in enumerate(np.arange(-2.4, 7.2, 0.27)):
        top = 1.95 - 0.35 * math.sin(math.pi * ((x + 2.4) / 3.2 % 1))
        flag = np.array(
            [[(x, NORTH - 0.6, top - 0.24)] * 2, [(x - 0.11, NORTH - 0.6, top), (x + 0.11, NORTH - 0.6, top)]]
        )
        surface([flag], Finish(plain(("e8e8e0", "18885c", "c82820")[number % 3]), glow=0.08))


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
    clay = over(mottled(plain("c88450", 256, 256), 0.14, 9, 1), "3c2014", 0.9 * holes(across, up))
    return surface([np.dstack([0.17 * x, 0.17 * y, heights])], Finish(embossed(clay, 0.3 * noise(clay, 2, 2)), 0.9))


def bench() -> list[Part]:
    """The low kind that every gym has."""
    beech = wood("c88c48", 0.35)
    parts = [box((-0.95, -0.17, 0.27), (0.95, 0.17, 0.31), beech), box((-0.8, -0.03, 0.06), (0.8, 0.03, 0.12), beech)]
    parts += [box((x - 0.025, -0.14, 0), (x + 0.025, 0.14, 0.27), beech) for x in (-0.78, 0.78)]
    return [*parts, clay_board().placed((0.25, -0.02, 0.42), -0.3, -0.75), *moved(bottle("2c78c8"), (-0.3, 0, 0.31))]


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
    ring = np.array([[1.255, 0.002], [1.215, 0.002]])
    chalk = Finish(mottled(plain("a89c80", 2048, 16), 0.1, 3, 4), 0.6)
    parts = [surface([turned(ring, 128)], chalk, closed=True)]
    for west in (-3.455, 1.255):
        parts.append(surface([quad((west, -0.02, 0.002), (2.2, 0, 0), (0, 0.04, 0))], chalk))
    return parts


def stick() -> list[Part]:
    """A spare one, lying with its fork at the origin and its handle towards +y."""
    fork = [(0.045 * math.sin(turn), 0.045 * (math.cos(turn) - 1), 0.012) for turn in np.linspace(-1.75, 1.75, 9)]
    return [
        rods([fork], 0.011, Finish(plain("d69632", 64, 128), 0.6)),
        rods([[(0, 0, 0.012), (0, 0.95, 0.016)]], 0.009, Finish(plain("80502c", 32, 512), 0.6)),
        rods([[(0, 0.78, 0.016), (0, 1.0, 0.017)]], 0.015, Finish(plain("1c1c20", 32, 128), 0.7)),
    ]


def ball() -> Part:
    across, up = grid(512, 256)
    bend = 0.5 + 0.3 * np.cos(2 * math.tau * across) * np.sign(up - 0.5) * 0.4 + 0.24 * np.sign(up - 0.5)
    seams = np.minimum(np.minimum(abs(up - 0.5), abs(up - bend)), 2 * stripes(across, 0.5) * np.sin(math.pi * up))
    leather = over(mottled(plain("c05c24", 512, 256), 0.1, 2, 5), "1c1410", ramp(0.012, 0.006, seams))
    return surface([pillow((0.12, 0.12, 0.12), 1, 1, 40)], Finish(leather, 0.8), closed=True)


def model() -> baking.Place:
    sun(SUN_HEIGHT, (2.2, 1.72, 1.14), 0.01)
    sky([(0, (2.4, 1.9, 1.3)), (1, (0.8, 0.9, 1.3))])
    for build in (floor, walls, wall_bars, bunting):
        build()
    props = [
        *markings(),
        *moved(wheelchair(), (1.34, 0.92, 0), -0.9),
        *moved(bench(), (-0.05, 2.1, 0), 0.06),
        *moved(bottle("f0a020"), (-1.02, 0.3, 0)),
        *moved(stick(), (1.0, -0.72, 0), -0.05),
        ball().placed((-0.92, 1.08, 0.12), 0.7, 0.6),
    ]
    shrink(SCALE)
    return baking.Place(RADIUS, None, props, reach=0.88, exposure=1.05, aperture=10, is_polished=True, haze=haze)


if __name__ == "__main__":
    baking.main(model, __doc__)
