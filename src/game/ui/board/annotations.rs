//! Notes on the board itself: each move's value, a mistake beside the better move, a lesson's holes, and their names.

use bevy::prelude::*;
use bevy_egui::egui::{Shape, Stroke};

use super::marks::{glow, preview, ring};
use super::view::BoardView;
use crate::engine::Report;
use crate::game::base::Activity;
use crate::game::base::text::hole_sign;
use crate::game::board::BoardStyle;
use crate::game::play::Mistake;
use crate::game::ui::kit::theme::Type;
use crate::game::ui::kit::{Align, Icon, Kit, pos, theme};
use crate::review::coach::Threat;
use crate::rules::{Direction, Hole, Place};

/// `is_considering` is set while the player points at a move of their own.
pub fn analysis(kit: &mut Kit, view: &BoardView, is_considering: bool) {
    if view.playback.is_playing() {
        return;
    }
    let side = view.table.position.side();
    // A value must not reach its neighbour's.
    let pitch = view.flat.0.map_or(view.board.layout.pitch * view.lens.scale(), |chart| chart.unit());
    let style = Type::bold((0.8 * view.numeral().size).max(12.0).min(pitch / 3.0).max(6.0).round(), theme::INK);
    let mistake = view.table.marks.mistake.filter(|_| !is_considering);
    if let Some(Mistake { played, better, .. }) = mistake {
        view.table.trace(better).into_iter().for_each(|trace| preview(kit, view, trace));
        let [better, played] = [better, played].map(|mv| Hole::new(side, mv.number()));
        ring(kit, view, played, 3.0, theme::CORAL);
        glow(kit, view, better.into(), theme::GOLD, 0.5);
        ring(kit, view, better, 3.0, theme::BRIGHT_GOLD);
    }
    hole_signs(kit, view, style, mistake);
    let values = &view.table.marks.values;
    // A safari and its plain move have one place, which goes to the better.
    let is_first =
        |(index, report): &(usize, &Report)| values[..*index].iter().all(|it| it.best.plain() != report.best.plain());
    for (_, report) in values.iter().enumerate().filter(is_first) {
        let (letter, offset) = match report.best.direction {
            None => ("", 0.0),
            Some(Direction::Anticlockwise) => ("a ", -0.75),
            Some(Direction::Clockwise) => ("c ", 0.75),
        };
        let safari = if report.best.is_safari() { "+ " } else { "" };
        let text = format!("{letter}{safari}{}", view.words.value(report.score));
        let apart = view.flat.0.map_or(Vec2::Y * style.size, |chart| Vec2::X * 0.42 * chart.unit());
        let centre = view.centre(Hole::new(side, report.best.number())) + offset * apart;
        if report.score == values[0].score {
            tag(kit, &text, style, centre, theme::BRIGHT_GOLD);
        } else {
            tag(kit, &text, Type::bold(style.size, theme::CREAM), centre, theme::INK);
        }
    }
}

/// The panel names a move by its hole's number or letter, which most boards do not show. A mistake has its mark too.
fn hole_signs(kit: &mut Kit, view: &BoardView, style: Type, mistake: Option<Mistake>) {
    for spot in &view.board.layout.spots {
        let Place::Hole(hole) = spot.place else { continue };
        let is_played = |mistake: &Mistake| hole == Hole::new(view.table.position.side(), mistake.played.number());
        let is_unnamed = *view.activity == Activity::Study && spot.number.is_none() && view.flat.0.is_none();
        let (mark, style, ground) = match mistake.filter(is_played) {
            Some(mistake) => (mistake.grade.glyph().sign(), style, theme::CORAL),
            None if is_unnamed && view.can_play(hole) => {
                ("", Type::bold(style.size, theme::side_colour(hole.side)), theme::INK)
            }
            None => continue,
        };
        tag(kit, &(hole_sign(view.board.layout.rules, hole) + mark), style, at_rim(view, hole, style), ground);
    }
}

/// Where a tag is clear of a hole's count and of its move's value.
fn at_rim(view: &BoardView, hole: Hole, style: Type) -> Vec2 {
    if let Some(chart) = view.flat.0 {
        return chart.rect(hole).center() + chart.outwards(hole);
    }
    let (spot, centre) = (view.board.layout.spot(hole), view.centre(hole));
    let rim = view.on_screen(spot.hollow.centre - spot.label_side * spot.hollow.half_size());
    let outwards = rim - centre;
    if outwards.x.abs() <= outwards.y.abs() {
        rim
    } else if view.moves_from(hole).any(|mv| mv.direction.is_some()) {
        // On a board that is turned a value reaches the rim, and those for two directions cover the cup.
        centre + Vec2::X * (3.0 * style.size).copysign(outwards.x)
    } else {
        rim - Vec2::Y * 1.3 * style.size
    }
}

/// A lesson's holes, and the one that the coach or a review speaks of. Four darts point at each.
/// Rings are for the focus and the preview, which may fall on the same hole.
pub fn lit_holes(kit: &mut Kit, view: &BoardView) {
    let threat = view.advice.threat.filter(|_| !view.playback.is_playing());
    let point = view.table.marks.mistake.and_then(|mistake| mistake.point).filter(|_| !view.playback.is_playing());
    for hole in view.table.marks.lit.iter().copied().chain(threat.map(Threat::mark)).chain(point) {
        glow(kit, view, hole.into(), theme::CORAL, 0.45);
        let rim = view.rim(hole, 0.0);
        let bounds = rim.iter().fold(Rect::EMPTY, |bounds, &point| bounds.union_point(point));
        let size = (0.24 * bounds.size().min_element()).clamp(10.0 / kit.context.zoom_factor(), 20.0);
        for way in [Vec2::ONE, vec2(-1.0, 1.0), Vec2::NEG_ONE, vec2(1.0, -1.0)].map(Vec2::normalize) {
            let Some(&corner) = rim.iter().max_by(|a, b| a.dot(way).total_cmp(&b.dot(way))) else { continue };
            let (tip, tail) = (corner - 0.7 * size * way, corner + 0.45 * size * way);
            let points = [tip, tail - 0.6 * size * way.perp(), tail + 0.6 * size * way.perp()].map(pos);
            kit.add(Shape::closed_line(points.into(), (0.2 * size, theme::INK)));
            kit.add(Shape::convex_polygon(points.into(), theme::CORAL, Stroke::NONE));
        }
    }
}

/// Bao's houses, and the hole that is under a takasia. Each has a sign at the edge of its cup.
pub fn bao_signs(kit: &mut Kit, view: &BoardView) {
    let position = view.table.position;
    for spot in &view.board.layout.spots {
        let Place::Hole(hole) = spot.place else { continue };
        let is_barred = position.takasia() == Some(hole) && !view.playback.is_playing();
        if is_barred {
            ring(kit, view, hole, 3.0, theme::CORAL);
        }
        let signs = [
            (position.is_house(hole), Icon::Home, theme::BRIGHT_GOLD, -1.0),
            (is_barred, Icon::Lock, theme::CORAL, 1.0),
        ];
        for (_, icon, colour, aside) in signs.into_iter().filter(|sign| sign.0) {
            let rim = view.rim(hole, 0.0);
            let bounds = rim.iter().fold(Rect::EMPTY, |bounds, &point| bounds.union_point(point));
            let radius = (0.17 * bounds.size().min_element()).min(14.0);
            let centre = bounds.center() + vec2(aside, -1.0) * (bounds.half_size() - 0.55 * radius);
            kit.disc(centre, radius, theme::INK);
            kit.icon(icon, centre, 1.35 * radius, colour);
        }
    }
}

/// At the inner end of each of the steppe board's nine holes.
pub fn hole_names(kit: &mut Kit, view: &BoardView) {
    let layout = &view.board.layout;
    // Beside a panel the board is too small for them, or has values in their place.
    if !view.settings.hole_names
        || *view.activity != Activity::Game
        || view.flat.0.is_some()
        || layout.style != BoardStyle::Steppe
        || layout.rules.holes() != 9
    {
        return;
    }
    for spot in &layout.spots {
        let Place::Hole(hole) = spot.place else { continue };
        let project = |share: f32, aside: f32| {
            let point = spot.hollow.centre + spot.label_side * spot.hollow.half_size() * share + Vec2::X * aside;
            view.on_screen(point)
        };
        let (name, centre) = (view.words.get(&format!("hole-name-{}", hole.number)), project(0.85, 0.0));
        let (centre, room, size) = match (project(0.85, layout.pitch) - centre).abs() {
            along if along.x > along.y => (centre, along.x, 13.0),
            along => {
                (project(0.0, 0.45 * layout.pitch), (project(1.0, 0.0) - project(-1.0, 0.0)).x.abs().max(along.y), 10.0)
            }
        };
        let style = Type::body(size, theme::CREAM);
        let size =
            (style.size * (room - 12.0) / kit.measure(&name, style, f32::INFINITY).x).floor().clamp(8.0, style.size);
        kit.facing(view.is_across(hole.side), centre, |kit| tag(kit, &name, style.sized(size), centre, theme::INK));
    }
}

fn tag(kit: &mut Kit, text: &str, style: Type, centre: Vec2, ground: bevy_egui::egui::Color32) {
    let rect = Rect::from_center_size(centre, kit.measure(text, style, f32::INFINITY) + vec2(8.0, 0.0));
    kit.fill(rect.inflate(1.0), 6.0, if ground == theme::INK { theme::EDGE } else { theme::INK });
    kit.fill(rect, 5.0, ground);
    kit.label(text, style, rect, Align::Centre);
}
