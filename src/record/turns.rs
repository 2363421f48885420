//! Moves paired into numbered turns, as a score sheet has them.

use super::{NodeId, Record, notate};
use crate::rules::{Move, Position, Side};

/// A turn's number and each side's move. An extra move starts a row of its own.
pub struct Turn(pub usize, pub [Option<NodeId>; 2]);

pub fn turns(record: &Record, nodes: impl Iterator<Item = NodeId>) -> Vec<Turn> {
    let mut turns: Vec<Turn> = Vec::new();
    for (node, (before, _)) in nodes.filter_map(|node| Some((node, record.previous(node)?))) {
        match (record.position(before).side(), turns.last_mut()) {
            (Side::North, Some(Turn(_, [_, north @ None]))) => *north = Some(node),
            (Side::North, last) => {
                let number = last.map_or(1, |last| last.0);
                turns.push(Turn(number, [None, Some(node)]));
            }
            (Side::South, last) => {
                let number = last.map_or(1, |last| last.0 + usize::from(last.1[1].is_some()));
                turns.push(Turn(number, [Some(node), None]));
            }
        }
    }
    turns
}

/// The move that led to a node, in its game's notation.
pub fn written(record: &Record, node: NodeId) -> String {
    record.previous(node).and_then(|(before, mv)| notate(record.position(before), mv).ok()).unwrap_or_default()
}

/// The same, after its number.
pub fn numbered(record: &Record, turns: &[Turn], node: NodeId) -> String {
    let turn = turns.iter().find(|turn| turn.1.contains(&Some(node)));
    let number = turn.map(|turn| format!("{}{} ", turn.0, if turn.1[0] == Some(node) { "." } else { "…" }));
    number.unwrap_or_default() + &written(record, node)
}

/// Each move's side and its text in the game's own notation, for as long as the moves are legal.
fn spell(mut position: Position, line: &[Move]) -> impl Iterator<Item = (Side, String)> {
    line.iter().map_while(move |&mv| {
        let spelt = (position.side(), notate(&position, mv).ok()?);
        position = position.play(mv).ok()?;
        Some(spelt)
    })
}

/// Moves in the game's own notation.
pub fn spelt(position: Position, line: &[Move]) -> String {
    spell(position, line).map(|(_, text)| text).collect::<Vec<_>>().join(" ")
}

/// The same with the numbers of their turns, for moves that are played in place of the one that led to `at`.
#[cfg(any(feature = "game", not(target_arch = "wasm32")))]
pub fn numbered_line(record: &Record, at: NodeId, line: &[Move]) -> String {
    let mut path: Vec<_> = record.back_from(at).collect();
    path.reverse();
    let mut number = turns(record, path.into_iter()).last().map_or(1, |turn| turn.0);
    let mut last = None;
    let with_number = |(side, text)| {
        number += usize::from(side == Side::South && last == Some(Side::North));
        match (last.replace(side), side) {
            (None | Some(Side::North), Side::South) => format!("{number}. {text}"),
            (None, Side::North) => format!("{number}… {text}"),
            _ => text,
        }
    };
    spell(*record.position(record.origin(at)), line).map(with_number).collect::<Vec<_>>().join(" ")
}

/// A hole as its game's moves name it: by a letter or by its number.
#[cfg(feature = "game")]
pub fn hole_sign(rules: crate::rules::Rules, hole: crate::rules::Hole) -> String {
    use super::notation::{has_letters, letter};
    if has_letters(rules) { letter(hole).into() } else { hole.number.to_string() }
}
