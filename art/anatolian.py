"""Anatolian crafts: the kilim, tiles, the lattice, and what tea and coffee come in."""

import math

import numpy as np

from building import paint, rods
from modelling import Finish, Part, lathe
from pictures import Array, band, embossed, grid, mottled, over, plain, ramp, stripes

MADDER, WOAD, OCHRE, WOOL, WALNUT = "7c241c", "1c3048", "c08834", "d4c4a0", "20140e"
BRASS = Finish(mottled(plain("d8a448", 256, 256), 0.06, 3, 1), 0.25, 1)
COPPER = Finish(mottled(plain("c87444", 256, 256), 0.12, 2.5, 2), 0.3, 1)
#: The height of the tea in a glass.
LEVEL = 0.049


def lozenges(ground: Array, along: Array, across: Array) -> Array:
    """A row of stepped, hooked lozenges, one to a unit along, between -0.5 and 0.5 across."""
    x, y = np.round(stripes(along, 1) * 22) / 22, np.round(abs(across) * 22) / 22
    reach, is_odd, within = x + y, np.round(along) % 2, band(across, -0.5, 0.5)
    hooks = (reach < 0.5) & (np.round(22 * y) % 4 < 2)
    for code, cover in (
        (WALNUT, 1),
        (MADDER, reach > 0.62),
        (WOOL, (reach < 0.4) | hooks),
        (WOAD, (reach < 0.34) * is_odd),
        (OCHRE, (reach < 0.34) * (1 - is_odd)),
        (MADDER, reach < 0.16),
    ):
        ground = over(ground, code, within * cover)
    return ground


def kilim(rows: int, columns: int, ground: str) -> Array:
    across, up = grid(64 * columns, 96 * rows)
    cloth = over(plain(ground, 64 * columns, 96 * rows), OCHRE, ramp(0.04, 0.03, stripes(rows * up, 1)))
    return lozenges(cloth, columns * across, 1.5 * (rows * up % 1 - 0.5))


def stars(x: Array, y: Array) -> Array:
    """The signed distance to stars of eight points, one to a unit square, whose points touch."""
    across, up = stripes(x, 1), stripes(y, 1)
    return np.asarray(np.minimum(np.maximum(across, up) - 0.3536, (across + up) / math.sqrt(2) - 0.3536))


def tiles(columns: int, rows: int) -> Array:
    across, up = grid(48 * columns, 48 * rows)
    star = stars(columns * across, rows * up)
    glaze = over(plain("d8dcd0", 48 * columns, 48 * rows), "1c3c84", ramp(0.0, -0.03, star))
    return over(over(glaze, "2c9c9c", ramp(-0.12, -0.15, star)), "b03424", ramp(-0.25, -0.28, star))


def tulip_glass() -> list[Part]:
    """With its saucer and spoon. The game draws no prop clear, so the tea's glow is painted on."""
    outside = [(0.012, 0.004), (0.0165, 0.011), (0.0165, 0.019), (0.0128, 0.033), (0.0155, LEVEL), (0.0185, 0.059)]
    height = grid(64, 256)[1]
    glass = over(plain("b8440c", 64, 256), "5c1404", band(height, 0.1, 0.32, 0.12))
    glass = over(glass, "7c6454", band(height, 0.57, 2, 0.006) + ramp(0.07, 0.04, height))
    glass = over(glass, "f0c060", band(height, 0.69, 0.87, 0.006))
    across, up = grid(256, 128)
    china = over(
        plain("e8e2d4", 256, 128), "a82420", ramp(0.3, 0.24, stripes(6 * across, 1)) * band(up, 0.42, 0.66, 0.02)
    )
    saucer = [(0.018, 0), (0.036, 0.009), (0.035, 0.0105), (0.02, 0.0045), (0.015, 0.004), (0, 0.004)]
    return [
        lathe([*outside, (0.0176, 0.059), (0.0146, LEVEL - 0.001)], Finish(glass, 0.06, glow=0.35)),
        lathe([(0.015, LEVEL), (0.008, LEVEL), (0, LEVEL)], Finish(plain("6c1c04", 64, 64), 0.06, glow=0.3), 1),
        lathe(saucer, Finish(over(china, "d8a848", band(up, 0.2, 0.41, 0.01)), 0.12)),
        rods(
            [[(0.012, -0.02, 0.007), (0.03, -0.012, 0.011), (0.05, -0.002, 0.014)]],
            0.0013,
            Finish(plain("d8d4c8"), 0.2, 1),
            2,
        ),
    ]


def tray(radius: float) -> list[Part]:
    """Chased with rings and petals."""
    across, up = grid(768, 384)
    petals = stripes(up - 0.72 - 0.11 * abs(np.sin(12 * math.pi * across)), 9)
    chasing = np.maximum(ramp(0.008, 0.002, petals), ramp(0.006, 0.002, stripes(up, 0.07)) * band(up, 0.5, 0.72))
    brass = embossed(over(mottled(plain("d8a448", 768, 384), 0.06, 3, 1), "4c2c0c", 0.8 * chasing), -1.5 * chasing)
    shape = [
        (0.9 * radius, 0),
        (radius, 0.011),
        (0.98 * radius, 0.013),
        (0.88 * radius, 0.003),
        (0.45 * radius, 0.003),
        (0, 0.003),
    ]
    return [lathe(shape, Finish(brass, 0.28, 1), 1, 64)]


def teapots() -> list[Part]:
    """A çaydanlık: the tea steeps in the small pot, on top of the kettle."""
    parts = []
    for base, size in ((0.0, 1.0), (0.078, 0.68)):
        body = np.array(
            [
                (0.05, 0),
                (0.062, 0.012),
                (0.058, 0.045),
                (0.04, 0.075),
                (0.036, 0.08),
                (0.014, 0.094),
                (0.004, 0.1),
                (0.009, 0.11),
                (0, 0.117),
            ]
        )
        spout = np.array([(0.052, 0, 0.025), (0.08, 0, 0.045), (0.088, 0, 0.068), (0.1, 0, 0.078)])
        grip = np.array([(-0.042, 0, 0.07), (-0.085, 0, 0.076), (-0.096, 0, 0.05), (-0.084, 0, 0.02)])
        parts += [
            lathe((size * body + (0, base)).tolist(), COPPER, sides=32),
            rods([(size * spout + (0, 0, base)).tolist()], 0.0075 * size, COPPER, 3),
            rods([(size * grip + (0, 0, base)).tolist()], 0.006 * size, paint(WALNUT, 0.4), 3),
        ]
    return parts


def samovar() -> list[Part]:
    shape = [
        (0.1, 0),
        (0.05, 0.05),
        (0.06, 0.09),
        (0.15, 0.2),
        (0.14, 0.34),
        (0.06, 0.41),
        (0.045, 0.47),
        (0.07, 0.49),
        (0, 0.5),
    ]
    return [lathe(shape, BRASS), rods([[(0, -0.12, 0.16), (0, -0.2, 0.16), (0, -0.21, 0.11)]], 0.012, BRASS, 2)]
