//! What a review says of a move, and of a game.

use fluent_bundle::FluentValue;

use super::Catalog;
use crate::record::turns::spelt;
use crate::record::{NodeId, Record};
use crate::review::{Assessment, Grade, Reason, Review};
use crate::rules::{BySide, Claims, Hole, Side};

/// Whom a review is about.
pub struct Players {
    pub names: BySide<String>,
    /// The side that is spoken to.
    pub you: Option<Side>,
}

impl Players {
    /// As the record names them, or else by their sides.
    pub fn of(record: &Record, catalog: &Catalog) -> Self {
        let name = |side| record.player(side).map_or_else(|| catalog.side(side), str::to_owned);
        Self { names: BySide::from_fn(name), you: None }
    }

    fn subject(&self, side: Side) -> [(&'static str, FluentValue<'_>); 2] {
        [
            ("who", if self.you == Some(side) { "you" } else { "other" }.into()),
            ("name", self.names[side].as_str().into()),
        ]
    }
}

pub fn grade_key(grade: Grade) -> &'static str {
    match grade {
        Grade::Inaccuracy => "inaccuracy",
        Grade::Mistake => "mistake",
        Grade::Blunder => "blunder",
    }
}

/// A reason's text, its count, and the side that the text's `$name` is.
fn parts(reason: Reason, mover: Side) -> (&'static str, u16, Side) {
    let (key, count) = match reason {
        Reason::AllowedWin(plies) => ("reason-allowed-win", plies - 1),
        Reason::MissedWin(plies) => ("reason-missed-win", plies),
        Reason::AllowedClaim(_) => ("reason-allowed-claim", 0),
        Reason::MissedClaim(_) => ("reason-missed-claim", 0),
        Reason::HastyClaim(_) => ("reason-hasty-claim", 0),
        Reason::PoorClaim(made, _) => ("reason-poor-claim", made.number.into()),
        Reason::AllowedBetterClaim(_, other) => ("reason-allowed-better-claim", other.number.into()),
        Reason::AllowedCapture(_, count) => ("reason-allowed-capture", count.into()),
        Reason::MissedCapture(_, count) => ("reason-missed-capture", count.into()),
        Reason::LeftOpen(_, count) => ("reason-left-open", count.into()),
        Reason::MissedAttack(_, count) => ("reason-missed-attack", count.into()),
        Reason::BrokeHoard(_, count) => ("reason-broke-hoard", count.into()),
        Reason::Toll(hole, count) if hole.side == mover => ("reason-toll-paid", count.into()),
        Reason::Toll(_, count) => ("reason-toll-missed", count.into()),
        Reason::SpentReserve(count) => ("reason-spent-reserve", count.into()),
        Reason::GaveReserve(count) => return ("reason-gave-reserve", count.into(), !mover),
        Reason::GaveSeeds(count) => ("reason-gave-seeds", count.into()),
        Reason::MissedExtraTurn => ("reason-missed-extra-turn", 0),
        Reason::RunsOut => ("reason-runs-out", 0),
        Reason::MissedStarving => return ("reason-missed-starving", 0, !mover),
    };
    (key, count, mover)
}

impl Catalog {
    /// Why a move was bad, in a sentence.
    pub fn reason(&self, record: &Record, at: NodeId, reason: Reason, players: &Players) -> String {
        let (rules, mover) = (record.rules(), record.position(record.origin(at)).side());
        let ((key, count, side), hole) = (parts(reason, mover), reason.hole().unwrap_or(Hole::new(mover, 1)));
        let place = [("piece", "seed".into()), ("count", hole.number.into())];
        let arguments = [
            ("hole", self.with("owned-hole", players.subject(hole.side).into_iter().chain(place)).into()),
            ("number", hole.number.into()),
            ("count", count.into()),
            ("claim", if rules.claims == Claims::Tuzdyq { "tuzdyq" } else { "heap" }.into()),
            ("game", rules.variant().id().into()),
        ];
        self.with(key, players.subject(side).into_iter().chain(arguments))
    }

    /// The reason with the moves that show it, what the move cost, and what was better.
    pub fn explanation(&self, record: &Record, at: NodeId, assessment: &Assessment, players: &Players) -> String {
        let position = record.position(record.origin(at));
        let mut sentences = Vec::new();
        if let Some((reason, line)) = assessment.evidence(record, at) {
            sentences.push(self.reason(record, at, reason, players));
            sentences
                .extend((line.len() > 2).then(|| self.with("reason-line", [("line", spelt(*position, line).into())])));
        }
        let [before, after] =
            [&assessment.best, &assessment.played].map(|it| (100.0 * it.score.chances(position)).round());
        let better = spelt(*position, &[assessment.best.best]);
        let figures = [("before", before.into()), ("after", after.into()), ("move", better.into())];
        sentences.push(self.with("chances-fell", players.subject(position.side()).into_iter().chain(figures)));
        sentences.join(" ")
    }

    /// What a graded move is called. `losing` is the review's losing move.
    pub fn verdict(&self, at: NodeId, grade: Grade, losing: Option<NodeId>) -> String {
        self.get(if losing == Some(at) { "losing-move" } else { grade_key(grade) })
    }

    pub fn praise(&self, record: &Record, at: NodeId, assessment: &Assessment, players: &Players) -> String {
        let position = record.position(record.origin(at));
        let scores = [assessment.played.score, assessment.runner_up.unwrap_or(assessment.played.score)];
        let [before, after] = scores.map(|score| (100.0 * score.chances(position)).round());
        let figures = [("before", before.into()), ("after", after.into())];
        self.with("only-move-detail", players.subject(position.side()).into_iter().chain(figures))
    }

    /// Both sides' accuracy, if either had a choice to make.
    pub fn accuracies(&self, record: &Record, review: &Review, players: &Players) -> Option<String> {
        let of = |side| Some(format!("{} {}%", players.names[side], review.accuracy(record, side)?));
        let both: Vec<_> = Side::BOTH.into_iter().filter_map(of).collect();
        (!both.is_empty()).then(|| self.with("accuracies", [("text", both.join(", ").into())]))
    }

    /// The record with the review written in: the accuracies first, and then a comment on each marked move.
    pub fn annotated(&self, record: &Record, review: &Review) -> Record {
        let (players, losing) = (Players::of(record, self), review.losing_move(record));
        let mut annotated = review.annotate(record, |at, assessment, grade| {
            format!("{}. {}", self.verdict(at, grade, losing), self.explanation(record, at, assessment, &players))
        });
        let praised = Side::BOTH.into_iter().filter_map(|side| review.finest_move(record, side)).filter_map(|at| {
            Some((at, format!("{}. {}", self.get("only-move"), self.praise(record, at, review.get(at)?, &players))))
        });
        for (at, text) in praised.chain(self.accuracies(record, review, &players).map(|text| (Record::ROOT, text))) {
            if !annotated.comment(at).contains(&text) {
                annotated.add_comment(at, &text);
            }
        }
        annotated
    }
}
