//! The engine against plain, exhaustive solutions that use only the public rules.

use std::collections::HashMap;

use otau::engine::{Engine, Limits, Score};
use otau::record::Record;
use otau::rules::{Position, Rules, Side, Variant};

use crate::random_game;

/// How a game ends with the best play, for South.
#[derive(Clone, Copy, Debug)]
struct Truth {
    margin: i32,
    /// Above zero for a win and below for a loss, and the further from zero the sooner it comes.
    urgency: i32,
}

const SOON: i32 = 1000;

/// Plain minimax to the end of the game. Gives up on a position that comes round again, or when the budget is spent.
fn minimax(line: &mut Vec<Position>, budget: &mut u32, kept_turn: &mut bool) -> Option<Truth> {
    let position = line[line.len() - 1];
    if let Some(outcome) = position.outcome() {
        let sign = outcome.winner.map_or(0, |winner| if winner == Side::South { 1 } else { -1 });
        let stores = i32::from(position.store(Side::South)) - i32::from(position.store(Side::North));
        let margin = if position.rules().has_stores() { stores } else { sign * i32::from(position.rules().total()) };
        return Some(Truth { margin, urgency: sign * SOON });
    }
    let (sign, mut best) = (for_mover(&position), None::<Truth>);
    for mv in position.legal_moves() {
        let child = position.play(mv).unwrap();
        *budget = budget.checked_sub(1).filter(|_| !line.contains(&child) && line.len() < 16)?;
        *kept_turn |= child.side() == position.side() && child.outcome().is_none();
        line.push(child);
        let Truth { margin, urgency } = minimax(line, budget, kept_turn)?;
        line.pop();
        let urgency = urgency - urgency.signum();
        let better = |a: i32, b: i32| sign * (sign * a).max(sign * b);
        best = Some(best.map_or(Truth { margin, urgency }, |best| Truth {
            margin: better(best.margin, margin),
            urgency: better(best.urgency, urgency),
        }));
    }
    best
}

fn for_mover(position: &Position) -> i32 {
    if position.side() == Side::South { 1 } else { -1 }
}

#[test]
fn search_and_solve_agree_with_minimax_on_small_positions_in_every_game_with_stores() {
    for variant in Variant::ALL.iter().filter(|variant| variant.rules().has_stores()) {
        let (mut engine, mut informed, mut tested, mut kept_turn) = (Engine::new(), Engine::new(), 0, false);
        for engine in [&mut engine, &mut informed] {
            let mut options = engine.options();
            options.memory = 1;
            engine.set_options(options);
        }
        let tables = informed.prepare(variant.rules());
        (0..=4).for_each(|_| _ = tables.grow(|| false));
        // Most endings of these two can come round again, and plain minimax gives up on those.
        for seed in 0..if [Variant::NamNam, Variant::AliGuliMane].contains(variant) { 600 } else { 60 } {
            let record = random_game(variant.rules(), seed, 5000);
            for position in record.back_from(record.end()).skip(1).take(8).map(|at| *record.position(at)) {
                let Some(truth) = minimax(&mut vec![position], &mut 2000, &mut kept_turn) else { continue };
                let (margin, urgency) = (truth.margin * for_mover(&position), truth.urgency * for_mover(&position));
                for engine in [&mut engine, &mut informed] {
                    let solution = engine.solve(&[position], |_| false, |_| {}).unwrap();
                    assert_eq!((solution.at_least, solution.at_most), (margin, margin), "{variant} {position}");
                    let bounds = engine.bracket(&[position], |nodes| nodes > 20_000).unwrap();
                    assert_eq!((bounds.at_least, bounds.at_most), (margin, margin), "{variant} {position}");
                    let after = position.play(solution.best.unwrap()).unwrap();
                    assert_eq!(minimax(&mut vec![after], &mut 2000, &mut false).unwrap().margin, truth.margin);
                }
                let plies = (SOON - urgency.abs()) as u16;
                let score = [Score::Loss(plies), Score::Lead(0), Score::Win(plies)][(urgency.signum() + 1) as usize];
                let report = engine.search(&[position], Limits::depth(120), || false, |_| {}).unwrap();
                assert_eq!(report.score, score, "{variant} {position}");
                tested += 1;
            }
        }
        let can_keep =
            ["kalah", "mangala", "adji-boto", "pic", "avalanche", "congkak", "ali-guli-mane"].contains(&variant.id());
        assert!(tested >= 10 && kept_turn == can_keep, "{variant}: {tested} positions");
    }
}

#[test]
fn bounds_that_are_cut_short_narrow_with_more_nodes_and_hold_the_true_margin() {
    for game in ["kalah,empty-capture=on,seeds=2", "mangala,holes=4,seeds=3", "bestemshe,holes=3,seeds=3"] {
        let (mut engine, start) = (Engine::new(), [Position::start(game.parse().unwrap())]);
        let margin = engine.solve(&start, |_| false, |_| {}).unwrap().at_least;
        let widths = [1000, 100_000].map(|most| {
            let bounds = engine.bracket(&start, |nodes| nodes >= most).unwrap();
            assert!((bounds.at_least..=bounds.at_most).contains(&margin), "{game}: {bounds:?}");
            bounds.at_most - bounds.at_least
        });
        assert!(
            widths[1] < widths[0].max(1) && widths[0] < 2 * i32::from(start[0].rules().total()),
            "{game}: {widths:?}"
        );
    }
}

#[test]
fn kalah_with_empty_capture_has_its_published_values() {
    for (seeds, value) in [(1, 2), (2, 10), (3, 2)] {
        let (rules, mut engine) = (format!("kalah,empty-capture=on,seeds={seeds}").parse().unwrap(), Engine::new());
        let tables = engine.prepare(rules);
        (0..=8).for_each(|_| _ = tables.grow(|| false));
        let solution = engine.solve(&[Position::start(rules)], |_| false, |_| {}).unwrap();
        assert_eq!((solution.at_least, solution.at_most), (value, value), "{seeds} seeds");
    }
}

/// Plays every defence to the engine's moves, and checks that each loses in time.
fn converts(engine: &mut Engine, position: Position, plies: u16) {
    let report = engine.search(&[position], Limits::default(), || false, |_| {}).unwrap();
    assert!(matches!(report.score, Score::Win(within) if within <= plies), "{position}: {report:?}");
    let after = position.play(report.best).unwrap();
    for defended in after.legal_moves().map(|mv| after.play(mv).unwrap()) {
        match defended.outcome() {
            Some(outcome) => assert_eq!(outcome.winner, Some(Side::South)),
            None => converts(engine, defended, plies - 2),
        }
    }
    assert!(after.outcome().is_none_or(|outcome| outcome.winner == Some(Side::South)));
}

#[test]
fn south_wins_yamichki_in_eleven_plies_against_every_defence() {
    let (start, mut engine) = (Position::start(Variant::Yamichki.rules()), Engine::new());
    let report = engine.search(&[start], Limits::default(), || false, |_| {}).unwrap();
    assert!(report.score == Score::Win(11) && ["6a", "7c"].contains(&report.best.to_string().as_str()), "{report:?}");
    converts(&mut engine, start, 11);
}

/// Every position that play can reach, with who wins it. Endless play is a draw.
fn exhaust(rules: Rules) -> HashMap<Position, Option<Side>> {
    let (mut all, mut next) = (vec![Position::start(rules)], 0);
    let mut numbers = HashMap::from([(all[0], 0)]);
    let mut children: Vec<Vec<u32>> = Vec::new();
    while let Some(&position) = all.get(next) {
        let mut number = |child| *numbers.entry(child).or_insert_with(|| (all.len() as u32, all.push(child)).0);
        children.push(position.legal_moves().map(|mv| number(position.play(mv).unwrap())).collect());
        next += 1;
    }
    let mut winners: Vec<_> = all.iter().map(|position| position.outcome()?.winner).collect();
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for at in (0..all.len()).rev().filter(|&at| !children[at].is_empty()) {
            let (mover, mut ends) = (all[at].side(), children[at].iter().map(|&child| winners[child as usize]));
            let winner = if ends.clone().any(|end| end == Some(mover)) {
                Some(mover)
            } else {
                ends.all(|end| end == Some(!mover)).then_some(!mover)
            };
            changed |= std::mem::replace(&mut winners[at], winner) != winner;
        }
    }
    all.into_iter().zip(winners).collect()
}

/// No move gives anything away, in any position; and wins are carried out against the engine's own defence.
fn plays_perfectly(rules: Rules) {
    let (winners, mut engine) = (exhaust(rules), Engine::new());
    let tables = engine.prepare(rules);
    while tables.grow(|| false) {}
    let mut open: Vec<_> = winners.iter().filter(|(position, _)| position.outcome().is_none()).collect();
    for &(position, &winner) in &open {
        let best = engine.search(&[*position], Limits::depth(1), || false, |_| {}).unwrap().best;
        assert_eq!(winners[&position.play(best).unwrap()], winner, "{best} in {position}");
    }
    open.retain(|(_, winner)| winner.is_some());
    open.sort_by_cached_key(|(position, _)| position.to_string());
    for &(&position, &winner) in open.iter().step_by(open.len().div_ceil(300)) {
        let (mut record, mut at) = (Record::new(position), Record::ROOT);
        while let Some(report) = engine.search(&record.history(at), Limits::nodes(20_000), || false, |_| {}) {
            at = record.play(at, report.best).unwrap();
        }
        assert_eq!(record.final_position().outcome().unwrap().winner, winner, "{position}");
    }
    println!("{rules}: {} positions, and the start is won by {:?}", winners.len(), winners[&Position::start(rules)]);
}

#[test]
fn tihbat_and_a_small_zacoc_are_played_perfectly() {
    plays_perfectly(Variant::Tihbat.rules());
    plays_perfectly("zacoc,seeds=3".parse().unwrap());
}

#[test]
#[ignore = "it takes minutes and gigabytes"]
fn zacoc_is_played_perfectly() {
    plays_perfectly(Variant::Zacoc.rules());
}
