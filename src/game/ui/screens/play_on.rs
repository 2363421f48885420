//! Starts a game from the position in a study or the editor.

use bevy::prelude::*;

use super::choices::Choices;
use super::parts::header;
use crate::game::base::{Action, Activity};
use crate::game::features::editor::Edit;
use crate::game::features::study::StudyCommand;
use crate::game::play::Game;
use crate::game::ui::kit::{Icon, Item, Labels, Page, PageShape};
use crate::game::ui::navigation::{Nav, Screen};
use crate::rules::Side;
use crate::session::Session;

pub fn page(In(chosen): In<Side>, choices: Choices, game: Res<Game>, activity: Res<State<Activity>>) -> Page {
    let words = &*choices.words;
    let mut settings = choices.opponent();
    let option = |side| (words.side(side), Nav::Revise(Screen::PlayOn(side)).into(), side == chosen);
    settings.extend(choices.settings.opponent.computer.then(|| words.choice_of("you-play", Side::BOTH.map(option))));
    let play: Action =
        if *activity == Activity::Editor { Edit::Play(chosen).into() } else { StudyCommand::PlayOn(chosen).into() };
    let mut items = vec![Item::Settings(settings)];
    items.extend(game.is(Session::is_in_progress).then(|| Item::Footnote(words.get("linked-detail"))));
    items.push(words.button("play", Icon::Play, play).primary().into());
    Page { shape: PageShape::Side, header: Some(header(words, "play-on-here")), items }
}
