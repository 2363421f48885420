use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use super::{COMPUTER, occasion, start};
use crate::record::Record;
use crate::rules::{Move, Position, Side, Variant};
use crate::session::{Form, MatchStanding, Player, Refused, Session, Setup, link};

fn in_form(game: Variant, form: Form, north: Player) -> Session {
    start(Setup { rules: game.rules(), form: form.for_game(game.rules()) }, north, "1")
}

fn reloaded(session: &Session) -> Session {
    serde_json::from_str(&serde_json::to_string(session).unwrap()).unwrap()
}

#[test]
fn a_match_in_rounds_keeps_its_seats_takes_turns_to_start_and_outlasts_a_reload() {
    let mut session = in_form(Variant::AliGuliMane, Form { in_rounds: true, ..Form::default() }, Player::Human);
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for round in 1.. {
        assert!(round < 200, "the match does not end");
        let starter = if round % 2 == 1 { Side::South } else { Side::North };
        assert_eq!((session.round(), session.position().side()), (Some(round), starter));
        assert_eq!(session.record().player(Side::South), Some("Aigerim"));
        while let Some(mv) = session.position().legal_moves().choose(&mut random) {
            session.play(mv).unwrap();
        }
        session = reloaded(&session);
        let (end, points) = (session.position(), session.series());
        assert_eq!(points[Side::South] + points[Side::North], 2 * round);
        if let Some(MatchStanding::Decided(winner)) = session.match_standing() {
            assert!(round > 1 && end.store(!winner.unwrap()) < 5);
            break;
        }
        session = reloaded(&session.rematch(occasion("2")));
        assert_eq!(Some(session.position()), end.next_round(!starter));
    }
    let again = session.rematch(occasion("3"));
    assert_eq!((again.round(), again.position()), (Some(1), Position::start(Variant::AliGuliMane.rules())));
    assert_eq!((again.record().player(Side::North), again.is_rematch()), (Some("Aigerim"), false));
}

#[test]
fn resigning_a_round_gives_up_the_match() {
    let mut session = in_form(Variant::AliGuliMane, Form { in_rounds: true, ..Form::default() }, COMPUTER);
    session.resign(Side::South).unwrap();
    assert_eq!(session.match_standing(), Some(MatchStanding::Decided(Some(Side::North))));
}

#[test]
fn mangala_is_five_sets_that_the_players_start_in_turn() {
    let mut session = in_form(Variant::Mangala, Form { in_rounds: true, ..Form::default() }, Player::Human);
    for set in 1..=5 {
        assert_eq!(session.record().player(Side::South), Some(if set % 2 == 1 { "Aigerim" } else { "Dana" }));
        session.resign(Side::North).unwrap();
        if set < 5 {
            assert_eq!(session.match_standing(), Some(MatchStanding::GoesOn));
            session = reloaded(&session).rematch(occasion("2"));
        }
    }
    assert_eq!(session.match_standing(), Some(MatchStanding::Decided(Some(Side::South))));
    assert_eq!(Side::BOTH.map(|side| session.series()[side]), [6, 4]);
}

#[test]
fn the_pie_is_offered_once_after_the_whole_first_turn() {
    let mut session = in_form(Variant::Kalah, Form { pie: true, ..Form::default() }, Player::Human);
    session.play(Move::new(3)).unwrap();
    assert!(session.is_cutting_the_pie() && session.swap() == Err(Refused::NotNow));
    session.play(Move::new(6)).unwrap();
    let mut answered = session.clone();
    answered.play(Move::new(2)).unwrap();
    assert!(session.may_swap() && !answered.may_swap());

    session.swap().unwrap();
    let mut session = reloaded(&session);
    assert_eq!(Side::BOTH.map(|side| session.record().player(side)), [Some("Dana"), Some("Aigerim")]);
    assert_eq!((session.position().side(), session.near_side()), (Side::North, Side::North));
    assert!(!session.may_swap() && !session.can_undo());
    session.play(Move::new(1)).unwrap();
    session.undo().unwrap();
    assert!(session.has_just_swapped() && !session.can_undo());
}

#[test]
fn a_game_with_the_pie_rule_is_not_rated_and_other_games_do_not_have_it() {
    let form = Form { pie: true, ..Form::default() };
    assert!(!in_form(Variant::Kalah, form, COMPUTER).is_rated() && in_form(Variant::Oware, form, COMPUTER).is_rated());
}

#[test]
fn a_link_that_ends_in_a_safari_keeps_it() {
    let text = "0,0,0,0,0,0,0,0,0,1,0,7h,0,0,0,0/0,0,0,0,0,0,0,1,0,2,0,7h,0,0,4,0 21-21 S";
    let mut record = Record::new(Position::parse(Variant::Bao.rules(), text).unwrap());
    record.play(Record::ROOT, "10a+".parse().unwrap()).unwrap();
    assert_eq!(link::read(&format!("{}.", link::write(&record))).unwrap().final_position(), record.final_position());
}
