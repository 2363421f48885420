//! The tournament's cross-table.

use bevy::prelude::*;

use super::traveller::Traveller;
use crate::game::base::text::Words;
use crate::game::ui::kit::{Badge, Button, CrossRow, Icon, Item, Labels, Page, PageShape};
use crate::game::ui::navigation::{Nav, Screen};
use crate::game::ui::screens::parts::header;
use crate::game::ui::words::points;
use crate::journey::{Crosstable, Stop, Travels};
use crate::session::GameResult;

/// There is one once the player has reached the tournament.
pub fn button(traveller: &Traveller, stop: &'static Stop) -> Option<Button> {
    let has_reached = traveller.way().open_encounters(stop).last()?.bout()?.round.is_some();
    has_reached.then(|| traveller.words.button("crosstable", Icon::Medal, Nav::Open(Screen::Crosstable(stop))))
}

/// The player's place and title, once the last round has been played.
pub fn title(words: &Words, stop: &'static Stop, travels: &Travels) -> Option<String> {
    let table = Crosstable::of(stop, travels)?;
    let won = [("rank", words.rank(table.title()?).into()), ("number", table.place(0).into())];
    Some(words.with("title-won", won))
}

pub fn page(In(stop): In<&'static Stop>, traveller: Traveller) -> Page {
    let words = &*traveller.words;
    let mut items: Vec<_> = title(words, stop, &traveller.travels).map(Item::Subhead).into_iter().collect();
    items.extend(Crosstable::of(stop, &traveller.travels).map(|table| Item::Crosstable(rows(words, &table))));
    items.push(match traveller.way().next_at(stop) {
        Some(next) => traveller.next_button(next).primary().into(),
        None => words.button("go-on", Icon::Right, Traveller::to_stop(stop)).primary().into(),
    });
    items.push(Item::Footnote(words.get("crosstable-help")));
    Page { shape: PageShape::Column, header: Some(header(words, "crosstable")), items }
}

/// The leader comes first.
fn rows(words: &Words, table: &Crosstable) -> Vec<CrossRow> {
    let mut order: Vec<_> = (0..table.players.len()).collect();
    order.sort_by_key(|&player| table.place(player));
    let name = |player: usize| table.players[player].map_or(words.get("name-you"), |it| words.character_name(it));
    let written = |result: GameResult| points(result.half_points().into());
    let row = |&player: &usize| {
        let results: Vec<_> = order.iter().map(|&other| table.results[player][other].map(written)).collect();
        let games =
            order.iter().zip(&results).filter_map(|(&other, it)| Some(format!("{} {}", name(other), it.as_ref()?)));
        let total = points(table.half_points(player).into());
        let said = [("name", name(player)), ("score", total.clone()), ("text", games.collect::<Vec<_>>().join(", "))];
        CrossRow {
            badge: table.players[player].map_or(Badge::Icon(Icon::Person), Badge::Character),
            name: name(player),
            results: results.into_iter().map(Option::unwrap_or_default).collect(),
            points: total,
            is_own: player == 0,
            said: words.with("said-crosstable-row", said.map(|(key, text)| (key, text.into()))),
        }
    };
    order.iter().map(row).collect()
}
