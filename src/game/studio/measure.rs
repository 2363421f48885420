//! The script's measuring commands. Each prints one line.

use std::sync::Arc;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_egui::EguiPostUpdateSet;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use super::{Failure, Wait, set_step};
use crate::game::base::{Document, FrameSet, Redraw, Waker};
use crate::game::render::Pacing;
use crate::record::Record;
use crate::rules::{Position, Variant};

pub fn plugin(app: &mut App) {
    let start = |mut watch: ResMut<Stopwatch>| watch.began = Some(Instant::now());
    let stop = |mut watch: ResMut<Stopwatch>| {
        let lap = watch.began.take().map(|began| began.elapsed()).unwrap_or_default();
        watch.total += lap;
    };
    app.init_resource::<Stopwatch>()
        .add_systems(Update, (start.before(FrameSet::Input), stop.after(FrameSet::Show)))
        .add_systems(PostUpdate, (start.before(EguiPostUpdateSet::EndPass), stop.after(EguiPostUpdateSet::EndPass)));
}

/// Time spent in our own systems, the overlay's included.
#[derive(Resource, Default)]
struct Stopwatch {
    began: Option<Instant>,
    total: Duration,
}

/// Present while the app is left to rest, as it would for a player.
#[derive(Resource)]
pub struct Idling;

pub fn obey(world: &mut World, command: &str, argument: &str) -> Result<Option<Wait>, Failure> {
    Ok(match command {
        "profile" => Some(profile(world, argument.to_owned())),
        "watch" => Some(watch(world, Duration::from_secs(argument.parse()?))),
        "census" => {
            let entities = world.query::<()>().iter(world).count();
            let (meshes, images) = (world.resource::<Assets<Mesh>>().len(), world.resource::<Assets<Image>>().len());
            let (sounds, voices) = crate::game::audio::census(world);
            println!(
                "{argument}: {entities} entities, {meshes} meshes, {images} images, {sounds} sounds, {voices} playing"
            );
            None
        }
        _ => return Err("unknown command".into()),
    })
}

/// A file of so many random games of Togyzqumalaq.
pub fn games(count: usize) -> Document {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let game = || {
        let (mut record, mut at) = (Record::new(Position::start(Variant::Togyzqumalaq.rules())), Record::ROOT);
        while let Some(next) =
            record.position(at).legal_moves().choose(&mut random).and_then(|mv| record.play(at, mv).ok())
        {
            at = next;
        }
        format!("{record}\n")
    };
    Document { text: std::iter::repeat_with(game).take(count).collect(), ..default() }
}

/// Plays on at 60 frames to the second until all is still, timing our systems in each frame.
fn profile(world: &mut World, name: String) -> Wait {
    let mut laps = Vec::new();
    world.resource_mut::<Stopwatch>().total = Duration::ZERO;
    Box::new(move |world| {
        set_step(world, 1.0 / 60.0);
        laps.push(std::mem::take(&mut world.resource_mut::<Stopwatch>().total).as_secs_f32() * 1000.0);
        let done = world.resource::<Redraw>().is_at_rest();
        if done {
            laps.sort_by(f32::total_cmp);
            let [median, high] = [50, 99].map(|percentile| laps[(laps.len() - 1) * percentile / 100]);
            println!("{name}: {} frames, median {median:.2} ms, 99th percentile {high:.2} ms", laps.len());
        }
        done
    })
}

/// Lets the game run by the real clock. Another thread counts its frames and its share of a processor.
fn watch(world: &mut World, span: Duration) -> Wait {
    world.insert_resource(TimeUpdateStrategy::Automatic);
    world.insert_resource(Idling);
    let waker = world.resource::<Waker>().clone();
    let drawn = Arc::new(AtomicU32::new(0));
    let counter = Arc::downgrade(&drawn);
    std::thread::spawn(move || {
        // The frame that read this command is not part of what is watched.
        std::thread::sleep(Duration::from_secs(2));
        let (before, used) = (drawn.load(Relaxed), processor_seconds());
        std::thread::sleep(span);
        let (frames, seconds) = (drawn.load(Relaxed) - before, span.as_secs_f32());
        let (rate, load) = (frames as f32 / seconds, 100.0 * (processor_seconds() - used) / seconds);
        println!("{frames} frames, {rate:.2} a second, {load:.1}% of a core, {} MiB at most", peak_mebibytes());
        drop(drawn);
        waker.wake();
    });
    Box::new(move |world| {
        let pictures = world.resource::<Pacing>().draws.into();
        let done = counter.upgrade().map(|drawn| drawn.fetch_add(pictures, Relaxed)).is_none();
        if done {
            world.remove_resource::<Idling>();
        }
        done
    })
}

/// The time that all of this process's threads have run for, on Linux.
fn processor_seconds() -> f32 {
    let stat = std::fs::read_to_string("/proc/self/stat").unwrap_or_default();
    let fields = stat.rsplit(')').next().unwrap_or_default().split_whitespace();
    fields.skip(11).take(2).filter_map(|ticks| ticks.parse::<f32>().ok()).sum::<f32>() / 100.0
}

/// The most memory that this process has held, on Linux.
fn peak_mebibytes() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mut words = status.split_whitespace().skip_while(|&word| word != "VmHWM:");
    words.nth(1).and_then(|kibibytes| kibibytes.parse::<u64>().ok()).unwrap_or_default() / 1024
}
