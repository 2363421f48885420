"""A right hand in its sleeve, in three poses. docs/places.md describes the file.

It is modelled in centimetres, palm down, with the wrist at the origin and the fingers along y.
"""

import argparse
from dataclasses import dataclass
from pathlib import Path

import bpy
import numpy as np
from mathutils import bvhtree
from scipy.spatial.transform import Rotation

from pictures import Array

#: Piece radii to a centimetre. It is smaller than life, to leave more of the board in view.
SCALE = 1.2
#: Where the first seed of a handful lies. This is the file's origin.
HOLD = np.array([0.0, 7.7, -1.85])
TRIANGLES = 2800


@dataclass(frozen=True)
class Digit:
    root: tuple[float, float, float]
    lengths: tuple[float, float, float]
    #: At the root, at both joints and at the tip.
    radii: tuple[float, float, float, float]
    #: How far it is turned about its own length, in degrees.
    twist: float = 0.0


DIGITS = [
    Digit((-1.45, 1.9, -0.55), (4.0, 3.1, 2.1), (1.7, 1.17, 1.0, 0.8), 58),
    Digit((-2.7, 8.9, 0.1), (4.0, 2.35, 1.6), (1.06, 0.95, 0.83, 0.72), -3),
    Digit((-0.75, 9.3, 0.4), (4.3, 2.65, 1.7), (1.08, 0.98, 0.85, 0.74)),
    Digit((1.15, 8.9, 0.2), (4.05, 2.5, 1.65), (1.02, 0.92, 0.81, 0.7), -3),
    Digit((2.85, 8.0, -0.25), (3.3, 1.9, 1.5), (0.94, 0.82, 0.72, 0.63), -9),
]

#: For each digit from the thumb on, in degrees: its swing towards the thumb's side, and the bend at each joint.
Pose = list[tuple[float, float, float, float]]
#: The fingers are apart in this one, so that they are moulded apart.
MOULD: Pose = [(50, 10, 10, 8), (12, 12, 14, 8), (1, 12, 14, 8), (-10, 12, 14, 8), (-23, 12, 14, 8)]
POSES: dict[str, Pose] = {
    "open": [(43, 10, 14, 12), (5, -6, 13, 9), (-1, 0, 22, 12), (-6, 3, 29, 14), (-14, 3, 30, 16)],
    "closed": [(44, 22, 32, 32), (4, 16, 48, 30), (0, 17, 52, 32), (-2, 19, 54, 32), (-5, 20, 50, 32)],
    "cupped": [(54, 8, 30, 16), (-1, 24, 17, 11), (0, 17, 22, 14), (1, 20, 20, 14), (1, 27, 15, 12)],
}


@dataclass(frozen=True)
class Limb:
    """A cone with round ends, and the joint that moves it."""

    start: Array
    end: Array
    radii: tuple[float, float]
    turn: Rotation

    def distance(self, points: Array) -> Array:
        along = self.end - self.start
        share = np.clip((points - self.start) @ along / (along @ along), 0, 1)
        gap = np.linalg.norm(points - self.start - share[:, None] * along, axis=1)
        return np.asarray(gap - np.interp(share, (0, 1), self.radii))


def fixed(start: tuple[float, ...], end: tuple[float, ...], radii: tuple[float, float]) -> Limb:
    return Limb(np.array(start), np.array(end), radii, Rotation.identity())


PALM = [
    *(fixed((0.42 * it.root[0], 1.8, 0.1), it.root, (1.4, it.radii[0] + 0.04)) for it in DIGITS[1:]),
    fixed((1.6, 2.3, -0.7), (2.95, 6.4, -0.7), (1.4, 1.0)),
    fixed((-2.3, 9.5, -0.3), (2.6, 8.7, -0.5), (0.72, 0.66)),
    fixed((-2.2, 6.6, -0.2), (-3.5, 4.9, -1.0), (0.7, 0.8)),
    *(fixed((0.85 * side, 0.2, 0), (0.9 * side, -2.2, 0), (1.66, 1.72)) for side in (-1, 1)),
]


def bones(digit: Digit, angles: tuple[float, ...]) -> list[Limb]:
    turn = Rotation.from_euler("ZY", [angles[0], -digit.twist], degrees=True)
    start, found = np.array(digit.root), []
    for joint, (length, bend) in enumerate(zip(digit.lengths, angles[1:], strict=True)):
        turn = turn * Rotation.from_euler("x", -bend, degrees=True)
        found.append(
            Limb(start, start + turn.apply([0, length, 0]), (digit.radii[joint], digit.radii[joint + 1]), turn)
        )
        start = found[-1].end
    return found


def skeleton(pose: Pose) -> list[list[Limb]]:
    return [bones(digit, angles) for digit, angles in zip(DIGITS, pose, strict=True)]


def blend(distances: list[Array], width: float) -> Array:
    return np.asarray(-width * np.logaddexp.reduce(-np.array(distances) / width))


def flesh(points: Array) -> Array:
    """The distance from the moulded hand. Each digit melts into the palm, and not into its neighbours."""
    palm = blend([limb.distance(points) for limb in PALM], 0.26) + 0.14
    digits = [blend([bone.distance(points) for bone in digit], 0.05) for digit in skeleton(MOULD)]
    return blend([blend([palm, digits[0]], 0.3), *(blend([palm, it], 0.13) for it in digits[1:])], 0.02)


def add(name: str, points: Array, faces: list[list[int]]) -> bpy.types.Object:
    thing = bpy.data.objects.new(name, bpy.data.meshes.new(name))
    thing.data.from_pydata(points.tolist(), [], faces)
    thing.data.shade_smooth()
    bpy.context.scene.collection.objects.link(thing)
    return thing


def modified(thing: bpy.types.Object, kind: str, **settings: float) -> tuple[Array, list[list[int]]]:
    """What a modifier makes of a thing, which is used up."""
    modifier = thing.modifiers.new(kind, kind)
    for name, value in settings.items():
        setattr(modifier, name, value)
    mesh = thing.evaluated_get(bpy.context.evaluated_depsgraph_get()).to_mesh()
    made = np.array([it.co for it in mesh.vertices]), [list(it.vertices) for it in mesh.polygons]
    bpy.data.objects.remove(thing)
    return made


def shrink(points: Array) -> Array:
    """Moves points that are near the flesh on to it."""
    for _ in range(6):
        slope = np.stack([flesh(points + step) - flesh(points - step) for step in 0.01 * np.eye(3)], axis=1)
        points = points - flesh(points)[:, None] * slope / np.linalg.norm(slope, axis=1, keepdims=True)
    return points


def mould() -> tuple[Array, list[list[int]]]:
    step = 0.16
    grid = np.mgrid[-10:8:step, -5:20:step, -7:3:step].reshape(3, -1).T
    bpy.ops.mesh.primitive_cube_add(size=1.05 * step)
    corners, sides = modified(bpy.context.object, "TRIANGULATE")
    # Blender wraps a skin round a cube for each sample inside. Those deep inside are left out, and the hollow dropped.
    depth = flesh(grid)
    cells = grid[(depth < 0) & (depth > -3 * step)]
    faces = (np.array(sides) + 8 * np.arange(len(cells))[:, None, None]).reshape(-1, 3)
    cubes = add("cubes", (cells[:, None] + corners).reshape(-1, 3), faces.tolist())
    points, quads = modified(cubes, "REMESH", voxel_size=step)
    outer = [quad for quad, gap in zip(quads, flesh(points[quads].mean(1)), strict=True) if gap > -1.5 * step]
    points, quads = modified(add("skin", points, outer), "SMOOTH", iterations=6)
    ratio = TRIANGLES / 2 / len(quads)
    points, triangles = modified(
        add("skin", shrink(points), quads), "DECIMATE", ratio=ratio, use_collapse_triangulate=True
    )
    used, renumbered = np.unique(triangles, return_inverse=True)
    return points[used], renumbered.reshape(-1, 3).tolist()


def posed(points: Array, pose: Pose) -> Array:
    """Each point follows the bones that it is nearest to."""
    before, after = ([bone for finger in skeleton(it) for bone in finger] for it in (MOULD, pose))
    palm = np.min([limb.distance(points) for limb in PALM], axis=0)
    gaps = np.array([palm, *(bone.distance(points) for bone in before)])
    softness = np.interp(palm, (0.3, 1.5), (0.24, 0.11))
    weights = np.exp(-(gaps - gaps.min(axis=0)) / softness)
    moved = [
        (new.turn * old.turn.inv()).apply(points - old.start) + new.start
        for old, new in zip(before, after, strict=True)
    ]
    return np.asarray(np.einsum("bp,bpx->px", weights / weights.sum(axis=0), [points, *moved]))


def nails(points: Array) -> Array:
    """How far each point is on a nail."""
    found = np.zeros(len(points))
    for *_, last in skeleton(MOULD):
        local = last.turn.inv().apply(points - last.end) / last.radii[1]
        oval = np.hypot(local[:, 0] / 0.8, (local[:, 1] + 0.3) / 1.15)
        found += np.interp(oval, (0.8, 1.05), (1, 0)) * (local[:, 2] > 0.2) * (last.distance(points) < 0.2)
    return found


def sleeve() -> tuple[Array, list[list[int]], Array]:
    """A loose sleeve that is gathered into a cuff, and how far each point is on the cuff's two bands."""
    cuff = [(-2.6, 1.6, 0), (-1.7, 2.35, 0), (-1.5, 2.65, 1), (-1.8, 2.85, 1), (-2.3, 2.88, 1), (-2.4, 2.82, 0)]
    cuff += [(-5.3, 2.95, 0), (-5.4, 3.03, 1), (-5.9, 3.05, 1), (-6.1, 2.85, 0)]
    lengths = -6.4 - 130 * np.linspace(0, 1, 24) ** 2.6
    rows = np.array(cuff + [(y, np.interp(-y, (6.4, 8, 12, 30, 136), (3, 3.5, 3.9, 4.5, 6)), 0) for y in lengths])
    sides = 28
    angle, y = np.meshgrid(np.arange(sides) * 2 * np.pi / sides, rows[:, 0])
    gathers = np.sin(7 * angle + 1.5 * np.sin(2 * angle) + 0.1 * y) * np.interp(-y, (6.1, 7, 15), (0, 0.2, 0))
    folds = np.sin(4 * angle + 0.21 * y + 1.3 * np.sin(angle - 0.17 * y)) * np.interp(-y, (6.1, 13), (0, 0.3))
    radius = rows[:, 1:2] + gathers + folds
    points = np.dstack([1.1 * radius * np.cos(angle), y, 0.86 * radius * np.sin(angle)]).reshape(-1, 3)
    ring = [(side, (side + 1) % sides) for side in range(sides)]
    faces = [
        [at + a, at + b, at + b + sides, at + a + sides] for at in range(0, len(points) - sides, sides) for a, b in ring
    ]
    return points, faces, np.repeat(rows[:, 2], sides)


def openness(points: Array, faces: list[list[int]]) -> Array:
    """The share of its surroundings that each point sees."""
    tree = bvhtree.BVHTree.FromPolygons(points.tolist(), faces)
    thing = add("probe", points, faces)
    rays = Rotation.random(160, random_state=1).apply([0, 0, 1])
    seen = []
    for vertex in thing.data.vertices:
        weights, start = np.maximum(rays @ np.array(vertex.normal), 0), vertex.co + 0.03 * vertex.normal
        free = [weight and tree.ray_cast(start, ray, 6.0)[0] is None for ray, weight in zip(rays, weights, strict=True)]
        seen.append(weights @ np.array(free, dtype=float) / weights.sum())
    bpy.data.objects.remove(thing)
    return np.array(seen)


def shadow(pose: Pose) -> Array:
    """Rods that stand for the hand when its shadow is painted. Each is three points: its ends, and one on its side."""
    rods = [it[0] for it in skeleton(pose)]
    rods += [Limb(it[1].start, it[2].end, it[1].radii, it[1].turn) for it in skeleton(pose)]
    rods += [fixed((0.5 * x, 1.5, 0), (x, 7.5, 0), (2, 2)) for x in (-1.8, 1.9)]
    rods += [fixed((0, 0, 0), (0, -8, 0), (2.4, 2.4)), fixed((0, -10, 0), (0, -60, 0), (3.9, 3.9))]
    return np.array([(it.start, it.end, it.start + [0, 0, np.mean(it.radii)]) for it in rods]).reshape(-1, 3)


def with_poses(name: str, shapes: list[Array], faces: list[list[int]]) -> bpy.types.Object:
    thing = add(name, (shapes[0] - HOLD) * SCALE, faces)
    for pose, shape in zip(POSES, shapes, strict=True):
        thing.shape_key_add(name=pose).data.foreach_set("co", ((shape - HOLD) * SCALE).ravel())
    return thing


def model() -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    (skin, faces), (cloth, panels, bands) = mould(), sleeve()
    faces += [[len(skin) + corner for corner in panel] for panel in panels]
    shapes = [np.concatenate([posed(skin, pose), cloth]) for pose in POSES.values()]
    is_cloth = np.arange(len(shapes[0])) >= len(skin)
    # The wrist's triangles are long, and would smear the dark of the cuff's inside along it.
    seen = np.where(~is_cloth & (shapes[0][:, 1] < 0.5), 0.85, openness(shapes[-1], faces))
    colours = [is_cloth, np.concatenate([nails(skin), bands]), seen, np.ones(len(is_cloth))]
    hand = with_poses("hand", shapes, faces)
    hand.data.color_attributes.new("stuff", "FLOAT_COLOR", "POINT").data.foreach_set("color", np.ravel(colours, "F"))
    hand.data.color_attributes.active_color_index = hand.data.color_attributes.render_color_index = 0
    rods = [shadow(pose) for pose in POSES.values()]
    with_poses("shadow", rods, np.arange(len(rods[0])).reshape(-1, 3).tolist())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    file = parser.parse_args().file
    model()
    bpy.ops.export_scene.gltf(
        filepath=str(file),
        export_yup=False,
        export_normals=False,
        export_vertex_color="ACTIVE",
        export_try_sparse_sk=False,
    )


if __name__ == "__main__":
    main()
