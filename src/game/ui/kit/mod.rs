//! The widgets that every screen is built from, and the list of controls that drawing them makes.

mod aids;
mod badge;
mod bars;
mod canvas;
mod cards;
mod controls;
mod diagram;
mod drawing;
mod figures;
mod focus;
mod graph;
mod icons;
mod items;
mod labels;
mod legs;
mod lettering;
mod lists;
mod map;
mod page;
mod picture;
mod popularity;
mod qr;
mod ranks;
mod setting;
pub mod theme;
mod typesetter;
mod widgets;

use bevy::prelude::*;

pub use badge::Badge;
pub use bars::{StatusLine, Unfold};
pub use canvas::Canvas;
pub use cards::Card;
pub use controls::{Control, Controls, Emphasis, Passage, Role, Scroll};
pub use diagram::Diagram;
pub use drawing::{Align, Kit, boxed, pos};
pub use figures::{CrossRow, Trend};
pub use focus::{Focus, Previewed};
pub use graph::{Graph, TallyRow};
pub use icons::Icon;
pub use items::Item;
pub use labels::Labels;
pub use legs::{Aim, Leg, Portrait};
pub use lists::{Cell, Line, ListEntry};
pub use map::Pin;
pub use page::{Page, PageShape};
pub use popularity::Popularity;
pub use qr::Qr;
pub use ranks::{Beaten, Ranks};
pub use setting::{Setting, Values};
pub use typesetter::Typesetter;
pub use widgets::Button;

pub fn plugin(app: &mut App) {
    app.init_resource::<Controls>()
        .init_resource::<Focus>()
        .init_resource::<Previewed>()
        .init_resource::<Typesetter>()
        .add_message::<Scroll>()
        .add_message::<Unfold>();
}
