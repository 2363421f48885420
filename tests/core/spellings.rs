//! Other names for the games, and other numbers for their holes.

use otau::record::Warning;
use otau::rules::{Event, Place, Side, Variant};

use crate::{moves, only, random_game, refusal, warned};

#[test]
fn a_game_goes_by_its_usual_names_in_any_case_with_or_without_accents() {
    for (variant, names) in [
        (Variant::Oware, &["Awalé", "AWALE", "Awale\u{301}", "awélé", "Wari", "Овари"][..]),
        (Variant::Togyzqumalaq, &["Togyzkumalak", "Toğyz qumalaq", "ТОҒЫЗ ҚҰМАЛАҚ", "Тогызкумалак", "toguz-korgool"]),
        (Variant::Ayo, &["Ayò", "Ayo olopon", "Айо"]),
        (Variant::Pic, &["PİÇ", "Piç"]),
        (Variant::Kalah, &["Kalaha", "Калах"]),
    ] {
        for name in names {
            assert_eq!(only(&format!("[Variant \"{name}\"]")).rules(), variant.rules(), "{name}");
        }
    }
}

#[test]
fn holes_numbered_round_the_board_and_pairs_of_holes_are_read_in_every_game() {
    for (&variant, seed) in
        Variant::ALL.iter().filter(|it| it.rules().has_stores()).flat_map(|it| (0..8).map(move |n| (it, n)))
    {
        let record = random_game(variant.rules(), seed, 60);
        let (holes, played) = (variant.rules().holes(), record.main_line().filter_map(|at| record.previous(at)));
        let spellings = played.map(|(at, mv)| {
            let north = u8::from(record.position(at).side() == Side::North);
            let landing = record.trace(at, mv).unwrap().into_iter().fold(0, |last, event| match event {
                Event::Drop(Place::Hole(hole)) => hole.number,
                Event::Drop(Place::Store(side)) if side == record.position(at).side() => 0,
                _ => last,
            });
            [10 * mv.hole + landing, mv.hole + north * holes, mv.hole + north * (holes + 1)]
        });
        let spellings: Vec<_> = spellings.collect();
        for way in 0..if [Variant::Kalah, Variant::Mangala, Variant::Avalanche, Variant::Congkak].contains(&variant) {
            3
        } else {
            2
        } {
            let words: Vec<_> = spellings.iter().map(|spelling| spelling[way].to_string()).collect();
            let text = format!("[Variant \"{variant}\"]\n1. {} *", words.join(" "));
            assert_eq!(moves(&only(&text)), moves(&record), "{text}");
        }
    }
}

#[test]
fn kalah_moves_that_fit_both_ways_round_the_board_are_warned_of() {
    let (record, warnings) = warned("[Variant \"kalah\"] 3 5 10 1 11 2");
    assert_eq!((moves(&record).concat().as_str(), warnings), ("353142", vec![Warning::HoleNumbers(8)]));
}

#[test]
fn a_fault_is_told_in_the_records_own_numbering_and_numberings_do_not_mix() {
    for (text, message) in [
        ("1. 53 42 2. 16 25", "move `25`: the last seed lands elsewhere; expected 21"),
        ("1. 5 10 2. 1 2", "move `2`: expected a move such as 7"),
        ("1. 5 4 2. 1 8", "move `8`: there is no hole 8"),
    ] {
        assert_eq!(refusal(&format!("[Variant \"oware\"] {text}")), format!("line 1: {message}"));
    }
}
