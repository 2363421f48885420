//! Kills a running game. The victim is this test program again, playing with no window and saying what it has played.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

use bevy::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::Rig;
use crate::game::base::settings::{SetSettings, Settings};
use crate::game::base::{Action, Notices};
use crate::game::launch::Launch;
use crate::game::play::{Game, NewGame, Pick};
use crate::game::ui::kit::{Controls, Focus};
use crate::game::ui::navigation::Nav;
use crate::rules::{Hole, Variant};
use crate::session::Session;

const FOLDER: &str = "OTAU_VICTIM_FOLDER";
const NAME: &str = "game::tests::killing::fifty_kills_at_random_moments_lose_no_finished_move";

fn moves(rig: &Rig) -> String {
    let Some(record) = rig.get::<Game>().session().map(Session::record) else { return String::new() };
    record.main_line().map(|node| record.previous(node).unwrap().1.to_string()).collect()
}

fn play_until_killed(folder: &std::path::Path) {
    let mut rig = Rig::in_folder(Launch::default(), folder);
    let mut random = Xoshiro256PlusPlus::seed_from_u64(moves(&rig).len() as u64);
    let mut settings = Settings { reduced_motion: Some(true), ..default() };
    settings.opponent.computer = false;
    rig.act(Action::both(SetSettings(settings), Nav::Resume));
    loop {
        rig.frames(1);
        let (position, has_begun) = (rig.position(), rig.get::<Game>().session().is_some());
        // This fails, and so ends the victim, if its killer has gone.
        println!("\nplayed {} {}", moves(&rig), position.outcome().is_some());
        rig.act(match position.legal_moves().choose(&mut random).filter(|_| has_begun) {
            Some(mv) => Action::from(Pick::Hole(Hole::new(position.side(), mv.hole))),
            None => Action::from(NewGame::Start(Variant::Bestemshe.rules().into())),
        });
    }
}

#[test]
fn fifty_kills_at_random_moments_lose_no_finished_move() {
    if let Some(folder) = std::env::var_os(FOLDER) {
        return play_until_killed(folder.as_ref());
    }
    let (folder, mut random) = (tempfile::tempdir().unwrap(), Xoshiro256PlusPlus::seed_from_u64(6));
    let mut finished = Vec::new();
    for _ in 0..50 {
        let mut command = Command::new(std::env::current_exe().unwrap());
        command.args([NAME, "--exact", "--nocapture"]).env(FOLDER, folder.path()).stdout(Stdio::piped());
        let mut victim = command.spawn().unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut reports = lines.filter_map(|line| {
            let (moves, is_over) = line.strip_prefix("played ")?.split_once(' ')?;
            Some((moves.to_owned(), is_over == "true"))
        });
        let mut heard: Vec<_> = reports.by_ref().take(random.random_range(1..12)).collect();
        std::thread::sleep(Duration::from_micros(random.random_range(0..8000)));
        victim.kill().unwrap();
        victim.wait().unwrap();
        heard.extend(reports);
        finished.extend(heard.iter().filter(|(_, is_over)| *is_over).map(|(moves, _)| moves.clone()));

        let (played, is_over) = heard.last().unwrap();
        let rig = Rig::in_folder(Launch::default(), folder.path());
        assert!(*is_over || moves(&rig).starts_with(played), "{played} became {}", moves(&rig));
        assert_eq!(rig.get::<Notices>().current(), None);
        if rig.position().outcome().is_none() {
            let focused = rig.get::<Focus>().control(rig.get::<Controls>()).unwrap();
            assert!(focused.label == "Continue" && rig.get::<Focus>().shown);
        }
    }
    let filed = super::library::filed(folder.path());
    assert!(!finished.is_empty() && finished.iter().all(|moves| filed.contains(moves)), "{finished:?} {filed:?}");
}
