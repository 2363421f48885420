//! Every word that a player sees, by way of Fluent.

use bevy::prelude::*;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentResource, FluentValue};
use serde::{Deserialize, Serialize};

use super::Step;
use super::settings::Settings;

pub fn plugin(app: &mut App) {
    app.init_resource::<Words>().add_systems(Update, follow_settings.in_set(Step::Resolve));
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "kk")]
    Kazakh,
    #[serde(rename = "ru")]
    Russian,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::Kazakh, Self::Russian];

    /// Its tag, its name for itself, and its texts.
    pub fn entry(self) -> (&'static str, &'static str, [&'static str; 3]) {
        macro_rules! entry {
            ($tag:literal, $name:literal) => {
                (
                    $tag,
                    $name,
                    [
                        include_str!(concat!("../../assets/text/", $tag, ".ftl")),
                        include_str!(concat!("../../assets/text/access/", $tag, ".ftl")),
                        include_str!(concat!("../../assets/text/learn/", $tag, ".ftl")),
                    ],
                )
            };
        }
        match self {
            Self::English => entry!("en", "English"),
            Self::Kazakh => entry!("kk", "Қазақша"),
            Self::Russian => entry!("ru", "Русский"),
        }
    }

    pub fn tag(self) -> &'static str {
        self.entry().0
    }

    /// The language of a locale such as `kk`, `ru-KZ` or `ru_RU.UTF-8`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let primary = locale.trim().split(['-', '_', '.', '@']).next()?;
        Self::ALL.into_iter().find(|language| language.tag().eq_ignore_ascii_case(primary))
    }
}

/// What decides the language, besides the settings.
#[derive(Resource, Clone, Copy, Default)]
pub struct Tongues {
    /// The first of the system's languages that there are texts for.
    pub system: Language,
    /// From the command line. It holds until the player picks one, and is never stored.
    pub for_run: Option<Language>,
}

impl Tongues {
    pub fn new(system_locales: impl IntoIterator<Item = impl AsRef<str>>, for_run: Option<Language>) -> Self {
        let system = system_locales.into_iter().find_map(|locale| Language::of_locale(locale.as_ref()));
        Self { system: system.unwrap_or_default(), for_run }
    }
}

fn follow_settings(settings: Res<Settings>, tongues: Res<Tongues>, mut words: ResMut<Words>) {
    let language = tongues.for_run.or(settings.language).unwrap_or(tongues.system);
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
