//! The table's one material. Its `Kind` picks the part of the shader.

use bevy::asset::{AssetPath, embedded_asset, embedded_path};
use bevy::mesh::{MeshVertexAttribute, MeshVertexBufferLayoutRef, VertexFormat};
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, Face, RenderPipelineDescriptor, ShaderType, SpecializedMeshPipelineError,
};
use bevy::shader::ShaderRef;
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin};

use super::lighting::Hour;

pub fn plugin(app: &mut App) {
    embedded_asset!(app, "table.wgsl");
    app.add_plugins(Material2dPlugin::<TableMaterial>::default());
}

/// The hand's other two poses, which the shader blends in.
pub const POSE_ATTRIBUTES: [MeshVertexAttribute; 4] = [
    MeshVertexAttribute::new("ClosedPosition", 100, VertexFormat::Float32x3),
    MeshVertexAttribute::new("ClosedNormal", 101, VertexFormat::Float32x3),
    MeshVertexAttribute::new("CuppedPosition", 102, VertexFormat::Float32x3),
    MeshVertexAttribute::new("CuppedNormal", 103, VertexFormat::Float32x3),
];

/// `table.wgsl` says what each part holds.
#[derive(Clone, Copy, Default, ShaderType)]
pub struct Parameters {
    pub to_sun: Vec4,
    pub sun: Vec4,
    pub sky: Vec4,
    pub bounce: Vec4,
    pub map: Vec4,
    pub pool: Vec4,
    pub finish: Vec4,
    pub venue: Vec4,
    pub plain: Vec4,
}

/// What a material shades.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Kind {
    /// What lies beyond the reach of the board's maps: only its tile is sampled.
    Distance,
    Ground,
    Board,
    Piece,
    Glass,
    Hand,
    /// These three are a venue's.
    Prop,
    Room,
    Steam,
}

/// What the ground makes of light that was baked with a venue, and is in `paint`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Baking {
    None,
    /// It is all of a table's top.
    Whole,
    /// Open ground fades into it.
    AtRim,
    /// It is all of the light on a floor, shade and reflections too, and the tile gives the floor its pattern.
    Floor,
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(Variation)]
pub struct TableMaterial {
    pub kind: Kind,
    pub baking: Baking,
    /// Something overhead may keep the sun off it.
    pub is_shaded: bool,
    pub hour: Hour,
    #[uniform(0)]
    pub parameters: Parameters,
    #[texture(1)]
    #[sampler(2)]
    pub relief: Handle<Image>,
    #[texture(3)]
    #[sampler(4)]
    pub shadows: Handle<Image>,
    #[texture(5)]
    #[sampler(6)]
    pub tile: Handle<Image>,
    #[texture(7)]
    #[sampler(8)]
    pub paint: Handle<Image>,
    #[texture(9)]
    #[sampler(10)]
    pub environment: Handle<Image>,
    #[texture(11)]
    #[sampler(12)]
    pub shade: Option<Handle<Image>>,
}

/// What the shader is compiled for. It must not branch on a uniform instead: Mesa 22's software renderer would then
/// compile it again at every draw, and never free the result.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Variation {
    kind: Kind,
    baking: Baking,
    is_shaded: bool,
    is_polished: bool,
    hour: Hour,
}

impl From<&TableMaterial> for Variation {
    fn from(material: &TableMaterial) -> Self {
        let is_polished = material.parameters.finish.x > 0.0 && material.baking != Baking::Floor;
        Self {
            kind: material.kind,
            baking: material.baking,
            is_shaded: material.is_shaded,
            is_polished,
            hour: material.hour,
        }
    }
}

impl Material2d for TableMaterial {
    fn vertex_shader() -> ShaderRef {
        AssetPath::from_path_buf(embedded_path!("table.wgsl")).with_source("embedded").into()
    }

    fn fragment_shader() -> ShaderRef {
        Self::vertex_shader()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        if self.kind == Kind::Steam { AlphaMode2d::Blend } else { AlphaMode2d::Opaque }
    }

    fn specialize(
        descriptor: &mut RenderPipelineDescriptor,
        layout: &MeshVertexBufferLayoutRef,
        key: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        descriptor.primitive.cull_mode = Some(Face::Back);
        let Variation { kind, baking, is_shaded, is_polished, hour } = key.bind_group_data;
        if kind == Kind::Hand {
            let usual = [Mesh::ATTRIBUTE_POSITION, Mesh::ATTRIBUTE_NORMAL, Mesh::ATTRIBUTE_UV_0, Mesh::ATTRIBUTE_COLOR];
            let all = usual.into_iter().chain(POSE_ATTRIBUTES).zip(0..).map(|(it, at)| it.at_shader_location(at));
            descriptor.vertex.buffers = vec![layout.0.get_layout(&all.collect::<Vec<_>>())?];
        }
        let flags: &[&str] = match kind {
            Kind::Distance => &["SURFACE"],
            Kind::Ground => &["SURFACE", "MAPPED"],
            Kind::Board => &["SURFACE", "MAPPED", "BOARD"],
            Kind::Piece => &["PIECE", "NORMALS"],
            Kind::Glass => &["PIECE", "NORMALS", "GLASS"],
            Kind::Hand => &["HAND", "NORMALS", "UVS"],
            Kind::Prop => &["PROP", "NORMALS", "UVS"],
            Kind::Room => &["ROOM", "UVS"],
            Kind::Steam => &["STEAM", "UVS"],
        };
        let options = [
            (baking != Baking::None, "BAKED"),
            (baking == Baking::AtRim, "OPEN"),
            (baking == Baking::Floor, "FLOOR"),
            (is_shaded, "SHADED"),
            (is_polished, "POLISHED"),
            (hour == Hour::Night, "NIGHT"),
            (hour == Hour::Dawn, "DAWN"),
        ];
        let flags =
            flags.iter().copied().chain(options.into_iter().filter_map(|(is_set, flag)| is_set.then_some(flag)));
        let stages = [
            Some(&mut descriptor.vertex.shader_defs),
            descriptor.fragment.as_mut().map(|stage| &mut stage.shader_defs),
        ];
        stages.into_iter().flatten().for_each(|defs| defs.extend(flags.clone().map(Into::into)));
        Ok(())
    }
}
