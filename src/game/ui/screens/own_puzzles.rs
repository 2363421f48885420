//! A coach's own puzzles: those that their games hold, and one made of the position on the analysis board.

use std::sync::Arc;

use bevy::prelude::*;

use super::exercise::goal;
use super::library::title;
use super::parts::header;
use crate::game::base::text::{Words, spelt};
use crate::game::features::lessons::{Learn, Task};
use crate::game::features::library::Mining;
use crate::game::features::study::Study;
use crate::game::ui::kit::{Button, Item, ListEntry, Page, PageShape, theme};
use crate::learn::{Goal, Puzzle, from_south};
use crate::rules::{Move, Position};

/// The most of the solver's moves that are taken from a line.
const MOST_MOVES: usize = 3;

fn entry(title: String, detail: String, puzzle: Arc<Puzzle>) -> ListEntry {
    let open = Button::new(title, None, Learn::Begin(Task::Single(puzzle), None));
    ListEntry { open, detail, result: String::new(), is_faulty: false, delete: None }
}

pub fn found(words: Res<Words>, mining: Res<Mining>) -> Page {
    let counts = [("count", mining.finds.len()), ("searched", mining.searched), ("all", mining.games)];
    let mut items =
        vec![Item::Note(words.with("mining-count", counts.map(|(name, it)| (name, it.into()))), theme::MUTED)];
    if mining.is_searching() {
        items.push(Item::Progress(mining.searched as f32 / mining.games as f32));
    } else if mining.finds.is_empty() || mining.searched < mining.games {
        items.push(Item::Text(words.get(if mining.finds.is_empty() { "mining-none" } else { "mining-full" })));
    }
    let entries = mining.finds.iter().map(|find| {
        let fate = words.with(
            if find.was_missed { "mining-missed" } else { "mining-found" },
            [("move", find.played.as_str().into())],
        );
        entry(goal(&words, &find.puzzle), format!("{fate} · {}", title(&words, &find.game)), Arc::clone(&find.puzzle))
    });
    items.push(Item::Entries(entries.collect()));
    Page { shape: PageShape::Column, header: Some(header(&words, "mined-puzzles")), items }
}

/// The tasks that are proved are kept from frame to frame, for they take a search.
pub fn compose(words: Res<Words>, study: Res<Study>, mut proved: Local<Option<(Position, Vec<Puzzle>)>>) -> Page {
    let position = study.position();
    proved.take_if(|(of, _)| *of != position);
    let (_, proved) = proved.get_or_insert_with(|| {
        let mut puzzles = Puzzle::proved(&position);
        puzzles.dedup_by_key(|puzzle| puzzle.goal);
        (position, puzzles)
    });
    let answer = |puzzle: &Puzzle| words.with("compose-answer", [("moves", spelt(position, &puzzle.solution).into())]);
    let chosen = |line: &[Move]| Puzzle::new(from_south(&position), Goal::Best, line.to_vec());
    let following = study.line()[study.plies() + 1..].iter().filter_map(|&node| study.record().previous(node));
    let (movers, line): (Vec<_>, Vec<_>) = following.map(|(at, mv)| (study.record().position(at).side(), mv)).unzip();
    let own = (0..line.len()).filter(|&ply| movers[ply] == position.side()).take(MOST_MOVES);
    let sections = [
        ("compose-proved", proved.clone()),
        ("compose-engine", study.values().iter().take(1).map(|report| chosen(&[report.best])).collect()),
        ("compose-line", own.map(|ply| chosen(&line[..=ply])).collect()),
    ];
    let mut items = vec![Item::Note(words.get("compose-detail"), theme::MUTED)];
    for (key, puzzles) in sections.into_iter().filter(|(_, puzzles)| !puzzles.is_empty()) {
        let entries = puzzles.into_iter().map(|puzzle| entry(answer(&puzzle), goal(&words, &puzzle), puzzle.into()));
        items.extend([Item::Subhead(words.get(key)), Item::Entries(entries.collect())]);
    }
    Page { shape: PageShape::Column, header: Some(header(&words, "compose")), items }
}
