//! Fills one game's set of puzzles from self-play. `scripts/puzzles` runs it, and `docs/learning.md` gives the criteria.

mod games;
mod quotas;

use std::collections::HashSet;
use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;

use clap::Parser;
use indicatif::ProgressBar;
use otau::engine::Engine;
use otau::learn::{Puzzle, Theme, puzzles};
use otau::rules::{Position, Variant};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::games::self_play;
use crate::quotas::Set;

#[derive(Parser)]
struct Arguments {
    game: Variant,
    file: PathBuf,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Stop after this many games, even if more puzzles are wanted
    #[arg(long, default_value_t = 40_000)]
    games: u32,
}

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { game, file, seed, games } = Arguments::parse();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (mut engine, mut judge, mut set) = (Engine::new(), Engine::new(), Set::new(game));
    // Players have solved these, so they stay for as long as the engine agrees with them.
    for mut puzzle in puzzles(game).iter().filter(|puzzle| puzzle.is_sound(&mut judge)).cloned() {
        if !puzzle.themes().contains(&puzzle.theme) {
            puzzle.theme = set.theme_for(&puzzle);
        }
        set.add(puzzle);
    }
    let (kept, bar, mut seen) = (set.puzzles.len(), ProgressBar::new_spinner(), HashSet::new());
    let mut played = 0;
    while played < games && set.lacks().is_none_or(|themes| !themes.is_empty()) {
        played += 1;
        // One puzzle a game, so that no two are moments of the same fight, and from any stage of it.
        let mut positions = self_play(game, &mut engine, &mut random)?;
        let first = random.random_range(0..positions.len());
        positions.rotate_left(first);
        let seeks_starving = set.lacks() == Some(vec![Theme::Starving]);
        let is_bare = |it: &Position| it.row(!it.side()).iter().sum::<u8>() <= 6;
        let mut likely = positions
            .iter()
            .filter(|&it| it.legal_moves().len() >= 3 && (!seeks_starving || is_bare(it)) && seen.insert(*it));
        if let Some(mut puzzle) = likely.find_map(|position| Puzzle::find(&mut judge, position, |it| set.wants(it))) {
            puzzle.theme = set.theme_for(&puzzle);
            set.add(puzzle);
        }
        bar.set_message(format!("{} puzzles from {played} games", set.puzzles.len()));
    }
    bar.finish_and_clear();
    let themes: Vec<_> = Theme::ALL.iter().map(|&theme| format!("{theme} {}", set.of_theme(theme))).collect();
    let (all, tempted) = (set.puzzles.len(), set.puzzles.iter().filter(|it| it.declines_a_capture()).count());
    println!("{game}: {all} puzzles, {kept} of them kept, from {played} games; {tempted} decline a capture");
    println!("  of one, two and three moves: {:?}; {}", [1, 2, 3].map(|moves| set.of_length(moves)), themes.join(", "));
    set.puzzles.sort_by_key(|puzzle| (puzzle.difficulty, puzzle.solution.len()));
    let mut text = "# Made by scripts/puzzles. difficulty|theme|goal|position|solution\n".to_owned();
    for Puzzle { position, goal, solution, theme, difficulty, .. } in &set.puzzles {
        let line = solution.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
        writeln!(text, "{difficulty}|{theme}|{goal}|{position}|{line}")?;
    }
    Ok(std::fs::write(file, text)?)
}
