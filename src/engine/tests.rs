use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use super::node::{Ayo, Form, Node, Oware, Steppe, each};
use super::{Inquiry, Layers, Limits, Network, Score, Setting, Table, score};
use crate::rules::{Position, Variant};

/// The mover's value by plain minimax. `kept_turn` is set by an extra turn or a pass on the way.
fn minimax<N: Node>(node: &N, network: &Network, depth: u8, ply: i32, kept_turn: &mut bool) -> i32 {
    if node.is_over() {
        return score::ended(node.lead(), ply);
    } else if depth == 0 {
        return 100 * node.lead() + node.prospects(network);
    }
    let value = |mv| {
        let child = node.play(mv);
        *kept_turn |= child.side() == node.side() && !child.is_over();
        minimax(&child, network, depth - 1, ply + 1, kept_turn) * if child.side() == node.side() { 1 } else { -1 }
    };
    each(node.moves()).map(value).max().unwrap()
}

#[test]
fn without_its_shortcuts_the_search_gives_the_values_of_minimax_in_every_game() {
    const DEPTH: u8 = 3;
    let mut random = Xoshiro256PlusPlus::seed_from_u64(3);
    for &variant in Variant::ALL {
        let (rules, mut kept_turn) = (variant.rules(), false);
        let (network, endgames, mut position) = (Network::for_rules(rules), Layers::default(), Position::start(rules));
        for _ in 0..400 {
            let plain = match Form::of(rules) {
                Form::General => minimax(&position, &network, DEPTH, 0, &mut kept_turn),
                Form::Ayo => minimax(&Ayo::of(&position), &network, DEPTH, 0, &mut kept_turn),
                Form::Oware => minimax(&Oware::of(&position), &network, DEPTH, 0, &mut kept_turn),
                Form::Steppe => minimax(&Steppe::of(&position), &network, DEPTH, 0, &mut kept_turn),
            };
            let table = Table::new(1 << 14);
            let setting = Setting { swing: None, ..Setting::new(rules, &table, &network, &endgames) };
            let moves = position.legal_moves().map(|mv| (mv, 0)).collect();
            let limits = Limits::depth(DEPTH);
            let inquiry = Inquiry { setting, history: &[position], moves, limits, lines: 1, threads: 1 };
            assert_eq!(
                inquiry.run(&mut || false, &mut |_| {})[0].score,
                Score::from_value(plain),
                "{variant} {position}"
            );
            position = position.play(position.legal_moves().choose(&mut random).unwrap()).unwrap();
            if position.is_over() {
                position = Position::start(rules);
            }
        }
        let can_keep =
            rules.sows_stores() || [Variant::AdjiBoto, Variant::Pic, Variant::AliGuliMane].contains(&variant);
        assert_eq!(kept_turn, can_keep, "{variant}");
    }
}
