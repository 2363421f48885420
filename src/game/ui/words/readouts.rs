//! The board in words: a cup, a row, the score. They tell of the position, and never of seeds in flight.

use super::naming::Narrator;
use crate::rules::{Claims, Hole, Side};

impl Narrator<'_> {
    /// What a hole holds. With `is_bare` a count is only its number.
    pub fn contents(&self, hole: Hole, is_bare: bool) -> String {
        let position = self.table.position;
        let count = match position.count(hole) {
            _ if position.is_claimed(hole) => {
                let key = if position.rules().claims == Claims::Tuzdyq { "is-tuzdyq" } else { "is-claimed" };
                return self.about(key, !hole.side, 0);
            }
            _ if position.is_burnt(hole) => self.words.get("is-burnt"),
            1.. if self.table.hides(hole) => self.words.get("is-hidden"),
            count if is_bare => count.to_string(),
            0 => self.words.get("is-empty"),
            count => self.about("pieces", hole.side, count.into()),
        };
        let marks = [
            (position.is_unplayed(hole), "is-unplayed"),
            (position.is_house(hole), "is-house"),
            (position.takasia() == Some(hole), "is-takasia"),
        ];
        marks
            .into_iter()
            .filter(|mark| mark.0)
            .fold(count, |text, (_, key)| self.words.with(key, [("text", text.into())]))
    }

    pub fn row_in_words(&self, side: Side) -> String {
        let rules = self.table.position.rules();
        let counts: Vec<_> = (1..=rules.holes()).map(|number| self.contents(Hole::new(side, number), true)).collect();
        let part = |key, counts: &[String]| format!("{}: {}", self.about(key, side, 0), counts.join(", "));
        if rules.has_stores() {
            return sentences([part("owned-row", &counts)]);
        }
        let (outer, inner) = counts.split_at(counts.len() / 2);
        if !rules.is_bao() {
            return sentences([part("owned-outer-row", outer), part("owned-inner-row", inner)]);
        }
        let in_hand = Some(self.table.position.store(side)).filter(|&count| count > 0);
        let in_hand = in_hand.map(|count| self.about("said-in-hand", side, count.into()));
        sentences([part("owned-long-outer-row", outer), part("owned-long-inner-row", inner)].into_iter().chain(in_hand))
    }

    pub fn score_in_words(&self) -> String {
        self.words.with("said-score", [("text", self.both_sides(|side| self.table.position.holding(side)).into())])
    }

    pub fn clocks_in_words(&self) -> Option<String> {
        self.clock(Side::South)?;
        Some(
            self.words
                .with("said-clocks", [("text", self.both_sides(|side| self.clock(side).unwrap_or_default()).into())]),
        )
    }

    pub fn turn_in_words(&self) -> Option<String> {
        let mover = self.next_mover(self.table.position.side());
        (!self.table.is_over()).then(|| self.sentence("said-turn", &mover, 0, []))
    }
}

/// Phrases one after another, each ending as a sentence does, so that a voice pauses between them.
pub fn sentences(phrases: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut text = String::new();
    for phrase in phrases {
        let phrase = phrase.as_ref().trim();
        if !phrase.is_empty() {
            text.extend([if text.is_empty() { "" } else { " " }, phrase]);
            text.push_str(if phrase.ends_with(['.', '!', '?', '…']) { "" } else { "." });
        }
    }
    text
}
