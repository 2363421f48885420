//! The thirteen games, each a preset of one small struct.

use std::fmt;

/// One of the games, before any house rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Kazakhstan and Central Asia: 9 holes of 9, even captures and the tuzdyq.
    Togyzqumalaq,
    /// Togyzqumalaq on 5 holes of 5, with no tuzdyq.
    Bestemshe,
    /// Togyzqumalaq on 7 holes of 7, with no tuzdyq.
    Kozdatu,
    /// Nigeria: twos and threes, and a duty to leave the opponent a seed.
    Ayo,
    /// Ghana and the Caribbean, by the Abapa tournament rules.
    Oware,
    /// Bulgaria: relay sowing round the mover's own loop.
    Yamichki,
    /// Suriname: ones, threes and fives ahead of the last seed.
    AdjiBoto,
    /// Morocco: 2 holes of 7, even captures on either row.
    Tihbat,
    /// Western Sahara and Mauritania: small even captures on either row.
    UmDyar,
    /// Morocco: any even count on either row.
    Zacoc,
    /// Turkey: every three claims a heap.
    Pic,
    /// The game sold in shops as Mancala.
    Kalah,
    /// Modern Turkish rules.
    Mangala,
}

/// A game with its house rules. Spelt `oware`, or `um-dyar,holes=4,seeds=8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(super) variant: Variant,
    pub(super) holes: u8,
    pub(super) seeds: u8,
    pub(super) sowing: Sowing,
    pub(super) capture: Capture,
    pub(super) stores: Stores,
    pub(crate) claims: Claims,
    pub(super) duty: Duty,
    pub(super) stuck: Stuck,
    /// More than half of the seeds wins at once.
    pub(crate) majority: bool,
    pub(crate) notation: Notation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Sowing {
    /// The first seed goes back into the lifted hole, unless it is the only one.
    FirstStays,
    Plain,
    SkipsLifted,
    Relay,
}

/// What the last seed takes by the count it makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Capture {
    Nothing,
    EvenOpposite,
    EvenAnywhere { most: u8 },
    EvenUpToStart,
    TwosAndThrees,
    OddsAhead,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Stores {
    Unsown,
    /// The mover's store is sown, and a lone last seed at home takes the facing hole.
    Sown {
        empty_capture: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Claims {
    Never,
    /// None, but the house rule is offered.
    TuzdyqOff,
    Tuzdyq,
    Unlimited,
}

/// What limits the choice of hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Duty {
    Free,
    /// Leave the opponent a seed, if any move does.
    LeaveASeed,
    /// Reach an empty row, and never take a whole one.
    Feed,
    NoLoneSeed,
    /// No lone seed either.
    UnplayedFirst,
}

/// What happens when a player runs out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Stuck {
    Sweep,
    Pass,
    EmptyRowSweeps,
    EmptyRowTakesRest,
    EmptyInnerRowLoses,
}

/// How the game's players write a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Notation {
    /// `76(10)`
    StartAndLanding,
    /// `D+3`
    Letters,
    /// `3`, `5a`
    Plain,
}

const TOGYZQUMALAQ: Rules = Rules {
    variant: Variant::Togyzqumalaq,
    holes: 9,
    seeds: 9,
    sowing: Sowing::FirstStays,
    capture: Capture::EvenOpposite,
    stores: Stores::Unsown,
    claims: Claims::Tuzdyq,
    duty: Duty::Free,
    stuck: Stuck::Sweep,
    majority: true,
    notation: Notation::StartAndLanding,
};
const SMALL_STEPPE: Rules = Rules { claims: Claims::TuzdyqOff, ..TOGYZQUMALAQ };
const FIRST_STAYS: Rules = Rules { claims: Claims::Never, notation: Notation::Plain, ..TOGYZQUMALAQ };
const PASSING: Rules = Rules { stuck: Stuck::Pass, majority: false, ..FIRST_STAYS };
const PLAIN: Rules = Rules { sowing: Sowing::Plain, majority: false, ..FIRST_STAYS };
const AYO: Rules =
    Rules { capture: Capture::TwosAndThrees, duty: Duty::LeaveASeed, notation: Notation::Letters, ..PLAIN };
const OWARE: Rules = Rules { sowing: Sowing::SkipsLifted, duty: Duty::Feed, majority: true, ..AYO };
const YAMICHKI: Rules =
    Rules { sowing: Sowing::Relay, capture: Capture::Nothing, stuck: Stuck::EmptyInnerRowLoses, ..PLAIN };
const ADJI_BOTO: Rules = Rules { capture: Capture::OddsAhead, duty: Duty::UnplayedFirst, ..PASSING };
const TIHBAT: Rules = Rules { capture: Capture::EvenAnywhere { most: 8 }, ..FIRST_STAYS };
const UM_DYAR: Rules = Rules { capture: Capture::EvenUpToStart, ..FIRST_STAYS };
const ZACOC: Rules = Rules { capture: Capture::EvenAnywhere { most: u8::MAX }, ..FIRST_STAYS };
const PIC: Rules = Rules { capture: Capture::Nothing, claims: Claims::Unlimited, duty: Duty::NoLoneSeed, ..PASSING };
const KALAH: Rules = Rules {
    capture: Capture::Nothing,
    stores: Stores::Sown { empty_capture: false },
    stuck: Stuck::EmptyRowSweeps,
    ..PLAIN
};
const MANGALA: Rules =
    Rules { sowing: Sowing::FirstStays, capture: Capture::EvenOpposite, stuck: Stuck::EmptyRowTakesRest, ..KALAH };

impl Variant {
    /// Every game, in the order that the picker shows them.
    pub const ALL: &[Self] = &[
        Self::Togyzqumalaq,
        Self::Bestemshe,
        Self::Kozdatu,
        Self::Ayo,
        Self::Oware,
        Self::Yamichki,
        Self::AdjiBoto,
        Self::Tihbat,
        Self::UmDyar,
        Self::Zacoc,
        Self::Pic,
        Self::Kalah,
        Self::Mangala,
    ];

    const fn preset(self) -> (&'static str, u8, u8, Rules) {
        match self {
            Self::Togyzqumalaq => ("togyzqumalaq", 9, 9, TOGYZQUMALAQ),
            Self::Bestemshe => ("bestemshe", 5, 5, SMALL_STEPPE),
            Self::Kozdatu => ("kozdatu", 7, 7, SMALL_STEPPE),
            Self::Ayo => ("ayo", 6, 4, AYO),
            Self::Oware => ("oware", 6, 4, OWARE),
            Self::Yamichki => ("yamichki", 8, 2, YAMICHKI),
            Self::AdjiBoto => ("adji-boto", 5, 10, ADJI_BOTO),
            Self::Tihbat => ("tihbat", 2, 7, TIHBAT),
            Self::UmDyar => ("um-dyar", 6, 6, UM_DYAR),
            Self::Zacoc => ("zacoc", 3, 7, ZACOC),
            Self::Pic => ("pic", 3, 12, PIC),
            Self::Kalah => ("kalah", 6, 4, KALAH),
            Self::Mangala => ("mangala", 6, 4, MANGALA),
        }
    }

    /// Whether by custom a player may not count the other row.
    #[cfg(any(feature = "game", test))]
    pub(crate) const fn hides_counts_by_custom(self) -> bool {
        matches!(self, Self::Ayo)
    }

    /// The name used on the command line and in records.
    #[must_use]
    pub const fn id(self) -> &'static str {
        self.preset().0
    }

    /// The game's usual rules.
    #[must_use]
    pub const fn rules(self) -> Rules {
        let (_, holes, seeds, rules) = self.preset();
        Rules { variant: self, holes, seeds, ..rules }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl Rules {
    /// The game that these rules are a form of.
    #[must_use]
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// Holes on each side.
    #[must_use]
    pub const fn holes(self) -> u8 {
        self.holes
    }

    /// Seeds in each hole at the start.
    #[must_use]
    pub const fn seeds(self) -> u8 {
        self.seeds
    }

    /// All the seeds in the game.
    #[must_use]
    pub const fn total(self) -> u8 {
        2 * self.holes * self.seeds
    }

    /// Whether a move names a direction as well as a hole.
    #[must_use]
    pub const fn has_directions(self) -> bool {
        matches!(self.sowing, Sowing::Relay)
    }

    /// Whether the game is won by gathering seeds in a store.
    #[must_use]
    pub const fn has_stores(self) -> bool {
        !matches!(self.stuck, Stuck::EmptyInnerRowLoses)
    }

    /// Whether the player whose row empties takes what is left on the other.
    #[cfg(feature = "game")]
    pub(crate) const fn empty_row_takes_rest(self) -> bool {
        matches!(self.stuck, Stuck::EmptyRowTakesRest)
    }

    /// Whether a player who runs out of moves loses what is left, so that an ending is a race to keep moving.
    pub(crate) const fn rewards_waiting(self) -> bool {
        matches!(self.stuck, Stuck::Sweep)
    }

    /// Whether sowing passes through the mover's store.
    pub(crate) const fn sows_stores(self) -> bool {
        matches!(self.stores, Stores::Sown { .. })
    }
}
