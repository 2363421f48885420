"""A Yoruba courtyard in the afternoon, under a shade tree. The table's top is at height 0, and South sits at -y."""

import math

import numpy as np

import baking
import leaves
import yoruba
from building import box, moved, paint, rods, round_table, sky, sun, towards_sun, wood
from modelling import Finish, Point, lathe, pillow, spline, surface, tube
from pictures import Array, band, blurred, embossed, grid, metres, mottled, noise, over, plain, ramp, stripes

FLOOR, TABLE, SUN_HEIGHT = -0.36, 0.585, 0.9
#: The house's wall, and the yard's.
NORTH, EAST = 5.2, 3.1
TRUNK = (-0.32, 1.9)


def earth(code: str, seed: int) -> Finish:
    """Damp has darkened its foot, and rain has streaked it."""
    wall = mottled(mottled(plain(code, 512, 192), 0.1, 16, seed), 0.07, (26, 2), seed + 1)
    return Finish(over(wall, "5a3220", 0.7 * ramp(0.2, 0.08, grid(512, 192)[1] + 0.02 * noise(wall, 9, seed))))


def yard() -> None:
    ground = mottled(mottled(plain("b47a4c", 512, 512), 0.09, 9, 1), 0.07, 1.2, 2)
    box((-9, -9, FLOOR - 0.1), (9, 9, FLOOR), Finish(ground))
    box((EAST, -5, FLOOR), (EAST + 0.35, NORTH, 1.5), earth("b8693c", 3))
    box((-5, -5, FLOOR), (-4.65, NORTH, 1.5), earth("b8693c", 5))
    box((-5, -5, FLOOR), (EAST, -4.65, 1.5), earth("b8693c", 7))


def house() -> None:
    """Its veranda has carved posts."""
    box((-5, NORTH, FLOOR), (EAST + 0.35, NORTH + 0.3, 2.4), earth("c88450", 9))
    box((-5, NORTH - 1.1, FLOOR), (EAST, NORTH, FLOOR + 0.2), earth("a86a40", 11))
    box((-5, NORTH - 1.25, 2.0), (EAST, NORTH, 2.1), paint("5a4428"))
    across, up = grid(96, 192)
    panels = band(stripes(up, 0.25), 0.02, 1) * band(stripes(across, 0.5), 0.05, 1)
    door = over(plain("1c100a", 96, 192), "5a3018", panels * (0.7 + 0.3 * np.sin(60 * (up + stripes(across, 0.25)))))
    box((0.75, NORTH - 0.03, FLOOR + 0.2), (1.6, NORTH, 1.7), Finish(door, 0.5))
    girths = [0.11, 0.11, 0.06, 0.1, 0.06, 0.07, 0.13, 0.07, 0.06, 0.1, 0.06, 0.12, 0.06, 0.08, 0.08, 0.13]
    for x in (-2.2, -0.95, 0.3, 1.95):
        post = lathe([(girth, 0.145 * step) for step, girth in enumerate(girths)], wood("4c2412", 0.5), sides=12)
        post.placed((x, NORTH - 1.0, FLOOR + 0.2))


def tree() -> None:
    """No leaf stands between the sun and the table, for the game moves the shade there itself."""
    x, y = TRUNK
    bark = Finish(mottled(mottled(plain("6a5844", 256, 256), 0.3, (14, 1.6), 1), 0.15, 12, 2))
    trunk = tube(
        spline([(x, y, FLOOR, 0.42), (x, y, -0.1, 0.26), (x + 0.03, y, 0.6, 0.22), (x + 0.2, y, 2.2, 0.2)], 16), 32
    )
    flutes = 0.12 * np.sin(np.arange(32) * math.tau * 5 / 32)[:, None] * np.linspace(1.6, 0.3, 16)[:, None, None]
    surface([trunk + (trunk - trunk.mean(axis=1, keepdims=True)) * flutes], bark, closed=True)
    rods(
        [[(x + 0.2, y, 2.0), (x + dx / 2, y + dy / 2, 2.8), (x + dx, y + dy, 3.1)] for dx, dy in ((2, 1), (1.5, -2))],
        0.1,
        bark,
        4,
    )
    random, to_sun = np.random.default_rng(4), towards_sun(SUN_HEIGHT)
    boughs = random.uniform((-3.6, -1.2, 2.4), (2.4, 5.0, 3.6), (95, 3))
    roots = np.repeat(boughs, 24, axis=0) + random.normal(0, (0.2, 0.2, 0.08), (24 * len(boughs), 3))
    clear = np.linalg.norm(roots - np.outer(roots @ to_sun, to_sun), axis=1) > TABLE + 0.26
    leaves.foliage(roots[clear], 0.24, leaves.green("6a8a2c", "2c4c1a", 0.5), 1)


def washing() -> None:
    """Àdìrẹ, hung out to dry."""
    rods([[(0.1, 3.2, 1.25), (EAST, 3.9, 1.25)]], 0.02, wood("7a6440", 1))
    for seed, (start, drop) in enumerate(((0.12, 1.2), (0.62, 1.05))):
        along, down = np.meshgrid(np.linspace(start, start + 0.27, 40), np.linspace(1, 0, 8))
        folds = 0.05 * np.sin(90 * along + 2 * down + seed) * down
        cloth = np.dstack([0.1 + 3 * along, 3.17 + 0.7 * along + folds, 1.25 - drop * down + 0.3 * folds])
        surface([cloth], Finish(yoruba.adire((2, 3), seed), glow=0.25))


def pot(at: Point, size: float) -> None:
    shape = [(0.08, 0), (0.2, 0.1), (0.25, 0.25), (0.2, 0.4), (0.12, 0.46), (0.15, 0.52), (0.11, 0.5)]
    clay = over(mottled(plain("8a4426", 128, 64), 0.15, 9, 1), "2a1810", band(grid(128, 64)[1], 0.46, 0.54, 0.02))
    moved([lathe(shape, Finish(clay, 0.5))], at, size=size)


def furnish() -> None:
    box((EAST - 0.5, 1.3, FLOOR + 0.33), (EAST - 0.1, 3.0, FLOOR + 0.39), wood("7a4c28", 0.6))
    for y in (1.45, 2.8):
        box((EAST - 0.46, y, FLOOR), (EAST - 0.14, y + 0.07, FLOOR + 0.33), wood("5a341a", 0.6))
    moved(yoruba.drum(), (EAST - 0.3, 2.65, FLOOR + 0.39))
    moved(yoruba.lidded(), (EAST - 0.3, 2.15, FLOOR + 0.39), size=2.2)
    for layer in range(3):
        cloth = surface([pillow((0.16, 0.22, 0.03), 0.6, 0.25)], Finish(yoruba.adire((6, 2), layer)), closed=True)
        cloth.placed((EAST - 0.3, 1.62, FLOOR + 0.42 + 0.055 * layer), 0.1 * layer)
    pot((1.55, 3.0, FLOOR), 1.15)
    pot((1.95, 2.9, FLOOR), 0.8)
    pot((-1.3, 3.3, FLOOR), 1.1)
    for seed, (x, y, size) in enumerate(((2.6, 3.7, 1.5), (2.7, 0.7, 1.2), (-1.9, 3.0, 1.3), (0.35, 3.0, 0.8))):
        moved(
            [leaves.rosette(24, 0.9, 0.17, leaves.green("6a8c34", "24481a", 0.12), seed)],
            (x, y, FLOOR + 0.1),
            size=size,
        )


def planks(x: Array, y: Array) -> Array:
    """Iroko that has stood out of doors."""
    number = np.floor(y / 0.19 + 0.3)
    grain = (
        noise(x, (1.3, 60), 1) + 0.7 * noise(x, (9, 150), 2) + 0.5 * noise(x, (0.6, 7), 3) + 0.8 * np.sin(7 * number)
    )
    timber = over(plain("7a5c42", *x.shape), "46301f", ramp(-2.6, 2.6, grain))
    return embossed(over(timber, "0c0604", ramp(0.0017, 0.0007, stripes(y + 0.057, 0.19))), 0.08 * grain)


def top(size: int) -> Array:
    """A cloth lies aslant on the planks. It is plain under the board, and figured along its edges."""
    x, y = metres(size, TABLE)
    creases = noise(x, (22, 70), 4) + 0.6 * noise(x, (60, 18), 5)
    along, across = x + 0.1 * y + 0.0015 * creases, y - 0.1 * x + 0.002 * noise(x, 70, 6)
    inset = np.minimum(0.5 - abs(along), 0.265 - abs(across))
    bleed = 0.75 + 0.16 * noise(x, 1.2, 7) + 0.12 * noise(x, 40, 8)
    figures = yoruba.resist(along / 0.075, (abs(across) - 0.178) / 0.075) * band(abs(across), 0.178, 0.253, 0.001)
    ties = ramp(
        0.0016, 0.0004, abs(np.hypot(stripes(along, 0.05), stripes(across + 0.025 * (along // 0.05), 0.05)) - 0.005)
    )
    undyed = 0.5 * figures + 0.3 * band(abs(across), 0.169, 0.172, 0.0008) + 0.05 * ties * (abs(across) < 0.16)
    cloth = over(mottled(plain(yoruba.INDIGO, size, size), 0.09, (5, 50), 9), yoruba.RESIST, undyed * bleed)
    cloth = embossed(cloth, 5 * creases + 1.6 * ramp(0.007, 0.004, inset) + 2 * ramp(0.004, 0, abs(along - 0.21)))
    lying = ramp(-0.0006, 0.0006, inset)
    shadow = np.roll(blurred(lying, 3), (-4, 4), (0, 1))
    picture = planks(x, y) * (1 - 0.75 * shadow)[..., None]
    return fallen(picture + (cloth - picture) * lying[..., None])


def fallen(picture: Array) -> Array:
    """A few leaves have come down."""
    spots = [(-0.15, -0.15, 0.4, "a8902c"), (0.12, 0.135, 2.6, "5c7a28"), (0.06, -0.33, 5, "9a6424")]
    size, reach = len(picture), len(picture) // 16
    x, y = metres(2 * reach, 2 * TABLE * reach / size)
    for east, north, heading, code in [*spots, (-0.36, 0.2, 1, "7a8a2c"), (-0.2, -0.36, 2.4, "6a7c28")]:
        local = (x + 1j * y) * np.exp(-1j * heading) / 0.052
        along, aside = local.real, abs(local.imag + 0.2 * local.real * (1 - local.real))
        blade = ramp(-0.008, 0.008, 0.23 * np.sin(math.pi * np.clip(along, 0, 1) ** 0.8) - aside - 0.004)
        cover = np.maximum(blade * band(along, 0, 1), band(along, -0.18, 0.1) * ramp(0.02, 0.008, aside))
        veins = np.maximum(ramp(0.016, 0.004, aside), 0.5 * ramp(0.016, 0.002, stripes(along - aside, 0.13)))
        colours = embossed(over(plain(code, *x.shape), "c8c070", 0.5 * veins), 45 * np.minimum(aside, 0.3))
        row, column = (int(size * (0.5 + it / TABLE / 2)) for it in (north, east))
        patch = picture[row - reach : row + reach, column - reach : column + reach]
        patch *= (1 - 0.7 * np.roll(blurred(cover, 2.5), (-5, 5), (0, 1)))[..., None]
        patch += (colours - patch) * cover[..., None]
    return picture


def shade(size: int) -> Array:
    """The boughs are thinnest over the board."""
    x, y = metres(size, TABLE)
    light = leaves.dapples(size, 0.3 + 0.38 * ramp(0.5, 1.3, np.hypot(x / 0.33, y / 0.14)), 3)
    return over(plain("6c7868", size, size), "ffffff", light)


def model() -> baking.Place:
    sun(SUN_HEIGHT, (2.3, 1.96, 1.45), 0.014)
    sky([(0, (1.0, 1.0, 0.95)), (0.4, (0.55, 0.72, 1.0)), (1, (0.4, 0.55, 0.9))])
    for build in (yard, house, tree, washing, furnish):
        build()
    level, rim = round_table(TABLE, -FLOOR, "38384a", wood("54361e", 0.7))
    props = [rim, *moved(yoruba.gourd(), (-0.19, 0.37, 0)), *moved(yoruba.lidded(), (0.4, 0.24, 0), size=0.9)]
    near = [*moved(yoruba.cup(), (-0.04, 0.165, 0), size=0.85), *moved(yoruba.cup(), (0.235, -0.165, 0), size=0.85)]
    return baking.Place(TABLE, baking.Table(level, top(2048), -FLOOR, shade(768)), props, near, exposure=2.3)


if __name__ == "__main__":
    baking.main(model, __doc__)
