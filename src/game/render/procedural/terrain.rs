//! Meshes a field of heights, halving right triangles only where the surface bends.

use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;

use super::ASSET_USAGE;
use super::field::Field;

/// The finest grid has this many cells each way.
const CELLS: u32 = 512;

fn slot(point: UVec2) -> usize {
    (point.y * (CELLS + 1) + point.x) as usize
}

struct Terrain {
    points: Vec<Vec3>,
    /// How far the surface would stray if each point, or any that needs it, were left out.
    errors: Vec<f32>,
    tolerance: f32,
    buried: f32,
    /// Each grid point's vertex, once it has one.
    vertex_of: Vec<Option<u32>>,
    vertices: Vec<Vec3>,
    indices: Vec<u32>,
}

/// Triangles wholly below `buried` are left out.
pub fn mesh(heights: &Field, tolerance: f32, buried: f32) -> Mesh {
    let bounds = heights.bounds();
    let grid = (0..=CELLS)
        .flat_map(|y| (0..=CELLS).map(move |x| bounds.min + bounds.size() * uvec2(x, y).as_vec2() / CELLS as f32));
    let points: Vec<_> = grid.map(|point| point.extend(heights.sample(point))).collect();
    let (errors, vertex_of) = (vec![0.0; points.len()], vec![None; points.len()]);
    let mut terrain =
        Terrain { points, errors, tolerance, buried, vertex_of, vertices: Vec::new(), indices: Vec::new() };
    terrain.measure();
    terrain.split(UVec2::ZERO, UVec2::splat(CELLS), uvec2(0, CELLS));
    terrain.split(UVec2::splat(CELLS), UVec2::ZERO, uvec2(CELLS, 0));
    Mesh::new(PrimitiveTopology::TriangleList, ASSET_USAGE)
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, terrain.vertices)
        .with_inserted_indices(Indices::U32(terrain.indices))
}

impl Terrain {
    /// Works from the smallest squares up. A point inherits its children's errors, which keeps the mesh free of cracks.
    fn measure(&mut self) {
        for half in (0..CELLS.ilog2()).map(|power| 1 << power) {
            let lattice = (0..=CELLS / half).flat_map(|y| (0..=CELLS / half).map(move |x| uvec2(x, y)));
            let diagonals = [ivec2(1, 1), ivec2(1, -1), ivec2(-1, 1), ivec2(-1, -1)];
            let step = half.cast_signed();
            for cell in lattice.clone().filter(|cell| (cell.x + cell.y) % 2 == 1) {
                let along = if cell.x % 2 == 1 { IVec2::X } else { IVec2::Y };
                self.record(cell * half, along * step, diagonals.map(|way| way * (step / 2)));
            }
            for cell in lattice.filter(|cell| cell.x % 2 == 1 && cell.y % 2 == 1) {
                let along = diagonals[((cell.x / 2 + cell.y / 2) % 2) as usize];
                self.record(
                    cell * half,
                    along * step,
                    [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|way| way * step),
                );
            }
        }
    }

    fn record(&mut self, middle: UVec2, to_end: IVec2, to_children: [IVec2; 4]) {
        let [here, ahead, behind] =
            [IVec2::ZERO, to_end, -to_end].map(|step| self.points[slot(middle.wrapping_add_signed(step))]);
        // The distance from the chord, not the height above it, so that steep walls are not over-divided.
        let own = (here - behind).reject_from(ahead - behind).length();
        let own = if here.z.max(ahead.z).max(behind.z) < self.buried { 0.0 } else { own };
        let children = to_children.into_iter().map(|step| middle.wrapping_add_signed(step));
        let errors = children.filter(|child| child.max_element() <= CELLS).map(|child| self.errors[slot(child)]);
        self.errors[slot(middle)] = errors.fold(own, f32::max);
    }

    /// The triangle has its long side from `a` to `b`, and runs anticlockwise.
    fn split(&mut self, a: UVec2, b: UVec2, apex: UVec2) {
        let middle = (a + b) / 2;
        if a.manhattan_distance(apex) > 1 && self.errors[slot(middle)] > self.tolerance {
            self.split(apex, a, middle);
            self.split(b, apex, middle);
        } else if [a, b, apex].iter().any(|&corner| self.points[slot(corner)].z > self.buried) {
            for corner in [a, b, apex].map(slot) {
                self.indices.push(*self.vertex_of[corner].get_or_insert_with(|| {
                    self.vertices.push(self.points[corner]);
                    self.vertices.len() as u32 - 1
                }));
            }
        }
    }
}
