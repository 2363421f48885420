//! The languages that there are texts for.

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
    pub fn entry(self) -> (&'static str, &'static str, [&'static str; 6]) {
        macro_rules! entry {
            ($tag:literal, $name:literal) => {
                (
                    $tag,
                    $name,
                    [
                        include_str!(concat!("../../assets/text/", $tag, ".ftl")),
                        include_str!(concat!("../../assets/text/access/", $tag, ".ftl")),
                        include_str!(concat!("../../assets/text/learn/", $tag, ".ftl")),
                        include_str!(concat!("../../assets/text/journey/", $tag, ".ftl")),
                        include_str!(concat!("../../assets/text/review/", $tag, ".ftl")),
                        include_str!(concat!("../../assets/text/online/", $tag, ".ftl")),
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

    /// The first of some locales that there are texts for, or else English.
    pub fn of_system(locales: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        locales.into_iter().find_map(|locale| Self::of_locale(locale.as_ref())).unwrap_or_default()
    }
}
