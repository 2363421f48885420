//! The page's own text box, which brings a phone's keyboard, its paste menu and its screen reader.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::game::action::Action;
use crate::game::text::Words;
use crate::game::typing::Typing;
use crate::game::ui::{Screen, Screens};

#[wasm_bindgen(raw_module = "./typing.js")]
extern "C" {
    #[wasm_bindgen(js_name = askForText)]
    fn ask_for_text(title: &str, text: &str, is_long: bool, accept: &str, cancel: &str);
    #[wasm_bindgen(js_name = isAsking)]
    fn is_asking() -> bool;
    #[wasm_bindgen(js_name = takeText)]
    fn take_text() -> Option<String>;
}

pub fn type_in_page(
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
