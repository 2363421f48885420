//! The languages that there are texts for, and what picks one.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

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
    pub fn entry(self) -> (&'static str, &'static str, [&'static str; 4]) {
        macro_rules! entry {
            ($tag:literal, $name:literal) => {
                (
                    $tag,
                    $name,
                    [
                        include_str!(concat!("../../../../assets/text/", $tag, ".ftl")),
                        include_str!(concat!("../../../../assets/text/access/", $tag, ".ftl")),
                        include_str!(concat!("../../../../assets/text/learn/", $tag, ".ftl")),
                        include_str!(concat!("../../../../assets/text/journey/", $tag, ".ftl")),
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
pub struct Languages {
    /// The first of the system's languages that there are texts for.
    pub system: Language,
    /// From the command line. It holds until the player picks one, and is never stored.
    pub for_run: Option<Language>,
}

impl Languages {
    pub fn new(system_locales: impl IntoIterator<Item = impl AsRef<str>>, for_run: Option<Language>) -> Self {
        let system = system_locales.into_iter().find_map(|locale| Language::of_locale(locale.as_ref()));
        Self { system: system.unwrap_or_default(), for_run }
    }
}
