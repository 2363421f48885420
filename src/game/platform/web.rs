//! The game in a page. `web/site/host.js` is the other half of this file.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::{Description, Pace, Shelf, Store, Waker, window};
use crate::game::action::Action;
use crate::game::play::{Match, Remark, Remarks};
use crate::game::{Launch, Step, link};

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = readItem)]
    fn read_item(name: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = writeItem)]
    fn write_item(name: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = setItemAside)]
    fn set_item_aside(name: &str) -> Result<String, JsValue>;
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

thread_local! {
    static WAKER: std::cell::OnceCell<Waker> = const { std::cell::OnceCell::new() };
}

/// Starts the game on the page's canvas. `link` is the fragment of the address, if it has one.
#[wasm_bindgen]
pub fn start(link: Option<String>, seed: u32) {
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
    Launch { link, seed: seed.into(), ..default() }.install(&mut app, Store::new(LocalStorage));
    WAKER.with(|waker| _ = waker.set(app.world().resource::<Waker>().clone()));
    app.add_systems(Update, share_link.in_set(Step::React)).add_systems(Last, (tell_page, report_exit));
    app.run();
}

/// Asks for a frame, when the page has something for the game to collect.
#[wasm_bindgen]
pub fn wake() {
    WAKER.with(|waker| waker.get().map(Waker::wake));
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
}
