//! A person choosing a move: a hole, and in Yamichki then a direction.

use bevy::prelude::*;

use super::advice::Advice;
use super::status::{LatestStatus, Status};
use super::table::{Animating, Change, Table};
use crate::game::base::settings::Settings;
use crate::game::base::{Activity, FrameSet, Pause};
use crate::rules::{Direction, Hole, IllegalMove, Move, Position};

pub fn plugin(app: &mut App) {
    app.init_resource::<Choice>()
        .init_resource::<Advice>()
        .add_message::<Pick>()
        .add_message::<Chosen>()
        .add_systems(Update, choose.in_set(FrameSet::Decide))
        .add_systems(Update, forget.in_set(FrameSet::Lay))
        .add_systems(Update, draw_lot.in_set(FrameSet::React));
}

/// A press on the board.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// Sow from this hole, or in Yamichki pick it.
    Hole(Hole),
    /// Sow from the circle that was picked.
    Direction(Direction),
    /// Make the move that waits to be confirmed.
    Confirm,
    Cancel,
}

/// A person's move, for whoever supplies the table.
#[derive(Message, Clone, Copy, Debug)]
pub struct Chosen {
    pub activity: Activity,
    /// The position that they saw. If the supplier has moved on, it drops the move.
    pub from: Position,
    pub mv: Move,
}

impl Chosen {
    pub fn made_in(self, activity: Activity, position: Position) -> Option<Move> {
        (self.activity == activity && self.from == position).then_some(self.mv)
    }
}

/// What is marked on the board towards the next move.
#[derive(Resource, Default)]
pub struct Choice {
    /// The circle that waits for a direction.
    pub circle: Option<Hole>,
    /// The move that waits to be confirmed.
    pub pending: Option<Move>,
    pub hint: Option<Move>,
}

impl Choice {
    /// Whether buttons on the board wait for an answer.
    pub fn is_asking(&self) -> bool {
        self.circle.is_some() || self.pending.is_some()
    }
}

fn forget(mut changes: MessageReader<Change>, mut choice: ResMut<Choice>) {
    if changes.read().count() > 0 {
        *choice = Choice::default();
    }
}

fn draw_lot(table: Res<Table>, animating: Res<Animating>, mut choice: ResMut<Choice>) {
    if table.awaits_human() && !animating.0 {
        choice.circle = table.drawn.or(choice.circle);
    }
}

fn choose(
    mut picks: MessageReader<Pick>,
    (table, settings, advice): (Res<Table>, Res<Settings>, Res<Advice>),
    (activity, pause): (Res<State<Activity>>, Res<State<Pause>>),
    (mut choice, mut status): (ResMut<Choice>, ResMut<LatestStatus>),
    mut moves: MessageWriter<Chosen>,
) {
    let position = table.position;
    let chosen = |mv| Chosen { activity: **activity, from: position, mv };
    for pick in picks.read().filter(|_| *pause == Pause::Running) {
        let (hole, direction) = match (*pick, choice.circle) {
            (Pick::Cancel, _) => {
                (choice.circle, choice.pending) = (None, None);
                continue;
            }
            (Pick::Confirm, _) => {
                moves.write_batch(choice.pending.map(chosen));
                continue;
            }
            (Pick::Hole(hole), _) => (hole, None),
            (Pick::Direction(direction), Some(circle)) => (circle, Some(direction)),
            (Pick::Direction(_), None) => continue,
        };
        let mv = Move { hole: hole.number, direction };
        // A circle is checked with some direction before the player is asked for one.
        let trial = Move { direction: direction.or(position.legal_moves().find_map(|legal| legal.direction)), ..mv };
        match position.check(trial) {
            Err(IllegalMove::GameOver) => status.say(Status::Illegal(IllegalMove::GameOver)),
            _ if !table.awaits_human() => status.say(Status::NotYourTurn),
            _ if hole.side != position.side() => status.say(Status::NotYourRow(position.side())),
            _ if table.drawn.is_some_and(|drawn| drawn != hole) => status.say(Status::NotDrawn),
            Err(cause) => status.say(Status::Illegal(cause)),
            Ok(()) if trial == mv && (settings.access.confirm || advice.doubt(mv).is_some()) => {
                choice.pending = Some(mv);
            }
            Ok(()) if trial == mv => _ = moves.write(chosen(mv)),
            Ok(()) => (choice.circle, choice.pending) = (Some(hole), None),
        }
    }
}
