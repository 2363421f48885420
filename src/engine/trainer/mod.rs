//! Learns a game's network from self-play. Not a stable interface: `examples/train.rs` runs it.
//!
//! Each round plays games with the network so far, and fits it to what those games' searches found.

mod model;
mod play;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use super::network::{Network, Shape};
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

/// The rounds whose positions are still learnt from.
const MEMORY: usize = 4;

/// Returns the weights' file. `progress` gets each round's number, and its error in seeds on new positions.
pub fn train(rules: Rules, plan: Plan, mut progress: impl FnMut(u32, f32)) -> Vec<u8> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(plan.seed);
    let mut model = Model::new(Shape::of(rules), rules.total(), &mut random);
    let mut rounds = std::collections::VecDeque::new();
    for round in 1..=plan.rounds {
        let done = round as f32 / plan.rounds as f32;
        let network = Network::new(Shape::of(rules), &model.weights());
        let nodes = (plan.nodes as f32 * (0.2 + 0.8 * done)) as u64;
        let fresh = play::examples(rules, &network, plan.positions, nodes, &mut random);
        let error = fresh.iter().map(|example| model.error(example).abs()).sum::<f32>() / fresh.len() as f32;
        rounds.truncate(MEMORY - 1);
        rounds.push_front(fresh);
        let mut examples: Vec<_> = rounds.iter().flatten().copied().collect();
        examples.shuffle(&mut random);
        // The step shrinks from round to round, and within each, so that every round ends on a settled network.
        for (index, example) in examples.iter().enumerate() {
            model.learn(example, (1.0 - 0.8 * done) * (1.02 - index as f32 / examples.len() as f32));
        }
        progress(round, error);
    }
    model.weights().to_bytes()
}

#[cfg(test)]
mod tests {
    use super::{Network, Plan, Shape, train};
    use crate::engine::Engine;
    use crate::engine::network::Weights;
    use crate::engine::node::Node;
    use crate::rules::Position;

    #[test]
    fn training_is_repeatable_and_comes_nearer_to_the_exact_values() {
        let (rules, plan) = ("tihbat".parse().unwrap(), Plan { rounds: 4, positions: 8000, nodes: 30, seed: 1 });
        let file = train(rules, plan, |_, _| {});
        assert_eq!(file, train(rules, plan, |_, _| {}));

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
