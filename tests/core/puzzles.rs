//! Holds the shipped puzzles to their promises, with none of the generator's code.

use std::collections::HashSet;
use std::process::Command;

use otau::engine::{Engine, Limits, Score};
use otau::learn::{Goal, PUZZLE_GAMES, Puzzle, daily, puzzles};
use otau::rules::Side::{North, South};
use otau::rules::{Event, Hole, Move, Position, Side, Variant};

use crate::json_lines;

fn every_puzzle() -> impl Iterator<Item = &'static Puzzle> {
    PUZZLE_GAMES.iter().flat_map(|&game| puzzles(game))
}

/// The positions from the first to the last.
fn line(puzzle: &Puzzle) -> Vec<Position> {
    let mut line = vec![puzzle.position];
    for &mv in &puzzle.solution {
        line.push(line[line.len() - 1].play(mv).unwrap());
    }
    line
}

fn taken(position: &Position, mv: Move) -> u32 {
    let count = |event| if let Event::Capture { count, .. } = event { count.into() } else { 0 };
    position.play_traced(mv).unwrap().1.into_iter().map(count).sum()
}

fn has_won(position: &Position, side: Side) -> bool {
    position.outcome().is_some_and(|outcome| outcome.winner == Some(side))
}

/// Whether `side` can bring about `aim` within some plies, whatever the other side does.
fn can_force(side: Side, aim: &dyn Fn(&Position) -> bool, position: &Position, plies: usize) -> bool {
    if aim(position) || plies == 0 || position.outcome().is_some() {
        return aim(position);
    }
    let mut outcomes = position.legal_moves().map(|mv| can_force(side, aim, &position.play(mv).unwrap(), plies - 1));
    if position.side() == side { outcomes.any(|forced| forced) } else { outcomes.all(|forced| forced) }
}

fn is_reached(puzzle: &Puzzle, position: &Position) -> bool {
    match puzzle.goal {
        Goal::Win => has_won(position, South),
        Goal::Force => can_force(South, &|end| has_won(end, South), position, 4),
        Goal::Take(count) => position.store(South) - puzzle.position.store(South) >= count,
        Goal::Tuzdyq => (1..=9).any(|number| position.is_claimed(Hole::new(North, number))),
        Goal::Survive => !can_force(North, &|end| has_won(end, North), position, 3),
        Goal::Guard => position.outcome().is_none() && position.legal_moves().all(|mv| taken(position, mv) == 0),
        goal => panic!("`{goal}` has no test"),
    }
}

#[test]
fn four_games_have_a_hundred_puzzles_each_from_easy_to_hard() {
    for &game in PUZZLE_GAMES {
        let file = std::fs::read_to_string(format!("{}/assets/puzzles/{game}.txt", env!("CARGO_MANIFEST_DIR")));
        let set = puzzles(game);
        assert_eq!(set.len(), file.unwrap().lines().filter(|line| !line.starts_with('#')).count(), "{game}");
        assert!(set.len() >= 100 && set.is_sorted_by_key(|puzzle| puzzle.difficulty), "{game}");
        assert!(set[0].difficulty == 1 && (4..=5).contains(&set[set.len() - 1].difficulty), "{game}");
    }
    assert!(puzzles(Variant::Kalah).is_empty());
}

#[test]
fn each_move_of_a_solution_is_the_only_one_that_forces_the_goal() {
    for puzzle in every_puzzle() {
        let (line, plies) = (line(puzzle), puzzle.solution.len());
        assert!([1, 3, 5].contains(&plies) && is_reached(puzzle, &line[plies]), "{puzzle:?}");
        for ply in (0..plies).step_by(2) {
            let position = &line[ply];
            let aim = |end: &Position| is_reached(puzzle, end);
            let forces = |&mv: &Move| can_force(South, &aim, &position.play(mv).unwrap(), plies - ply - 1);
            assert!(position.side() == South && position.legal_moves().len() > 1, "{position}");
            assert_eq!(position.legal_moves().filter(forces).collect::<Vec<_>>(), [puzzle.solution[ply]], "{position}");
            assert!(ply == 0 || !aim(position), "{position} needs no more moves");
        }
    }
}

#[test]
fn the_biggest_capture_solves_under_a_third() {
    for &game in PUZZLE_GAMES {
        let greedy = puzzles(game).iter().filter(|Puzzle { position, solution, .. }| {
            let prize = taken(position, solution[0]);
            prize > 0 && position.legal_moves().all(|mv| taken(position, mv) <= prize)
        });
        assert!(3 * greedy.count() < puzzles(game).len(), "{game}");
    }
}

/// With no capture on offer every move ties for the biggest, so those puzzles count here too.
#[test]
fn the_first_move_takes_as_much_as_any_in_under_45_percent() {
    for &game in PUZZLE_GAMES {
        let untempted = puzzles(game).iter().filter(|Puzzle { position, solution, .. }| {
            position.legal_moves().all(|mv| taken(position, mv) <= taken(position, solution[0]))
        });
        assert!(100 * untempted.count() < 45 * puzzles(game).len(), "{game}");
    }
}

/// The search is not the generator's, so it asks only for a clear lead and not for the whole margin.
#[test]
fn a_deeper_search_agrees_with_a_sample() {
    let soak: usize = std::env::var("OTAU_SOAK").map_or(1, |times| times.parse().unwrap());
    for puzzle in every_puzzle().step_by(60_usize.div_ceil(soak)) {
        for (position, &mv) in line(puzzle).iter().zip(&puzzle.solution).step_by(2) {
            let reports = Engine::new().analyse(&[*position], Limits::nodes(1_000_000), || false, |_| {});
            let clear = match (reports[0].score, reports[1].score) {
                (Score::Lead(best), Score::Lead(next)) => best - next >= 100,
                (Score::Loss(_), _) | (_, Score::Win(_)) => false,
                _ => true,
            };
            assert!(reports[0].best == mv && clear, "{} at {position}: {reports:?}", puzzle.id());
        }
    }
}

#[test]
fn an_id_is_unique_and_follows_only_the_game_and_the_position() {
    assert_eq!(every_puzzle().map(Puzzle::id).collect::<HashSet<_>>().len(), every_puzzle().count());
    let mut puzzle = puzzles(Variant::Yamichki)[0].clone();
    puzzle.position = Position::start(Variant::Oware.rules());
    // Saved progress holds ids, so this must never change.
    assert_eq!(puzzle.id(), "oware-5557da0c");
}

#[test]
fn the_daily_puzzle_goes_through_every_set_before_it_repeats() {
    for (turn, &game) in (0..).zip(PUZZLE_GAMES) {
        let days = (20_000 + turn..).step_by(PUZZLE_GAMES.len()).take(puzzles(game).len());
        let every_index = (0..puzzles(game).len()).map(|index| (game, index));
        assert_eq!(days.map(daily).collect::<HashSet<_>>(), every_index.collect());
    }
    let (game, index) = daily(u32::MAX);
    assert!(index < puzzles(game).len());
}

#[test]
fn the_command_lists_a_set_or_says_which_games_have_one() {
    let run = |game| Command::new(env!("CARGO_BIN_EXE_otau")).args(["puzzles", "--game", game]).output().unwrap();
    let lines = json_lines(&String::from_utf8(run("yamichki").stdout).unwrap());
    assert_eq!(lines.len(), puzzles(Variant::Yamichki).len());
    for (line, puzzle) in lines.iter().zip(puzzles(Variant::Yamichki)) {
        assert_eq!(line["position"], puzzle.position.to_string());
        assert_eq!(line["solution"], puzzle.solution.iter().map(Move::to_string).collect::<serde_json::Value>());
    }
    for game in ["kalah", "oware,seeds=5"] {
        let done = run(game);
        let error = String::from_utf8(done.stderr).unwrap();
        assert!(done.status.code() == Some(1) && done.stdout.is_empty(), "{game}");
        assert!(error.contains(&format!("`{game}` has no puzzles")) && error.contains("togyzqumalaq, ayo"), "{error}");
    }
}
