"""Leaves: as solids, as marks in a picture, and as the shade that they cast."""

import math

import numpy as np
from PIL import Image, ImageDraw
from scipy.spatial.transform import Rotation

from modelling import Finish, Part, surface
from pictures import Array, blurred, grid, over, plain, ramp

ALONG = np.linspace(0, 1, 9)
#: Half a leaf's width along its length.
OUTLINE = np.sin(math.pi * ALONG**0.8) + 0.02


def leaf(length: float, width: float, droop: float) -> Array:
    """It grows from the origin along y, folded on its rib."""
    side, along = np.meshgrid([-1, 0, 1], ALONG)
    across = side * width / 2 * OUTLINE[:, None]
    return np.dstack([across, length * along, 0.35 * abs(across) - droop * length * along**2])


def green(pale: str, dark: str, glow: float) -> Finish:
    """Each leaf of a bunch has its own shade. The glow stands for light that comes through."""
    return Finish(over(plain(dark, 8, 256), pale, ramp(-1, 1, np.sin(61 * grid(8, 256)[1] ** 2))), 0.45, glow=glow)


def foliage(roots: Array, length: float, finish: Finish, seed: int) -> Part:
    """A leaf at each point, lying roughly level."""
    random, shape = np.random.default_rng(seed), leaf(length, 0.5 * length, 0.25)[::2]
    poses = Rotation.from_euler("xyz", random.uniform((-0.9, -0.6, 0), (0.4, 0.6, math.tau), (len(roots), 3)))
    sheets = [pose.apply(shape.reshape(-1, 3)).reshape(shape.shape) + at for pose, at in zip(poses, roots, strict=True)]
    return surface(sheets, finish)


def rosette(count: int, length: float, width: float, finish: Finish, seed: int) -> Part:
    """Leaves that rise from the origin and arch outwards."""
    random, sheets = np.random.default_rng(seed), []
    for number in range(count):
        size = random.uniform(0.7, 1)
        shape = leaf(size * length, size * width, 0.45)
        pose = Rotation.from_euler("xz", [0.55 + 0.95 * number / count, 2.4 * number])
        sheets.append(pose.apply(shape.reshape(-1, 3)).reshape(shape.shape))
    return surface(sheets, finish)


def silhouettes(size: int, stalks: Array, headings: Array, length: float) -> Array:
    """A mask of leaves. Their stalks and their length are in shares of the picture's side."""
    edge = np.concatenate([ALONG + 0.24j * OUTLINE, (ALONG - 0.24j * OUTLINE)[::-1]])
    picture = Image.new("L", (size, size))
    for (x, y), heading in zip(stalks, headings, strict=True):
        points = size * (complex(x, y) + length * np.exp(1j * heading) * edge)
        ImageDraw.Draw(picture).polygon([(point.real, point.imag) for point in points], 255)
    return np.asarray(np.asarray(picture) / 255)


def dapples(size: int, cover: Array, seed: int) -> Array:
    """The sun through boughs at three heights, the highest softest. `cover` is how thick they are, from 0 to 1."""
    random, light = np.random.default_rng(seed), np.ones((size, size))
    for twigs, blur in ((150, 0.0022), (190, 0.0045), (200, 0.008)):
        forks = random.uniform(0, 1, (twigs, 2))
        forks = forks[random.uniform(0, 1, twigs) < cover[tuple((forks[:, ::-1] * size).astype(int).T)]]
        stalks = np.repeat(forks, 7, axis=0) + random.normal(0, 0.014, (7 * len(forks), 2))
        light *= 1 - blurred(silhouettes(size, stalks, random.uniform(0, math.tau, len(stalks)), 0.046), blur * size)
    return light
