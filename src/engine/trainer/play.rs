//! Self-play, turned into boards with what the mover went on to gain from each.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use crate::engine::endgame::Layers;
use crate::engine::network::Network;
use crate::engine::node::{Counts, Node, marked_counts};
use crate::engine::root::Inquiry;
use crate::engine::search::{Goal, Setting};
use crate::engine::table::Table;
use crate::engine::{Limits, Score};
use crate::rules::{Position, Rules, Side};

/// A target is this much the next position's target, and the rest its own search's value.
const TRACE: f32 = 0.8;
/// Every game opens with up to this many random moves, and one later move in so many is random.
const RANDOM_OPENING: usize = 6;
const ONE_SLIP_IN: u32 = 30;
/// For so many plies each move is overrated at random, by up to so many hundredths of a starting hole. Games then
/// branch among the openings that a person might play.
const WHIMSICAL_PLIES: usize = 14;
const WHIM: i32 = 25;
/// A game is left after so many plies without a gain.
const LONGEST_LULL: usize = 80;

#[derive(Clone, Copy)]
pub(super) struct Example {
    pub counts: Counts,
    pub in_play: u8,
    /// In seeds.
    pub gain: f32,
}

/// A position that was searched.
struct Searched {
    position: Position,
    /// South's final lead by that search.
    value: f32,
    /// Whether the move that followed was random, and so says nothing about this position.
    slipped: bool,
}

fn for_south(position: &Position, value: f32) -> f32 {
    if position.side() == Side::South { value } else { -value }
}

pub(super) fn examples(
    rules: Rules,
    network: &Network,
    wanted: usize,
    nodes: u64,
    random: &mut Xoshiro256PlusPlus,
) -> Vec<Example> {
    let (mut examples, mut table) = (Vec::new(), Table::new(1 << 19));
    while examples.len() < wanted {
        let (steps, mut target) = play(rules, network, &mut table, nodes, random);
        for Searched { position, value, slipped } in steps.into_iter().rev() {
            let blended = target.filter(|_| !slipped).map_or(value, |later| TRACE * later + (1.0 - TRACE) * value);
            let gain = for_south(&position, blended) - position.lead() as f32;
            examples.push(Example { counts: marked_counts(&position), in_play: position.in_play(), gain });
            target = Some(blended);
        }
    }
    examples
}

/// One game, and South's final lead if it was played to the end.
fn play(
    rules: Rules,
    network: &Network,
    table: &mut Table,
    nodes: u64,
    random: &mut Xoshiro256PlusPlus,
) -> (Vec<Searched>, Option<f32>) {
    let (endgames, opening) = (Layers::default(), random.random_range(0..=RANDOM_OPENING));
    let (mut position, mut lull, mut steps) = (Position::start(rules.played_out()), Vec::new(), Vec::new());
    while !position.is_over() && !lull.contains(&position) {
        lull.retain(|earlier: &Position| earlier.in_play() == position.in_play());
        lull.push(position);
        table.grow_older();
        let setting = Setting { goal: Goal::Margin, repetition: 2, ..Setting::new(rules, table, network, &endgames) };
        let whim = if steps.len() < WHIMSICAL_PLIES { WHIM * i32::from(rules.seeds()) } else { 0 };
        let moves = position.legal_moves().map(|mv| (mv, random.random_range(0..=whim))).collect();
        // In a thin tree the depth would otherwise run far ahead, to little gain.
        let limits = Limits { depth: Some(16), nodes: Some(nodes) };
        let inquiry = Inquiry { setting, history: &lull, moves, limits, lines: 1, threads: 1 };
        let found = inquiry.run(&mut || false, &mut |_| {}).pop().filter(|_| lull.len() < LONGEST_LULL);
        let Some((best, Score::Lead(lead))) = found.map(|report| (report.best, report.score)) else {
            return (steps, None);
        };
        let slips = steps.len() < opening || random.random_ratio(1, ONE_SLIP_IN);
        let mv = position.legal_moves().choose(random).filter(|_| slips).unwrap_or(best);
        steps.push(Searched { position, value: for_south(&position, lead as f32 / 100.0), slipped: mv != best });
        position = position.after(mv, &mut ());
    }
    let lead = if position.is_over() { position.lead() } else { position.swept_lead() };
    (steps, Some(for_south(&position, lead as f32)))
}
