//! House rules: the one way to vary a preset, and their spelling.

use std::fmt;
use std::str::FromStr;

use super::variant::Stores;
use super::{Claims, Excerpt, MAX_HOLES, Rules, Variant};

const MAX_SEEDS: u64 = 250;

/// Changes to a game's usual rules. `None` keeps the usual value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct HouseRules {
    /// Holes on each side, 2 to 12.
    pub holes: Option<u32>,
    /// Seeds in each hole: at least 1, and at most 250 in all.
    pub seeds: Option<u32>,
    /// Whether a tuzdyq can be made, in the Togyzqumalaq family.
    pub tuzdyq: Option<bool>,
    /// Whether Kalah's lone last seed is taken when the facing hole is empty.
    pub empty_capture: Option<bool>,
}

/// Why a game or its house rules cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// No game has this id.
    #[error("unknown game `{}`: the games are {ids}", Excerpt(.0), ids = ids())]
    UnknownGame(String),
    /// No house rule has this name.
    #[error("unknown house rule `{}`: the house rules are holes, seeds, tuzdyq and empty-capture", Excerpt(.0))]
    UnknownOption(String),
    /// One house rule is given twice.
    #[error("the house rule `{0}` is given twice")]
    Repeated(String),
    /// The value is missing or of the wrong kind.
    #[error("the house rule `{}` needs {}", Excerpt(.0), .1)]
    BadValue(String, &'static str),
    /// The house rule belongs to another game.
    #[error("{0} has no house rule `{1}`")]
    NotForGame(Variant, &'static str),
    /// Too few or too many holes.
    #[error("a side has 2 to {MAX_HOLES} holes, not {0}")]
    Holes(u32),
    /// The holes would start empty.
    #[error("each hole starts with at least 1 seed")]
    NoSeeds,
    /// Too many seeds in all.
    #[error("a game has at most {MAX_SEEDS} seeds in all, not {0}")]
    TooManySeeds(u64),
}

fn ids() -> String {
    Variant::ALL.iter().map(|variant| variant.id()).collect::<Vec<_>>().join(", ")
}

impl Rules {
    /// Applies house rules to a game.
    ///
    /// # Errors
    /// If a house rule is out of range or belongs to another game.
    pub fn new(variant: Variant, house: HouseRules) -> Result<Self, RulesError> {
        let mut rules = variant.rules();
        let not_for_game = |option| Err(RulesError::NotForGame(variant, option));
        if rules.has_directions() && (house.holes.is_some() || house.seeds.is_some()) {
            return not_for_game(if house.holes.is_some() { "holes" } else { "seeds" });
        }
        let holes = house.holes.unwrap_or(rules.holes.into());
        let seeds = house.seeds.unwrap_or(rules.seeds.into());
        if !(2..=MAX_HOLES as u32).contains(&holes) {
            return Err(RulesError::Holes(holes));
        }
        match 2 * u64::from(holes) * u64::from(seeds) {
            0 => return Err(RulesError::NoSeeds),
            total if total > MAX_SEEDS => return Err(RulesError::TooManySeeds(total)),
            _ => (rules.holes, rules.seeds) = (holes as u8, seeds as u8),
        }
        if let Some(on) = house.tuzdyq {
            if !matches!(rules.claims, Claims::Tuzdyq | Claims::TuzdyqOff) {
                return not_for_game("tuzdyq");
            }
            rules.claims = if on { Claims::Tuzdyq } else { Claims::TuzdyqOff };
        }
        if let Some(empty_capture) = house.empty_capture {
            if variant != Variant::Kalah {
                return not_for_game("empty-capture");
            }
            rules.stores = Stores::Sown { empty_capture };
        }
        Ok(rules)
    }

    /// Where these rules differ from the game's usual ones.
    #[must_use]
    pub fn house_rules(self) -> HouseRules {
        let usual = self.variant.rules();
        HouseRules {
            holes: (self.holes != usual.holes).then_some(self.holes.into()),
            seeds: (self.seeds != usual.seeds).then_some(self.seeds.into()),
            tuzdyq: (self.claims != usual.claims).then_some(self.claims == Claims::Tuzdyq),
            empty_capture: (self.stores != usual.stores).then_some(true),
        }
    }
}

impl FromStr for Variant {
    type Err = RulesError;

    fn from_str(id: &str) -> Result<Self, RulesError> {
        let known = Self::ALL.iter().find(|variant| variant.id().eq_ignore_ascii_case(id));
        known.copied().ok_or_else(|| RulesError::UnknownGame(id.to_owned()))
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let mut parts = text.split(',').map(str::trim);
        let variant = parts.next().unwrap_or_default().parse()?;
        let mut house = HouseRules::default();
        for part in parts {
            let (name, value) = part.split_once('=').unwrap_or((part, ""));
            let (name, value) = (name.trim(), value.trim());
            let number = || value.parse().map_err(|_| RulesError::BadValue(name.to_owned(), "a whole number"));
            let switch = || match value {
                "on" | "off" => Ok(value == "on"),
                _ => Err(RulesError::BadValue(name.to_owned(), "`on` or `off`")),
            };
            let repeated = match name {
                "holes" => house.holes.replace(number()?).is_some(),
                "seeds" => house.seeds.replace(number()?).is_some(),
                "tuzdyq" => house.tuzdyq.replace(switch()?).is_some(),
                "empty-capture" => house.empty_capture.replace(switch()?).is_some(),
                _ => return Err(RulesError::UnknownOption(name.to_owned())),
            };
            if repeated {
                return Err(RulesError::Repeated(name.to_owned()));
            }
        }
        Self::new(variant, house)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let house = self.house_rules();
        self.variant.fmt(f)?;
        for (name, number) in [("holes", house.holes), ("seeds", house.seeds)] {
            if let Some(number) = number {
                write!(f, ",{name}={number}")?;
            }
        }
        for (name, switch) in [("tuzdyq", house.tuzdyq), ("empty-capture", house.empty_capture)] {
            if let Some(on) = switch {
                write!(f, ",{name}={}", if on { "on" } else { "off" })?;
            }
        }
        Ok(())
    }
}
