"""Yoruba crafts: indigo àdìrẹ cloth, carved calabashes, and a talking drum."""

import math

import numpy as np

from building import paint, rods, wood
from modelling import Finish, Part, lathe
from pictures import Array, band, grid, mottled, noise, over, plain, ramp, stripes

INDIGO, RESIST, GOURD, SCORCH = "26304e", "8fa6c8", "c8963e", "3a1c0c"


def resist(x: Array, y: Array) -> Array:
    """Where starch kept the dye off: squares of side 1, with four figures by turns."""
    across, up = x % 1 - 0.5, y % 1 - 0.5
    reach, square = np.hypot(across, up), np.maximum(abs(across), abs(up))
    figures = [
        np.maximum(stripes(reach - 0.05, 0.11), reach - 0.38),
        0.7 * stripes(up + stripes(across, 0.28), 0.17),
        abs(np.hypot(stripes(across, 0.28), stripes(up, 0.28)) - 0.075),
        0.7 * stripes(np.asarray(abs(across) + abs(up)), 0.17),
    ]
    figure = np.choose((np.floor(x) + 2 * np.floor(y)).astype(int) % 4, figures)
    return np.asarray(ramp(0.03, 0.008, np.minimum(np.maximum(figure, square - 0.4), abs(square - 0.47) + 0.006)))


def adire(squares: tuple[int, int], seed: int) -> Array:
    across, up = grid(96 * squares[0], 96 * squares[1])
    cloth = over(plain(INDIGO, *across.shape[::-1]), RESIST, 0.7 * resist(across * squares[0] + seed, up * squares[1]))
    return mottled(cloth, 0.12, 14, seed)


def carved(bands: list[tuple[float, float]], repeats: int) -> Array:
    """A calabash's skin, with bands of scorched triangles between these heights of its picture."""
    across, up = grid(768, 384)
    skin = mottled(mottled(plain(GOURD, 768, 384), 0.1, (30, 12), 3), 0.05, (5, 1), 4)
    for low, high in bands:
        rise = (up - low) / (high - low)
        teeth = ramp(-0.06, 0.06, 2 * stripes(repeats * across, 1) - rise) * band(rise, 0, 1, 0.03)
        hatched = teeth * (0.6 + 0.4 * np.sin(900 * (across + 0.4 * up)))
        lines = band(abs(up - (low + high) / 2) - (high - low) / 2, 0.006, 0.014, 0.002)
        skin = over(skin, SCORCH, np.minimum(hatched + lines, 1) * (0.85 + 0.08 * noise(up, 2, 5)))
    return skin


def cup() -> list[Part]:
    """Half a small calabash, with palm wine in it."""
    outside = [(0, 0), (0.02, 0.002), (0.036, 0.013), (0.044, 0.028), (0.0455, 0.041)]
    inside = [(0.0442, 0.0425), (0.0425, 0.041), (0.0412, 0.03), (0.038, 0.022)]
    height = grid(768, 384)[1]
    skin = over(carved([(0.3, 0.45)], 14), "d8bc88", ramp(0.56, 0.6, height))
    skin = over(skin, SCORCH, 0.9 * band(height, 0.52, 0.74, 0.02))
    wine = mottled(plain("b8b4a0", 128, 128), 0.02, 9, 1)
    froth = ramp(0.5, 0.1, grid(128, 128)[1] + 0.09 * noise(wine, (5, 3), 2)) * (0.8 + 0.2 * noise(wine, 0.8, 3))
    level = [(0.0412, 0.0275), (0.036, 0.027), (0.02, 0.027), (0, 0.027)]
    return [lathe(outside + inside, Finish(skin, 0.45)), lathe(level, Finish(over(wine, "dcd8c8", froth), 0.12), 1)]


def gourd() -> list[Part]:
    """An akèǹgbè for palm wine, with a cord round its waist and a bung."""
    body = [(0.03, 0), (0.066, 0.022), (0.078, 0.06), (0.06, 0.102), (0.028, 0.126), (0.036, 0.155), (0.024, 0.183)]
    angles = np.linspace(0, 3 * math.tau, 43)
    cord = np.column_stack([0.031 * np.cos(angles), 0.031 * np.sin(angles), 0.121 + 0.0007 * angles])
    return [
        lathe([*body, (0.014, 0.2), (0.014, 0.21)], Finish(carved([(0.2, 0.3), (0.62, 0.69)], 16), 0.35), 3),
        lathe([(0.012, 0.205), (0.014, 0.226), (0, 0.228)], paint("4a3420"), sides=12),
        rods([cord.tolist()], 0.0027, Finish(mottled(plain("8a7048", 32, 512), 0.25, 1, 1))),
    ]


def lidded() -> list[Part]:
    """A wide calabash, cut in two to make a box."""
    shape = [(0.03, 0), (0.066, 0.012), (0.085, 0.04), (0.083, 0.066), (0.062, 0.091), (0.026, 0.101), (0, 0.098)]
    skin = over(carved([(0.2, 0.33), (0.5, 0.64), (0.72, 0.82)], 20), "120804", band(grid(768, 384)[1], 0.4, 0.412))
    return [lathe(shape, Finish(skin, 0.35), 3)]


def drum() -> list[Part]:
    """A dùndún, whose cords are squeezed to make it speak."""
    heads = [(0, 0), (0.1, 0), (0.1, 0.025)], [(0.1, 0.425), (0.1, 0.45), (0, 0.45)]
    ways = [(math.cos(turn), math.sin(turn)) for turn in np.arange(26) * math.tau / 26]
    return [
        lathe([(0.09, 0), (0.075, 0.11), (0.035, 0.225), (0.075, 0.34), (0.09, 0.45)], wood("4a2412", 0.5)),
        *(lathe(head, paint("c4a878"), 1) for head in heads),
        rods([[(0.1 * x, 0.1 * y, 0.02), (0.1 * x, 0.1 * y, 0.43)] for x, y in ways], 0.0045, paint("b89460")),
    ]
