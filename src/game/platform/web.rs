//! The game in a page. The scripts in `web/site` are the other half of this file.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::{Arrival, Description, Errand, Inbox, Mishap, Notice, Notices, Pace, Shelf, Store, Waker, window};
use crate::game::action::Action;
use crate::game::input::{PadEvent, Signal};
use crate::game::library::Document;
use crate::game::play::{Match, Remark, Remarks};
use crate::game::settings::LessMotion;
use crate::game::text::{Tongues, Words};
use crate::game::typing::Typing;
use crate::game::ui::{Screen, Screens};
use crate::game::{Launch, Step, link};
use crate::record;

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = readItem)]
    fn read_item(name: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = writeItem)]
    fn write_item(name: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = setItemAside)]
    fn set_item_aside(name: &str) -> Result<String, JsValue>;
    #[wasm_bindgen(catch, js_name = listItems)]
    fn list_items(group: &str) -> Result<String, JsValue>;
    #[wasm_bindgen(catch, js_name = removeItem)]
    fn remove_item(name: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = takeLateFailure)]
    fn take_late_failure() -> Option<String>;
}

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = chooseFile)]
    fn choose_file();
    #[wasm_bindgen(js_name = saveFile)]
    fn save_file(name: &str, text: &str);
    #[wasm_bindgen(js_name = copyText)]
    fn copy_text(text: &str);
    #[wasm_bindgen(js_name = pasteText)]
    fn paste_text();
}

#[wasm_bindgen(raw_module = "./typing.js")]
extern "C" {
    #[wasm_bindgen(js_name = askForText)]
    fn ask_for_text(title: &str, text: &str, is_long: bool, accept: &str, cancel: &str);
    #[wasm_bindgen(js_name = isAsking)]
    fn is_asking() -> bool;
    #[wasm_bindgen(js_name = takeText)]
    fn take_text() -> Option<String>;
}

#[wasm_bindgen(raw_module = "./words.js")]
extern "C" {
    #[wasm_bindgen(js_name = browserLanguages)]
    fn browser_languages() -> String;
    #[wasm_bindgen(js_name = useLanguage)]
    fn use_language(tag: &str);
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Date)]
    fn now() -> f64;
    #[wasm_bindgen(js_namespace = Math)]
    fn random() -> f64;
}

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    pub fn today() -> String;
    #[wasm_bindgen(js_name = wakeAfter)]
    fn wake_after(seconds: f32);
    #[wasm_bindgen(js_name = showLink)]
    fn show_link(fragment: &str);
    #[wasm_bindgen(js_name = takeCopyResult)]
    fn take_copy_result() -> Option<bool>;
    #[wasm_bindgen(js_name = clearLink)]
    fn clear_link();
    fn describe(json: &str);
    #[wasm_bindgen(js_name = reportCrash)]
    fn report_crash(message: &str);
}

/// The ways into the game from the page's own events.
struct Doors {
    waker: Waker,
    arrivals: Inbox,
    signals: Inbox<Signal>,
    motion: Inbox<LessMotion>,
}

thread_local! {
    static DOORS: std::cell::OnceCell<Doors> = const { std::cell::OnceCell::new() };
}

fn knock(enter: impl FnOnce(&Doors)) {
    DOORS.with(|doors| doors.get().map(enter));
}

/// Starts the game on the page's canvas. `link` is the fragment of the address, if it has one.
#[wasm_bindgen]
pub fn start(link: Option<String>, seed: u32, wants_less_motion: bool) {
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
    let tongues = Tongues::new(browser_languages().split(','), None);
    Launch { link, tongues, seed: seed.into(), ..default() }.install(&mut app, Store::new(LocalStorage));
    let world = app.world();
    let doors = Doors {
        waker: world.resource::<Waker>().clone(),
        arrivals: world.resource::<Inbox>().clone(),
        signals: world.resource::<Inbox<Signal>>().clone(),
        motion: world.resource::<Inbox<LessMotion>>().clone(),
    };
    doors.motion.post(LessMotion(wants_less_motion));
    DOORS.with(|cell| _ = cell.set(doors));
    app.add_systems(Update, (type_in_page.in_set(Step::Input), (share_link, hear_of_storage).in_set(Step::React)))
        .add_systems(Last, (run_errands, tell_page, report_exit, tell_language.run_if(resource_changed::<Words>)));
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

/// Tells the game whether the browser asks for less motion.
#[wasm_bindgen(js_name = preferLessMotion)]
pub fn prefer_less_motion(is_wished: bool) {
    knock(|doors| doors.motion.post(LessMotion(is_wished)));
}

/// Hands the game the end of an errand, or a file or text that the player has brought.
#[wasm_bindgen]
pub fn arrive(kind: &str, name: Option<String>, bytes: &[u8]) {
    let arrival = match kind {
        "document" if bytes.len() as u64 <= record::MAX_BYTES => {
            Arrival::Document(Document { name, text: record::decode(bytes), rules: None })
        }
        "document" | "too-large" => Arrival::Failed(Mishap::TooLarge),
        "copied" => Arrival::Copied,
        "saved" => Arrival::Saved(name.unwrap_or_default()),
        "not-copied" => Arrival::Failed(Mishap::NotCopied),
        "not-pasted" => Arrival::Failed(Mishap::NotPasted),
        _ => Arrival::Failed(Mishap::Unreadable(name.unwrap_or_default())),
    };
    knock(|doors| doors.arrivals.post(arrival));
}

pub fn milliseconds_now() -> u64 {
    now() as u64
}

pub(super) fn chance() -> u32 {
    (random() * f64::from(u32::MAX)) as u32
}

/// Asks for a frame after so many seconds.
pub(super) fn set_alarm(seconds: f32, _: &Waker) {
    wake_after(seconds);
}

fn run_errands(mut errands: MessageReader<Errand>) {
    for errand in errands.read() {
        match errand {
            Errand::ChooseFile => choose_file(),
            Errand::SaveFile { name, text } => save_file(name, text),
            Errand::Copy(text) => copy_text(text),
            Errand::Paste => paste_text(),
        }
    }
}

/// The page's own text box brings a phone's keyboard, its paste menu and its screen reader.
fn type_in_page(
    (screens, words): (Res<Screens>, Res<Words>),
    mut typing: ResMut<Typing>,
    mut actions: MessageWriter<Action>,
    mut asked: Local<bool>,
) {
    let (Some(Screen::Write(field)), false) = (screens.top(), typing.is_spelt) else { return *asked = false };
    if !std::mem::replace(&mut *asked, true) {
        let [title, accept, cancel] = [field.title(), "accept", "cancel"].map(|key| words.get(key));
        ask_for_text(&title, &typing.text, field.is_long(), &accept, &cancel);
    } else if !is_asking() {
        actions.write(take_text().map_or(Action::Back, |text| {
            typing.text = text;
            Action::Accept
        }));
    }
}

/// The library is written in the background, so its failures come late.
fn hear_of_storage(mut notices: ResMut<Notices>) {
    if let Some(cause) = take_late_failure() {
        notices.raise(Notice::NotSaved { cause });
    }
}

fn share_link(
    mut actions: MessageReader<Action>,
    game: Res<Match>,
    mut remarks: ResMut<Remarks>,
    mut pace: ResMut<Pace>,
) {
    // A link left in the address bar would bring back an old position on the next reload.
    if game.is_changed() {
        clear_link();
    }
    if actions.read().any(|action| *action == Action::CopyLink) {
        show_link(&link::write(game.record()));
    }
    if let Some(copied) = take_copy_result() {
        remarks.say(Remark::Linked { copied });
        pace.keep_drawing();
    }
}

fn tell_language(words: Res<Words>) {
    use_language(words.language.tag());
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

struct LocalStorage;

/// The page throws only strings.
fn cause(thrown: JsValue) -> String {
    thrown.as_string().unwrap_or_default()
}

impl Shelf for LocalStorage {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        read_item(name).map(|text| text.map(String::into_bytes)).map_err(cause)
    }

    fn write(&self, name: &str, text: &str) -> Result<(), String> {
        write_item(name, text).map_err(cause)
    }

    fn set_aside(&self, name: &str) -> Result<String, String> {
        set_item_aside(name).map_err(cause)
    }

    fn list(&self, group: &str) -> Result<Vec<String>, String> {
        Ok(list_items(group).map_err(cause)?.lines().map(str::to_owned).collect())
    }

    fn remove(&self, name: &str) -> Result<(), String> {
        remove_item(name).map_err(cause)
    }
}
