//! The pair of buttons that lies on the board: two directions, a safari or none, or yes and no for a move.

use bevy::prelude::*;

use super::view::BoardView;
use crate::game::base::settings::Shortcut;
use crate::game::board::{BoardStyle, folded};
use crate::game::play::Pick;
use crate::game::ui::kit::{Button, Icon, Kit, Labels, boxed, theme};
use crate::rules::{Direction, Hole, Move};

/// Returns the move that the buttons are about, where it is known.
pub fn choice_buttons(kit: &mut Kit, view: &BoardView) -> Option<Move> {
    if view.choice.safari.is_some() {
        return safari(kit, view).and(None);
    }
    let Some(mv) = view.choice.pending else { return arrows(kit, view, view.choice.circle?) };
    let buttons = [
        view.words.button("confirm-move", Icon::Tick, Pick::Confirm).primary(),
        view.words.button("cancel", Icon::Close, Pick::Cancel),
    ];
    pair(kit, view, Hole::new(view.table.position.side(), mv.hole), &buttons);
    Some(mv)
}

/// The question waits until the hand has reached the house.
fn safari(kit: &mut Kit, view: &BoardView) -> Option<()> {
    let (mv, position) = (view.choice.safari.filter(|_| !view.playback.is_playing())?, view.table.position);
    let mut holes = (1..=position.rules().holes()).map(|number| Hole::new(position.side(), number));
    let button = |key, icon, goes_on| Button {
        primary: view.choice.hint.is_none_or(|hint| hint.plain() != mv || hint.is_safari() == goes_on),
        ..view.words.button(key, icon, Pick::Safari(goes_on))
    };
    let buttons = [button("safari-stop", Icon::Home, false), button("safari-go", Icon::Again, true)];
    pair(kit, view, holes.find(|&hole| position.is_house(hole))?, &buttons);
    Some(())
}

fn arrows(kit: &mut Kit, view: &BoardView, hole: Hole) -> Option<Move> {
    // The way on screen that numbers rise along this hole's row.
    let first = if folded(view.board.layout.rules, hole).1 { view.board.layout.rules.holes() - 1 } else { 1 };
    let rising = view.centre(Hole::new(hole.side, first + 1)) - view.centre(Hole::new(hole.side, first));
    let (onwards, looks) = if rising.x.abs() >= rising.y.abs() {
        (rising.x, [(Icon::ArrowLeft, Shortcut::Left), (Icon::ArrowRight, Shortcut::Right)])
    } else {
        (rising.y, [(Icon::Up, Shortcut::Up), (Icon::Down, Shortcut::Down)])
    };
    let mut ways = [(Direction::Clockwise, "clockwise"), (Direction::Anticlockwise, "anticlockwise")];
    if onwards < 0.0 {
        ways.reverse();
    }
    let moves = ways.map(|(direction, _)| Move::towards(hole.number, direction));
    let arrow = |index: usize| Button {
        primary: view.choice.hint.is_none_or(|hint| hint.number() != hole.number || hint.plain() == moves[index]),
        ..view.words.button(ways[index].1, looks[index].0, Pick::Direction(ways[index].0)).key(looks[index].1)
    };
    pair(kit, view, hole, &[0, 1].map(arrow));
    kit.controls.iter().zip(moves).find(|(control, _)| kit.focus.points_at(control.id)).map(|(_, mv)| mv)
}

/// Beside a hole, where they hide neither its seeds nor its numeral.
fn pair(kit: &mut Kit, view: &BoardView, hole: Hole, buttons: &[Button; 2]) {
    const SPACE: f32 = 8.0;
    let least = (vec2(56.0, 44.0) / kit.context.zoom_factor().min(1.6)).ceil();
    let size =
        least.max(view.flat.0.map_or(vec2(5.0, 3.4) * view.lens.scale(), |chart| vec2(0.55, 0.4) * chart.unit()));
    let mut step = Vec2::X * (size.x + SPACE);
    let spot = view.board.layout.spot(hole);
    let centre = match view.flat.0 {
        Some(chart) if view.board.layout.rules.has_stores() => chart.rect(hole).center() + chart.outwards(hole),
        Some(chart) if chart.outwards(hole).x == 0.0 => chart.rect(hole).center() - chart.outwards(hole),
        Some(chart) => {
            step = Vec2::Y * (size.y + SPACE);
            chart.rect(hole).center() - chart.outwards(hole) - chart.outwards(hole).signum() * vec2(size.x / 2.0, 0.0)
        }
        // Beyond its numeral. Among bowls the other way would hide the hole opposite.
        None if view.board.layout.style != BoardStyle::Court => {
            let edge = spot.hollow.centre + spot.label_side * spot.hollow.half_size();
            let way = (view.on_screen(edge) - view.on_screen(spot.hollow.centre)).normalize_or_zero();
            if way.x.abs() > way.y.abs() {
                step = Vec2::Y * (size.y + SPACE);
            }
            view.on_screen(edge) + way * ((size + step) / 2.0 + 30.0)
        }
        None => view.on_screen(spot.lane),
    };
    let first = view.kept_on_screen(centre, size + step).min;
    for (button, rect) in buttons.iter().zip([first, first + step].map(|corner| boxed(corner, size))) {
        kit.shadow(rect, size.y / 2.0, 10);
        kit.fill(rect.inflate(2.0), size.y / 2.0 + 2.0, theme::INK);
        kit.icon_button(button, rect, size.y / 2.0);
    }
}
