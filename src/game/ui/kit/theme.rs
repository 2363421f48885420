//! The overlay's colours and type.

use std::sync::Arc;

use bevy::math::Vec2;
use bevy_egui::egui::{Color32, FontData, FontDefinitions, FontFamily, FontId};

use crate::rules::Side;

pub const INK: Color32 = Color32::from_rgb(30, 20, 15);
pub const RAISED: Color32 = Color32::from_rgb(56, 40, 30);
pub const LIT: Color32 = Color32::from_rgb(82, 60, 43);
pub const EDGE: Color32 = Color32::from_rgb(98, 73, 50);
pub const CREAM: Color32 = Color32::from_rgb(250, 240, 220);
pub const MUTED: Color32 = Color32::from_rgb(203, 182, 152);
pub const FADED: Color32 = Color32::from_rgb(124, 104, 85);
pub const GOLD: Color32 = Color32::from_rgb(238, 184, 80);
pub const BRIGHT_GOLD: Color32 = Color32::from_rgb(252, 208, 118);
pub const TURQUOISE: Color32 = Color32::from_rgb(92, 206, 198);
pub const CORAL: Color32 = Color32::from_rgb(255, 150, 118);
pub const CONNECTED: Color32 = Color32::from_rgb(126, 204, 120);

/// The least height of anything to be tapped, in points.
pub const TARGET: f32 = 48.0;
pub const GAP: f32 = 10.0;
pub const CORNER: f32 = 14.0;

pub const FONT_FILES: [(&str, &[u8]); 3] = [
    ("body", include_bytes!("../../../../assets/fonts/NotoSans-Medium.ttf")),
    ("bold", include_bytes!("../../../../assets/fonts/NotoSans-Bold.ttf")),
    ("display", include_bytes!("../../../../assets/fonts/NotoSerif-SemiBold.ttf")),
];

/// A colour's counterpart in the high-contrast theme.
pub const fn stark(colour: Color32) -> Color32 {
    match colour {
        INK => Color32::BLACK,
        RAISED => Color32::from_gray(24),
        LIT => Color32::from_gray(56),
        FADED => Color32::from_gray(140),
        EDGE | CREAM | MUTED => Color32::WHITE,
        GOLD | BRIGHT_GOLD => Color32::from_rgb(255, 228, 0),
        TURQUOISE => Color32::from_rgb(0, 240, 255),
        CORAL => Color32::from_rgb(255, 180, 200),
        other => other,
    }
}

pub fn side_colour(side: Side) -> Color32 {
    if side == Side::South { GOLD } else { TURQUOISE }
}

pub fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    for (name, file) in FONT_FILES {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(file)));
        fonts.families.insert(FontFamily::Name(name.into()), vec![name.into()]);
    }
    for family in [FontFamily::Proportional, FontFamily::Monospace] {
        fonts.families.insert(family, vec!["body".into()]);
    }
    fonts
}

/// How a piece of text is set.
#[derive(Clone, Copy)]
pub struct Type {
    pub(super) family: &'static str,
    pub size: f32,
    pub colour: Color32,
}

impl Type {
    pub const fn body(size: f32, colour: Color32) -> Self {
        Self { family: "body", size, colour }
    }

    pub const fn bold(size: f32, colour: Color32) -> Self {
        Self { family: "bold", size, colour }
    }

    pub const fn display(size: f32, colour: Color32) -> Self {
        Self { family: "display", size, colour }
    }

    pub fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub fn font(self) -> FontId {
        FontId::new(self.size, FontFamily::Name(self.family.into()))
    }
}

/// Whether the screen has too few points for the usual margins and bars, as on a phone with large text.
pub fn is_cramped(screen: Vec2) -> bool {
    screen.min_element() < 300.0
}

/// The height of a plate, a toolbar or a header on a cramped screen.
pub fn bar_height(screen: Vec2) -> f32 {
    (0.165 * screen.min_element()).ceil().min(44.0)
}
