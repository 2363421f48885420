//! The record that is being studied, the place in it, and what the engine has found.

use bevy::prelude::*;

use super::drill::Drill;
use crate::engine::Report;
use crate::game::play::{Change, Game};
use crate::journey::Character;
use crate::record::{Agreement, NodeId, Record, Warning};
use crate::review::{Assessment, Grade, Review};
use crate::rules::{Move, Position, Side};
use crate::store::library::Summary;

#[derive(Resource)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent of one another")]
pub struct Study {
    record: Record,
    at: NodeId,
    /// The line that is being stepped through, from the root. It passes through the node on the table.
    line: Vec<NodeId>,
    /// It came with moves, which are the game. Whatever is tried after them is a variation.
    is_of_game: bool,
    /// Differs from one study to the next.
    pub(super) serial: u64,
    /// Names it in the library.
    pub(super) id: String,
    /// The record as the library has it, if it does.
    pub(super) filed: Option<String>,
    /// It has changed since it was last offered to the library.
    pub(super) is_edited: bool,
    /// In the study of a game that one person played, their side.
    pub(super) played_as: Option<Side>,
    pub(super) home: Side,
    /// Whom that game was against.
    pub(super) character: Option<&'static Character>,
    /// The move that the study was opened to show.
    pub picked: Option<NodeId>,
    /// Every legal move's worth at a node, best first.
    pub(super) values: Option<(NodeId, Vec<Report>)>,
    /// Nothing until one is asked for.
    pub review: Option<Review>,
    pub is_reviewing: bool,
    /// The panel tells of the whole game, and not of the move on the table.
    pub shows_story: bool,
    /// The panel tells what other games have played in the position on the table.
    pub shows_explorer: bool,
    pub drill: Option<Drill>,
    /// The mistake that the player is trying to better.
    pub trial: Option<NodeId>,
    pub warnings: Vec<Warning>,
}

impl Study {
    pub(super) fn new(record: Record, id: String) -> Self {
        let mut study = Self {
            is_of_game: record.end() != Record::ROOT,
            record,
            at: Record::ROOT,
            line: Vec::new(),
            serial: 0,
            id,
            filed: None,
            is_edited: false,
            played_as: None,
            home: Side::South,
            character: None,
            picked: None,
            values: None,
            review: None,
            is_reviewing: false,
            shows_story: false,
            shows_explorer: false,
            drill: None,
            trial: None,
            warnings: Vec::new(),
        };
        study.pass_through(Record::ROOT);
        study
    }

    pub(super) fn filed_as(self, filed: Option<String>) -> Self {
        Self { filed, ..self }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn at(&self) -> NodeId {
        self.at
    }

    pub fn position(&self) -> Position {
        *self.record.position(self.at)
    }

    pub fn plies(&self) -> usize {
        self.record.back_from(self.at).count() - 1
    }

    pub fn line(&self) -> &[NodeId] {
        &self.line
    }

    /// The node that stepping forward leads to.
    pub fn next(&self) -> Option<NodeId> {
        self.line.get(self.plies() + 1).copied()
    }

    pub fn is_filed(&self) -> bool {
        self.filed.is_some()
    }

    pub fn values(&self) -> &[Report] {
        self.values
            .as_ref()
            .filter(|(node, _)| *node == self.at && self.trial.is_none())
            .map_or(&[], |(_, values)| values)
    }

    /// The review, once it has assessed every move.
    pub fn whole_review(&self) -> Option<&Review> {
        self.review.as_ref().filter(|review| self.record.main_line().all(|node| review.get(node).is_some()))
    }

    /// The bad move that comes next in the line.
    pub fn mistake_ahead(&self) -> Option<(NodeId, &Assessment, Grade)> {
        let node = self.next().filter(|_| self.trial.is_none())?;
        let assessment = self.review.as_ref()?.get(node)?;
        Some((node, assessment, assessment.grade(&self.record, node)?))
    }

    /// Whether a review would tell what to play in a game that is being played for a rating.
    pub fn review_would_help(&self, game: &Game) -> bool {
        game.is(|session| self.record.main_line().any(|node| session.is_helped_by(self.record.position(node))))
    }

    /// Makes the line the one through this node.
    pub(super) fn pass_through(&mut self, node: NodeId) {
        self.line = self.record.back_from(node).collect();
        self.line.reverse();
        // Moves that were tried after the game's end are reached only by choosing them.
        let main: Vec<_> = std::iter::once(Record::ROOT).chain(self.record.main_line()).collect();
        if main.starts_with(&self.line) {
            self.line = main;
        } else {
            self.line.extend(self.record.line_after(node));
        }
    }

    pub(super) fn go_to(&mut self, node: NodeId) {
        (self.at, self.shows_story) = (node, false);
        if self.line.get(self.plies()) != Some(&node) {
            self.pass_through(node);
        }
        let origin = |node| self.record.previous(node).map(|(before, _)| before);
        self.trial = self.trial.filter(|&mistake| origin(mistake) == Some(node) || origin(mistake) == origin(node));
    }

    /// Goes to where the move that led to this node was about to be made.
    pub(super) fn examine(&mut self, node: NodeId) {
        self.pass_through(node);
        (self.trial, self.shows_explorer) = (None, false);
        self.go_to(self.record.origin(node));
    }

    /// Makes a move, which branches if it is new here.
    pub(super) fn play(&mut self, mv: Move) -> Option<Change> {
        let (at, before, trace) = (self.at, self.position(), self.record.trace(self.at, mv).ok()?);
        let known = self.record.continuations(at).iter().find(|&&next| self.record.previous(next) == Some((at, mv)));
        let node = if let Some(&node) = known {
            node
        } else {
            if self.is_of_game {
                self.record.close_main_line();
            }
            self.amend(|record| record.play(at, mv)).ok()?
        };
        self.go_to(node);
        Some(Change::Played { before, trace })
    }

    /// With none, the game is unfinished. Moves that were tried after its end stay a variation.
    pub(super) fn set_result(&mut self, result: Option<Agreement>) {
        self.record.end_at(self.record.end(), result);
        self.is_edited = true;
    }

    /// Changes the record. Its result belongs to the game that was played, and stays whatever the main line becomes.
    pub(super) fn amend<T>(&mut self, change: impl FnOnce(&mut Record) -> T) -> T {
        let (agreement, outcome) = (self.record.agreement(), self.record.final_position().outcome());
        let result = Summary::of(&self.record).result;
        let changed = change(&mut self.record);
        let is_recorded = self.is_of_game || agreement.is_some();
        match (outcome.filter(|_| is_recorded), self.record.final_position().outcome()) {
            (Some(old), None) => {
                // Only these two give the same result in any position.
                let same = agreement.filter(|it| matches!(it, Agreement::Resign(_) | Agreement::Draw));
                self.record.set_agreement(same.or(Some(Agreement::Recorded(old.winner))));
            }
            (Some(old), Some(new)) if old.winner != new.winner && self.record.tag("OriginalResult").is_none() => {
                self.record.set_tag("OriginalResult", &result.unwrap_or_default());
            }
            _ => {}
        }
        self.is_edited = true;
        changed
    }
}
