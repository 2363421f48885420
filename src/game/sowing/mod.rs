//! Shows the match on the table. A move is committed before it is shown, so this only ever catches up.

mod clock;
mod motion;
mod playback;
mod script;

use bevy::ecs::entity::EntityHashSet;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

#[cfg(test)]
pub use clock::LONGEST_TURN;
use playback::Playback;
use script::Script;

use super::Step;
use super::platform::Pace;
use super::play::{Change, Match, Player};
use super::settings::Settings;
use super::table::{Board, Cup, Scatter, Seed};
use crate::physics::{Body, Impact, Pile};
use crate::rules::{Event, Place, Position, Side};

/// A long frame is played in slices no longer than this, so that seeds still land one after another.
const SLICE: f32 = 1.0 / 60.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Sowing>()
        .init_resource::<Spare>()
        .add_message::<Happened>()
        .add_message::<Knock>()
        .add_systems(Update, (follow_match, sow, place_seeds).chain().in_set(Step::Sow));
}

/// An event of a move, sent as the table shows it.
#[derive(Message, Clone, Copy, Debug)]
pub struct Happened {
    pub event: Event,
    pub mover: Side,
    /// The table jumped past it.
    pub skipped: bool,
}

/// A piece struck something.
#[derive(Message)]
pub struct Knock(pub Impact);

/// Where Yamichki's stick is pushing.
#[derive(Clone, Copy)]
pub struct Stick {
    pub head: Vec2,
    pub heading: Vec2,
    pub side: Side,
}

/// The move being shown, if any.
#[derive(Resource, Default)]
pub struct Sowing {
    playback: Option<Playback>,
    /// Whose move it is.
    mover: Option<Side>,
}

impl Sowing {
    pub fn is_playing(&self) -> bool {
        self.playback.is_some()
    }

    /// The side whose move is being shown.
    pub fn mover(&self) -> Option<Side> {
        self.mover.filter(|_| self.is_playing())
    }

    pub fn stick(&self) -> Option<Stick> {
        self.playback.as_ref()?.stick()
    }
}

/// Seeds that have just been taken off the board, in the editor.
#[derive(Resource, Default)]
struct Spare(Vec<Entity>);

/// The table's cups, and what they report to.
#[derive(SystemParam)]
struct Cups<'w, 's> {
    board: Res<'w, Board>,
    all: Query<'w, 's, &'static mut Cup>,
    spare: ResMut<'w, Spare>,
    scatter: ResMut<'w, Scatter>,
    happened: MessageWriter<'w, Happened>,
    knocks: MessageWriter<'w, Knock>,
}

impl Cups<'_, '_> {
    fn pile(&mut self, place: impl Into<Place>) -> &mut Pile<Entity> {
        &mut self.all.get_mut(self.board.cup(place)).expect("the board's cups live as long as it").into_inner().pile
    }

    /// Where a seed from `from` should join a pile, with `ahead` others on their way before it.
    fn entry(&mut self, place: Place, ahead: usize, from: Vec2) -> Vec3 {
        let cup = self.all.get(self.board.cup(place)).expect("the board's cups live as long as it");
        cup.pile.entry(cup.pile.bodies().len() + ahead, from, &mut self.scatter.0)
    }

    /// Puts every seed where `position` has it, leaving alone the cups that are right already.
    fn snap(&mut self, position: &Position, seeds: impl Iterator<Item = Entity>) {
        let mut placed = EntityHashSet::new();
        for mut cup in &mut self.all {
            while cup.pile.bodies().len() > position.count(cup.place).into() {
                cup.pile.take();
            }
            cup.pile.marked = matches!(cup.place, Place::Hole(hole) if position.is_claimed(hole));
            placed.extend(cup.pile.bodies().iter().map(|body| body.id));
        }
        let mut loose = seeds.filter(|seed| !placed.contains(seed));
        for mut cup in &mut self.all {
            let lacking = usize::from(position.count(cup.place)) - cup.pile.bodies().len();
            if lacking > 0 {
                cup.pile.fill(loose.by_ref().take(lacking), &mut self.scatter.0);
            }
        }
        self.spare.0 = loose.collect();
    }
}

fn follow_match(
    mut changes: MessageReader<Change>,
    (game, settings): (Res<Match>, Res<Settings>),
    mut sowing: ResMut<Sowing>,
    mut cups: Cups,
    seeds: Query<Entity, With<Seed>>,
) {
    // Only the last change is shown: whatever came before it is already out of date.
    let Some(change) = changes.read().last() else { return };
    let unfinished = sowing.playback.take();
    match change {
        Change::Played { before, trace, mover } => {
            cups.snap(before, seeds.iter());
            let script = Script::new(trace, &cups.board.layout, game.last_player(*mover) != Player::Human);
            let playback = Playback::new(script, settings.speed.factor(), *mover, cups.board.layout.table);
            if settings.is_still() {
                playback.skip(&mut cups);
            } else {
                return *sowing = Sowing { playback: Some(playback), mover: Some(*mover) };
            }
        }
        Change::Skipped => unfinished.iter().for_each(|playback| playback.skip(&mut cups)),
        Change::Jumped => {}
    }
    cups.snap(&game.position(), seeds.iter());
}

fn sow(mut sowing: ResMut<Sowing>, mut cups: Cups, mut pace: ResMut<Pace>) {
    let slices = (pace.delta() / SLICE).ceil().max(1.0);
    let seconds = pace.delta() / slices;
    for _ in 0..slices as u32 {
        if let Some(playback) = &mut sowing.playback {
            playback.advance(seconds, &mut cups);
            sowing.playback.take_if(|playback| playback.is_done());
        }
        let Cups { all, knocks, .. } = &mut cups;
        for mut cup in all.iter_mut().filter(|cup| !cup.pile.is_asleep()) {
            cup.pile.advance(seconds, &mut |impact| _ = knocks.write(Knock(impact)));
            pace.keep_drawing();
        }
    }
    if sowing.is_playing() {
        pace.keep_drawing();
    }
}

fn place_seeds(
    (sowing, mut spare): (Res<Sowing>, ResMut<Spare>),
    cups: Query<&Cup, Changed<Cup>>,
    mut seeds: Query<&mut Transform, With<Seed>>,
) {
    for seed in spare.0.drain(..) {
        seeds.get_mut(seed).into_iter().for_each(|mut transform| transform.scale = Vec3::splat(0.001));
    }
    let lying = cups.iter().flat_map(|cup| cup.pile.bodies().iter().copied());
    for Body { id, position, rotation, size, .. } in lying.chain(sowing.playback.iter().flat_map(Playback::loose_seeds))
    {
        if let Ok(mut transform) = seeds.get_mut(id) {
            // A transform of no size cannot be inverted.
            transform.set_if_neq(Transform { translation: position, rotation, scale: Vec3::splat(size.max(0.001)) });
        }
    }
}
