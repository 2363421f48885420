"""What most places are built from: boxes, rods, round tables, the sun and the sky."""

import math
from collections.abc import Sequence

import bpy
import numpy as np
from mathutils import Matrix

from modelling import Finish, Part, Point, lamp, lathe, spline, surface, tube, turned
from pictures import Array, mottled, plain


def paint(code: str, roughness: float = 1.0) -> Finish:
    return Finish(plain(code), roughness)


def wood(code: str, roughness: float) -> Finish:
    return Finish(mottled(plain(code, 1024, 64), 0.2, (1, 25), 7), roughness)


def quad(corner: Point, across: Point, up: Point) -> Array:
    right, upwards = np.meshgrid([0, 1], [0, 1])
    return np.asarray(corner + right[..., None] * np.array(across) + upwards[..., None] * np.array(up))


def box(low: Point, high: Point, finish: Finish) -> Part:
    """Each face has the whole picture."""
    (x, y, z), (wide, deep, tall) = low, np.subtract(high, low)
    faces = [
        quad((x, y, z), (wide, 0, 0), (0, 0, tall)),
        quad((x + wide, y, z), (0, deep, 0), (0, 0, tall)),
        quad((x + wide, y + deep, z), (-wide, 0, 0), (0, 0, tall)),
        quad((x, y + deep, z), (0, -deep, 0), (0, 0, tall)),
        quad((x, y, z + tall), (wide, 0, 0), (0, deep, 0)),
        quad((x, y + deep, z), (wide, 0, 0), (0, -deep, 0)),
    ]
    part = surface(faces, finish)
    part.thing.data.uv_layers[0].data.foreach_set("uv", [0, 0, 1, 0, 1, 1, 0, 1] * len(faces))
    return part


def rods(lines: Sequence[Sequence[Sequence[float]]], radius: float, finish: Finish, steps: int = 1) -> Part:
    """Each runs through its points. With more than one step between them it is curved."""
    paths = [spline(line, steps * (len(line) - 1) + 1) for line in lines]
    return surface([tube(np.column_stack([path, np.full(len(path), radius)])) for path in paths], finish, closed=True)


def round_table(radius: float, height: float, code: str, rim: Finish) -> tuple[Part, Part]:
    """Its top in a plain colour, and its rim."""
    top = surface([turned(np.array([[radius, 0], [0, 0]]), 64)], paint(code), closed=True)
    lathe([(0.3, -height), (0.1, -0.8 * height), (0.12, -0.06), (radius, -0.04)], paint("2a1a10"), steps=1)
    edge = [(0, -0.045), (0.014, -0.034), (0.016, -0.014), (0.01, -0.002), (0.002, 0.0006), (-0.005, 0.0002)]
    return top, lathe([(radius + out, up) for out, up in edge], rim, steps=1, sides=96)


def towards_sun(height: float) -> Array:
    return np.array([-math.cos(height) / math.sqrt(2), math.cos(height) / math.sqrt(2), math.sin(height)])


def sun(height: float, light: Point, width: float = 0.03) -> None:
    """The game's key light, from its figures in `Lighting::of`. The game shows a baked top at 0.8 of its light."""
    x, y, z = towards_sun(height)
    red, green, blue = np.array(light) / max(light)
    lamp("SUN", (x, y, z), math.pi * max(light) / 0.8, (red, green, blue), angle=width)


def sky(stops: Sequence[tuple[float, Point]]) -> None:
    """Its light at rising heights, from 0 at the horizon to 1 overhead."""
    world = bpy.context.scene.world = bpy.data.worlds.new("sky")
    world.use_nodes = True
    nodes, links = world.node_tree.nodes, world.node_tree.links
    way, parts, shades = (nodes.new(f"ShaderNode{kind}") for kind in ("TexCoord", "SeparateXYZ", "ValToRGB"))
    links.new(way.outputs["Generated"], parts.inputs[0])
    links.new(parts.outputs["Z"], shades.inputs[0])
    links.new(shades.outputs[0], nodes["Background"].inputs[0])
    shades.color_ramp.elements[0].color = (*stops[0][1], 1)
    shades.color_ramp.elements[1].color = (*stops[-1][1], 1)
    for height, light in stops[1:-1]:
        shades.color_ramp.elements.new(height).color = (*light, 1)


def shrink(factor: float) -> None:
    """Scales the whole scene about the origin, for a game whose pieces are large."""
    for thing in bpy.context.scene.objects:
        thing.location, thing.scale = thing.location * factor, thing.scale * factor


def moved(parts: Sequence[Part], at: Point, turn: float = 0.0, size: float = 1.0) -> list[Part]:
    """Parts that were modelled together round the origin, put in their place."""
    pose = Matrix.Translation(at) @ Matrix.Rotation(turn, 4, "Z") @ Matrix.Scale(size, 4)
    for part in parts:
        part.thing.matrix_basis = pose @ part.thing.matrix_basis
    return list(parts)
