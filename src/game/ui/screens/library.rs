//! The library, the games in a file, and what is said when one cannot be read.

use super::menus;
use crate::game::action::Action;
use crate::game::library::{Browse, Listing, Row, Stack, Summary, Trouble};
use crate::game::study::Edit;
use crate::game::typing::Field;
use crate::game::ui::Screen;
use crate::game::ui::icons::Icon;
use crate::game::ui::lists::Entry;
use crate::game::ui::page::{Item, Page, Shape};
use crate::game::ui::phrases::shortened;
use crate::game::ui::view::View;
use crate::game::ui::widgets::Button;
use crate::record::ReadError;
use crate::rules::Side;

pub fn page(view: &View) -> Page {
    let listing = &view.library.listing;
    let mut items = vec![
        Item::Buttons(vec![
            view.button("open-file", Icon::Folder, Action::ChooseFile),
            view.button("paste", Icon::Paste, Action::Paste),
        ]),
        Item::Buttons(vec![
            view.button("type-moves", Icon::List, Action::Open(Screen::Write(Field::Moves))),
            view.button("set-up", Icon::Pencil, Action::Edit(Edit::Begin)),
        ]),
    ];
    if listing.row(0).is_none() {
        items.push(Item::Text(view.words.get("library-empty")));
    } else {
        items.extend(list(view, listing, Stack::Library));
        let export = view.button("export-all", Icon::Export, Action::Browse(Stack::Library, Browse::Export));
        items.push(export.enabled(listing.found().len() > 0 && !listing.is_loading).known_as("export").into());
    }
    Page { shape: Shape::Column, header: Some(view.header("library")), items }
}

pub fn collection(view: &View) -> Page {
    let (mut title, back) = view.header("pasted-games");
    if let Some(name) = &view.collection.document.name {
        title = shortened(name, 24);
    }
    Page {
        shape: Shape::Column,
        header: Some((title, back)),
        items: list(view, &view.collection.listing, Stack::Collection),
    }
}

fn list<K>(view: &View, listing: &Listing<K>, stack: Stack) -> Vec<Item> {
    let browse = |browse| Action::Browse(stack, browse);
    let mut search = vec![view.button("search", Icon::Lens, Action::Open(Screen::Write(Field::Search(stack))))];
    if !listing.query().is_empty() {
        search[0].label = shortened(listing.query(), 16);
        search.push(view.button("clear-search", Icon::Close, browse(Browse::ClearSearch)));
    }
    let (page, pages) = (listing.page(), listing.pages());
    let state = if listing.is_loading { "loading" } else { "all" };
    let arguments = [("count", listing.found().len().into()), ("state", state.into())];
    let mut items = vec![
        Item::Buttons(search),
        Item::Footnote(view.words.with("games-found", arguments)),
        Item::Entries(listing.shown().map(|(index, row)| entry(view, stack, index, row)).collect()),
    ];
    if pages > 1 {
        let shown = view.words.with("page-of", [("page", (page + 1).into()), ("pages", pages.into())]);
        let turns = [page.checked_sub(1), Some(page + 1).filter(|&next| next < pages)];
        let turns = turns.map(|page| page.map(|page| browse(Browse::Page(page))));
        items.push(Item::Settings(vec![view.steps(view.words.get("page"), shown, [Icon::Left, Icon::Right], turns)]));
    }
    items
}

fn title(view: &View, summary: &Summary) -> String {
    let name =
        |side| summary.players[side].as_deref().map_or_else(|| view.words.side(side), |name| shortened(name, 40));
    Side::BOTH.map(name).join(" – ")
}

fn entry<K>(view: &View, stack: Stack, index: usize, row: &Row<K>) -> Entry {
    let number = if stack == Stack::Collection { format!("{}. ", index + 1) } else { String::new() };
    let (title, detail) = match &row.summary {
        Ok(summary) => {
            let game = summary.variant().map_or(summary.game.clone(), |it| view.game_name(it));
            let moves = view.words.with("move-count", [("count", summary.plies.div_ceil(2).into())]);
            (title(view, summary), [&[game, moves], &summary.occasion[..]].concat().join(" · "))
        }
        Err(fault) => (view.words.get("cannot-be-read"), view.words.read_error(fault)),
    };
    let delete = view.words.with("delete-game", [("game", title.as_str().into())]);
    Entry {
        open: Button::new(number + &title, None, Action::Browse(stack, Browse::Open(index))),
        detail,
        result: row.summary.as_ref().ok().and_then(|summary| summary.result.clone()).unwrap_or_default(),
        is_faulty: row.summary.is_err(),
        delete: (stack == Stack::Library).then(|| Button::new(delete, Icon::Bin, Action::Open(Screen::Discard(index)))),
    }
}

pub fn discard(view: &View, index: usize) -> Page {
    let summary = view.library.listing.row(index).and_then(|row| row.summary.as_ref().ok());
    let detail =
        view.words.with("discard-detail", [("game", summary.map(|it| title(view, it)).unwrap_or_default().into())]);
    let delete = view.button("delete", None, Action::Browse(Stack::Library, Browse::Delete(index)));
    menus::question(view, view.words.get("discard-question"), detail, "cancel", delete)
}

pub fn trouble(view: &View) -> Page {
    let (trouble, document) = (view.tidings.trouble.as_ref(), &view.collection.document);
    let heading = if matches!(trouble, Some(Trouble::System(_))) { "did-not-work" } else { "cannot-be-read" };
    let mut items = vec![Item::Headline(view.words.get(heading))];
    items.extend(trouble.map(|trouble| Item::Lead(view.words.trouble(trouble))));
    let is_text = matches!(trouble, Some(Trouble::Record(_) | Trouble::Position(_)))
        && trouble != Some(&Trouble::Record(ReadError::NotText));
    if is_text && Field::can_correct(document) {
        items.push(view.button("correct", Icon::Pencil, Action::Open(Screen::Write(Field::Correction))).into());
    }
    // A score sheet seldom names its game, and the one on the table is the likeliest.
    let rules = view.game.position().rules();
    let is_assumed = document.rules == Some(rules) || rules == crate::rules::Variant::Togyzqumalaq.rules();
    if matches!(trouble, Some(Trouble::Record(ReadError::Move(..)))) && !is_assumed {
        let label = view.words.with("read-as", [("game", view.words.get(&view.game_key("name")).into())]);
        items.push(Button::new(label, Icon::Games, Action::ReadAs(rules)).into());
    }
    items.push(view.button("back", Icon::Left, Action::Back).primary().into());
    Page { shape: Shape::Dialog, header: None, items }
}
