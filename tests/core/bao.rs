use otau::record::{self, Record};
use otau::rules::{Direction, Hole, IllegalMove, Move, Side};

use crate::{moves, only, position};

const BEFORE_A_SAFARI: &str = "0,0,0,0,0,0,0,0,0,1,0,7h,0,0,0,0/0,0,0,0,0,0,0,1,0,2,0,7h,0,0,4,0 21-21 S";

#[test]
fn a_safari_is_spelt_with_a_plus_and_no_other_text_is_taken_for_one() {
    let safari = Move::towards(13, Direction::Anticlockwise).with_safari();
    assert_eq!(("13A+".parse(), safari.to_string()), (Ok(safari), "13a+".to_owned()));
    assert_eq!((safari.number(), safari.is_safari()), (13, true));
    for text in ["141a", "13+", "17a+", "0c+", "13a++", "141a+"] {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
    assert_eq!("141".parse::<Move>().map(Move::number), Ok(141));
}

#[test]
fn a_record_keeps_a_safari_apart_from_what_follows_it() {
    for text in ["1. 10a+ 12c", "10a+ 12c", "1. 10a+! 12c", "1.10a+\n12c", "1. 10a+ {go} 12c", "1. 10a+, 12c"] {
        let record = only(&format!("[Variant \"Bao\"] [FEN \"{BEFORE_A_SAFARI}\"]\n{text}"));
        assert_eq!(moves(&record), ["10a+", "12c"], "{text}");
        assert_eq!(moves(&only(&record.to_string())), ["10a+", "12c"]);
    }
    let signed = only(&format!("[Variant \"Bao\"] [FEN \"{BEFORE_A_SAFARI}\"]\n1. 10a+-"));
    assert_eq!(moves(&signed), ["10a"]);
}

#[test]
fn a_position_on_a_line_of_its_own_keeps_its_marks() {
    for (game, text) in [
        ("bao", BEFORE_A_SAFARI),
        ("bao", "1,1,1,1,1,1,1,1,0,0,2,1,1,0,0,0/6,7,6,6,5,5,4,6,0,0,0,4t,0,0,0,3 0-0 N"),
        ("congkak", "b,b,7,7,7,7,7/7,7,7,7,7,7,7 3-11 N"),
        ("ali-guli-mane", "0,1,0,0,2,0,0/3,0,4,1,0,0,0 30-29 S+"),
        ("kozdatu", "7,7,7,7,7,7,7/7,7,7,7,7,7,7 0-0 N"),
    ] {
        assert_eq!(*only(text).position(Record::ROOT), position(game, text));
    }
}

#[test]
fn a_file_in_letters_that_calls_itself_ayoayo_is_still_ayo() {
    let game = |moves| record::read_one(&format!("[Variant \"Ayoayo\"] {moves}")).unwrap().rules().to_string();
    assert_eq!([game("1. C f"), game("1. 3")], ["ayo", "ayoayo"]);
}

#[test]
fn each_rule_that_bars_a_move_says_so() {
    let (own, start) = (|number| Hole::new(Side::South, number), "0,0,0,0,0,0,0,0,0,2,2,6h,0,0,0,0");
    let far = "0,0,0,0,0,0,0,0,0,2,2,6h,0,0,0,0";
    for (south, north, hands, mv, why) in [
        (start, far, "22-22", "12a", IllegalMove::HouseStays),
        (start, far, "22-22", "10a+", IllegalMove::NoSafari),
        ("2,0,0,0,0,0,0,0,0,2,0,6h,0,0,0,0", far, "22-22", "1a", IllegalMove::InnerRowFirst),
        ("0,0,0,0,0,0,0,0,0,2,0,6h,0,2,0,0", far, "22-22", "10a", IllegalMove::MustCapture),
        ("0,0,0,0,0,0,0,0,0,2,0,6h,0,0,2,0", far, "22-22", "15a", IllegalMove::WrongKichwa(own(15))),
        ("0,0,0,0,0,0,0,0,0,1,9,0,0,0,0,0", far, "22-22", "10a", IllegalMove::LoneSeedLast(own(10))),
        ("8,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0", far, "22-22", "9c", IllegalMove::LoneKichwa(own(9))),
        (
            "9,9,9,9,9,0,0,0,0,4t,2,3,0,0,0,0",
            "0,0,0,0,0,0,0,8,0,0,0,0,0,0,0,2",
            "0-0",
            "10a",
            IllegalMove::Takasia(own(10)),
        ),
    ] {
        assert_eq!(position("bao", &format!("{south}/{north} {hands} S")).check(mv.parse().unwrap()), Err(why));
    }
}
