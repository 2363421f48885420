//! The twenty games, each a preset of the same parts.

use std::fmt;

use super::parts::{Capture, Duty, Facing, Relay, Sowing, Stuck, Track};
use super::{Claims, GrandSlam, Notation, Rules};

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
    /// The relay game that phones call mancala.
    Avalanche,
    /// Malaysia, Indonesia and the Philippines: relays through the store, in rounds.
    Congkak,
    /// Nigeria: relays, and a last seed at home takes the facing hole.
    Ayoayo,
    /// Ghana: relays, and every four is taken.
    NamNam,
    /// Karnataka: relays from the next hole, in rounds.
    AliGuliMane,
    /// East Africa: the beginners' Bao, with every seed on the board.
    Kujifunza,
    /// Zanzibar and Tanzania, as played in tournaments.
    Bao,
}

const TOGYZQUMALAQ: Rules = Rules {
    variant: Variant::Togyzqumalaq,
    holes: 9,
    seeds: 9,
    track: Track::Ring,
    sowing: Sowing::FirstStays,
    relay: Relay::Never,
    capture: Capture::EvenOpposite,
    facing: Facing::Never,
    claims: Claims::Tuzdyq,
    duty: Duty::Free,
    grand_slam: GrandSlam::Captures,
    stuck: Stuck::Sweep,
    majority: true,
    rounds: false,
    notation: Notation::StartAndLanding,
};
const SMALL_STEPPE: Rules = Rules { claims: Claims::TuzdyqOff, ..TOGYZQUMALAQ };
const FIRST_STAYS: Rules = Rules { claims: Claims::Never, notation: Notation::Plain, ..TOGYZQUMALAQ };
const PASSING: Rules = Rules { stuck: Stuck::Pass, majority: false, ..FIRST_STAYS };
const PLAIN: Rules = Rules { sowing: Sowing::Plain, majority: false, ..FIRST_STAYS };
const AYO: Rules =
    Rules { capture: Capture::TwosAndThrees, duty: Duty::LeaveASeed, notation: Notation::Letters, ..PLAIN };
const OWARE: Rules =
    Rules { sowing: Sowing::SkipsLifted, duty: Duty::Feed, grand_slam: GrandSlam::Nothing, majority: true, ..AYO };
const RELAYED: Rules = Rules { relay: Relay::FromLast, capture: Capture::Nothing, ..PLAIN };
const YAMICHKI: Rules =
    Rules { track: Track::Loop, capture: Capture::Gathered, stuck: Stuck::EmptyInnerRowLoses, ..RELAYED };
const ADJI_BOTO: Rules = Rules { capture: Capture::OddsAhead, duty: Duty::UnplayedFirst, ..PASSING };
const TIHBAT: Rules = Rules { capture: Capture::EvenAnywhere { most: 8 }, ..FIRST_STAYS };
const UM_DYAR: Rules = Rules { capture: Capture::EvenUpToStart, ..FIRST_STAYS };
const ZACOC: Rules = Rules { capture: Capture::EvenAnywhere { most: u8::MAX }, ..FIRST_STAYS };
const PIC: Rules = Rules { capture: Capture::Nothing, claims: Claims::Unlimited, duty: Duty::NoLoneSeed, ..PASSING };
const KALAH: Rules = Rules {
    capture: Capture::Nothing,
    track: Track::RingAndStore,
    facing: Facing::IfItHasSeeds,
    stuck: Stuck::EmptyRowSweeps,
    ..PLAIN
};
const MANGALA: Rules =
    Rules { sowing: Sowing::FirstStays, capture: Capture::EvenOpposite, stuck: Stuck::EmptyRowTakesRest, ..KALAH };
const AVALANCHE: Rules = Rules { relay: Relay::FromLast, facing: Facing::Never, ..KALAH };
const CONGKAK: Rules = Rules { relay: Relay::FromLast, stuck: Stuck::Pass, rounds: true, ..KALAH };
const AYOAYO: Rules = Rules { sowing: Sowing::SkipsLifted, facing: Facing::IfItHasSeeds, duty: Duty::Feed, ..RELAYED };
const NAM_NAM: Rules = Rules { capture: Capture::Fours, duty: Duty::Feed, ..RELAYED };
const ALI_GULI_MANE: Rules = Rules {
    relay: Relay::FromNext,
    capture: Capture::BeyondTheGap,
    stuck: Stuck::PassUntilOneIsLeft,
    rounds: true,
    ..PLAIN
};
const KUJIFUNZA: Rules = Rules { capture: Capture::IntoKichwa { is_full: false }, ..YAMICHKI };
const BAO: Rules = Rules { capture: Capture::IntoKichwa { is_full: true }, ..YAMICHKI };

impl Variant {
    /// Every game. A new one is added at the end.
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
        Self::Avalanche,
        Self::Congkak,
        Self::Ayoayo,
        Self::NamNam,
        Self::AliGuliMane,
        Self::Kujifunza,
        Self::Bao,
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
            Self::Avalanche => ("avalanche", 6, 4, AVALANCHE),
            Self::Congkak => ("congkak", 7, 7, CONGKAK),
            Self::Ayoayo => ("ayoayo", 6, 4, AYOAYO),
            Self::NamNam => ("nam-nam", 6, 4, NAM_NAM),
            Self::AliGuliMane => ("ali-guli-mane", 7, 5, ALI_GULI_MANE),
            Self::Kujifunza => ("kujifunza", 16, 2, KUJIFUNZA),
            Self::Bao => ("bao", 16, 2, BAO),
        }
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
