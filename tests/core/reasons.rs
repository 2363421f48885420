use otau::engine::Score::{self, Lead, Loss, Win};
use otau::record::{NodeId, Record};
use otau::review::Reason::{
    AllowedBetterClaim, AllowedCapture, AllowedClaim, AllowedWin, BrokeHoard, Exposed, GaveReserve, GaveSeeds,
    HastyClaim, LateCapture, LateClaim, LeftOpen, MissedAttack, MissedCapture, MissedClaim, MissedExtraTurn,
    MissedStarving, MissedWin, PoorClaim, RunsOut, SpentReserve, Toll,
};
use otau::review::{Assessment, Grade, Reason};
use otau::rules::{Hole, Move, Position, Side};
use serde_json::json;

use crate::position;

/// A score, and the moves that are expected.
type Line = (Score, &'static str);

fn assessed(position: Position, best: Line, played: Line) -> (Assessment, Record, NodeId) {
    let report = |(score, line): Line| {
        let line: Vec<Move> = line.split(' ').map(|mv| mv.parse().unwrap()).collect();
        json!({ "best": line[0], "score": score, "depth": line.len(), "nodes": 0, "line": line })
    };
    let assessment: Assessment =
        serde_json::from_value(json!({ "best": report(best), "played": report(played) })).unwrap();
    let mut record = Record::new(position);
    let at = record.play(Record::ROOT, assessment.played.best).unwrap();
    (assessment, record, at)
}

fn reason(position: Position, best: Line, played: Line) -> Option<Reason> {
    let (assessment, record, at) = assessed(position, best, played);
    assessment.reason(&record, at)
}

#[test]
#[expect(clippy::too_many_lines, reason = "it is one table")]
fn each_kind_of_reason_is_given_for_the_move_that_it_is_true_of_and_not_for_the_other() {
    let (south, north) = (|number| Hole::new(Side::South, number), |number| Hole::new(Side::North, number));
    for (game, text, best, played, wanted) in [
        (
            "togyzqumalaq",
            "1,1,1,4,2,2,2,3,7/2,0,1,9,1,2,26,23,1 44-30 N",
            (Lead(-883), "5 8 8 2 9 6 8 9"),
            (Lead(-4400), "1 9 8 9 9 8 4"),
            AllowedBetterClaim(north(6), north(1)),
        ),
        (
            "oware",
            "7,1,8,6,5,1/6,5,0,6,1,2 0-0 S",
            (Lead(154), "2 6 6 5 4 3 3 5 6 3 5 1"),
            (Lead(10), "5 1 1 2 2 3 5 1 3 6 3 3"),
            AllowedCapture(south(2), 2),
        ),
        (
            "togyzqumalaq",
            "2,4,1,6,7,0,1,16,3/0,1,3,4,7,15,x,2,2 42-46 S",
            (Lead(1746), "1 5 1 2 5 5"),
            (Lead(1412), "5 9 9 8 2 9 2"),
            AllowedClaim(south(1)),
        ),
        (
            "togyzqumalaq",
            "4,2,2,x,0,4,7,1,1/1,2,1,28,x,2,1,6,1 52-47 N",
            (Lead(-995), "8 1 1 7 2 9 9 6 2 8"),
            (Loss(2), "3 7"),
            AllowedWin(2),
        ),
        (
            "oware",
            "5,0,2,0,5,13/1,0,0,4,1,1 7-9 S",
            (Lead(786), "3 4 2 5 4 1 1"),
            (Lead(602), "6 6 5 2 1 4 6 6 5 5 3 1"),
            BrokeHoard(south(6), 13),
        ),
        (
            "togyzqumalaq",
            "4,2,4,0,7,0,1,7,5/1,4,6,x,2,0,4,5,8 52-50 N",
            (Lead(-1791), "5 8 2 1 8 1 3 2"),
            (Lead(-2294), "9 1 7 6 1 5 5 4 8"),
            GaveReserve(28, 24),
        ),
        (
            "oware",
            "7,0,0,2,3,4/1,0,5,0,1,0 11-14 S",
            (Lead(0), "4 5 1 1 4 3 6 3 1 4 2 5"),
            (Lead(-200), "1 3 6 6 5 1 4 2 3 5 4 4"),
            GaveSeeds(2),
        ),
        (
            "oware",
            "0,1,3,4,9,7/1,0,0,3,4,9 5-2 S",
            (Lead(247), "2 5 1 4 1 5 5 2 1 6 6 3"),
            (Lead(155), "5 2 1 3 3 5 4 2 5 3 3 5"),
            LeftOpen(south(5), 2),
        ),
        (
            "oware",
            "0,16,3,1,0,7/1,1,2,1,4,0 4-8 N",
            (Lead(97), "1 3 4 5 5 1 3"),
            (Lead(-581), "2 3 1 5 3 4 2 2 2 4 4 3"),
            MissedAttack(south(4), 3),
        ),
        (
            "oware",
            "1,0,15,2,0,8/1,2,2,0,3,4 5-5 N",
            (Lead(240), "6 3 6 5 5 3 4 4 5 5 3 2"),
            (Lead(-709), "2 4 1 3 6 3 2 5 2 2 5 2"),
            MissedCapture(south(4), 3),
        ),
        (
            "togyzqumalaq",
            "11,11,1,2,11,1,12,12,1/12,12,2,3,12,12,0,1,12 22-12 N",
            (Lead(-639), "2 7 1 2 9 6 4 6 1 9"),
            (Lead(-1531), "3 1 1 2 6 6 4 1 9"),
            MissedClaim(south(4)),
        ),
        (
            "togyzqumalaq",
            "9,9,9,9,1,10,10,10,10/10,10,10,0,9,9,9,9,9 10-0 N",
            (Lead(26), "9 7 5 2 7 3 1 9 2 9 7 6"),
            (Lead(-795), "5 9 9 7 9 3 6 2 2 3 9"),
            PoorClaim(south(1), south(5)),
        ),
        (
            "oware",
            "0,0,0,1,1,2/1,0,2,1,1,0 21-18 N",
            (Lead(532), "5 4 4"),
            (Lead(200), "4 4 1 6 1 5 1 6 5 1 3 2"),
            SpentReserve(6, 11),
        ),
        (
            "togyzqumalaq",
            "4,2,17,6,1,3,6,x,4/3,0,17,6,7,16,x,5,5 28-32 N",
            (Lead(-386), "1 2 1 5 5 6 2 3 1 9 2"),
            (Lead(-572), "8 9 5 1 5 1 4 2 5 9"),
            Toll(south(8), 2),
        ),
        (
            "oware",
            "4,4,4,4,1,1/1,4,4,4,4,4 4-5 S",
            (Lead(200), "6 2 1 3"),
            (Lead(0), "1 2 6 3"),
            LateCapture(north(1), 2),
        ),
        ("oware", "1,4,4,4,4,4/4,4,4,4,4,1 3-3 S", (Lead(200), "1 1"), (Lead(0), "2 1"), Exposed(south(1), 2)),
        (
            "togyzqumalaq",
            "5,5,5,5,5,5,5,0,1/2,5,5,5,5,5,5,5,5 42-42 S",
            (Lead(500), "9 2 1 3"),
            (Lead(0), "1 2 9 3"),
            LateClaim(north(1)),
        ),
        ("kalah", "4,4,4,4,4,4/4,4,4,4,4,4 0-0 S", (Lead(200), "3 6"), (Lead(0), "1 2"), MissedExtraTurn),
        ("bestemshe", "1,1,1,3,1/1,0,1,0,1 24-16 S", (Win(1), "5"), (Lead(800), "1 1"), MissedWin(1)),
        (
            "togyzqumalaq",
            "0,0,0,0,0,0,0,2,1/4,0,0,0,20,0,0,0,0 70-65 S",
            (Lead(0), "8 1"),
            (Lead(-1500), "9 1 8 2 9 3 8 4 9 1"),
            RunsOut,
        ),
        (
            "togyzqumalaq",
            "0,0,0,0,0,0,0,2,0/5,0,0,0,20,0,0,0,0 70-65 N",
            (Lead(1500), "1 8 2 9 3 8 4 9 1"),
            (Lead(0), "5 8"),
            MissedStarving,
        ),
        (
            "togyzqumalaq",
            "0,0,0,0,0,0,0,2,1/2,0,0,0,20,0,0,0,0 70-67 S",
            (Lead(300), "8 5"),
            (Lead(0), "9 5"),
            HastyClaim(north(1)),
        ),
    ] {
        let position = position(game, text);
        assert_eq!(reason(position, best, played), Some(wanted), "{text}");
        assert_ne!(reason(position, played, best), Some(wanted), "{text}");
        assert_eq!(reason(position, played, played), None, "{text}");
    }
}

#[test]
fn what_only_looks_like_a_reason_is_not_given() {
    for (why, game, text, best, played) in [
        ("two seeds are little of nine", "oware", "7,1,8,6,5,1/6,5,0,6,1,2 0-0 S", "2 6", "5 1"),
        ("tempo is nothing in an opening", "oware", "1,1,1,4,8,9/4,4,4,4,4,4 0-0 S", "1 1", "3 1"),
        ("the kroo is spent in both lines", "oware", "5,0,2,0,5,13/1,0,0,4,1,1 7-9 S", "3 1 6 1", "6 1 3 2"),
    ] {
        let found = reason(position(game, text), (Lead(900), best), (Lead(0), played));
        assert!(
            !matches!(found, Some(AllowedCapture(..) | Exposed(..) | SpentReserve(..) | BrokeHoard(..))),
            "{why}: {found:?}"
        );
    }
}

#[test]
fn a_slip_is_marked_only_if_the_game_was_open_before_it_or_is_open_after() {
    let start = position("oware", "4,4,4,4,4,4/4,4,4,4,4,4 0-0 S");
    // These leads are worth 99%, 88%, 77%, 23%, 12% and 1%.
    for (best, played, wanted) in [
        (2300, 1000, None),
        (1000, 600, Some(Grade::Inaccuracy)),
        (-600, -1000, Some(Grade::Inaccuracy)),
        (-1000, -2300, None),
    ] {
        let (assessment, record, at) = assessed(start, (Lead(best), "6"), (Lead(played), "1"));
        assert!(assessment.cost(&record, at) > 0.07);
        assert_eq!(assessment.grade(&record, at), wanted, "{best}");
    }
}
