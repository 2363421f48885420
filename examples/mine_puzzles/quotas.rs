//! The shape of a set: how many of each length, theme and difficulty it takes.

use otau::learn::{Puzzle, Theme};
use otau::rules::{Side, Variant};

/// In hundredths of the set, for puzzles of one, two and three moves.
const LENGTHS: [usize; 3] = [40, 36, 24];
/// Of each length, the most in a hundred whose first move takes as much as any, be that nothing. It is
/// lifted once the set has more than enough of the other kind.
const UNTEMPTED: usize = 28;
/// The least in a hundred of the whole set that decline a bigger capture.
const TEMPTED: usize = 56;
/// The least and the most of a theme. Defences and tuzdyqs are so common that they get half of the most.
const THEME: (usize, usize) = (4, 36);
const LEAST_OF_A_DIFFICULTY: usize = 5;

pub struct Set {
    pub puzzles: Vec<Puzzle>,
    /// Each one's moves, and whether it declines a capture.
    facts: Vec<(usize, bool)>,
    size: usize,
    /// Starving is too rare to turn up unless it is looked for.
    can_starve: bool,
}

impl Set {
    pub fn new(game: Variant) -> Self {
        let size = match game {
            Variant::Kalah | Variant::Bestemshe => 150,
            Variant::Yamichki => 250,
            _ => 400,
        };
        Self { puzzles: Vec::new(), facts: Vec::new(), size, can_starve: game.rules().has_stores() }
    }

    fn share(&self, hundredths: usize) -> usize {
        (self.size * hundredths).div_ceil(100)
    }

    pub fn of_length(&self, moves: usize) -> usize {
        self.facts.iter().filter(|fact| fact.0 == moves).count()
    }

    pub fn of_theme(&self, theme: Theme) -> usize {
        self.puzzles.iter().filter(|puzzle| puzzle.theme == theme).count()
    }

    pub fn add(&mut self, puzzle: Puzzle) {
        self.facts.push((puzzle.moves(), puzzle.declines_a_capture()));
        self.puzzles.push(puzzle);
    }

    /// The one that it is plainly about, or else the one of its own that the set has least of.
    pub fn theme_for(&self, puzzle: &Puzzle) -> Theme {
        let themes = puzzle.themes();
        let is_plain = |theme: &&Theme| matches!(theme, Theme::Defence | Theme::Tuzdyq | Theme::Starving);
        let rarest = || themes.iter().min_by_key(|&&theme| self.of_theme(theme));
        themes.iter().find(is_plain).or_else(rarest).copied().unwrap_or(puzzle.theme)
    }

    pub fn wants(&self, puzzle: &Puzzle) -> bool {
        let (theme, moves) = (self.theme_for(puzzle), puzzle.moves());
        let (room, alike) = (self.share(LENGTHS[moves - 1]), self.of_theme(theme));
        let most = self.share(THEME.1) / if matches!(theme, Theme::Defence | Theme::Tuzdyq) { 2 } else { 1 };
        let untempted = self.facts.iter().filter(|&&fact| fact == (moves, false)).count();
        let as_hard = self.puzzles.iter().filter(|other| other.difficulty == puzzle.difficulty).count();
        let is_rare = alike < self.share(THEME.0) || as_hard < self.share(LEAST_OF_A_DIFFICULTY);
        let has_room = if puzzle.declines_a_capture() {
            self.of_length(moves) < room || moves > 1 && self.needs_more() && self.of_length(moves) < room + room / 4
        } else {
            self.of_length(moves) < room
                && (100 * untempted < UNTEMPTED * room || self.tempted() > self.share(TEMPTED + 5))
        };
        let fits = has_room && alike < most;
        // The same board with other stores is the same puzzle.
        let is_alike =
            |other: &Puzzle| Side::BOTH.iter().all(|&side| other.position.row(side) == puzzle.position.row(side));
        (is_rare || fits) && !self.puzzles.iter().any(is_alike)
    }

    fn tempted(&self) -> usize {
        self.facts.iter().filter(|fact| fact.1).count()
    }

    fn needs_more(&self) -> bool {
        self.facts.len() < self.size || 100 * self.tempted() < TEMPTED * self.facts.len()
    }

    /// The themes that it has too few of, once it has enough of all else.
    pub fn lacks(&self) -> Option<Vec<Theme>> {
        let least = |theme| usize::from(theme != Theme::Starving || !self.can_starve);
        let is_short = |&theme: &Theme| (least(theme)..self.share(THEME.0)).contains(&self.of_theme(theme));
        let has_lengths = (1..).zip(LENGTHS).skip(1).all(|(moves, share)| self.of_length(moves) >= self.share(share));
        (has_lengths && !self.needs_more()).then(|| Theme::ALL.iter().copied().filter(is_short).collect())
    }
}
