"""A Saharan camp at sundown. The sand round the hollows is at height 0, and South sits at -y."""

import math

import numpy as np
from scipy import ndimage

import baking
from building import moved, paint, rods, sky, sun, wood
from modelling import Finish, Part, Point, lamp, lathe, pillow, surface
from pictures import Array, band, embossed, grid, mottled, noise, over, plain, ramp, stripes

RADIUS, SUN_HEIGHT = 0.8, 0.44
#: As `sand` in the game's `procedural/grounds.rs` is on average.
SAND = "cca476"
PEWTER = Finish(mottled(plain("c8c4bc", 256, 256), 0.08, 2, 1), 0.28, 1)


def dunes() -> None:
    """Level round the players, and rising in sharp crests beyond."""
    reach, bearing = np.meshgrid(
        np.append(0, np.geomspace(1, 400, 259)), np.linspace(math.tau, 0, 480, endpoint=False), indexing="ij"
    )
    x, y = reach * np.cos(bearing), reach * np.sin(bearing)
    drift = noise(np.zeros((256, 256)), 9, 1)

    def wander(scale: float, shift: float) -> Array:
        return np.asarray(ndimage.map_coordinates(drift, [x / scale + shift, y / scale], mode="grid-wrap"))

    heights = np.zeros_like(x)
    for length, height, start in ((0.8, 0.03, 1.0), (3.5, 0.2, 2.8), (17, 1.7, 9), (70, 10, 40)):
        phase = ((0.6 * x - 0.8 * y) / length + 0.3 * wander(length / 14, length)) % 1
        crest = np.minimum(phase / 0.72, (1 - phase) / 0.28) ** 1.4
        heights += (
            height * crest * np.maximum(0.9 + 0.3 * wander(length / 10, 50), 0.1) * ramp(start, 2.2 * start, reach)
        )
    haze = over(plain(SAND, 4, 260), "c89484", ramp(0.5, 0.9, grid(4, 260)[1]))
    surface([np.dstack([x, y, heights])], Finish(haze), closed=True)


def woven(length: int) -> Array:
    across, up = grid(64 * length, 256)
    cloth = over(plain("7c2418", 64 * length, 256), "1c1410", ramp(0.05, 0.045, stripes(up, 0.25)))
    cloth = over(cloth, "d8c090", ramp(0.02, 0, stripes(length * across, 0.5) / 7 + stripes(up, 0.25) - 0.03))
    return mottled(over(cloth, "c88428", band(stripes(up, 0.25), 0.06, 0.072)), 0.1, (0.6, 8), 1)


def tent() -> None:
    """Strips of goat's hair over a ridge, open on the side towards the players."""
    along, deep = np.meshgrid(np.linspace(-1, 1, 49), np.linspace(0, 1, 17))
    hem = 0.5 * ramp(1, 0.45, abs(along)) * ramp(1, 0.5, deep)
    ridge = (
        0.75 * np.maximum(1 - np.hypot(along, 2 * deep - 0.8), 0) ** 1.5 + 0.05 * np.cos(3 * math.tau * along / 2) ** 8
    )
    cloth = over(plain("2c1e16", 256, 64), "8c7454", ramp(0.012, 0.008, stripes(grid(256, 64)[1], 0.2)))
    roof = surface([np.dstack([1.25 * along, 1.5 * deep, 0.03 + hem + ridge])], Finish(cloth))
    poles = [[(x, 0.01, 0), (x, 0.01, 0.66)] for x in (-0.42, 0.42)]
    ropes = [[(x, 0, 0.58), (1.5 * x, -0.75, 0)] for x in (-0.42, 0.42)]
    rug = surface([np.dstack([0.8 * along, 1.3 * deep - 0.35, 0.004 + 0 * deep])], Finish(woven(10)))
    bolsters = [
        surface([pillow((0.22, 0.1, 0.085), 0.8, 0.45)], Finish(woven(6)), closed=True).placed((x, 0.4, 0.08), x)
        for x in (-0.3, 0.25)
    ]
    moved(
        [roof, rods(poles, 0.014, wood("6c4828", 0.7)), rods(ropes, 0.005, paint("b09868")), rug, *bolsters],
        (2.15, 2.35, 0),
        -0.85,
    )
    lantern((1.72, 2.3, 0))


def lantern(at: Point) -> None:
    glass = lathe([(0.035, 0.03), (0.048, 0.08), (0.03, 0.14)], Finish(plain("ff9a3c"), glow=7))
    glass.thing.visible_shadow = False
    ends = [(0.05, 0), (0.05, 0.03), (0, 0.03)], [(0.045, 0.135), (0.012, 0.19), (0, 0.22)]
    moved([glass, *(lathe(end, paint("2c2018", 0.4), 1) for end in ends)], at)
    lamp("POINT", (at[0], at[1], at[2] + 0.09), 4, (1, 0.5, 0.2), shadow_soft_size=0.03)


def palm(at: Point, height: float, seed: int) -> None:
    random, top = np.random.default_rng(seed), np.array([0.06 * height, 0, height])
    fronds = []
    for number in range(26):
        rise, way = random.uniform(-0.1, 1.1), np.array([math.cos(2.4 * number), math.sin(2.4 * number), 0])
        fronds.append(
            [
                (top + 0.42 * height * (share * way + (0, 0, rise * share - 0.65 * share**2))).tolist()
                for share in (0, 0.35, 0.7, 1)
            ]
        )
    moved(
        [
            rods([[(0, 0, 0), top.tolist()]], 0.028 * height, paint("4c3420")),
            rods(fronds, 0.017 * height, paint("34401c"), 2),
        ],
        at,
    )


def teapot() -> list[Part]:
    """A berrad, with its pointed lid and long spout."""
    body = [
        (0.026, 0),
        (0.024, 0.006),
        (0.046, 0.024),
        (0.046, 0.044),
        (0.027, 0.07),
        (0.029, 0.078),
        (0.012, 0.098),
        (0.004, 0.106),
        (0.007, 0.113),
        (0, 0.126),
    ]
    across, up = grid(512, 256)
    chased = ramp(0.01, 0.003, stripes(up - 0.25 - 0.6 * stripes(across, 1 / 14), 0.04)) * band(up, 0.23, 0.38)
    metal = over(
        over(mottled(plain("c8c4bc", 512, 256), 0.07, 2, 1), "403830", 0.8 * chased), "c88848", band(up, 0.44, 0.56)
    )
    spout = [(0.04, 0, 0.026), (0.068, 0, 0.04), (0.074, 0, 0.07), (0.092, 0, 0.086)]
    grip = [(-0.026, 0, 0.072), (-0.06, 0, 0.085), (-0.074, 0, 0.055), (-0.044, 0, 0.028)]
    return [
        lathe(body, Finish(metal, 0.25, 1)),
        rods([spout], 0.0055, PEWTER, 4),
        rods([grip], 0.0045, paint("2c1c14", 0.6), 4),
    ]


def glass() -> list[Part]:
    """The tea is poured from high up, for its froth. The game draws no prop clear, so its glow is painted on."""
    height = grid(64, 256)[1]
    sides = over(
        over(plain("a8580c", 64, 256), "e0cc9c", ramp(0.27, 0.3, height)),
        "a8987c",
        ramp(0.4, 0.41, height) + ramp(0.05, 0.03, height),
    )
    sides = over(sides, "e8c060", band(height, 0.46, 0.76, 0.005))
    shape = [(0.012, 0), (0.014, 0.02), (0.016, 0.04), (0.015, 0.04), (0.014, 0.03)]
    bubbles = mottled(plain("e8dcc0", 128, 128), 0.12, 0.9, 1)
    froth = Finish(
        over(bubbles, "a04c0c", ramp(0.2, 0.45, grid(128, 128)[1] + 0.08 * noise(bubbles, 3, 2))), 0.1, glow=0.25
    )
    return [
        lathe(shape, Finish(sides, 0.06, glow=0.3), 1),
        lathe([(0.0146, 0.032), (0.008, 0.033), (0, 0.033)], froth, 1),
    ]


def tray() -> list[Part]:
    across, up = grid(512, 256)
    chased = ramp(0.012, 0.003, stripes(up + 0.05 * abs(np.sin(10 * math.pi * across)), 0.1)) * band(up, 0.62, 0.95)
    brass = embossed(over(plain("d8a850", 512, 256), "54340c", 0.7 * chased), -chased)
    shape = [(0.088, 0), (0.1, 0.012), (0.098, 0.013), (0.087, 0.004), (0.045, 0.004), (0, 0.004)]
    parts = [lathe(shape, Finish(brass, 0.3, 1), 1, 56), *moved(teapot(), (-0.02, 0.02, 0.004), -0.3)]
    return [*parts, *moved(glass(), (0.045, -0.045, 0.004))]


def model() -> baking.Place:
    sun(SUN_HEIGHT, (1.9, 0.98, 0.46), 0.025)
    sky(
        [
            (0, (1.5, 0.72, 0.3)),
            (0.07, (1.1, 0.56, 0.36)),
            (0.17, (0.55, 0.38, 0.44)),
            (0.4, (0.2, 0.19, 0.3)),
            (1, (0.13, 0.15, 0.26)),
        ]
    )
    dunes()
    tent()
    for seed, (x, y, height) in enumerate(((1.0, 14, 2.5), (2.1, 15, 1.9), (-4, 16, 2.4))):
        palm((x, y, 0), height, seed)
    near = [*moved(glass(), (-0.03, 0.16, -0.002)), *moved(glass(), (0.2, -0.15, -0.002))]
    return baking.Place(
        RADIUS,
        None,
        moved(tray(), (0.3, 0.37, -0.001)),
        near,
        [(-0.03, 0.16, 0.033), (0.2, -0.15, 0.033)],
        exposure=0.72,
    )


if __name__ == "__main__":
    baking.main(model, __doc__)
