"""Pictures as arrays of linear light, with row 0 at the bottom, as Blender has them."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import fft, ndimage

Array = NDArray[np.float64]


def colour(code: str) -> Array:
    """The linear colour of six hexadecimal digits."""
    return np.array([(byte / 255) ** 2.2 for byte in bytes.fromhex(code)])


def plain(code: str, width: int = 4, height: int = 4) -> Array:
    return np.tile(colour(code), (height, width, 1))


def grid(width: int, height: int) -> tuple[Array, Array]:
    """Each pixel's place across and up, from 0 to 1."""
    across, up = np.meshgrid((np.arange(width) + 0.5) / width, (np.arange(height) + 0.5) / height)
    return across, up


def metres(size: int, radius: float) -> tuple[Array, Array]:
    """Each pixel's x and y, in a picture of the square round a circle."""
    across, up = grid(size, size)
    return (2 * across - 1) * radius, (2 * up - 1) * radius


def stripes(value: Array, period: float) -> Array:
    """The distance to the nearest of some evenly spaced lines, one of which is at 0."""
    return np.asarray(abs((value / period + 0.5) % 1 - 0.5) * period)


def ramp(start: float, end: float, value: Array) -> Array:
    """Rises smoothly from 0 at `start` to 1 at `end`, which may be the smaller."""
    share = np.clip((value - start) / (end - start), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def band(value: Array, low: float, high: float, soft: float = 0.004) -> Array:
    return ramp(low - soft, low + soft, value) * ramp(high + soft, high - soft, value)


def over(below: Array, code: str, cover: Array) -> Array:
    return below + (colour(code) - below) * cover[..., None]


def blurred(picture: Array, pixels: float) -> Array:
    return np.asarray(ndimage.gaussian_filter(picture, (pixels, pixels, 0)[: picture.ndim], mode="nearest"))


def noise(like: Array, pixels: float | tuple[float, float], seed: int) -> Array:
    """Smooth noise of a picture's size that repeats at its edges, with a standard deviation of 1."""
    spectrum = fft.rfft2(np.random.default_rng(seed).normal(size=like.shape[:2]))
    smooth = fft.irfft2(ndimage.fourier_gaussian(spectrum, pixels, like.shape[1]), like.shape[:2])
    return np.asarray(smooth / smooth.std())


def mottled(picture: Array, depth: float, pixels: float | tuple[float, float], seed: int) -> Array:
    return np.asarray(picture * np.maximum(1 + depth * noise(picture, pixels, seed), 0)[..., None])


def embossed(picture: Array, heights: Array) -> Array:
    """Shades a picture as if it had these heights, in pixels, under a key light from the top left."""
    northwards, eastwards = np.gradient(heights)
    return np.asarray(picture * np.clip(1 + 0.6 * (eastwards - northwards), 0.25, 1.6)[..., None])


def sampled(mask: Array, across: Array, up: Array) -> Array:
    """A mask read at these places. It repeats across, and is empty above and below."""
    places = [up * mask.shape[0] - 0.5, across % 1 * mask.shape[1] - 0.5]
    return np.asarray(ndimage.map_coordinates(mask, places, order=1, mode="nearest") * ((up > 0) & (up < 1)))


def resized(picture: Array, width: int, height: int) -> Array:
    factors = (height / picture.shape[0], width / picture.shape[1], 1)
    return np.asarray(ndimage.zoom(picture, factors, order=1, mode="nearest", grid_mode=True))


def save_light(light: Array, path: Path, quality: int) -> None:
    """Packs light of up to 100 times white into a JPEG. `unpack` in the game's shader undoes this."""
    light = np.clip(light, 0, 100)
    packed = np.sqrt(1.01 * light / (1 + light))
    Image.fromarray((packed[::-1] * 255 + 0.5).astype(np.uint8)).save(
        path, quality=quality, subsampling=0, optimize=True
    )
