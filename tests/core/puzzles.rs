//! Holds the shipped puzzles to their promises, with none of the generator's code.

use std::collections::HashSet;
use std::process::Command;

use otau::engine::{Engine, Limits, Score};
use otau::learn::{Goal, PUZZLE_GAMES, Puzzle, Theme, daily, puzzles};
use otau::record::Record;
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

/// Whether `side` can bring about `aim` within so many moves of its own, whatever the other side does.
fn can_force(side: Side, aim: &dyn Fn(&Position) -> bool, position: &Position, moves: usize) -> bool {
    if aim(position) || moves == 0 || position.outcome().is_some() {
        return aim(position);
    }
    let is_own = position.side() == side;
    let onward = |mv| can_force(side, aim, &position.play(mv).unwrap(), moves - usize::from(is_own));
    if is_own { position.legal_moves().any(onward) } else { position.legal_moves().all(onward) }
}

fn is_reached(puzzle: &Puzzle, position: &Position) -> bool {
    match puzzle.goal {
        Goal::Win => has_won(position, South),
        Goal::Force => can_force(South, &|end| has_won(end, South), position, 2),
        Goal::Take(count) => position.store(South) - puzzle.position.store(South) >= count,
        Goal::Tuzdyq => (1..=9).any(|number| position.is_claimed(Hole::new(North, number))),
        Goal::Survive => !can_force(North, &|end| has_won(end, North), position, 2),
        Goal::Guard => position.outcome().is_none() && position.legal_moves().all(|mv| taken(position, mv) == 0),
        goal => panic!("`{goal}` has no test"),
    }
}

#[test]
fn each_set_is_large_and_deep_and_runs_from_easy_to_hard() {
    use Variant::{Ayo, Bestemshe, Kalah, Oware, Togyzqumalaq, Yamichki};
    for (game, least) in
        [(Togyzqumalaq, 400), (Oware, 400), (Ayo, 400), (Kalah, 150), (Bestemshe, 150), (Yamichki, 150)]
    {
        let file = std::fs::read_to_string(format!("{}/assets/puzzles/{game}.txt", env!("CARGO_MANIFEST_DIR")));
        let set = puzzles(game);
        let with_at_least = |moves| set.iter().filter(|puzzle| puzzle.moves() >= moves).count();
        assert_eq!(set.len(), file.unwrap().lines().filter(|line| !line.starts_with('#')).count(), "{game}");
        assert!(set.len() >= least && 2 * with_at_least(2) >= set.len() && 5 * with_at_least(3) >= set.len(), "{game}");
        assert!(set.is_sorted_by_key(|puzzle| puzzle.difficulty), "{game}");
        assert_eq!((set[0].difficulty, set[set.len() - 1].difficulty), (1, 5), "{game}");
    }
    assert!(puzzles(Variant::Mangala).is_empty());
}

#[test]
fn every_theme_of_a_game_has_three_in_a_hundred_and_its_puzzles_show_it() {
    for &game in PUZZLE_GAMES {
        for theme in Theme::ALL {
            let count = puzzles(game).iter().filter(|puzzle| puzzle.theme == *theme).count();
            assert!(count == 0 || 100 * count >= 3 * puzzles(game).len(), "{game} has {count} of {theme}");
        }
    }
    let mislabelled = every_puzzle().filter(|puzzle| !puzzle.themes().contains(&puzzle.theme));
    assert_eq!(mislabelled.map(|it| format!("{}: {:?}", it.position, it.themes())).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn each_move_of_a_solution_is_the_only_one_that_forces_the_goal() {
    for puzzle in every_puzzle() {
        let (line, plies) = (line(puzzle), puzzle.solution.len());
        let own: Vec<_> = (0..plies).filter(|&ply| line[ply].side() == South).collect();
        assert!(own.len() == puzzle.moves() && own.len() <= 3 && is_reached(puzzle, &line[plies]), "{puzzle:?}");
        assert_eq!((own[0], own[own.len() - 1]), (0, plies - 1));
        for (left, &ply) in own.iter().rev().enumerate() {
            let (position, aim) = (&line[ply], |end: &Position| is_reached(puzzle, end));
            let forces = |&mv: &Move| can_force(South, &aim, &position.play(mv).unwrap(), left);
            assert!(position.legal_moves().len() > 1, "{position}");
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
    let judged = every_puzzle().filter(|puzzle| !matches!(puzzle.goal, Goal::Win | Goal::Force));
    for puzzle in judged.step_by(120_usize.div_ceil(soak)) {
        let reports = Engine::new().analyse(&[puzzle.position], Limits::nodes(1_000_000), || false, |_| {});
        let clear = match (reports[0].score, reports[1].score) {
            (Score::Lead(best), Score::Lead(next)) => best - next >= 100,
            (Score::Loss(_), _) | (_, Score::Win(_)) => false,
            _ => true,
        };
        assert!(reports[0].best == puzzle.solution[0] && clear, "{}: {reports:?}", puzzle.id());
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
        let days = (20_004 + turn..).step_by(PUZZLE_GAMES.len()).take(puzzles(game).len());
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
    for game in ["mangala", "oware,seeds=5"] {
        let done = run(game);
        let error = String::from_utf8(done.stderr).unwrap();
        assert!(done.status.code() == Some(1) && done.stdout.is_empty(), "{game}");
        assert!(error.contains(&format!("`{game}` has no puzzles")) && error.contains("togyzqumalaq, ayo"), "{error}");
    }
}

#[test]
fn a_file_of_games_is_mined_from_either_side_and_each_puzzle_has_a_link() {
    let puzzle = puzzles(Variant::Oware).iter().find(|it| matches!(it.goal, Goal::Take(_)) && it.moves() == 2).unwrap();
    let rows =
        [North, South].map(|side| puzzle.position.row(side).iter().map(u8::to_string).collect::<Vec<_>>().join(","));
    let turned = format!("{} {}-{} N", rows.join("/"), puzzle.position.store(North), puzzle.position.store(South));
    let mut record = Record::new(Position::parse(puzzle.position.rules(), &turned).unwrap());
    record.play(Record::ROOT, puzzle.position.legal_moves().find(|&mv| mv != puzzle.solution[0]).unwrap()).unwrap();
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, record.to_string()).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_otau"));
    let done = command.args(["puzzles", "--site", "https://example.org/otau/#old", "--mine"]).arg(file.path()).output();
    let [line] = &json_lines(&String::from_utf8(done.unwrap().stdout).unwrap())[..] else { panic!("not one puzzle") };
    assert_eq!((&line["id"], &line["record"], &line["missed"]), (&puzzle.id().into(), &1.into(), &true.into()));
    assert!(line["link"].as_str().unwrap().starts_with("https://example.org/otau/#puzzle=oware&from="));
}
