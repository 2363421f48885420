//! What a review opens with: each side's accuracy, the turning points, and the way on to learning from them.

use super::moves::{numbered, turns};
use super::parts::at_table;
use crate::game::features::study::{DrillCommand, Missed, Study, StudyCommand};
use crate::game::ui::kit::{Button, Icon, Item, Labels, ListEntry, theme};
use crate::game::ui::words::Narrator;
use crate::record::{Glyph, NodeId};
use crate::review::Review;
use crate::rules::Side;

pub fn story(narrator: &Narrator, study: &Study, review: &Review) -> Vec<Item> {
    let (words, record, players) = (&*narrator.words, study.record(), narrator.players());
    let (turns, losing) = (turns(record, record.main_line()), review.losing_move(record));
    let entry = |at: NodeId, sign: Glyph, verdict: String, detail| {
        let title = format!("{}{sign}  ·  {verdict}", numbered(record, &turns, at));
        let open = Button::new(title, None, at_table(StudyCommand::Examine(at))).known_as((at, "story"));
        ListEntry { open, detail, result: String::new(), is_faulty: false, delete: None }
    };
    let turning_point = |at: NodeId| {
        let (grade, reason) = (review.grade(record, at)?, review.get(at)?.reason(record, at));
        let detail = reason.map(|reason| words.reason(record, at, reason, &players)).unwrap_or_default();
        Some(entry(at, grade.glyph(), words.verdict(at, grade, losing), detail))
    };
    let finest = |side| {
        let at = review.finest_move(record, side)?;
        Some(entry(at, Glyph::Good, words.get("only-move"), words.praise(record, at, review.get(at)?, &players)))
    };
    // One person is told of their own play, and of a game between two, both are.
    let sides = || Side::BOTH.into_iter().filter(|&side| players.you != Some(!side));
    let mut entries: Vec<_> = review.turning_points(record).into_iter().filter_map(turning_point).collect();
    let mut items = vec![Item::Subhead(words.get("story"))];
    items.extend(words.accuracies(record, review, &players).map(|text| Item::Note(text, theme::CREAM)));
    items.extend(entries.is_empty().then(|| Item::Note(words.get("no-turning-points"), theme::CREAM)));
    entries.extend(sides().filter_map(finest));
    items.extend((!entries.is_empty()).then_some(Item::Entries(entries)));
    for side in sides().filter(|&side| !review.errors(record, side).is_empty()) {
        let label = narrator.about("drill", side, 0);
        items.push(Button::new(label, Icon::Bulb, at_table(DrillCommand::Try(side, 0))).known_as(side).into());
    }
    let first = record.main_line().find(|&at| review.grade(record, at).is_some());
    let all = words.button_if("all-marked-moves", Icon::List, first.map(|at| at_table(StudyCommand::Examine(at))));
    items.push(all.into());
    items
}

/// Where a drill has got to, and the way on once its mistake has been tried.
pub fn drill(narrator: &Narrator, study: &Study, missed: &Missed) -> Vec<Item> {
    let (words, Some(drill), Some(review)) = (&*narrator.words, study.drill, &study.review) else { return Vec::new() };
    let mut items = Vec::new();
    let (next, end) = if let Some((side, index)) = drill.place {
        let all = review.errors(study.record(), side).len();
        let count = words.with("drill-count", [("number", (index + 1).into()), ("all", all.into())]);
        items.push(Item::Note(count, theme::MUTED));
        let end = words.button("story", Icon::Graph, at_table(StudyCommand::ShowStory));
        ((index + 1 < all).then_some(DrillCommand::Try(side, index + 1)), end)
    } else {
        (
            missed.due().next().map(|_| DrillCommand::Revise),
            words.button("leave-study", Icon::Home, StudyCommand::Leave),
        )
    };
    if let Some(is_passed) = drill.is_passed {
        items.extend((!is_passed).then(|| Item::Note(words.get("drill-kept"), theme::MUTED)));
        items.push(next.map_or(end, |next| words.button("drill-next", Icon::Right, at_table(next))).primary().into());
    }
    items
}
