//! Asking a server, asking again, and reading its answer.

use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Trouble;
use crate::game::base::{Call, NetReply, NetRequest};
use crate::online::{Refusal, Server};

/// The waits after the first failures. The last goes on.
const WAITS: [Duration; 4] =
    [Duration::from_millis(300), Duration::from_secs(1), Duration::from_secs(2), Duration::from_secs(4)];

/// Where a game is, and with what token, if any, the player comes to it.
#[derive(Clone, Debug)]
pub struct Door {
    pub server: Server,
    pub id: String,
    pub token: Option<String>,
}

impl Door {
    /// `route` follows the game's own address.
    pub fn call(&self, route: &str) -> Call {
        call(self.server.api(&format!("games/{}{route}", self.id)), self.token.clone())
    }
}

pub fn call(url: String, token: Option<String>) -> Call {
    static TICKETS: AtomicU32 = AtomicU32::new(0);
    Call { ticket: TICKETS.fetch_add(1, Ordering::Relaxed), url, token }
}

pub fn post(call: Call, body: &impl Serialize) -> NetRequest {
    NetRequest::Post(call, serde_json::to_string(body).unwrap_or_default())
}

/// Only an answer in Otau's own form is believed: a proxy or a hotel's network may send any page with any status.
pub fn read<T: DeserializeOwned>(status: u16, body: &str) -> Result<T, Trouble> {
    match (status, serde_json::from_str::<Refusal>(body)) {
        (200..300, _) => serde_json::from_str(body).map_err(|_| Trouble::NotAServer),
        (0 | 408 | 500.., _) => Err(Trouble::Unreachable),
        (429, _) => Err(Trouble::Busy),
        (_, Err(_)) => Err(Trouble::NotAServer),
        (401 | 404, _) => Err(Trouble::Gone),
        (403, _) => Err(Trouble::BadLink),
        (409, _) => Err(Trouble::Taken),
        (_, Ok(_)) => Err(Trouble::OtherVersion),
    }
}

/// One request that is sent again, after a growing wait, each time that it fails.
#[derive(Debug, Default)]
pub struct Retry {
    ticket: Option<u32>,
    due: Duration,
    pub failures: usize,
}

impl Retry {
    /// The request to send now, if it is due.
    pub fn send(&mut self, now: Duration, request: impl FnOnce() -> NetRequest) -> Option<NetRequest> {
        let request = self.due().is_some_and(|due| due <= now).then(request)?;
        if let NetRequest::Get(call) | NetRequest::Post(call, _) | NetRequest::Listen(call) = &request {
            self.ticket = Some(call.ticket);
        }
        Some(request)
    }

    /// There is no such time while it is under way.
    pub fn due(&self) -> Option<Duration> {
        self.ticket.is_none().then_some(self.due)
    }

    pub fn event<'a>(&self, reply: &'a NetReply) -> Option<&'a str> {
        match reply {
            NetReply::Event { ticket, data } if self.ticket == Some(*ticket) => Some(data),
            _ => None,
        }
    }

    /// Its status and body, if this is its answer.
    pub fn answer<'a>(&self, reply: &'a NetReply) -> Option<(u16, &'a str)> {
        match reply {
            NetReply::Done { ticket, status, body } if self.ticket == Some(*ticket) => Some((*status, body)),
            _ => None,
        }
    }

    pub fn fail(&mut self, now: Duration) {
        let wait = WAITS[self.failures.min(WAITS.len() - 1)];
        *self = Self { ticket: None, due: now + wait, failures: self.failures + 1 };
    }
}
