//! The game in a page. The scripts in `web/site` are the other half of this folder.

mod files;
mod network;
mod storage;
mod text_box;
mod venues;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use self::files::carry_out_requests;
use self::network::carry_out_calls;
use self::storage::{LocalStorage, hear_of_storage};
use self::text_box::type_in_page;
use self::venues::fetch_venues;
use super::description::Description;
use super::window;
use crate::game::base::settings::{Languages, LessMotion};
use crate::game::base::text::Words;
use crate::game::base::{Activity, FrameSet, HostReply, Inbox, NetReply, Redraw, Toast, Toasts, Waker, is_eventful};
use crate::game::features::lessons::Exercise;
use crate::game::features::online::Online;
use crate::game::input::{PadEvent, Signal};
use crate::game::launch::Launch;
use crate::game::play::Game;
use crate::game::render::{Pacing, VenueFile};
use crate::online::{Destination, Server};
use crate::store::Store;

#[wasm_bindgen(raw_module = "./words.js")]
extern "C" {
    #[wasm_bindgen(js_name = browserLanguages)]
    fn browser_languages() -> String;
    #[wasm_bindgen(js_name = useLanguage)]
    fn use_language(tag: &str);
}

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    #[wasm_bindgen(js_name = takeCopyResult)]
    fn take_copy_result() -> Option<bool>;
    #[wasm_bindgen(js_name = setLink)]
    fn set_link(fragment: Option<&str>);
    fn describe(json: &str);
    #[wasm_bindgen(js_name = reportCrash)]
    fn report_crash(message: &str);
}

/// The ways into the game from the page's own events.
struct Doors {
    waker: Waker,
    replies: Inbox<HostReply>,
    network: Inbox<NetReply>,
    signals: Inbox<Signal>,
    motion: Inbox<LessMotion>,
    venues: Inbox<VenueFile>,
}

thread_local! {
    static DOORS: std::cell::OnceCell<Doors> = const { std::cell::OnceCell::new() };
}

fn knock(enter: impl FnOnce(&Doors)) {
    DOORS.with(|doors| doors.get().map(enter));
}

/// Starts the game on the page's canvas. `home` is the page's address, and `link` its fragment if it has one.
#[wasm_bindgen]
pub fn start(home: &str, link: Option<String>, seed: u32, wants_less_motion: bool) {
    std::panic::set_hook(Box::new(|panic| report_crash(&panic.to_string())));
    let canvas = Window {
        canvas: Some("#table".into()),
        fit_canvas_to_parent: true,
        // The browser keeps its own keys. The page holds back only those that the game uses.
        prevent_default_event_handling: false,
        ..default()
    };
    let mut app = App::new();
    window::add_window(&mut app, canvas);
    let languages = Languages::new(browser_languages().split(','), None);
    let (server, mut link) = (home.parse::<Server>().ok(), link);
    let invitation = link.take_if(|link| Destination::is_meant_by(link)).map(|link| format!("{home}#{link}"));
    Launch { link, server, invitation, languages, seed: seed.into(), ..default() }
        .install(&mut app, Store::new(LocalStorage));
    let world = app.world();
    let doors = Doors {
        waker: world.resource::<Waker>().clone(),
        replies: world.resource::<Inbox<HostReply>>().clone(),
        network: world.resource::<Inbox<NetReply>>().clone(),
        signals: world.resource::<Inbox<Signal>>().clone(),
        motion: world.resource::<Inbox<LessMotion>>().clone(),
        venues: world.resource::<Inbox<VenueFile>>().clone(),
    };
    doors.motion.post(LessMotion(wants_less_motion));
    DOORS.with(|cell| _ = cell.set(doors));
    app.add_systems(
        Update,
        (
            type_in_page.in_set(FrameSet::Input),
            (follow_link_bar, hear_of_storage).in_set(FrameSet::React),
            // So the place is on its way while the board is being made.
            fetch_venues.in_set(FrameSet::Frame),
        ),
    )
    .add_systems(
        Last,
        (
            carry_out_requests,
            carry_out_calls,
            tell_page.run_if(has_picture.and_then(is_eventful)),
            report_exit,
            tell_language.run_if(resource_changed::<Words>),
        ),
    );
    app.run();
}

/// Asks for a frame, when the page has something for the game to collect.
#[wasm_bindgen]
pub fn wake() {
    knock(|doors| doors.waker.wake());
}

/// A screen reader has moved to a control's twin in the page, or has pressed it.
#[wasm_bindgen]
pub fn reach(id: &str, is_pressed: bool) {
    if let Ok(id) = id.parse() {
        knock(|doors| doors.signals.post(if is_pressed { Signal::Press(id) } else { Signal::Focus(id) }));
    }
}

/// A gamepad's `button` has gone down, or its `axis` has moved to `value`, or else the pad has gone.
#[wasm_bindgen]
pub fn gamepad(pad: usize, kind: &str, number: u8, value: f32) {
    let event = match kind {
        "button" => PadEvent::Button(number),
        "axis" => PadEvent::Axis(number, value),
        _ => PadEvent::Gone,
    };
    knock(|doors| doors.signals.post(Signal::Pad(pad, event)));
}

/// The browser's Back button has been pressed.
#[wasm_bindgen(js_name = goBack)]
pub fn go_back() {
    knock(|doors| doors.signals.post(Signal::Back));
}

/// Two fingers on a trackpad have spread by this logarithm of their distance.
#[wasm_bindgen]
pub fn pinch(amount: f32) {
    knock(|doors| doors.signals.post(Signal::Pinch(amount)));
}

/// Tells the game whether the browser asks for less motion.
#[wasm_bindgen(js_name = preferLessMotion)]
pub fn prefer_less_motion(is_wished: bool) {
    knock(|doors| doors.motion.post(LessMotion(is_wished)));
}

fn follow_link_bar(
    (game, exercise, activity): (Res<Game>, Res<Exercise>, Res<State<Activity>>),
    (online, mut toasts, mut redraw): (Res<Online>, ResMut<Toasts>, ResMut<Redraw>),
    mut seen: Local<Option<(u64, bool)>>,
) {
    // A link left in the address bar would bring back an old position on the next reload. A puzzle's stays
    // while it is being solved, since nothing else holds it.
    let is_solving = exercise.own_puzzle().is_some() && (*activity == Activity::Exercise || exercise.is_changed());
    let is_held = is_solving || online.approach.is_some();
    let now = (game.revision(), is_held);
    if game.waiting_link().is_none() && seen.replace(now) != Some(now) && !is_held {
        // The link for spectators brings a player back to their own seat.
        set_link(online.connection().map(|connection| connection.link(None).to.to_string()).as_deref());
    }
    if let Some(copied) = take_copy_result() {
        toasts.show(Toast::Linked { copied });
        redraw.request();
    }
}

fn tell_language(words: Res<Words>) {
    use_language(words.language.tag());
}

/// Until then the page keeps its cover.
fn has_picture(pacing: Res<Pacing>, redraw: Res<Redraw>) -> bool {
    pacing.has_opened || redraw.is_at_rest()
}

fn tell_page(description: Description, mut last: Local<String>) {
    description.if_changed(&mut last).into_iter().for_each(describe);
}

/// Bevy ends the app when the renderer fails, and would leave a frozen picture.
fn report_exit(mut exits: MessageReader<AppExit>) {
    if exits.read().any(AppExit::is_error) {
        report_crash("the renderer stopped");
    }
}
