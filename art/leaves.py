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


def banana(count: int, length: float, finish: Finish, seed: int) -> Part:
    """Long paddles on stalks, which arch over and are torn by the wind."""
    random, sheets = np.random.default_rng(seed), []
    side, along = np.meshgrid(np.linspace(-1, 1, 5), np.linspace(0, 1, 41))
    for number in range(count):
        blade = np.sin(math.pi * np.clip(1.22 * along - 0.22, 0, 1)).clip(0) ** 0.4
        across = side * (0.008 + 0.15 * blade * np.where(random.random(side.shape) < 0.07, 0.55, 1))
        shape = length * np.dstack([across, along - 0.2 * along**3, -0.4 * abs(across) - 0.5 * along**2.5])
        pose = Rotation.from_euler("yxz", [random.normal(0, 0.3), 0.6 + 0.8 * number / count, 2.4 * number])
        sheets.append(pose.apply(shape.reshape(-1, 3)).reshape(shape.shape))
    return surface(sheets, finish)


def palm(count: int, length: float, finish: Finish, seed: int) -> Part:
    """Fronds that rise from the origin, each with two rows of leaflets."""
    random, sheets = np.random.default_rng(seed), []
    for number in range(count):
        pose = Rotation.from_euler("xz", [0.5 + 0.85 * number / count, 2.4 * number + random.uniform(0, 0.5)])
        for along in np.linspace(0.25, 1, 17):
            root, size = length * np.array([0, along, -0.45 * along**2]), 0.3 * length * (1.25 - 0.75 * along)
            shape = leaf(size, 0.1 * size, 0.35)[::2]
            for side in (-1, 1):
                leaflet = Rotation.from_euler("z", side * (1.2 - 0.8 * along)).apply(shape.reshape(-1, 3))
                sheets.append(pose.apply(leaflet + root).reshape(shape.shape))
    return surface(sheets, finish)


def silhouettes(size: int, stalks: Array, headings: Array, length: float, width: float = 0.48) -> Array:
    """A mask of leaves. Their stalks and their length are in shares of the picture's side, and their width of that."""
    edge = np.concatenate([ALONG + 0.5j * width * OUTLINE, (ALONG - 0.5j * width * OUTLINE)[::-1]])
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
