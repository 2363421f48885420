//! The board's own controls and numerals: a control and a count for every cup.

use bevy::prelude::*;
use bevy_egui::egui::{self, Id};

use super::pen::{Align, Pen};
use super::theme::{self, Type};
use super::view::View;
use super::{Control, Role, Shortcut};
use crate::game::action::Action;
use crate::game::play::Mode;
use crate::game::study::Edit;
use crate::game::table::{Spot, Table};
use crate::rules::{Hole, Move, Place, Side};

impl View<'_, '_> {
    /// A cup keeps its id when the turn passes between two people, so the focus stays on the same number.
    pub fn cup_id(&self, hole: Hole) -> Id {
        Id::new(("cup", hole.side == self.game.acting_side(), hole.number))
    }

    /// The moves that a person could make from this hole just now.
    pub fn moves_from(&self, hole: Hole) -> impl Iterator<Item = Move> {
        let position = self.game.position();
        let open = self.game.awaits_human() && !self.sowing.is_playing() && hole.side == position.side();
        let open = open && self.game.drawn().is_none_or(|drawn| drawn == hole);
        position.legal_moves().filter(move |mv| open && mv.hole == hole.number)
    }

    pub fn can_play(&self, hole: Hole) -> bool {
        self.moves_from(hole).next().is_some()
    }

    /// A hole's count, where the player may be told it.
    pub fn told(&self, hole: Hole) -> String {
        if self.game.hides(hole) { "?".to_owned() } else { self.count(hole).to_string() }
    }

    pub fn numeral(&self) -> Type {
        if let Some(chart) = self.flat.0 {
            return Type::bold((chart.unit() / 4.0).clamp(7.0, 24.0).round(), theme::CREAM);
        }
        // On a small board a numeral may be no larger than the strip that it stands in.
        let (least, strip) = match self.board.layout.table {
            Table::Steppe => (12f32, 3.0),
            Table::Court => (15.0, 2.1),
            Table::Carved | Table::Sand => (15.0, 4.0),
        };
        let scale = self.lens.scale();
        Type::bold((scale * 1.75).clamp(least.min(strip * scale).max(5.0), 24.0).round(), theme::CREAM)
    }
}

impl Pen<'_> {
    pub fn counts(&mut self, view: &View) {
        for spot in &view.board.layout.spots {
            match (spot.place, &view.flat.0) {
                (Place::Hole(hole), Some(chart)) => self.flat_count(view, chart, hole),
                (Place::Store(side), Some(chart)) => self.flat_store(view, chart, side),
                (Place::Hole(hole), None) => self.count(view, spot, hole),
                (Place::Store(side), None) => self.name_tag(view, spot, side),
            }
        }
    }

    /// Light where the hole can be played and dark where it cannot. Either way its ground is solid.
    fn count(&mut self, view: &View, spot: &Spot, hole: Hole) {
        let style = view.numeral();
        let text = view.told(hole);
        let height = (1.3 * style.size).round();
        let rect = view.label_box(
            spot,
            vec2((self.measure(&text, style, f32::INFINITY).x + 0.5 * style.size).max(height), height),
        );
        let playable = view.can_play(hole);
        let (ground, ink) = if playable { (theme::CREAM, theme::INK) } else { (theme::INK, theme::CREAM) };
        self.fill(rect.inflate(1.0), height, if playable { theme::INK } else { theme::EDGE });
        self.fill(rect, height, ground);
        if view.is_marked(hole.into()) {
            return self.emblem(!hole.side, rect.center(), 0.28 * height);
        }
        let write = |pen: &mut Self| pen.figure(&text, Type::bold(style.size, ink), rect, Align::Centre);
        self.facing(view.is_across(hole.side), rect.center(), write);
        if view.game.position().is_unplayed(hole) {
            let corner = vec2(rect.max.x, rect.min.y - 1.0);
            self.disc(corner, 0.2 * height + 1.5, theme::INK);
            self.disc(corner, 0.2 * height, theme::CORAL);
        }
    }

    fn name_tag(&mut self, view: &View, spot: &Spot, side: Side) {
        let numeral = view.numeral();
        let name =
            (view.short_name(side), Type::body((0.8 * numeral.size).round().max(numeral.size.min(12.0)), theme::CREAM));
        let count = (view.count(spot.place).to_string(), Type::bold(numeral.size, theme::side_colour(side)));
        let height = (1.5 * numeral.size).round();
        let [name_width, count_width] =
            [&name, &count].map(|(text, style)| self.measure(text, *style, f32::INFINITY).x + 0.3 * height);
        // Where the screen's edge or a panel leaves the tag no room, the emblem alone says whose it is.
        let [full, short] =
            [name_width, 0.2 * height].map(|name| view.label_box(spot, vec2(height + name + count_width, height)));
        let rim = view.on_screen(spot.hollow.centre + spot.label_side * spot.hollow.half_size());
        let has_panel =
            (view.game.mode() != Mode::Game || view.game.is_over()) && view.lens.screen.x > view.lens.screen.y;
        let rect = if full.contains(rim) || has_panel { short } else { full };
        self.fill(rect.inflate(1.0), height, theme::EDGE);
        self.fill(rect, height, theme::INK);
        self.facing(view.is_across(side), rect.center(), |pen| {
            pen.emblem(side, rect.min + vec2(0.55, 0.5) * height, 0.2 * height);
            let inner = Rect::new(rect.min.x + height, rect.min.y, rect.max.x - 0.35 * height, rect.max.y);
            if rect == full {
                pen.label(&name.0, name.1, inner, Align::Left);
            }
            pen.figure(&count.0, count.1, inner, Align::Right);
        });
    }

    /// In the editor every cup is a control, which selects it.
    pub fn editor_controls(&mut self, view: &View) {
        for spot in &view.board.layout.spots {
            let (id, rect) = (Id::new(("edited", spot.place)), view.target(spot));
            let control = Control::new(id, view.place_name(spot.place), Action::Edit(Edit::Select(spot.place)), rect);
            let group = Some(Id::new(("row", matches!(spot.place, Place::Hole(Hole { side: Side::South, .. })))));
            self.controls.push(Control {
                role: Role::Cup,
                group,
                value: view.count(spot.place).to_string(),
                ..control
            });
            if view.editor.selected == spot.place {
                self.ring(view, spot.place, 6.0, theme::BRIGHT_GOLD);
            }
            if self.focus.points_at(id) {
                self.ring(view, spot.place, 2.0, theme::CREAM);
            }
        }
    }

    /// Makes every hole a control. Only the acting side's take the focus and the digit keys.
    pub fn cup_controls(&mut self, view: &View) {
        let acting = view.game.acting_side();
        for spot in &view.board.layout.spots {
            let Place::Hole(hole) = spot.place else { continue };
            let arguments = [("name", view.name(hole.side).into()), ("number", hole.number.into())];
            let control = Control::new(
                view.cup_id(hole),
                view.words.with("cup-label", arguments),
                Action::Hole(hole),
                view.target(spot),
            );
            let first_move = view.moves_from(hole).next();
            if first_move.is_some() && self.focus.points_at(control.id) && !self.focus.shown {
                self.context.set_cursor_icon(egui::CursorIcon::PointingHand);
            }
            self.controls.push(Control {
                role: Role::Cup,
                shortcut: (hole.side == acting).then_some(Shortcut::Hole(hole.number)),
                focusable: hole.side == acting,
                has_preview: view.settings.preview && first_move.is_some_and(|mv| mv.direction.is_none()),
                playable: first_move.is_some(),
                group: view.choice.is_asking().then(|| Id::new("cups")),
                ..control
            });
        }
    }
}
