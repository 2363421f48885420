//! What the journey has given: keepsakes for the table, and opponents for free play.

use bevy::prelude::*;

use super::bout::portrait;
use super::traveller::Traveller;
use crate::game::base::settings::Keepsakes;
use crate::game::base::{Action, BoardStyle};
use crate::game::play::{NewGame, Opposition};
use crate::game::ui::kit::{Badge, Button, Icon, Item, Labels, Leg, Page, PageShape, theme};
use crate::game::ui::navigation::{Nav, Screen};
use crate::game::ui::screens::choices::Choices;
use crate::game::ui::screens::parts::header;
use crate::journey::{Character, Stop, stops};
use crate::rules::Variant;
use crate::session::GameResult;

/// Each choice is shown at once, at the place that it is about.
pub fn keepsakes(traveller: Traveller, choices: Choices) -> Page {
    let (words, now) = (&*traveller.words, choices.settings.keepsakes);
    let finished: Vec<_> = traveller.way().finished().collect();
    let option = |name: String, keepsakes: Keepsakes, shown: Option<&'static Stop>| {
        let show = shown.map(|stop| Action::from(Nav::Revise(Screen::Keepsakes(Some(stop))))).unwrap_or_default();
        (name, Action::both(choices.set(|it| &mut it.keepsakes, keepsakes), show), keepsakes == now)
    };
    // The boards of Yamichki and Bao fit no other game.
    let portable = || finished.iter().copied().filter(|stop| stop.game().rules().has_stores());
    let choice = |key, field: fn(&mut Keepsakes) -> &mut Option<BoardStyle>| {
        let with = |stop: Option<&'static Stop>| {
            let mut keepsakes = now;
            *field(&mut keepsakes) = stop.map(|stop| BoardStyle::of(stop.game()));
            let name = stop.map_or(words.get("keepsake-usual"), |stop| traveller.about_stop(stop, key));
            option(name, keepsakes, stop.filter(|_| key == "board"))
        };
        words.choice_of(&format!("keepsake-{key}"), [None].into_iter().chain(portable().map(Some)).map(with))
    };
    let hour = |&stop: &&'static Stop| {
        let at = |(topic, is_other)| {
            let mut keepsakes = now;
            *keepsakes.is_other_hour(BoardStyle::of(stop.game())) = is_other;
            option(traveller.about_stop(stop, topic), keepsakes, Some(stop))
        };
        words.choice_of(&format!("stop-{}-name", stop.id), [("hour", false), ("other-hour", true)].map(at))
    };
    let mut settings = Vec::new();
    if portable().next().is_some() {
        settings.extend([choice("pieces", |it| &mut it.pieces), choice("board", |it| &mut it.board)]);
    }
    settings.extend(finished.iter().map(hour));
    let items = if settings.is_empty() {
        vec![Item::Text(words.get("no-keepsakes"))]
    } else {
        vec![Item::Settings(settings), Item::Footnote(words.get("keepsakes-help"))]
    };
    Page { shape: PageShape::Side, header: Some(header(words, "keepsakes")), items }
}

/// Those with whom the player has finished a game, or whose table they have passed.
pub fn met(traveller: &Traveller) -> Vec<&'static Character> {
    let way = traveller.way();
    let has_met = |stop: &'static Stop, character: &Character| {
        let mut own = stop.encounters.iter().filter(|it| it.bout().is_some_and(|bout| bout.against == character.id));
        traveller.travels.meetings(character).next().is_some() || own.any(|encounter| way.is_passed(encounter))
    };
    stops().iter().flat_map(|stop| stop.characters.iter().filter(move |it| has_met(stop, it))).collect()
}

/// Of all the games against these.
pub fn results(traveller: &Traveller, characters: &[&Character]) -> String {
    let games = || characters.iter().flat_map(|character| traveller.travels.meetings(character));
    let count = |result| games().filter(|(_, it)| *it == result).count();
    let counts = [("won", GameResult::Won), ("drawn", GameResult::Drawn), ("lost", GameResult::Lost)];
    traveller.words.with("meetings", counts.map(|(key, result)| (key, count(result).into())))
}

pub fn opponents(traveller: Traveller) -> Page {
    let words = &*traveller.words;
    let leg = |character| Leg {
        open: Button::new(words.character_name(character), None, Nav::Open(Screen::Opponent(character))),
        badge: Badge::Character(character),
        detail: results(&traveller, &[character]),
        is_done: false,
        stars: Vec::new(),
        state: String::new(),
    };
    let legs: Vec<_> = met(&traveller).into_iter().map(leg).collect();
    let items = vec![if legs.is_empty() { Item::Text(words.get("no-opponents")) } else { Item::Legs(legs) }];
    Page { shape: PageShape::Column, header: Some(header(words, "opponents")), items }
}

/// Their own stop's games come first.
pub fn opponent(In(character): In<&'static Character>, traveller: Traveller, choices: Choices) -> Page {
    let words = &*traveller.words;
    let own = stops().iter().find(|stop| stop.characters.contains(character)).map(Stop::games).unwrap_or_default();
    let games = own.iter().chain(Variant::ALL.iter().filter(|game| !own.contains(game)));
    let button = |&game: &Variant| {
        let start = NewGame::Against(Opposition::Character(character), game.rules().into());
        let button = Button::new(words.game_name(game), Icon::Play, traveller.starter.leaving(start));
        Button { primary: own.first() == Some(&game), ..button }
    };
    let items = vec![
        portrait(words, character),
        Item::Note(format!("{} {}", results(&traveller, &[character]), words.get("opponent-unrated")), theme::MUTED),
        Item::Settings(vec![choices.side()]),
        Item::Menu(games.map(button).collect()),
    ];
    Page { shape: PageShape::Column, header: Some(header(words, "opponents")), items }
}
