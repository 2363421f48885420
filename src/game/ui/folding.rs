//! The game's tools fold away to one button when a move is made.
//!
//! They stay in the list of controls, so keys and screen readers never notice.

use bevy::prelude::*;

use super::board::{BoardView, Regions};
use super::kit::{Focus, Unfold};
use crate::game::base::Redraw;
use crate::game::play::{Chosen, Game, GameEvent};
use crate::session::Session;

const SECONDS: f32 = 0.25;

#[derive(Resource, Default)]
pub struct Fold {
    /// A move has been made since the player last asked for the tools.
    is_due: bool,
    /// From 0 for open to 1 for folded.
    pub share: f32,
}

pub fn fold(
    (mut moves, mut events, mut asks): (MessageReader<Chosen>, MessageReader<GameEvent>, MessageReader<Unfold>),
    (view, regions, focus, game): (BoardView, Res<Regions>, Res<Focus>, Res<Game>),
    (mut fold, mut redraw): (ResMut<Fold>, ResMut<Redraw>),
) {
    let is_asked = asks.read().count() + events.read().count() > 0;
    fold.is_due = (moves.read().count() > 0 || fold.is_due) && !is_asked;
    let is_pointed_at = focus.pointer.is_some_and(|at| regions.toolbar.contains(at));
    let is_needed = !view.is_quiet() || view.settings.access.only_presses() || focus.shown || is_pointed_at;
    // Whoever wants a coach wants Hint and Undo to hand.
    let wanted = f32::from(fold.is_due && !is_needed && !game.is(Session::is_coached));
    let step = if view.settings.is_still() { 1.0 } else { redraw.delta() / SECONDS };
    if (wanted - fold.share).abs() > f32::EPSILON {
        fold.share = wanted.clamp(fold.share - step, fold.share + step);
        redraw.animate();
    }
}
