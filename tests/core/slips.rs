use otau::record::{self, Bookmark, Warning, notate};
use otau::rules::Variant;

use crate::random_game;

fn sheet(variant: Variant, moves: &[String]) -> String {
    let row = |(index, pair): (usize, &[String])| format!("{}. {}\n", index + 1, pair.join(" "));
    format!("[Variant \"{variant}\"]\n{}", moves.chunks(2).enumerate().map(row).collect::<String>())
}

#[test]
fn wherever_one_move_is_illegible_or_turned_round_the_true_game_is_offered() {
    for seed in 0..3 {
        let game = random_game(Variant::Togyzqumalaq.rules(), seed, 50);
        let spell = |at| game.previous(at).map(|(before, mv)| notate(game.position(before), mv).unwrap());
        let moves: Vec<_> = game.main_line().filter_map(spell).collect();
        for (ply, is_illegible) in (0..moves.len() - 14).flat_map(|ply| [(ply, true), (ply, false)]) {
            let mut slipped = moves.clone();
            slipped[ply] = if is_illegible { "??".into() } else { moves[ply][..2].chars().rev().collect() };
            let text = sheet(Variant::Togyzqumalaq, &slipped);
            let mends = record::mends(&text, None, Bookmark::default());
            if let Ok(read) = record::read_one(&text) {
                assert!(mends.is_empty() && read.final_position() == game.final_position(), "{text}");
                continue;
            }
            let found = mends.iter().find(|mend| mend.reading.record.final_position() == game.final_position());
            let reading = &found.unwrap_or_else(|| panic!("{text}")).reading;
            assert!(matches!(reading.warnings[..], [Warning::Mended(..)]), "{:?} in {text}", reading.warnings);
        }
    }
}

#[test]
fn a_sign_in_a_moves_place_is_never_passed_over_and_one_after_a_move_is_no_fault() {
    let error = record::read_one("[Variant \"kalah\"] 1. 1 2 2. ?? 3").unwrap_err();
    assert!(error.to_string().contains("move `??`"), "{error}");
    assert_eq!(record::read_one("1. 76 ?? 98 2. 66").unwrap().main_line().count(), 3);
}

#[test]
fn a_game_with_two_slips_is_offered_nothing() {
    let text = include_str!("../data/records/clean.pgn").replace("9. 52 ", "9. ?? ").replace("12. 59", "12. ??");
    assert!(record::read_one(&text).is_err() && record::mends(&text, None, Bookmark::default()).is_empty());
}
