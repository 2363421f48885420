//! The player's record: the map, what they have collected, and each game's rating and accuracy.

use bevy::prelude::*;

use super::journey::{Traveller, collection, route, tournament};
use super::parts::header;
use super::ratings::{beaten, challenge};
use crate::game::base::settings::Settings;
use crate::game::base::text::Words;
use crate::game::features::summary::Accuracies;
use crate::game::ui::kit::{Icon, Item, Labels, Page, PageShape, Ranks, Trend};
use crate::game::ui::navigation::{Nav, Screen};
use crate::journey::stops;
use crate::rules::Variant;
use crate::session::{GameResult, Results};

/// So many of the latest games are drawn.
const GAMES_DRAWN: usize = 60;

pub fn page(traveller: Traveller, settings: Res<Settings>, accuracies: Res<Accuracies>) -> Page {
    let (words, starter) = (&*traveller.words, &traveller.starter);
    let mut items = journey(&traveller);
    for &variant in Variant::ALL {
        let standing = starter.ratings.standing(variant);
        let ratings = standing.and_then(|standing| trend(words, "trend-rating", &standing.history()));
        let trends: Vec<_> =
            ratings.into_iter().chain(trend(words, "trend-accuracy", &accuracies.of(variant))).collect();
        if trends.is_empty() {
            continue;
        }
        items.extend([Item::Subhead(words.game_name(variant)), Item::Trends(trends)]);
        let Some(standing) = standing else { continue };
        let Results { won, drawn, lost } = standing.results();
        let record =
            [("rating", standing.rating.into()), ("won", won.into()), ("drawn", drawn.into()), ("lost", lost.into())];
        items.extend([
            Item::Ranks(Ranks { caption: words.with("rating-and-record", record), beaten: beaten(standing) }),
            challenge(words, &settings, starter, variant, standing.next_level()).into(),
        ]);
    }
    if Variant::ALL.iter().all(|&variant| starter.ratings.standing(variant).is_none()) {
        items.push(Item::Text(words.get("no-ratings")));
    }
    items.extend(["ratings-help", "accuracy-help"].map(|key| Item::Footnote(words.get(key))));
    Page { shape: PageShape::Column, header: Some(header(words, "ratings")), items }
}

fn journey(traveller: &Traveller) -> Vec<Item> {
    let (words, way, travels) = (&*traveller.words, traveller.way(), &traveller.travels);
    let stars = |which: usize| stops().iter().map(|stop| way.stars(stop)[which]).sum::<usize>();
    let figures = [("stops", way.finished().count()), ("all", stops().len()), ("stars", stars(0)), ("most", stars(1))];
    let mut items = vec![route::map(traveller)];
    items.extend(stops().iter().filter_map(|stop| tournament::title(words, stop, travels)).map(Item::Subhead));
    let (met, played) = (collection::met(traveller), travels.dailies().count());
    let won = travels.dailies().filter(|daily| daily.result == GameResult::Won).count();
    let parts = [
        Some(words.with("journey-so-far", figures.map(|(key, count)| (key, count.into())))),
        (!met.is_empty()).then(|| words.with("journey-games", [("text", collection::results(traveller, &met).into())])),
        (played > 0).then(|| words.with("dailies-so-far", [("won", won.into()), ("played", played.into())])),
    ];
    items.push(Item::Text(parts.into_iter().flatten().collect::<Vec<_>>().join(" ")));
    items.push(Item::Buttons(vec![
        words.button("keepsakes", Icon::Pouch, Nav::Open(Screen::Keepsakes(way.finished().last()))),
        words.button("opponents", Icon::Speech, Nav::Open(Screen::Opponents)),
    ]));
    items
}

fn trend(words: &Words, key: &str, values: &[i32]) -> Option<Trend> {
    let values = values[values.len().saturating_sub(GAMES_DRAWN)..].to_vec();
    let figures = [("first", values.first()?), ("last", values.last()?), ("best", values.iter().max()?)];
    Some(Trend { caption: words.with(key, figures.map(|(name, figure)| (name, figure.into()))), values })
}
