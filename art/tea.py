"""What is set out for tea in the yurt."""

import math

import numpy as np
from scipy.spatial.transform import Rotation

from kazakh import china
from modelling import Finish, Part, Point, lathe, pillow, spline, surface, tube
from pictures import grid, noise, over, plain, ramp

#: The height of the tea in a bowl. A guest's is never filled, so that the host can pour again.
LEVEL = 0.031
GLAZE = 0.12


def bowl(at: Point) -> list[Part]:
    """A kese of tea with milk."""
    outside = [(0.021, 0), (0.0215, 0.006), (0.033, 0.013), (0.043, 0.025), (0.049, 0.037), (0.0535, 0.049)]
    inside = [(0.0528, 0.0505), (0.0512, 0.049), (0.0468, 0.038), (0.042, 0.027)]
    tea = over(plain("6e4420", 128, 128), "a88450", ramp(0.5, 0, grid(128, 128)[1]))
    return [
        lathe(outside + inside, Finish(china((0.29, 0.52), [0.25, 0.66, 0.81], 4), GLAZE), sides=48).placed(at),
        lathe(
            [(0.0442, LEVEL + 0.0006), (0.0425, LEVEL), (0.0415, LEVEL), (0.02, LEVEL), (0, LEVEL)],
            Finish(tea, 0.08),
            steps=1,
        ).placed(at),
    ]


def pot(at: Point, turn: float) -> list[Part]:
    body = [(0.036, 0), (0.04, 0.006), (0.059, 0.024), (0.067, 0.05), (0.059, 0.078), (0.038, 0.096), (0.034, 0.1)]
    lid = [(0.036, 0.102), (0.022, 0.112), (0.006, 0.117), (0.01, 0.126), (0, 0.133)]
    spout = [(0.052, 0, 0.036, 0.019), (0.085, 0, 0.05, 0.012), (0.099, 0, 0.08, 0.008), (0.12, 0, 0.099, 0.0055)]
    angles = np.linspace(-1.9, 1.9, 14)
    handle = np.column_stack(
        [-0.069 - 0.036 * np.cos(angles), 0 * angles, 0.058 + 0.029 * np.sin(angles), 0.0052 + 0 * angles]
    )
    parts = [
        lathe(body + lid, Finish(china((0.19, 0.36), [0.16, 0.39, 0.62, 0.92, 0.935], 4), GLAZE)),
        surface([tube(spline(spout, 14), 12), tube(handle, 10)], Finish(plain("ece8dc", 128, 256), GLAZE), closed=True),
    ]
    return [part.placed(at, turn) for part in parts]


def bauyrsaq(at: Point) -> list[Part]:
    """Fried dough in a turned wooden dish. It is cut in diamonds, so that nobody takes it for the game's balls."""
    random = np.random.default_rng(5)
    heap = [(0.05, number * math.tau / 7, 0.026, -0.3) for number in range(7)] + [(0, 0, 0.022, 0)]
    heap += [(0.026, 0.4 + number * math.tau / 3, 0.048, 0.3) for number in range(3)]
    pieces = []
    for reach, bearing, height, tilt in heap:
        piece = pillow((0.021, 0.018, 0.0135), 1.15, 0.55, 20) * random.uniform(0.92, 1.08)
        piece[..., 0] += 0.25 * piece[..., 1] + 0.001 * np.sin(170 * piece[..., 1] + bearing)
        pose = Rotation.from_euler("zyz", [random.uniform(0, math.tau), tilt, bearing])
        pieces.append(
            pose.apply(piece.reshape(-1, 3)).reshape(piece.shape)
            + (reach * math.cos(bearing), reach * math.sin(bearing), height)
        )
    crust = plain("c07a2c", 128, 96 * len(heap))
    # Dough floats as it fries, which leaves a pale belt round it.
    belt = ramp(0.13, 0.02, abs(grid(128, 96 * len(heap))[1] * len(heap) % 1 - 0.5) + 0.02 * noise(crust, 6, 1))
    crust = over(over(crust, "8a4414", 0.7 * ramp(-0.6, 2.2, noise(crust, 9, 2))), "e4bc78", belt)
    crust *= (1 + 0.08 * noise(crust, 1, 3))[..., None]
    dish = [
        (0.045, 0),
        (0.07, 0.01),
        (0.088, 0.028),
        (0.088, 0.032),
        (0.083, 0.031),
        (0.066, 0.015),
        (0.04, 0.008),
        (0, 0.007),
    ]
    grain = plain("5a2c14", 384, 256)
    grain = over(
        grain * (1 + 0.22 * noise(grain, (0.8, 20), 4))[..., None],
        "c89a4c",
        ramp(0.03, 0.02, abs(grid(384, 256)[1] - 0.5)),
    )
    return [surface(pieces, Finish(crust, 0.5), closed=True).placed(at), lathe(dish, Finish(grain, 0.3)).placed(at)]
