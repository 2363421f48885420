"""Path-traces a place's light, and writes the file that the game loads. docs/places.md describes that file."""

import argparse
import math
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import bpy
import numpy as np

from modelling import Finish, Part, Point, image, material, surface, turned
from pictures import Array, blurred, grid, metres, plain, ramp, resized, sampled, save_light

#: Metres to the game's unit of length, a piece's radius.
UNIT = 0.0065
#: Where the camera stands on arriving, and so where the panorama is seen from: `EYE` in the game's `board/venue.rs`.
EYE = (-52 * UNIT, -108 * UNIT, 44 * UNIT)
#: The panorama's lowest and highest latitudes.
LATITUDES = (-0.9, 0.62)


@dataclass(frozen=True)
class Table:
    #: The level round top that the board stands on, in a plain colour. It is centred on the origin.
    top: Part
    #: The top's real colours, over the square round it.
    pattern: Array
    height: float
    #: The share of the sun that reaches the top, over the same square. Nothing in the scene may block it.
    shade: Array | None = None


@dataclass(frozen=True)
class Place:
    #: Of the table. With none the board lies on the ground, which the game draws this far out.
    radius: float
    table: Table | None
    #: All else that stays a solid in the game. The rest of the scene is seen only in the pictures.
    props: Sequence[Part]
    #: Low props close to a long side of the board, which make way when it is turned round.
    near: Sequence[Part] = ()
    #: Where steam rises from.
    steam: Sequence[Point] = ()
    #: The panorama is hung on a cylinder of this radius round the table, and the floor reaches to it.
    reach: float = 1.35
    #: Brightens the room, as eyes that turn from a sunlit table to the shade would.
    exposure: float = 1.0
    #: The f-number that the room is seen through. Where solids stand far off, it must be nearly as sharp as they are.
    aperture: float = 3.2
    #: The ground is polished, and is baked with the reflections that the arriving view has of it.
    is_polished: bool = False
    #: The light that dust in the air gives off per metre, at each of some points.
    haze: Callable[[Array], Array] | None = None


def begin() -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    scene = bpy.context.scene
    scene.render.engine, scene.render.image_settings.file_format = "CYCLES", "OPEN_EXR"
    scene.render.use_persistent_data = True
    cycles = scene.cycles
    cycles.max_bounces, cycles.sample_clamp_indirect = 4, 3
    cycles.caustics_reflective = cycles.caustics_refractive = False
    cycles.denoising_prefilter, cycles.denoising_quality = "FAST", "BALANCED"


def pixels(picture: bpy.types.Image) -> Array:
    values = np.empty((picture.size[1], picture.size[0], 4), np.float32)
    picture.pixels.foreach_get(values.ravel())
    return values[..., :3].astype(np.float64)


@contextmanager
def unseen(parts: Sequence[Part]) -> Iterator[None]:
    """The parts still cast shadows and bounce light."""
    for part in parts:
        part.thing.visible_camera = False
    yield
    for part in parts:
        part.thing.visible_camera = True


def camera(at: Point, rotation: Point, **settings: float | str) -> bpy.types.Camera:
    thing = bpy.data.objects.new("camera", bpy.data.cameras.new("camera"))
    thing.location, thing.rotation_euler = at, rotation
    thing.data.clip_start, thing.data.clip_end = 0.005, 1000
    for name, value in settings.items():
        setattr(thing.data, name, value)
    bpy.context.scene.collection.objects.link(thing)
    bpy.context.scene.camera = thing
    return thing.data


def render(width: int, height: int, samples: int) -> Array:
    scene = bpy.context.scene
    scene.render.resolution_x, scene.render.resolution_y, scene.cycles.samples = width, height, samples
    with tempfile.TemporaryDirectory() as folder:
        scene.render.filepath = f"{folder}/render.exr"
        bpy.ops.render.render(write_still=True)
        return pixels(bpy.data.images.load(scene.render.filepath))


def from_above(radius: float, size: int) -> Array:
    camera((0, 0, 0.5), (0, 0, 0), type="ORTHO", ortho_scale=2 * radius)
    return render(size, size, 16)


def sunlight(radius: float, size: int) -> Array:
    """The share of the sun that reaches the ground. The sky must be the scene's only other light."""
    scene, layer = bpy.context.scene, bpy.context.view_layer
    world, bounces = scene.world, scene.cycles.max_bounces
    layer.material_override = material(image(plain("ffffff")), Finish(plain("ffffff")))
    scene.world, scene.cycles.max_bounces = None, 0
    light = from_above(radius, size)
    scene.world, scene.cycles.max_bounces, layer.material_override = world, bounces, None
    return np.asarray(np.minimum(light / np.percentile(light, 97, axis=(0, 1)), 1))


def panorama(width: int, aperture: float) -> Array:
    """The room from the arriving view, out of focus. Its seam is behind the camera."""
    low, high = LATITUDES
    lens = camera(EYE, (math.pi / 2, 0, 0), type="PANO", panorama_type="EQUIRECTANGULAR")
    lens.latitude_min, lens.latitude_max = low, high
    lens.dof.use_dof, lens.dof.focus_distance, lens.dof.aperture_fstop = True, 0.8, aperture
    return render(width, round(width * (high - low) / math.tau), 8)


def hazy(room: Array, place: Place) -> Array:
    """The panorama, with the light of the dust that each of its rays passes."""
    if place.haze is None:
        return room
    height, width = room.shape[:2]
    across, up = grid(width // 4, height // 4)
    longitude, latitude = across * math.tau - math.pi, LATITUDES[0] + up * np.ptp(LATITUDES)
    rays = np.dstack([np.sin(longitude) * np.cos(latitude), np.cos(longitude) * np.cos(latitude), np.sin(latitude)])
    step = place.reach / 40
    light = sum((place.haze(EYE + rays * step * number) for number in range(80)), np.zeros_like(rays))
    return room + resized(blurred(light * step, 1), width, height)


def from_eye(room: Array, radius: float, size: int) -> Array:
    """The ground as the panorama has it, over the square round a circle."""
    x, y = metres(size, radius)
    longitude, latitude = np.arctan2(x - EYE[0], y - EYE[1]), -np.arctan2(EYE[2], np.hypot(x - EYE[0], y - EYE[1]))
    up = np.maximum((latitude - LATITUDES[0]) / np.ptp(LATITUDES), 0.01)
    return np.dstack([sampled(room[..., channel], longitude / math.tau + 0.5, up) for channel in range(3)])


def environment(size: int) -> Array:
    """All that the board's middle sees, by equal areas: straight up in the centre, and straight down at the rim."""
    camera((0, 0, 0.05), (math.pi, 0, 0), type="PANO", panorama_type="MIRRORBALL")
    return blurred(render(size, size, 16), size / 200)


def light_on(part: Part, samples: int) -> Array:
    """The light that falls on a part, over its picture."""
    height, width = part.finish.albedo.shape[:2]
    nodes = part.thing.data.materials[0].node_tree.nodes
    # A metal has no diffuse light of its own to bake.
    nodes["Principled BSDF"].inputs["Metallic"].default_value = 0
    nodes.active = nodes.new("ShaderNodeTexImage")
    nodes.active.image = image(plain("000000", max(width // 4, 32), max(height // 4, 32)))
    bpy.ops.object.select_all(action="DESELECT")
    part.thing.select_set(True)
    bpy.context.view_layer.objects.active, bpy.context.scene.cycles.samples = part.thing, samples
    bpy.ops.object.bake(type="DIFFUSE", pass_filter={"DIRECT", "INDIRECT"}, margin=2)
    return blurred(pixels(nodes.active.image), 1.1)


def lit(part: Part, samples: int) -> Array:
    finish = part.finish
    light = light_on(part, samples)
    height, width = np.maximum(finish.albedo.shape[:2], light.shape[:2])
    return resized(finish.albedo, width, height) * (
        resized(light, width, height) * (1 - 0.7 * finish.metal) + finish.glow
    )


def backdrop(radius: float, floor_height: float) -> Part:
    """A cylinder whose points lie where the panorama's pixels are seen."""
    across, up = grid(97, 25)
    longitude = (across - across.min()) / np.ptp(across) * math.tau - math.pi
    latitude = LATITUDES[0] + (up - up.min()) / np.ptp(up) * np.ptp(LATITUDES)
    level = np.dstack([np.sin(longitude), np.cos(longitude)])
    middle = level @ EYE[:2]
    reach = np.sqrt(middle**2 + radius**2 - math.hypot(*EYE[:2]) ** 2) - middle
    heights = np.maximum(EYE[2] + reach * np.tan(latitude), floor_height - 1)
    return surface([np.dstack([level * reach[..., None] + EYE[:2], heights])], Finish(plain("000000")))


def disc(radius: float, height: float, hole: float = 0) -> Part:
    """A level circle or ring, with its picture over the square round it."""
    part = surface([turned(np.array([[radius, height], [hole, height]]), 64)], Finish(plain("000000")), closed=True)
    mesh, part.thing.hide_render = part.thing.data, True
    for loop, corner in zip(mesh.loops, mesh.uv_layers[0].data, strict=True):
        corner.uv = np.array(mesh.vertices[loop.vertex_index].co.xy) / (2 * radius) + 0.5
    return part


def underfoot(place: Place, room: Array, share: int) -> list[tuple[str, Part, Array, int]]:
    """What the board stands on, and the shade that lies over it."""
    table, light = place.table, from_above(place.radius, 512 // share)
    shade: Array | None
    if table is None:
        role, shade, light = "ground", sunlight(place.radius, 1024 // share), place.exposure * light
        if place.is_polished:
            # In play the middle is seen from above, where it reflects little.
            aslant = 0.3 + 0.7 * ramp(0.25, 0.6, np.hypot(*metres(768 // share, 1)))[..., None]
            light = resized(light, *aslant.shape[:2]) * (1 - aslant)
            role, light = "floor", light + place.exposure * from_eye(room, place.radius, len(aslant)) * aslant
    else:
        role, shade = "top", table.shade
        light = table.pattern * resized(light / table.top.finish.albedo[0, 0], *table.pattern.shape[:2])
        # The corners are never seen, and would only add to the file.
        across, up = grid(*light.shape[:2])
        light[np.hypot(across - 0.5, up - 0.5) > 0.51] = light.mean(axis=(0, 1))
    return [
        (role, disc(place.radius, 0), light, 90 if place.is_polished else 78),
        *([] if shade is None else [("shade", disc(UNIT, 0), shade, 85)]),
    ]


def bake(place: Place, path: Path, is_draft: bool) -> None:
    share, table = 2 if is_draft else 1, place.table
    solids = [("prop", part) for part in place.props] + [("near", part) for part in place.near]
    with unseen([part for _, part in solids]):
        with unseen([table.top] if table else []):
            room = hazy(panorama(2880 // share, place.aperture), place)
            if place.is_polished:
                floor = from_eye(room, 1.01 * place.reach, 768 // share)
            else:
                floor = blurred(from_above(place.reach, 384 // share), 1.5 / share)
        below = underfoot(place, room, share)
    surroundings = environment(256)
    # With what the renders have kept, the first bake would come out black.
    bpy.context.scene.render.use_persistent_data = False
    props = [(role, part, lit(part, 96 // share**2), 85) for role, part in solids]
    floor_height, hole = (-table.height, 0.0) if table else (-0.002, 0.97 * place.radius)
    parts = [
        ("room", backdrop(place.reach, floor_height), place.exposure * room, 90),
        ("room", disc(1.01 * place.reach, floor_height, hole), place.exposure * floor, 90),
        ("environment", disc(UNIT, 0), surroundings, 95),
    ]
    write(below + parts + props, place.steam, path)


def write(parts: Sequence[tuple[str, Part, Array, int]], steam: Sequence[Point], path: Path) -> None:
    """Each part comes with its role, its light and the quality of its JPEG."""
    bpy.ops.object.select_all(action="DESELECT")
    bpy.context.view_layer.update()
    with tempfile.TemporaryDirectory() as folder:
        for number, (role, part, light, quality) in enumerate(parts):
            picture = Path(folder, f"{number}.jpg")
            save_light(light, picture, quality)
            finish = Finish(light, part.finish.roughness, part.finish.metal)
            mesh = part.thing.data
            mesh.materials[0] = material(bpy.data.images.load(str(picture)), finish)
            mesh.transform(np.diag([1 / UNIT] * 3 + [1]).dot(part.thing.matrix_world).T.tolist())
            part.placed((0, 0, 0)).thing.name = role
            part.thing.select_set(True)
        for at in steam:
            marker = bpy.data.objects.new("steam", None)
            marker.location = np.array(at) / UNIT
            bpy.context.scene.collection.objects.link(marker)
            marker.select_set(True)
        bpy.ops.export_scene.gltf(filepath=str(path), use_selection=True, export_yup=False)


def main(model: Callable[[], Place], description: str | None) -> None:
    """A place's command line."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("file", type=Path)
    parser.add_argument("--draft", action="store_true", help="half the pixels each way, in a quarter of the time")
    options = parser.parse_args()
    begin()
    bake(model(), options.file, options.draft)
