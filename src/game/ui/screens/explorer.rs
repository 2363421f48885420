//! The opening explorer, in the analysis board's panel.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::library::{pager, summarised, title};
use super::parts::at_table;
use crate::engine::{Score, book};
use crate::explorer::Results;
use crate::game::base::text::{Words, shortened, spelt};
use crate::game::features::library::{Explore, Explorer, List};
use crate::game::features::study::StudyCommand;
use crate::game::play::Game;
use crate::game::ui::kit::{Button, Icon, Item, Labels, ListEntry, Popularity, theme};
use crate::game::ui::navigation::{Field, TextCommand};
use crate::rules::{Move, Position, Side};

#[derive(SystemParam)]
pub struct Openings<'w> {
    words: Res<'w, Words>,
    explorer: Res<'w, Explorer>,
    game: Res<'w, Game>,
}

impl Openings<'_> {
    pub fn items(&self, position: &Position) -> Vec<Item> {
        let (words, explorer) = (&*self.words, &*self.explorer);
        let (played, is_withheld) = (explorer.moves(position), self.game.is(|session| session.is_helped_by(position)));
        let book = if is_withheld { &[] } else { book::values(position) };
        let unplayed = book.iter().filter(|(mv, _)| played.iter().all(|other| other.0 != *mv));
        let moves = played.iter().copied().chain(unplayed.map(|&(mv, _)| (mv, Results::default())));
        let rows: Vec<_> = moves.map(|(mv, results)| self.row(position, mv, results, book)).collect();
        let state = if explorer.is_indexing() { "loading" } else { "all" };
        let count = words.with("games-found", [("count", explorer.games().into()), ("state", state.into())]);
        let legend = [(!played.is_empty(), "explorer-results"), (!book.is_empty(), "explorer-book")];
        let legend: Vec<_> = legend.iter().filter(|it| it.0).map(|it| words.get(it.1)).collect();
        let mut items = vec![Item::Popularities(rows)];
        items.extend(
            (played.is_empty() && !explorer.is_indexing())
                .then(|| Item::Note(words.get("explorer-none"), theme::MUTED)),
        );
        items.extend((!legend.is_empty()).then(|| Item::Footnote(legend.join(" "))));
        items.extend(self.filters());
        items.extend((explorer.games() > 0 || explorer.is_indexing()).then_some(Item::Subhead(count)));
        items.extend(self.games());
        items
    }

    fn row(&self, position: &Position, mv: Move, results: Results, book: &[(Move, i32)]) -> Popularity {
        let (words, counts) = (&*self.words, [results.wins[Side::South], results.draws, results.wins[Side::North]]);
        let games = words.with("games-found", [("count", results.games.into()), ("state", "all".into())]);
        let value = book.iter().find(|it| it.0 == mv).map(|it| words.value(Score::Lead(it.1))).unwrap_or_default();
        let tally = words.with("explorer-said", ["south", "draws", "north"].into_iter().zip(counts.map(Into::into)));
        let in_book = words.with("explorer-said-book", [("value", value.as_str().into())]);
        let said = [(true, &games), (results.games > 0, &tally), (!value.is_empty(), &in_book)];
        Popularity {
            play: Button::new(spelt(*position, &[mv]), None, at_table(StudyCommand::Play(mv)))
                .known_as(("opening", mv)),
            said: said.iter().filter(|it| it.0).map(|it| it.1.as_str()).collect::<Vec<_>>().join(". "),
            games: if results.games > 0 { games } else { String::new() },
            results: counts,
            value,
        }
    }

    fn filters(&self) -> Vec<Item> {
        let (words, explorer) = (&*self.words, &*self.explorer);
        let among = [(List::Library, "library"), (List::Collection, "explorer-file")];
        let among = among.map(|(list, key)| (words.get(key), Explore::Among(list).into(), explorer.list == list));
        let name = |side: Option<Side>| side.map_or_else(|| words.get("explorer-either"), |side| words.side(side));
        let sides = [None, Some(Side::South), Some(Side::North)];
        let sides = sides.map(|side| (name(side), Explore::Side(side).into(), explorer.side == side));
        let ask = TextCommand::Begin(Field::Player, explorer.player.clone());
        let mut player = vec![words.button("explorer-player", Icon::Lens, ask).known_as("player")];
        let mut items =
            Vec::from_iter(explorer.has_file.then(|| Item::Settings(vec![words.choice_of("explorer-among", among)])));
        if explorer.player.is_empty() {
            items.push(Item::Buttons(player));
        } else {
            player[0].label = shortened(&explorer.player, 16);
            player.push(words.button("clear-search", Icon::Close, Explore::Player(String::new())));
            items.extend([Item::Buttons(player), Item::Settings(vec![words.choice_of("explorer-side", sides)])]);
        }
        items
    }

    fn games(&self) -> Vec<Item> {
        let (words, page, pages) = (&*self.words, self.explorer.page, self.explorer.pages());
        let entries = self.explorer.shown.iter().enumerate().map(|(place, summary)| ListEntry {
            open: Button::new(title(words, summary), None, Explore::Open(place)).known_as(("game", place)),
            detail: summarised(words, summary),
            result: summary.result.clone().unwrap_or_default(),
            is_faulty: false,
            delete: None,
        });
        let mut items = vec![Item::Entries(entries.collect())];
        items.extend((pages > 1).then(|| pager(words, (page, pages), |page| Explore::Page(page).into())));
        items
    }
}
