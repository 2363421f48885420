//! Tests of the real program in a real window. Each starts its own Xvfb, and drives it with xdotool.
#![cfg(all(feature = "game", target_os = "linux"))]

mod desk;
mod recording;
mod sound;

use std::fs;
use std::process::Command;

use desk::Desk;

/// Plays the first cup or arrow on offer until the game ends, or until `plies`.
fn play_by_mouse(desk: &Desk, plies: u64) {
    loop {
        let screen = desk.wait_until(|screen| screen["resting"] == true);
        let played = screen["plies"].as_u64().unwrap();
        if screen["screen"] == "end" || played >= plies {
            return;
        }
        let playable = |control: &&serde_json::Value| control["role"] == "cup" && control["enabled"] == true;
        let cups: Vec<_> = screen["controls"].as_array().unwrap().iter().filter(playable).collect();
        desk.click(cups[played as usize * 7 / 2 % cups.len()]["label"].as_str().unwrap());
        if desk.wait_until(|now| now["plies"] != played || desk::has(now, "Sow clockwise"))["plies"] == played {
            desk.click("Sow clockwise");
            desk.wait_until(|now| now["plies"] != played);
        }
    }
}

#[test]
fn the_mouse_goes_from_the_title_into_a_game_and_makes_moves() {
    let mut desk = Desk::new();
    let record = desk.path("game.pgn");
    desk.start(&["play", "--size", "640x400", "--record", &record]);
    desk.click("Free play");
    desk.click_above("Bestemshe", 310.0);
    desk.click("Skip it, and play");
    desk.wait_until(|screen| screen["screen"] == "table");
    play_by_mouse(&desk, 4);
    let recorded = otau::record::read_one(&fs::read_to_string(record).unwrap()).unwrap();
    assert_eq!((recorded.rules().to_string().as_str(), recorded.main_line().count()), ("bestemshe", 4));
    assert_eq!(desk.wait_until(|_| true)["position"], recorded.final_position().to_string());
}

#[test]
fn the_computers_answer_and_a_new_size_wake_a_resting_window_and_quit_ends_the_program() {
    let mut desk = Desk::new();
    desk.start(&["play", "--size", "480x640", "--game", "oware", "--south", "8"]);
    desk.wait_until(|screen| screen["plies"] == 1 && screen["resting"] == true);
    desk.keyboard("key", "3");
    desk.wait_until(|screen| screen["plies"].as_u64() >= Some(2));
    desk.wait_until(|screen| screen["resting"] == true);
    desk.xdotool(&["search", "--name", "Otau", "windowsize", "900", "500"]);
    desk.wait_until(|screen| {
        screen["controls"].as_array().unwrap().iter().any(|control| control["area"][0].as_f64() > Some(700.0))
    });
    for label in ["Menu", "Title screen", "Quit"] {
        desk.click_above(label, 420.0);
    }
    assert!(desk.finish().success());
}

#[test]
fn memory_does_not_grow_as_frames_are_drawn() {
    let mut desk = Desk::new();
    desk.start(&["play", "--size", "320x240", "--game", "togyzqumalaq", "--south", "1", "--north", "1"]);
    let [early, late] = [3, 9].map(|plies| {
        desk.wait_until(|screen| screen["plies"].as_u64() >= Some(plies));
        desk.memory()
    });
    assert!(late < early + 40, "{early} MiB, and then {late} MiB");
}

#[test]
fn a_clock_runs_out_in_a_window_that_nobody_touches() {
    let mut desk = Desk::new();
    let saved = include_str!("../data/store/game-1-timed.json").replace("281.5", "9.0");
    fs::create_dir(desk.path("data")).unwrap();
    fs::write(desk.path("data/game.json"), saved).unwrap();
    desk.start(&["play", "--size", "480x400"]);
    desk.click("Continue");
    desk.wait_until(|screen| screen["screen"] == "end");
    assert!(fs::read_to_string(desk.path("data/game.json")).unwrap().contains("time forfeit"));
}

#[test]
fn a_screenshot_shows_the_drawn_table_and_ends_the_program() {
    let mut desk = Desk::new();
    let file = desk.path("table.png");
    desk.start(&["play", "--game", "ayo", "--size", "640x360", "--screenshot", &file]);
    assert!(desk.finish().success());
    let pixels = Command::new("convert").args([&file, "-depth", "8", "rgb:-"]).output().unwrap().stdout;
    let pixels = pixels.as_chunks::<3>().0;
    let share = |test: fn(i32, i32, i32) -> bool| {
        pixels.iter().filter(|&&[red, green, blue]| test(red.into(), green.into(), blue.into())).count() * 1000
            / pixels.len()
    };
    assert_eq!(pixels.len(), 640 * 360);
    assert!(share(|red, _, blue| blue > red + 20) > 200, "indigo cloth");
    assert!(share(|red, _, blue| red > blue + 40) > 150, "wood");
    assert!(share(|red, green, blue| green > 120 && green > red && green > blue) > 2, "grey-green seeds");
}

#[test]
fn bad_arguments_are_refused_with_their_cause_before_any_window_opens() {
    for (arguments, cause) in [
        (&["play", "--south", "9"][..], "`human`, or a level from 1 to 8"),
        (&["play", "--lang", "fr"], "`en`, `kk` or `ru`"),
        (&["play", "--size", "10x10"], "from 240 to 8192"),
        (&["play", "--game", "oware", "--position", "4,4/4,4 0-0 S"], "row has 2 holes"),
        (&["play", "no-such-file.pgn"], "cannot read no-such-file.pgn"),
        (&["play", "--record", "no-such-folder/game.pgn"], "cannot write no-such-folder/game.pgn"),
        (&[], "no display"),
    ] {
        let mut otau = Command::new(env!("CARGO_BIN_EXE_otau"));
        let done = otau.args(arguments).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap();
        let error = String::from_utf8_lossy(&done.stderr);
        assert!(matches!(done.status.code(), Some(1 | 2)) && error.contains(cause), "{arguments:?}: {error}");
    }
}

#[test]
#[ignore = "takes minutes; scripts/soak runs it"]
fn three_games_are_played_to_the_end_against_the_computer_by_mouse() {
    for game in ["Togyzqumalaq", "Ayo", "Yamichki"] {
        let mut desk = Desk::new();
        desk.start(&["play", "--size", "1000x640"]);
        for label in ["Settings", "Sowing speed: Fast", "Back", "Free play", "Level: More", game, "Skip it, and play"] {
            desk.click_above(label, 560.0);
        }
        desk.wait_until(|screen| screen["screen"] == "table");
        for (stage, plies) in [("early", 4), ("middle", 30), ("end", u64::MAX)] {
            play_by_mouse(&desk, plies);
            desk.photograph(&format!("{}/{game}-{stage}.png", env!("CARGO_TARGET_TMPDIR")));
        }
        assert!(desk::has(&desk.wait_until(|_| true), "Rematch"));
    }
}

#[test]
fn a_file_is_opened_branched_commented_exported_and_pasted_back() {
    let mut desk = Desk::new();
    let file = desk.path("picked.pgn");
    fs::write(&file, "1. C f 2. A 1-0").unwrap();
    desk.start(&["play", "--size", "560x640"]);
    for label in ["Library", "Open a file", "South, hole 6"] {
        desk.click(label);
    }
    desk.wait_until(|screen| screen["plies"] == 1 && screen["resting"] == true);
    desk.click("Comment");
    desk.wait_until(|screen| screen["screen"] == "write" && screen["resting"] == true);
    desk.keyboard("type", "typed over");
    // With no delay, Ctrl comes and goes within one frame.
    desk.xdotool(&["key", "--delay", "0", "ctrl+a"]);
    desk.keyboard("type", "Hm, 2 {seeds}");
    desk.keyboard("key", "ctrl+Return");
    desk.click("Menu");
    desk.click_above("Export", 540.0);
    desk.wait_until(|_| fs::read_to_string(&file).unwrap().contains("1. C (1. F {Hm, 2 {seeds\\}}) 1... f 2. A 1-0"));
    desk.click_above("Copy the moves", 540.0);
    desk.wait_until(|screen| screen["news"].to_string().contains("Copied"));
    desk.keyboard("key", "Escape");
    for label in ["Menu", "Leave the analysis", "Paste", "End"] {
        desk.click(label);
    }
    desk.wait_until(|screen| screen["screen"] == "study" && screen["plies"] == 3);
}

#[test]
#[ignore = "takes minutes; scripts/soak runs it"]
fn the_three_full_courses_are_taken_by_mouse() {
    for game in ["Togyzqumalaq", "Ayo", "Yamichki"] {
        let mut desk = Desk::new();
        desk.start(&["play", "--size", "900x500"]);
        for label in ["Free play", game, "Take the lesson"] {
            desk.click_above(label, 420.0);
        }
        let steps = &otau::learn::lesson(game.parse().unwrap()).steps;
        for (number, step) in (1..).zip(steps) {
            let photograph =
                |when| desk.photograph(&format!("{}/{game}-{number:02}-{when}.png", env!("CARGO_TARGET_TMPDIR")));
            desk.wait_until(|screen| screen["position"] == step.position.to_string() && screen["resting"] == true);
            photograph("asked");
            desk.click(&format!("You, hole {}", step.answer().hole));
            if let Some(direction) = step.answer().direction {
                desk.click(&format!("Sow {}", format!("{direction:?}").to_lowercase()));
            }
            let onwards = if number < steps.len() { "Next" } else { "Play" };
            desk.wait_until(|screen| desk::has(screen, onwards) && screen["resting"] == true);
            photograph("done");
            desk.click(onwards);
        }
        desk.wait_until(|screen| screen["screen"] == "table");
    }
}

#[test]
fn one_switch_plays_on_the_flat_board_while_its_timer_wakes_the_window() {
    let mut desk = Desk::new();
    desk.start(&[
        "play", "--game", "oware", "--south", "human", "--north", "human", "--size", "480x320", "--flat", "--switch",
    ]);
    desk.wait_until(|screen| screen["focus_in_words"].as_str().is_some_and(|it| it.starts_with("South, hole 2")));
    desk.keyboard("key", "space");
    let position = desk.wait_until(|screen| screen["plies"] == 1)["position"].to_string();
    assert!(position.contains("0,"), "{position}");
}
