//! Eight levels of play.

use std::fmt;
use std::str::FromStr;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::endgame::Layers;
use super::root::Inquiry;
use super::search::Setting;
use super::table::Table;
use super::{Engine, Limits, Report, Scope, Style};
use crate::rules::{Excerpt, Move, Position, Side};

/// How well the computer plays, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

/// Something that is not a level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is a number from 1 to 8, not `{}`", Excerpt(.0))]
pub struct LevelError(String);

/// All that decides a move besides the position.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Manner {
    pub level: Level,
    /// The strongest level has no likings.
    pub style: Option<Style>,
    pub seed: u64,
}

/// How a level falls short of the best play, in the ways that people do.
#[derive(Clone, Copy)]
struct Frailty {
    depth: u8,
    nodes: u64,
    /// How much it sees beyond the stores, in sixteenths.
    insight: i32,
    /// The most by which it overrates a move, in hundredths of a starting hole.
    whim: i32,
    /// The chance in a hundred that it miscounts the big holes.
    miscount: u32,
    /// In a game that one move can end, the plies for which it overlooks such a move. With any, it also
    /// overlooks the long first turns that decide Congkak and Avalanche.
    grace: usize,
}

const fn frailty(depth: u8, nodes: u64, insight: i32, whim: i32, miscount: u32, grace: usize) -> Frailty {
    Frailty { depth, nodes, insight, whim, miscount, grace }
}

const LADDER: [Frailty; 7] = [
    frailty(1, 20, 0, 250, 60, 16),
    frailty(1, 20, 2, 80, 45, 10),
    frailty(2, 150, 2, 70, 30, 6),
    frailty(2, 150, 8, 35, 20, 2),
    frailty(4, 600, 11, 20, 10, 0),
    frailty(7, 3_000, 15, 8, 0, 0),
    frailty(20, 25_000, 16, 2, 0, 0),
];
/// A hole with more seeds than this is hard to count at a glance.
const BIG_HOLE: u8 = 9;

impl Level {
    /// Level 1.
    pub const WEAKEST: Self = Self(1);
    /// Level 8, which searches until it is stopped.
    pub const STRONGEST: Self = Self(8);

    /// Every level, weakest first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (Self::WEAKEST.0..=Self::STRONGEST.0).map(Self)
    }
}

impl TryFrom<u8> for Level {
    type Error = LevelError;

    fn try_from(number: u8) -> Result<Self, LevelError> {
        Self::all().find(|level| level.0 == number).ok_or_else(|| LevelError(number.to_string()))
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level.0
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        text.parse::<u8>().map_err(|_| LevelError(text.to_owned()))?.try_into()
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Engine {
    /// The move that a player of this level makes. A finished game has none.
    ///
    /// Levels 1 to 7 are bounded by nodes and use no memory or tables, so one `seed` gives one move on every machine.
    pub fn choose(
        &mut self,
        history: &[Position],
        level: Level,
        seed: u64,
        stop: impl FnMut() -> bool,
    ) -> Option<Move> {
        let mut moves = history.last()?.legal_moves();
        if moves.len() <= 1 {
            return moves.next();
        }
        self.search_as(level, history, Limits::default(), seed, stop, |_| {}).map(|report| report.best)
    }

    /// [`search`](Self::search), as a player of this level sees it.
    pub fn search_as(
        &mut self,
        level: Level,
        history: &[Position],
        limits: Limits,
        seed: u64,
        mut stop: impl FnMut() -> bool,
        mut progress: impl FnMut(&Report),
    ) -> Option<Report> {
        let mut progress = |reports: &[Report]| reports.iter().for_each(&mut progress);
        let manner = Manner { level, style: None, seed };
        self.inquire_as(manner, history, limits, Scope::BEST, &mut stop, &mut progress).pop()
    }

    /// The best moves within a scope, best first, as a player of this manner sees them.
    pub(crate) fn inquire_as(
        &mut self,
        Manner { level, style, seed }: Manner,
        history: &[Position],
        limits: Limits,
        scope: Scope,
        stop: &mut dyn FnMut() -> bool,
        progress: &mut dyn FnMut(&[Report]),
    ) -> Vec<Report> {
        let Some(frailty) = LADDER.get(usize::from(level.0) - 1) else {
            return self.inquire(history, limits, scope, stop, progress);
        };
        let Some((root, earlier)) = history.split_last() else { return Vec::new() };
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let perceived = if random.random_ratio(frailty.miscount, 100) { miscount(root, &mut random) } else { *root };
        let whim = frailty.whim * i32::from(root.rules().seeds());
        let moves = if scope.moves.is_empty() { frailty.moves_noticed(root, earlier) } else { scope.moves.to_vec() };
        let (liked, price) = style.map(|style| (style.favourites(root), style.price())).unwrap_or_default();
        let liking = |mv| if liked.contains(&mv) { whim + price * i32::from(root.rules().seeds()) } else { 0 };
        let moves = moves.into_iter().map(|mv| (mv, random.random_range(0..=whim) + liking(mv))).collect();
        let limits = Limits {
            depth: Some(limits.depth.map_or(frailty.depth, |depth| depth.min(frailty.depth))),
            nodes: Some(limits.nodes.map_or(frailty.nodes, |nodes| nodes.min(frailty.nodes))),
        };
        let (table, endgames) = (Table::new(Table::bytes_for(frailty.nodes)), Layers::default());
        let repetition = self.options.repetition.max(2);
        let setting = Setting::new(root.rules(), &table, &self.take_up(root.rules(), 0).0.network, &endgames);
        let setting = Setting { insight: frailty.insight, repetition, ..setting };
        // A line that was worked out on a miscounted board may not be playable on the real one.
        let real = |report: &Report| Report {
            line: if perceived == *root { report.line.clone() } else { vec![report.best] },
            ..*report
        };
        let inquiry = Inquiry {
            setting,
            history: &[earlier, &[perceived]].concat(),
            moves,
            limits,
            lines: scope.lines,
            threads: 1,
        };
        let all_real = |reports: &[Report]| reports.iter().map(real).collect::<Vec<_>>();
        all_real(&inquiry.run(stop, &mut |reports| progress(&all_real(reports))))
    }
}

impl Frailty {
    fn moves_noticed(&self, position: &Position, earlier: &[Position]) -> Vec<Move> {
        let (rules, mover) = (position.rules(), position.side());
        let is_first_turn = earlier.first().unwrap_or(position).store(mover) == 0
            && earlier.iter().rev().skip_while(|it| it.side() == mover).all(|it| it.side() != mover);
        let is_noticed = |&mv: &Move| match position.after(mv, &mut ()) {
            next if !rules.has_stores() && earlier.len() < self.grace => next.outcome().is_none(),
            next if rules.has_relays() && rules.sows_stores() && is_first_turn && self.grace > 0 => {
                can_end_modestly(&next, mover)
            }
            _ => true,
        };
        let noticed: Vec<_> = position.legal_moves().filter(is_noticed).collect();
        if noticed.is_empty() { position.legal_moves().collect() } else { noticed }
    }
}

/// Whether a turn of extra moves can end with no more than a third of the seeds in its player's store.
fn can_end_modestly(position: &Position, mover: Side) -> bool {
    position.store(mover) <= position.rules().total() / 3
        && (position.side() != mover
            || position.legal_moves().any(|mv| can_end_modestly(&position.after(mv, &mut ()), mover)))
}

/// Takes one big hole to be a seed smaller or larger, and another hole to have the difference.
fn miscount(position: &Position, random: &mut Xoshiro256PlusPlus) -> Position {
    let holes_over = |least: u8| {
        let row = move |side| position.row(side).iter().enumerate().map(move |(index, &count)| ((side, index), count));
        Side::BOTH.into_iter().flat_map(row).filter(move |&(_, count)| count > least).map(|(hole, _)| hole)
    };
    let Some(big) = holes_over(BIG_HOLE).choose(random) else { return *position };
    let Some(other) = holes_over(BIG_HOLE / 2).filter(|&hole| hole != big).choose(random) else { return *position };
    let perceived = if random.random() { position.miscounted(big, other) } else { position.miscounted(other, big) };
    if perceived.legal_moves() == position.legal_moves() { perceived } else { *position }
}
