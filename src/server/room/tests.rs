use std::time::Duration;

use axum::http::StatusCode;
use serde_json::json;

use super::*;
use crate::online::{ActRequest, Courtesy};

const START: Moment = Moment(1000);

fn at(seconds: u64) -> Moment {
    START + Duration::from_secs(seconds)
}

fn occasion() -> Occasion {
    Occasion { id: "1-a".into(), date: "2027.01.01".into(), seed: 7 }
}

fn unjoined(terms: serde_json::Value) -> Result<Room, Refusal> {
    Room::new(&serde_json::from_value(terms).unwrap(), Digest::of("maker"), "invitation".into(), occasion(), START)
}

fn room(terms: serde_json::Value) -> Room {
    let mut room = unjoined(terms).unwrap();
    room.join("invitation", Digest::of("guest"), "Guest", START).unwrap();
    room
}

fn timed() -> Room {
    room(json!({"game": "oware", "clock": {"minutes": 1, "increment": 2}}))
}

impl Room {
    fn seen(&self, now: Moment) -> View {
        self.view(Some(Seat::Maker), [true; 2], now)
    }

    fn left(&self, now: Moment) -> [f32; 2] {
        Side::BOTH.map(|side| self.seen(now).snapshot.clock.unwrap().left[side])
    }

    /// By whoever is to move.
    fn moves(&mut self, moves: &str, now: Moment) {
        for mv in moves.split(' ') {
            let seat =
                if self.side_of(Seat::Maker) == self.session.position().side() { Seat::Maker } else { Seat::Guest };
            self.play(seat, &MoveRequest { ply: self.session.plies(), mv: mv.into(), branch: None }, now).unwrap();
        }
    }

    fn does(&mut self, seat: Seat, act: Act) -> Result<Made, StatusCode> {
        self.act(seat, ActRequest { act, ply: None, branch: None }, occasion(), START).map_err(|it| it.status)
    }

    fn agrees(&mut self, what: Proposal) {
        self.does(Seat::Maker, Act::Offer(what)).unwrap();
        self.does(Seat::Guest, Act::Accept(what)).unwrap();
    }
}

#[test]
fn a_clock_waits_for_the_showing_and_the_lag_and_then_runs_out() {
    let mut room = timed();
    assert_eq!((room.left(at(500)), room.seen(at(500)).clock_starts_in), ([60.0; 2], None));
    room.moves("1", at(500));
    // A lift and four seeds.
    assert_eq!(room.seen(at(500)).clock_starts_in, Some(1.0 + 5.0 * 0.25));
    assert_eq!([at(502), at(512)].map(|now| room.left(now)), [[62.0, 60.0], [62.0, 50.25]]);
    assert_eq!(room.clone().charge_clock(at(562)), Made::Nothing);
    let late = MoveRequest { ply: 1, mv: "1".into(), branch: None };
    assert_eq!(room.clone().play(Seat::Guest, &late, at(563)).unwrap_err().reason, "the game is over");
    assert_eq!(room.charge_clock(room.due()), Made::Change);
    assert_eq!(room.seen(at(563)).snapshot.end.as_deref(), Some("north-out-of-time"));
}

#[test]
fn no_run_of_moves_spares_a_clock_more_than_nine_seconds() {
    let mut room = timed();
    room.moves("1 1 2 2 3 3 4 4", START);
    assert_eq!(room.seen(START).clock_starts_in, Some(9.0));
}

#[test]
fn no_clock_runs_before_the_guest_has_come_and_a_restart_keeps_what_was_used() {
    let mut room = unjoined(json!({"game": "oware", "clock": {"minutes": 1, "increment": 0}})).unwrap();
    room.moves("1", START);
    assert_eq!(room.charge_clock(at(900)), Made::Nothing);
    room.join("invitation", Digest::of("guest"), "", at(900)).unwrap();
    let mut stored: Room = serde_json::from_str(&serde_json::to_string(&room).unwrap()).unwrap();
    stored.resume(at(921));
    assert_eq!([at(921), at(931), at(936)].map(|now| stored.left(now)), [[60.0, 40.0], [60.0, 40.0], [60.0, 35.0]]);
}

#[test]
fn a_take_back_goes_to_before_the_askers_move_and_a_late_copy_of_that_move_is_refused() {
    let mut room = timed();
    assert_eq!(room.does(Seat::Maker, Act::Offer(Proposal::TakeBack)), Err(StatusCode::CONFLICT));
    room.moves("1 1 2 2", START);
    room.agrees(Proposal::TakeBack);
    assert_eq!((room.seen(START).snapshot.moves.join(" "), room.left(START)), ("1 1".into(), [62.0; 2]));
    let late = MoveRequest { ply: 2, mv: "2".into(), branch: Some(0) };
    assert_eq!(room.play(Seat::Maker, &late, START).unwrap_err().status, StatusCode::CONFLICT);
}

#[test]
fn an_offer_is_made_once_a_move_and_only_the_other_player_answers_it() {
    let (mut room, draw) = (timed(), Proposal::Draw);
    assert_eq!(room.does(Seat::Maker, Act::Offer(draw)), Ok(Made::Change));
    assert_eq!(room.does(Seat::Maker, Act::Accept(draw)), Err(StatusCode::CONFLICT));
    assert_eq!(room.does(Seat::Guest, Act::Accept(Proposal::Count)), Err(StatusCode::CONFLICT));
    room.does(Seat::Guest, Act::Decline(draw)).unwrap();
    assert_eq!(room.does(Seat::Maker, Act::Offer(draw)), Ok(Made::Nothing));
    assert_eq!(room.does(Seat::Guest, Act::Accept(draw)), Err(StatusCode::CONFLICT));
    let hello = Act::Say(Courtesy::Hello);
    assert_eq!([0; 2].map(|_| room.does(Seat::Guest, hello)), [Ok(Made::Change), Ok(Made::Nothing)]);
}

#[test]
fn a_draw_offer_outlasts_its_makers_move_and_an_offer_to_count_does_not() {
    for (what, stands) in [(Proposal::Draw, true), (Proposal::Count, false)] {
        let mut room = timed();
        room.does(Seat::Maker, Act::Offer(what)).unwrap();
        room.moves("1", START);
        assert_eq!(room.offer.is_some(), stands);
        room.moves("1", START);
        assert_eq!(room.offer, None);
    }
}

#[test]
fn players_keep_their_names_and_points_through_a_swap_and_a_rematch() {
    let mut room = room(json!({"game": "kalah", "form": {"pie": true}, "side": "north", "name": " Ma\tker "}));
    let own = |room: &Room| {
        let View { you, snapshot, .. } = room.seen(START);
        (you.unwrap(), snapshot.names[you.unwrap()].clone(), snapshot.series[you.unwrap()])
    };
    assert_eq!(own(&room), (Side::North, "Ma ker".into(), 0));
    room.moves("1", START);
    assert_eq!(room.does(Seat::Guest, Act::Swap), Err(StatusCode::CONFLICT));
    room.does(Seat::Maker, Act::Swap).unwrap();
    assert_eq!(own(&room), (Side::South, "Ma ker".into(), 0));
    assert_eq!(room.does(Seat::Maker, Act::Offer(Proposal::Rematch)), Err(StatusCode::CONFLICT));
    room.does(Seat::Guest, Act::Resign).unwrap();
    for seat in [Seat::Maker, Seat::Guest] {
        room.does(seat, Act::Offer(Proposal::Rematch)).unwrap();
    }
    assert_eq!((own(&room), room.branch, room.session.plies()), ((Side::North, "Ma ker".into(), 2), 2, 0));
}

#[test]
fn what_a_player_is_told_makes_the_same_game_at_their_screen_in_every_game() {
    for &variant in crate::rules::Variant::ALL {
        let name = "a \"b\" \\ ]{<i>";
        let mut room = room(json!({"game": variant.id(), "name": name}));
        for ply in 0..30 {
            let Some(mv) = room.seen(START).legal.into_iter().cycle().nth(ply) else { break };
            room.moves(&mv, START);
        }
        let stored: Room = serde_json::from_str(&serde_json::to_string(&room).unwrap()).unwrap();
        let view: View = serde_json::from_str(&serde_json::to_string(&stored.seen(START)).unwrap()).unwrap();
        assert_eq!((&view, &*view.snapshot.names[Side::South]), (&room.seen(START), name));
        let mirror = Session::from_snapshot(&view.snapshot, view.you).unwrap();
        assert!(mirror.stands_as(&room.session) && mirror.snapshot() == view.snapshot, "{variant}");
    }
}

#[test]
fn terms_that_cannot_be_met_are_refused() {
    for terms in [
        json!({"game": "chess"}),
        json!({"game": "oware", "form": {"pie": true}}),
        json!({"game": "oware", "clock": {"minutes": 0, "increment": 1}}),
        json!({"game": "oware", "name": "x".repeat(41)}),
        json!({"game": "oware", "name": "\u{1b}[2J"}),
    ] {
        assert_eq!(unjoined(terms).unwrap_err().status, StatusCode::UNPROCESSABLE_ENTITY);
    }
}

#[test]
fn codes_and_abandoned_games_expire() {
    const DAY: u64 = 24 * 3600;
    let mut open = unjoined(json!({"game": "oware"})).unwrap();
    open.renew_code("012345678".into(), START).unwrap();
    assert_eq!(open.renew_code("087654321".into(), at(60)), Ok(Made::Nothing));
    assert_eq!([at(1799), at(1800)].map(|now| open.invitation_for("012345678", now)), [Some("invitation"), None]);
    let (mut withdrawn, going) = (open.clone(), room(json!({"game": "oware"})));
    let mut drawn = going.clone();
    withdrawn.does(Seat::Maker, Act::Resign).unwrap();
    assert_eq!(withdrawn.invitation_for("012345678", START), None);
    assert!(withdrawn.join("invitation", Digest::of("guest"), "", START).is_err());
    drawn.agrees(Proposal::Draw);
    for (room, lasts) in [(withdrawn, 3600), (open, 7 * DAY), (drawn, 14 * DAY), (going, 60 * DAY)] {
        assert_eq!([at(lasts - 1), at(lasts)].map(|now| room.has_expired(now)), [false, true]);
    }
}
