//! How other programs write the end of a game.

use otau::record::{Agreement, Warning, notate};
use otau::rules::{Position, Side, Variant};

use crate::{moves, only, position, random_game, refusal, warned};

const ONCE_ROUND: &str = "[FEN \"0-0-0-0-0-1-0-0-0-0-0-1-23-23-S\"]\n1. F f 2. A a 3. B b 4. C c 5. D d 6. E";

fn stores(position: &Position) -> [u8; 2] {
    Side::BOTH.map(|side| position.store(side))
}

#[test]
fn a_last_move_that_counts_the_sweep_ends_the_game_at_its_first_repetition() {
    for end in ["e+1 24-24", "e+1", "e + 2 1/2-1/2", "e 24-24"] {
        let record = only(&format!("{ONCE_ROUND} {end}"));
        assert_eq!((record.agreement(), stores(&record.final_position())), (Some(Agreement::StopAndCount), [24, 24]));
        assert_eq!(only(&record.to_string()).final_position(), record.final_position());
    }
    assert_eq!(only(&format!("{ONCE_ROUND} e")).agreement(), None);
}

#[test]
fn a_sweep_is_no_excuse_for_a_wrong_count_or_one_before_the_end() {
    for end in ["e+3 24-24", "e+1\n7. F", "+1 e"] {
        let message = refusal(&format!("{ONCE_ROUND} {end}"));
        assert!(message.starts_with("line 2") && message.contains("it wins 0 seeds"), "{message}");
    }
}

#[test]
fn a_last_move_may_count_its_own_sweep_or_both_sides() {
    let mut swept = 0;
    for (variant, seed) in
        [Variant::Oware, Variant::Togyzqumalaq].into_iter().flat_map(|it| (0..150).map(move |n| (it, n)))
    {
        let record = random_game(variant.rules(), seed, 5000);
        let (at, mv) = record.previous(record.end()).unwrap();
        let (before, after) = (record.position(at), record.final_position());
        let [own, other] = [before.side(), !before.side()].map(|side| after.store(side) - before.store(side));
        let usual = notate(before, mv).unwrap();
        let bare = usual.split(['+', '(']).next().unwrap();
        let endings = match variant {
            Variant::Oware => vec![format!("{bare}+{own}"), format!("{bare} + {}", own + other)],
            _ => vec![format!("{bare}({})", after.store(before.side()))],
        };
        swept += usize::from(other > 0);
        for ending in endings {
            let text = record.line_to(at).to_string().trim_end().trim_end_matches('*').to_owned() + &ending;
            assert_eq!(only(&text).final_position(), after, "{text}");
        }
    }
    assert!(swept > 10, "{swept}");
}

#[test]
fn a_finished_position_may_show_its_swept_seeds_twice() {
    assert_eq!(position("oware", "4,1S,1/6 24 24 N 40").to_string(), "0,0,0,0,0,0/0,0,0,0,0,0 24-24 N");
    assert!(Position::parse(Variant::Oware.rules(), "4,9S,1/6 40 8 N 40").is_err());
}

#[test]
fn a_result_that_is_said_again_makes_no_second_game() {
    for end in
        ["1-0\n1-0", "1-0 (82:60)", "1-0 82-60", "1-0\n82-60", "*\n\nResult: 1-0", "82-60\n\n1-0 {time}", "1-0\n*"]
    {
        let record = only(&format!("1. 76 98 {end}"));
        assert_eq!((moves(&record).len(), record.agreement()), (2, Some(Agreement::Recorded(Some(Side::South)))));
    }
    let games = otau::record::read("76-98 0-1\n43-65\n22-88", None);
    assert_eq!(games.map(|game| game.unwrap().record.main_line().count()).sum::<usize>(), 6);
}

#[test]
fn two_results_that_disagree_are_warned_of() {
    for text in ["1. 76 98 1-0\n0-1", "[Result \"0-1\"]\n1. 76 98 1-0"] {
        let (record, warnings) = warned(text);
        assert_eq!(warnings, [Warning::TwoResults(2)]);
        assert_eq!(record.agreement(), Some(Agreement::Recorded(Some(Side::South))));
    }
}
