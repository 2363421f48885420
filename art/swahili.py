"""Swahili crafts: the carved door, the kanga, the dhow, and what coffee comes in."""

import math

import numpy as np

from building import box, paint, rods, wood
from modelling import Finish, Part, lathe, pillow, surface
from pictures import Array, band, embossed, grid, mottled, noise, over, plain, ramp, stripes

BRASS = Finish(mottled(plain("d8a448", 128, 256), 0.06, 3, 1), 0.25, 1)
TEAK, SAFFRON, CLOVE, LAGOON = "5c3018", "d89428", "24140e", "14585c"
#: The height of the coffee in a cup.
LEVEL = 0.027


def rosettes(x: Array, y: Array) -> Array:
    """The height, from 0 to 1, of flowers with eight petals, one to a unit square."""
    local = (x % 1 - 0.5) + 1j * (y % 1 - 0.5)
    reach, petal = abs(local), abs(np.cos(4 * np.angle(local)))
    return np.asarray(ramp(0.03, -0.03, reach - 0.26 - 0.16 * petal) * (1 - 0.8 * band(reach, 0.09, 0.14, 0.02)))


def carving(count: int) -> Finish:
    """An upright of rosettes between two ropes."""
    across, up = grid(96, 64 * count)
    rope = band(abs(across - 0.5), 0.37, 0.48, 0.02) * (0.6 + 0.4 * np.sin(math.tau * (5 * count * up + 6 * across)))
    heights = np.maximum(rosettes(1.5 * across - 0.25, count * up) * (abs(across - 0.5) < 0.33), rope)
    return Finish(embossed(over(plain("1c0e08", 96, 64 * count), "945828", heights), 2.5 * heights), 0.45, glow=0.2)


def door() -> list[Part]:
    """It stands on the origin and faces south. Its leaves are set with rows of brass bosses."""
    across, _ = grid(256, 256)
    planks = over(mottled(plain(TEAK, 256, 256), 0.22, (30, 1.5), 1), "0c0604", ramp(0.008, 0, stripes(across, 1 / 6)))
    parts = [box((-0.46, -0.02, 0), (0.46, 0.02, 1.9), Finish(planks, 0.4, glow=0.12))]
    for x, half, depth, count in ((-0.55, 0.095, 0.07, 15), (0.55, 0.095, 0.07, 15), (0, 0.05, 0.06, 28)):
        parts.append(box((x - half, -depth, 0), (x + half, 0, 1.9), carving(count)))
    parts.append(box((-0.68, -0.1, -0.02), (0.68, 0, 0.09), wood("442412", 0.5)))
    boss = [(0.03, 0), (0.028, 0.01), (0.02, 0.024), (0.007, 0.036), (0, 0.06)]
    gleaming = Finish(plain("e8b050"), 0.35, 0.6, glow=0.12)
    for z in np.arange(0.25, 1.8, 0.27):
        for x in (-0.38, -0.26, -0.14, 0.14, 0.26, 0.38):
            parts.append(lathe(boss, gleaming, 1, 12).placed((x, -0.02, z), lean=-math.pi / 2))
    return parts


def dhow() -> list[Part]:
    """Under its lateen sail, heading east. It is one metre long."""
    hull = pillow((0.5, 0.11, 0.07), 0.8, 1.3)
    hull[..., 2] += 0.35 * hull[..., 0] ** 2
    along, down = np.meshgrid(np.linspace(0, 1, 9), np.linspace(1, 0, 7))
    yard = np.dstack([0.5 - 0.85 * along, 0 * along, 0.16 + 1.0 * along**0.85])
    belly = (0.09 * np.sin(math.pi * down) * np.sin(math.pi * along))[..., None] * (0.6, -1, 0)
    sail = yard + down[..., None] * ((-0.36, -0.1, 0.15) - yard) + belly
    return [
        surface([hull], paint("3c2414"), closed=True),
        surface([sail], Finish(plain("f0cc98"), glow=0.45)),
        rods([yard[0].tolist(), [(0.05, 0, 0), (0.1, 0, 0.7)]], 0.007, paint("3c2414")),
    ]


def coffee_pot() -> list[Part]:
    """A seller's tall cone of brass, on the pan of embers that keeps it hot."""
    body = [(0.058, 0.03), (0.06, 0.036), (0.045, 0.09), (0.03, 0.145), (0.026, 0.162), (0.031, 0.168), (0.027, 0.174)]
    lid = [(0.016, 0.192), (0.004, 0.204), (0.008, 0.214), (0, 0.228)]
    across, up = grid(384, 512)
    teeth = ramp(0.1, -0.1, 2 * stripes(18 * across, 1) - (up - 0.16) / 0.07) * band(up, 0.16, 0.23)
    chasing = np.maximum(teeth, ramp(0.004, 0.001, stripes(up - 0.14, 0.022)) * band(abs(up - 0.21), 0.04, 0.1))
    chased = over(mottled(plain("d8a448", 384, 512), 0.07, (8, 3), 2), "4c2c0c", 0.75 * chasing)
    across, up = grid(256, 128)
    vents = ramp(0.3, 0.22, np.hypot(stripes(16 * across, 1), 9 * (up - 0.36)))
    pan = over(over(plain("8c5c30", 256, 128), "140c08", ramp(0.7, 0.8, up)), "100604", vents)
    spout = [(0.046, 0, 0.06), (0.074, 0, 0.1), (0.078, 0, 0.15), (0.1, 0, 0.166)]
    grip = [(-0.027, 0, 0.158), (-0.072, 0, 0.16), (-0.085, 0, 0.115), (-0.052, 0, 0.062)]
    return [
        lathe(body + lid, Finish(chased, 0.25, 1)),
        lathe([(0.05, 0), (0.07, 0.012), (0.078, 0.034), (0.073, 0.034), (0.05, 0.028)], Finish(pan, 0.4, 0.7)),
        rods([spout], 0.0058, BRASS, 4),
        rods([grip], 0.0045, BRASS, 4),
    ]


def cup() -> list[Part]:
    """Thin china with no handle, holding a mouthful of black coffee."""
    outside = [(0.012, 0), (0.013, 0.004), (0.021, 0.012), (0.026, 0.024), (0.0295, 0.036)]
    inside = [(0.0288, 0.0368), (0.0278, 0.0355), (0.0245, 0.023)]
    across, up = grid(512, 256)
    china = over(plain("ece6d8", 512, 256), "a83424", rosettes(9 * across, (up - 0.27) / 0.2) * band(up, 0.27, 0.47))
    china = over(over(china, "1c6860", band(up, 0.2, 0.235) + band(up, 0.5, 0.525)), "c89838", band(up, 0.58, 0.85))
    # A smooth top would mirror the sun at the seat and pass for steel, so its one glint is painted on.
    around, inwards = grid(128, 64)
    coffee = over(plain("2c160a", 128, 64), "84542c", ramp(0.4, 0, inwards + 0.05 * noise(inwards, 2, 1)))
    coffee = over(coffee, "c8c0b0", 0.6 * band(around, 0.8, 0.95, 0.04) * band(inwards, 0.36, 0.42, 0.02))
    level = [(0.026, LEVEL + 0.0004), (0.0245, LEVEL), (0.012, LEVEL), (0, LEVEL)]
    return [lathe(outside + inside, Finish(china, 0.12)), lathe(level, Finish(coffee), 1)]


def kashata() -> list[Part]:
    """Coconut sweets on a dish. They are cut in flat diamonds, and look like no game's pieces."""
    rim = grid(256, 256)[1]
    enamel = over(plain("b8b4a4", 256, 256), LAGOON, band(rim, 0.3, 0.44) + band(rim, 0.5, 0.52))
    dish = [(0.035, 0), (0.054, 0.006), (0.068, 0.015), (0.067, 0.017), (0.052, 0.009), (0.035, 0.005), (0, 0.005)]
    diamond = pillow((0.026, 0.016, 0.0055), 0.25, 1.8)
    parts = [lathe(dish, Finish(enamel, 0.15))]
    for number in range(8):
        sweet = Finish(mottled(plain(("b8443c", "b87c30", "b89868")[number % 3], 96, 96), 0.14, 0.9, number))
        turn, reach, height = (1.257 * number, 0.031, 0.012) if number < 5 else (2.1 * number, 0.018, 0.023)
        at = (reach * math.cos(turn), reach * math.sin(turn), height)
        parts.append(surface([diamond], sweet, closed=True).placed(at, turn + 0.3 * (number >= 5), 0.08))
    return parts


def kanga(along: Array, inset: Array) -> Array:
    """A printed cotton, by the distances along its hem and in from it: a figured border, and a spotted field."""
    size = along.shape
    cloth = over(
        plain(LAGOON, *size),
        SAFFRON,
        0.5 * ramp(0.003, 0.002, np.hypot(*(stripes(it, 0.022) for it in (along, inset)))),
    )
    cloth = over(cloth, CLOVE, band(inset, -1, 0.078, 0.0005))
    cloth = over(cloth, "a87028", rosettes(along / 0.046, (inset - 0.016) / 0.046) * band(inset, 0.016, 0.062, 0.0005))
    teeth = ramp(0.0006, -0.0006, inset - 0.078 - 1.3 * stripes(along, 0.0153)) * (inset > 0.078)
    cloth = over(cloth, "b8ac90", np.maximum(teeth, band(abs(inset - 0.039), 0.028, 0.031, 0.0005)))
    return np.asarray(cloth * (0.62 + 0.04 * noise(along, 0.8, 1) + 0.05 * noise(along, 30, 2))[..., None])
