"""Draws the journey's map: `map.py LAND PICTURE`.

LAND is `land-50m.json` from the npm package `world-atlas`, which holds Natural Earth's public-domain coastlines.
"""

import json
import sys
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageDraw, ImageFilter

Array = NDArray[np.float64]
Point = tuple[float, float]

# `src/game/ui/kit/map.rs` has the same edges.
WEST, NORTH, EAST, SOUTH = -92.0, 62.0, 88.0, -14.0
# It is drawn at twice the size that it is saved at.
WIDTH, HEIGHT = 2688, 1344
PEN = (86, 56, 32)

RANGES: list[list[Point]] = [
    [(-85, 34), (-81, 37), (-79, 39)],
    [(-75, -12), (-79, -5), (-77, 2), (-73, 6)],
    [(-7, 31.5), (-2, 33), (5, 35)],
    [(7, 45.5), (14, 47)],
    [(41, 43.5), (46, 42)],
    [(46, 35), (51, 31), (56, 28)],
    [(58, 53), (59, 60)],
    [(67, 35), (74, 37), (79, 31), (86, 28)],
    [(73, 41), (84, 43)],
    [(38, 7), (39, 13)],
]
# A middle, and how far each reaches in longitude and latitude.
DESERTS = [(8.0, 23.0, 23.0, 7.0), (46.0, 23.0, 8.0, 7.0), (61.0, 41.0, 7.0, 4.0), (83.0, 39.0, 5.0, 2.0)]
FORESTS = [(-62.0, -3.0, 13.0, 7.0), (21.0, -1.0, 9.0, 6.0), (-78.0, 50.0, 13.0, 4.0), (42.0, 58.0, 13.0, 3.5)]
FORESTS += [(75.0, 58.0, 12.0, 3.5), (-7.0, 7.0, 5.0, 2.5), (14.0, 51.0, 10.0, 2.5)]


def on_map(longitude: float, latitude: float) -> Point:
    return (longitude - WEST) / (EAST - WEST) * WIDTH, (latitude - NORTH) / (SOUTH - NORTH) * HEIGHT


def read_land(path: Path) -> Image.Image:
    """White on land. A TopoJSON ring lists arcs, each of which lists steps; a negative index runs backwards."""
    topology = json.loads(path.read_text())
    scale, shift = topology["transform"]["scale"], topology["transform"]["translate"]
    arcs = [np.cumsum(arc, axis=0) * scale + shift for arc in topology["arcs"]]
    land = Image.new("L", (WIDTH, HEIGHT))
    for polygon in topology["objects"]["land"]["geometries"][0]["arcs"]:
        for index, ring in enumerate(polygon):
            points = np.concatenate([arcs[arc] if arc >= 0 else arcs[~arc][::-1] for arc in ring])
            # A coast that crosses the date line must not come back across the map.
            longitudes = np.unwrap(points[:, 0], period=360)
            longitudes -= 360 * round(longitudes.mean() / 360)
            outline = [on_map(x, y) for x, y in zip(longitudes, points[:, 1], strict=True)]
            ImageDraw.Draw(land).polygon(outline, fill=0 if index else 255)
    # A pen would round off the smallest bays, and leave out the smallest islands.
    return land.filter(ImageFilter.GaussianBlur(3)).point(lambda level: 255 * (level > 127))


def blurred(picture: Image.Image, radius: float) -> Array:
    return np.asarray(picture.filter(ImageFilter.GaussianBlur(radius)), dtype=np.float64) / 255


def mottle(random: np.random.Generator, size: int) -> Array:
    cells = Image.fromarray(random.integers(0, 256, (HEIGHT // size + 2, WIDTH // size + 2), dtype=np.uint8))
    return np.asarray(cells.resize((WIDTH, HEIGHT), Image.Resampling.BICUBIC), dtype=np.float64) / 255 - 0.5


def mix(under: Array, colour: tuple[int, int, int], share: Array) -> Array:
    return np.asarray(under + (np.array(colour) - under) * np.clip(share, 0, 1)[..., None])


def regions(places: list[tuple[float, float, float, float]]) -> Image.Image:
    picture = Image.new("L", (WIDTH, HEIGHT))
    for x, y, wide, tall in places:
        ImageDraw.Draw(picture).ellipse([on_map(x - wide, y + tall), on_map(x + wide, y - tall)], fill=255)
    return picture


def wash(land: Image.Image, random: np.random.Generator) -> Array:
    """The sea with lines that follow the coast, the land in two tints, and the coast itself."""
    stain = sum((mottle(random, size) * weight for size, weight in [(260, 1.0), (60, 0.5), (5, 0.3)]), np.zeros(1))
    sea = mix(np.full((HEIGHT, WIDTH, 3), (22.0, 52.0, 60.0)), (52, 100, 100), 1.5 * blurred(land, 46) + 0.2 * stain)
    shore = land
    for reach, strength in [(7, 0.5), (9, 0.32), (12, 0.18)]:
        shore = shore.filter(ImageFilter.GaussianBlur(reach)).point(lambda level: 255 * (level > 24))
        sea = mix(sea, (130, 172, 160), strength * (1 - abs(2 * blurred(shore, 2) - 1)))
    ground = mix(np.full((HEIGHT, WIDTH, 3), (196.0, 164.0, 108.0)), (150, 108, 62), 1.3 * (1 - blurred(land, 20)))
    ground = mix(ground, (226, 190, 120), blurred(regions(DESERTS), 50) * (1 + stain))
    ground = mix(ground, (130, 140, 80), 0.75 * blurred(regions(FORESTS), 56) * (1 + stain))
    inland = blurred(land, 1)[..., None]
    whole = sea + (ground * (1 + 0.14 * stain[..., None]) - sea) * inland
    return mix(whole, (44, 30, 20), 1.3 * (1 - abs(2 * blurred(land, 1.8) - 1)))


def scattered(within: Image.Image, step: int, random: np.random.Generator) -> list[Point]:
    rows = enumerate(range(step, HEIGHT - step, step * 2 // 3))
    grid = [(x + row % 2 * step // 2, y) for row, y in rows for x in range(step, WIDTH - 2 * step, step)]
    points = [(x + random.uniform(-0.25, 0.25) * step, y + random.uniform(-0.2, 0.2) * step) for x, y in grid]
    inside = np.asarray(within)
    return [(x, y) for x, y in points if inside[int(y), int(x)] > 250 and random.random() < 0.75]


def draw_country(pen: ImageDraw.ImageDraw, land: Image.Image, random: np.random.Generator) -> None:
    inland = land.filter(ImageFilter.GaussianBlur(8))
    for x, y in scattered(ImageChops.darker(inland, regions(DESERTS)), 70, random):
        pen.arc((x - 24, y - 8, x + 24, y + 22), 205, 335, fill=(*PEN, 150), width=3)
        pen.arc((x, y + 2, x + 34, y + 24), 250, 335, fill=(*PEN, 110), width=3)
    for x, y in scattered(ImageChops.darker(inland, regions(FORESTS)), 48, random):
        pen.line((x, y, x, y + 16), fill=PEN, width=3)
        if y < HEIGHT / 3:
            pen.polygon([(x - 9, y + 8), (x, y - 16), (x + 9, y + 8)], fill=(84, 104, 62), outline=PEN, width=2)
        else:
            pen.ellipse((x - 11, y - 11, x + 11, y + 7), fill=(96, 120, 66), outline=PEN, width=2)
    peaks: list[Point] = []
    for ridge in RANGES:
        for start, end in pairwise(ridge):
            a, b = np.array(on_map(*start)), np.array(on_map(*end))
            peaks += [
                tuple(at + random.uniform(-7, 7, 2)) for at in np.linspace(a, b, 2 + int(np.hypot(*(b - a)) / 36))
            ]
    for x, y in sorted(peaks, key=lambda peak: peak[1]):
        size = random.uniform(18, 27)
        left, top, right = (x - size, y + 12), (x, y + 12 - 1.35 * size), (x + size, y + 12)
        pen.polygon([left, top, right], fill=(220, 194, 140))
        pen.polygon([top, (x + 0.2 * size, y + 12), right], fill=(140, 102, 60))
        pen.line([left, top, right], fill=PEN, width=3, joint="curve")


def draw_compass(pen: ImageDraw.ImageDraw) -> None:
    middle, gold = np.array(on_map(-36, 44)), (222, 178, 92)
    for radius in (74, 84):
        pen.ellipse((*(middle - radius), *(middle + radius)), outline=(*gold, 150), width=3)
    for eighth in [1, 3, 5, 7, 0, 2, 4, 6]:
        way = np.array([np.sin(eighth * np.pi / 4), -np.cos(eighth * np.pi / 4)])
        tip = middle + way * (70 if eighth % 2 else 126)
        for side, colour in [(1, gold), (-1, (128, 96, 50))]:
            shoulder = middle + 15 * (way + side * np.array([-way[1], way[0]]))
            pen.polygon([tuple(point) for point in (middle, shoulder, tip)], fill=colour)


def main(source: Path, target: Path) -> None:
    random, land = np.random.default_rng(1), read_land(source)
    picture = Image.fromarray(np.clip(wash(land, random), 0, 255).astype(np.uint8))
    pen = ImageDraw.Draw(picture, "RGBA")
    for longitude in range(-80, 90, 20):
        pen.line([on_map(longitude, NORTH), on_map(longitude, SOUTH)], fill=(240, 220, 170, 22), width=3)
    for latitude in range(0, 70, 20):
        pen.line([on_map(WEST, latitude), on_map(EAST, latitude)], fill=(240, 220, 170, 22), width=3)
    draw_country(pen, land, random)
    draw_compass(pen)
    picture.reduce(2).save(target, quality=74, optimize=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
