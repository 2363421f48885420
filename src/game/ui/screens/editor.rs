//! The position editor's panel and tools.

use crate::game::action::Action;
use crate::game::study::{Command, Edit};
use crate::game::ui::icons::Icon;
use crate::game::ui::page::Item;
use crate::game::ui::view::View;
use crate::game::ui::widgets::{Button, Values};
use crate::game::ui::{Shortcut, theme};
use crate::rules::{Claims, Draft, Place, Side, Variant};

impl View<'_, '_> {
    pub fn place_name(&self, place: Place) -> String {
        match place {
            Place::Hole(hole) => self.words.hole(hole),
            Place::Store(Side::South) => self.words.get("store-south"),
            Place::Store(Side::North) => self.words.get("store-north"),
        }
    }
}

/// Why the position cannot be played from.
fn fault(view: &View, draft: Draft) -> Option<String> {
    match draft.check() {
        _ if draft.spare() > 0 => Some(view.about("still-to-place", Side::South, draft.spare().into())),
        Err(fault) => Some(view.words.position_error(&fault)),
        Ok(position) => position.outcome().map(|_| view.words.get("position-finished")),
    }
}

pub fn tools(view: &View, draft: Draft) -> Vec<Button> {
    vec![
        view.button("cancel", Icon::Close, Action::Study(Command::Leave)),
        view.button("clear", Icon::Bin, Action::Edit(Edit::Clear)),
        view.button("reset", Icon::Again, Action::Edit(Edit::Reset(draft.unchecked().rules()))),
        view.button("analyse", Icon::Lens, Action::Edit(Edit::Finish)).enabled(fault(view, draft).is_none()),
    ]
}

pub fn panel(view: &View, draft: Draft) -> Vec<Item> {
    let (position, place) = (draft.unchecked(), view.editor.selected);
    let (count, fill) = (position.count(place), |count| Action::Edit(Edit::Fill(count)));
    let (can_take, can_add) = (count > 0, draft.spare() > 0);
    let steps = [can_take.then(|| fill(count - 1)), can_add.then(|| fill(count + 1))];
    let mut amount = view.steps(view.place_name(place), count.to_string(), [Icon::Minus, Icon::Plus], steps);
    if let Values::Steps { less, more, .. } = &mut amount.values {
        // Their keys are the minus and the plus.
        (less.shortcut, more.shortcut) = (Some(Shortcut::Hole(11)), Some(Shortcut::Hole(12)));
    }
    let mut items = vec![
        fault(view, draft)
            .map_or_else(|| Item::Note(view.words.get("editor-help"), theme::MUTED), |it| Item::Note(it, theme::CORAL)),
        Item::Settings(vec![amount]),
        Item::Buttons(vec![
            view.button("empty-cup", None, fill(0)).enabled(can_take),
            view.button("five-more", None, fill(count.saturating_add(5))).enabled(can_add),
            view.button("all-the-rest", None, fill(u8::MAX)).enabled(can_add),
        ]),
    ];
    let mut settings = Vec::new();
    if let (Place::Hole(hole), true) = (place, draft.has_marks()) {
        let is_marked = position.is_claimed(hole) || position.is_unplayed(hole);
        let key = match position.rules().claims {
            _ if draft.marks_unplayed() => "unplayed",
            Claims::Tuzdyq => "tuzdyq",
            _ => "claimed",
        };
        let action = |on| Action::Edit(if on == is_marked { Edit::Select(place) } else { Edit::ToggleMark });
        let options =
            [("on", true), ("off", false)].map(|(name, on)| (view.words.get(name), action(on), on == is_marked));
        settings.push(view.choice_of(key, options));
    }
    let sides =
        Side::BOTH.map(|side| (view.words.side(side), Action::Edit(Edit::ToMove(side)), side == position.side()));
    settings.push(view.choice_of("side-to-move", sides));
    let index = Variant::ALL.iter().position(|&variant| variant == position.rules().variant()).unwrap_or(0);
    let games = [index.wrapping_sub(1), index + 1]
        .map(|index| Variant::ALL.get(index).map(|game| Action::Edit(Edit::Reset(game.rules()))));
    settings.push(view.steps(
        view.words.get("game"),
        view.words.get(&view.game_key("name")),
        [Icon::Left, Icon::Right],
        games,
    ));
    items.push(Item::Settings(settings));
    items
}
