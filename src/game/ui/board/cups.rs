//! The board's own controls and numerals: a control and a count for every cup.

use bevy::prelude::*;
use bevy_egui::egui::{self, Id};

use super::flat::{flat_count, flat_store};
use super::marks::ring;
use super::view::BoardView;
use crate::game::base::Activity;
use crate::game::base::settings::Shortcut;
use crate::game::board::{BoardStyle, Spot};
use crate::game::features::editor::Edit;
use crate::game::play::Pick;
use crate::game::ui::kit::theme::Type;
use crate::game::ui::kit::{Align, Control, Icon, Kit, Role, theme};
use crate::rules::{BySide, Hole, Move, Place, Side};

impl BoardView<'_, '_> {
    /// A cup keeps its id when the turn passes between two people, so the focus stays on the same number.
    pub fn cup_id(&self, hole: Hole) -> Id {
        Id::new(("cup", hole.side == self.table.acting_side(), hole.number))
    }

    /// The moves that a person could make from this hole just now.
    pub fn moves_from(&self, hole: Hole) -> impl Iterator<Item = Move> {
        let is_open = !self.playback.is_playing() && self.choice.safari.is_none();
        self.table.moves_from(hole).filter(move |_| is_open)
    }

    /// The move that pressing this hole would make just now.
    pub fn sole_move(&self, hole: Hole) -> Option<Move> {
        self.table.sole_move(hole).filter(|_| self.can_play(hole))
    }

    pub fn can_play(&self, hole: Hole) -> bool {
        self.moves_from(hole).next().is_some()
    }

    /// A hole's count, where the player may be told it.
    pub fn told(&self, hole: Hole) -> String {
        if self.table.hides(hole) { "?".to_owned() } else { self.count(hole).to_string() }
    }

    pub fn numeral(&self) -> Type {
        if let Some(chart) = self.flat.0 {
            return Type::bold((chart.unit() / 4.0).clamp(7.0, 24.0).round(), theme::CREAM);
        }
        // On a small board a numeral may be no larger than the strip that it stands in.
        let (least, strip) = match self.board.layout.style {
            BoardStyle::Steppe => (12f32, 3.0),
            BoardStyle::Court => (15.0, 2.1),
            BoardStyle::FourRow => (15.0, 2.6),
            _ => (15.0, 4.0),
        };
        let scale = self.lens.scale();
        Type::bold((scale * 1.75).clamp(least.min(strip * scale).max(5.0), 24.0).round(), theme::CREAM)
    }
}

pub fn counts(kit: &mut Kit, view: &BoardView) {
    let (style, uncovered) = (view.numeral(), view.uncovered());
    for spot in &view.board.layout.spots {
        match (spot.place, &view.flat.0) {
            (Place::Hole(hole), Some(chart)) => flat_count(kit, view, chart, hole),
            (Place::Store(side), Some(chart)) => flat_store(kit, view, chart, side),
            (Place::Hole(hole), None) => hole_count(kit, view, (spot, hole), style, &uncovered),
            (Place::Store(side), None) => name_tag(kit, view, spot, side),
        }
    }
}

fn hole_count(
    kit: &mut Kit,
    view: &BoardView,
    (spot, hole): (&Spot, Hole),
    style: Type,
    uncovered: impl Fn(Vec2) -> f32,
) {
    let text = view.told(hole);
    let height = (1.3 * style.size).round();
    let rect = view.label_box(spot, vec2((kit.figure_width(&text, style) + 0.5 * style.size).max(height), height));
    kit.faded(uncovered(rect.center()), |kit| count_in(kit, view, hole, (&text, style), rect));
}

/// Stronger where the hole can be played. A quiet count is a figure on the wood, and a loud one has a solid ground.
fn count_in(kit: &mut Kit, view: &BoardView, hole: Hole, (text, style): (&str, Type), rect: Rect) {
    let (height, playable) = (rect.height(), view.can_play(hole));
    let ink = if view.is_quiet() {
        // A claimed hole is empty too, and its marker says whose it is.
        if text == "0" {
            return;
        }
        if view.board.layout.style.is_pale() {
            kit.haze(rect, egui::Color32::from_rgba_premultiplied(100, 90, 68, 28));
            theme::INK
        } else {
            kit.haze(rect, theme::INK.gamma_multiply(0.78));
            theme::CREAM
        }
    } else {
        kit.fill(rect.inflate(1.0), height, if playable { theme::INK } else { theme::EDGE });
        kit.fill(rect, height, if playable { theme::CREAM } else { theme::INK });
        if playable { theme::INK } else { theme::CREAM }
    };
    if view.table.position.is_burnt(hole) {
        return kit.icon(Icon::Close, rect.center(), 0.7 * height, ink);
    } else if view.is_marked(hole.into()) {
        return kit.emblem(!hole.side, rect.center(), 0.28 * height);
    }
    let weight = if view.is_quiet() && !playable { Type::body } else { Type::bold };
    let write = |kit: &mut Kit| kit.figure(text, weight(style.size, ink), rect, Align::Centre);
    kit.facing(view.is_across(hole.side), rect.center(), write);
    if view.table.position.is_unplayed(hole) {
        let corner = vec2(rect.max.x, rect.min.y - 1.0);
        kit.disc(corner, 0.2 * height + 1.5, theme::INK);
        kit.disc(corner, 0.2 * height, theme::CORAL);
    }
}

fn name_tag(kit: &mut Kit, view: &BoardView, spot: &Spot, side: Side) {
    let numeral = view.numeral();
    let name =
        (view.short_name(side), Type::body((0.8 * numeral.size).round().max(numeral.size.min(12.0)), theme::CREAM));
    let count = (view.count(spot.place).to_string(), Type::bold(numeral.size, theme::side_colour(side)));
    let height = (1.5 * numeral.size).round();
    let widths = [kit.measure(&name.0, name.1, f32::INFINITY).x, kit.figure_width(&count.0, count.1)];
    let [name_width, count_width] = widths.map(|width| width + 0.3 * height);
    // Where the screen's edge or a panel leaves the tag no room, the emblem alone says whose it is.
    let [full, short] =
        [name_width, 0.2 * height].map(|name| view.label_box(spot, vec2(height + name + count_width, height)));
    let rim = view.on_screen(spot.hollow.centre + spot.label_side * spot.hollow.half_size());
    let has_panel =
        (*view.activity != Activity::Game || view.table.is_over()) && view.lens.screen.x > view.lens.screen.y;
    // On a small board a name would also cover the nearest count.
    let rect = if full.contains(rim) || has_panel || view.is_face_to_face() && view.lens.screen.x < 500.0 {
        short
    } else {
        full
    };
    kit.fill(rect.inflate(1.0), height, theme::EDGE);
    kit.fill(rect, height, theme::INK);
    kit.facing(view.is_across(side), rect.center(), |kit| {
        kit.emblem(side, rect.min + vec2(0.55, 0.5) * height, 0.2 * height);
        let inner = Rect::new(rect.min.x + height, rect.min.y, rect.max.x - 0.35 * height, rect.max.y);
        if rect == full {
            kit.label(&name.0, name.1, inner, Align::Left);
        }
        kit.figure(&count.0, count.1, inner, Align::Right);
    });
}

/// In the editor every cup is a control, which selects it.
pub fn editor_controls(kit: &mut Kit, view: &BoardView) {
    for spot in &view.board.layout.spots {
        let (id, rect) = (Id::new(("edited", spot.place)), view.target(spot));
        let control = Control::new(id, view.words.place(spot.place), Edit::Select(spot.place), rect);
        let group = Some(Id::new(("row", matches!(spot.place, Place::Hole(Hole { side: Side::South, .. })))));
        kit.controls.push(Control { role: Role::Cup, group, value: view.count(spot.place).to_string(), ..control });
        if view.table.marks.selected == Some(spot.place) {
            ring(kit, view, spot.place, 6.0, theme::BRIGHT_GOLD);
        }
        if kit.focus.points_at(id) {
            ring(kit, view, spot.place, 2.0, theme::CREAM);
        }
    }
}

/// Makes every hole a control. `unchanged` has the last frame's controls, if those of the holes still hold.
pub fn cup_controls(kit: &mut Kit, view: &BoardView, unchanged: Option<Vec<Control>>) {
    match unchanged {
        Some(mut controls) => {
            controls.retain(Control::is_cup);
            kit.controls = controls;
        }
        None => list_cups(kit, view),
    }
    if !kit.focus.shown && kit.controls.iter().any(|cup| cup.playable && kit.focus.points_at(cup.id)) {
        kit.context.set_cursor_icon(egui::CursorIcon::PointingHand);
    }
}

/// Only the acting side's take the focus and the digit keys.
fn list_cups(kit: &mut Kit, view: &BoardView) {
    let (acting, names) = (view.table.acting_side(), BySide::from_fn(|side| view.name(side)));
    kit.controls.reserve(view.board.layout.spots.len());
    for spot in &view.board.layout.spots {
        let Place::Hole(hole) = spot.place else { continue };
        let arguments = [("name", names[hole.side].as_str().into()), ("number", hole.number.to_string().into())];
        let control = Control::new(
            view.cup_id(hole),
            view.words.with("cup-label", arguments),
            Pick::Hole(hole),
            view.target(spot),
        );
        kit.controls.push(Control {
            role: Role::Cup,
            shortcut: (hole.side == acting).then_some(Shortcut::Hole(hole.number)),
            focusable: hole.side == acting,
            has_preview: view.has_preview() && view.sole_move(hole).is_some(),
            playable: view.can_play(hole),
            group: view.choice.is_asking().then(|| Id::new("cups")),
            ..control
        });
    }
}
