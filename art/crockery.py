"""What a kitchen has on its table and shelves."""

import math

import numpy as np

import leaves
from building import paint, rods
from modelling import Finish, Part, lathe, pillow, surface
from pictures import band, embossed, grid, mottled, noise, over, plain, ramp, stripes

GLAZE = 0.12
#: The height of the coffee in a mug.
LEVEL = 0.047


def handle(reach: float, height: float, size: float, code: str) -> Part:
    arc = [
        (reach + 0.9 * size * math.cos(turn), 0, height + size * math.sin(turn)) for turn in np.linspace(-1.7, 1.7, 12)
    ]
    return rods([arc], 0.24 * size, Finish(plain(code, 64, 128), GLAZE))


def mug(code: str) -> list[Part]:
    """Stoneware, dipped in a coloured glaze that stops short of its foot."""
    shape = [
        (0.022, 0),
        (0.028, 0.005),
        (0.0305, 0.025),
        (0.031, 0.056),
        (0.0296, 0.058),
        (0.028, 0.056),
        (0.0275, 0.043),
    ]
    height = grid(256, 256)[1]
    glaze = over(mottled(plain(code, 256, 256), 0.06, (20, 3), 1), "e8e0d0", ramp(0.56, 0.62, height))
    glaze = over(glaze, "b89c78", ramp(0.21, 0.2, height + 0.008 * noise(height, (40, 9), 2)))
    coffee = over(plain("3c1e0c", 128, 128), "9a6c3c", ramp(0.45, 0.15, grid(128, 128)[1]))
    level = [(0.028, LEVEL + 0.0005), (0.0255, LEVEL), (0.015, LEVEL), (0, LEVEL)]
    return [
        lathe(shape, Finish(glaze, GLAZE)),
        lathe(level, Finish(coffee, 0.08), 1),
        handle(0.031, 0.031, 0.017, code),
    ]


def biscuits() -> list[Part]:
    """Oblong, so that nobody takes them for pieces."""
    plate = over(
        plain("e8e4da", 256, 256), "3c64a0", band(grid(256, 256)[1], 0.42, 0.5) + band(grid(256, 256)[1], 0.54, 0.555)
    )
    across, up = grid(256, 256)
    crust = over(mottled(plain("dcac64", 256, 256), 0.06, 1.5, 1), "a86828", ramp(0.68, 0.5, up))
    crust = embossed(crust, 1.2 * np.sin(40 * math.pi * across) * band(up, 0.5, 0.74, 0.05))
    shape = [(0.03, 0), (0.046, 0.005), (0.06, 0.012), (0.059, 0.014), (0.044, 0.008), (0.03, 0.004), (0, 0.004)]
    spots = [
        ((-0.014, 0.004, 0.009), 1.3, 0.0),
        ((0.018, -0.004, 0.009), 1.7, 0.0),
        ((0.002, 0.002, 0.0165), 0.5, 0.05),
    ]
    biscuit = pillow((0.024, 0.0145, 0.004), 0.5, 0.3)
    parts = [surface([biscuit], Finish(crust), closed=True).placed(*spot) for spot in spots]
    return [lathe(shape, Finish(plate, GLAZE)), *parts]


def jug(code: str) -> list[Part]:
    shape = [(0.03, 0), (0.043, 0.012), (0.048, 0.045), (0.036, 0.09), (0.036, 0.122), (0.0335, 0.121), (0.032, 0.09)]
    rings = ramp(0.034, 0.028, stripes(grid(64, 512)[1], 0.125)) * band(grid(64, 512)[1], 0.2, 0.55)
    return [
        lathe(shape, Finish(over(plain("ece8de", 64, 512), code, rings), GLAZE)),
        handle(0.039, 0.075, 0.032, "ece8de"),
    ]


def potted(count: int, length: float, width: float, seed: int) -> list[Part]:
    shape = [
        (0.034, 0),
        (0.046, 0.06),
        (0.046, 0.062),
        (0.051, 0.063),
        (0.052, 0.08),
        (0.046, 0.08),
        (0.044, 0.07),
        (0, 0.07),
    ]
    clay = over(mottled(plain("b8643c", 256, 128), 0.08, 7, seed), "20140c", ramp(0.8, 0.85, grid(256, 128)[1]))
    plant = leaves.rosette(count, length, width, leaves.green("6c9c3c", "2c5c28", 0.2), seed)
    return [lathe(shape, Finish(clay), 1), plant.placed((0, 0, 0.07))]


def jar(code: str, height: float) -> list[Part]:
    lid = [(0.05, height), (0.05, height + 0.018), (0, height + 0.02)]
    return [
        lathe([(0.052, 0), (0.055, 0.02), (0.055, height - 0.01), (0.046, height)], paint(code, 0.2)),
        lathe(lid, paint("b08850"), 1),
    ]


def kettle(code: str) -> list[Part]:
    body = [(0.085, 0), (0.1, 0.03), (0.09, 0.1), (0.05, 0.14), (0.012, 0.15), (0.016, 0.17), (0, 0.175)]
    bail = [(-0.07, 0, 0.12), (-0.06, 0, 0.22), (0, 0, 0.25), (0.06, 0, 0.22), (0.07, 0, 0.12)]
    spout = [(0.08, 0, 0.05), (0.13, 0, 0.09), (0.16, 0, 0.14)]
    return [
        lathe(body, paint(code, 0.15)),
        rods([spout], 0.014, paint(code, 0.15), 3),
        rods([bail], 0.008, paint("201c1a"), 3),
    ]
