//! Every word that a player sees, by way of Fluent.

mod errors;
mod phrases;
mod search;

use bevy::prelude::*;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentResource, FluentValue};

pub use errors::illegal_key;
pub use phrases::{grade_key, shortened, spelt};
pub use search::folded;

use super::frame::FrameSet;
use super::settings::{Language, Languages, Settings};

pub fn plugin(app: &mut App) {
    app.init_resource::<Words>().add_systems(Update, follow_settings.in_set(FrameSet::Resolve));
}

fn follow_settings(settings: Res<Settings>, languages: Res<Languages>, mut words: ResMut<Words>) {
    let language = languages.for_run.or(settings.language).unwrap_or(languages.system);
    if language != words.language {
        *words = Words::new(language);
    }
}

#[derive(Resource)]
pub struct Words {
    pub language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Default for Words {
    fn default() -> Self {
        Self::new(Language::English)
    }
}

impl Words {
    pub fn new(language: Language) -> Self {
        let (tag, _, texts) = language.entry();
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
        // The font has no glyphs for the isolation marks, and no language here runs right to left.
        bundle.set_use_isolating(false);
        for text in texts {
            bundle.add_resource_overriding(
                FluentResource::try_new(text.to_owned()).expect("a test parses the bundled text"),
            );
        }
        Self { language, bundle }
    }

    pub fn get(&self, key: &str) -> String {
        self.with(key, [])
    }

    pub fn with<'a>(&self, key: &str, arguments: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>) -> String {
        let mut errors = Vec::new();
        let pattern = self.bundle.get_message(key).and_then(|message| message.value());
        let arguments = arguments.into_iter().collect();
        let text =
            pattern.map(|pattern| self.bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned());
        debug_assert!(text.is_some() && errors.is_empty(), "the text `{key}` is missing or faulty: {errors:?}");
        text.unwrap_or_else(|| key.to_owned())
    }
}
