//! Learns a game's network from self-play. Not a stable interface: `examples/train.rs` runs it.
//!
//! Each round plays games with the network so far, and fits it to what the searches of recent rounds found.

mod adam;
mod model;
mod play;

use std::collections::VecDeque;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::network::{NARROW, Network, Shape, WIDE};
use crate::rules::Rules;
use model::Model;

/// How long to learn. The same plan gives the same weights.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub rounds: u32,
    /// New positions in each round.
    pub positions: usize,
    /// Nodes for each move of the last round. Earlier rounds use fewer.
    pub nodes: u64,
    pub seed: u64,
}

/// How a round ended.
pub struct Round<'a> {
    pub number: u32,
    /// The mean error in seeds on its positions, before they were learnt from.
    pub error: f32,
    /// The weights' file.
    pub file: &'a [u8],
}

/// The share of the positions so far that are still learnt from, and how often each one is.
const MEMORY: f32 = 0.2;
const LESSONS: usize = 5;
/// The first step's size. It falls to nothing by the last.
const RATE: f32 = 0.004;

/// Returns the weights' file.
pub fn train(rules: Rules, plan: Plan, mut progress: impl FnMut(Round)) -> Vec<u8> {
    if Shape::of(rules).width == WIDE {
        train_as::<WIDE, { WIDE / 2 }>(rules, plan, &mut progress)
    } else {
        train_as::<NARROW, { NARROW / 2 }>(rules, plan, &mut progress)
    }
}

fn train_as<const SUMS: usize, const PRODUCTS: usize>(
    rules: Rules,
    plan: Plan,
    progress: &mut dyn FnMut(Round),
) -> Vec<u8> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(plan.seed);
    let mut model = Model::<SUMS, PRODUCTS>::new(Shape::of(rules), rules.total(), &mut random);
    let (mut examples, batch_size) = (VecDeque::new(), (plan.positions / 32).clamp(1, 4096));
    let steps = LESSONS * plan.positions / batch_size;
    for number in 1..=plan.rounds {
        let (done, network) = (number as f32 / plan.rounds as f32, Network::new(Shape::of(rules), &model.weights()));
        let nodes = (plan.nodes as f32 * (0.1 + 0.9 * done)) as u64;
        let fresh = play::examples(rules, &network, plan.positions, nodes, &mut random);
        let error = fresh.iter().map(|example| model.error(example).abs()).sum::<f32>() / fresh.len() as f32;
        examples.truncate((MEMORY * number as f32) as usize * plan.positions);
        for example in fresh {
            examples.push_front(example);
        }
        for step in 0..steps {
            let batch: Vec<_> = (0..batch_size).map(|_| examples[random.random_range(0..examples.len())]).collect();
            let gone = (number - 1) as f32 + step as f32 / steps as f32;
            model.learn(&batch, RATE * (4.0 * gone).min(1.0) * (1.0 - gone / plan.rounds as f32));
        }
        progress(Round { number, error, file: &model.weights().to_bytes() });
    }
    model.weights().to_bytes()
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::{Model, Network, Plan, Shape, WIDE, Xoshiro256PlusPlus, play, train};
    use crate::engine::Engine;
    use crate::engine::network::Weights;
    use crate::engine::node::Node;
    use crate::rules::Position;

    #[test]
    fn the_rounded_network_answers_as_the_model_does() {
        let (rules, mut random) = ("togyzqumalaq".parse().unwrap(), Xoshiro256PlusPlus::seed_from_u64(1));
        let examples = play::examples(rules, &Network::rule_of_thumb(rules), 2000, 20, &mut random);
        let mut model = Model::<WIDE, { WIDE / 2 }>::new(Shape::of(rules), rules.total(), &mut random);
        examples.chunks(50).for_each(|batch| model.learn(batch, 0.004));
        let network = Network::new(Shape::of(rules), &model.weights());
        for example in examples.iter().filter(|example| example.in_play > 40) {
            let rounded = network.evaluate(&example.counts[..9], &example.counts[9..18], example.in_play);
            let exact = example.gain + model.error(example);
            assert!((rounded as f32 / 100.0 - exact).abs() < 0.2, "{rounded} for {exact}");
        }
    }

    #[test]
    fn training_is_repeatable_and_comes_nearer_to_the_exact_values() {
        let (rules, plan) = ("tihbat".parse().unwrap(), Plan { rounds: 4, positions: 8000, nodes: 30, seed: 1 });
        let file = train(rules, plan, |_| {});
        assert_eq!(file, train(rules, plan, |_| {}));

        let network = Network::new(Shape::of(rules), &Weights::from_bytes(&Shape::of(rules), &file).unwrap());
        let mut engine = Engine::new();
        let tables = engine.prepare(rules);
        while tables.grow(|| false) {}
        let (mut learnt, mut blind) = (0, 0);
        for board in (0..6u32.pow(4)).map(|number| [1, 6, 36, 216].map(|unit| (number / unit % 6) as u8)) {
            let position = Position::bare(rules, &board);
            if !position.is_over() && position.in_play().is_multiple_of(2) {
                let exact = 100 * tables.ready().judge(&position).unwrap().margin;
                (learnt, blind) = (learnt + (position.prospects(&network) - exact).abs(), blind + exact.abs());
            }
        }
        assert!(10 * learnt < 8 * blind, "{learnt} against {blind}");
    }
}
