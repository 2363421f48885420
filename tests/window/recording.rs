use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::desk::Desk;

const SHEET: &str = "Round 3, board 2\r\n[Variant \"oware\"]\r\n1. A {an old note} (1. B) a *\r\n";
const PEOPLE: [&str; 7] = ["--south", "human", "--north", "human", "--flat", "--size", "480x320"];

fn play_once(desk: &Desk) {
    let plies = desk.wait_until(|screen| screen["resting"] == true)["plies"].clone();
    desk.keyboard("key", "3");
    desk.wait_until(|screen| screen["plies"] != plies && screen["resting"] == true);
}

fn pipe(desk: &Desk) -> String {
    assert!(Command::new("mkfifo").arg(desk.path("pipe")).status().unwrap().success());
    desk.path("pipe")
}

#[test]
fn a_file_that_is_recorded_over_is_untouched_until_a_move_and_then_kept_beside_it_with_its_permissions() {
    let mut desk = Desk::new();
    let (file, kept) = (desk.path("game.pgn"), desk.path("game.kept-1.pgn"));
    fs::write(&file, SHEET).unwrap();
    fs::set_permissions(&file, Permissions::from_mode(0o640)).unwrap();
    desk.start(&[&["play", &file, "--record", &file], &PEOPLE[..]].concat());
    desk.wait_until(|screen| screen["resting"] == true);
    assert_eq!(fs::read_to_string(&file).unwrap(), SHEET);
    play_once(&desk);
    let recorded = fs::read_to_string(&file).unwrap();
    assert!(recorded.contains("2. C") && recorded.contains("an old note"), "{recorded}");
    assert_eq!(fs::read_to_string(&kept).unwrap(), SHEET);
    assert_eq!([file, kept].map(|it| fs::metadata(it).unwrap().permissions().mode() & 0o777), [0o640; 2]);
}

#[test]
fn a_pipe_that_nobody_reads_does_not_hold_up_the_game_and_has_the_record_when_somebody_does() {
    let mut desk = Desk::new();
    let pipe = pipe(&desk);
    desk.start(&[&["play", "--game", "oware", "--record", &pipe], &PEOPLE[..]].concat());
    play_once(&desk);
    while !fs::read_to_string(&pipe).unwrap().contains("1. C") {}
}

#[test]
fn a_pipe_that_would_be_both_read_and_recorded_to_is_refused() {
    let mut desk = Desk::new();
    let pipe = pipe(&desk);
    desk.start(&["play", &pipe, "--record", &pipe]);
    assert!(!desk.finish().success());
    assert!(fs::read_to_string(desk.path("log")).unwrap().contains("is not a plain file"));
}
