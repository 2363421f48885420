use std::collections::HashMap;

use super::{Endgames, Shares};
use crate::engine::node::{Counts, Node, each, marked_counts};
use crate::engine::{Engine, Limits, Score};
use crate::rules::{Position, Rules, Side, Variant};

/// Every share by plain iteration from nothing, until none rises.
fn iterate(rules: Rules, boards: &[Counts]) -> HashMap<Counts, Shares> {
    let mut known: HashMap<_, _> = boards.iter().map(|&board| (board, Shares::default())).collect();
    loop {
        let mut changed = false;
        for board in boards {
            let position = Position::bare(rules, board);
            let results = each(position.moves()).map(|mv| {
                let child = Node::play(&position, mv);
                let rest = if child.is_over() { Shares::default() } else { known[&marked_counts(&child)] };
                let gain = |side| child.store(side) + if child.side() == side { rest.own } else { rest.other };
                Shares { own: gain(Side::South), other: gain(Side::North) }
            });
            let best = results.reduce(|a, b| Shares { own: a.own.max(b.own), other: a.other.min(b.other) }).unwrap();
            changed |= known.insert(*board, best) != Some(best);
        }
        if !changed {
            return known;
        }
    }
}

#[test]
fn tables_match_plain_iteration_in_every_game_that_has_them() {
    let games = "bestemshe 5 kozdatu 4 ayo 5 oware 5 adji-boto 6 tihbat 28 um-dyar 4 zacoc 9 kalah 4 mangala 4";
    for pair in games.split(' ').collect::<Vec<_>>().chunks(2) {
        let (rules, most): (Rules, u8) = (pair[0].parse().unwrap(), pair[1].parse().unwrap());
        let tables = Endgames::new(rules);
        assert!((0..=most).all(|_| tables.grow(|| false)));
        let layers = tables.ready();
        let playable = |board: &Counts| {
            let position = Position::bare(rules, board);
            !position.is_over() && position.side() == Side::South
        };
        let boards: Vec<_> = (0..=most).flat_map(|seeds| layers.index.each_board(seeds)).filter(playable).collect();
        for (board, shares) in iterate(rules, &boards) {
            assert_eq!(layers.shares(&board, board.iter().sum()), shares, "{rules} {board:?}");
        }
    }
}

#[test]
fn tables_stop_growing_when_told_to_or_when_nobody_wants_them() {
    let mut engine = crate::engine::Engine::new();
    let tables = engine.prepare("oware".parse().unwrap());
    assert!(tables.grow(|| false) && !tables.grow(|| true));
    engine.prepare("kalah".parse().unwrap());
    assert!(!tables.grow(|| false));
    assert_eq!(tables.ready().layers.len(), 1);
}

#[test]
fn seeds_that_nobody_can_make_sure_of_are_valued_as_they_would_be_without_a_table() {
    let (rules, mut with, mut without) = (Variant::Oware.rules(), Engine::new(), Engine::new());
    let tables = with.prepare(rules);
    (0..=4).for_each(|_| assert!(tables.grow(|| false)));
    let (layers, mut uneven) = (tables.ready(), 0);
    for position in layers.index.each_board(4).map(|board| Position::bare(rules, &board)) {
        let circles = |child: Position| !child.is_over() && layers.judge(&child).is_some_and(|it| it.doubt == 4);
        if !position.is_over() && position.legal_moves().all(|mv| circles(position.after(mv, &mut ()))) {
            let [bounded, plain] = [&mut with, &mut without].map(|engine| {
                let reports = engine.analyse(&[position], Limits::depth(1), || false, |_| {});
                reports.iter().map(|report| report.score).collect::<Vec<_>>()
            });
            assert_eq!(bounded, plain, "{position}");
            uneven += usize::from(plain[0] != Score::Lead(0));
        }
    }
    assert!(uneven > 0);
}
