//! The daily game.

use bevy::prelude::*;

use super::traveller::Traveller;
use crate::game::base::text::Words;
use crate::game::base::{HostRequest, today};
use crate::game::features::journey::Travel;
use crate::game::play::Game;
use crate::game::ui::kit::{Button, Icon, Item, Labels, Page, PageShape, theme};
use crate::game::ui::navigation::{Nav, Screen};
use crate::game::ui::screens::parts::header;
use crate::journey::{DailyResult, daily_game};
use crate::session::{Fixture, GameResult};

fn line(words: &Words, date: &str, &DailyResult { result, seeds, moves, helped, .. }: &DailyResult) -> String {
    let result = match result {
        GameResult::Won => "won",
        GameResult::Drawn => "drawn",
        GameResult::Lost => "lost",
    };
    let arguments = [
        ("date", date.replace('.', "-").into()),
        ("game", words.game_name(daily_game(date).start.rules().variant()).into()),
        ("result", result.into()),
        ("score", format!("{}–{}", seeds[0], seeds[1]).into()),
        ("count", moves.into()),
        ("help", if helped { "yes" } else { "no" }.into()),
    ];
    words.with("daily-line", arguments)
}

/// The line about the first try at a day's game, and the button that copies it.
pub fn sharing(traveller: &Traveller, date: &str) -> Vec<Item> {
    let Some(text) = traveller.travels.daily(date).map(|result| line(&traveller.words, date, result)) else {
        return Vec::new();
    };
    let copy = traveller.words.button("copy-result", Icon::Copy, HostRequest::Copy(text.clone()));
    vec![Item::Note(text, theme::GOLD), copy.primary().into()]
}

pub fn page(traveller: Traveller, game: Res<Game>) -> Page {
    let (words, date) = (&*traveller.words, today());
    let billing = daily_game(&date);
    let (variant, rank) = (billing.start.rules().variant(), words.rank(billing.strength.level()));
    let mut items = vec![
        Item::Subhead(format!("{} · {}", words.game_name(variant), date.replace('.', "-"))),
        Item::Note(words.with("daily-help", [("rank", rank.into())]), theme::CREAM),
    ];
    let shared = sharing(&traveller, &date);
    let is_on = game.is(|session| !session.is_over() && session.pairing().fixture == Fixture::Daily(date));
    let play = match (is_on, shared.is_empty()) {
        (true, _) => words.button("continue", Icon::Play, Nav::Resume),
        (false, true) => words.button("play", Icon::Play, traveller.starter.leaving(Travel::Daily)),
        (false, false) => words.button("play-again", Icon::Again, traveller.starter.leaving(Travel::Daily)),
    };
    let play = Button { primary: shared.is_empty(), ..play };
    items.extend(shared.into_iter().chain([play.into()]));
    if !traveller.starter.knows(variant) {
        items.push(words.button("how-to-play", Icon::Bulb, Nav::Open(Screen::About(variant))).into());
    }
    Page { shape: PageShape::Side, header: Some(header(words, "daily-game")), items }
}
