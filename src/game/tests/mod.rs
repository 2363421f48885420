//! Tests of the whole app without a window: real input events in, entities and controls out.

mod aids;
mod back;
mod backups;
mod bao;
mod camera;
mod coach;
mod collections;
mod controls;
mod daily;
mod dealing;
mod details;
mod devices;
mod double_taps;
mod explorer;
mod fairness;
mod folding;
mod hand;
#[cfg(feature = "server")]
mod hosting;
mod input_trials;
mod journey;
mod killing;
mod large_text;
mod layouts;
mod lessons;
mod library;
mod links;
mod losses;
mod matches;
mod monkey;
mod motion;
mod notes;
#[cfg(feature = "server")]
mod online;
mod opponents;
mod picker;
mod puzzles;
mod ratings;
mod released;
mod resting;
mod reviews;
mod rig;
mod rounds;
mod shaders;
mod sounds;
mod storage;
mod studies;
mod teams;
mod turns;
mod two_players;
mod voice;
mod whole_games;
mod wording;

use rig::{Glass, Rig, WINDOW};
