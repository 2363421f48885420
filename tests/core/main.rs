//! Tests of everything outside the window. They need no Bevy.

mod bao;
mod cli;
mod conformance;
mod endings;
mod engine;
mod exact;
mod exporting;
mod importing;
mod layers;
mod lessons;
mod positions;
mod properties;
mod prose;
mod puzzles;
mod reasons;
mod records;
mod review;
mod rounds;
mod rules;
mod slips;
mod spellings;
mod tables;
mod uci;

use otau::record::{self, NodeId, Record, Warning};
use otau::rules::{Position, Rules};
use proptest::test_runner::{Config, RngSeed};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

/// `OTAU_SOAK` multiplies the number of cases.
fn seeded(cases: u32) -> Config {
    let cases = cases * std::env::var("OTAU_SOAK").map_or(1, |times| times.parse().unwrap());
    Config { cases, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Config::default() }
}

fn position(game: &str, text: &str) -> Position {
    Position::parse(game.parse().unwrap(), text).unwrap()
}

fn play(record: &mut Record, moves: &str) -> NodeId {
    moves.split_whitespace().fold(record.end(), |at, mv| record.play(at, mv.parse().unwrap()).unwrap())
}

/// Random moves until the game ends, or until `plies`.
fn random_game(rules: Rules, seed: u64, plies: usize) -> Record {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut record = Record::new(Position::start(rules));
    let mut at = Record::ROOT;
    for _ in 0..plies {
        let Some(mv) = record.position(at).legal_moves().choose(&mut random) else { break };
        at = record.play(at, mv).unwrap();
    }
    record
}

fn moves(record: &Record) -> Vec<String> {
    record.main_line().filter_map(|at| record.previous(at)).map(|(_, mv)| mv.to_string()).collect()
}

/// The one game in a text, and its warnings.
fn warned(text: &str) -> (Record, Vec<Warning>) {
    let mut games: Vec<_> = record::read(text, None).collect();
    assert_eq!(games.len(), 1, "{text}");
    let reading = games.remove(0).unwrap_or_else(|fault| panic!("{fault}\n{text}"));
    (reading.record, reading.warnings)
}

fn only(text: &str) -> Record {
    let (record, warnings) = warned(text);
    assert_eq!(warnings, [], "{text}");
    record
}

/// The message that refuses a text's first game.
fn refusal(text: &str) -> String {
    record::read_one(text).map_or_else(|fault| fault.to_string(), |record| panic!("{text}\nis read as\n{record}"))
}

fn json_lines(text: &str) -> Vec<serde_json::Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
