//! Runs errands in the page: files and the clipboard.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::knock;
use crate::game::library::Document;
use crate::game::platform::{Arrival, Errand, Mishap};
use crate::record;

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

pub fn run_errands(mut errands: MessageReader<Errand>) {
    for errand in errands.read() {
        match errand {
            Errand::ChooseFile => choose_file(),
            Errand::SaveFile { name, text } => save_file(name, text),
            Errand::Copy(text) => copy_text(text),
            Errand::Paste => paste_text(),
        }
    }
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
