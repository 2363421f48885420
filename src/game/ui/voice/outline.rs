//! The screen as a screen reader meets it: every control with a name and a value, and the words between them.

use bevy::prelude::*;
use serde::Serialize;

use crate::game::base::Activity;
use crate::game::base::settings::Narration;
use crate::game::base::text::Words;
use crate::game::play::{LatestStatus, Pick};
use crate::game::ui::board::BoardView;
use crate::game::ui::kit::{Control, Controls, Emphasis, Focus, Passage, Role};
use crate::game::ui::screens::{Body, Content};
use crate::game::ui::words::sentences;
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

pub fn write_outline(
    view: BoardView,
    (content, latest): (Res<Content>, Res<LatestStatus>),
    (controls, focus): (Res<Controls>, Res<Focus>),
    mut outline: ResMut<Outline>,
) {
    let is_same = |(control, known): (&Control, &OutlinedControl)| control.id.value() == known.id;
    let has_same_controls =
        controls.list.len() == outline.controls.len() && controls.list.iter().zip(&outline.controls).all(is_same);
    // Nothing here changes while seeds fly, and those are the frames with no time to spare.
    if !(view.playback.is_playing() && has_same_controls) || view.table.is_changed() || controls.is_page {
        outline.controls = controls.list.iter().map(|control| outlined(&view, control, controls.zoom)).collect();
        outline.passages = if controls.is_page { Vec::new() } else { table_passages(&view, &content, &latest) };
        outline.passages.extend(controls.passages.iter().cloned());
    }
    outline.focus = controls.list.iter().position(|control| focus.is_on(control.id));
    outline.focus_in_words = outline
        .focus
        .map_or_else(String::new, |index| in_words(&view.words, &outline.controls[index], focus.is_on_group));
}

fn outlined(view: &BoardView, control: &Control, zoom: f32) -> OutlinedControl {
    let (corner, size) = (control.rect.min * zoom, control.rect.size() * zoom);
    let (value, mv) = match control.action.get() {
        Some(&Pick::Hole(hole)) => (view.contents(hole, false), view.sole_move(hole)),
        Some(&Pick::Direction(way)) => (String::new(), view.choice.circle.map(|hole| Move::towards(hole.number, way))),
        Some(Pick::Confirm) => {
            (view.choice.pending.map(|mv| view.move_in_words(mv)).unwrap_or_default(), view.choice.pending)
        }
        _ => (control.value.clone(), None),
    };
    OutlinedControl {
        id: control.id.value(),
        label: control.label.clone(),
        value,
        detail: sentences(mv.into_iter().flat_map(|mv| [view.forecast(mv), worth(view, mv)]).flatten()),
        role: control.role,
        enabled: control.enabled && control.playable,
        focusable: control.focusable,
        area: [corner.x, corner.y, size.x, size.y].map(f32::round),
    }
}

/// The engine's value, where the analysis board shows it.
fn worth(view: &BoardView, mv: Move) -> Option<String> {
    let report = view.table.marks.values.iter().find(|report| report.best == mv)?;
    Some(view.words.with("said-value", [("text", view.words.value(report.score).into())]))
}

fn in_words(words: &Words, control: &OutlinedControl, is_group: bool) -> String {
    if is_group {
        return words.with("said-group", [("text", control.label.as_str().into())]);
    }
    let state = match control.role {
        _ if !control.enabled => words.get("is-unavailable"),
        Role::Option { chosen: true } => words.get("is-chosen"),
        _ => String::new(),
    };
    sentences([&control.label, &control.value, &state, &control.detail])
}

/// What the plates, the status line and the marks on the board show.
fn table_passages(view: &BoardView, content: &Content, latest: &LatestStatus) -> Vec<Passage> {
    let side = view.table.acting_side();
    let tells_turn = *view.activity == Activity::Game && (view.table.awaits_human() || view.table.seats.has_teams());
    let told = latest.get().map(|status| view.status(status));
    // What has happened is announced as it does, and a hint with its move.
    let status = match &content.body {
        Body::Bars { status: Some(status), .. } if view.choice.hint.is_none() || view.choice.pending.is_some() => {
            Some(status.text.clone())
        }
        _ => None,
    };
    let places = |holes: &[Hole]| holes.iter().map(|&hole| view.owned_place(hole)).collect::<Vec<_>>().join(", ");
    let with = |key, text: String| view.words.with(key, [("text", text.into())]);
    let marked = Some(view.table.marks.lit).filter(|holes| !holes.is_empty());
    let passages = [
        (Some(view.words.game_name(view.board.layout.rules.variant())), Emphasis::Heading),
        (view.turn_in_words(), if tells_turn { Emphasis::News } else { Emphasis::Quiet }),
        (view.choice.circle.map(|hole| with("said-picked", places(&[hole]))), Emphasis::News),
        (status.clone(), if status == told { Emphasis::Quiet } else { Emphasis::News }),
        (view.choice.hint.map(|mv| with("said-hint", view.move_in_words(mv))), Emphasis::News),
        (
            view.choice.hint.and_then(|mv| view.point_of(mv)).filter(|_| *view.activity == Activity::Game),
            Emphasis::News,
        ),
        (marked.map(|holes| with("said-marked", places(holes))), Emphasis::News),
        (Some(view.score_in_words()), Emphasis::Quiet),
        (view.clocks_in_words(), Emphasis::Quiet),
        (Some(view.row_in_words(side)), Emphasis::Quiet),
        (Some(view.row_in_words(!side)), Emphasis::Quiet),
        (view.narration(Narration::Full), Emphasis::Quiet),
    ];
    passages.into_iter().filter_map(|(text, emphasis)| Some(Passage { before: 0, text: text?, emphasis })).collect()
}
