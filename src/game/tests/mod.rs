//! Tests of the whole app without a window: real input events in, entities and controls out.

mod aids;
mod back;
mod backups;
mod camera;
mod collections;
mod controls;
mod details;
mod devices;
mod double_taps;
mod fairness;
mod input_trials;
mod killing;
mod large_text;
mod layouts;
mod lessons;
mod library;
mod links;
mod losses;
mod matches;
mod monkey;
mod notes;
mod ratings;
mod released;
mod resting;
mod rig;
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
