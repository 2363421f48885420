//! The parts that a game's rules are made of, and what can be asked of them.

use super::{GrandSlam, Variant};

/// A game with its house rules. Spelt `oware`, or `um-dyar,holes=4,seeds=8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(super) variant: Variant,
    pub(super) holes: u8,
    pub(super) seeds: u8,
    pub(super) track: Track,
    pub(super) sowing: Sowing,
    pub(super) relay: Relay,
    pub(super) capture: Capture,
    pub(super) facing: Facing,
    pub(crate) claims: Claims,
    pub(super) duty: Duty,
    pub(super) grand_slam: GrandSlam,
    pub(super) stuck: Stuck,
    /// More than half of the seeds wins at once.
    pub(crate) majority: bool,
    /// A match goes on in rounds, each laid out from the stores of the last.
    pub(super) rounds: bool,
    pub(crate) notation: Notation,
}

/// Where seeds are sown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Track {
    /// Round both rows.
    Ring,
    /// The same, through the mover's store. A last seed there earns another move.
    RingAndStore,
    /// Either way round the mover's own two rows.
    Loop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Sowing {
    /// The first seed goes back into the lifted hole, unless it is the only one.
    FirstStays,
    Plain,
    SkipsLifted,
}

/// Which hole is lifted after a lap, if it has seeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Relay {
    Never,
    /// The one that the last seed fell in. That seed does not count.
    FromLast,
    FromNext,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Capture {
    Nothing,
    EvenOpposite,
    EvenAnywhere {
        most: u8,
    },
    EvenUpToStart,
    TwosAndThrees,
    OddsAhead,
    /// Any seed that makes four, and not only the last.
    Fours,
    /// The hole beyond the empty one that ends a relay, with the one facing it. Once in a turn that earns a move.
    BeyondTheGap,
    /// A relay from an inner hole takes the facing hole along.
    Gathered,
    /// Bao's, which `bao.rs` plays. In the full game most seeds start in hand, and there are houses and takasia.
    IntoKichwa {
        is_full: bool,
    },
}

/// Whether a lone last seed at home is taken, together with the facing hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Facing {
    Never,
    IfItHasSeeds,
    Always,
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
    /// Reach an empty row.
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
    /// Passes too, but the last seed on the board is swept.
    PassUntilOneIsLeft,
    EmptyRowSweeps,
    EmptyRowTakesRest,
    /// So does having no move.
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
        matches!(self.track, Track::Loop)
    }

    /// Whether a move may be of several laps.
    #[must_use]
    pub const fn has_relays(self) -> bool {
        !matches!(self.relay, Relay::Never)
    }

    /// Whether a match is played in rounds: see [`Position::next_round`](super::Position::next_round).
    #[must_use]
    pub const fn has_rounds(self) -> bool {
        self.rounds
    }

    /// Whether the game starts with seeds in hand, as Bao does. A position keeps those where another game has its stores.
    #[must_use]
    pub const fn has_seeds_in_hand(self) -> bool {
        matches!(self.capture, Capture::IntoKichwa { is_full: true })
    }

    /// Whether it is Bao or its beginners' form.
    pub(crate) const fn is_bao(self) -> bool {
        matches!(self.capture, Capture::IntoKichwa { .. })
    }

    /// Whether a relay on the ring can go on for ever. One that passes a store leaves a seed there each time.
    pub(super) const fn has_endless_relays(self) -> bool {
        self.has_relays() && matches!(self.track, Track::Ring)
    }

    /// Whether a move of one lap is all there is to a turn's gain, and all of that is the mover's.
    pub(crate) const fn suits_tables(self) -> bool {
        !self.has_relays() && !matches!(self.grand_slam, GrandSlam::Forfeits)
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
        matches!(self.stuck, Stuck::Sweep) && !self.has_relays()
    }

    /// Whether sowing passes through the mover's store.
    pub(crate) const fn sows_stores(self) -> bool {
        matches!(self.track, Track::RingAndStore)
    }
}
