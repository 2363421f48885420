//! What a `go` asks for. Its caller waits for a move whatever it said, so a faulty one is still a search.

use std::time::Duration;

use super::command::number;
use crate::engine::{Limits, Report, Score};
use crate::rules::{BySide, Excerpt, Move, Position, Side};

/// How long to think if no limit that was given can be used.
const FALLBACK: Duration = Duration::from_millis(100);
const WORDS: [&str; 12] = [
    "searchmoves",
    "ponder",
    "wtime",
    "btime",
    "winc",
    "binc",
    "movestogo",
    "depth",
    "nodes",
    "mate",
    "movetime",
    "infinite",
];

#[derive(Default)]
pub struct Go {
    pub limits: Limits,
    pub move_time: Option<Duration>,
    pub clocks: BySide<Option<Duration>>,
    pub increments: BySide<Duration>,
    pub moves_left: Option<u32>,
    /// A win in this many of the winner's moves is enough.
    pub mate: Option<u16>,
    /// The only moves to look at.
    pub moves: Vec<Move>,
    pub infinite: bool,
    pub ponder: bool,
    /// Why each part that cannot be used has been left out.
    pub faults: Vec<String>,
}

impl Go {
    pub fn parse(words: &[&str]) -> Self {
        let mut go = Self::default();
        for part in words.chunk_by(|_, next| !WORDS.contains(next)) {
            if let Err(cause) = go.add(part[0], &part[1..]) {
                go.faults.push(cause);
            }
        }
        if let Some(moves) = go.mate {
            // Twice the plies that it needs, since unpromising lines are searched less far.
            go.limits.depth.get_or_insert(moves.saturating_mul(4).try_into().unwrap_or(u8::MAX));
        }
        if go.is_endless() && !go.faults.is_empty() {
            go.move_time = Some(FALLBACK);
        }
        go
    }

    fn add(&mut self, name: &str, values: &[&str]) -> Result<(), String> {
        let unknown = |word| format!("`go` has no limit `{}`", Excerpt(word));
        let value = values.first().copied().unwrap_or_default();
        // A clock that has run out may be given as less than zero.
        let time = || number(name, value, i64::MIN..=i64::MAX).map(|time| time.clamp(0, i32::MAX.into()) as u64);
        let (time, count) = (|| time().map(Duration::from_millis), || number(name, value, 0..=u64::MAX));
        match name {
            "searchmoves" => return self.add_moves(values),
            "infinite" => self.infinite = true,
            "ponder" => self.ponder = true,
            // The first ply is always searched, so 0 is the same as 1.
            "depth" => self.limits.depth = Some(count()?.try_into().unwrap_or(u8::MAX)),
            "nodes" => self.limits.nodes = Some(count()?.max(1)),
            "mate" => self.mate = Some(count()?.try_into().unwrap_or(u16::MAX)),
            // With none to go, the clock is for the rest of the game.
            "movestogo" => self.moves_left = count()?.try_into().ok().filter(|&moves| moves > 0),
            "movetime" => self.move_time = Some(time()?),
            "wtime" => self.clocks[Side::South] = Some(time()?),
            "btime" => self.clocks[Side::North] = Some(time()?),
            "winc" => self.increments[Side::South] = time()?,
            "binc" => self.increments[Side::North] = time()?,
            _ => return Err(unknown(name)),
        }
        let taken = usize::from(!matches!(name, "infinite" | "ponder"));
        values.get(taken).map_or(Ok(()), |extra| Err(unknown(extra)))
    }

    fn add_moves(&mut self, words: &[&str]) -> Result<(), String> {
        self.moves.extend(words.iter().filter_map(|word| word.parse::<Move>().ok()));
        words.iter().try_for_each(|word| word.parse::<Move>().map(drop)).map_err(|cause| cause.to_string())
    }

    /// Leaves each move in `searchmoves` once, and only if it can be played here.
    pub fn keep_legal_moves(&mut self, position: &Position) {
        let illegal = |&mv| position.check(mv).err().map(|cause| format!("searchmoves: `{mv}` is illegal: {cause}"));
        self.faults.extend(self.moves.iter().find_map(illegal));
        self.moves = position.legal_moves().filter(|mv| self.moves.contains(mv)).collect();
    }

    /// Whether only `stop` is sure to end the search.
    pub fn is_endless(&self) -> bool {
        self.infinite
            || self.limits == Limits::default() && self.move_time.is_none() && self.clocks == BySide::default()
    }

    /// Whether this is the win that `mate` asked for.
    pub fn is_met_by(&self, report: &Report) -> bool {
        matches!((report.score, self.mate), (Score::Win(plies), Some(moves)) if plies.div_ceil(2) <= moves)
    }
}
