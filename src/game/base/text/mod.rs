//! Every word that a player sees, by way of Fluent.

mod errors;
mod phrases;
mod search;

use bevy::prelude::*;

pub use errors::illegal_key;
pub use phrases::shortened;
pub use search::folded;

use super::frame::FrameSet;
use super::settings::{Language, Languages, Settings};
pub use crate::record::turns::{hole_sign, spelt};
use crate::text::Catalog;
pub use crate::text::grade_key;

pub fn plugin(app: &mut App) {
    app.init_resource::<Words>().add_systems(Update, follow_settings.in_set(FrameSet::Resolve));
}

fn follow_settings(settings: Res<Settings>, languages: Res<Languages>, mut words: ResMut<Words>) {
    let language = languages.for_run.or(settings.language).unwrap_or(languages.system);
    if language != words.language {
        *words = Words::new(language);
    }
}

#[derive(Resource, Deref)]
pub struct Words(Catalog);

impl Default for Words {
    fn default() -> Self {
        Self::new(Language::English)
    }
}

impl Words {
    pub fn new(language: Language) -> Self {
        Self(Catalog::new(language))
    }
}
