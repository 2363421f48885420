//! What is said without being looked for: moves, refusals, and words that have just come on screen.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy_egui::egui::Id;

use super::{Outline, Reading, sentences};
use crate::game::action::Action;
use crate::game::play::{Change, Mode, Remark};
use crate::game::settings::Narration;
use crate::game::ui::view::View;
use crate::game::ui::{Controls, Voice};
use crate::rules::Event;

/// So many are kept, for a reader that looks only now and then.
const KEPT: usize = 4;

#[derive(Resource, Default)]
pub struct Announcer {
    /// The latest, oldest first, each with a number that no other has.
    pub news: VecDeque<(u64, String)>,
    /// What the player asked to hear, which is also written until their next action.
    pub shown: Option<String>,
    scene: Option<Id>,
    /// The passages that have been announced, and are still on screen.
    heard: Vec<String>,
}

impl Announcer {
    fn say(&mut self, text: String) {
        if !text.is_empty() {
            self.news.push_back((self.news.back().map_or(1, |last| last.0 + 1), text));
            self.news.drain(..self.news.len().saturating_sub(KEPT));
        }
    }

    /// The passages that have not been heard. Of a page that has just opened, that is only its title.
    fn fresh(&mut self, outline: &Outline, is_new_scene: bool) -> Vec<String> {
        let live = || outline.passages.iter().filter(|passage| passage.voice != Voice::Quiet);
        let title = live().find(|passage| is_new_scene && passage.voice == Voice::Title);
        let is_told = |voice| title.is_none() || voice == Voice::Notice;
        let unheard = live().filter(|passage| !self.heard.contains(&passage.text) && is_told(passage.voice));
        let fresh = title.into_iter().chain(unheard).map(|passage| passage.text.clone()).collect();
        self.heard = live().map(|passage| passage.text.clone()).collect();
        fresh
    }
}

pub fn announce(
    (mut actions, mut changes): (MessageReader<Action>, MessageReader<Change>),
    (view, controls, outline): (View, Res<Controls>, Res<Outline>),
    mut announcer: ResMut<Announcer>,
) {
    let mut parts = Vec::new();
    if let Some(change) = changes.read().filter(|change| !matches!(change, Change::Skipped)).last() {
        match change {
            Change::Played { trace, .. } if matches!(trace.first(), Some(Event::Lift { .. })) => {
                parts.extend(view.narration(view.settings.access.narration));
            }
            Change::Jumped if view.game.mode() == Mode::Game && view.game.plies() > 0 && !controls.is_page => {
                parts.push(view.score_in_words());
            }
            _ => {}
        }
        // It is news each time that the turn comes round, although the words are the same.
        let turn = view.turn_in_words();
        announcer.heard.retain(|heard| Some(heard) != turn.as_ref());
    }
    let is_untold =
        |remark: &Remark| remark.is_refusal() || matches!(remark, Remark::MustFeed(_) | Remark::Linked { .. });
    let remark = view.remarks.latest().filter(|remark| view.remarks.is_changed() && is_untold(remark));
    parts.extend(remark.map(|remark| view.remark(remark)));
    let is_new_scene = std::mem::replace(&mut announcer.scene, controls.scene) != controls.scene;
    if is_new_scene && controls.is_page || !view.sowing.is_playing() && !view.study.is_reviewing {
        let fresh = announcer.fresh(&outline, is_new_scene);
        parts.extend(fresh.into_iter().filter(|text| Some(text) != remark.map(|remark| view.remark(remark)).as_ref()));
    }
    announcer.say(sentences(parts));
    for action in actions.read() {
        announcer.shown = if let Action::Read(reading) = *action {
            let text = read(reading, &view, &outline);
            announcer.say(text.clone());
            (reading != Reading::Screen).then_some(text)
        } else {
            None
        };
    }
}

fn read(reading: Reading, view: &View, outline: &Outline) -> String {
    match reading {
        Reading::Cup => outline.focus_in_words.clone(),
        Reading::OwnRow => view.row_in_words(view.game.acting_side()),
        Reading::OtherRow => view.row_in_words(!view.game.acting_side()),
        Reading::Score => {
            sentences([Some(view.score_in_words()), view.clocks_in_words(), view.turn_in_words()].into_iter().flatten())
        }
        Reading::LastMove => view.narration(Narration::Full).unwrap_or_else(|| view.words.get("no-moves")),
        Reading::Screen => sentences(outline.passages.iter().map(|passage| &passage.text)),
    }
}
