//! What a review says of a move, and of a game.

use fluent_bundle::FluentValue;

use super::Catalog;
use crate::record::turns::{numbered_line, spelt};
use crate::record::{NodeId, Record};
use crate::review::threat::{Prize, Threat};
use crate::review::{Assessment, Grade, Reason, Review};
use crate::rules::{BySide, Claims, Effect, Hole, Position, Rules, Side};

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
        Reason::LateCapture(_, count) => ("reason-late-capture", count.into()),
        Reason::LateClaim(_) => ("reason-late-claim", 0),
        Reason::Exposed(_, count) => ("reason-exposed", count.into()),
        Reason::LeftOpen(_, count) => ("reason-left-open", count.into()),
        Reason::MissedAttack(_, count) => ("reason-missed-attack", count.into()),
        Reason::BrokeHoard(_, count) => ("reason-broke-hoard", count.into()),
        Reason::Toll(hole, count) if hole.side == mover => ("reason-toll-paid", count.into()),
        Reason::Toll(_, count) => ("reason-toll-missed", count.into()),
        Reason::SpentReserve(count, _) => ("reason-spent-reserve", count),
        Reason::GaveReserve(count, _) => return ("reason-gave-reserve", count, !mover),
        Reason::GaveSeeds(count) => ("reason-gave-seeds", count.into()),
        Reason::MissedExtraTurn => ("reason-missed-extra-turn", 0),
        Reason::RunsOut => ("reason-runs-out", 0),
        Reason::MissedStarving => return ("reason-missed-starving", 0, !mover),
    };
    (key, count, mover)
}

/// The text and count for what a good move does, given what was wrong with the next best.
fn merit(avoided: Reason, rules: Rules) -> Option<(&'static str, u8)> {
    Some(match avoided {
        // So small a capture is not what makes an only move.
        Reason::AllowedCapture(_, count)
        | Reason::LeftOpen(_, count)
        | Reason::MissedCapture(_, count)
        | Reason::MissedAttack(_, count)
            if count < rules.seeds().div_ceil(3) =>
        {
            return None;
        }
        Reason::AllowedCapture(_, count) | Reason::LeftOpen(_, count) => ("point-prevents-capture", count),
        Reason::MissedCapture(_, count) | Reason::MissedAttack(_, count) => ("merit-wins", count),
        Reason::AllowedClaim(_) | Reason::AllowedBetterClaim(..) => ("point-prevents-claim", 0),
        Reason::MissedClaim(_) | Reason::PoorClaim(..) => ("point-threatens-claim", 0),
        Reason::SpentReserve(..) | Reason::GaveReserve(..) | Reason::RunsOut => ("merit-tempo", 0),
        _ => return None,
    })
}

/// Whether what a move allowed was in plain view both before it and after.
fn was_threatened(record: &Record, at: NodeId, reason: Reason) -> bool {
    let opponent = !record.position(record.origin(at)).side();
    let is_threatened = |at| match (reason, Threat::by(opponent, record.position(at)).map(|threat| threat.prize)) {
        (Reason::AllowedCapture(hole, _), Some(Prize::Capture(target, _)))
        | (Reason::AllowedClaim(hole), Some(Prize::Claim(target))) => hole == target,
        _ => false,
    };
    is_threatened(record.origin(at)) && is_threatened(at)
}

pub fn claim_word(position: &Position) -> &'static str {
    if position.rules().claims == Claims::Tuzdyq { "tuzdyq" } else { "heap" }
}

impl Catalog {
    /// Why a move was bad, in a sentence.
    pub fn reason(&self, record: &Record, at: NodeId, reason: Reason, players: &Players) -> String {
        let (rules, mover) = (record.rules(), record.position(record.origin(at)).side());
        let ((key, count, side), hole) = (parts(reason, mover), reason.hole().unwrap_or(Hole::new(mover, 1)));
        let key = if was_threatened(record, at, reason) { &key.replace("allowed", "ignored") } else { key };
        let place = [("piece", "seed".into()), ("count", hole.number.into())];
        let better = if let Reason::SpentReserve(_, it) | Reason::GaveReserve(_, it) = reason { it } else { 0 };
        let arguments = [
            ("better", better.into()),
            ("hole", self.with("owned-hole", players.subject(hole.side).into_iter().chain(place)).into()),
            ("number", hole.number.into()),
            ("count", count.into()),
            ("claim", claim_word(record.position(at)).into()),
            ("game", rules.variant().id().into()),
        ];
        self.with(key, players.subject(side).into_iter().chain(arguments))
    }

    /// The reason with the moves that show it, what the move cost, and what was better.
    pub fn explanation(&self, record: &Record, at: NodeId, assessment: &Assessment, players: &Players) -> String {
        let position = record.position(record.origin(at));
        let mut sentences = Vec::new();
        let evidence = assessment.evidence(record, at);
        if let Some((reason, line)) = evidence {
            sentences.push(self.reason(record, at, reason, players));
            sentences.extend(
                (line.len() > 2).then(|| self.with("reason-line", [("line", numbered_line(record, at, line).into())])),
            );
        }
        let [before, after] =
            [&assessment.best, &assessment.played].map(|it| (100.0 * it.score.chances(position)).round());
        let better = spelt(*position, &[assessment.best.best]);
        let figures = [("before", before.into()), ("after", after.into()), ("move", better.into())];
        sentences.push(self.with("chances-fell", players.subject(position.side()).into_iter().chain(figures)));
        // A reader will see that the better move captures, and wonder if that was overlooked.
        let [taken, instead] = [&assessment.best, &assessment.played].map(|it| Effect::of(position, it.best).taken);
        if taken > instead && !evidence.is_some_and(|(reason, _)| reason.is_omission()) {
            sentences.push(self.with("better-move-takes", [("count", taken.into())]));
        }
        sentences.join(" ")
    }

    /// What a graded move is called. `losing` is the review's losing move.
    pub fn verdict(&self, at: NodeId, grade: Grade, losing: Option<NodeId>) -> String {
        self.get(if losing == Some(at) { "losing-move" } else { grade_key(grade) })
    }

    /// The same for a reader who goes through every mark, and so has seen the one before.
    pub fn verdict_in_turn(
        &self,
        record: &Record,
        review: &Review,
        (at, grade): (NodeId, Grade),
        losing: Option<NodeId>,
    ) -> String {
        let name = self.verdict(at, grade, losing);
        if review.is_repeated(record, at) { self.with("for-the-same-reason", [("text", name.into())]) } else { name }
    }

    pub fn praise(&self, record: &Record, at: NodeId, assessment: &Assessment, players: &Players) -> String {
        let position = record.position(record.origin(at));
        let both = [&assessment.played, assessment.runner_up.as_ref().unwrap_or(&assessment.played)];
        let [before, after] = both.map(|report| (100.0 * report.score.chances(position)).round());
        let figures = [("before", before.into()), ("after", after.into())];
        let detail = self.with("only-move-detail", players.subject(position.side()).into_iter().chain(figures));
        let merit = assessment.avoided(record, at).and_then(|reason| {
            let ((key, count), number) = (merit(reason, record.rules())?, reason.hole().map_or(0, |hole| hole.number));
            let claim = claim_word(position);
            Some(self.with(key, [("number", number.into()), ("count", count.into()), ("claim", claim.into())]))
        });
        merit.into_iter().chain([detail]).collect::<Vec<_>>().join(" ")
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
            let verdict = self.verdict_in_turn(record, review, (at, grade), losing);
            format!("{verdict}. {}", self.explanation(record, at, assessment, &players))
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Score;
    use crate::record::read_one;
    use crate::text::Language;

    #[test]
    fn a_threat_is_said_to_be_ignored_only_if_it_stood_before_the_move() {
        let catalog = Catalog::new(Language::English);
        let said = |position: &str| {
            let record = read_one(&format!("[Variant \"oware\"] [FEN \"{position}\"] 1. A")).unwrap();
            let reason = Reason::AllowedCapture(Hole::new(Side::South, 2), 3);
            catalog.reason(&record, record.end(), reason, &Players::of(&record, &catalog))
        };
        assert_eq!(said("1,1,4,4,4,4/4,4,4,4,4,2 4-4 S"), "This ignored the threat to take 3 at South’s hole 2.");
        assert_eq!(said("1,0,4,4,4,4/4,4,4,4,4,2 5-4 S"), "This allowed a capture of 3 at South’s hole 2.");
    }

    #[test]
    fn a_capture_by_the_better_move_is_mentioned_once_whatever_the_reason() {
        let catalog = Catalog::new(Language::English);
        let record = read_one("[Variant \"oware\"] [FEN \"1,4,4,4,4,1/1,4,4,4,4,1 6-6 S\"] 1. B").unwrap();
        let said = |best: &[&str], played: &[&str]| {
            let report = |line: &[&str], lead: i32| serde_json::json!({ "best": line[0], "score": Score::Lead(lead), "depth": 2, "nodes": 0, "line": line });
            let both = serde_json::json!({ "best": report(best, 300), "played": report(played, 0) });
            let players = Players::of(&record, &catalog);
            catalog.explanation(&record, record.end(), &serde_json::from_value(both).unwrap(), &players)
        };
        let (allowed, missed) = (said(&["6", "2"], &["2", "6"]), said(&["6", "6"], &["2", "6"]));
        assert!(allowed.starts_with("This ignored") && allowed.ends_with("It takes 2 as well."), "{allowed}");
        assert!(missed.starts_with("This missed a capture of 2") && missed.ends_with("was better."), "{missed}");
    }

    #[test]
    fn a_line_is_numbered_from_the_move_that_it_replaces() {
        let line = |game: &str, moves: &str| {
            let record = read_one(game).unwrap();
            numbered_line(&record, record.end(), &moves.split(' ').map(|mv| mv.parse().unwrap()).collect::<Vec<_>>())
        };
        assert_eq!(line("[Variant \"oware\"] 1. F f 2. A", "2 1 3"), "2. B a 3. C");
        assert_eq!(line("[Variant \"oware\"] 1. F f", "1 2 3"), "1… a 2. B c");
    }
}
