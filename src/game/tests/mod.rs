//! Tests of the whole app without a window: real input events in, entities and controls out.

mod controls;
mod killing;
mod ladder;
mod layouts;
mod lessons;
mod library;
mod links;
mod matches;
mod resting;
mod sounds;
mod storage;
mod studies;
mod turns;
mod whole_games;
mod wording;

use std::path::Path;
use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::WindowEvent;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::Launch;
use super::action::Action;
use super::learning::Progress;
use super::library::Document;
use super::opponent::Opponent;
use super::platform::folder::Folder;
use super::platform::{Arrival, Errand, Inbox, Pace, Store};
use super::play::{Match, Player};
use super::sowing::Sowing;
use super::table::{Cup, Seed};
use super::ui::{Canvas, Control, Controls, Screen, Screens};
use crate::record::Record;
use crate::rules::{BySide, Hole, Move, Place, Position, Variant};

const WINDOW: Entity = Entity::PLACEHOLDER;

/// The window's size, and the text drawn in the last frame with the box of each piece.
#[derive(Resource, Default)]
struct Glass {
    size: Vec2,
    texts: Vec<(String, egui::Rect)>,
    /// The texts that are upside down.
    turned: Vec<String>,
    /// The smallest type that was drawn, and its text.
    smallest: Option<(u32, String)>,
    /// What egui will hear of in the next frame.
    typed: Vec<egui::Event>,
    errands: Vec<Errand>,
}

fn draw(world: &mut World) {
    let context = world.resource::<Canvas>().0.clone();
    let size = world.resource::<Glass>().size / context.zoom_factor();
    let screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(size.x, size.y)));
    let events = std::mem::take(&mut world.resource_mut::<Glass>().typed);
    let mut output = context
        .run_ui(egui::RawInput { screen_rect, events, ..default() }, |_| world.run_schedule(EguiPrimaryContextPass));
    output.textures_delta.clear();
    let turned = |clipped: &egui::epaint::ClippedShape| match &clipped.shape {
        egui::Shape::Text(text) if text.angle > 3.0 => Some(text.galley.text().to_owned()),
        _ => None,
    };
    world.resource_mut::<Glass>().turned = output.shapes.iter().filter_map(turned).collect();
    let sized = |clipped: &egui::epaint::ClippedShape| match &clipped.shape {
        egui::Shape::Text(text) if !text.galley.text().is_empty() => {
            Some((text.galley.job.sections[0].format.font_id.size as u32, text.galley.text().to_owned()))
        }
        _ => None,
    };
    world.resource_mut::<Glass>().smallest = output.shapes.iter().filter_map(sized).min();
    let text = |clipped: egui::epaint::ClippedShape| match clipped.shape {
        egui::Shape::Text(text) if !text.galley.text().is_empty() => {
            Some((text.galley.text().to_owned(), text.visual_bounding_rect()))
        }
        _ => None,
    };
    world.resource_mut::<Glass>().texts = output.shapes.into_iter().filter_map(text).collect();
}

fn note_errands(mut errands: MessageReader<Errand>, mut glass: ResMut<Glass>) {
    glass.errands.extend(errands.read().cloned());
}

struct Rig {
    app: App,
    _folder: Option<tempfile::TempDir>,
}

impl Rig {
    /// As a player who has been offered every lesson.
    fn in_folder(launch: Launch, folder: &Path) -> Self {
        let mut rig = Self::newcomer(launch, folder);
        let mut progress = rig.app.world_mut().resource_mut::<Progress>();
        for &variant in Variant::ALL {
            progress.bypass_change_detection().offer(variant);
        }
        rig
    }

    fn newcomer(launch: Launch, folder: &Path) -> Self {
        let mut app = App::new();
        app.add_plugins(MinimalPlugins)
            .insert_resource(Canvas::new(egui::Context::default()))
            .insert_resource(Glass { size: vec2(1280.0, 720.0), ..default() })
            .add_systems(PostUpdate, (draw, note_errands));
        launch.install(&mut app, Store::new(Folder(folder.to_owned())));
        let mut rig = Self { app, _folder: None };
        rig.frames(4);
        rig
    }

    fn new(launch: Launch) -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { app: Self::in_folder(launch, folder.path()).app, _folder: Some(folder) }
    }

    /// At the table, as South. `position` may be empty for the start; `level` 0 is a second person.
    fn at_table(game: &str, position: &str, level: u8) -> Self {
        let rules = game.parse().unwrap();
        let start =
            if position.is_empty() { Position::start(rules) } else { Position::parse(rules, position).unwrap() };
        let north = level.try_into().map_or(Player::Human, Player::Computer);
        Self::new(Launch {
            record: Some(Record::new(start)),
            players: BySide::new(Some(Player::Human), Some(north)),
            ..default()
        })
    }

    fn get<T: Resource>(&self) -> &T {
        self.app.world().resource()
    }

    fn position(&self) -> Position {
        self.get::<Match>().position()
    }

    fn plies(&self) -> usize {
        self.get::<Match>().plies()
    }

    fn screen(&self) -> Option<Screen> {
        self.get::<Screens>().top()
    }

    fn shows(&self, text: &str) -> bool {
        self.get::<Glass>().texts.iter().any(|(shown, _)| shown.contains(text))
    }

    fn frame(&mut self, seconds: f32) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f32(seconds)));
        self.app.update();
    }

    fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.frame(1.0 / 60.0));
    }

    fn resize(&mut self, size: Vec2) {
        self.app.world_mut().resource_mut::<Glass>().size = size;
        self.frames(4);
    }

    fn is_resting(&self) -> bool {
        self.get::<Pace>().is_at_rest() && !self.get::<Opponent>().is_thinking()
    }

    /// Runs half-second frames until nothing more will happen, checking the seeds whenever a move has been shown.
    fn rest(&mut self) {
        loop {
            let was_sowing = self.get::<Sowing>().is_playing();
            self.frame(0.5);
            if was_sowing && !self.get::<Sowing>().is_playing() {
                self.assert_seeds_match();
            }
            if self.is_resting() {
                return self.assert_seeds_match();
            }
        }
    }

    fn assert_seeds_match(&mut self) {
        let position = self.position();
        let world = self.app.world_mut();
        let mut loose: Vec<_> = world.query_filtered::<Entity, With<Seed>>().iter(world).collect();
        assert_eq!(loose.len(), usize::from(position.rules().total()));
        for cup in world.query::<&Cup>().iter(world) {
            assert_eq!(
                cup.pile.bodies().len(),
                usize::from(position.count(cup.place)),
                "{:?} in {position}",
                cup.place
            );
            assert_eq!(cup.pile.marked, matches!(cup.place, Place::Hole(hole) if position.is_claimed(hole)));
            for body in cup.pile.bodies() {
                loose.swap_remove(loose.iter().position(|&seed| seed == body.id).expect("a seed is in one cup only"));
                let (at, hollow) = (world.get::<Transform>(body.id).unwrap().translation, cup.pile.hollow());
                assert!(
                    !cup.pile.is_asleep() || hollow.offset(at.truncate()).length() < hollow.rim(),
                    "{at} is outside {:?}",
                    cup.place
                );
            }
        }
    }

    fn send(&mut self, events: impl IntoIterator<Item = WindowEvent>) {
        self.app.world_mut().write_message_batch(events);
        self.frames(2);
    }

    fn keys(&mut self, keys: &[KeyCode]) {
        let event = |key_code, state| {
            WindowEvent::KeyboardInput(KeyboardInput {
                key_code,
                logical_key: Key::Dead(None),
                state,
                text: None,
                repeat: false,
                window: WINDOW,
            })
        };
        self.send(keys.iter().flat_map(|&key| [event(key, ButtonState::Pressed), event(key, ButtonState::Released)]));
        self.frames(keys.len());
    }

    fn control(&self, test: impl Fn(&Control) -> bool) -> &Control {
        self.get::<Controls>().list.iter().find(|control| test(control)).expect("the control is on screen")
    }

    fn place_of(&self, test: impl Fn(&Control) -> bool) -> Vec2 {
        self.control(test).rect.center() * self.get::<Controls>().zoom
    }

    fn move_mouse(&mut self, position: Vec2) {
        self.send([WindowEvent::CursorMoved(CursorMoved { window: WINDOW, position, delta: None })]);
    }

    fn click_at(&mut self, position: Vec2) {
        self.move_mouse(position);
        let event = |state| {
            WindowEvent::MouseButtonInput(MouseButtonInput { button: MouseButton::Left, state, window: WINDOW })
        };
        self.send([ButtonState::Pressed, ButtonState::Released].map(event));
    }

    fn touch(&mut self, steps: &[(u64, TouchPhase, Vec2)]) {
        let event = |&(id, phase, position)| {
            WindowEvent::TouchInput(TouchInput { phase, position, window: WINDOW, force: None, id })
        };
        self.send(steps.iter().map(event));
    }

    fn tap_at(&mut self, position: Vec2) {
        self.touch(&[(0, TouchPhase::Started, position), (0, TouchPhase::Ended, position)]);
    }

    /// Clicks the control with this label, scrolling to it first if need be.
    fn click(&mut self, label: &str) {
        let control = self.control(|control| control.label == label);
        if !control.clip.contains(control.rect.center()) {
            let scroll = Action::Scroll(control.rect.center().y - control.clip.center().y);
            self.app.world_mut().write_message(scroll);
            self.frames(1);
        }
        self.click_at(self.place_of(|control| control.label == label));
    }

    fn clicks(&mut self, labels: &[&str]) {
        for label in labels {
            self.click(label);
        }
    }

    fn has(&self, label: &str) -> bool {
        self.get::<Controls>().list.iter().any(|control| control.label == label && control.enabled)
    }

    /// Types into the open text box, and accepts it.
    fn write(&mut self, text: &str) {
        self.app.world_mut().resource_mut::<Glass>().typed.push(egui::Event::Paste(text.to_owned()));
        self.frames(2);
        self.click("OK");
        self.frames(2);
    }

    /// As if the text had been pasted or dropped.
    fn bring(&mut self, text: &str) {
        self.get::<Inbox>().post(Arrival::Document(Document { text: text.to_owned(), ..default() }));
        self.frames(3);
    }

    /// The text that was last exported or copied.
    fn sent(&self) -> &str {
        match self.get::<Glass>().errands.last() {
            Some(Errand::SaveFile { text, .. } | Errand::Copy(text)) => text,
            other => panic!("{other:?}"),
        }
    }

    fn cup(&self, hole: Hole) -> Vec2 {
        self.place_of(|control| control.action == Action::Hole(hole))
    }

    fn click_move(&mut self, mv: Move) {
        self.click_at(self.cup(Hole::new(self.position().side(), mv.hole)));
        if let Some(direction) = mv.direction {
            self.click_at(self.place_of(|control| control.action == Action::Direction(direction)));
        }
    }
}
