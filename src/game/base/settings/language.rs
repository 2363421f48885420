//! What picks the language.

use bevy::prelude::*;

pub use crate::text::Language;

/// What decides the language, besides the settings.
#[derive(Resource, Clone, Copy, Default)]
pub struct Languages {
    /// The first of the system's languages that there are texts for.
    pub system: Language,
    /// From the command line. It holds until the player picks one, and is never stored.
    pub for_run: Option<Language>,
}

impl Languages {
    pub fn new(system_locales: impl IntoIterator<Item = impl AsRef<str>>, for_run: Option<Language>) -> Self {
        Self { system: Language::of_system(system_locales), for_run }
    }
}
