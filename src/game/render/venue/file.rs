//! Reads a venue's file, which `art/baking.py` writes. docs/places.md describes it.

use bevy::image::ImageAddressMode::ClampToEdge;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use gltf::image::Source;
use gltf::{Gltf, Node};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::game::board::Venue;
use crate::game::render::material::Baking;
use crate::game::render::procedural::{ASSET_USAGE, Texture};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Gltf(#[from] gltf::Error),
    #[error(transparent)]
    Jpeg(#[from] zune_jpeg::errors::DecodeErrors),
    #[error("its {0} is missing or cut short")]
    Lacks(&'static str),
}

/// A mesh with its light baked in.
pub struct Part {
    pub mesh: Handle<Mesh>,
    pub light: Handle<Image>,
    pub roughness: f32,
    pub metal: f32,
    /// What it covers, from above.
    pub outline: Rect,
}

pub struct Contents {
    /// The light on the circle that the board stands in, over the square round it.
    pub top: Handle<Image>,
    pub radius: f32,
    /// The share of the sun that reaches the same square.
    pub shade: Option<Handle<Image>>,
    pub environment: Handle<Image>,
    pub props: Vec<Part>,
    /// Props so close that they must make way when the board is turned round.
    pub near: Vec<Part>,
    /// What lies beyond the table.
    pub room: Vec<Part>,
    pub steam: Vec<Vec3>,
}

/// The name of the circle that the board stands in, and what it is. The ground needs this before the file has come, so
/// that its shader is compiled only once.
pub fn top_of(venue: Venue) -> (&'static str, Baking) {
    match venue {
        Venue::Camp => ("ground", Baking::AtRim),
        Venue::Hall => ("floor", Baking::Floor),
        _ => ("top", Baking::Whole),
    }
}

pub fn read(
    venue: Venue,
    bytes: &[u8],
    meshes: &mut Assets<Mesh>,
    images: &mut Assets<Image>,
) -> Result<Contents, Error> {
    let file = Gltf::from_slice(bytes)?;
    let blob = file.blob.as_deref().unwrap_or_default();
    // Blender numbers all but the first of a name, as in `prop.001`.
    let named =
        |role| file.nodes().filter(move |node| node.name().and_then(|name| name.split('.').next()) == Some(role));
    let mut all = |role| named(role).map(|node| part(&node, blob, meshes, images)).collect::<Result<Vec<_>, _>>();
    let top = all(top_of(venue).0)?.pop().ok_or(Error::Lacks("top"))?;
    Ok(Contents {
        top: top.light,
        radius: top.outline.max.x,
        shade: all("shade")?.pop().map(|part| part.light),
        environment: all("environment")?.pop().ok_or(Error::Lacks("environment"))?.light,
        props: all("prop")?,
        near: all("near")?,
        room: all("room")?,
        steam: named("steam").map(|node| node.transform().decomposed().0.into()).collect(),
    })
}

fn part(node: &Node, blob: &[u8], meshes: &mut Assets<Mesh>, images: &mut Assets<Image>) -> Result<Part, Error> {
    let primitive = node.mesh().and_then(|mesh| mesh.primitives().next()).ok_or(Error::Lacks("mesh"))?;
    let reader = primitive.reader(|_| Some(blob));
    let mesh = || {
        let mesh = Mesh::new(PrimitiveTopology::TriangleList, ASSET_USAGE)
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, reader.read_positions()?.collect::<Vec<_>>())
            .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, reader.read_normals()?.collect::<Vec<_>>())
            .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, reader.read_tex_coords(0)?.into_f32().collect::<Vec<_>>());
        Some(mesh.with_inserted_indices(Indices::U32(reader.read_indices()?.into_u32().collect())))
    };
    let finish = primitive.material().pbr_metallic_roughness();
    let jpeg = finish.base_color_texture().and_then(|picture| match picture.texture().source().source() {
        Source::View { view, .. } => blob.get(view.offset()..)?.get(..view.length()),
        Source::Uri { .. } => None,
    });
    let gltf::mesh::Bounds { min, max } = primitive.bounding_box();
    Ok(Part {
        outline: Rect::new(min[0], min[1], max[0], max[1]),
        mesh: meshes.add(mesh().ok_or(Error::Lacks("mesh"))?),
        light: images.add(decode(jpeg.ok_or(Error::Lacks("picture"))?)?.image(4, ClampToEdge)),
        roughness: finish.roughness_factor(),
        metal: finish.metallic_factor(),
    })
}

fn decode(jpeg: &[u8]) -> Result<Texture, Error> {
    let options = DecoderOptions::default().jpeg_set_out_colorspace(ColorSpace::RGBA);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(jpeg), options);
    let texels = decoder.decode()?.as_chunks().0.to_vec();
    let (width, height) = decoder.dimensions().unwrap_or_default();
    Ok(Texture { width, height, texels })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::board::{BoardStyle, Layout};
    use crate::rules::Variant;

    fn bytes_of(venue: Venue) -> Vec<u8> {
        std::fs::read(format!("{}/assets/places/{}.glb", env!("CARGO_MANIFEST_DIR"), venue.id())).unwrap()
    }

    #[test]
    fn every_venue_is_within_its_size_and_leaves_room_to_turn_its_boards_round() {
        for venue in Venue::ALL {
            let (bytes, mut meshes) = (bytes_of(venue), Assets::default());
            assert!(bytes.len() <= 1_500_000, "{venue:?} has {} bytes", bytes.len());
            let contents = read(venue, &bytes, &mut meshes, &mut default()).unwrap();
            let points = |prop: &Part| meshes.get(&prop.mesh)?.attribute(Mesh::ATTRIBUTE_POSITION)?.as_float3();
            let [props, near] = [&contents.props, &contents.near]
                .map(|parts| parts.iter().flat_map(|prop| points(prop).unwrap()).map(|&it| Vec3::from(it)))
                .map(Iterator::collect::<Vec<_>>);
            for layout in layouts().filter(|it| it.venue() == venue) {
                let scale = layout.venue_scale();
                // The board's corners are rounded, and its edge leans inwards.
                let sweep = (layout.half - 5.0).length() + 4.0;
                let in_the_way = |at: &&Vec3| at.z * scale < -layout.ground && at.truncate().length() * scale < sweep;
                assert_eq!(props.iter().find(in_the_way), None, "{}", layout.rules);
                let touches = |at: &&Vec3| (at.truncate().abs() * scale).cmplt(layout.half).all();
                assert_eq!(near.iter().find(touches), None, "{}", layout.rules);
                assert!((layout.half + 7.0).length() < contents.radius * scale, "{}", layout.rules);
            }
        }
    }

    /// Every game's, and the shortest and longest that house rules allow, on each board that they fit.
    fn layouts() -> impl Iterator<Item = Layout> {
        let house =
            |it: &Variant| ["holes=2", "holes=9", "seeds=12"].map(|change| format!("{},{change}", it.rules()).parse());
        let games = Variant::ALL.iter().flat_map(move |it| house(it).into_iter().flatten().chain([it.rules()]));
        games.flat_map(|rules| {
            BoardStyle::ALL.into_iter().filter(move |it| it.fits(rules)).map(move |it| Layout::on(it, rules))
        })
    }

    #[test]
    fn a_file_that_is_cut_short_or_is_a_page_is_an_error() {
        let whole = bytes_of(Venue::Yurt);
        let cut = [0, 11, 500, whole.len() / 2, whole.len() - 9].map(|length| &whole[..length]);
        for bytes in cut.into_iter().chain([b"<!doctype html><title>Not found</title>".as_slice()]) {
            assert!(read(Venue::Yurt, bytes, &mut default(), &mut default()).is_err(), "{} bytes", bytes.len());
        }
    }
}
