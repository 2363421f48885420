//! The page for a study's names, event, date and result.

use bevy::prelude::*;

use super::parts::header;
use crate::game::base::Action;
use crate::game::base::text::{Words, shortened};
use crate::game::features::study::{Detail, Study, StudyCommand};
use crate::game::ui::kit::{Item, Labels, Page, PageShape};
use crate::game::ui::navigation::{Field, TextCommand};
use crate::record::{Agreement, Record};
use crate::rules::Side;

pub fn page(words: Res<Words>, study: Res<Study>) -> Page {
    let record = study.record();
    let setting = |detail: Detail| {
        let (field, value) = (Field::Detail(detail), detail.of(record));
        let shown = value.map_or(words.get("not-given"), |value| shortened(value, 28));
        let write = TextCommand::Begin(field, value.unwrap_or_default().to_owned());
        words.choice_of(field.title(), [(shown, write.into(), false)])
    };
    let items = vec![Item::Settings(Detail::ALL.map(setting).into()), result(&words, record)];
    Page { shape: PageShape::Column, header: Some(header(&words, "details")), items }
}

fn result(words: &Words, record: &Record) -> Item {
    if record.position(record.end()).outcome().is_some() {
        return Item::Footnote(words.get("result-is-played"));
    }
    let current = record.final_position().outcome().map(|outcome| outcome.winner);
    let results = [("1–0", Some(Some(Side::South))), ("½–½", Some(None)), ("0–1", Some(Some(Side::North))), ("", None)];
    let option = |(sign, result): (&str, Option<Option<Side>>)| {
        let name = if result.is_some() { sign.to_owned() } else { words.get("no-result") };
        // Choosing the result that stands must not forget that it came by resigning or by the clock.
        let action = if result == current {
            Action::default()
        } else {
            StudyCommand::SetResult(result.map(Agreement::Recorded)).into()
        };
        (name, action, result == current)
    };
    Item::Settings(vec![words.choice_of("detail-result", results.map(option))])
}
