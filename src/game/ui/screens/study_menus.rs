//! The analysis board's menu, and what it leads to.

use bevy::prelude::*;

use super::choices::Choices;
use super::moves;
use super::parts::{asking_if, at_table, header, open_library, question};
use crate::game::base::text::Words;
use crate::game::features::editor::Edit;
use crate::game::features::study::{Study, StudyCommand};
use crate::game::play::{Flip, Game};
use crate::game::ui::kit::{Icon, Item, Labels, Page, PageShape};
use crate::game::ui::navigation::{Nav, Screen};
use crate::record::{NodeId, Record};
use crate::rules::Variant;

pub fn menu(choices: Choices, study: Res<Study>, game: Res<Game>) -> Page {
    let (words, record, at) = (&*choices.words, study.record(), study.at());
    let is_variation = at != Record::ROOT && !record.main_line().any(|node| node == at);
    let is_reviewed = study.review.is_some() && !study.is_reviewing;
    let values = choices.set(|settings| &mut settings.values, !choices.settings.values);
    let would_help = game.is(|session| session.is_helped_by(&study.position()));
    let compose = asking_if(would_help, Nav::Open(Screen::Compose));
    let (position, is_going) = (study.position(), study.position().outcome().is_none());
    let here = vec![
        is_going.then(|| words.button("play-on-here", Icon::Play, Nav::Open(Screen::PlayOn(position.side())))),
        Some(words.button("edit-position", Icon::Pencil, Edit::Begin)),
        is_going.then(|| words.button("compose", Icon::Medal, compose)),
        Some(words.button("copy-position", Icon::Copy, StudyCommand::CopyPosition)),
        is_variation.then(|| words.button("promote", Icon::Branch, at_table(StudyCommand::Promote(at)))),
        (at != Record::ROOT).then(|| words.button("prune", Icon::Bin, Nav::Open(Screen::Prune(at)))),
    ];
    let whole = vec![
        (!study.is_filed()).then(|| words.button("keep", Icon::Shelf, at_table(StudyCommand::Keep))),
        Some(words.button("details", Icon::Pencil, Nav::Open(Screen::Details))),
        is_reviewed.then(|| words.button("annotate", Icon::Graph, at_table(StudyCommand::Annotate))),
        is_reviewed.then(|| words.button("save-page", Icon::Export, StudyCommand::SavePage)),
        Some(words.button("export", Icon::Export, StudyCommand::Export)),
        (record.rules() == Variant::Oware.rules())
            .then(|| words.button("export-auale", Icon::Export, StudyCommand::ExportForAuale)),
        Some(words.button("copy-moves", Icon::Copy, StudyCommand::CopyMoves)),
    ];
    let table = vec![
        Some(words.button(if values.0.values { "show-values" } else { "hide-values" }, Icon::Eye, values)),
        Some(words.button("flip", Icon::Flip, at_table(Flip))),
        Some(words.button("rules", Icon::Book, Nav::Open(Screen::Rules))),
        Some(words.button("settings", Icon::Sliders, Nav::Open(Screen::Settings))),
    ];
    let leave = words.button("leave-study", Icon::Home, StudyCommand::Leave);
    let mut items = vec![Item::Menu(vec![leave, words.button("library", Icon::Shelf, open_library())])];
    for (key, buttons) in [("this-position", here), ("this-game", whole), ("the-table", table)] {
        items.extend([Item::Subhead(words.get(key)), Item::Menu(buttons.into_iter().flatten().collect())]);
    }
    Page { shape: PageShape::Column, header: Some(header(words, "analysis")), items }
}

pub fn prune(In(node): In<NodeId>, words: Res<Words>, study: Res<Study>) -> Page {
    let detail = words.with("prune-detail", [("move", moves::written(study.record(), node).into())]);
    let delete = words.button("delete", None, at_table(StudyCommand::Delete(node)));
    question(&words, words.get("prune-question"), detail, "cancel", delete)
}
