//! Each screen is a system that takes what it needs, and returns a page.

mod access;
mod backup;
mod choices;
mod details;
mod editor;
mod end;
mod exercise;
mod explorer;
mod game;
mod game_menus;
mod game_questions;
mod journey;
mod keys;
mod learn;
mod library;
mod moves;
mod online;
mod own_puzzles;
mod parts;
mod picker;
mod play_on;
mod ratings;
mod record;
mod reference;
mod review;
mod settings;
mod story;
mod study;
mod study_menus;
mod teams;
mod terms;
mod title;
mod writing;

use bevy::prelude::*;

pub use parts::Body;

use super::kit::Page;
use super::navigation::{Nav, Screen, Screens, TextCommand};
use crate::game::base::settings::EndTrial;
use crate::game::base::{Action, Activity};
use crate::game::features::editor::Edit;
use crate::game::features::lessons::Learn;
use crate::game::features::online::OnlineCommand;
use crate::game::features::study::StudyCommand;
use crate::game::play::{Choice, NewGame, Pick, Table};

pub fn plugin(app: &mut App) {
    app.insert_resource(Content { body: Body::Bars { tools: Vec::new(), status: None }, escape: None, back: None });
}

/// What the overlay is to draw in this frame.
#[derive(Resource)]
pub struct Content {
    pub body: Body,
    /// What the Escape key does.
    pub escape: Option<Action>,
    /// What a browser's Back button does.
    pub back: Option<Action>,
}

pub fn compose(world: &mut World) {
    let activity = **world.resource::<State<Activity>>();
    let top = world.resource::<Screens>().top().cloned();
    let escape = match top {
        Some(Screen::Title | Screen::Linked) => None,
        Some(Screen::Write(_)) => Some(TextCommand::Cancel.into()),
        Some(Screen::Approach) => Some(OnlineCommand::Cancel.into()),
        Some(Screen::InputTrial) => Some(EndTrial { keeps: false }.into()),
        Some(_) => Some(Nav::Back.into()),
        None => Some(escape_at_table(activity, world.resource(), world.resource())),
    };
    // Escape goes to and fro between the table and its menu, and Back must lead out in the end.
    let opens_menu = escape == Some(Nav::Open(Screen::Pause).into());
    let back = match (&top, activity) {
        (Some(Screen::Linked), _) => Some(NewGame::DeclineLink.into()),
        (None, Activity::Game) if opens_menu => Some(Nav::Open(Screen::Title).into()),
        (None, Activity::Study) if opens_menu => Some(StudyCommand::Leave.into()),
        _ => escape.clone(),
    };
    let body = match (top, activity) {
        (Some(screen), _) => Body::Page(page(screen, activity, world)),
        (None, Activity::Game) => run(world, game::bars),
        (None, Activity::Study) => run(world, study::dock),
        (None, Activity::Editor) => run(world, editor::dock),
        (None, Activity::Exercise) => run(world, exercise::dock),
    };
    *world.resource_mut::<Content>() = Content { body, escape, back };
}

fn page(screen: Screen, activity: Activity, world: &mut World) -> Page {
    match screen {
        Screen::Title => run(world, title::page),
        Screen::Picker => run(world, picker::page),
        Screen::Settings => run(world, settings::page),
        Screen::Pause if activity == Activity::Study => run(world, study_menus::menu),
        Screen::Pause => run(world, game_menus::pause),
        Screen::Rules => run(world, reference::rules),
        Screen::Moves if activity == Activity::Study => run(world, moves::of_study),
        Screen::Moves => run(world, moves::of_game),
        Screen::End => run(world, end::page),
        Screen::Record => run(world, record::page),
        Screen::Journey => run(world, journey::route::journey),
        Screen::Stop(stop) => run_with(world, journey::route::stop, stop),
        Screen::Itinerary(stop) => run_with(world, journey::route::itinerary, stop),
        Screen::Encounter(encounter) => run_with(world, journey::bout::page, encounter),
        Screen::Crosstable(stop) => run_with(world, journey::tournament::page, stop),
        Screen::Keepsakes(_) => run(world, journey::collection::keepsakes),
        Screen::Opponents => run(world, journey::collection::opponents),
        Screen::Opponent(character) => run_with(world, journey::collection::opponent, character),
        Screen::Daily => run(world, journey::daily::page),
        Screen::Online => run(world, online::lobby::page),
        Screen::Approach => run(world, online::approach::page),
        Screen::Invitation => run(world, online::invitation::page),
        Screen::Answer(what) => run_with(world, online::table::answer, what),
        Screen::Courtesies => run(world, online::table::courtesies),
        Screen::CallCoach => run(world, game_questions::call_coach),
        Screen::Leave(action) => run_with(world, game_questions::leave, action),
        Screen::Unrate(action) => run_with(world, game_questions::unrate, action),
        Screen::Resign => run(world, game_questions::resign),
        Screen::Offer(agreement) => run_with(world, game_questions::offer, agreement),
        Screen::Linked => run(world, game_questions::linked),
        Screen::Unfiled => run(world, game_questions::unfiled),
        Screen::Learn => run(world, learn::page),
        Screen::About(variant) => run_with(world, learn::about, variant),
        Screen::Puzzles(variant) => run_with(world, learn::puzzles, variant),
        Screen::Mined => run(world, own_puzzles::found),
        Screen::Compose => run(world, own_puzzles::compose),
        Screen::Lesson(setup) => run_with(world, learn::offer, setup),
        Screen::Terms => run(world, terms::page),
        Screen::House(setup) => run_with(world, terms::house_rules, setup),
        Screen::Library => run(world, library::page),
        Screen::Collection => run(world, library::collection),
        Screen::Discard { id, title } => run_with(world, library::discard, (id, title)),
        Screen::Failure(failure) => run_with(world, library::failure, failure),
        Screen::Restore { date, games } => run_with(world, backup::restore, (date, games)),
        Screen::Prune(node) => run_with(world, study_menus::prune, node),
        Screen::PlayOn(side) => run_with(world, play_on::page, side),
        Screen::Details => run(world, details::page),
        Screen::Write(field) => run_with(world, writing::page, field),
        Screen::Unwritten => run(world, writing::unwritten),
        Screen::Access => run(world, access::page),
        Screen::Invite(aid) => run_with(world, access::invite, aid),
        Screen::InputTrial => run(world, access::trial),
        Screen::Keys => run(world, keys::page),
        Screen::Bind(row) => run_with(world, keys::bind, row),
    }
}

fn escape_at_table(activity: Activity, choice: &Choice, table: &Table) -> Action {
    match activity {
        _ if choice.pending.or(choice.safari).is_some() || choice.circle.is_some() && table.drawn.is_none() => {
            Pick::Cancel.into()
        }
        Activity::Editor => Edit::Leave.into(),
        Activity::Exercise => Learn::Leave.into(),
        Activity::Game | Activity::Study => Nav::Open(Screen::Pause).into(),
    }
}

fn run<O: 'static, M>(world: &mut World, screen: impl IntoSystem<(), O, M> + 'static) -> O {
    world.run_system_cached(screen).expect("what a screen reads is always there")
}

fn run_with<I: 'static, M>(world: &mut World, screen: impl IntoSystem<In<I>, Page, M> + 'static, input: I) -> Page {
    world.run_system_cached_with(screen, input).expect("what a screen reads is always there")
}
