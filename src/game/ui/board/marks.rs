//! Light and line on the board: the last move, the focus, a hint, a preview, and the flash of a capture.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Shape, Stroke};

use super::flashes::FLASH_SECONDS;
use super::view::BoardView;
use crate::game::base::Activity;
use crate::game::ui::kit::theme::Type;
use crate::game::ui::kit::{Align, Icon, Kit, pos, theme};
use crate::rules::{Event, Hole, Move, Place, Refusal};

/// A path with its corners cut off, and its ends where they were.
fn rounded(path: &[Vec2]) -> Vec<Vec2> {
    let cuts = path.windows(2).flat_map(|pair| [pair[0].lerp(pair[1], 0.25), pair[0].lerp(pair[1], 0.75)]);
    path.first().copied().into_iter().chain(cuts).chain(path.last().copied()).collect()
}

/// What a light line is edged with.
fn shade(kit: &Kit) -> Color32 {
    theme::INK.gamma_multiply(if kit.is_stark { 1.0 } else { 0.65 })
}

pub fn ring(kit: &mut Kit, view: &BoardView, place: impl Into<Place>, width: f32, colour: Color32) {
    let rim: Vec<_> = view.rim(place, 0.25).into_iter().map(pos).collect();
    let width =
        width * view.flat.0.map_or((view.lens.scale() / 5.0).min(1.0), |chart| (chart.unit() / 50.0).clamp(0.6, 2.6));
    kit.add(Shape::closed_line(rim.clone(), Stroke::new(width + 2.5, shade(kit))));
    kit.add(Shape::closed_line(rim, Stroke::new(width, colour)));
}

/// Adds light to a cup, fading out beyond its rim.
pub fn glow(kit: &mut Kit, view: &BoardView, place: Place, colour: Color32, strength: f32) {
    if kit.is_stark {
        return;
    }
    let mut mesh = egui::Mesh::default();
    let light = |share: f32| colour.gamma_multiply(strength * share).additive();
    mesh.colored_vertex(pos(view.centre(place)), light(0.55));
    let (inner, outer) = (view.rim(place, 0.0), view.rim(place, 1.8));
    let count = inner.len() as u32;
    for (index, (inner, outer)) in (0..).zip(inner.into_iter().zip(outer)) {
        mesh.colored_vertex(pos(inner), light(0.8));
        mesh.colored_vertex(pos(outer), Color32::TRANSPARENT);
        let (this, next) = (1 + 2 * index, 1 + 2 * ((index + 1) % count));
        mesh.indices.extend([0, this, next, this, this + 1, next + 1, this, next + 1, next]);
    }
    kit.add(mesh);
}

fn badge(kit: &mut Kit, view: &BoardView, text: &str, centre: Vec2, (colour, opacity): (Color32, f32)) {
    let style = Type::bold((1.2 * view.numeral().size).min(18.0).round(), theme::INK.gamma_multiply(opacity));
    let rect = Rect::from_center_size(centre, kit.measure(text, style, f32::INFINITY) + vec2(14.0, 2.0));
    kit.fill(rect.inflate(1.5), 16.0, style.colour);
    kit.fill(rect, 14.0, colour.gamma_multiply(opacity));
    kit.label(text, style, rect, Align::Centre);
}

/// Marks a hole that a rule keeps from being taken.
fn cross(kit: &mut Kit, view: &BoardView, hole: Hole) {
    kit.disc(view.centre(hole), 13.0, theme::INK);
    kit.icon(Icon::Close, view.centre(hole), 18.0, theme::CORAL);
}

pub fn last_move(kit: &mut Kit, view: &BoardView) {
    let halted = view.choice.safari.map(|mv| Hole::new(view.table.position.side(), mv.hole));
    if let Some(hole) = halted.or(view.table.last_lifted()) {
        let colour = theme::side_colour(hole.side);
        if view.playback.is_playing() {
            if view.playback.marks_cup() || view.flat.0.is_some() {
                ring(kit, view, hole, 3.0, colour);
            }
        } else {
            let mut rim: Vec<_> = view.rim(hole, 0.25).into_iter().map(pos).collect();
            rim.push(rim[0]);
            kit.add(Shape::line(rim.clone(), Stroke::new(4.0, theme::INK.gamma_multiply(0.55))));
            kit.shapes.extend(Shape::dashed_line(
                &rim,
                Stroke::new(if kit.is_stark { 3.5 } else { 2.0 }, colour),
                7.0,
                5.0,
            ));
        }
    }
    for flash in &view.flashes.0 {
        let share = flash.age.map_or(0.0, |age| age / FLASH_SECONDS);
        let strength = flash.age.map_or(0.5, |_| (10.0 * share).min(1.0) * (1.0 - share * share));
        glow(kit, view, flash.hole.into(), flash.colour, 0.75 * strength);
        if flash.colour == theme::CORAL {
            cross(kit, view, flash.hole);
        }
        if flash.taken > 0 {
            let centre = view.centre(flash.hole) - Vec2::Y * 26.0 * share.sqrt();
            let (text, opacity) = (format!("+{}", flash.taken), (3.0 * strength).min(1.0));
            let is_across = view.is_across(flash.mover);
            kit.facing(is_across, centre, |kit| badge(kit, view, &text, centre, (flash.colour, opacity)));
        }
    }
}

/// Marks what the player is considering. `arrow` is the move that the buttons on the board are about.
/// Returns whether a move is being considered.
pub fn intentions(kit: &mut Kit, view: &BoardView, arrow: Option<Move>) -> bool {
    let mut considered = arrow;
    for spot in &view.board.layout.spots {
        let Place::Hole(hole) = spot.place else { continue };
        let first_move = view.moves_from(hole).next();
        let pointed = kit.focus.points_at(view.cup_id(hole));
        if view.choice.hint.is_some_and(|hint| first_move.is_some() && hint.number() == hole.number) {
            glow(kit, view, spot.place, theme::GOLD, 0.5);
            ring(kit, view, hole, 3.0, theme::BRIGHT_GOLD);
            kit.disc(view.centre(hole), 17.0, theme::INK);
            kit.icon(Icon::Bulb, view.centre(hole), 20.0, theme::BRIGHT_GOLD);
        }
        let is_picked = view.choice.pending.is_some_and(|mv| first_move.is_some() && mv.hole == hole.number);
        if view.choice.circle == Some(hole) || is_picked || pointed && (first_move.is_some() || kit.focus.shown) {
            ring(kit, view, hole, if kit.focus.shown { 4.5 } else { 3.0 }, theme::CREAM);
            considered = considered.or(view.sole_move(hole));
        }
    }
    if let Some(trace) = considered.filter(|_| view.has_preview()).and_then(|mv| view.table.trace(mv)) {
        let shown = view.previewed(trace);
        preview(kit, view, shown);
        if let Some(Event::Lift { hole, .. }) = trace.get(shown.len()) {
            // The relay goes on from here.
            kit.disc(view.centre(*hole), 13.0, theme::INK);
            kit.icon(Icon::Again, view.centre(*hole), 17.0, theme::side_colour(view.table.position.side()));
        }
    }
    considered.is_some()
}

/// Lights the holes that can be played where a bold numeral is too little: in Bao, whose holes with seeds mostly cannot
/// be, and until a side has moved, for a newcomer does not yet know which row is theirs.
pub fn open_holes(kit: &mut Kit, view: &BoardView, is_considering: bool) {
    let is_opening = *view.activity == Activity::Game && view.table.plies <= 1 && !is_considering;
    if !(is_opening || view.board.layout.rules.is_bao()) || !view.is_quiet() || view.choice.is_asking() {
        return;
    }
    let colour = theme::side_colour(view.table.position.side());
    for spot in view.board.layout.spots.iter().filter(|it| matches!(it.place, Place::Hole(hole) if view.can_play(hole)))
    {
        glow(kit, view, spot.place, colour, 0.16);
        if is_opening {
            ring(kit, view, spot.place, 1.5, colour);
        }
    }
}

/// The way that the first handful goes, where the last seed lands, and what is taken.
pub fn preview(kit: &mut Kit, view: &BoardView, trace: &[Event]) {
    let colour = theme::side_colour(view.table.position.side());
    let dropped = |event: &Event| if let Event::Drop(place) = event { Some(*place) } else { None };
    let handful = |event: &Event| match *event {
        Event::Lift { hole, count } | Event::Seize { hole, count } => Some((hole, count)),
        _ => None,
    };
    let Some((hole, count)) = trace.iter().find_map(handful).or(trace.iter().find_map(|event| event.captured())) else {
        return;
    };
    let lap = usize::from(count).min(view.board.layout.spots.len());
    let reached: Vec<_> = trace.iter().filter_map(dropped).take(lap).collect();
    let landing = trace.iter().rev().find_map(dropped);
    if let Some(landing) = landing {
        ring(kit, view, landing, 3.0, colour);
    }
    if view.is_quiet() {
        for place in reached {
            glow(kit, view, place, colour, 0.24);
            let rim = view.rim(place, 0.25).into_iter().map(pos).collect();
            kit.add(Shape::closed_line(rim, Stroke::new(1.5, colour.gamma_multiply(0.7))));
        }
    } else {
        trail(kit, view, [Place::Hole(hole)].into_iter().chain(reached), landing, colour);
    }
    for event in trace {
        match *event {
            Event::Capture { hole, .. } | Event::Refused(hole, _) if view.table.hides(hole) => {}
            Event::Capture { hole, count, .. } | Event::Seize { hole, count } => {
                let colour = theme::side_colour(event.taker(view.table.position.side()));
                glow(kit, view, hole.into(), colour, 0.45);
                let (centre, is_across) = (view.centre(hole), view.is_across(view.table.position.side()));
                kit.facing(is_across, centre, |kit| badge(kit, view, &format!("+{count}"), centre, (colour, 1.0)));
            }
            Event::Claim(hole) => {
                let above = view.centre(hole) - Vec2::Y * 28.0;
                kit.disc(above, 12.0, theme::INK);
                kit.emblem(!hole.side, above, 7.0);
            }
            Event::Refused(_, Refusal::House) => {}
            Event::Refused(hole, _) => cross(kit, view, hole),
            _ => {}
        }
    }
}

/// A dotted line through these cups, and a spot where the last seed lands.
fn trail(kit: &mut Kit, view: &BoardView, cups: impl Iterator<Item = Place>, landing: Option<Place>, colour: Color32) {
    let mut path: Vec<_> = cups.map(|place| view.centre(place)).collect();
    path.dedup();
    let radius = (0.42 * view.lens.scale()).clamp(3.0 / kit.context.zoom_factor(), 6.0);
    let trail: Vec<_> = rounded(&rounded(&rounded(&path))).into_iter().map(pos).collect();
    for (margin, ink) in [(1.2, shade(kit)), (0.0, colour)] {
        kit.shapes.extend(Shape::dotted_line(&trail, ink, 2.6 * radius, 0.5 * radius + margin));
    }
    if let Some(landing) = landing {
        kit.disc(view.centre(landing), 1.8 * radius + 1.5, theme::INK);
        kit.disc(view.centre(landing), 1.8 * radius, colour);
    }
}
