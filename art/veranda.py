"""A wooden veranda in the monsoon, with its lamps lit by day. The table's top is at height 0, and South sits at -y."""

import math

import numpy as np

import baking
import brassware
import leaves
from building import box, moved, paint, rods, round_table, sky, towards_sun, wood
from modelling import Finish, Part, Point, lamp, lathe, panel, pillow, surface
from pictures import Array, band, blurred, grid, metres, mottled, noise, over, plain, ramp, stripes

FLOOR, ROOF, TABLE, KEY_HEIGHT = -0.34, 1.9, 0.585, 0.92
#: The railings, and the garden's level.
NORTH, EAST, GARDEN = 1.85, 1.85, -1.2
FLAME = (1, 0.62, 0.28)
REED, GREEN, PLUM = "a48c54", "464830", "542434"


def deck() -> None:
    """The rain has blown in over the boards."""
    across, _ = grid(1024, 256)
    boards = (
        mottled(plain("4c2c1a", 1024, 256), 0.22, (30, 1.2), 1)
        * (1 + 0.2 * np.sin(9 * np.floor(40 * across)))[..., None]
    )
    boards = over(boards, "080402", ramp(0.07, 0.03, stripes(40 * across, 1)))
    box((-4, -3, FLOOR - 0.1), (EAST + 0.1, NORTH + 0.1, FLOOR), Finish(boards, 0.16))
    box((-4, -3, ROOF), (EAST + 0.5, NORTH + 0.5, ROOF + 0.1), wood("3c2414", 1))
    box((-4, -3.1, FLOOR), (EAST + 0.1, -3, ROOF), wood("5c3820", 0.6))
    box((-4.1, -3, FLOOR), (-4, NORTH, ROOF), wood("5c3820", 0.6))


def railing(length: float) -> list[Part]:
    """It runs west from a post at the origin."""
    timber = wood("4c2814", 0.35)
    girths = [0.024, 0.024, 0.012, 0.03, 0.034, 0.022, 0.012, 0.01, 0.02, 0.011, 0.022]
    baluster = [(girth, 0.05 + 0.031 * step) for step, girth in enumerate(girths)]
    parts = [lathe(baluster, timber, 2, 10).placed((-x, 0, 0)) for x in np.arange(0.13, length, 0.13)]
    parts += [box((-length, -0.035, low), (0, 0.035, low + 0.045), timber) for low in (0.01, 0.36)]
    post = [
        (0.075, 0),
        (0.075, 0.42),
        (0.045, 0.46),
        (0.075, 0.54),
        (0.05, 0.62),
        (0.065, 0.66),
        (0.048, 0.72),
        (0.045, 2.3),
    ]
    return parts + [lathe(post, timber, 2, 12).placed((-x, 0, 0)) for x in np.arange(0, length, 1.95)]


def blind(length: float) -> list[Part]:
    """Of split bamboo, partly rolled up. It hangs west of the origin, at its own height."""
    across, up = grid(512, 256)
    slats = over(
        mottled(plain("94703c", 512, 256), 0.2, (0.6, 90), 1), "2c1c10", ramp(0.006, 0.003, stripes(across, 0.1))
    )
    roll = rods([[(-length, 0, 0.6), (0, 0, 0.6)]], 0.035, wood("7c5c30", 0.6))
    return [
        box((-length, 0, 0.6), (0, 0.004, ROOF), Finish(slats * (0.8 + 0.2 * np.sin(250 * up))[..., None], glow=0.05)),
        roll,
    ]


def garden() -> None:
    """Bananas and taro close by, and palms that fade into the rain."""
    box((-30, -30, GARDEN - 0.1), (30, 30, GARDEN), Finish(mottled(plain("3c6034", 256, 256), 0.3, 2, 1), 0.4))
    across, up = grid(32, 1536)
    ribs = 0.5 * ramp(0.5, 1, np.sin(math.tau * (200 * up - 3 * abs(across - 0.5)))) + ramp(
        0.06, 0.03, abs(across - 0.5)
    )
    wet = Finish(
        over(over(plain("1c5428", 32, 1536), "4c8c34", np.sin(7 * (12 * up // 1)) ** 2), "78a848", 0.6 * ribs),
        0.2,
        glow=0.2,
    )
    near = [(0.45, 3.0, 1.5, -0.55), (2.0, 3.6, 1.7, -0.4), (3.2, 2.0, 1.6, -0.5), (-1.2, 3.3, 1.7, -0.4)]
    for seed, (x, y, length, crown) in enumerate([*near, (3.3, 0.2, 1.5, -0.5), (-2.8, 3.0, 1.5, -0.5)]):
        rods([[(x, y, GARDEN), (x, y, crown + 0.2)]], 0.07, paint("54702c", 0.3))
        leaves.banana(12, length, wet, seed).placed((x, y, crown), seed)
    random = np.random.default_rng(1)
    for seed, bearing in enumerate(np.linspace(-0.7, 1.5, 20)):
        reach, crown = random.uniform(8, 19), random.uniform(-0.6, 2.2)
        x, y, far = reach * math.sin(bearing), reach * math.cos(bearing), (reach - 8) / 11
        misty = Finish(0.1 * over(plain("2c5448"), "5c8084", np.full((4, 4), far)), glow=9)
        rods([[(x - 0.3, y, GARDEN), (x, y, crown)]], 0.07, misty)
        leaves.palm(14, 2.1, misty, seed).placed((x, y, crown), seed)
    across, up = grid(512, 64)
    hills = ramp(0.03, -0.03, up - 0.36 - 0.06 * noise(across, (200, 14), 2) - 0.012 * noise(across, 1.5, 3))
    mist = over(plain("88a0ac", 512, 64), "50747c", hills * (0.6 + 0.4 * ramp(0.3, 0.1, up)))
    panel(70, 12, Finish(0.1 * mist, glow=9)).placed((9, 20, GARDEN), -0.42).thing.visible_shadow = False


def rain() -> None:
    """It runs off the eaves in strings, and falls aslant beyond them."""
    random, streaks = np.random.default_rng(2), []
    for _ in range(900):
        along, out, z = (
            random.uniform(-3.5, 2.6),
            random.choice([0.45, random.uniform(0.5, 1)]),
            random.uniform(-0.8, 1.5),
        )
        x, y = (along, NORTH + out) if random.random() < 0.6 else (EAST + out, along)
        fall = random.uniform(0.08, 0.3)
        streaks.append([(x, y, z), (x - 0.1 * fall, y, z + fall)])
    rods(streaks, 0.0018, Finish(plain("a0b8c4"), glow=0.6)).thing.visible_shadow = False


def lit_lamp(at: Point, size: float, watts: float) -> list[Part]:
    lamp("POINT", (at[0], at[1], at[2] + size * (brassware.FLAMES + 0.07)), watts, FLAME, shadow_soft_size=0.03)
    return moved(brassware.oil_lamp(), at, size=size)


def furnish() -> None:
    lit_lamp((1.42, 1.3, FLOOR), 3.9, 7)
    x, y = metres(192, 0.2)
    bolster = Finish(over(plain(PLUM, 192, 192), "c89c48", ramp(0.006, 0.003, stripes(y + stripes(x, 0.04), 0.08))))
    for at, turn in (
        ((0.25, 1.42, FLOOR + 0.07), 0.1),
        ((0.3, 1.44, FLOOR + 0.19), -0.15),
        ((1.45, 0.2, FLOOR + 0.07), 1.4),
    ):
        surface([pillow((0.3, 0.2, 0.07), 0.9, 0.35)], bolster, closed=True).placed(at, turn)


def mat(size: int) -> Array:
    """Screwpine strips, plaited on the slant. The dyed ones make a quiet diaper under the board, and a bold border."""
    x, y = metres(size, TABLE)
    x, y = x + 0.0007 * noise(x, 40, 1), y + 0.0007 * noise(x, 40, 2)
    width = 0.0085
    one, other = (x + y) / width, (x - y) / width
    first, second = np.floor(one), np.floor(other)
    east, north = first + second + 1, abs(first - second)
    is_first = (first + second) % 2 == 0
    across, along = np.where(is_first, one, other), np.where(is_first, other, one)
    picture = over(plain(GREEN, size, size), "3c4830", 1.0 * (np.minimum(first % 8, second % 8) == 0))
    for middle in (56, 104):
        out = abs(north - middle)
        diamond = stripes(east, 20) + out
        picture = over(picture, PLUM, 1.0 * (out < 12))
        picture = over(
            picture, REED, 0.55 * ((out < 10) * ((diamond < 3) + band(diamond, 6.5, 8.5)) + band(out, 12.5, 13.5))
        )
    tone = 1 + 0.09 * np.sin(917.3 * np.floor(across) + 3 * is_first) + 0.05 * noise(x, 0.8, 3) + 0.06 * noise(x, 70, 4)
    relief = (0.72 + 0.28 * np.sin(math.pi * (along % 1)) ** 0.5) * (0.6 + 0.4 * ramp(0, 0.16, stripes(across, 1)))
    return blurred(picture * (tone * relief)[..., None], 0.55)


def model() -> baking.Place:
    # The game's key light is a lamp that hangs out of sight, and another stands behind the players.
    x, y, z = 1.5 * towards_sun(KEY_HEIGHT)
    lamp("SPOT", (x, y, z), 200, (1, 0.84, 0.63), spot_size=1.2, spot_blend=1, shadow_soft_size=0.07)
    lamp("POINT", (-0.7, -0.9, 0.7), 9, FLAME, shadow_soft_size=0.15)
    sky([(0, (0.42, 0.55, 0.58)), (1, (0.75, 0.92, 1.05))])
    for build in (deck, garden, rain, furnish):
        build()
    for length, turn in ((5.9, 0.0), (4.8, math.pi / 2)):
        moved(railing(length), (EAST, NORTH, FLOOR), turn)
        moved(blind(3.9), (EAST + 0.1, NORTH + 0.1, 0), turn)
    level, rim = round_table(TABLE, -FLOOR, GREEN, wood("442412", 0.35))
    props = [rim, *lit_lamp((-0.16, 0.35, 0), 1, 0.16), *moved(brassware.bananas(), (0.35, 0.28, 0), 2.2)]
    cups = [(0.0, 0.135, 0.0), (0.235, -0.14, 0.0)]
    near = [part for at in cups for part in moved(brassware.tumbler(), at)]
    steam = [(x, y, brassware.LEVEL) for x, y, _ in cups]
    return baking.Place(TABLE, baking.Table(level, mat(1792), -FLOOR), props, near, steam, exposure=1.75, aperture=5)


if __name__ == "__main__":
    baking.main(model, __doc__)
