//! What a solution shows: its themes, and how hard it is to see.

use super::puzzle::plies;
use super::{Goal, Puzzle, Theme, proof};
use crate::rules::Side::{North, South};
use crate::rules::{Effect, Ending, Hole, Move, Position};

impl Puzzle {
    /// South is to move, and the solution is legal and ends with a move of South's.
    pub(crate) fn new(position: Position, goal: Goal, solution: Vec<Move>) -> Self {
        let mut puzzle = Self { position, solution, goal, theme: Theme::Capture, difficulty: 1 };
        let (themes, first) = (puzzle.themes(), Effect::of(&position, puzzle.solution[0]));
        let to_foresee = if goal == Goal::Force {
            3 - u8::from(proof::wins_next(&first.after))
        } else {
            puzzle.moves().min(3) as u8
        };
        let is_greedy = first.taken > 0 && !puzzle.declines_a_capture();
        let is_hidden = themes.iter().any(|theme| matches!(theme, Theme::Patience | Theme::Relay | Theme::Lap));
        (puzzle.theme, puzzle.difficulty) = (themes[0], to_foresee + u8::from(!is_greedy) + u8::from(is_hidden));
        puzzle
    }

    /// Whether another first move would take more.
    #[must_use]
    pub fn declines_a_capture(&self) -> bool {
        let taken = plies(self.position, &self.solution).next().map_or(0, |(_, first)| first.taken);
        Effect::of_each(self.position).any(|(_, other)| other.taken > taken)
    }

    /// Every idea that the solution shows, the most striking first.
    #[must_use]
    pub fn themes(&self) -> Vec<Theme> {
        let (rules, line) = (self.position.rules(), plies(self.position, &self.solution).collect::<Vec<_>>());
        let (Some((_, first)), Some((_, last))) = (line.first(), line.last()) else { return Vec::new() };
        let own = || line.iter().zip(&self.solution).filter(|((before, _), _)| before.side() == South);
        let shows = |theme: &Theme| match theme {
            Theme::Defence => matches!(self.goal, Goal::Survive | Goal::Guard),
            Theme::Tuzdyq => own().any(|((_, effect), _)| effect.claimed.is_some()),
            Theme::Starving if self.goal == Goal::Force => proof::starves(&last.after, 2),
            Theme::Starving => last
                .after
                .outcome()
                .is_some_and(|it| matches!(it.reason, Ending::Stuck(North) | Ending::EmptyRow(North))),
            Theme::Patience => self.declines_a_capture(),
            Theme::Sacrifice => {
                first.taken == 0 && line.get(1).is_some_and(|(before, reply)| before.side() == North && reply.taken > 0)
            }
            Theme::Again => line.len() > 1 && own().any(|((_, effect), _)| effect.goes_again),
            Theme::Chain => last.holes_taken > 1,
            Theme::Relay => own().any(|((_, effect), _)| effect.laps >= 3),
            Theme::Lap => {
                !rules.has_relays()
                    && own().any(|((before, _), mv)| before.count(Hole::new(South, mv.hole)) > 2 * rules.holes())
            }
            Theme::Quiet => first.taken == 0,
            Theme::Capture => false,
        };
        let themes: Vec<_> = Theme::ALL.iter().copied().filter(shows).collect();
        if themes.is_empty() { vec![Theme::Capture] } else { themes }
    }
}
