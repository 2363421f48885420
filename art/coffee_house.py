"""An Anatolian coffee house, with the sun in its lattices. The table's top is at height 0, and South sits at -y."""

import math

import numpy as np

import anatolian
import baking
from anatolian import MADDER, OCHRE, WALNUT, WOAD, WOOL
from building import box, moved, paint, rods, round_table, sun, wood
from modelling import Finish, Point, lamp, lathe, panel, pillow, surface
from pictures import Array, band, blurred, embossed, grid, metres, mottled, noise, over, plain, ramp, stripes

FLOOR, TABLE, SUN_HEIGHT = -0.46, 0.585, 0.88
NORTH, EAST, SEAT = 2.5, 2.1, -0.08


def room() -> None:
    """The west side and the ceiling there are left out, to let the sun by."""
    box((-3, -3, FLOOR - 0.1), (EAST, NORTH, FLOOR), Finish(anatolian.kilim(9, 16, "4c1814")))
    box((-3, NORTH, FLOOR), (EAST, NORTH + 0.1, 1.7), wood("3c2012", 0.45))
    box((EAST, -3, FLOOR), (EAST + 0.1, NORTH, 2.4), Finish(mottled(plain("b8a07c", 128, 64), 0.05, 4, 1)))
    box((EAST - 0.02, 0.2, 0.0), (EAST, NORTH, 0.9), Finish(anatolian.tiles(10, 4), 0.2))
    box((-3, -3.1, FLOOR), (EAST, -3, 2.4), paint("a08c6c"))
    box((-0.4, -3, 2.4), (EAST, NORTH, 2.5), wood("3c2012", 1))
    # Most of the room is kept from the sun, by screens that the camera cannot see.
    for low, high in (
        ((-6, 2.1, 2.0), (EAST, 7, 2.01)),
        ((-6, -3, 2.0), (-1.95, 2.1, 2.01)),
        ((-1.95, -3, 2.0), (-0.4, 0.45, 2.01)),
    ):
        box(low, high, paint(WALNUT)).thing.visible_camera = False


def windows() -> None:
    across, up = grid(288, 384)
    bars = ramp(0.075, 0.05, abs(anatolian.stars(3 * across, 4 * up)))
    day = over(mottled(plain("ffe2b0", 288, 384), 0.25, 30, 2), "80a890", 0.6 * ramp(0.3, 1.5, noise(up, 26, 3)))
    for x in (-1.35, -0.45, 0.45, 1.35):
        panel(0.66, 0.88, Finish(over(day, "0c0604", bars), glow=1.5)).placed((x, NORTH - 0.02, 0.3))
        box((x - 0.38, NORTH - 0.08, 0.25), (x + 0.38, NORTH, 0.3), wood("54301a", 0.4))


def divan() -> None:
    box((-2.5, NORTH - 0.7, FLOOR), (EAST, NORTH, SEAT - 0.1), wood("2c160c", 0.5))
    mattress = surface([pillow((2.2, 0.36, 0.06), 0.5, 0.08, 64)], Finish(anatolian.kilim(4, 40, MADDER)), closed=True)
    mattress.placed((-0.1, NORTH - 0.38, SEAT - 0.05))
    x, z = np.meshgrid(np.linspace(-1, 1, 15), np.linspace(-1, 1, 15))
    cushion = np.dstack([0.33 * x, -0.1 * ((1 - x**2) * (1 - z**2)) ** 0.35, 0.17 * (z + 1)])
    for number, code in enumerate((WOAD, MADDER, OCHRE, MADDER, WOAD, MADDER)):
        surface([cushion], Finish(anatolian.kilim(1, 3, code))).placed(
            (-1.7 + 0.68 * number, NORTH - 0.2, SEAT), 0, 0.25
        )


def lantern(at: Point, code: str) -> None:
    """A globe of coloured glass mosaic."""
    across, up = grid(128, 64)
    glass = over(plain(code, 128, 64), "ffd890", ramp(-0.17, -0.25, anatolian.stars(10 * across, 4 * up)))
    globe = lathe([(0.02, -0.075), (0.075, -0.035), (0.08, 0.015), (0.03, 0.075)], Finish(glass, glow=2.4), 3)
    globe.placed(at).thing.visible_shadow = False
    lathe([(0.045, 0.06), (0.012, 0.11), (0.004, 0.14), (0.004, 2)], anatolian.BRASS, 1, 10).placed(at)
    lamp("POINT", at, 3.2, (1, 0.6, 0.3), shadow_soft_size=0.06)


def furnish() -> None:
    for at, code in (((0.62, 1.5, 0.42), "e85818"), ((0.83, 1.62, 0.56), "18a0a8"), ((-0.6, 1.5, 0.5), "e82818")):
        lantern(at, code)
    lantern((1.75, 1.3, 0.62), "e89018")
    lantern((-0.8, -1.2, 1.0), "e89018")
    box((1.5, 1.0, FLOOR), (EAST, 1.75, -0.06), wood("442412", 0.4))
    moved(anatolian.samovar(), (1.68, 1.5, -0.06), -0.8)
    moved(anatolian.teapots(), (1.62, 1.15, -0.06), 2.4, 1.5)
    legs = [[(x, y, FLOOR), (x, y, -0.1)] for x in (-0.15, 0.15) for y in (-0.15, 0.15)]
    for y in (-1.0, 1.05):
        moved(
            [rods(legs, 0.02, wood("54301a", 0.5)), box((-0.17, -0.17, -0.16), (0.17, 0.17, -0.12), wood("a8844c", 1))],
            (0.1, y, 0),
        )


def cover(size: int) -> Array:
    """A kilim with a plain field for the board. Its wefts were dyed in lots, which differ a little."""
    x, y = metres(size, TABLE)
    x, y = x + 0.0012 * noise(x, 50, 1), y + 0.0009 * noise(x, (30, 70), 2)
    field = mottled(plain("442420", size, size), 0.09, (5, 260), 3)
    wool = field
    for middle in (0.235, 0.45):
        out = abs(y) - middle
        wool = anatolian.lozenges(wool, x / 0.085, out / 0.075)
        teeth = stripes(x, 0.012) < abs(out) - 0.043
        wool = over(
            over(wool, OCHRE, band(abs(out), 0.0385, 0.0415, 0.0004)),
            WOAD,
            band(abs(out), 0.043, 0.054, 0.0004) * teeth,
        )
    wool = over(wool, WOOL, 0.5 * band(abs(y), 0.34, 0.344, 0.0004))
    wool = field + 0.72 * (blurred(wool, 0.7) - field)
    return embossed(mottled(wool, 0.09, (0.6, 5), 4), 0.16 * np.sin(math.tau * x / 0.0034) + 2 * noise(x, 40, 5))


def shade(size: int) -> Array:
    """A window's lattice of crossed slats, drawn out by the slant of the sun. Its light lies along the board."""
    x, y = metres(size, TABLE)
    slats = np.minimum(stripes(y + 0.42 * x, 0.056), stripes(y - 1.05 * x, 0.074) * 0.75)
    light = 1 - 0.6 * blurred(ramp(0.0062, 0.004, slats), 0.0014 * size)
    panes = band(y - 0.1 * x, -0.17, 0.2, 0.008) * band(x + 0.8 * y, -0.42, 0.4, 0.012)
    return over(plain("585048", size, size), "ffffff", light * panes)


def model() -> baking.Place:
    sun(SUN_HEIGHT, (2.3, 1.9, 1.36), 0.02)
    lamp("AREA", (0.3, -0.5, 1.9), 20, (1, 0.86, 0.76), (0.3, 0.3, 0), size=2)
    for build in (room, windows, divan, furnish):
        build()
    level, rim = round_table(TABLE, -FLOOR, "442622", wood("3c2012", 0.4))
    props = [
        rim,
        *moved(anatolian.tray(0.115), (-0.2, 0.37, 0)),
        *moved(anatolian.teapots(), (-0.2, 0.37, 0.003), -0.5),
    ]
    props += moved(
        [
            *anatolian.tray(0.1),
            *moved(anatolian.tulip_glass(), (-0.04, 0.01, 0.003)),
            *moved(anatolian.tulip_glass(), (0.04, -0.02, 0.003)),
        ],
        (0.39, 0.24, 0),
    )
    glasses = [(-0.03, 0.15, 0.0), (0.24, -0.16, 0.0)]
    near = [*moved(anatolian.tulip_glass(), glasses[0], 0.6), *moved(anatolian.tulip_glass(), glasses[1], -2.4)]
    steam = [(x, y, anatolian.LEVEL) for x, y, _ in glasses]
    return baking.Place(TABLE, baking.Table(level, cover(1792), -FLOOR, shade(768)), props, near, steam, exposure=2.0)


if __name__ == "__main__":
    baking.main(model, __doc__)
