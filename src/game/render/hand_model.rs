//! Reads the hand that `art/hand.py` makes. docs/places.md describes its file.

use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use gltf::Gltf;

use super::material::POSE_ATTRIBUTES;
use super::procedural::ASSET_USAGE;
use crate::game::board::sowing::Stance;

/// Points in the open, the closed and the cupped pose.
pub struct Posed([Vec<Vec3>; 3]);

impl Posed {
    /// Where they are on the table. `table.wgsl` does the same for the mesh.
    pub fn placed(&self, stance: Stance) -> impl Iterator<Item = Vec3> {
        let ([open, closed, cupped], hand) = (&self.0, stance.transform());
        open.iter().zip(closed).zip(cupped).map(move |((&open, &closed), &cupped)| {
            hand.transform_point(open + (closed - open) * stance.closed + (cupped - open) * stance.cupped)
        })
    }
}

/// Colours in a gamma-2 space.
pub struct Dress {
    pub skin: Vec3,
    pub cloth: Vec3,
    pub trim: Vec3,
}

#[derive(Resource)]
pub struct Model {
    pub points: Posed,
    /// For each point: whether it is cloth, how far it is a nail or trim, and how much of the room it sees.
    stuff: Vec<[f32; 3]>,
    corners: Vec<u32>,
    /// Rods that stand for the hand in the shadow map. Each is its two ends, and a point one radius from the first.
    pub rods: Posed,
}

impl Default for Model {
    fn default() -> Self {
        Self::read(include_bytes!("../../../assets/hand.glb")).expect("a test reads the same file")
    }
}

impl Model {
    fn read(bytes: &[u8]) -> Option<Self> {
        let file = Gltf::from_slice(bytes).ok()?;
        let part = |name| file.nodes().find(|node| node.name() == Some(name))?.mesh()?.primitives().next();
        let parts = [part("hand")?, part("shadow")?];
        let [hand, shadow] = parts.each_ref().map(|part| part.reader(buffer(&file)));
        let [points, rods] = [&hand, &shadow].map(|reader| {
            let open: Vec<_> = reader.read_positions()?.map(Vec3::from).collect();
            let mut poses = reader.read_morph_targets().filter_map(|(shifts, ..)| {
                Some(shifts?.zip(&open).map(|(shift, &point)| point + Vec3::from(shift)).collect())
            });
            Some(Posed([open.clone(), poses.next()?, poses.next()?]))
        });
        let (stuff, corners) =
            (hand.read_colors(0)?.into_rgb_f32().collect(), hand.read_indices()?.into_u32().collect());
        Some(Self { points: points?, stuff, corners, rods: rods? })
    }

    pub fn mesh(&self, dress: &Dress) -> Mesh {
        let [open, closed, cupped] = self.points.0.each_ref().map(|points| {
            Mesh::new(PrimitiveTopology::TriangleList, ASSET_USAGE)
                .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, points.clone())
                .with_inserted_indices(Indices::U32(self.corners.clone()))
                .with_computed_smooth_normals()
        });
        let normals = open.attribute(Mesh::ATTRIBUTE_NORMAL).and_then(|it| it.as_float3()).unwrap_or_default();
        let colour = |((&[cloth, mark, seen], normal), point): ((&[f32; 3], &[f32; 3]), &Vec3)| {
            // Palms and nails are paler and pinker, whatever the skin.
            let paleness =
                (0.8 * mark).max(0.55 * (0.1 - normal[2]).clamp(0.0, 1.0) * (point.y / 3.0 + 3.5).clamp(0.0, 1.0));
            let skin = dress.skin.lerp(vec3(0.76, 0.54, 0.45), paleness);
            skin.lerp(dress.cloth.lerp(dress.trim, mark), cloth).extend(seen)
        };
        let colours: Vec<_> = self.stuff.iter().zip(normals).zip(&self.points.0[0]).map(colour).collect();
        let cloth: Vec<_> = self.stuff.iter().map(|&[cloth, mark, _]| [cloth, mark]).collect();
        let mut mesh = open
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
            .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, cloth);
        let poses = [closed, cupped].into_iter().flat_map(|mut pose| {
            [Mesh::ATTRIBUTE_POSITION, Mesh::ATTRIBUTE_NORMAL].map(|attribute| pose.remove_attribute(attribute))
        });
        for (attribute, values) in POSE_ATTRIBUTES.into_iter().zip(poses.flatten()) {
            mesh.insert_attribute(attribute, values);
        }
        mesh
    }
}

fn buffer<'a>(file: &'a Gltf) -> impl Fn(gltf::Buffer) -> Option<&'a [u8]> + Clone {
    |_| file.blob.as_deref()
}
