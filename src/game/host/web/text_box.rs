//! The page's own text box, which brings a phone's keyboard, its paste menu and its screen reader.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::game::base::Redraw;
use crate::game::base::text::Words;
use crate::game::ui::navigation::{Screen, Screens, TextCommand, Typing};
use crate::game::ui::words::failure_text;

#[wasm_bindgen(raw_module = "./typing.js")]
extern "C" {
    #[wasm_bindgen(js_name = askForText)]
    fn ask_for_text(title: &str, text: &str, is_long: bool, accept: &str, cancel: &str);
    #[wasm_bindgen(js_name = isAsking)]
    fn is_asking() -> bool;
    #[wasm_bindgen(js_name = typedText)]
    fn typed_text() -> String;
    #[wasm_bindgen(js_name = wasAccepted)]
    fn was_accepted() -> bool;
}

pub fn type_in_page(
    (screens, words): (Res<Screens>, Res<Words>),
    mut typing: ResMut<Typing>,
    (mut commands, mut redraw): (MessageWriter<TextCommand>, ResMut<Redraw>),
    mut asked: Local<bool>,
) {
    let (Some(&Screen::Write(field)), false) = (screens.top(), typing.is_spelt) else { return *asked = false };
    if !std::mem::replace(&mut *asked, true) {
        let [title, accept, cancel] = [field.title(), "accept", "cancel"].map(|key| words.get(key));
        let title = screens.failure().map_or(title, |failure| failure_text(&words, failure));
        ask_for_text(&title, &typing.text, field.is_long(), &accept, &cancel);
    } else if !is_asking() {
        typing.text = typed_text();
        commands.write(if was_accepted() { TextCommand::Accept } else { TextCommand::Cancel });
        redraw.request();
    }
}
