//! A person choosing a move: a hole, then a direction where it has two, and in Bao perhaps a safari.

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
    /// Sow from this hole, or pick it if it has two directions.
    Hole(Hole),
    /// Sow from the hole that was picked.
    Direction(Direction),
    /// Go on from the house, or stop there.
    Safari(bool),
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
    /// The hole that waits for a direction.
    pub circle: Option<Hole>,
    /// The move that waits to be confirmed.
    pub pending: Option<Move>,
    /// The move that has been shown as far as the house, and is not yet made.
    pub safari: Option<Move>,
    pub hint: Option<Move>,
}

impl Choice {
    /// Whether buttons on the board wait for an answer.
    pub fn is_asking(&self) -> bool {
        self.circle.is_some() || self.pending.is_some() || self.safari.is_some()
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
        let mut decide = |choice: &mut Choice, mv: Move| match table.trace(mv.with_safari()) {
            Some(_) => *choice = Choice { safari: Some(mv), hint: choice.hint, ..default() },
            None => _ = moves.write(chosen(mv)),
        };
        let (hole, direction) = match (*pick, choice.circle, choice.safari) {
            (Pick::Cancel, ..) => {
                *choice = Choice { hint: choice.hint, ..default() };
                continue;
            }
            (Pick::Safari(goes_on), _, Some(mv)) => {
                moves.write(chosen(if goes_on { mv.with_safari() } else { mv }));
                continue;
            }
            (Pick::Confirm, _, None) => {
                choice.pending.into_iter().for_each(|mv| decide(&mut choice, mv));
                continue;
            }
            (Pick::Hole(hole), _, None) => (hole, None),
            (Pick::Direction(direction), Some(circle), None) => (circle, Some(direction)),
            _ => continue,
        };
        let mv = direction.map(|way| Move::towards(hole.number, way)).or(table.sole_move(hole));
        // A hole with no move is checked with some direction, to learn why it has none.
        let any = Move { hole: hole.number, direction: position.legal_moves().find_map(|legal| legal.direction) };
        match (position.check(mv.or(table.moves_from(hole).next()).unwrap_or(any)), mv) {
            (Err(IllegalMove::GameOver), _) => status.say(Status::Illegal(IllegalMove::GameOver)),
            _ if !table.awaits_human() => status.say(Status::NotYourTurn),
            _ if hole.side != position.side() => status.say(Status::NotYourRow(position.side())),
            _ if table.drawn.is_some_and(|drawn| drawn != hole) => status.say(Status::NotDrawn),
            (Err(cause), _) => status.say(Status::Illegal(cause)),
            (Ok(()), Some(mv)) if settings.access.confirm || advice.doubt(mv).is_some() => {
                (choice.circle, choice.pending) = (direction.map(|_| hole), Some(mv));
            }
            (Ok(()), Some(mv)) => decide(&mut choice, mv),
            (Ok(()), None) => (choice.circle, choice.pending) = (Some(hole), None),
        }
    }
}
