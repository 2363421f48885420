//! Every word that a player sees, by way of Fluent.

use bevy::prelude::*;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentResource, FluentValue};

pub const ENGLISH: &str = include_str!("../../assets/text/en.ftl");

#[derive(Resource)]
pub struct Words(FluentBundle<FluentResource>);

impl Default for Words {
    fn default() -> Self {
        let resource = FluentResource::try_new(ENGLISH.to_owned()).expect("a test parses the bundled text");
        let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().unwrap_or_default()]);
        // The font has no glyphs for the isolation marks, and no language here runs right to left.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        Self(bundle)
    }
}

impl Words {
    pub fn get(&self, key: &str) -> String {
        self.with(key, [])
    }

    pub fn with<'a>(&self, key: &str, arguments: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>) -> String {
        let mut errors = Vec::new();
        let pattern = self.0.get_message(key).and_then(|message| message.value());
        let arguments = arguments.into_iter().collect();
        let text = pattern.map(|pattern| self.0.format_pattern(pattern, Some(&arguments), &mut errors).into_owned());
        debug_assert!(text.is_some() && errors.is_empty(), "the text `{key}` is missing or faulty: {errors:?}");
        text.unwrap_or_else(|| key.to_owned())
    }
}
