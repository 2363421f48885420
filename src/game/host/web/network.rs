//! Speaks to a server through the page.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::knock;
use crate::game::base::{Call, NetReply, NetRequest};

#[wasm_bindgen(raw_module = "./network.js")]
extern "C" {
    fn ask(ticket: u32, url: &str, token: Option<&str>, body: Option<&str>);
    fn listen(ticket: u32, url: &str, token: Option<&str>);
    #[wasm_bindgen(js_name = stopListening)]
    fn stop_listening();
}

pub fn carry_out_calls(mut requests: MessageReader<NetRequest>) {
    for request in requests.read() {
        match request {
            NetRequest::Get(Call { ticket, url, token }) => ask(*ticket, url, token.as_deref(), None),
            NetRequest::Post(Call { ticket, url, token }, body) => ask(*ticket, url, token.as_deref(), Some(body)),
            NetRequest::Listen(Call { ticket, url, token }) => listen(*ticket, url, token.as_deref()),
            NetRequest::StopListening => stop_listening(),
        }
    }
}

/// Hands the game the answer to a call or, with no status, an event of its stream.
#[wasm_bindgen]
pub fn hear(ticket: u32, text: String, status: Option<u16>) {
    let reply = match status {
        Some(status) => NetReply::Done { ticket, status, body: text },
        None => NetReply::Event { ticket, data: text },
    };
    knock(|doors| doors.network.post(reply));
}
