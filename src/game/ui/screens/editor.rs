//! The position editor's panel and tools.

use super::parts::{Body, asking_if};
use crate::game::base::settings::Shortcut;
use crate::game::features::editor::{Edit, Editor};
use crate::game::play::Game;
use crate::game::ui::kit::{Icon, Item, Labels, Values, theme};
use crate::game::ui::navigation::{Nav, Screen};
use crate::game::ui::words::Narrator;
use crate::rules::{Claims, Draft, Mark, Place, Side, Variant};
use bevy::prelude::*;

/// Why the position cannot be played from.
fn flaw(narrator: &Narrator, draft: Draft) -> Option<String> {
    let words = &narrator.words;
    match draft.check() {
        _ if draft.spare() > 0 => Some(narrator.about("still-to-place", Side::South, draft.spare().into())),
        Err(error) => Some(words.position_error(&error)),
        Ok(position) => position.outcome().map(|_| words.get("position-finished")),
    }
}

pub fn dock(narrator: Narrator, editor: Res<Editor>, game: Res<Game>) -> Body {
    let (words, draft) = (&*narrator.words, editor.draft());
    let would_help = draft.check().is_ok_and(|position| game.is(|session| session.is_helped_by(&position)));
    let (flaw, play) = (flaw(&narrator, draft), Nav::Open(Screen::PlayOn(draft.unchecked().side())));
    let tools = vec![
        words.button("cancel", Icon::Close, Edit::Leave),
        words.button("undo", Icon::Undo, Edit::Undo).key(Shortcut::Undo).repeating().enabled(editor.can_undo()),
        words.button("clear", Icon::Bin, Edit::Clear),
        words.button("reset", Icon::Again, Edit::Reset(draft.unchecked().rules())),
        words.button("analyse", Icon::Lens, asking_if(would_help, Edit::Analyse)).enabled(flaw.is_none()),
        words.button("play", Icon::Play, play).enabled(flaw.is_none()),
    ];
    let foot = flaw.map(|flaw| Item::Note(flaw, theme::CORAL)).into_iter().collect();
    Body::Dock { tools, items: panel(&narrator, draft, editor.selected()), foot }
}

fn panel(narrator: &Narrator, draft: Draft, place: Place) -> Vec<Item> {
    let (words, position) = (&*narrator.words, draft.unchecked());
    let (count, fill) = (position.count(place), Edit::Fill);
    let (can_take, can_add) = (count > 0, draft.spare() > 0);
    let steps = [can_take.then(|| fill(count - 1)), can_add.then(|| fill(count + 1))];
    let mut amount = words.steps(words.place(place), count.to_string(), [Icon::Minus, Icon::Plus], steps);
    if let Values::Steps { less, more, .. } = &mut amount.values {
        // Their keys are the minus and the plus.
        (less.shortcut, more.shortcut) = (Some(Shortcut::Hole(11)), Some(Shortcut::Hole(12)));
        (less.repeats, more.repeats) = (true, true);
    }
    let mut items = vec![
        Item::Note(words.get("editor-help"), theme::MUTED),
        Item::Settings(vec![amount]),
        Item::Buttons(vec![
            words.button("empty-cup", None, fill(0)).enabled(can_take),
            words.button("five-more", None, fill(count.saturating_add(5))).enabled(can_add),
            words.button("all-the-rest", None, fill(u8::MAX)).enabled(can_add),
        ]),
    ];
    let mut settings = Vec::new();
    if let Place::Hole(hole) = place
        && let Some(mark) = draft.mark_for(hole)
    {
        let is_marked = draft.is_marked(hole);
        let key = match mark {
            Mark::Claimed if position.rules().claims == Claims::Tuzdyq => "tuzdyq",
            Mark::Claimed => "claimed",
            Mark::Unplayed => "unplayed",
            Mark::Burnt => "burnt",
            Mark::House => "rules-house",
        };
        let action = |on| if on == is_marked { Edit::Select(place) } else { Edit::ToggleMark };
        let options =
            [("on", true), ("off", false)].map(|(name, on)| (words.get(name), action(on).into(), on == is_marked));
        settings.push(words.choice_of(key, options));
    }
    let sides = Side::BOTH.map(|side| (words.side(side), Edit::ToMove(side).into(), side == position.side()));
    settings.push(words.choice_of("side-to-move", sides));
    let index = Variant::ALL.iter().position(|&variant| variant == position.rules().variant()).unwrap_or(0);
    let games =
        [index.wrapping_sub(1), index + 1].map(|index| Variant::ALL.get(index).map(|game| Edit::Reset(game.rules())));
    settings.push(words.steps(
        words.get("game"),
        words.game_name(position.rules().variant()),
        [Icon::Left, Icon::Right],
        games,
    ));
    items.push(Item::Settings(settings));
    items
}
