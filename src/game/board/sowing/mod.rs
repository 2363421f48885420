//! Shows the table's position on the board. A move is committed before it is shown, so this only ever catches up.

mod arm;
mod commentary;
mod deal;
mod flight;
mod gesture;
mod handful;
mod performance;
mod route;
mod script;
mod tempo;

use bevy::ecs::entity::EntityHashSet;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use arm::Arm;
pub use gesture::Stance;
use performance::Performance;
use script::Script;
#[cfg(test)]
pub use tempo::LONGEST_TURN;

use super::entities::{Board, Cup, Scatter, Seed};
use super::framing::Stage;
use super::lens::Lens;
use crate::game::base::settings::Settings;
use crate::game::base::{FrameSet, Redraw};
use crate::game::play::{Animating, Change, Choice, GameEvent, Rivals, Table};
use crate::physics::{Body, Impact, Pile};
use crate::rules::{BySide, Event, Hole, Move, Place, Position, Side};

/// A long frame is played in slices no longer than this, so that seeds still land one after another.
const SLICE: f32 = 1.0 / 60.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Playback>()
        .init_resource::<Spare>()
        .add_message::<Happened>()
        .add_message::<Knock>()
        .add_message::<Skip>()
        .add_systems(Update, (follow_table, sow, place_seeds, commentary::comment).chain().in_set(FrameSet::Sow));
}

/// An event of a move, sent as the table shows it.
#[derive(Message, Clone, Copy, Debug)]
pub struct Happened {
    pub event: Event,
    pub mover: Side,
    /// The table jumped past it.
    pub skipped: bool,
}

/// Jump to the end of the move being shown.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skip;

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

/// The move or the deal that is being shown, if any.
#[derive(Resource, Default)]
pub struct Playback {
    performance: Option<Performance>,
    /// Whose move it is. A deal is nobody's.
    mover: Option<Side>,
}

impl Playback {
    pub fn is_playing(&self) -> bool {
        self.performance.is_some()
    }

    /// The side whose move is being shown.
    pub fn mover(&self) -> Option<Side> {
        self.mover.filter(|_| self.is_playing())
    }

    /// The mover's hand, while it is over the table.
    pub fn hand(&self) -> Option<Stance> {
        self.performance.as_ref()?.hand()
    }

    /// Whether this is the moment to mark the cup that is being played.
    pub fn marks_cup(&self) -> bool {
        self.performance.as_ref().is_some_and(Performance::marks_cup)
    }

    pub fn stick(&self) -> Option<Stick> {
        self.performance.as_ref()?.stick()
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
        for mut cup in &mut self.all {
            cup.pile.marked =
                matches!(cup.place, Place::Hole(hole) if position.is_claimed(hole) || position.is_burnt(hole));
        }
        self.share_out(|place| position.count(place).into(), seeds);
    }

    /// Puts every seed in the stores, and returns how many each holds. Those of a finished game are there already.
    fn gather(&mut self, seeds: impl Iterator<Item = Entity>) -> BySide<usize> {
        let total = usize::from(self.board.layout.rules.total());
        let mut stored = BySide::from_fn(|side| self.pile(Place::Store(side)).bodies().len());
        if stored[Side::South] + stored[Side::North] < total {
            stored = BySide::new(total / 2, total.div_ceil(2));
        }
        self.all.iter_mut().for_each(|mut cup| cup.pile.marked = false);
        self.share_out(|place| if let Place::Store(side) = place { stored[side] } else { 0 }, seeds);
        stored
    }

    fn share_out(&mut self, count: impl Fn(Place) -> usize, seeds: impl Iterator<Item = Entity>) {
        let mut placed = EntityHashSet::new();
        for mut cup in &mut self.all {
            while cup.pile.bodies().len() > count(cup.place) {
                cup.pile.take();
            }
            placed.extend(cup.pile.bodies().iter().map(|body| body.id));
        }
        let mut loose = seeds.filter(|seed| !placed.contains(seed));
        for mut cup in &mut self.all {
            let lacking = count(cup.place) - cup.pile.bodies().len();
            if lacking > 0 {
                cup.pile.fill(loose.by_ref().take(lacking), &mut self.scatter.0);
            }
        }
        self.spare.0 = loose.collect();
    }
}

/// A move as far as the house, where its player is asked about a safari: the board then, and the events so far.
fn up_to_the_house(before: &Position, mv: Move) -> Option<(Position, Vec<Event>)> {
    let (after, mut trace) = before.play_traced(mv).ok()?;
    trace.truncate(trace.iter().position(|event| matches!(event, Event::Refused(..)))?);
    Some((after, trace))
}

fn follow_table(
    (mut changes, mut skips, mut events): (MessageReader<Change>, MessageReader<Skip>, MessageReader<GameEvent>),
    (table, choice, settings): (Res<Table>, Res<Choice>, Res<Settings>),
    (lens, stage): (Res<Lens>, Res<Stage>),
    (mut playback, mut rivals, mut halted): (ResMut<Playback>, ResMut<Rivals>, Local<Option<Move>>),
    mut cups: Cups,
    seeds: Query<Entity, With<Seed>>,
) {
    // Only the last change is shown: whatever came before it is already out of date.
    let (change, is_skipped) = (changes.read().last(), skips.read().count() > 0 && playback.is_playing());
    let has_begun = events.read().last() == Some(&GameEvent::Began);
    let was_halted = std::mem::replace(&mut *halted, choice.safari);
    if change.is_none() && !is_skipped && was_halted == choice.safari {
        return;
    }
    let (unfinished, rivals) = (playback.performance.take(), std::mem::take(&mut rivals.0));
    let halt = choice.safari.and_then(|mv| up_to_the_house(&table.position, mv));
    // The side that moves, the board to start from, the events to show, and whether the computer had to choose.
    let shown = match (change, &halt) {
        (Some(Change::Played { before, trace }), _) => {
            let seen = was_halted.and_then(|mv| up_to_the_house(before, mv)).filter(|it| trace.starts_with(&it.1));
            let (board, skipped) = seen.map_or((*before, 0), |(board, seen)| (board, seen.len()));
            Some((
                before.side(),
                board,
                &trace[skipped..],
                table.computer_moved_last() && before.legal_moves().len() > 1,
            ))
        }
        (Some(Change::Jumped), _) if has_begun && is_dealt(&table, &cups.board, &settings, &stage) => {
            let stored = cups.gather(seeds.iter());
            let script = deal::script(&table.position, &cups.board.layout, stored);
            let performance = Performance::new(script, 1.0, Side::South, cups.board.layout.style);
            return *playback = Playback { performance: Some(performance), mover: None };
        }
        (Some(Change::Jumped), _) => None,
        (None, Some((_, trace))) if was_halted.is_none() => {
            Some((table.position.side(), table.position, &trace[..], false))
        }
        (None, _) => {
            if let Some(performance) = unfinished {
                performance.skip(&mut cups);
            }
            None
        }
    };
    if let Some((side, board, trace, had_choice)) = shown {
        cups.snap(&board, seeds.iter());
        let arm = Arm { layout: &cups.board.layout, side, lens: *lens };
        // The flat board has no hand to wait for.
        let rivals = rivals.iter().filter(|_| !settings.access.flat).map(|mv| Hole::new(side, mv.number()));
        let script = Script::new(&board, trace, arm, had_choice.then_some(&rivals.collect::<Vec<_>>()));
        let tempo = table.character_on(side).map_or(1.0, |character| character.tempo);
        let performance = Performance::new(script, tempo * settings.speed.factor(), side, cups.board.layout.style);
        if !settings.is_still() {
            return *playback = Playback { performance: Some(performance), mover: Some(side) };
        }
        performance.skip(&mut cups);
    }
    cups.snap(&halt.map_or(table.position, |(board, _)| board), seeds.iter());
}

/// Whether a game that has just begun is dealt in front of the player. One that Otau opens with has been waited for
/// already, and is not.
fn is_dealt(table: &Table, board: &Board, settings: &Settings, stage: &Stage) -> bool {
    let is_seen = !settings.is_still() && !stage.has_focus && stage.screen != Vec2::ZERO;
    is_seen && board.layout.rules.has_stores() && table.position == Position::start(board.layout.rules)
}

fn sow(mut playback: ResMut<Playback>, mut cups: Cups, mut redraw: ResMut<Redraw>, mut animating: ResMut<Animating>) {
    let slices = (redraw.delta() / SLICE).ceil().max(1.0);
    let seconds = redraw.delta() / slices;
    for _ in 0..slices as u32 {
        if let Some(performance) = &mut playback.performance {
            performance.advance(seconds, &mut cups);
            playback.performance.take_if(|performance| performance.is_done());
        }
        let Cups { all, knocks, .. } = &mut cups;
        for mut cup in all.iter_mut().filter(|cup| !cup.pile.is_asleep()) {
            cup.pile.advance(seconds, &mut |impact| _ = knocks.write(Knock(impact)));
            redraw.animate();
        }
    }
    if animating.set_if_neq(Animating(playback.is_playing())) {
        redraw.request();
    } else if playback.is_playing() {
        redraw.animate();
    }
}

fn place_seeds(
    (playback, mut spare): (Res<Playback>, ResMut<Spare>),
    cups: Query<&Cup, Changed<Cup>>,
    mut seeds: Query<&mut Transform, With<Seed>>,
) {
    for seed in spare.0.drain(..) {
        seeds.get_mut(seed).into_iter().for_each(|mut transform| transform.scale = Vec3::splat(0.001));
    }
    let lying = cups.iter().flat_map(|cup| cup.pile.bodies().iter().copied());
    for Body { id, position, rotation, size, .. } in
        lying.chain(playback.performance.iter().flat_map(Performance::loose_seeds))
    {
        if let Ok(mut transform) = seeds.get_mut(id) {
            // A transform of no size cannot be inverted.
            transform.set_if_neq(Transform { translation: position, rotation, scale: Vec3::splat(size.max(0.001)) });
        }
    }
}
