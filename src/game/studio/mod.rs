//! Drives the real game from a script, for pictures and benchmarks. `docs/development.md` lists the commands.

mod measure;
mod offscreen;
mod sounds;

use std::collections::VecDeque;
use std::error::Error;
use std::io::stdin;
use std::path::PathBuf;
use std::time::Duration;

use bevy::camera::RenderTarget;
use bevy::prelude::*;
use bevy::render::render_resource::PollType;
use bevy::render::renderer::RenderDevice;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::time::TimeUpdateStrategy;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::game::base::settings::{Language, Quality, SetLanguage, Settings};
use crate::game::base::thinker::Thinker;
use crate::game::base::{Action, Activity, Document, HostReply, HostRequest, Inbox, Redraw, Waker};
use crate::game::board::{Board, Stage};
use crate::game::features::backup::BackupCommand;
use crate::game::features::library::Browse;
use crate::game::features::study::StudyCommand;
use crate::game::host::desktop;
use crate::game::input::Signal;
use crate::game::play::{Begin, Chosen, Flip, GameCommand, Table};
use crate::game::render::VenueFile;
use crate::game::ui::kit::{Canvas, Control, Controls, Focus};
use crate::game::ui::navigation::{Nav, Typing};
use crate::record::Record;
use crate::rules::{BySide, Position};
use crate::session::Player;

type Failure = Box<dyn Error>;
/// Runs once a frame until it returns true.
type Wait = Box<dyn FnMut(&mut World) -> bool + Send + Sync>;

/// Runs the script on standard input, keeping the game's store in `data_dir`.
///
/// # Errors
/// If the window cannot open, or a line of the script cannot be carried out.
pub fn run(data_dir: PathBuf) -> Result<(), Failure> {
    let mut lines: VecDeque<_> = stdin().lines().collect::<Result<_, _>>()?;
    let mut app = desktop::app(desktop::Options { data_dir: Some(data_dir), ..default() })?;
    if lines.pop_front_if(|line| line == "offscreen").is_some() {
        app.add_plugins(offscreen::plugin);
    }
    let mut wait = Some(rest());
    let direct = move |world: &mut World| {
        // A move is left to ask for its own frames, as it does for a player.
        let needs_waking = world.resource::<Redraw>().is_at_rest() | wait.take_if(|wait| wait(world)).is_some();
        while wait.is_none() {
            set_step(world, 0.0);
            let line = lines.pop_front().unwrap_or("quit".into());
            wait = obey(world, &line).unwrap_or_else(|cause| {
                error!("`{line}`: {cause}");
                world.write_message(AppExit::error());
                Some(Box::new(|_| false))
            });
        }
        if needs_waking && !world.contains_resource::<measure::Idling>() {
            world.resource::<Waker>().wake();
        }
    };
    app.world_mut().resource_mut::<Settings>().quality = Quality::High;
    app.add_plugins(measure::plugin).add_systems(Last, direct);
    if app.run().is_success() { Ok(()) } else { Err("the script failed".into()) }
}

fn set_step(world: &mut World, seconds: f32) {
    world.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f32(seconds)));
}

fn frames(mut count: u32) -> Wait {
    Box::new(move |world| {
        set_step(world, 0.0);
        count -= 1;
        count == 0
    })
}

fn rest() -> Wait {
    Box::new(|world| {
        set_step(world, 1.0);
        world.resource::<Redraw>().is_at_rest() && !world.resource::<Thinker>().is_busy()
    })
}

fn obey(world: &mut World, line: &str) -> Result<Option<Wait>, Failure> {
    let (command, argument) = line.trim().split_once(' ').unwrap_or((line.trim(), ""));
    match command {
        "" | "#" => return Ok(None),
        "quit" => _ = world.write_message(AppExit::Success),
        "size" => {
            let (width, height) = argument.split_once('x').ok_or("expected WxH")?;
            let (width, height) = (width.parse()?, height.parse()?);
            world.query::<&mut Window>().single_mut(world)?.resolution.set(width, height);
            return Ok(Some(frames(4)));
        }
        "quality" => {
            world.resource_mut::<Settings>().quality = serde_json::from_value(argument.into())?;
        }
        "settings" => world.insert_resource::<Settings>(serde_json::from_str(argument)?),
        "focus" => {
            let control = control(world, argument)?;
            world.resource_mut::<Focus>().show_on(&control);
        }
        "game" => begin(world, argument)?,
        "play" => {
            let (activity, from) = (**world.resource::<State<Activity>>(), world.resource::<Table>().position);
            world.write_message(Chosen { activity, from, mv: argument.parse()? });
        }
        "press" => control(world, argument)?.action.send(world),
        "point" => world.resource_mut::<Focus>().hovered = control(world, argument).ok().map(|control| control.id),
        "open" => {
            world
                .resource::<Inbox<HostReply>>()
                .post(HostReply::brought(Document::from_file(argument.as_ref(), None)?));
        }
        "games" => world.resource::<Inbox<HostReply>>().post(HostReply::Document(measure::games(argument.parse()?))),
        "language" => Action::from(SetLanguage(Language::of_locale(argument))).send(world),
        "type" => argument.clone_into(&mut world.resource_mut::<Typing>().text),
        "meddle" => return Ok(Some(meddle(argument.parse()?))),
        "place" => {
            let venue = world.resource::<Board>().layout.venue();
            world.write_message(VenueFile(venue, std::fs::read(argument)?.into()));
        }
        "shader" => reload_shader(world, argument)?,
        "lose-gpu" => lose_gpu(world.resource())?,
        "flip" => Action::from(Flip).send(world),
        "bare" => {
            world.remove_resource::<Canvas>();
            let screen = world.resource::<Stage>().screen;
            world.insert_resource(Stage { screen, area: Rect::from_corners(Vec2::ZERO, screen), ..default() });
        }
        "step" => set_step(world, argument.parse()?),
        "rest" => {
            world.resource_mut::<Redraw>().request();
            return Ok(Some(rest()));
        }
        "shot" => return Ok(Some(shoot(world, argument.into()))),
        "sounds" => sounds::export(argument.as_ref())?,
        _ => return measure::obey(world, command, argument),
    }
    Ok(Some(frames(1)))
}

/// Presses a random control in each of so many frames, to try the renderer and the sound with what tests cannot reach.
fn meddle(mut count: u32) -> Wait {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(count.into());
    Box::new(move |world| {
        set_step(world, random.random_range(0.0..1.0));
        let is_fair = |control: &&Control| {
            let action = &control.action;
            let leaves = action.get() == Some(&Nav::Quit) || action.get::<HostRequest>().is_some();
            let saves = action.get() == Some(&GameCommand::Export)
                || matches!(action.get(), Some(StudyCommand::Export | StudyCommand::ExportForAuale))
                || action.get() == Some(&BackupCommand::Save)
                || action.get::<Browse>().is_some();
            control.enabled && !leaves && !saves
        };
        let controls = world.resource::<Controls>().list.iter().filter(is_fair);
        if let Some(id) = controls.choose(&mut random).map(|control| control.id.value()) {
            world.write_message(Signal::Press(id));
        }
        count = count.saturating_sub(1);
        count == 0
    })
}

/// Draws the table with this file in place of `table.wgsl`, to try a change without a build.
fn reload_shader(world: &mut World, file: &str) -> Result<(), Failure> {
    let mut shaders = world.resource_mut::<Assets<Shader>>();
    let ours = shaders.iter().find(|(_, shader)| shader.path.ends_with("table.wgsl")).map(|(id, _)| id);
    let shader = Shader::from_wgsl(std::fs::read_to_string(file)?, "table.wgsl");
    Ok(shaders.insert(ours.ok_or("the table has not been drawn yet")?, shader)?)
}

/// As in the middle of a frame, which goes on to use the device.
fn lose_gpu(device: &RenderDevice) -> Result<(), Failure> {
    device.wgpu_device().destroy();
    device.poll(PollType::wait_indefinitely())?;
    device.create_texture(&Image::default().texture_descriptor).create_view(&default());
    Ok(())
}

fn control(world: &World, label: &str) -> Result<Control, Failure> {
    let controls = &world.resource::<Controls>().list;
    let starts_so = controls.iter().filter(|control| control.label.starts_with(label));
    Ok(starts_so.min_by_key(|control| control.label != label).ok_or("no control has that label")?.clone())
}

/// `ID SOUTH NORTH`, then a position or `after` and some moves.
fn begin(world: &mut World, argument: &str) -> Result<(), Failure> {
    let mut words = argument.splitn(4, ' ');
    let rules = words.next().unwrap_or_default().parse()?;
    let players =
        BySide::from_fn(|_| words.next().and_then(|who| who.parse().ok()).map_or(Player::Human, Player::Computer));
    let rest = words.next().unwrap_or("after");
    let moves = rest.strip_prefix("after");
    let mut record = Record::new(if moves.is_some() { Position::start(rules) } else { Position::parse(rules, rest)? });
    for mv in moves.unwrap_or_default().split_whitespace() {
        record.play(record.end(), mv.parse()?)?;
    }
    world.write_message(Begin::after(record, players.into()));
    Ok(())
}

fn shoot(world: &mut World, file: PathBuf) -> Wait {
    let target = world.query::<&RenderTarget>().single(world).cloned().unwrap_or_default();
    let save = move |shot: On<ScreenshotCaptured>, mut exit: MessageWriter<AppExit>| {
        if let Err(cause) = desktop::outputs::save_png(&shot.image, &file) {
            error!("{cause}");
            exit.write(AppExit::error());
        }
    };
    let shot = world.spawn(Screenshot(target)).observe(save).id();
    Box::new(move |world| {
        // The clock stands still meanwhile, which must not be taken for rest.
        world.resource_mut::<Redraw>().request();
        world.get_entity(shot).is_err()
    })
}
