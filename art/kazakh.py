"""Kazakh ornament: the ram's horn, and the felts, hangings and china that carry it."""

import math
from functools import cache

import numpy as np
from PIL import Image, ImageDraw

from pictures import Array, band, blurred, grid, noise, over, plain, ramp, sampled

RED, WINE, CREAM, GOLD, TEAL, NIGHT = "8c2a20", "5c1216", "dcc9a0", "d39a3a", "14484c", "17131c"


def curl(start: complex, heading: float, length: float, turn: float, width: float) -> list[tuple[complex, float]]:
    """Dabs along a line that curls ever tighter to the right, and swells at its tip."""
    share = np.linspace(0, 1, 160)
    points = start + np.cumsum(np.exp(1j * (heading - turn * share**2.1))) * length / len(share)
    return list(zip(points, width * (1 - 0.5 * share + 0.55 * ramp(0.86, 1, share)), strict=True))


@cache
def horns() -> Array:
    """A pair of horns that rise from the middle of the bottom edge, with a bud between them. It is 3 wide to 2 high."""
    dabs = curl(0.02, math.pi / 2, 1.86, 7.9, 0.066)
    dabs += curl(0.03 + 0.04j, 0.62, 0.66, 6.2, 0.042) + curl(0.5 + 0.6j, 0.5, 0.34, -4.6, 0.032)
    dabs += [(1j * (0.66 + 0.3 * share), 0.07 * (1 - abs(2 * share - 1))) for share in np.linspace(0, 1, 60)]
    picture = Image.new("L", (768, 512))
    for point, width in dabs:
        for x in (point.real, -point.real):
            ImageDraw.Draw(picture).circle((384 + 512 * x, 512 * point.imag), 512 * width, 255)
    return blurred(np.asarray(picture) / 255, 2)


def frieze(across: Array, up: Array) -> Array:
    """Horns that stand and hang by turns. One of each fills a unit across."""
    along = 2 * across
    return sampled(horns(), along, np.where(along % 2 < 1, up, 1 - up))


def rosette(x: Array, y: Array) -> Array:
    """Four pairs of horns round a diamond, within 1 of the origin."""
    wide, high = np.minimum(abs(x), abs(y)), np.maximum(abs(x), abs(y))
    arms = sampled(horns(), np.minimum(0.5 + wide / 1.05, 0.99), (high - 0.3) / 0.7)
    return np.maximum(arms, band(wide + high, 0.18, 0.36, 0.02))


def table_felt(size: int, radius: float) -> Array:
    """Plain in the middle, where the board goes, with an inlaid border that is corded and quilted."""
    across, up = grid(size, size)
    x, y = (2 * across - 1) * radius, (2 * up - 1) * radius
    fuzz = noise(x, 0.9, 1)
    reach = np.hypot(x, y) + 0.0002 * fuzz + 0.0004 * noise(x, 30, 2)
    turn = np.arctan2(y, x) / math.tau

    def ring(low: float, high: float) -> Array:
        return band(reach, low, high, 0.0005)

    figure = ramp(0.3, 0.7, frieze(13 * turn, (reach - 0.484) / 0.078) + 0.05 * fuzz)
    edging = ramp(0.03, 0.2, blurred(figure, 2.2)) * (1 - figure)
    teeth = ring(0.452, 0.468) * ramp(-0.08, 0.08, (reach - 0.452) / 0.016 - abs(2 * (150 * turn % 1) - 1))
    cords = ring(0.4465, 0.4505) + ring(0.470, 0.474) + ring(0.571, 0.575)
    twist = 0.5 + 0.5 * np.sin(math.tau * (520 * turn + 150 * reach))
    felt = over(plain("123a3e", size, size), WINE, ring(0.472, 0.573))
    felt = over(over(felt, "23100e", 0.85 * edging), "c2a877", figure)
    felt = over(over(felt, "8a2a1c", teeth), "b98a42", cords * (0.35 + 0.65 * twist))

    # Rows of stitches sink the felt, which the lamp in the north-west then shades.
    lattice = np.minimum(abs((x + y) / 0.085 % 1 - 0.5), abs((x - y) / 0.085 % 1 - 0.5)) + 0.006 * noise(x, 24, 3)
    stitches = 0.75 + 0.25 * np.sin(math.tau * x / 0.0052)
    quilting = (ramp(0.022, 0, lattice) * stitches + 1.6 * ramp(0.2, -0.1, lattice)) * ring(0, 0.4465)
    height = (
        blurred(1.6 * figure + 2 * cords + teeth - 0.55 * quilting, 1.3)
        + 0.5 * noise(x, 9, 4)
        + 0.14 * noise(x, 1.6, 5)
    )
    rise_up, rise_across = np.gradient(height)
    shade = 1 + 0.75 * (rise_across - rise_up) - 0.07 * quilting + 0.045 * noise(x, 14, 6) + 0.035 * fuzz
    return np.asarray(felt * np.clip(shade, 0.3, 1.8)[..., None])


def syrmaq(ground: str, figure: str, repeats: tuple[int, int]) -> Array:
    """A felt of rosettes within a frieze."""
    across, up = grid(160 * repeats[0] + 120, 160 * repeats[1] + 120)
    x, y = across * (repeats[0] + 0.75) - 0.375, up * (repeats[1] + 0.75) - 0.375
    beyond_x, beyond_y = np.maximum(-x, x - repeats[0]), np.maximum(-y, y - repeats[1])
    beyond = np.maximum(beyond_x, beyond_y)
    felt = over(plain(ground, x.shape[1], x.shape[0]), figure, rosette(2.15 * (x % 1 - 0.5), 2.15 * (y % 1 - 0.5)))
    felt = over(over(felt, RED, ramp(0, 0.01, beyond)), GOLD, band(beyond, 0, 0.035))
    return over(felt, CREAM, frieze(np.where(beyond_x > beyond_y, y, x) * 1.25, (beyond - 0.07) / 0.26))


def woven_band(repeats: int) -> Array:
    """A basqur, the band that binds the lattice: stepped diamonds between stripes."""
    across, up = grid(48 * repeats, 48)
    diamond = abs(across * repeats % 1 - 0.5) + abs(up - 0.5)
    woven = over(plain(CREAM, 48 * repeats, 48), RED, band(diamond, 0.2, 0.42, 0.02))
    woven = over(woven, NIGHT, band(diamond, -1, 0.1, 0.02) + band(diamond, 0.58, 0.7, 0.02))
    return over(woven, WINE, ramp(0.35, 0.37, abs(up - 0.5)))


def china(horn_rows: tuple[float, float], lines: list[float], repeats: int) -> Array:
    """White glaze, with a cobalt band of gilt horns and gilt lines at these heights of the picture."""
    across, up = grid(768, 384)
    low, high = horn_rows
    glaze = over(plain("ece8dc", 768, 384), "16307a", band(up, low, high))
    glaze = over(glaze, "e6c67e", frieze(repeats * across, ((up - low) / (high - low) - 0.12) / 0.76))
    return over(glaze, "b98a30", sum((band(up, line - 0.008, line + 0.008, 0.002) for line in lines), 0 * up))
