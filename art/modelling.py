"""Shapes for a place, in metres. Each is a grid of points, and its picture is stretched over that grid."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import bpy
import numpy as np
from mathutils import Vector
from scipy.interpolate import PchipInterpolator

from pictures import Array

Point = tuple[float, float, float]


@dataclass(frozen=True)
class Finish:
    albedo: Array
    roughness: float = 1.0
    metal: float = 0.0
    #: How many times its own colour it gives off.
    glow: float = 0.0


@dataclass(frozen=True)
class Part:
    thing: bpy.types.Object
    finish: Finish

    def placed(self, at: Point, turn: float = 0.0, lean: float = 0.0) -> "Part":
        """Leaned back about its own x axis, turned about the upright, and moved."""
        self.thing.location, self.thing.rotation_euler = at, (-lean, 0, turn)
        return self


def image(picture: Array) -> bpy.types.Image:
    made = bpy.data.images.new("picture", picture.shape[1], picture.shape[0], float_buffer=True)
    made.pixels.foreach_set(np.dstack([picture, np.ones(picture.shape[:2])]).astype(np.float32).ravel())
    return made


def material(picture: bpy.types.Image, finish: Finish) -> bpy.types.Material:
    made = bpy.data.materials.new("finish")
    made.use_nodes = True
    shader, texture = made.node_tree.nodes["Principled BSDF"], made.node_tree.nodes.new("ShaderNodeTexImage")
    texture.image = picture
    for socket in ["Base Color", *(["Emission Color"] if finish.glow else [])]:
        made.node_tree.links.new(texture.outputs["Color"], shader.inputs[socket])
    shader.inputs["Roughness"].default_value = finish.roughness
    shader.inputs["Metallic"].default_value = finish.metal
    shader.inputs["Emission Strength"].default_value = finish.glow
    shader.inputs["Specular IOR Level"].default_value = 0.5 if finish.roughness < 1 else 0
    return made


def surface(sheets: Sequence[Array], finish: Finish, closed: bool = False) -> Part:
    """Grids of rows by columns of points. A grid's front is the side from which its columns run right and rows up.

    A closed grid's last column joins its first. Several grids share the picture, one above another.
    """
    faces, corners, first = [], [], 0
    for number, sheet in enumerate(sheets):
        rows, columns = sheet.shape[:2]
        cells = columns if closed else columns - 1
        for row, column in np.ndindex(rows - 1, cells):
            quad = [(row, column), (row, column + 1), (row + 1, column + 1), (row + 1, column)]
            faces.append([first + up * columns + across % columns for up, across in quad])
            corners += [(across / cells, (number + up / (rows - 1)) / len(sheets)) for up, across in quad]
        first += rows * columns
    mesh = bpy.data.meshes.new("surface")
    mesh.from_pydata(np.concatenate([sheet.reshape(-1, 3) for sheet in sheets]).tolist(), [], faces)
    mesh.uv_layers.new().data.foreach_set("uv", np.ravel(corners))
    mesh.shade_smooth()
    mesh.materials.append(material(image(finish.albedo), finish))
    thing = bpy.data.objects.new("part", mesh)
    bpy.context.scene.collection.objects.link(thing)
    return Part(thing, finish)


def spline(points: Sequence[Sequence[float]], count: int) -> Array:
    """A smooth line through the points, with the same number of steps between each two."""
    return np.asarray(PchipInterpolator(np.linspace(0, 1, len(points)), points)(np.linspace(0, 1, count)))


def turned(profile: Array, sides: int = 40) -> Array:
    """A profile of radii and heights, from the bottom up the outside, spun round the upright."""
    angles = np.arange(sides) * math.tau / sides
    radii, heights = np.maximum(profile[:, :1], 1e-4), profile[:, 1:]
    return np.dstack([radii * np.cos(angles), radii * np.sin(angles), heights + 0 * angles])


def lathe(profile: Sequence[tuple[float, float]], finish: Finish, steps: int = 2, sides: int = 40) -> Part:
    return surface([turned(spline(profile, steps * (len(profile) - 1) + 1), sides)], finish, closed=True)


def tube(path: Array, sides: int = 8) -> Array:
    """A rod along rows of x, y, z and radius."""
    along = np.gradient(path[:, :3], axis=0)
    along /= np.linalg.norm(along, axis=1, keepdims=True)
    aside = np.cross(along, np.eye(3)[np.abs(along).max(axis=0).argmin()])
    aside /= np.linalg.norm(aside, axis=1, keepdims=True)
    angles = (np.arange(sides) * math.tau / sides)[None, :, None]
    outwards = aside[:, None] * np.cos(angles) + np.cross(along, aside)[:, None] * np.sin(angles)
    return np.asarray(path[:, None, :3] + outwards * path[:, None, 3:])


def pillow(half: Point, plump: float, square: float, sides: int = 32) -> Array:
    """Between a ball and a box. `plump` is for its section and `square` for its plan: 1 is round and 0 sharp."""

    def bent(values: Array, power: float) -> Array:
        return np.asarray(np.sign(values) * np.abs(values) ** power)

    around, up = np.meshgrid(np.arange(sides) * math.tau / sides, np.linspace(-1.56, 1.56, sides // 2 + 1))
    girth = bent(np.cos(up), plump)
    unit = [girth * bent(np.cos(around), square), girth * bent(np.sin(around), square), bent(np.sin(up), plump)]
    return np.dstack(unit) * half


def panel(width: float, height: float, finish: Finish) -> Part:
    """An upright rectangle that stands on the origin and faces south."""
    across, up = np.meshgrid([-width / 2, width / 2], [0, height])
    return surface([np.dstack([across, 0 * up, up])], finish)


def lamp(kind: str, at: Point, watts: float, tint: Point, towards: Point = (0, 0, 0), **settings: float) -> None:
    thing = bpy.data.objects.new("lamp", bpy.data.lights.new("lamp", kind))
    thing.data.energy, thing.data.color, thing.location = watts, tint, at
    for name, value in settings.items():
        setattr(thing.data, name, value)
    thing.rotation_euler = (Vector(towards) - thing.location).to_track_quat("-Z", "Y").to_euler()
    bpy.context.scene.collection.objects.link(thing)
