//! The table's one material. It shades either a surface or a piece.

use bevy::asset::{AssetPath, embedded_asset, embedded_path};
use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, Face, RenderPipelineDescriptor, ShaderType, SpecializedMeshPipelineError,
};
use bevy::shader::ShaderRef;
use bevy::sprite_render::{Material2d, Material2dKey, Material2dPlugin};

pub fn plugin(app: &mut App) {
    embedded_asset!(app, "table.wgsl");
    app.add_plugins(Material2dPlugin::<TableMaterial>::default());
}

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
}

/// What a material shades.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Kind {
    /// What lies beyond the reach of the board's maps: only its tile is sampled.
    Distance,
    Ground,
    Board,
    Piece,
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(Variation)]
pub struct TableMaterial {
    pub kind: Kind,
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
}

/// What the shader is compiled for. It must not branch on a uniform instead: Mesa 22's software renderer would then
/// compile it again at every draw, and never free the result.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Variation {
    kind: Kind,
    is_polished: bool,
}

impl From<&TableMaterial> for Variation {
    fn from(material: &TableMaterial) -> Self {
        Self { kind: material.kind, is_polished: material.kind != Kind::Piece && material.parameters.finish.x > 0.0 }
    }
}

impl Material2d for TableMaterial {
    fn vertex_shader() -> ShaderRef {
        AssetPath::from_path_buf(embedded_path!("table.wgsl")).with_source("embedded").into()
    }

    fn fragment_shader() -> ShaderRef {
        Self::vertex_shader()
    }

    fn specialize(
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        descriptor.primitive.cull_mode = Some(Face::Back);
        let flags: &[&str] = match key.bind_group_data.kind {
            Kind::Distance => &[],
            Kind::Ground => &["MAPPED"],
            Kind::Board => &["MAPPED", "BOARD"],
            Kind::Piece => &["PIECE"],
        };
        let flags = flags.iter().copied().chain(key.bind_group_data.is_polished.then_some("POLISHED"));
        let stages = [
            Some(&mut descriptor.vertex.shader_defs),
            descriptor.fragment.as_mut().map(|stage| &mut stage.shader_defs),
        ];
        stages.into_iter().flatten().for_each(|defs| defs.extend(flags.clone().map(Into::into)));
        Ok(())
    }
}
