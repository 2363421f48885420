//! The screen as a screen reader meets it: every control with a name and a value, and the words between them.

use bevy::prelude::*;
use serde::Serialize;

use super::sentences;
use crate::game::action::Action;
use crate::game::play::Mode;
use crate::game::settings::Narration;
use crate::game::ui::view::View;
use crate::game::ui::{Control, Controls, Focus, Passage, Role, Voice};
use crate::rules::{Hole, Move};

#[derive(Resource, Default, Serialize)]
pub struct Outline {
    pub controls: Vec<OutlinedControl>,
    /// In order.
    pub passages: Vec<Passage>,
    /// The index of the control that has the focus.
    pub focus: Option<usize>,
    /// All that there is to say of that control.
    pub focus_in_words: String,
}

#[derive(Serialize)]
pub struct OutlinedControl {
    #[serde(serialize_with = "as_text")]
    pub id: u64,
    pub label: String,
    pub value: String,
    /// What pressing it would do, or what it is worth.
    pub detail: String,
    pub role: Role,
    pub enabled: bool,
    pub focusable: bool,
    /// Left, top, width and height, in the window's logical pixels.
    pub area: [f32; 4],
}

/// A page's numbers cannot hold all of an id.
#[allow(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference; on wasm the lint is silent")]
fn as_text<S: serde::Serializer>(id: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(id)
}

pub fn write(view: View, controls: Res<Controls>, focus: Res<Focus>, mut outline: ResMut<Outline>) {
    let is_same = |(control, known): (&Control, &OutlinedControl)| control.id.value() == known.id;
    let has_same_controls =
        controls.list.len() == outline.controls.len() && controls.list.iter().zip(&outline.controls).all(is_same);
    // Nothing here changes while seeds fly, and those are the frames with no time to spare.
    if !(view.sowing.is_playing() && has_same_controls) || view.game.is_changed() || controls.is_page {
        outline.controls = controls.list.iter().map(|control| view.outlined(control, controls.zoom)).collect();
        outline.passages = if controls.is_page { Vec::new() } else { view.table_passages() };
        outline.passages.extend(controls.passages.iter().cloned());
    }
    outline.focus = controls.list.iter().position(|control| focus.is_on(control.id));
    outline.focus_in_words =
        outline.focus.map_or_else(String::new, |index| view.in_words(&outline.controls[index], focus.is_on_group));
}

impl View<'_, '_> {
    fn outlined(&self, control: &Control, zoom: f32) -> OutlinedControl {
        let (corner, size) = (control.rect.min * zoom, control.rect.size() * zoom);
        let (value, mv) = match control.action {
            Action::Hole(hole) => (self.contents(hole, false), self.moves_from(hole).find(|mv| mv.direction.is_none())),
            Action::Direction(way) => (String::new(), self.choice.circle.map(|hole| Move::towards(hole.number, way))),
            Action::Confirm => {
                (self.choice.pending.map(|mv| self.move_in_words(mv)).unwrap_or_default(), self.choice.pending)
            }
            _ => (control.value.clone(), None),
        };
        OutlinedControl {
            id: control.id.value(),
            label: control.label.clone(),
            value,
            detail: sentences(mv.into_iter().flat_map(|mv| [self.forecast(mv), self.worth(mv)]).flatten()),
            role: control.role,
            enabled: control.enabled && control.playable,
            focusable: control.focusable,
            area: [corner.x, corner.y, size.x, size.y].map(f32::round),
        }
    }

    /// The engine's value, where the analysis board shows it.
    fn worth(&self, mv: Move) -> Option<String> {
        let is_shown = self.game.mode() == Mode::Study && self.settings.values;
        let report = self.study.values(&self.game).iter().find(|report| is_shown && report.best == mv)?;
        Some(self.words.with("said-value", [("text", self.words.value(report.score).into())]))
    }

    fn in_words(&self, control: &OutlinedControl, is_group: bool) -> String {
        if is_group {
            return self.words.with("said-group", [("text", control.label.as_str().into())]);
        }
        let state = match control.role {
            _ if !control.enabled => self.words.get("is-unavailable"),
            Role::Option { chosen: true } => self.words.get("is-chosen"),
            _ => String::new(),
        };
        sentences([&control.label, &control.value, &state, &control.detail])
    }

    /// What the plates, the status line and the marks on the board show.
    fn table_passages(&self) -> Vec<Passage> {
        let (side, mode) = (self.game.acting_side(), self.game.mode());
        let tells_turn = mode == Mode::Game && (self.game.awaits_human() || self.game.has_teams());
        let remark = self.remarks.latest().map(|remark| self.remark(remark));
        // A remark is announced as it is made, and a hint with its move.
        let status =
            self.status().filter(|_| mode == Mode::Game && self.choice.hint.is_none()).map(|status| status.text);
        let places = |holes: &[Hole]| holes.iter().map(|&hole| self.owned_place(hole)).collect::<Vec<_>>().join(", ");
        let with = |key, text: String| self.words.with(key, [("text", text.into())]);
        let marked = Some(self.marked_by_lesson()).filter(|holes| !holes.is_empty());
        let passages = [
            (Some(self.game_name(self.board.layout.rules.variant())), Voice::Heading),
            (self.turn_in_words(), if tells_turn { Voice::News } else { Voice::Quiet }),
            (self.choice.circle.map(|hole| with("said-picked", places(&[hole]))), Voice::News),
            (status.clone(), if status == remark { Voice::Quiet } else { Voice::News }),
            (self.choice.hint.map(|mv| with("said-hint", self.move_in_words(mv))), Voice::News),
            (marked.map(|holes| with("said-marked", places(holes))), Voice::News),
            (Some(self.score_in_words()), Voice::Quiet),
            (self.clocks_in_words(), Voice::Quiet),
            (Some(self.row_in_words(side)), Voice::Quiet),
            (Some(self.row_in_words(!side)), Voice::Quiet),
            (self.narration(Narration::Full), Voice::Quiet),
        ];
        passages.into_iter().filter_map(|(text, voice)| Some(Passage { before: 0, text: text?, voice })).collect()
    }
}
