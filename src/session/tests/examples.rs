use super::{COMPUTER, occasion, start};
use crate::record::Agreement;
use crate::rules::{BySide, Side, Variant};
use crate::session::{Consequence, Offer, Player, Ratings, Refused, Relation, Results, Session, link};
use crate::store::Store;
use crate::store::memory::Memory;

fn oware(north: Player, moves: &str) -> Session {
    let mut session = start(Variant::Oware.rules().into(), north, "1");
    moves.split_whitespace().for_each(|mv| drop(session.play(mv.parse().unwrap()).unwrap()));
    session
}

fn lost(id: &str) -> Session {
    let mut session = start(Variant::Oware.rules().into(), COMPUTER, id);
    session.resign(Side::South).unwrap();
    session
}

#[test]
fn an_offer_is_answered_only_by_the_other_side_and_lapses_with_a_move() {
    let (mut session, offer) = (oware(Player::Human, "1"), Offer { by: Side::South, agreement: Agreement::Draw });
    session.offer(offer).unwrap();
    assert_eq!(session.accept(Side::South), Err(Refused::NotNow));
    session.play("1".parse().unwrap()).unwrap();
    assert_eq!(session.accept(Side::North), Err(Refused::NotNow));
    assert_eq!(session.offer(Offer { agreement: Agreement::Resign(Side::North), ..offer }), Err(Refused::NotNow));
}

#[test]
fn undoing_a_resignation_gives_no_time_back() {
    let mut session = oware(Player::Human, "1");
    session.pass_time(100.0);
    session.resign(Side::North).unwrap();
    session.undo().unwrap();
    assert_eq!(session.seconds_left(), Some(BySide::new(302.0, 200.0)));
}

#[test]
fn a_game_passed_back_and_forth_charges_only_the_player_who_is_here() {
    let mut here = oware(Player::Human, "1");
    let mut there = Session::from_link("2".into(), link::read(&here.share()).unwrap());
    assert_eq!((there.near_side(), here.running_clock()), (Side::North, None));
    there.play("2".parse().unwrap()).unwrap();
    let reply = link::read(&there.share()).unwrap();
    assert_eq!(here.relation_of(&reply), Relation::Continuation);
    here.continue_with(&reply).unwrap();
    assert_eq!(here.running_clock(), Some(Side::South));
    here.play("3".parse().unwrap()).unwrap();
    assert_eq!((here.running_clock(), here.rematch(occasion("3")).near_side()), (None, Side::North));
}

#[test]
fn a_link_survives_what_a_messenger_puts_after_it() {
    for (link, plies) in [("game=oware&plies=2&moves=4-2", 2), ("game=oware&plies=0&moves=", 0)] {
        for tail in [".", ")", " ", ").", "!", ",", "»", "\u{a0}"] {
            assert_eq!(link::read(&format!("{link}{tail}")).unwrap().main_line().count(), plies, "{tail}");
        }
    }
}

#[test]
fn an_early_agreement_is_rated_only_if_it_is_a_loss() {
    for (moves, agreement, consequence) in [
        ("", Agreement::Draw, Consequence::AgreedEarly),
        ("1 1", Agreement::Draw, Consequence::AgreedEarly),
        ("1 6", Agreement::StopAndCount, Consequence::AgreedEarly),
        ("6 1", Agreement::StopAndCount, Consequence::Changed(-51)),
    ] {
        let (mut session, mut ratings) = (oware(COMPUTER, moves), Ratings::default());
        assert_eq!(session.would_rate(agreement), consequence != Consequence::AgreedEarly);
        session.offer(Offer { by: Side::South, agreement }).unwrap();
        session.accept(Side::North).unwrap();
        ratings.count(&session, &mut Store::new(Memory::default())).unwrap();
        assert_eq!(session.consequence(&ratings), Some(consequence), "{moves}");
    }
}

#[test]
fn ratings_from_two_devices_add_up_and_restoring_twice_adds_nothing() {
    let early = r#"{"oware":{"rating":912,"levels":{"1":{"won":2,"drawn":0,"lost":1}}}}"#;
    let (mut old, mut new): (Ratings, _) = (serde_json::from_str(early).unwrap(), Ratings::default());
    let [old_store, new_store] = &mut [(); 2].map(|()| Store::new(Memory::default()));
    old.count(&lost("a"), old_store).unwrap();
    new.count(&lost("b"), new_store).unwrap();
    new.restore(&old, new_store).unwrap();
    let once = new.clone();
    new.restore(&old, new_store).unwrap();
    old.restore(&new, old_store).unwrap();
    assert_eq!((&new, &old), (&once, &once));
    let standing = new.standing(Variant::Oware).unwrap();
    assert_eq!((standing.rating, standing.results()), (769, Results { won: 2, drawn: 0, lost: 3 }));
}
