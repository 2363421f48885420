//! Writes an Oware game as Aualé's `.ogn` files have it.
//!
//! Aualé takes every letter from A to F outside brackets for a move. It knows no escapes in a comment, ends a variation
//! at the first `)`, has nowhere to put a comment before the first move, and ends a game when a position comes round.

use std::collections::HashMap;
use std::iter::successors;

use super::page::Page;
use super::{Glyph, NodeId, Record, notate};
use crate::rules::{Ending, Position, Side, Variant};

impl Record {
    /// The game as an `.ogn` file that Aualé loads. There is none unless it is Oware with no house rules.
    ///
    /// Variations within variations are left out, and a comment before the first move becomes a `Comment` tag. Moves
    /// that only lead back to an earlier position are put in a comment, since Aualé would end the game there.
    #[must_use]
    pub fn to_ogn(&self) -> Option<String> {
        (self.rules() == Variant::Oware.rules()).then_some(())?;
        let (start, end, steps) = (self.position(Self::ROOT), self.final_position(), steps(self));
        let result = match end.outcome().map(|outcome| outcome.reason) {
            None | Some(Ending::DrawAgreed | Ending::Resigned(_) | Ending::OutOfTime(_) | Ending::Recorded) => {
                self.result().to_owned()
            }
            Some(_) => format!("{}-{}", end.store(Side::South), end.store(Side::North)),
        };
        let (position, preface) = (dashed(start), comment(self, &steps[0]));
        let mut tags = vec![("Variant", "Oware Abapa")];
        tags.extend(self.roster(["South", "North"]));
        tags.push(("Result", &result));
        tags.extend((*start != Position::start(self.rules())).then_some(("FEN", position.as_str())));
        tags.extend((!preface.is_empty()).then_some(("Comment", preface.as_str())));
        for (name, value) in self.closing_tags() {
            if !tags.iter().any(|(taken, _)| taken.eq_ignore_ascii_case(name)) {
                tags.push((name, value));
            }
        }
        let tag = |(name, value): (&str, &str)| {
            ["[", name, " \"", &one_line(value).replace('\\', "\\\\").replace('"', "\\\""), "\"]\n"].concat()
        };
        let mut page = move_text(self, &steps[1..]);
        page.word(&result);
        Some(format!("{}\n{page}\n", tags.into_iter().map(tag).collect::<String>()))
    }
}

/// A node that is written, and the moves after it that only came back to its position.
struct WrittenNode {
    node: NodeId,
    circuit: Vec<NodeId>,
}

/// The start and the main line, with no position twice unless that is what ended the game.
fn steps(record: &Record) -> Vec<WrittenNode> {
    let mut steps = vec![WrittenNode { node: Record::ROOT, circuit: Vec::new() }];
    let mut places = HashMap::from([(*record.position(Record::ROOT), 0)]);
    let is_counted = record.final_position().outcome().is_some_and(|outcome| outcome.reason == Ending::Counted);
    let end = record.end();
    for node in record.main_line() {
        let place = *places.entry(*record.position(node)).or_insert(steps.len());
        if place == steps.len() || node == end && is_counted {
            steps.push(WrittenNode { node, circuit: Vec::new() });
            continue;
        }
        for step in steps.split_off(place + 1) {
            places.remove(record.position(step.node));
            steps[place].circuit.extend([step.node].into_iter().chain(step.circuit));
        }
        steps[place].circuit.push(node);
    }
    steps
}

fn move_text(record: &Record, steps: &[WrittenNode]) -> Page {
    let (mut page, mut number) = (Page::default(), 1);
    let mut is_resumed = true;
    for step in steps {
        let before = record.origin(step.node);
        page.word(&numbered(record, step.node, number, is_resumed));
        page.comment(&comment(record, step));
        let others = record.continuations(before).get(1..).unwrap_or_default();
        for &first in others {
            variation(&mut page, record, first, number);
        }
        if record.stops_at(step.node) && !record.continuations(step.node).is_empty() {
            variation(&mut page, record, step.node, number);
        }
        is_resumed = !others.is_empty();
        number += u32::from(record.position(before).side() == Side::North);
    }
    page
}

fn variation(page: &mut Page, record: &Record, first: NodeId, mut number: u32) {
    page.open();
    for node in successors(Some(first), |&at| record.continuations(at).first().copied()) {
        page.word(&numbered(record, node, number, node == first));
        if !record.stops_at(node) {
            page.comment(&bracketed(record.comment(node), ['(', ')']));
        }
        number += u32::from(record.position(record.origin(node)).side() == Side::North);
    }
    page.close();
}

fn spelt(record: &Record, node: NodeId) -> String {
    let written = record.previous(node).and_then(|(before, mv)| notate(record.position(before), mv).ok());
    written.unwrap_or_default() + record.glyph(node).map_or("", Glyph::sign)
}

fn numbered(record: &Record, node: NodeId, number: u32, starts_line: bool) -> String {
    match record.position(record.origin(node)).side() {
        Side::South => format!("{number}. {}", spelt(record, node)),
        Side::North if starts_line => format!("{number}... {}", spelt(record, node)),
        Side::North => spelt(record, node),
    }
}

fn comment(record: &Record, step: &WrittenNode) -> String {
    let mut parts = vec![record.comment(step.node).to_owned()];
    if !step.circuit.is_empty() {
        parts.push("Play came back here after".to_owned());
        parts.extend(step.circuit.iter().flat_map(|&node| [spelt(record, node), record.comment(node).to_owned()]));
    }
    bracketed(&parts.join(" "), ['{', '}'])
}

/// A comment on one line, with square brackets for braces and for the pair that would `end` it early.
fn bracketed(comment: &str, end: [char; 2]) -> String {
    // A backslash would read as an escape when the file comes back to us.
    one_line(comment).replace(['{', end[0]], "[").replace(['}', '｝', end[1]], "]").replace('\\', "/")
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn dashed(position: &Position) -> String {
    let holes = Side::BOTH.into_iter().flat_map(|side| position.row(side).iter().copied());
    let counts: Vec<_> =
        holes.chain(Side::BOTH.map(|side| position.store(side))).map(|count| count.to_string()).collect();
    format!("{}-{}", counts.join("-"), if position.side() == Side::South { 'S' } else { 'N' })
}
