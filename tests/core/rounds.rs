use otau::rules::{Position, PositionError, Side, Variant};

use crate::{position, random_game};

#[test]
fn a_round_is_laid_out_from_the_stores_and_a_burnt_hole_can_be_won_back() {
    let next = |game, text| position(game, text).next_round(Side::South).map(|next| next.to_string());
    for (game, end, wanted) in [
        ("congkak", "b,b,0,0,0,0,0/0,0,0,0,0,0,0 50-48 N", Some("7,7,7,7,7,7,7/b,7,7,7,7,7,7 1-6 S")),
        ("ali-guli-mane", "0,0,0,0,0,0,0/0,0,0,0,0,0,0 5-65 N", Some("b,b,b,b,b,b,5/5,5,5,5,5,5,5 0-30 S")),
        ("ali-guli-mane", "0,0,0,0,0,0,0/0,0,0,0,0,0,0 4-66 N", None),
        ("congkak", "7,7,7,7,7,7,7/0,0,0,0,0,0,7 21-21 N", None),
        ("kalah", "0,0,0,0,0,0/0,0,0,0,0,0 20-28 N", None),
    ] {
        assert_eq!(next(game, end).as_deref(), wanted, "{end}");
    }
}

#[test]
fn rounds_after_any_game_keep_their_seeds_and_read_back() {
    for (game, seed) in
        [Variant::Congkak, Variant::AliGuliMane].into_iter().flat_map(|it| (0..20).map(move |n| (it, n)))
    {
        let end = random_game(game.rules(), seed, 5000).final_position();
        let Some(mut position) = end.next_round(Side::North) else { continue };
        for _ in 0..100 {
            let Some(mv) = position.legal_moves().last() else { break };
            assert_eq!(Position::parse(game.rules(), &position.to_string()), Ok(position));
            position = position.play(mv).unwrap();
        }
        let held = Side::BOTH.map(|side| position.store(side) + position.row(side).iter().sum::<u8>());
        assert_eq!(held[0] + held[1], game.rules().total());
    }
}

#[test]
fn a_side_with_every_hole_burnt_is_refused() {
    let read = Position::parse(Variant::Congkak.rules(), "b,b,b,b,b,b,b/7,7,7,7,7,7,7 3-46 N");
    assert_eq!(read, Err(PositionError::AllBurnt(Side::South)));
}
