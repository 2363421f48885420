use std::fmt::Debug;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use super::{Ayo, Node, Oware, Steppe, each};
use crate::engine::network::Network;
use crate::rules::{Position, Rules};

/// Tries every move of every position in random games, in both forms.
fn follows_the_rules<N: Node + PartialEq + Debug>(rules: Rules) {
    let (mut random, network) = (Xoshiro256PlusPlus::seed_from_u64(5), Network::for_rules(rules));
    for game in 0..300 {
        let mut position = Position::start(if game % 2 == 0 { rules } else { rules.played_out() });
        for _ in 0..400 {
            let quick = N::of(&position);
            assert_eq!((quick.moves(), quick.swept_lead()), (position.moves(), position.swept_lead()), "{position}");
            assert_eq!(quick.prospects(&network), position.prospects(&network), "{position}");
            assert!(quick.counts().is_none_or(|counts| Some(counts) == position.counts()), "{position}");
            for mv in each(position.moves()) {
                assert_eq!(quick.play(mv), N::of(&Node::play(&position, mv)), "hole {} of {position}", mv + 1);
            }
            position = Node::play(&position, each(position.moves()).choose(&mut random).unwrap());
            if position.is_over() {
                break;
            }
        }
    }
}

#[test]
fn the_quick_form_of_oware_follows_the_rules() {
    for game in ["oware", "oware,seeds=2", "oware,seeds=20"] {
        follows_the_rules::<Oware>(game.parse().unwrap());
    }
}

#[test]
fn the_quick_form_of_togyzqumalaq_follows_the_rules() {
    for game in ["togyzqumalaq", "togyzqumalaq,seeds=2", "togyzqumalaq,seeds=13"] {
        follows_the_rules::<Steppe>(game.parse().unwrap());
    }
}

#[test]
fn the_quick_form_of_ayo_follows_the_rules() {
    for game in ["ayo", "ayo,seeds=2", "ayo,seeds=20"] {
        follows_the_rules::<Ayo>(game.parse().unwrap());
    }
}
