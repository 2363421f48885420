//! Two apps, with the desktop's own network code, and a real server between them.

use std::sync::{Arc, Mutex};

use bevy::prelude::*;
use tempfile::{TempDir, tempdir};

use super::hosting::{Fault, Host, Proxy, player, until};
use super::layouts::{assert_pages_fit, flaws};
use super::{Glass, Rig};
use crate::game::base::settings::{ClockChoice, Language, Scanning, SetLanguage, SetName, TextSize};
use crate::game::base::{Action, NetRequest, Storage, Toasts};
use crate::game::features::online::{HeldSeats, Online, OnlineCommand, Standing};
use crate::game::play::{Animating, Change, Game, GameCommand, NewGame, Pick, Table};
use crate::game::ui::kit::Focus;
use crate::game::ui::navigation::{Nav, Screen};
use crate::online::{Act, Proposal, code_in};
use crate::record::Agreement;
use crate::rules::{BySide, Hole, Move, Side, Variant};
use crate::session::{Form, Setup};
use crate::store::backup::Backup;

/// Ani has invited Bek, who has sat down. Both go through the proxy.
struct Pair {
    ani: Rig,
    bek: Rig,
    proxy: Proxy,
    host: Host,
    /// The server's, Ani's and Bek's.
    folders: [TempDir; 3],
}

fn is_at_table(rig: &Rig) -> bool {
    rig.screen().is_none() && rig.get::<Game>().is_online() && !rig.get::<Animating>().0
}

impl Pair {
    fn apart() -> Self {
        let folders = [0; 3].map(|_| tempdir().unwrap());
        let host = Host::new(folders[0].path());
        let proxy = Proxy::before(&host);
        let [ani, bek] = [(1, "Ani"), (2, "Bek")].map(|(folder, name)| {
            let mut rig = player(&proxy.address, folders[folder].path());
            rig.act(SetName(0, name.into()));
            rig.frames(2);
            rig
        });
        Self { ani, bek, proxy, host, folders }
    }

    /// Returns the link.
    fn invite(&mut self, setup: impl Into<Setup>) -> String {
        self.ani.act(OnlineCommand::Invite(setup.into()));
        until(&mut [&mut self.ani], |rig| rig.shows("type this code"));
        self.ani.click("Copy the link");
        self.ani.sent().to_owned()
    }

    fn sit_down(&mut self, link: &str) {
        self.bek.bring(link);
        until(&mut [&mut self.bek], |rig| rig.has("Sit down"));
        self.bek.click("Sit down");
        self.until(|rig| is_at_table(rig) && rig.get::<Table>().connected == BySide::new(true, true));
    }

    fn at(setup: impl Into<Setup>) -> Self {
        let mut pair = Self::apart();
        let link = pair.invite(setup);
        pair.sit_down(&link);
        pair
    }

    #[track_caller]
    fn until(&mut self, test: impl Fn(&Rig) -> bool) {
        until(&mut [&mut self.ani, &mut self.bek], test);
    }

    /// Whoever is to move makes one. It is on their own table before anything can have come back.
    fn step(&mut self) -> Move {
        let mover = if self.ani.get::<Table>().awaits_human() { &mut self.ani } else { &mut self.bek };
        let (plies, table) = (mover.plies(), mover.get::<Table>());
        let mv = table.moves[plies * 5 % table.moves.len()].0;
        mover.act(Pick::Hole(Hole::new(table.position.side(), mv.hole)));
        mover.frames(1);
        assert_eq!(mover.plies(), plies + 1);
        self.until(|rig| rig.plies() == plies + 1 && !rig.get::<Animating>().0);
        mv
    }
}

fn library(rig: &Rig) -> Vec<String> {
    let backup = Backup::of(&rig.get::<Storage>().store, &[], String::new()).unwrap();
    backup.games().map(|game| game.unwrap().1.record).collect()
}

#[test]
fn friends_meet_by_a_code_play_a_timed_game_to_its_end_and_begin_a_rematch() {
    let mut pair = Pair::apart();
    pair.ani.set(|settings| settings.clock = ClockChoice::Rapid);
    pair.ani.clicks(&["Online", "Invite a friend", "Tihbat"]);
    until(&mut [&mut pair.ani], |rig| rig.shows("type this code"));
    let code = pair.ani.get::<Glass>().whole.iter().find(|text| code_in(text).is_some()).unwrap().clone();
    pair.bek.clicks(&["Online", "Enter a code or link"]);
    pair.bek.write(&code);
    until(&mut [&mut pair.bek], |rig| rig.shows("Ani invites you to play. You move second."));
    assert_eq!(pair.bek.position().rules(), Variant::Tihbat.rules(), "the game's own table is behind the invitation");
    pair.bek.click("Sit down");
    pair.until(is_at_table);
    assert!(pair.ani.shows("Bek has sat down.") && pair.bek.near_name(["Ani", "Bek"]) == "Bek");
    assert!(!pair.ani.has("Hint") && !pair.bek.get::<Table>().awaits_human());
    while !pair.ani.session().is_over() {
        pair.step();
    }
    pair.until(|rig| rig.screen() == Some(Screen::End) && library(rig).len() == 1);
    assert_eq!(library(&pair.ani), library(&pair.bek));
    assert!(["\"Ani\"", "\"Bek\"", "TimeControl"].iter().all(|tag| library(&pair.ani)[0].contains(tag)));
    let points = pair.ani.session().series()[Side::South];
    pair.bek.click("Rematch");
    until(&mut [&mut pair.ani], |rig| rig.shows("Bek is ready to play again."));
    pair.ani.click("Rematch");
    pair.until(|rig| is_at_table(rig) && rig.plies() == 0);
    assert_eq!((pair.ani.get::<Table>().you, pair.ani.session().series()[Side::North]), (Some(Side::North), points));
}

#[test]
fn a_game_survives_dropped_delayed_and_repeated_requests() {
    use Fault::{Cuts, Delays, LosesAnswer, LosesRequest, Repeats};
    let mut pair = Pair::apart();
    let (link, mut has_lost) = (pair.invite(Variant::Kalah.rules()), false);
    let mut loses_first_join = move |line: &str| line.contains("/join") && !std::mem::replace(&mut has_lost, true);
    pair.proxy.mistreat(move |line| match line.contains("/events") {
        true => Cuts(2000),
        false if loses_first_join(line) => LosesAnswer,
        false => Fault::None,
    });
    pair.sit_down(&link);
    let faults = [LosesRequest, Repeats, LosesAnswer, LosesAnswer, Delays, Cuts(300), Repeats];
    let done = Arc::new(Mutex::new(Vec::new()));
    let log = Arc::clone(&done);
    pair.proxy.mistreat(move |line| {
        let mut log = log.lock().unwrap();
        let fault = if line.contains("/events") { return Cuts(1500) } else { faults[log.len() % faults.len()] };
        log.push(fault);
        fault
    });
    pair.step();
    // A copy of the move that is taken back is still on its way.
    pair.ani.click("Take back");
    pair.until(|rig| rig.has("Answer") || rig.get::<Table>().you == Some(Side::South));
    pair.bek.clicks(&["Answer", "Agree"]);
    pair.until(|rig| is_at_table(rig) && rig.plies() == 0);
    let mut moves = Vec::new();
    while !pair.ani.session().is_over() {
        moves.push(pair.step());
    }
    pair.until(|rig| library(rig).len() == 1);
    for rig in [&pair.ani, &pair.bek] {
        let filed = crate::record::read_one(&library(rig)[0]).unwrap();
        assert_eq!(filed.main_line().map(|node| filed.previous(node).unwrap().1).collect::<Vec<_>>(), moves);
    }
    assert!(done.lock().unwrap().len() > 2 * faults.len());
}

#[test]
fn a_move_made_while_the_server_is_down_arrives_when_it_is_back() {
    let mut pair = Pair::at(Variant::Oware.rules());
    pair.step();
    drop(pair.host);
    pair.bek.click_move(Move::new(2));
    until(&mut [&mut pair.ani, &mut pair.bek], |rig| rig.shows("cannot be reached"));
    assert_eq!([pair.ani.plies(), pair.bek.plies()], [1, 2]);
    pair.host = Host::new(pair.folders[0].path());
    pair.proxy.plan.lock().unwrap().upstream.clone_from(&pair.host.address);
    pair.until(|rig| rig.plies() == 2 && !rig.shows("cannot be reached") && is_at_table(rig));
    assert_eq!(pair.ani.position(), pair.bek.position());
}

#[test]
fn a_move_that_is_unsent_when_its_player_leaves_the_table_still_arrives() {
    let ways_out: [Action; 2] = [Nav::Open(Screen::Title).into(), NewGame::Start(Variant::Ayo.rules().into()).into()];
    for way_out in ways_out {
        let mut pair = Pair::at(Variant::Oware.rules());
        pair.step();
        drop(pair.host);
        pair.bek.click_move(Move::new(2));
        until(&mut [&mut pair.bek], |rig| rig.shows("cannot be reached"));
        pair.bek.act(way_out);
        until(&mut [&mut pair.bek], |rig| rig.get::<Online>().connection().is_none());
        pair.host = Host::new(pair.folders[0].path());
        pair.proxy.plan.lock().unwrap().upstream.clone_from(&pair.host.address);
        pair.until(|rig| match rig.get::<Online>().connection() {
            Some(_) => rig.plies() == 2,
            None => rig.get::<HeldSeats>().seats[0].standing == Standing::TheirMove,
        });
        assert_eq!(pair.ani.plies(), 2);
    }
}

#[test]
fn the_saved_game_waits_under_an_online_one_and_a_new_launch_contacts_nobody_until_asked() {
    let mut pair = Pair::apart();
    pair.ani.act(NewGame::Start(Variant::Ayo.rules().into()));
    pair.ani.rest();
    pair.ani.click_move(Move::new(3));
    pair.ani.rest();
    let (saved, link) = (pair.ani.position(), pair.invite(Variant::Oware.rules()));
    pair.sit_down(&link);
    pair.step();
    pair.ani.clicks(&["Menu", "Title screen", "Continue"]);
    assert_eq!((pair.ani.position(), library(&pair.ani).len()), (saved, 0));
    pair.bek.click_move(Move::new(1));
    until(&mut [&mut pair.bek], |rig| !rig.get::<Online>().connection().unwrap().view().snapshot.moves[1..].is_empty());

    pair.ani = player("", pair.folders[1].path());
    let mut calls = pair.ani.get::<Messages<NetRequest>>().get_cursor();
    pair.ani.rest();
    assert_eq!(calls.read(pair.ani.get()).count() + calls.missed_messages(pair.ani.get()), 0);
    pair.ani.click("Online");
    until(&mut [&mut pair.ani], |rig| rig.shows("Your move"));
    pair.ani.click("Oware · Bek");
    pair.until(|rig| is_at_table(rig) && rig.plies() == 2);
    assert!(pair.ani.get::<Table>().awaits_human());
}

#[test]
fn offers_and_courtesies_reach_the_friend_in_their_own_language() {
    let mut pair = Pair::at(Variant::Oware.rules());
    pair.step();
    pair.bek.act(SetLanguage(Some(Language::Kazakh)));
    pair.ani.clicks(&["Say", "Good luck!"]);
    until(&mut [&mut pair.bek], |rig| rig.shows("Ani: «Сәттілік!»"));
    pair.bek.act(SetLanguage(Some(Language::English)));
    for (offer, answer) in [("Offer a draw", "No, thank you"), ("Stop and count", "Agree")] {
        pair.ani.clicks(&["Menu", offer, "Offer it"]);
        until(&mut [&mut pair.bek], |rig| rig.has("Answer"));
        pair.bek.clicks(&["Answer", answer]);
        until(&mut [&mut pair.ani], |rig| rig.shows("Bek says no.") || rig.session().is_over());
    }
    pair.until(|rig| rig.session().record().agreement() == Some(Agreement::StopAndCount));
}

#[test]
fn a_third_person_finds_the_seat_taken_and_watches_each_move_sown() {
    let mut pair = Pair::apart();
    let (link, folder) = (pair.invite(Variant::Kalah.rules()), tempdir().unwrap());
    pair.sit_down(&link);
    let mut third = player("", folder.path());
    third.bring(&link);
    until(&mut [&mut third], |rig| rig.shows("has been used"));
    third.click("Watch");
    until(&mut [&mut third], is_at_table);
    let mut changes = third.get::<Messages<Change>>().get_cursor_current();
    let mut sown = 0;
    (0..3).for_each(|_| _ = pair.step());
    while third.plies() < 3 {
        third.frame(0.25);
        sown += changes.read(third.get()).filter(|change| matches!(change, Change::Played { .. })).count();
    }
    assert_eq!((sown, third.position(), third.get::<Table>().awaits_human()), (3, pair.ani.position(), false));
    third.click("Menu");
    assert!(!third.has("Resign") && !third.has("Analyse") && third.get::<HeldSeats>().seats.is_empty());
}

/// Waits for the scan to reach a control, and presses it.
fn switch_to(rig: &mut Rig, label: &str) {
    let mut is_on_group = true;
    while is_on_group {
        until(&mut [rig], |rig| rig.get::<Focus>().control(rig.get()).is_some_and(|it| it.label == label));
        is_on_group = rig.get::<Focus>().is_on_group;
        rig.keys(&[KeyCode::Space]);
    }
}

#[test]
fn one_switch_takes_the_pie_and_answers_an_offer_during_the_friends_turn() {
    let mut pair = Pair::at(Setup { form: Form { pie: true, ..default() }, ..Variant::Kalah.rules().into() });
    pair.step();
    pair.bek.set(|settings| settings.access.scanning = Scanning::One);
    let swap = pair.bek.control(|control| control.action == Action::from(GameCommand::Swap)).label.clone();
    switch_to(&mut pair.bek, &swap);
    pair.until(|rig| rig.session().has_just_swapped());
    assert_eq!([&pair.ani, &pair.bek].map(|rig| rig.get::<Table>().you), [Some(Side::North), Some(Side::South)]);
    pair.ani.act(GameCommand::Offer(Agreement::Draw));
    pair.ani.frames(2);
    switch_to(&mut pair.bek, "Answer");
    switch_to(&mut pair.bek, "Agree");
    pair.until(|rig| rig.session().record().agreement() == Some(Agreement::Draw));
}

#[test]
fn each_trouble_is_named() {
    let mut pair = Pair::apart();
    let link = pair.invite(Variant::Oware.rules());
    let cut = &link[..link.len() - 3];
    let (elsewhere, unknown) = (link.replace("/#", "/site/#"), link.replace("=0", "=9"));
    for (text, said) in [
        ("999 999 999", "No game has that code"),
        (&unknown, "no such game"),
        (&elsewhere, "no server for"),
        (cut, "damaged"),
    ] {
        pair.bek.act(OnlineCommand::Follow(text.into()));
        until(&mut [&mut pair.bek], |rig| rig.shows(said) || rig.has("Sit down"));
        if pair.bek.has("Sit down") {
            pair.bek.click("Sit down");
        }
        until(&mut [&mut pair.bek], |rig| rig.shows(said));
        pair.bek.click("Back");
        assert_eq!((pair.bek.screen(), pair.bek.get::<HeldSeats>().seats.len()), (Some(Screen::Title), 0));
    }
    pair.ani.click("Withdraw it");
    assert_eq!((pair.ani.screen(), pair.ani.get::<HeldSeats>().seats.len()), (Some(Screen::Title), 0));
    pair.proxy.mistreat(|_| Fault::LosesRequest);
    pair.bek.bring(&link);
    until(&mut [&mut pair.bek], |rig| rig.shows("does not answer"));
    pair.bek.click("Server");
    pair.bek.write(" nor this");
    assert!(pair.bek.shows("not a server’s address"));
}

#[test]
fn its_pages_fit_every_window_in_every_language() {
    let mut pair = Pair::apart();
    let link = pair.invite(Setup { form: Form { pie: true, ..default() }, ..Variant::Kalah.rules().into() });
    pair.bek.bring(&link);
    until(&mut [&mut pair.bek], |rig| rig.has("Sit down"));
    for language in Language::ALL {
        pair.bek.act(SetLanguage(Some(language)));
        pair.bek.set(|settings| settings.text_size = TextSize::Double);
        pair.bek.resize(vec2(360.0, 720.0));
        assert_eq!(flaws(&pair.bek), [""; 0], "{language:?}");
    }
    assert_pages_fit(&mut pair.ani, &[Screen::Invitation, Screen::Online, Screen::Courtesies, Screen::Pause]);
    pair.bek.act(OnlineCommand::Join);
    pair.ani.act(Nav::Resume);
    pair.until(is_at_table);
    pair.bek.act(OnlineCommand::Act(Act::Offer(Proposal::Count)));
    pair.until(|rig| rig.get::<Online>().connection().unwrap().view().offer.is_some());
    // A toast lies over any page for a moment.
    pair.ani.app.insert_resource(Toasts::default());
    assert_pages_fit(&mut pair.ani, &[Screen::Answer(Proposal::Count), Screen::Title]);
}
