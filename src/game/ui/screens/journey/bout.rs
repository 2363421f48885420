//! A bout of the journey: the page before it, and its part of the end screen.

use bevy::prelude::*;

use super::traveller::Traveller;
use crate::game::base::settings::{SetSettings, Settings};
use crate::game::base::text::Words;
use crate::game::features::journey::Travel;
use crate::game::play::Game;
use crate::game::ui::kit::{Aim, Button, Icon, Item, Labels, Page, PageShape, Portrait, theme};
use crate::game::ui::navigation::Nav;
use crate::game::ui::screens::choices::{Choices, ON_OR_OFF};
use crate::journey::{Bout, Challenge, Character, Encounter, Goal, bout_of, character, stop_of};
use crate::review::summary::Summary;
use crate::rules::Side;
use crate::session::{GameResult, Session};

pub fn portrait(words: &Words, character: &'static Character) -> Item {
    let text = match character.style {
        Some(_) => words.get(&format!("{}-about", character.id)),
        None => words.rank(character.strength.level()),
    };
    Item::Portrait(Portrait { character, heading: words.character_name(character), text })
}

fn aims(traveller: &Traveller, encounter: &Encounter, bout: &Bout) -> Item {
    let words = &*traveller.words;
    let texts = [("aim-win", 0)].into_iter().chain(bout.goals.map(Goal::text));
    let aim = |((key, count), is_met): ((&str, u8), bool)| {
        let text = words.with(key, [("count", count.into())]);
        let said = words.with(if is_met { "aim-met" } else { "aim-unmet" }, [("text", text.as_str().into())]);
        Aim { text, is_met, said }
    };
    Item::Aims(texts.zip(traveller.travels.stars(encounter)).map(aim).collect())
}

/// Seeing ahead is the whole of some challenges, and a tournament has no help.
fn may_be_coached(bout: &Bout) -> bool {
    bout.round.is_none() && !matches!(bout.challenge, Some(Challenge::Hidden | Challenge::Blind))
}

fn wants_coach(traveller: &Traveller, settings: &Settings) -> bool {
    settings.coach.unwrap_or_else(|| traveller.way().finished().next().is_none())
}

fn meet(traveller: &Traveller, settings: &Settings, encounter: &'static Encounter, has_head_start: bool) -> Travel {
    let is_coached = encounter.bout().is_some_and(may_be_coached) && wants_coach(traveller, settings);
    Travel::Meet { encounter, is_coached, has_head_start }
}

/// It is offered once the bout has been played and not won.
fn head_start(traveller: &Traveller, settings: &Settings, encounter: &'static Encounter) -> Option<Button> {
    traveller.travels.result(encounter).filter(|&result| result < GameResult::Won)?;
    let label = traveller.words.with("head-start", [("count", encounter.bout()?.head_start()?.1.into())]);
    Some(Button::new(label, Icon::Plus, traveller.starter.leaving(meet(traveller, settings, encounter, true))))
}

pub fn page(In(encounter): In<&'static Encounter>, traveller: Traveller, choices: Choices, game: Res<Game>) -> Page {
    let (words, settings) = (&*traveller.words, &*choices.settings);
    let back = words.button("back", Icon::Left, Nav::Back);
    let Some(bout) = encounter.bout() else {
        return Page { shape: PageShape::Side, header: None, items: vec![back.into()] };
    };
    let is_plain = bout.challenge.is_none() && bout.round.is_none();
    let title = if is_plain { words.game_name(encounter.game) } else { traveller.title(encounter) };
    let task = match (bout.challenge, &bout.round) {
        (Some(challenge), _) => {
            let lead = bout.start.store(Side::South).abs_diff(bout.start.store(Side::North));
            Some(words.with(&format!("{}-task", challenge.key()), [("count", lead.into())]))
        }
        (None, Some(_)) => Some(words.get("round-task")),
        (None, None) => (bout.side == Side::North).then(|| words.get("you-move-second")),
    };
    let mut items: Vec<_> = character(&bout.against).map(|opponent| portrait(words, opponent)).into_iter().collect();
    items.extend(task.map(|task| Item::Note(task, theme::CREAM)));
    items.push(aims(&traveller, encounter, bout));
    let play = traveller.starter.leaving(meet(&traveller, settings, encounter, false));
    if game.is(|session| session.is_in_progress() && bout_of(session).is_some_and(|(it, _)| it == encounter)) {
        let resume = words.button("continue", Icon::Play, Nav::Resume).primary();
        items.push(Item::Buttons(vec![resume, words.button("start-again", Icon::Again, play)]));
    } else {
        items.push(words.button("play", Icon::Play, play).primary().into());
    }
    items.extend(head_start(&traveller, settings, encounter).map(Item::from));
    if may_be_coached(bout) {
        let option = |(name, on)| {
            let set = SetSettings(Settings { coach: Some(on), ..*settings });
            (words.get(name), set.into(), on == wants_coach(&traveller, settings))
        };
        items.push(Item::Settings(vec![words.choice_of("coach-setting", ON_OR_OFF.map(option))]));
    }
    if let Some(round) = &bout.round {
        let clock = [("minutes", round.clock.minutes.into()), ("increment", round.clock.increment.into())];
        let option =
            |(name, on)| (name, choices.set(|it| &mut it.timed_rounds, on).into(), on == settings.timed_rounds);
        let options = [(words.with("time-control", clock), true), (words.get("no-clock"), false)];
        items.push(Item::Settings(vec![words.choice_of("clock", options.map(option))]));
    }
    Page { shape: PageShape::Side, header: Some((title, back)), items }
}

/// The stars, and the ways on. A loss has three: a word of advice, the turning point, and a head start.
pub fn ending(traveller: &Traveller, settings: &Settings, session: &Session, summary: Option<&Summary>) -> Vec<Item> {
    let Some((encounter, bout)) = bout_of(session) else { return Vec::new() };
    let (words, stop) = (&*traveller.words, stop_of(encounter));
    let again = words.button("play-again", Icon::Again, meet(traveller, settings, encounter, false));
    let list = words.button("journey", Icon::Map, Traveller::to_stop(stop));
    if bout.round.is_some() {
        let table = words.button("crosstable", Icon::Right, Traveller::to_crosstable(stop)).primary();
        return vec![aims(traveller, encounter, bout), table.into()];
    }
    if session.result() == Some(GameResult::Won) {
        let onwards = traveller.onwards(encounter).primary();
        return vec![aims(traveller, encounter, bout), onwards.into(), Item::Buttons(vec![again, list])];
    }
    let style = character(&bout.against).and_then(|opponent| opponent.style).filter(|_| bout.challenge.is_none());
    let advice = style.map_or("advice-challenge".to_owned(), |style| format!("advice-{}", style.id()));
    let record = session.record();
    let turning_point = summary.and_then(|summary| summary.turning_point(record, bout.side));
    let take_up = words.button_if("take-up", Icon::Undo, turning_point.map(|at| Travel::TakeUp(record.origin(at))));
    let mut items = vec![Item::Note(words.get(&advice), theme::GOLD), again.primary().into(), take_up.into()];
    items.push(Item::Buttons(head_start(traveller, settings, encounter).into_iter().chain([list]).collect()));
    items
}
