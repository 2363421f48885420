//! What is said without being looked for: moves, refusals, and words that have just come on screen.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy_egui::egui::Id;

use super::outline::Outline;
use crate::game::base::settings::{Narration, Readout};
use crate::game::base::{Acted, Activity};
use crate::game::features::study::Study;
use crate::game::play::{Change, LatestStatus, Status};
use crate::game::ui::board::BoardView;
use crate::game::ui::kit::{Controls, Emphasis};
use crate::game::ui::words::{Narrator, sentences};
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
        let live = || outline.passages.iter().filter(|passage| passage.emphasis != Emphasis::Quiet);
        let title = live().find(|passage| is_new_scene && passage.emphasis == Emphasis::Title);
        let is_told = |emphasis| title.is_none() || emphasis == Emphasis::Urgent;
        let unheard = live().filter(|passage| !self.heard.contains(&passage.text) && is_told(passage.emphasis));
        let fresh = title.into_iter().chain(unheard).map(|passage| passage.text.clone()).collect();
        self.heard = live().map(|passage| passage.text.clone()).collect();
        fresh
    }
}

pub fn announce(
    (mut acts, mut readouts, mut changes): (MessageReader<Acted>, MessageReader<Readout>, MessageReader<Change>),
    (view, controls, outline): (BoardView, Res<Controls>, Res<Outline>),
    (latest, study): (Res<LatestStatus>, Res<Study>),
    mut announcer: ResMut<Announcer>,
) {
    let mut parts = Vec::new();
    if let Some(change) = changes.read().last() {
        match change {
            Change::Played { trace, .. } if matches!(trace.first(), Some(Event::Lift { .. } | Event::Enter(_))) => {
                parts.extend(view.narration(view.settings.access.narration));
            }
            Change::Jumped if *view.activity == Activity::Game && view.table.plies > 0 && !controls.is_page => {
                parts.push(view.score_in_words());
            }
            _ => {}
        }
        // It is news each time that the turn comes round, although the words are the same.
        let turn = view.turn_in_words();
        announcer.heard.retain(|heard| Some(heard) != turn.as_ref());
    }
    let is_untold = |status: &Status| status.is_refusal() || matches!(status, Status::MustFeed(_));
    let status = latest.get().filter(|status| latest.is_changed() && is_untold(status));
    parts.extend(status.map(|status| view.status(status)));
    let is_new_scene = std::mem::replace(&mut announcer.scene, controls.scene) != controls.scene;
    let is_changing = view.playback.is_playing() || study.is_reviewing && *view.activity == Activity::Study;
    if is_new_scene && controls.is_page || !is_changing {
        let fresh = announcer.fresh(&outline, is_new_scene);
        parts.extend(fresh.into_iter().filter(|text| Some(text) != status.map(|status| view.status(status)).as_ref()));
    }
    announcer.say(sentences(parts));
    if acts.read().count() > 0 {
        announcer.shown = None;
    }
    for &readout in readouts.read() {
        let text = read(readout, &view, &outline);
        announcer.say(text.clone());
        announcer.shown = (readout != Readout::Screen).then_some(text);
    }
}

fn read(readout: Readout, view: &Narrator, outline: &Outline) -> String {
    match readout {
        Readout::Cup => outline.focus_in_words.clone(),
        Readout::OwnRow => view.row_in_words(view.table.acting_side()),
        Readout::OtherRow => view.row_in_words(!view.table.acting_side()),
        Readout::Score => {
            sentences([Some(view.score_in_words()), view.clocks_in_words(), view.turn_in_words()].into_iter().flatten())
        }
        Readout::LastMove => view.narration(Narration::Full).unwrap_or_else(|| view.words.get("no-moves")),
        Readout::Screen => sentences(outline.passages.iter().map(|passage| &passage.text)),
    }
}
