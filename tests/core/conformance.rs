use otau::record::Record;
use otau::rules::{Position, Rules, Side};
use serde_json::{Value, json};

use crate::json_lines;

fn state(case: &Value) -> Option<Value> {
    let rules: Rules = case["game"].as_str()?.parse().ok()?;
    let start = case["position"].as_str().map_or(Ok(Position::start(rules)), |text| Position::parse(rules, text));
    let mut record = Record::new(start.ok()?);
    let mut at = Record::ROOT;
    for mv in case["moves"].as_str()?.split_whitespace() {
        at = record.play(at, mv.parse().ok()?).ok()?;
    }
    let end = record.position(at);
    let legal: Vec<_> = end.legal_moves().map(|mv| mv.to_string()).collect();
    let result = end.outcome().map(|outcome| match outcome.winner {
        Some(Side::South) => "south",
        Some(Side::North) => "north",
        None => "draw",
    });
    Some(json!({ "position": end.to_string(), "legal": legal, "result": result }))
}

#[test]
fn every_rule_case_gives_its_position_moves_and_result() {
    for case in
        [include_str!("../data/cases.jsonl"), include_str!("../data/cases-more.jsonl")].into_iter().flat_map(json_lines)
    {
        assert_eq!(state(&case).unwrap_or(json!("refused")), case["expect"], "{case}");
    }
}

#[test]
fn move_counts_match_the_perft_tables() {
    for table in
        [include_str!("../data/perft.jsonl"), include_str!("../data/perft-more.jsonl")].into_iter().flat_map(json_lines)
    {
        let start = Position::start(table["game"].as_str().unwrap().parse().unwrap());
        let counts = table["counts"].as_array().unwrap().iter().map(|count| count.as_u64().unwrap());
        for (depth, count) in (1..).zip(counts.take_while(|&count| count < 1_000_000)) {
            assert_eq!(start.perft(depth), count, "{} at depth {depth}", table["game"]);
        }
    }
}
