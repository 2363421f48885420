//! Writes a record as PGN-style text.

use std::fmt;

use super::page::Page;
use super::quoted::escape;
use super::{Agreement, Glyph, NodeId, Record, header, notate};
use crate::rules::{Position, Side};

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut tag = |(name, value): (&str, &str)| writeln!(f, "[{name} \"{}\"]", escape(value, '"'));
        self.roster(["White", "Black"]).try_for_each(&mut tag)?;
        tag(("Result", self.result()))?;
        tag(("Variant", &self.rules().to_string()))?;
        let start = self.position(Self::ROOT);
        if *start != Position::start(self.rules()) {
            tag(("SetUp", "1"))?;
            tag(("FEN", &start.to_string()))?;
        }
        self.closing_tags().try_for_each(&mut tag)?;
        let mut page = move_text(self);
        page.word(self.result());
        writeln!(f, "\n{page}")
    }
}

impl Record {
    /// In points, as PGN has it.
    pub(crate) fn result(&self) -> &'static str {
        match self.final_position().outcome().map(|outcome| outcome.winner) {
            None => "*",
            Some(None) => "1/2-1/2",
            Some(Some(Side::South)) => "1-0",
            Some(Some(Side::North)) => "0-1",
        }
    }

    /// The tags that no format requires, and last how the players ended the game.
    pub(super) fn closing_tags(&self) -> impl Iterator<Item = (&str, &str)> {
        let how = match self.agreement() {
            Some(Agreement::Resign(_)) => Some(header::RESIGNATION),
            Some(Agreement::Draw) => Some(header::AGREED_DRAW),
            Some(Agreement::StopAndCount) => Some(header::COUNTED),
            Some(Agreement::OutOfTime(_)) => Some(header::OUT_OF_TIME),
            Some(Agreement::Recorded(_)) | None => None,
        };
        let others =
            self.other_tags().filter(move |(name, _)| how.is_none() || !name.eq_ignore_ascii_case("Termination"));
        others.chain(how.map(|how| ("Termination", how)))
    }
}

/// What is still to write. A stack of these stands in for recursion, which a deep tree would overflow.
enum Task {
    /// A move and its number, which is shown if the move opens a turn or `forced` is set.
    Move {
        node: NodeId,
        number: u32,
        forced: bool,
    },
    /// Everything after a node, whose own move had this number.
    After {
        node: NodeId,
        number: u32,
        forced: bool,
    },
    /// A move that has been written already, as the head of the moves that were tried after the main line stopped.
    Again {
        node: NodeId,
        number: u32,
    },
    Open,
    Close,
}

fn move_text(record: &Record) -> Page {
    let mut page = Page::default();
    page.comment(&escape(record.comment(Record::ROOT), '}'));
    let opens_turn = |node| {
        let mover_before = record.previous(node).map(|(before, _)| record.position(before).side());
        record.position(node).side() == Side::South && mover_before == Some(Side::North)
    };
    let numbered = |node, number, forced| {
        let Some((before, mv)) = record.previous(node) else { return String::new() };
        let position = record.position(before);
        let written = notate(position, mv).unwrap_or_else(|_| mv.to_string());
        match position.side() {
            Side::South if forced || opens_turn(before) => format!("{number}. {written}"),
            Side::North if forced => format!("{number}... {written}"),
            _ => written,
        }
    };
    let mut tasks = vec![Task::After { node: Record::ROOT, number: 1, forced: true }];
    while let Some(task) = tasks.pop() {
        match task {
            Task::Open => page.open(),
            Task::Close => page.close(),
            Task::Move { node, number, forced } => {
                page.word(&(numbered(node, number, forced) + record.glyph(node).map_or("", Glyph::sign)));
                page.comment(&escape(record.comment(node), '}'));
            }
            Task::Again { node, number } => page.word(&numbered(node, number, true)),
            Task::After { node, number, forced } => {
                let Some((&main, others)) = record.continuations(node).split_first() else { continue };
                let number = number + u32::from(opens_turn(node));
                if record.stops_at(main) && !record.continuations(main).is_empty() {
                    let rest = Task::After { node: main, number, forced: false };
                    tasks.extend([Task::Close, rest, Task::Again { node: main, number }, Task::Open]);
                } else {
                    tasks.push(Task::After { node: main, number, forced: !others.is_empty() });
                }
                for &node in others.iter().rev() {
                    let (first, rest) =
                        (Task::Move { node, number, forced: true }, Task::After { node, number, forced: false });
                    tasks.extend([Task::Close, rest, first, Task::Open]);
                }
                tasks.push(Task::Move { node: main, number, forced });
            }
        }
    }
    page
}
