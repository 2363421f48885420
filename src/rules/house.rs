//! House rules: the one way to vary a preset, and their spelling.

use std::fmt;
use std::str::FromStr;

use super::parts::Facing;
use super::{Claims, Excerpt, LONGEST_ROW, Rules, Variant};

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
    /// Whether a lone last seed is taken when the facing hole is empty, in Kalah and Congkak.
    pub empty_capture: Option<bool>,
    /// What becomes of a move that would take all of the opponent's seeds, in Oware.
    pub grand_slam: Option<GrandSlam>,
}

/// What becomes of a move that would take all of the opponent's seeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GrandSlam {
    /// It is played, and takes nothing.
    Nothing,
    /// It is illegal.
    Barred,
    /// It is illegal unless every move is one, and then it captures.
    Forced,
    /// It captures.
    Captures,
    /// It captures, and the opponent takes what is left on the mover's row.
    Forfeits,
}

impl GrandSlam {
    /// Every rule, the usual one first.
    pub const ALL: &[Self] = &[Self::Nothing, Self::Barred, Self::Forced, Self::Captures, Self::Forfeits];

    /// Its spelling after `grand-slam=`.
    #[must_use]
    pub const fn id(self) -> &'static str {
        ["nothing", "barred", "forced", "captures", "forfeits"][self as usize]
    }
}

/// Why a game or its house rules cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// No game has this id.
    #[error("unknown game `{}`: the games are {ids}", Excerpt(.0), ids = ids())]
    UnknownGame(String),
    /// No house rule has this name.
    #[error("unknown house rule `{}`: the house rules are holes, seeds, tuzdyq, empty-capture and grand-slam", Excerpt(.0))]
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
    #[error("a side has 2 to {LONGEST_ROW} holes, not {0}")]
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
        if house.holes.is_some() && !(2..=LONGEST_ROW as u32).contains(&holes) {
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
            if !matches!(variant, Variant::Kalah | Variant::Congkak) {
                return not_for_game("empty-capture");
            }
            rules.facing = if empty_capture { Facing::Always } else { Facing::IfItHasSeeds };
        }
        if let Some(grand_slam) = house.grand_slam {
            if variant != Variant::Oware {
                return not_for_game("grand-slam");
            }
            rules.grand_slam = grand_slam;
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
            empty_capture: (self.facing != usual.facing).then_some(true),
            grand_slam: (self.grand_slam != usual.grand_slam).then_some(self.grand_slam),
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
            let slam = || {
                let expected = "`nothing`, `barred`, `forced`, `captures` or `forfeits`";
                let known = GrandSlam::ALL.iter().copied().find(|rule| rule.id() == value);
                known.ok_or_else(|| RulesError::BadValue(name.to_owned(), expected))
            };
            let repeated = match name {
                "holes" => house.holes.replace(number()?).is_some(),
                "seeds" => house.seeds.replace(number()?).is_some(),
                "tuzdyq" => house.tuzdyq.replace(switch()?).is_some(),
                "empty-capture" => house.empty_capture.replace(switch()?).is_some(),
                "grand-slam" => house.grand_slam.replace(slam()?).is_some(),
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
        house.grand_slam.map_or(Ok(()), |rule| write!(f, ",grand-slam={}", rule.id()))
    }
}
