//! Words in the reader's language, by way of Fluent: the texts, and all that a review says.

mod language;
mod page;
mod review;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentResource, FluentValue};

pub use language::Language;
pub use review::Players;
#[cfg(feature = "game")]
pub use review::{claim_word, grade_key};

use crate::rules::{Side, Variant};

/// Every text of one language.
pub struct Catalog {
    pub language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Catalog {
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

    pub fn game_name(&self, variant: Variant) -> String {
        self.get(&format!("{variant}-name"))
    }

    pub fn side(&self, side: Side) -> String {
        self.get(if side == Side::South { "name-south" } else { "name-north" })
    }
}
