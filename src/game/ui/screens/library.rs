//! The library, the games in a file, and what is said when one cannot be read.

use super::parts::{header, question};
use crate::game::base::text::{Words, shortened};
use crate::game::base::{Action, HostRequest, TakesDrops};
use crate::game::features::editor::Edit;
use crate::game::features::library::{
    Adding, Browse, ChooseMend, Collection, Explore, FindPuzzles, Library, List, ListCommand, Listing, OpenError,
    ReadAs, Row,
};
use crate::game::play::Table;
use crate::game::ui::kit::{Button, Icon, Item, Labels, ListEntry, Page, PageShape, Scroll};
use crate::game::ui::navigation::{Failure, Field, Nav, Screen, TextCommand};
use crate::game::ui::words::{failure_text, open_error_text};
use crate::record::{Mend, ReadError};
use crate::rules::{Side, Variant};
use crate::store::library::Summary;
use bevy::prelude::*;

/// A longer text would be too slow to lay out in a box.
const LONGEST_CORRECTED: usize = 100_000;

pub fn page(words: Res<Words>, library: Res<Library>, drops: Res<TakesDrops>) -> Page {
    let listing = &library.listing;
    let mut items = vec![
        Item::Buttons(vec![
            words.button("open-file", Icon::Folder, HostRequest::ChooseFile),
            words.button("paste", Icon::Paste, HostRequest::Paste),
        ]),
        Item::Buttons(vec![
            words.button("type-moves", Icon::List, TextCommand::Begin(Field::Moves, String::new())),
            words.button("set-up", Icon::Pencil, Edit::Begin),
        ]),
    ];
    if listing.row(0).is_none() {
        items.push(Item::Text(words.get(if drops.0 { "library-empty" } else { "library-empty-no-drop" })));
    } else {
        items.push(studies(&words, listing, List::Library));
        items.extend(listed(&words, listing, List::Library, &|id| (Some(id.clone()), None)));
        let export = words.button("export-all", Icon::Export, Browse(List::Library, ListCommand::Export));
        items.push(export.enabled(listing.found().len() > 0 && !listing.is_loading).known_as("export").into());
    }
    Page { shape: PageShape::Column, header: Some(header(&words, "library")), items }
}

pub fn collection(words: Res<Words>, collection: Res<Collection>, adding: Res<Adding>) -> Page {
    let (pasted, back) = header(&words, "pasted-games");
    let title = match (collection.document_count(), &collection.document().name) {
        (1, Some(name)) => shortened(name, 24),
        (1, None) => pasted,
        (count, _) => words.with("files", [("count", count.into())]),
    };
    let listing = &collection.listing;
    let can_add = !listing.is_loading && listing.found().any(|(_, row)| row.summary.is_ok());
    let add = words.button("add-all", Icon::Shelf, Browse(List::Collection, ListCommand::AddAll));
    let mut items = vec![add.enabled(can_add && adding.progress().is_none()).into()];
    items.extend(adding.progress().map(Item::Progress));
    items.push(studies(&words, listing, List::Collection));
    let about = |&source: &_| (None, collection.file_of(source).map(|name| shortened(name, 40)));
    items.extend(listed(&words, listing, List::Collection, &about));
    Page { shape: PageShape::Column, header: Some((title, back)), items }
}

/// A game's id if it can be deleted, and its file if that is worth saying.
type About = (Option<String>, Option<String>);

fn listed<K>(words: &Words, listing: &Listing<K>, list: List, about: &dyn Fn(&K) -> About) -> Vec<Item> {
    let browse = |command| Action::both(Browse(list, command), Scroll(f32::MIN));
    let mut search =
        vec![words.button("search", Icon::Lens, TextCommand::Begin(Field::Search(list), listing.query().to_owned()))];
    if !listing.query().is_empty() {
        search[0].label = shortened(listing.query(), 16);
        search.push(words.button("clear-search", Icon::Close, browse(ListCommand::Search(String::new()))));
    }
    let (page, pages) = (listing.page(), listing.pages());
    let state = if listing.is_loading { "loading" } else { "all" };
    let arguments = [("count", listing.found().len().into()), ("state", state.into())];
    let mut items = vec![
        Item::Buttons(search),
        Item::Footnote(words.with("games-found", arguments)),
        Item::Entries(listing.shown().map(|(index, row)| entry(words, list, index, row, about(&row.key))).collect()),
    ];
    items.extend((pages > 1).then(|| pager(words, (page, pages), |page| browse(ListCommand::Page(page)))));
    items
}

pub fn pager(words: &Words, (page, pages): (usize, usize), turn: impl Fn(usize) -> Action) -> Item {
    let shown = words.with("page-of", [("page", (page + 1).into()), ("pages", pages.into())]);
    let turns = [page.checked_sub(1), Some(page + 1).filter(|&next| next < pages)].map(|page| page.map(&turn));
    Item::Settings(vec![words.steps(words.get("page"), shown, [Icon::Left, Icon::Right], turns)])
}

/// What can be learnt from a list's games. The explorer starts with the game that heads it.
fn studies<K>(words: &Words, listing: &Listing<K>, list: List) -> Item {
    let game = listing.found().find_map(|(_, row)| row.summary.as_ref().ok()?.variant());
    let mine = Action::both(FindPuzzles(list), Nav::Open(Screen::Mined));
    Item::Buttons(vec![
        words.button_if("explorer", Icon::Book, game.map(|game| Explore::Begin(list, game))),
        words.button("find-puzzles", Icon::Medal, mine).enabled(game.is_some() && !listing.is_loading),
    ])
}

pub fn title(words: &Words, summary: &Summary) -> String {
    let name = |side| summary.players[side].as_deref().map_or_else(|| words.side(side), |name| shortened(name, 40));
    Side::BOTH.map(name).join(" – ")
}

/// Its game, length and occasion.
pub fn summarised(words: &Words, summary: &Summary) -> String {
    let game = summary.variant().map_or(summary.game.clone(), |it| words.game_name(it));
    let moves = words.with("move-count", [("count", summary.plies.div_ceil(2).into())]);
    [&[game, moves], &summary.occasion[..]].concat().join(" · ")
}

fn entry<K>(words: &Words, list: List, index: usize, row: &Row<K>, (id, file): About) -> ListEntry {
    let number = if list == List::Collection { format!("{}. ", index + 1) } else { String::new() };
    let (title, detail) = match &row.summary {
        Ok(summary) => (title(words, summary), summarised(words, summary)),
        Err(error) => (words.get("cannot-be-read"), open_error_text(words, error)),
    };
    let delete = words.with("delete-game", [("game", title.as_str().into())]);
    ListEntry {
        open: Button::new(number + &title, None, Browse(list, ListCommand::Open(index))),
        detail: file.into_iter().chain([detail]).collect::<Vec<_>>().join(" · "),
        result: row.summary.as_ref().ok().and_then(|summary| summary.result.clone()).unwrap_or_default(),
        is_faulty: row.summary.is_err(),
        delete: id.map(|id| Button::new(delete, Icon::Bin, Nav::Open(Screen::Discard { id, title }))),
    }
}

pub fn discard(In((id, title)): In<(String, String)>, words: Res<Words>) -> Page {
    let detail = words.with("discard-detail", [("game", title.into())]);
    let delete = words.button("delete", None, Action::both(Browse(List::Library, ListCommand::Delete(id)), Nav::Back));
    question(&words, words.get("discard-question"), detail, "cancel", delete)
}

pub fn failure(In(failure): In<Failure>, words: Res<Words>, collection: Res<Collection>, table: Res<Table>) -> Page {
    let document = collection.document();
    let heading = if matches!(failure, Failure::Host(_)) { "did-not-work" } else { "cannot-be-read" };
    let mut items = vec![Item::Headline(words.get(heading)), Item::Lead(failure_text(&words, &failure))];
    let is_text = matches!(failure, Failure::Open(OpenError::Record(_) | OpenError::Position(_)))
        && !matches!(failure, Failure::Open(OpenError::Record(ReadError::NotText | ReadError::Binary)));
    if is_text && !collection.mends().is_empty() {
        let button = |(index, mend): (usize, &Mend)| {
            let key = if mend.written.is_some() { "mend-replace" } else { "mend-insert" };
            let written = shortened(mend.written.as_deref().unwrap_or_default(), 12);
            let label = words.with(key, [("move", mend.instead.as_str().into()), ("text", written.into())]);
            Button::new(label, Icon::Tick, ChooseMend(index))
        };
        items.push(Item::Text(words.with("mends-offer", [("count", collection.mends().len().into())])));
        items.push(Item::Menu(collection.mends().iter().enumerate().map(button).collect()));
    }
    if is_text && document.text.len() <= LONGEST_CORRECTED {
        let correct = TextCommand::Begin(Field::Correction, document.text.clone());
        items.push(words.button("correct", Icon::Pencil, correct).into());
    }
    // A score sheet seldom names its game, and the one on the table is the likeliest.
    let rules = table.position.rules();
    let is_assumed = document.rules == Some(rules) || rules == Variant::Togyzqumalaq.rules();
    let likely = match &failure {
        Failure::Open(OpenError::Record(ReadError::WhichGame(_, games))) => {
            games.iter().map(|game| game.rules()).collect()
        }
        Failure::Open(OpenError::Record(ReadError::Move(..))) if !is_assumed => vec![rules],
        _ => Vec::new(),
    };
    for rules in likely {
        let label = words.with("read-as", [("game", words.game_name(rules.variant()).into())]);
        items.push(Button::new(label, Icon::Games, ReadAs(rules)).into());
    }
    items.push(words.button("back", Icon::Left, Nav::Back).primary().into());
    Page { shape: PageShape::Dialog, header: None, items }
}
