//! The page's own text box, which brings a phone's keyboard, its paste menu and its screen reader.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::game::base::Redraw;
use crate::game::base::settings::Settings;
use crate::game::base::text::Words;
use crate::game::ui::navigation::{Screen, Screens, TextCommand, Typing};
use crate::game::ui::words::typing_error;

#[wasm_bindgen(raw_module = "./typing.js")]
extern "C" {
    #[wasm_bindgen(js_name = askForText)]
    fn ask_for_text(title: &str, text: &str, is_long: bool, accept: &str, cancel: &str);
    #[wasm_bindgen(js_name = styleTextBox)]
    fn style_text_box(percent: u8, is_stark: bool);
    #[wasm_bindgen(js_name = isAsking)]
    fn is_asking() -> bool;
    #[wasm_bindgen(js_name = typedText)]
    fn typed_text() -> String;
    #[wasm_bindgen(js_name = wasAccepted)]
    fn was_accepted() -> bool;
}

pub fn type_in_page(
    (screens, words, settings): (Res<Screens>, Res<Words>, Res<Settings>),
    mut typing: ResMut<Typing>,
    (mut commands, mut redraw): (MessageWriter<TextCommand>, ResMut<Redraw>),
    mut asked: Local<bool>,
) {
    let (Some(&Screen::Write(field)), false) = (screens.top(), typing.is_spelt) else { return *asked = false };
    if !std::mem::replace(&mut *asked, true) {
        let [title, accept, cancel] = [field.title(), "accept", "cancel"].map(|key| words.get(key));
        let title = typing_error(&words, &typing, &screens).unwrap_or(title);
        style_text_box(settings.text_size.percent(), settings.access.flat);
        ask_for_text(&title, &typing.text, field.is_long(), &accept, &cancel);
    } else if !is_asking() {
        // If the text is refused, it is asked for again.
        (typing.text, *asked) = (typed_text(), false);
        commands.write(if was_accepted() { TextCommand::Accept } else { TextCommand::Cancel });
        redraw.request();
    }
}
