"""A stone porch in Zanzibar, open to the sea. The table's top is at height 0, and South sits at -y."""

import math

import numpy as np

import baking
import leaves
import swahili
from building import box, moved, paint, rods, round_table, sky, sun
from modelling import Finish, lathe, surface
from pictures import Array, blurred, embossed, grid, metres, mottled, noise, over, plain, ramp, stripes

FLOOR, TABLE, SUN_HEIGHT = -0.44, 0.585, 0.95
#: The arcade, the level of the sea beyond it, and the top of the walls.
NORTH, SEA, EAVES = 2.55, -2.2, 1.75


def plaster(code: str, seed: int) -> Finish:
    """Limewash, stained by the monsoons, and fallen here and there from the coral rag."""
    wall = mottled(mottled(plain(code, 384, 256), 0.07, 18, seed), 0.05, (30, 2), seed + 1)
    wear = noise(wall, 11, seed + 2) + 0.4 * noise(wall, 2.5, seed + 3) - 3.5 * grid(384, 256)[1]
    return Finish(over(over(wall, "7c705c", 0.5 * ramp(-1.2, 0.6, wear)), "94683c", ramp(0.7, 0.9, wear)))


def arcade() -> None:
    """Scalloped arches over a low wall."""
    span, spring, wall = 1.5, 0.32, plaster("dcbc90", 1)
    limewash, angles = Finish(mottled(plain("d8b484", 256, 64), 0.06, (12, 4), 1)), np.linspace(math.pi, 0, 73)
    reach = (span / 2 - 0.17) * (1 + 0.09 * abs(np.sin(4.5 * angles)))
    x, z = reach * np.cos(angles), spring + 0.8 * reach * np.sin(angles)
    shaft = [(0.17, FLOOR), (0.17, -0.08), (0.125, -0.05), (0.115, 0.2), (0.14, 0.22), (0.12, 0.25), (0.19, spring)]
    for middle in 0.5 + span * np.arange(-3, 2):
        front, back = (np.column_stack([middle + x, np.full(len(x), y), z]) for y in (NORTH - 0.13, NORTH + 0.13))
        surface([np.stack([front, front * (1, 1, 0) + (0, 0, EAVES)]), np.stack([back, front])], limewash)
        pier = middle + span / 2
        box((pier - 0.175, NORTH - 0.135, spring), (pier + 0.175, NORTH + 0.135, EAVES), limewash)
        lathe(shaft, wall, 1, 16).placed((pier, NORTH, 0))
    box((-5, NORTH - 0.11, FLOOR), (3, NORTH + 0.11, -0.17), wall)
    box((-5, NORTH - 0.14, -0.17), (3, NORTH + 0.14, -0.13), plaster("c0b498", 5))


def house() -> None:
    """Its front stands aslant, so that the sun rakes the door. A baraza, the bench for callers, runs along it."""
    wall = [box((-1.1, 0, 0), (4.5, 0.3, EAVES - FLOOR), plaster("d8c098", 9))]
    step = [box((-0.75, -0.36, 0), (0.75, 0, 0.1), plaster("a89c84", 13))]
    baraza = [box((0.8, -0.5, 0), (4.5, 0, 0.4), plaster("c0ac88", 17))]
    moved([*wall, *step, *baraza, *moved(swahili.door(), (0, -0.01, 0.1))], (1.68, 1.62, FLOOR), -1.05)
    box((-4, -3.2, FLOOR), (5, -3, EAVES), plaster("d8c098", 21))
    box((-4, -3, EAVES), (5, -0.3, EAVES + 0.1), paint("4c3420"))
    across, up = grid(512, 512)
    flags = mottled(mottled(plain("847864", 512, 512), 0.12, 7, 1), 0.08, 1.2, 2)
    joints = np.minimum(stripes(22 * across + np.floor(22 * up) / 2, 1), stripes(22 * up, 1))
    box((-5, -3.2, FLOOR - 0.1), (5, NORTH, FLOOR), Finish(over(flags, "342c24", ramp(0.05, 0.02, joints))))


def sea() -> None:
    """Pale over the sand, and deep blue beyond the reef."""
    bearing, reach = np.meshgrid(np.linspace(-1.6, 1.6, 33), np.geomspace(5, 800, 33))
    up = grid(512, 256)[1]
    out = up + 0.016 * noise(up, (1.2, 22), 1)
    water = over(over(plain("7cd4bc", 512, 256), "1ca0a4", ramp(0.24, 0.42, out)), "0c5484", ramp(0.45, 0.62, out))
    water = over(water, "e8f8f0", 0.6 * ramp(1.5, 2.6, noise(up, (0.7, 5), 2)))
    level = np.dstack([reach * np.sin(bearing), reach * np.cos(bearing), np.full(reach.shape, SEA)])
    surface([level], Finish(0.2 * water, glow=3.2))
    moved(swahili.dhow(), (13.5, 42, SEA), -0.2, 5.2)
    moved(swahili.dhow(), (8, 120, SEA), 0.3, 5.5)


def plants() -> None:
    jar = [(0.1, 0), (0.19, 0.14), (0.2, 0.27), (0.14, 0.38), (0.16, 0.41), (0.13, 0.4)]
    for seed, (x, y) in enumerate(((-0.62, 1.85), (2.0, -0.3))):
        lathe(jar, Finish(mottled(plain("8c4828", 128, 64), 0.15, 8, seed), 0.6)).placed((x, y, FLOOR))
        leaves.palm(11, 0.95, leaves.green("6c9430", "24501c", 0.12), seed).placed((x, y, FLOOR + 0.36))
    # Bougainvillea has climbed the pier by the door.
    random = np.random.default_rng(3)
    stem = [(1.12, NORTH - 0.2, FLOOR), (1.16, NORTH - 0.2, 0.2), (1.0, NORTH - 0.2, 0.62), (0.55, NORTH - 0.2, 0.86)]
    rods([stem], 0.012, paint("4c3824"), 4)
    sprays = np.array(stem[1:])[random.integers(0, 3, 16)] + random.normal(0, (0.1, 0.04, 0.11), (16, 3))
    for seed, finish in enumerate((leaves.green("4c7828", "1c4018", 0.1), leaves.green("e0388c", "981c60", 0.3))):
        leaves.foliage(np.repeat(sprays, 26, axis=0) + random.normal(0, 0.045, (16 * 26, 3)), 0.06, finish, seed)


def slab(size: int) -> Array:
    """Coral limestone, rubbed smooth by forearms. Its pits and the stars of its corals still show."""
    x, y = metres(size, TABLE)
    clouds = noise(x, 70, 1) + 0.7 * noise(x, 16, 2) + 0.5 * noise(x, 3, 3)
    stone = over(plain("685c48", size, size), "4c4238", ramp(-2.4, 2.4, clouds))
    cells = (x + 0.003 * noise(x, 14, 4)) / 0.011, (y + 0.003 * noise(x, 14, 5)) / 0.011
    corals = swahili.rosettes(cells[0] + np.floor(cells[1]) / 2, cells[1]) * ramp(0.7, 1.3, noise(x, 45, 6))
    pits = ramp(2.0, 2.7, noise(x, (1.5, 2.3), 7) + 0.4 * noise(x, 35, 8))
    return embossed(over(over(stone, "80745c", 0.45 * corals), "3c3024", 0.6 * pits), 0.5 * clouds - 1.2 * pits)


def top(size: int) -> Array:
    """A kanga has been left across the far side, and another hangs over the near edge."""
    x, y = metres(size, TABLE)
    picture, creases = slab(size), noise(x, (18, 70), 9) + 0.6 * noise(x, (60, 16), 10)
    for side, start, slant in ((1, 0.235, 0.16), (-1, 0.285, -0.2)):
        inset = side * y - start - slant * x + 0.002 * noise(x, 60, 11) + 0.0006 * creases
        lying = ramp(-0.0006, 0.0006, inset)
        cloth = embossed(swahili.kanga(x + side * slant * y, inset), 5 * creases + 1.6 * ramp(0.006, 0.003, inset))
        picture *= (1 - 0.7 * np.roll(blurred(lying, 3), (-4, 4), (0, 1)))[..., None]
        picture += (cloth - picture) * lying[..., None]
    return picture


def shade(size: int) -> Array:
    """Coconut fronds reach in from all round, and stop short of the board's middle."""
    light = np.ones((size, size))
    fronds = [(0.02, 0.86, -0.5, 0.46), (0.5, 1.08, -1.25, 0.46), (1.06, 0.8, 3.5, 0.42), (-0.06, 0.36, -0.2, 0.42)]
    for number, (x, y, heading, length) in enumerate([*fronds, (1.02, 0.12, 2.6, 0.44), (0.3, -0.08, 1.1, 0.42)]):
        along = np.repeat(np.linspace(0, 1, 24), 2)
        rib = complex(x, y) + length * along * np.exp(1j * (heading + 0.3 * along))
        ways = heading + 0.5 * along + np.tile([-1, 1], 24) * (1.05 - 0.75 * along**2)
        ways += np.random.default_rng(number).normal(0, 0.05, len(ways))
        mask = leaves.silhouettes(size, np.column_stack([rib.real, rib.imag]), ways, 0.12, 0.085)
        light *= 1 - blurred(mask, (0.0018 + 0.0008 * (number % 3)) * size)
    return over(plain("687480", size, size), "ffffff", light)


def model() -> baking.Place:
    sun(SUN_HEIGHT, (2.1, 1.86, 1.5), 0.014)
    sky([(0, (0.8, 0.88, 0.9)), (0.14, (0.36, 0.62, 0.92)), (1, (0.3, 0.48, 0.85))])
    for build in (arcade, house, sea, plants):
        build()
    level, rim = round_table(TABLE, -FLOOR, "584e3e", Finish(mottled(plain("685a44", 1024, 64), 0.15, 2, 1), 0.7))
    cups = [(0.315, -0.16, 0.0), (-0.335, 0.105, 0.0)]
    props = [rim, *moved(swahili.coffee_pot(), (-0.22, 0.4, 0), -0.4), *moved(swahili.kashata(), (0.35, 0.29, 0))]
    props += [part for at in cups for part in moved(swahili.cup(), at)]
    steam = [(x, y, swahili.LEVEL) for x, y, _ in cups]
    return baking.Place(TABLE, baking.Table(level, top(1792), -FLOOR, shade(640)), props, steam=steam, aperture=5)


if __name__ == "__main__":
    baking.main(model, __doc__)
