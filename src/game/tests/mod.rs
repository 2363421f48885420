//! Tests of the whole app without a window: real input events in, entities and controls out.

mod aids;
mod backups;
mod controls;
mod devices;
mod fairness;
mod killing;
mod layouts;
mod lessons;
mod library;
mod links;
mod losses;
mod matches;
mod monkey;
mod ratings;
mod released;
mod resting;
mod rig;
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
