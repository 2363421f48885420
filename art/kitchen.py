"""A kitchen on a bright morning. The table's top is at height 0, and South sits at -y."""

import math

import numpy as np

import baking
import crockery
import leaves
from building import box, moved, paint, rods, round_table, sky, sun, wood
from modelling import Finish, Part, lamp, lathe, panel
from pictures import Array, band, blurred, embossed, grid, metres, mottled, noise, over, plain, ramp, stripes

FLOOR, CEILING, TABLE, SUN_HEIGHT = -0.74, 1.9, 0.585, 0.76
WEST, NORTH, EAST, SOUTH = -1.25, 2.5, 2.5, -2.0
COUNTER, WALL, WHITE = 0.02, "d8c8a8", "e8e4d8"


def walls() -> None:
    """The sun comes through the west wall, which is nearly all glass. The window in view looks on the garden."""
    across, up = grid(256, 256)
    chequer = (np.floor(12 * across) + np.floor(12 * up)) % 2
    box(
        (WEST, SOUTH, FLOOR - 0.1),
        (EAST, NORTH, FLOOR),
        Finish(over(plain("a86c48", 256, 256), "c8b494", chequer), 0.5),
    )
    box((WEST + 0.2, SOUTH, CEILING), (EAST, NORTH, CEILING + 0.1), paint(WHITE))
    box((EAST, SOUTH, FLOOR), (EAST + 0.1, NORTH, CEILING), paint(WALL))
    box((WEST, SOUTH - 0.1, FLOOR), (EAST, SOUTH, CEILING), paint(WALL))
    box((WEST - 0.1, SOUTH, FLOOR), (WEST, NORTH, 0.2), paint(WALL))
    box((WEST - 0.1, SOUTH, FLOOR), (WEST, 0.1, CEILING), paint(WALL))
    left, right, sill = -0.75, 1.0, 0.2
    across, up = grid(512, 96)
    grout = ramp(0.07, 0.03, np.minimum(stripes(12 * across + np.floor(9 * up) / 2, 1) * 2, stripes(9 * up, 1)))
    tiles = Finish(over(mottled(plain("c4d4cc", 512, 96), 0.04, 9, 1), "7c8880", grout), 0.2)
    box((right, NORTH, COUNTER), (EAST, NORTH + 0.1, 0.7), tiles)
    box((right, NORTH, 0.7), (EAST, NORTH + 0.1, CEILING), paint(WALL))
    box((WEST, NORTH, FLOOR), (EAST, NORTH + 0.1, COUNTER), paint(WALL))
    box((WEST, NORTH, COUNTER), (left, NORTH + 0.1, CEILING), paint(WALL))
    box((left, NORTH - 0.1, COUNTER), (right, NORTH + 0.1, sill - 0.06), paint(WHITE, 0.4))
    for x in np.linspace(left, right, 5):
        box((x - 0.025, NORTH, sill - 0.06), (x + 0.025, NORTH + 0.05, CEILING), paint(WHITE, 0.4))
    for z in (sill - 0.04, 0.62, 1.1, 1.6):
        box((left, NORTH + 0.01, z - 0.02), (right, NORTH + 0.04, z + 0.02), paint(WHITE, 0.4))


def garden() -> None:
    hedge = plain("5c8c34", 512, 128)
    clumps = noise(hedge, 5, 1) + 0.7 * noise(hedge, 1.6, 2)
    hedge = over(over(hedge, "c8dc78", ramp(0, 1.8, clumps)), "24482c", ramp(-0.3, -2, clumps))
    view = over(hedge, "e8f2ff", ramp(0.52, 0.6, grid(512, 128)[1] + 0.07 * clumps))
    panel(12, 3, Finish(view, glow=1.7)).placed((1, 6, FLOOR)).thing.visible_shadow = False


def counter() -> None:
    front = NORTH - 0.6
    across, up = grid(128, 160)
    inset = np.minimum(np.minimum(across, 1 - across), 1.25 * np.minimum(up, 1 - up))
    door = Finish(over(plain("5c7c74", 128, 160), "2c403c", band(inset, 0.13, 0.16) + ramp(0.02, 0.01, inset)), 0.4)
    for x in np.arange(WEST, EAST - 0.1, 0.535):
        box((x, front, FLOOR), (x + 0.535, NORTH, COUNTER - 0.04), door)
        rods(
            [[(x + 0.2, front - 0.025, -0.075), (x + 0.34, front - 0.025, -0.075)]],
            0.009,
            Finish(plain("e0b060"), 0.3, 1),
        )
    box((WEST, front - 0.03, COUNTER - 0.04), (EAST, NORTH, COUNTER), wood("b88450", 0.4))
    box((1.15, NORTH - 0.2, 0.46), (EAST, NORTH, 0.49), wood("a87444", 0.5))
    rods(
        [
            [
                (0.1, NORTH - 0.16, COUNTER),
                (0.1, NORTH - 0.16, 0.25),
                (0.1, NORTH - 0.25, 0.31),
                (0.1, NORTH - 0.33, 0.23),
            ]
        ],
        0.012,
        Finish(plain("d8d8d8"), 0.2, 1),
        4,
    )
    moved(crockery.kettle("b8342c"), (1.32, NORTH - 0.33, COUNTER), math.pi)
    for number, (code, height) in enumerate((("e0d4b8", 0.2), ("c88838", 0.15), ("68402c", 0.11))):
        moved(crockery.jar(code, height), (1.72 + 0.15 * number, NORTH - 0.2, COUNTER))
    for number, code in enumerate(("e8c050", "ece8de", "4c78a8", "ece8de", "c85838", "ece8de")):
        moved(crockery.mug(code), (1.27 + 0.2 * number, NORTH - 0.1, 0.49), size=1.7)
    for seed, (x, size) in enumerate(((-0.45, 1.5), (0.45, 1.3), (0.78, 1.7))):
        moved(crockery.potted(16, 0.17, 0.05, seed), (x, NORTH - 0.05, 0.14), size=size)
    lathe([(0, 0), (0.14, 0), (0.14, 0.02), (0, 0.02)], wood("9c6838", 0.6), 1).placed(
        (2.25, NORTH - 0.06, 0.17), 0, 1.4
    )


def chair(bearing: float) -> None:
    """Its hooped back stands a little above the table."""
    oak = wood("b8803c", 0.4)
    hoop = [(-0.19, 0, -0.3), (-0.22, 0.05, 0.02), (-0.14, 0.08, 0.15), (0, 0.09, 0.18)]
    hoop += [(-x, y, z) for x, y, z in hoop[2::-1]]
    spindles = [[(0.7 * x, 0, -0.3), (x, 0.08, 0.175 - 1.5 * x * x)] for x in np.linspace(-0.14, 0.14, 5)]
    parts = [rods([hoop], 0.015, oak, 4), rods(spindles, 0.007, oak), box((-0.2, -0.4, -0.33), (0.2, 0.02, -0.3), oak)]
    moved(parts, (1.08 * math.cos(bearing), 1.08 * math.sin(bearing), 0), bearing - math.pi / 2)


def cloth(size: int) -> Array:
    """Linen with the folds still in it, and woven stripes well away from the board."""
    x, y = metres(size, TABLE)
    slubs = noise(x, (0.7, 22), 1) + noise(x, (22, 0.7), 2)
    linen = plain("425c68", size, size) * (1 + 0.07 * slubs)[..., None]
    for way, first in ((y, 0.205), (x, 0.365)):
        out = abs(way + 0.0006 * noise(x, 40, 3)) - first
        threads = sum(band(out, low, high, 0.0005) for low, high in ((0, 0.003), (0.009, 0.027), (0.033, 0.036)))
        linen = over(linen, "b8bcb4", 0.3 * threads * (1 + 0.16 * slubs))
    folds = ramp(0.012, 0, abs(x + 0.09 + 0.001 * noise(x, 50, 4))) - ramp(0.012, 0, abs(y + 0.29))
    return embossed(linen, 2.2 * folds + 2.6 * noise(x, (30, 80), 5) + 1.6 * noise(x, (70, 22), 6))


def shade(size: int) -> Array:
    """The window's panes, and the plant on its sill. The board lies in the sun."""
    x, y = metres(size, TABLE)
    along, across = y + 0.1 * x, (x + y) / math.sqrt(2)
    light = band(across, -0.43, 0.4, 0.015) * band(along, -0.46, 0.34, 0.015)
    for way, bar in ((across, -0.21), (across, 0.235), (along, -0.135), (along, 0.125)):
        light *= 1 - 0.9 * ramp(0.017, 0.004, abs(way - bar))
    random = np.random.default_rng(2)
    stalks = np.array([0.3, 0.66]) + random.normal(0, (0.035, 0.025), (26, 2))
    light *= 1 - blurred(leaves.silhouettes(size, stalks, random.uniform(-2.4, 0.9, 26), 0.06), 0.003 * size)
    return over(plain("484848", size, size), "ffffff", light)


def table() -> tuple[Part, list[Part]]:
    level, rim = round_table(TABLE, -FLOOR, "46606a", Finish(plain("425c68", 512, 64)))
    return level, [
        rim,
        *moved(crockery.jug("3c64a0"), (-0.2, 0.36, 0), 2.6),
        *moved(crockery.potted(15, 0.14, 0.04, 4), (0.4, 0.27, 0), size=0.85),
    ]


def model() -> baking.Place:
    sun(SUN_HEIGHT, (1.55, 1.42, 1.2), 0.012)
    sky([(0, (1.5, 1.6, 1.6)), (1, (0.9, 1.2, 1.8))])
    lamp("AREA", (0.8, -0.4, CEILING - 0.05), 40, (1, 0.97, 0.94), (0.8, 0.4, 0), size=2)
    for build in (walls, garden, counter):
        build()
    chair(1.25)
    chair(-1.4)
    level, props = table()
    mugs = [(-0.035, 0.15, 0.0), (0.25, -0.165, 0.0)]
    near = [*moved(crockery.mug("d8a830"), mugs[0], 0.3), *moved(crockery.mug("c4503c"), mugs[1], -0.5)]
    near += moved(crockery.biscuits(), (0.085, 0.18, 0), 0.4)
    steam = [(x, y, crockery.LEVEL) for x, y, _ in mugs]
    return baking.Place(TABLE, baking.Table(level, cloth(2048), -FLOOR, shade(768)), props, near, steam, exposure=1.7)


if __name__ == "__main__":
    baking.main(model, __doc__)
