//! The map, a stop, and the list of a stop's encounters.

use bevy::prelude::*;

use super::tournament;
use super::traveller::Traveller;
use crate::game::base::Action;
use crate::game::ui::kit::{Badge, Button, Icon, Item, Labels, Leg, Page, PageShape, Pin, theme};
use crate::game::ui::navigation::{Nav, Screen};
use crate::game::ui::screens::parts::header;
use crate::journey::{Encounter, Stop, Trial, character, stops};

fn stop_button(traveller: &Traveller, stop: &'static Stop) -> Button {
    let button = Button::new(traveller.about_stop(stop, "name"), None, Nav::Open(Screen::Stop(stop)));
    button.enabled(traveller.way().is_open(stop))
}

pub fn map(traveller: &Traveller) -> Item {
    let way = traveller.way();
    let current = way.current_stop();
    let pin = |stop| Pin {
        stop,
        open: stop_button(traveller, stop),
        is_finished: way.is_finished(stop),
        is_current: current == Some(stop),
    };
    Item::Map(stops().iter().map(pin).collect())
}

pub fn journey(traveller: Traveller) -> Page {
    let (words, way) = (&*traveller.words, traveller.way());
    let is_new = stops().iter().all(|stop| traveller.travels.last_visit(stop).is_none());
    let leg = |(index, stop): (usize, &'static Stop)| {
        let games: Vec<_> = stop.games().into_iter().map(|game| words.game_name(game)).collect();
        let state = match way.stars(stop) {
            _ if !way.is_open(stop) => {
                words.with("opens-after", [("title", traveller.about_stop(&stops()[index - 1], "name").into())])
            }
            [0, _] if !way.is_finished(stop) => traveller.about_stop(stop, "where"),
            [won, all] => words.with("stars-of", [("count", won.into()), ("all", all.into())]),
        };
        Leg {
            open: stop_button(&traveller, stop),
            badge: Badge::Number(index + 1),
            detail: format!("{} · {state}", games.join(", ")),
            is_done: way.is_finished(stop),
            stars: Vec::new(),
            state: if way.is_finished(stop) { words.get("done") } else { String::new() },
        }
    };
    let mut items = vec![map(&traveller)];
    items.push(match way.current_stop() {
        Some(stop) => {
            let key = if is_new { "begin-at" } else { "go-on-at" };
            let label = words.with(key, [("title", traveller.about_stop(stop, "name").into())]);
            Button::new(label, Icon::Play, Nav::Open(Screen::Stop(stop))).primary().into()
        }
        None => Item::Text(words.get("journey-finished")),
    });
    items.extend(is_new.then(|| Item::Note(words.get("journey-help"), theme::MUTED)));
    items.push(Item::Legs(stops().iter().enumerate().map(leg).collect()));
    Page { shape: PageShape::Column, header: Some(header(words, "journey")), items }
}

pub fn stop(In(stop): In<&'static Stop>, traveller: Traveller) -> Page {
    let (words, way) = (&*traveller.words, traveller.way());
    let passed = stop.encounters.iter().filter(|encounter| way.is_passed(encounter)).count();
    let all = words.with("all-encounters", [("count", passed.into()), ("all", stop.encounters.len().into())]);
    let mut items = Vec::new();
    if let Some(next) = way.next_at(stop) {
        items.push(Item::Subhead(traveller.about_stop(stop, "where")));
        items.push(Item::Note(traveller.about_stop(stop, "story"), theme::CREAM));
        items.push(traveller.next_button(next).primary().into());
    } else {
        items.push(Item::Subhead(words.get("stop-finished")));
        items.push(Item::Note(traveller.about_stop(stop, "gift"), theme::CREAM));
        let travel = match way.stop_from(stop) {
            Some(next) => {
                let label = words.with("travel-to", [("title", traveller.about_stop(next, "name").into())]);
                Button::new(label, Icon::Map, Traveller::to_stop(next))
            }
            None => words.button("journey", Icon::Map, Traveller::to_map()),
        };
        items.push(travel.primary().into());
        items.push(words.button("keepsakes", Icon::Pouch, Traveller::to_keepsakes(stop)).into());
    }
    items.push(Button::new(all, Icon::List, Nav::Open(Screen::Itinerary(stop))).into());
    items.extend(tournament::button(&traveller, stop).map(Item::from));
    Page { shape: PageShape::Side, header: Some(header(words, &format!("stop-{}-name", stop.id))), items }
}

pub fn itinerary(In(stop): In<&'static Stop>, traveller: Traveller) -> Page {
    let legs = stop.encounters.iter().map(|encounter| leg(&traveller, stop, encounter)).collect();
    let items = vec![Item::Legs(legs), Item::Footnote(traveller.about_stop(stop, "story"))];
    Page { shape: PageShape::Column, header: Some(header(&traveller.words, &format!("stop-{}-name", stop.id))), items }
}

fn leg(traveller: &Traveller, stop: &'static Stop, encounter: &'static Encounter) -> Leg {
    let (words, way) = (&*traveller.words, traveller.way());
    let (is_open, is_done) = (way.open_encounters(stop).contains(encounter), way.is_passed(encounter));
    let opponent = encounter.bout().and_then(|bout| character(&bout.against));
    let (icon, kind) = match &encounter.trial {
        Trial::Lesson(_) => (Icon::Book, words.get("kind-lesson")),
        Trial::Puzzle(_) => (Icon::Bulb, words.get("kind-puzzle")),
        Trial::Bout(bout) if bout.challenge.is_none() && bout.round.is_none() => (Icon::Play, words.get("kind-game")),
        Trial::Bout(_) => (Icon::Play, opponent.map(|it| words.character_name(it)).unwrap_or_default()),
    };
    let stars = encounter.bout().map_or(Vec::new(), |_| traveller.travels.stars(encounter).into());
    let won = stars.iter().filter(|&&is_won| is_won).count();
    let is_credited = is_done && won == 0 && way.is_credited(encounter);
    let action = if encounter.bout().is_some() {
        Action::from(Nav::Open(Screen::Encounter(encounter)))
    } else {
        traveller.to_encounter(encounter)
    };
    Leg {
        open: Button {
            primary: way.next_at(stop) == Some(encounter),
            ..Button::new(traveller.title(encounter), None, action).enabled(is_open)
        },
        badge: match opponent {
            _ if !is_open => Badge::Icon(Icon::Lock),
            Some(opponent) => Badge::Character(opponent),
            None => Badge::Icon(if is_done { Icon::Tick } else { icon }),
        },
        detail: format!(
            "{} · {}",
            words.game_name(encounter.game),
            if is_credited { words.get("credited") } else { kind }
        ),
        is_done,
        state: match (stars.len(), is_done) {
            (0, true) => words.get("done"),
            (0, false) => String::new(),
            (all, _) => words.with("stars-of", [("count", won.into()), ("all", all.into())]),
        },
        stars,
    }
}
