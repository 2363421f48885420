//! Where the player stands on the journey, and the ways from there to each of its parts.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::base::Action;
use crate::game::base::text::Words;
use crate::game::features::journey::{PlayerTravels, Travel};
use crate::game::features::lessons::Learn;
use crate::game::ui::kit::{Button, Icon, Labels};
use crate::game::ui::navigation::{Nav, Screen};
use crate::game::ui::screens::parts::Starter;
use crate::journey::{Encounter, Stop, Trial, Way, character, stop_of};

#[derive(SystemParam)]
pub struct Traveller<'w> {
    pub words: Res<'w, Words>,
    pub starter: Starter<'w>,
    pub travels: Res<'w, PlayerTravels>,
}

/// Opens the title and then these over it, so that Back leads out by the map.
fn by_way_of(screens: impl IntoIterator<Item = Screen>) -> Action {
    let from_title = [Screen::Title, Screen::Journey].into_iter().chain(screens);
    from_title.fold(Learn::Leave.into(), |action, screen| Action::both(action, Nav::Open(screen)))
}

impl Traveller<'_> {
    pub fn way(&self) -> Way<'_> {
        let has_done = Box::new(|task: &_| self.starter.progress.is_done(task));
        Way { travels: &self.travels, ratings: &self.starter.ratings, has_done }
    }

    pub fn about_stop(&self, stop: &Stop, topic: &str) -> String {
        self.words.get(&format!("stop-{}-{topic}", stop.id))
    }

    pub fn title(&self, encounter: &'static Encounter) -> String {
        let words = &*self.words;
        match &encounter.trial {
            Trial::Lesson(_) | Trial::Puzzle(_) => words.get(&encounter.id),
            Trial::Bout(bout) => match (bout.challenge, character(&bout.against)) {
                (Some(challenge), _) => words.get(challenge.key()),
                (None, opponent) if bout.round.is_none() => {
                    opponent.map(|opponent| words.character_name(opponent)).unwrap_or_default()
                }
                (None, _) => {
                    let up_to = stop_of(encounter).encounters.iter().take_while(|it| *it != encounter);
                    let earlier = up_to.filter(|it| it.bout().is_some_and(|bout| bout.round.is_some())).count();
                    words.with("round-number", [("number", (earlier + 1).into())])
                }
            },
        }
    }

    pub fn to_map() -> Action {
        by_way_of([])
    }

    pub fn to_stop(stop: &'static Stop) -> Action {
        by_way_of([Screen::Stop(stop)])
    }

    pub fn to_keepsakes(stop: &'static Stop) -> Action {
        by_way_of([Screen::Stop(stop), Screen::Keepsakes(Some(stop))])
    }

    pub fn to_crosstable(stop: &'static Stop) -> Action {
        by_way_of([Screen::Stop(stop), Screen::Crosstable(stop)])
    }

    /// A lesson begins at once, at its first step that has not been done. A bout has a page first.
    pub fn to_encounter(&self, encounter: &'static Encounter) -> Action {
        let (stop, tasks) = (stop_of(encounter), encounter.tasks());
        match tasks.iter().find(|task| !self.starter.progress.is_done(task)).or(tasks.first()) {
            Some(task) => Action::both(Learn::Meet(encounter, task.clone()), Travel::Visit(stop)),
            None => by_way_of([Screen::Stop(stop), Screen::Encounter(encounter)]),
        }
    }

    pub fn next_button(&self, encounter: &'static Encounter) -> Button {
        let is_whole = encounter.bout().is_some_and(|bout| bout.challenge.is_none() && bout.round.is_none());
        let label =
            self.words.with(if is_whole { "game-next" } else { "up-next" }, [("title", self.title(encounter).into())]);
        Button::new(label, Icon::Right, self.to_encounter(encounter))
    }

    /// To what follows an encounter at its stop, whether or not the encounter was done.
    pub fn onwards(&self, from: &'static Encounter) -> Button {
        let (stop, way) = (stop_of(from), self.way());
        let mut later = way.open_encounters(stop).iter().skip_while(|it| *it != from).skip(1);
        match later.find(|it| !way.is_passed(it)) {
            Some(next) => self.next_button(next),
            None => self.words.button("go-on", Icon::Right, Self::to_stop(stop)),
        }
    }
}
