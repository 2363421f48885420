use otau::engine::{Engine, Level};
use otau::record::{self, Agreement, NodeId, Record};
use otau::review::{Assessment, Grade, Reason, Review};
use otau::rules::{Ending, Event, Hole, Position, Side, Variant};

use crate::{play, position, random_game};

fn reviewed(record: &Record) -> Review {
    let (mut engine, mut review) = (Engine::new(), Review::default());
    for at in record.main_line() {
        review.insert(at, Assessment::of(&mut engine, record, at, 3000, || false).unwrap());
    }
    review
}

fn events(record: &Record, from: NodeId, line: &[otau::rules::Move]) -> Vec<(Side, Event)> {
    let (mut position, mut events) = (*record.position(from), Vec::new());
    for &mv in line {
        let (next, trace) = position.play_traced(mv).unwrap();
        events.extend(trace.into_iter().map(|event| (position.side(), event)));
        position = next;
    }
    events
}

#[test]
fn a_move_that_loses_to_the_first_reply_is_the_losing_blunder() {
    let start = Position::start(Variant::Yamichki.rules());
    let after = |position: &Position, mv| position.play_traced(mv).unwrap().0;
    let north_wins = |position: Position| position.outcome().is_some_and(|end| end.winner == Some(Side::North));
    let loses = |&mv: &_| after(&start, mv).legal_moves().any(|reply| north_wins(after(&after(&start, mv), reply)));
    let losing: Vec<_> = start.legal_moves().filter(loses).collect();
    assert_eq!(losing.len(), 8);
    for mv in losing {
        let mut record = Record::new(start);
        let at = record.play(Record::ROOT, mv).unwrap();
        let review = reviewed(&record);
        assert_eq!((review.grade(&record, at), review.losing_move(&record)), (Some(Grade::Blunder), Some(at)));
        assert_eq!(review.get(at).unwrap().reason(&record, at), Some(Reason::AllowedWin(2)));
        for (ending, losing_move) in [
            (Agreement::Resign(Side::South), Some(at)),
            (Agreement::Resign(Side::North), None),
            (Agreement::Draw, None),
        ] {
            record.set_agreement(Some(ending));
            assert_eq!(review.losing_move(&record), losing_move, "{ending:?}");
        }
    }
}

#[test]
fn a_game_that_has_only_begun_has_no_losing_move() {
    let record = record::read_one("1. 76 98").unwrap();
    assert_eq!(reviewed(&record).losing_move(&record), None);
}

#[test]
fn every_reason_given_is_borne_out_by_the_rules() {
    let mut kinds = std::collections::HashSet::new();
    for (seed, variant) in (0..).zip(Variant::ALL.iter().chain(&[Variant::Togyzqumalaq; 4])) {
        let record = random_game(variant.rules(), seed, 70);
        let review = reviewed(&record);
        for at in record.main_line().filter(|&at| review.grade(&record, at).is_some()) {
            let (assessment, (before, mv)) = (review.get(at).unwrap(), record.previous(at).unwrap());
            assert!(assessment.played.best == mv && assessment.best.best != mv);
            let Some(reason) = assessment.reason(&record, at) else { continue };
            let mover = record.position(before).side();
            let [best, played] = [&assessment.best, &assessment.played].map(|one| events(&record, before, &one.line));
            let takes = |events: &[(Side, Event)], side, from: Hole| {
                events.iter().any(|&(by, event)| {
                    by == side
                        && matches!(event, Event::Capture { hole, .. } | Event::Seize { hole, .. } if hole == from)
                })
            };
            let claims = |events: &[(Side, Event)], side, hole| events.contains(&(side, Event::Claim(hole)));
            let holds = match reason {
                Reason::AllowedClaim(hole) => claims(&played, !mover, hole) && !claims(&best, !mover, hole),
                Reason::MissedClaim(hole) => claims(&best, mover, hole) && !claims(&played, mover, hole),
                Reason::HastyClaim(hole) => record.position(at).is_claimed(hole),
                Reason::PoorClaim(made, better) => claims(&played, mover, made) && claims(&best, mover, better),
                Reason::AllowedBetterClaim(hole, other) => {
                    claims(&played, !mover, hole) && claims(&best, !mover, other)
                }
                Reason::BrokeHoard(hole, count) => played[0] == (mover, Event::Lift { hole, count }),
                Reason::Toll(hole, _) => {
                    [&played, &best][usize::from(hole.side != mover)].iter().any(|it| it.1 == Event::Toll(hole))
                }
                Reason::AllowedCapture(hole, _) | Reason::LeftOpen(hole, _) => takes(&played, !mover, hole),
                Reason::MissedCapture(hole, _) | Reason::MissedAttack(hole, _) => takes(&best, mover, hole),
                Reason::LateCapture(hole, _) => takes(&best, mover, hole) && takes(&played, mover, hole),
                Reason::LateClaim(hole) => claims(&best, mover, hole) && claims(&played, mover, hole),
                Reason::Exposed(hole, _) => {
                    let mut replies = record.position(at).legal_moves();
                    record.position(at).side() == mover
                        || replies.any(|mv| takes(&events(&record, at, &[mv]), !mover, hole))
                }
                Reason::MissedExtraTurn => best.contains(&(mover, Event::ExtraTurn)),
                _ => true,
            };
            assert!(holds, "{reason:?} after {mv} in {}", record.position(before));
            kinds.insert(std::mem::discriminant(&reason));
        }
    }
    assert!(kinds.len() >= 6, "{kinds:?}");
}

#[test]
fn an_annotated_record_keeps_its_game_and_gains_the_better_lines_once() {
    let mut record = random_game(Variant::Oware.rules(), 3, 40);
    record.set_comment(record.end(), "mine");
    let review = reviewed(&record);
    let annotate = |record: &Record| review.annotate(record, |_, _, grade| format!("{grade:?}"));
    let text = annotate(&record).to_string();
    assert_eq!(annotate(&annotate(&record)).to_string(), text);
    let read = record::read_one(&text).unwrap();
    assert!(read.final_position() == record.final_position() && read.comment(read.end()).starts_with("mine"));
    let graded: usize =
        Side::BOTH.iter().flat_map(|&side| Grade::ALL.map(|grade| review.count(&record, side, grade))).sum();
    let forks = read.main_line().filter(|&at| read.continuations(read.previous(at).unwrap().0).len() > 1).count();
    assert!(graded > 2 && forks == graded, "{graded} {forks}");
    let glyphs = record.main_line().map(|at| review.grade(&record, at).map(Grade::glyph));
    assert!(glyphs.eq(read.main_line().map(|at| read.glyph(at))), "{text}");
}

#[test]
fn a_story_has_at_most_three_turning_points_in_order_and_they_are_the_costliest() {
    let record = random_game(Variant::Togyzqumalaq.rules(), 5, 60);
    let (review, moves) = (reviewed(&record), record.main_line().collect::<Vec<_>>());
    let (points, cost) = (review.turning_points(&record), |at: &NodeId| review.get(*at).unwrap().cost(&record, *at));
    assert!(points.len() == 3 && points.is_sorted_by_key(|at| moves.iter().position(|it| it == at)));
    let least = points.iter().filter(|&&at| Some(at) != review.losing_move(&record)).map(cost).fold(1.0, f32::min);
    let hole = |at: &NodeId| review.get(*at).unwrap().reason(&record, *at).and_then(Reason::hole);
    let ply = |at: &NodeId| moves.iter().position(|it| it == at).unwrap();
    let is_told = |at: &NodeId| {
        hole(at).is_some() && points.iter().any(|point| hole(point) == hole(at) && ply(point).abs_diff(ply(at)) <= 6)
    };
    assert!(moves.iter().all(|at| points.contains(at) || cost(at) <= least || is_told(at)));
}

#[test]
fn a_capture_that_both_sides_overlook_for_some_moves_is_told_once() {
    let mut record = Record::new(position("togyzqumalaq", "21,0,2,0,2,0,2,0,0/2,0,2,0,2,0,9,0,1 68-51 S"));
    play(&mut record, "3 1 5 3");
    let (review, moves) = (reviewed(&record), record.main_line().collect::<Vec<_>>());
    assert!(moves.iter().all(|&at| review.grade(&record, at) == Some(Grade::Blunder)));
    assert_eq!(moves.iter().map(|&at| review.is_repeated(&record, at)).collect::<Vec<_>>(), [false, false, true, true]);
    assert_eq!(review.turning_points(&record).len(), 1);
    assert_eq!(Side::BOTH.map(|side| review.errors(&record, side)), [[moves[0]], [moves[1]]]);
}

#[test]
fn the_one_quiet_move_that_saves_a_game_is_praised() {
    let guards = otau::learn::puzzles(Variant::Yamichki).iter().filter(|it| it.goal == otau::learn::Goal::Survive);
    let is_praised = |puzzle: &&otau::learn::Puzzle| {
        let mut record = Record::new(puzzle.position);
        let at = record.play(Record::ROOT, puzzle.solution[0]).unwrap();
        Assessment::careful(&mut Engine::new(), &record, at, 2000, || false).unwrap().is_only_move(&record, at)
    };
    assert!(guards.filter(is_praised).count() > 0);
    let record = record::read_one("[Variant \"oware\"] 1. F").unwrap();
    let opening = Assessment::careful(&mut Engine::new(), &record, record.end(), 2000, || false).unwrap();
    assert!(!opening.is_only_move(&record, record.end()));
}

#[test]
fn running_out_of_time_loses_unless_the_other_side_could_no_longer_win() {
    for (game, text, winner) in [
        ("ayo", "1,0,0,0,2,3/2,1,2,0,0,0 23-14 S", Some(Side::North)),
        ("ayo", "1,0,0,0,2,3/2,1,2,0,0,0 24-13 S", None),
        ("kalah", "1,0,0,0,2,3/2,1,2,0,0,0 30-7 S", None),
        ("yamichki", "9,9,9,1,1,1,1,0/0,0,0,0,1,0,0,0 0-0 S", Some(Side::North)),
    ] {
        let mut record = Record::new(position(game, text));
        play(&mut record, "");
        record.set_agreement(Some(Agreement::OutOfTime(Side::South)));
        let outcome = record::read_one(&record.to_string()).unwrap().final_position().outcome().unwrap();
        assert_eq!((outcome.winner, outcome.reason), (winner, Ending::OutOfTime(Side::South)));
    }
}

#[test]
fn in_the_party_form_the_top_level_takes_a_win_whenever_the_lot_offers_one() {
    let mut wins = 0;
    for seed in 0..40 {
        let record = random_game(Variant::Yamichki.rules(), seed, 1);
        let position = record.final_position();
        let wins_now =
            |mv| position.play_traced(mv).unwrap().0.outcome().is_some_and(|end| end.winner == Some(position.side()));
        for mv in position.legal_moves().filter(|&mv| wins_now(mv)).take(1) {
            let steered = Level::STRONGEST.steer(&position, mv.hole, seed).unwrap();
            assert!(steered.hole == mv.hole && wins_now(steered), "{position}");
            wins += 1;
        }
    }
    assert!(wins > 5);
}
