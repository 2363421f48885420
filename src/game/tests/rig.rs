//! The app on a pane of glass: it draws the overlay into a list, and is driven as a player would drive it.

use std::path::Path;
use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::WindowEvent;
use bevy_egui::egui;

use crate::game::base::settings::Settings;
use crate::game::base::thinker::Thinker;
use crate::game::base::{Action, Activity, Document, HostReply, HostRequest, Inbox, Redraw, Waker};
use crate::game::board::sowing::Playback;
use crate::game::board::{Cup, Glide, Seed};
use crate::game::features::lessons::Progress;
use crate::game::host::desktop::folder::Folder;
use crate::game::host::desktop::screen_reader;
use crate::game::input::{Guard, PadEvent, Signal};
use crate::game::launch::Launch;
use crate::game::play::{Game, Pick, Table};
use crate::game::ui::kit::{Canvas, Control, Controls, Focus, Scroll};
use crate::game::ui::navigation::{Screen, Screens};
use crate::record::Record;
use crate::rules::{BySide, Hole, Move, Place, Position, Variant};
use crate::session::{Player, Session};
use crate::store::Store;

pub const WINDOW: Entity = Entity::PLACEHOLDER;

/// The window's size, and the text drawn in the last frame with the box of each piece.
#[derive(Resource, Default)]
pub struct Glass {
    pub size: Vec2,
    pub texts: Vec<(String, egui::Rect)>,
    /// The texts of which no line is scrolled out of sight.
    pub whole: Vec<String>,
    /// The texts that are upside down.
    pub turned: Vec<String>,
    /// The middle of each rule that is thin and short enough to be a numeral's underline.
    pub underlines: Vec<egui::Pos2>,
    /// The smallest type that was drawn, in pixels, and its text.
    pub smallest: Option<(u32, String)>,
    /// What egui will hear of in the next frame.
    pub typed: Vec<egui::Event>,
    pub requests: Vec<HostRequest>,
}

fn draw(world: &mut World) {
    let context = world.resource::<Canvas>().0.clone();
    let size = world.resource::<Glass>().size / context.zoom_factor();
    let screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(size.x, size.y)));
    let events = std::mem::take(&mut world.resource_mut::<Glass>().typed);
    let mut output = crate::game::ui::paint(world, &context, egui::RawInput { screen_rect, events, ..default() });
    output.textures_delta.clear();
    let turned = |clipped: &egui::epaint::ClippedShape| match &clipped.shape {
        egui::Shape::Text(text) if text.angle > 3.0 => Some(text.galley.text().to_owned()),
        _ => None,
    };
    world.resource_mut::<Glass>().turned = output.shapes.iter().filter_map(turned).collect();
    let whole = |clipped: &egui::epaint::ClippedShape| match &clipped.shape {
        egui::Shape::Text(text) if clipped.clip_rect.expand(1.0).contains_rect(text.visual_bounding_rect()) => {
            Some(text.galley.text().to_owned())
        }
        _ => None,
    };
    world.resource_mut::<Glass>().whole = output.shapes.iter().filter_map(whole).collect();
    let underline = |clipped: &egui::epaint::ClippedShape| match &clipped.shape {
        egui::Shape::Rect(bar) if bar.rect.width() > 3.0 * bar.rect.height() && bar.rect.height() < 12.0 => {
            Some(bar.rect.center())
        }
        _ => None,
    };
    world.resource_mut::<Glass>().underlines = output.shapes.iter().filter_map(underline).collect();
    let sized = |clipped: &egui::epaint::ClippedShape| match &clipped.shape {
        egui::Shape::Text(text) if !text.galley.text().is_empty() => Some((
            (text.galley.job.sections[0].format.font_id.size * context.zoom_factor()) as u32,
            text.galley.text().to_owned(),
        )),
        _ => None,
    };
    world.resource_mut::<Glass>().smallest = output.shapes.iter().filter_map(sized).min();
    let text = |clipped: egui::epaint::ClippedShape| match clipped.shape {
        egui::Shape::Text(text) if !text.galley.text().is_empty() => {
            let (whole, rows) = (text.visual_bounding_rect(), clipped.clip_rect.y_range());
            let seen = egui::Rect::from_x_y_ranges(whole.x_range(), whole.y_range().intersection(rows));
            // What is scrolled out of sight can overlap only its own kind.
            let away = whole.translate(egui::vec2(0.0, 1e4));
            Some((text.galley.text().to_owned(), if seen.is_positive() { seen } else { away }))
        }
        _ => None,
    };
    world.resource_mut::<Glass>().texts = output.shapes.into_iter().filter_map(text).collect();
}

fn note_requests(mut requests: MessageReader<HostRequest>, mut glass: ResMut<Glass>) {
    glass.requests.extend(requests.read().cloned());
}

pub struct Rig {
    pub app: App,
    _folder: Option<tempfile::TempDir>,
}

impl Rig {
    /// As a player who has been offered every lesson.
    pub fn in_folder(launch: Launch, folder: &Path) -> Self {
        let mut rig = Self::newcomer(launch, folder);
        let mut progress = rig.app.world_mut().resource_mut::<Progress>();
        for &variant in Variant::ALL {
            progress.bypass_change_detection().offer(variant);
        }
        rig
    }

    pub fn newcomer(launch: Launch, folder: &Path) -> Self {
        let mut app = App::new();
        app.add_plugins(MinimalPlugins)
            .insert_resource(Canvas::new(egui::Context::default()))
            .insert_resource(Glass { size: vec2(1280.0, 720.0), ..default() })
            .add_systems(PostUpdate, (draw, note_requests));
        launch.install(&mut app, Store::new(Folder(folder.to_owned())));
        app.add_plugins(screen_reader::actions_plugin);
        let mut rig = Self { app, _folder: None };
        rig.frames(4);
        rig
    }

    pub fn new(launch: Launch) -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { app: Self::in_folder(launch, folder.path()).app, _folder: Some(folder) }
    }

    /// At the table, as South. `position` may be empty for the start; `level` 0 is a second person.
    pub fn at_table(game: &str, position: &str, level: u8) -> Self {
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

    pub fn get<T: Resource>(&self) -> &T {
        self.app.world().resource()
    }

    pub fn position(&self) -> Position {
        self.get::<Table>().position
    }

    pub fn plies(&self) -> usize {
        self.get::<Table>().plies
    }

    pub fn screen(&self) -> Option<Screen> {
        self.get::<Screens>().top().cloned()
    }

    pub fn activity(&self) -> Activity {
        **self.get::<State<Activity>>()
    }

    pub fn session(&self) -> &Session {
        self.get::<Game>().session().expect("a game has begun")
    }

    /// As if a control with this action had been pressed. It takes effect in the next frame.
    pub fn act(&mut self, action: impl Into<Action>) {
        action.into().send(self.app.world_mut());
    }

    pub fn shows(&self, text: &str) -> bool {
        self.get::<Glass>().texts.iter().any(|(shown, _)| shown.contains(text))
    }

    /// Whether the whole of a text that starts so can be seen without scrolling.
    pub fn has_in_view(&self, start: &str) -> bool {
        self.get::<Glass>().whole.iter().any(|text| text.starts_with(start))
    }

    pub fn frame(&mut self, seconds: f32) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f32(seconds)));
        self.app.update();
    }

    /// As the window does for any news from outside, so that the next frame looks at everything even while seeds fly.
    pub fn wake(&self) {
        self.get::<Waker>().wake();
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.frame(1.0 / 60.0));
    }

    pub fn resize(&mut self, size: Vec2) {
        self.app.world_mut().resource_mut::<Glass>().size = size;
        self.wake();
        self.frames(4);
    }

    pub fn is_resting(&self) -> bool {
        self.get::<Redraw>().is_at_rest() && !self.get::<Thinker>().is_busy()
    }

    /// Runs half-second frames until nothing more will happen, checking the seeds whenever a move has been shown.
    pub fn rest(&mut self) {
        loop {
            let was_sowing = self.get::<Playback>().is_playing();
            self.frame(0.5);
            if was_sowing && !self.get::<Playback>().is_playing() {
                self.assert_seeds_match();
            }
            if self.is_resting() {
                return self.assert_seeds_match();
            }
        }
    }

    pub fn assert_seeds_match(&mut self) {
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
            assert_eq!(
                cup.pile.marked,
                matches!(cup.place, Place::Hole(hole) if position.is_claimed(hole) || position.is_burnt(hole))
            );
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

    pub fn send(&mut self, events: impl IntoIterator<Item = WindowEvent>) {
        self.app.world_mut().write_message_batch(events);
        self.frames(2);
    }

    pub fn keys(&mut self, keys: &[KeyCode]) {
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

    pub fn pad(&mut self, pad: usize, event: PadEvent) {
        self.get::<Inbox<Signal>>().post(Signal::Pad(pad, event));
        self.frames(3);
    }

    pub fn set(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.app.world_mut().resource_mut::<Settings>());
        self.wake();
        self.frames(4);
    }

    pub fn focused(&self) -> &Control {
        self.get::<Focus>().control(self.get::<Controls>()).expect("something has the focus")
    }

    #[track_caller]
    pub fn control(&self, test: impl Fn(&Control) -> bool) -> &Control {
        let list = &self.get::<Controls>().list;
        let Some(found) = list.iter().find(|control| test(control)) else {
            panic!("it is not among {:?}", list.iter().map(|control| &control.label).collect::<Vec<_>>())
        };
        found
    }

    pub fn place_of(&self, test: impl Fn(&Control) -> bool) -> Vec2 {
        self.control(test).rect.center() * self.get::<Controls>().zoom
    }

    pub fn move_mouse(&mut self, position: Vec2) {
        self.send([WindowEvent::CursorMoved(CursorMoved { window: WINDOW, position, delta: None })]);
    }

    /// Waits as a player would, to take in a control that has just appeared.
    fn look_at(&mut self, position: Vec2) {
        for _ in 0..4 {
            let (controls, guard) = (self.get::<Controls>(), self.get::<Guard>());
            let at = position / controls.zoom;
            let is_skip = |control: &Control| control.is_cup() && self.get::<Playback>().is_playing();
            if controls.at(at).is_some_and(|control| !is_skip(control) && guard.ignores(control, at)) {
                self.frame(0.2);
            }
        }
    }

    pub fn click_at(&mut self, position: Vec2) {
        self.move_mouse(position);
        self.look_at(position);
        self.click_at_once();
    }

    /// Where the mouse is.
    pub fn click_at_once(&mut self) {
        let event = |state| {
            WindowEvent::MouseButtonInput(MouseButtonInput { button: MouseButton::Left, state, window: WINDOW })
        };
        self.send([ButtonState::Pressed, ButtonState::Released].map(event));
    }

    pub fn touch(&mut self, steps: &[(u64, TouchPhase, Vec2)]) {
        let event = |&(id, phase, position)| {
            WindowEvent::TouchInput(TouchInput { phase, position, window: WINDOW, force: None, id })
        };
        self.send(steps.iter().map(event));
    }

    pub fn tap_at(&mut self, position: Vec2) {
        self.look_at(position);
        self.tap_at_once(position);
    }

    pub fn tap_at_once(&mut self, position: Vec2) {
        self.touch(&[(0, TouchPhase::Started, position), (0, TouchPhase::Ended, position)]);
    }

    /// Clicks the control with this label, scrolling to it first if need be.
    pub fn click(&mut self, label: &str) {
        let control = self.control(|control| control.label == label);
        if !control.clip.contains(control.rect.center()) {
            let scroll = Scroll(control.rect.center().y - control.clip.center().y);
            self.act(scroll);
            self.frames(1);
        }
        self.click_at(self.place_of(|control| control.label == label));
    }

    pub fn clicks(&mut self, labels: &[&str]) {
        for label in labels {
            self.click(label);
        }
    }

    pub fn has(&self, label: &str) -> bool {
        self.get::<Controls>().list.iter().any(|control| control.label == label && control.enabled)
    }

    /// The first text on screen that starts so.
    pub fn text_starting(&self, start: &str) -> String {
        self.get::<Glass>().texts.iter().find(|(text, _)| text.starts_with(start)).expect("it is on screen").0.clone()
    }

    /// Which of two players has the plate at the foot of the screen.
    pub fn near_name<'a>(&self, names: [&'a str; 2]) -> &'a str {
        let height =
            |name: &&str| self.get::<Glass>().texts.iter().rfind(|(text, _)| text == name).unwrap().1.center().y as u32;
        names.into_iter().max_by_key(height).unwrap()
    }

    /// Types into the open text box.
    pub fn type_text(&mut self, text: &str) {
        self.app.world_mut().resource_mut::<Glass>().typed.push(egui::Event::Paste(text.to_owned()));
        self.frames(2);
    }

    /// Types into the open text box, and accepts it.
    pub fn write(&mut self, text: &str) {
        self.type_text(text);
        self.click("OK");
        self.frames(2);
    }

    /// As if the text had been pasted or dropped.
    pub fn bring(&mut self, text: &str) {
        self.get::<Inbox<HostReply>>().post(HostReply::brought(Document { text: text.to_owned(), ..default() }));
        self.frames(3);
    }

    /// The text that was last exported or copied.
    pub fn sent(&self) -> &str {
        match self.get::<Glass>().requests.last() {
            Some(HostRequest::SaveFile { text, .. } | HostRequest::Copy(text)) => text,
            other => panic!("{other:?}"),
        }
    }

    pub fn cup(&self, hole: Hole) -> Vec2 {
        self.place_of(|control| control.action == Action::from(Pick::Hole(hole)))
    }

    /// Waits to be seated and dealt to first.
    pub fn click_move(&mut self, mv: Move) {
        let is_dealing = |playback: &Playback| playback.is_playing() && playback.mover().is_none();
        while self.get::<Glide>().is_under_way() || is_dealing(self.get()) {
            self.frame(0.5);
            self.frames(2);
        }
        let hole = Hole::new(self.position().side(), mv.number());
        let has_safari = self.position().check(mv.with_safari()).is_ok();
        let direction = mv.direction.filter(|_| self.get::<Table>().sole_move(hole).is_none());
        self.click_at(self.cup(hole));
        if let Some(direction) = direction {
            self.click_at(self.place_of(|control| control.action == Action::from(Pick::Direction(direction))));
        }
        if has_safari {
            while self.get::<Playback>().is_playing() {
                self.frame(0.5);
            }
            self.frames(2);
            self.click_at(self.place_of(|control| control.action == Action::from(Pick::Safari(mv.is_safari()))));
        }
    }
}
