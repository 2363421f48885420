"""What stands on the veranda's table: an oil lamp, tea, and a snack on a leaf."""

import math

import numpy as np

import leaves
from modelling import Finish, Part, lathe, surface, tube
from pictures import band, grid, mottled, over, plain, ramp, stripes

#: The height of the tea in a tumbler, and of a lamp's flames.
LEVEL, FLAMES = 0.042, 0.152


def brass(rings: float) -> Finish:
    """Turned on a lathe. Tarnish stays in the grooves, which are this far apart in its picture."""
    grooves = ramp(0.005, 0.001, stripes(grid(128, 512)[1], rings))
    return Finish(over(mottled(plain("dcac50", 128, 512), 0.07, (2, 14), 1), "543410", 0.7 * grooves), 0.24, 1)


def oil_lamp() -> list[Part]:
    """A dish of oil on a knopped stem, with five wicks alight."""
    foot = [(0.047, 0), (0.048, 0.005), (0.036, 0.011), (0.016, 0.022), (0.008, 0.036), (0.015, 0.046), (0.007, 0.056)]
    stem = [(0.0065, 0.078), (0.014, 0.087), (0.0065, 0.096), (0.008, 0.118), (0.03, 0.126), (0.042, 0.138)]
    dish = [(0.039, 0.139), (0.028, 0.135), (0.007, 0.135), (0.005, 0.156), (0.011, 0.168), (0.005, 0.182), (0, 0.2)]
    height = grid(8, 64)[1]
    fire = Finish(
        over(over(plain("ffc060", 8, 64), "ff7818", ramp(0.5, 1, height)), "c85018", ramp(0.2, 0, height)), glow=4
    )
    parts = [lathe(foot + stem + dish, brass(0.105), sides=32)]
    for turn in 0.4 + np.arange(5) * math.tau / 5:
        flame = lathe([(0.0008, 0), (0.0038, 0.006), (0.0026, 0.014), (0, 0.025)], fire, sides=10)
        flame.placed((0.038 * math.cos(turn), 0.038 * math.sin(turn), 0.139)).thing.visible_shadow = False
        parts.append(flame)
    return parts


def tumbler() -> list[Part]:
    """Milky tea, frothed by pouring, in a lipped tumbler that stands in its cooling bowl."""
    cup = [(0.0135, 0.002), (0.0155, 0.02), (0.018, 0.045), (0.0225, 0.0485), (0.0175, 0.0475), (0.0165, 0.038)]
    bowl = [(0.02, 0), (0.026, 0.004), (0.0275, 0.017), (0.032, 0.02), (0.0265, 0.019), (0.024, 0.004), (0.01, 0.003)]
    tea = over(plain("98683c", 96, 96), "d8bc90", ramp(0.6, 0.2, grid(96, 96)[1]))
    level = [(0.0172, LEVEL + 0.0004), (0.016, LEVEL), (0.008, LEVEL), (0, LEVEL)]
    return [lathe(cup, brass(0.29)), lathe(bowl, brass(0.31)), lathe(level, Finish(mottled(tea, 0.06, 1, 1), 0.3), 1)]


def bananas() -> list[Part]:
    """A small hand of them, on a piece of their own leaf."""
    across, up = grid(128, 256)
    ribbed = plain("3c7024", 128, 256) * (1 + 0.12 * np.sin(190 * (up - 0.25 * abs(across - 0.5))))[..., None]
    blade = leaves.leaf(0.2, 0.13, 0) * (1, 1, 0.25) + (0, -0.09, 0.001)
    along = np.linspace(0, 1, 14)
    girth = 0.0125 * np.interp(along, (0, 0.14, 0.3, 0.8, 0.93, 1), (0.35, 0.4, 0.95, 1, 0.6, 0.15))
    peel = over(mottled(plain("dcb434", 64, 128), 0.05, (9, 2), 2), "7c8828", ramp(0.3, 0.1, grid(64, 128)[1]))
    peel = over(peel, "2c1c0c", 1 - band(grid(64, 128)[1], 0.04, 0.95, 0.015))
    parts = [surface([blade], Finish(over(ribbed, "88a848", ramp(0.025, 0.01, abs(across - 0.5))), 0.3))]
    for spread in (-0.62, -0.21, 0.21, 0.62):
        x, y = 0.085 * along * math.sin(spread), 0.085 * along * math.cos(spread) - 0.045
        path = np.column_stack([x, y, 0.016 + 0.075 * (along - 0.55) ** 2, girth])
        parts.append(surface([tube(path, 10)], Finish(peel, 0.45), closed=True))
    return parts
