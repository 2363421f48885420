//! Carries out requests in the page: files and the clipboard.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::knock;
use crate::game::base::{Document, HostError, HostReply, HostRequest};
use crate::record;

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = chooseFile)]
    fn choose_file(kind: &str);
    #[wasm_bindgen(js_name = saveFile)]
    fn save_file(name: &str, text: &str);
    #[wasm_bindgen(js_name = copyText)]
    fn copy_text(text: &str);
    #[wasm_bindgen(js_name = pasteText)]
    fn paste_text();
}

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    #[wasm_bindgen(js_name = showLink)]
    fn show_link(fragment: &str);
}

pub fn carry_out_requests(mut requests: MessageReader<HostRequest>) {
    for request in requests.read() {
        match request {
            HostRequest::ChooseFile => choose_file("document"),
            HostRequest::ChooseBackup => choose_file("backup"),
            HostRequest::ShareLink(fragment) => show_link(fragment),
            HostRequest::SaveFile { name, text } => save_file(name, text),
            HostRequest::Copy(text) => copy_text(text),
            HostRequest::Paste => paste_text(),
        }
    }
}

/// Hands the game the answer to a request, or a file or text that the player has brought.
#[wasm_bindgen]
pub fn arrive(kind: &str, name: Option<String>, bytes: &[u8]) {
    let reply = match kind {
        "document" if bytes.len() as u64 <= record::MAX_BYTES => {
            HostReply::brought(Document { name, text: record::decode(bytes), rules: None })
        }
        "backup" if bytes.len() as u64 <= record::MAX_BYTES => HostReply::Backup(record::decode(bytes)),
        "document" | "backup" | "too-large" => HostReply::Failed(HostError::TooLarge),
        "copied" => HostReply::Copied,
        "saved" => HostReply::Saved(name.unwrap_or_default()),
        "not-copied" => HostReply::Failed(HostError::NotCopied),
        "not-pasted" => HostReply::Failed(HostError::NotPasted),
        _ => HostReply::Failed(HostError::Unreadable(name.unwrap_or_default())),
    };
    knock(|doors| doors.replies.post(reply));
}
