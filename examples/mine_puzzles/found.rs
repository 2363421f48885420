//! A puzzle, with its theme and difficulty.

use otau::learn::{Goal, Theme};
use otau::rules::Side::North;
use otau::rules::{Ending, Position};

use crate::tasks::{Ply, assured, plies};

pub struct Found {
    pub position: Position,
    pub goal: Goal,
    pub line: Vec<Ply>,
    pub theme: Theme,
    pub difficulty: u8,
    /// Whether the first move captures, and no other takes more.
    pub greedy: bool,
    /// Whether the first move declines a bigger capture.
    pub tempted: bool,
}

impl Found {
    pub fn new(goal: Goal, line: Vec<Ply>) -> Self {
        let (first, last) = (line[0], line[line.len() - 1]);
        let (position, rules) = (first.before, first.before.rules());
        let own = || line.iter().step_by(2);
        let biggest = plies(&position).map(|ply| ply.taken).max().unwrap_or(0);
        let (greedy, tempted) = (first.taken > 0 && first.taken == biggest, first.taken < biggest);
        let relay = own().any(|ply| ply.laps >= 3);
        let lap = !rules.has_directions() && own().any(|ply| ply.sown >= 2 * usize::from(rules.holes()));
        let themes = [
            (Theme::Defence, matches!(goal, Goal::Survive | Goal::Guard)),
            (Theme::Tuzdyq, own().any(|ply| ply.claims)),
            (Theme::Starving, last.after.outcome().is_some_and(|outcome| outcome.reason == Ending::Stuck(North))),
            (Theme::Patience, tempted),
            (Theme::Sacrifice, first.taken == 0 && line.get(1).is_some_and(|reply| reply.taken > 0)),
            (Theme::Chain, last.holes_taken > 1),
            (Theme::Relay, relay),
            (Theme::Lap, lap),
            (Theme::Quiet, first.taken == 0),
        ];
        let theme = themes.into_iter().find(|&(_, fits)| fits).map_or(Theme::Capture, |(theme, _)| theme);
        let to_foresee = match goal {
            Goal::Force => 3 - u8::from(assured(Goal::Win, &first.after, 2, (0, 1)) > 0),
            _ => own().count() as u8,
        };
        let difficulty = to_foresee + u8::from(!greedy) + u8::from(tempted || relay || lap);
        Self { position, goal, line, theme, difficulty, greedy, tempted }
    }

    pub fn shares_a_position(&self, other: &Self) -> bool {
        self.line.iter().any(|ply| other.line.iter().any(|theirs| theirs.before == ply.before))
    }
}
