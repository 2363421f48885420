use std::collections::BTreeMap;

use otau::record::{self, Record};
use otau::rules::{Event, Hole, Move, Place, Position, Rules, Side, Variant};
use proptest::prelude::*;

use crate::{random_game, seeded};

const LONGEST_GAME: usize = 20_000;

/// Each game under its usual rules, and again on this board where it takes house rules.
fn every_game(holes: u8, seeds: u8) -> impl Iterator<Item = Rules> {
    Variant::ALL.iter().flat_map(move |variant| {
        let extras =
            ["", ",tuzdyq=on", ",empty-capture=on", ",grand-slam=barred", ",grand-slam=forced", ",grand-slam=forfeits"];
        let house = extras.map(|extra| format!("{variant},holes={holes},seeds={seeds}{extra}").parse().ok());
        // Um dyar with one seed a hole allows no capture, so on a wide board only a chance repetition ends it.
        let endless = *variant == Variant::UmDyar && seeds == 1;
        house.into_iter().flatten().filter(move |_| !endless).chain([variant.rules()])
    })
}

fn holes(position: &Position) -> impl Iterator<Item = Hole> + use<> {
    let holes = position.rules().holes();
    Side::BOTH.into_iter().flat_map(move |side| (1..=holes).map(move |number| Hole::new(side, number)))
}

fn counts(position: &Position) -> BTreeMap<Place, u8> {
    let places = holes(position).map(Place::Hole).chain(Side::BOTH.map(Place::Store));
    places.map(|place| (place, position.count(place))).collect()
}

fn replay(before: &Position, trace: &[Event]) -> BTreeMap<Place, u8> {
    let (mut counts, mut hand) = (counts(before), 0);
    for &event in trace {
        let (from, count, to) = match event {
            Event::Enter(hole) => {
                *counts.get_mut(&Place::Store(hole.side)).unwrap() -= 1;
                *counts.get_mut(&hole.into()).unwrap() += 1;
                continue;
            }
            // A house that is taxed keeps the rest.
            Event::Lift { hole, count: 2 } if before.is_house(hole) && counts[&hole.into()] > 6 => {
                *counts.get_mut(&hole.into()).unwrap() -= 2;
                hand += 2;
                continue;
            }
            Event::Lift { hole, count } | Event::Seize { hole, count } => (Some(hole), count, None),
            Event::Drop(place) => (None, 1, Some(place)),
            Event::Toll(hole) => (Some(hole), 1, Some(Place::Store(!hole.side))),
            Event::Capture { hole, count, to } => (Some(hole), count, Some(to)),
            Event::Sweep { hole, count, to } => (Some(hole), count, Some(Place::Store(to))),
            _ => continue,
        };
        match from {
            Some(hole) => assert_eq!(counts.insert(hole.into(), 0), Some(count), "{event:?} empties its hole"),
            None => hand -= count,
        }
        *to.map_or(&mut hand, |place| counts.get_mut(&place).unwrap()) += count;
    }
    assert_eq!(hand, 0);
    counts
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn games_end_and_keep_their_seeds(seed: u64, holes in 2..=12u8, seeds in 1..=10u8) {
        for rules in every_game(holes, seeds) {
            let record = random_game(rules, seed, LONGEST_GAME);
            prop_assert!(record.final_position().outcome().is_some(), "{rules} did not end");
            for position in record.history(record.end()) {
                prop_assert_eq!(counts(&position).values().sum::<u8>(), rules.total());
            }
        }
    }

    #[test]
    fn replaying_a_trace_gives_the_untraced_result(seed: u64, holes in 2..=12u8, seeds in 1..=10u8) {
        for rules in every_game(holes, seeds) {
            let record = random_game(rules, seed, LONGEST_GAME);
            for at in record.main_line() {
                let (before, mv) = record.previous(at).unwrap();
                let (trace, after) = (record.trace(before, mv).unwrap(), record.position(at));
                let before = record.position(before);
                prop_assert_eq!(replay(before, &trace), counts(after));
                prop_assert_eq!(before.play_traced(mv).unwrap().0, before.play(mv).unwrap());
                prop_assert_eq!(after.outcome().map(Event::End), trace.last().copied().filter(|e| matches!(e, Event::End(_))));
                for hole in self::holes(after) {
                    let claimed_now = after.is_claimed(hole) && !before.is_claimed(hole);
                    prop_assert_eq!(claimed_now, trace.contains(&Event::Claim(hole)));
                }
            }
        }
    }

    #[test]
    fn rules_and_positions_round_trip_through_text(seed: u64, holes in 2..=12u8, seeds in 1..=10u8) {
        for rules in every_game(holes, seeds) {
            prop_assert_eq!(rules.to_string().parse(), Ok(rules));
            let record = random_game(rules, seed, 300);
            for position in record.history(record.end()) {
                let read = Position::parse(rules, &position.to_string()).unwrap();
                prop_assert_eq!(read.to_string(), position.to_string());
                prop_assert!(read == position || position.outcome().is_some());
            }
        }
    }

    #[test]
    fn the_move_list_holds_just_the_moves_that_pass_the_check(seed: u64, holes in 2..=12u8, seeds in 1..=10u8) {
        let spelt = (0..=17).flat_map(|hole| ["", "a", "a+", "c", "c+"].map(|way| format!("{hole}{way}").parse::<Move>().ok())).flatten();
        for rules in every_game(holes, seeds) {
            let end = random_game(rules, seed, seed as usize % 80).final_position();
            let checked: Vec<_> = spelt.clone().filter(|&mv| end.check(mv).is_ok()).collect();
            prop_assert_eq!(end.legal_moves().len(), checked.len());
            prop_assert_eq!(end.legal_moves().collect::<Vec<_>>(), checked);
        }
    }

    #[test]
    fn records_round_trip_with_variations_and_any_text(
        seed: u64, holes in 2..=12u8, seeds in 1..=10u8, text in r#"[a-zә {}()\[\]"\\\n\r*0-9-]{0,30}"#,
        is_closed: bool,
    ) {
        for rules in every_game(holes, seeds) {
            let mut record = random_game(rules, seed, 60);
            record.set_tag("White", &text);
            if is_closed {
                record.close_main_line();
            }
            for at in record.back_from(record.end()).step_by(7).collect::<Vec<_>>() {
                record.set_comment(at, &text);
                for mv in record.position(at).legal_moves().take(2) {
                    let branch = record.play(at, mv).unwrap();
                    record.set_comment(branch, &text);
                }
            }
            let written = record.to_string();
            let read: Vec<Record> = record::read(&written, None).map(|game| game.expect(&written).record).collect();
            prop_assert_eq!(read.len(), 1);
            prop_assert_eq!(read[0].to_string(), written);
            prop_assert_eq!(read[0].final_position(), record.final_position());
            prop_assert_eq!(read[0].main_line().count(), record.main_line().count());
            prop_assert_eq!(read[0].tags().collect::<Vec<_>>(), [("White", text.as_str())]);
            prop_assert_eq!(read[0].comment(read[0].end()), record.comment(record.end()));
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_gives_a_game_or_an_error(text in r#"([0-9]{1,2}|[A-Fa-fxХ]|[ .(){}\[\]"\\\n*+/½,-]|\[FEN "|\[Variant "){0,40}"#) {
        prop_assert!(record::read(&text, None).count() >= 1);
    }

    #[test]
    fn any_position_that_is_read_has_all_its_seeds(text in "[0-9][uS]?,[0-9xt]/[0-9],[0-9] ([0-9]|[0-9]{11})[ -][0-9] [SN]|.{0,20}") {
        if let Ok(position) = Position::parse(Variant::Tihbat.rules(), &text) {
            prop_assert_eq!(counts(&position).values().sum::<u8>(), 28);
        }
    }
}
