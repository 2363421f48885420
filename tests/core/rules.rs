use otau::record::{Agreement, Record};
use otau::rules::{
    Ending, Event, Hole, IllegalMove, Move, Position, Refusal, Rules, Side::North, Side::South, StopReason,
};

use crate::{play, position};

fn trace(game: &str, text: &str, hole: u8) -> Vec<Event> {
    position(game, text).play_traced(Move::new(hole)).unwrap().1
}

#[test]
fn a_refused_capture_says_why() {
    for (game, text, hole, number, why) in [
        ("togyzqumalaq", "0,0,0,0,0,0,0,0,10/1,1,1,1,1,1,1,1,2 71-71 S", 9, 9, Refusal::LastHole),
        ("togyzqumalaq", "1,1,x,0,0,0,0,0,4/1,1,2,0,0,0,0,0,0 76-76 S", 9, 3, Refusal::SameNumber),
        ("togyzqumalaq", "1,0,0,0,0,0,0,0,4/x,1,2,0,0,0,0,0,0 77-77 S", 9, 3, Refusal::SecondTuzdyq),
        ("oware", "1,0,0,0,2,3/2,1,2,0,0,0 20-17 S", 6, 3, Refusal::GrandSlam),
        ("adji-boto,seeds=3", "3u,3u,3u,3u,3u/3u,3u,3u,3u,3u 0-0 S", 3, 1, Refusal::FirstMove),
    ] {
        assert!(trace(game, text, hole).contains(&Event::Refused(Hole::new(North, number), why)), "{why:?}");
    }
}

#[test]
fn an_illegal_move_names_its_rule() {
    for (game, text, hole, why) in [
        ("oware", "1,0,0,0,2,1/0,0,0,0,0,0 22-22 S", 1, IllegalMove::MustFeed),
        ("ayo", "1,0,0,0,2,1/0,0,0,0,0,0 22-22 S", 1, IllegalMove::MustFeed),
        ("ayo", "1,0,0,0,2,3/2,1,2,0,0,0 20-17 S", 6, IllegalMove::WouldStarve),
        ("ayo", "1,0,0,0,2,3/2,1,2,0,0,0 20-17 S", 2, IllegalMove::Empty(Hole::new(South, 2))),
        ("pic", "1,x,5/2,2,2 30-30 S", 1, IllegalMove::LoneSeed(Hole::new(South, 1))),
        ("pic", "1,x,5/2,2,2 30-30 S", 2, IllegalMove::Claimed(Hole::new(South, 2))),
        ("adji-boto", "2,12u,12u,12u,12u/2,12u,12u,12u,12u 0-0 S", 1, IllegalMove::UnplayedFirst),
        ("zacoc", "7,7,7/7,7,7 0-0 S", 0, IllegalMove::NoSuchHole(0)),
    ] {
        assert_eq!(position(game, text).play(Move::new(hole)), Err(why));
    }
}

#[test]
fn passes_and_extra_turns_are_in_the_trace() {
    assert_eq!(trace("pic", "2,3,0/1,1,1 32-32 S", 1).last(), Some(&Event::Pass(North)));
    assert_eq!(trace("kalah", "4,4,4,4,4,4/4,4,4,4,4,4 0-0 S", 3).last(), Some(&Event::ExtraTurn));
}

#[test]
fn a_hole_taken_before_it_is_played_loses_its_mark() {
    let after = position("adji-boto,seeds=3", "1,4u,4u,3u,3u/3u,3u,3u,3u,3u 0-0 N").play(Move::new(1)).unwrap();
    assert_eq!(after.to_string(), "0,4u,4u,3u,3u/1,4u,4u,0,0 0-7 S");
}

#[test]
fn bad_rules_and_positions_get_a_message_that_names_the_cause() {
    for (text, cause) in [
        ("chess", "unknown game `chess`"),
        ("kalah,holes=13", "2 to 12 holes, not 13"),
        ("kalah,seeds=0", "at least 1 seed"),
        ("kalah,seeds=4000000000", "at most 250 seeds"),
        ("kalah,seeds=many", "`seeds` needs a whole number"),
        ("kalah,seeds=3,seeds=4", "given twice"),
        ("mangala,empty-capture=on", "mangala has no house rule `empty-capture`"),
        ("yamichki,seeds=3", "yamichki has no house rule `seeds`"),
        ("bestemshe,tuzdyq", "`on` or `off`"),
    ] {
        let message = text.parse::<Rules>().unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    for (game, text, cause) in [
        ("zacoc", "7,7/7,7,7 7-0 S", "South's row has 2 holes"),
        ("zacoc", "7,7,7/7,7,7 256-0 S", "298 seeds"),
        ("zacoc", "7,7,7/7,7,7 0-0 W", "not `W`"),
        ("zacoc", "7,7,7u/7,7,7 0-0 S", "no such mark"),
        ("zacoc", "7,7,7/7,7,7", "SOUTH/NORTH"),
        ("kozdatu,tuzdyq=on", "x,x,7,7,7,7,7/7,7,7,7,7,7,7 0-14 S", "more than one tuzdyq"),
        ("adji-boto", "9u,10,10,10,10/10,10,10,10,10 1-0 S", "fewer seeds"),
        ("yamichki", "1,2,2,2,2,2,2,2/2,2,2,2,2,2,2,2 1-0 S", "no stores"),
        ("yamichki", "4,4,4,4,0,0,0,0/4,4,4,4,0,0,0,0 0-0 S", "inner row"),
    ] {
        let message = Position::parse(game.parse().unwrap(), text).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn stopping_is_proposed_for_each_of_its_three_reasons() {
    let reason = |game, text, moves| {
        let mut record = Record::new(position(game, text));
        let at = play(&mut record, moves);
        record.reason_to_stop(at)
    };
    assert_eq!(reason("ayo", "4,4,4,4,4,4/4,4,4,4,4,4 0-0 S", ""), None);
    assert_eq!(reason("ayo", "4,4,4,0,0,0/4,4,3,0,0,0 25-0 S", ""), Some(StopReason::Majority));
    assert_eq!(reason("ayo", "0,0,0,0,0,1/0,0,0,0,0,1 23-23 S", ""), Some(StopReason::NoCapturePossible));
    let shuffling = "1,0,0,0,4,4,4,3/1,0,0,0,4,4,4,3 0-0 S";
    assert_eq!(reason("yamichki", shuffling, "1a 1a"), None);
    assert_eq!(reason("yamichki", shuffling, "1a 1a 2c 2c"), Some(StopReason::Repeated));
}

#[test]
fn stopping_to_count_gives_each_side_its_row() {
    let (end, _) = Agreement::StopAndCount.apply(position("ayo", "1,0,0,0,2,3/2,1,2,0,0,0 17-20 S"));
    assert_eq!(end.to_string(), "0,0,0,0,0,0/0,0,0,0,0,0 23-25 S");
    assert_eq!(end.outcome().map(|outcome| (outcome.winner, outcome.reason)), Some((Some(North), Ending::Counted)));
}

#[test]
fn ayo_binds_nobody_to_feed_when_the_only_move_that_reaches_the_row_takes_all_that_it_sows() {
    let position = |game: &str| Position::parse(game.parse().unwrap(), "1,2,3,0,1,18/0,0,0,0,0,0 12-11 S").unwrap();
    assert!(!position("ayo").must_feed() && position("ayo").legal_moves().count() == 5);
    assert!(position("oware").must_feed() && position("oware").legal_moves().count() == 1);
}
