//! The two name plates: who is playing, their score and clock, and whose turn it is.

use bevy::prelude::*;

use super::regions::Regions;
use super::view::BoardView;
use crate::game::base::Activity;
use crate::game::ui::kit::theme::{CORNER, Type};
use crate::game::ui::kit::{Align, Badge, Kit, theme};
use crate::game::ui::words::Subject;
use crate::rules::Side;
use crate::session::Player;

/// A clock with less than this many seconds is shown as a warning.
const SHORT_OF_TIME: f32 = 20.0;

/// The player on a plate: the one whose move is being shown, or else the next of that side.
fn player(view: &BoardView, side: Side) -> Subject {
    match &view.table.last_move {
        Some(last) if view.playback.mover() == Some(side) && last.before.side() == side => view.mover(side, last.seat),
        _ => view.next_mover(side),
    }
}

fn doing(view: &BoardView, side: Side) -> Option<String> {
    let rank = match view.table.player(side) {
        Player::Computer(level) => Some(view.words.rank(level)),
        Player::Human | Player::Remote => None,
    };
    let is_remote = view.table.player(side) == Player::Remote;
    match (view.turn() == Some(side), rank) {
        _ if !view.table.seats.is_human(side) && *view.activity != Activity::Game => None,
        (true, _) if view.playback.mover().is_some() => Some(view.words.get("turn-sowing")),
        _ if is_remote && !view.table.connected[side] => Some(view.words.get("not-connected")),
        (is_turn, _) if is_remote => Some(view.words.get(if is_turn { "turn-thinking" } else { "connected" })),
        (true, Some(_)) => Some(view.words.get("turn-thinking")),
        (true, None) => Some(view.sentence("turn-to-move", &view.next_mover(side), 0, [])),
        (false, _) if view.table.seats.has_teams() => {
            let partner = view.seat_name(side, view.table.next_seat[side] ^ 1);
            Some(view.words.with("with-partner", [("name", partner.into())]))
        }
        // A character with likings is not quite any rank.
        (false, rank) => rank.filter(|_| view.table.character.is_none_or(|character| character.style.is_none())),
    }
}

pub fn plates(kit: &mut Kit, view: &BoardView, regions: &Regions) {
    let near = view.table.near_side();
    for (side, rect) in [(near, regions.near_plate), (!near, regions.far_plate)] {
        kit.facing(view.is_across(side), rect.center(), |kit| plate(kit, view, side, rect));
    }
}

fn plate(kit: &mut Kit, view: &BoardView, side: Side, rect: Rect) {
    let (colour, to_move) = (theme::side_colour(side), view.turn() == Some(side));
    let unit = (rect.height() / 72.0).min(rect.width() / 210.0);
    // The score stands by its store as well, and a quiet table says it only there.
    let is_narrow = view.is_quiet() && rect.width() >= 200.0 && rect.max.x < 0.4 * view.lens.screen.x;
    let rect = Rect { max: rect.max - Vec2::X * if is_narrow { 60.0 * unit } else { 0.0 }, ..rect };
    kit.panel(rect, CORNER);
    if to_move {
        kit.outline(rect, CORNER, if view.is_quiet() { 1.5 } else { 3.0 }, colour);
    }
    let sign = vec2(rect.min.x + 24.0 * unit, rect.center().y);
    if let Some(character) = view.table.character_on(side) {
        kit.badge(Badge::Character(character), sign - Vec2::X * unit, 15.5 * unit, false);
        kit.emblem(side, sign + vec2(9.0, 14.0) * unit, 4.5 * unit);
    } else {
        kit.emblem(side, sign, 9.0 * unit);
    }
    if view.table.player(side) == Player::Remote && *view.activity == Activity::Game {
        presence(kit, vec2(rect.max.x - 11.0, rect.min.y + 11.0), view.table.connected[side]);
    }
    let (score, style) = (view.score(side).to_string(), Type::display((38.0 * unit).round(), theme::CREAM));
    let right = rect.max.x - 16.0 * unit;
    let left = right - if view.is_quiet() { 0.0 } else { kit.measure(&score, style, f32::INFINITY).x + 2.0 };
    if !view.is_quiet() {
        kit.figure(&score, style, Rect::new(left, rect.min.y, right, rect.max.y), Align::Right);
    }

    // A thin plate is a small copy of the others, less what the player is doing.
    let shrink = (rect.height() / 54.0).min(1.0);
    let row = |from: f32, to: f32| {
        let middle = rect.center().y;
        Rect::new(rect.min.x + 44.0 * unit, middle + from * shrink, left - 4.0 * shrink, middle + to * shrink)
    };
    let ink = if to_move { colour } else { theme::MUTED };
    let below = if let Some(clock) = view.clock(side) {
        let is_short = view.table.clocks.is_some_and(|left| left[side] < SHORT_OF_TIME);
        Some((clock, Type::bold((21.0 * unit).max(17.0 * shrink).round(), if is_short { theme::CORAL } else { ink })))
    } else {
        doing(view, side)
            .filter(|_| shrink > 0.9)
            .map(|doing| (doing, Type::body((15.0 * unit).round().max(13.0), ink)))
    };
    let (name, place) = (player(view, side).name, if below.is_some() { row(-22.0, 2.0) } else { row(-12.0, 12.0) });
    let style = Type::bold(
        (20.0 * unit).max(16.0 * if below.is_some() { shrink } else { shrink.sqrt() }).round(),
        theme::CREAM,
    );
    if view.table.names[side].is_some() {
        let room = kit.measure(&name, style, f32::INFINITY).x + 1.0;
        kit.clipped(&name, style.sized((style.size * (place.width() / room).clamp(0.75, 1.0)).floor()), place);
    } else {
        kit.label(&name, style, place, Align::Left);
    }
    if let Some((text, style)) = below {
        kit.label(&text, style, row(2.0, 24.0), Align::Left);
    }
}

/// A full dot for someone who is connected, and a hollow one for someone who is not.
fn presence(kit: &mut Kit, centre: Vec2, is_connected: bool) {
    kit.disc(centre, 5.0, if is_connected { theme::CONNECTED } else { theme::CORAL });
    if !is_connected {
        kit.disc(centre, 3.0, theme::INK);
    }
}
