//! Speaks to a server, each request on a thread of its own.

use std::io::{BufRead, BufReader, Read};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use bevy::prelude::*;
use ureq::http::{Request, Response, header};
use ureq::{Agent, Body};

use crate::game::base::{Call, Inbox, NetReply, NetRequest};
use crate::online::HEARTBEAT_SECONDS;

const PATIENCE: Duration = Duration::from_secs(8);
/// A stream that misses two heartbeats is dead.
const LONGEST_SILENCE: Duration = Duration::from_secs(2 * HEARTBEAT_SECONDS + 3);
/// A read that waits on a dead stream cannot be interrupted, so every stream is ended and opened again this often.
const LONGEST_STREAM: Duration = Duration::from_mins(30);
const LONGEST_LINE: u64 = 1 << 20;

pub fn plugin(app: &mut App) {
    app.add_systems(Last, carry_out.run_if(on_message::<NetRequest>));
}

enum Heard {
    Line(String),
    /// With the status and the body of a refusal.
    End(u16, String),
}

struct Network {
    agent: Agent,
    /// Ends the open stream.
    stream: Option<Sender<Heard>>,
}

impl Default for Network {
    fn default() -> Self {
        let config = Agent::config_builder().http_status_as_error(false).timeout_connect(Some(PATIENCE));
        Self { agent: config.timeout_recv_response(Some(PATIENCE)).build().into(), stream: None }
    }
}

fn carry_out(mut requests: MessageReader<NetRequest>, inbox: Res<Inbox<NetReply>>, mut network: Local<Network>) {
    for request in requests.read().cloned() {
        let (agent, inbox) = (network.agent.clone(), inbox.clone());
        if let NetRequest::Listen(_) | NetRequest::StopListening = request
            && let Some(old) = network.stream.take()
        {
            _ = old.send(Heard::End(0, String::new()));
        }
        match request {
            NetRequest::Get(call) => _ = thread::spawn(move || inbox.post(ask(&agent, &call, None))),
            NetRequest::Post(call, body) => _ = thread::spawn(move || inbox.post(ask(&agent, &call, Some(body)))),
            NetRequest::Listen(call) => network.stream = Some(listen(agent, call, inbox)),
            NetRequest::StopListening => {}
        }
    }
}

fn open(agent: &Agent, call: &Call, body: Option<String>, lasts: Duration) -> Option<Response<Body>> {
    let mut request = Request::builder().uri(&call.url);
    if let Some(token) = &call.token {
        request = request.header(header::AUTHORIZATION, format!("Bearer {token}"));
    }
    let limit = Some(lasts);
    match body {
        Some(body) => {
            agent.run(agent.configure_request(request.method("POST").body(body).ok()?).timeout_global(limit).build())
        }
        None => agent.run(agent.configure_request(request.body(()).ok()?).timeout_global(limit).build()),
    }
    .ok()
}

fn whole(response: Option<Response<Body>>) -> (u16, String) {
    let read =
        |mut response: Response<Body>| Some((response.status().as_u16(), response.body_mut().read_to_string().ok()?));
    response.and_then(read).unwrap_or_default()
}

fn ask(agent: &Agent, call: &Call, body: Option<String>) -> NetReply {
    let (status, body) = whole(open(agent, call, body, PATIENCE));
    NetReply::Done { ticket: call.ticket, status, body }
}

/// One thread reads, and another passes the events on and notices a silence. Heartbeats wake no frame.
fn listen(agent: Agent, call: Call, inbox: Inbox<NetReply>) -> Sender<Heard> {
    let ((lines, heard), ticket) = (mpsc::channel(), call.ticket);
    let stop = lines.clone();
    thread::spawn(move || {
        let (status, body) = match open(&agent, &call, None, LONGEST_STREAM) {
            Some(response) if response.status().is_success() => {
                let (mut reader, mut line) = (BufReader::new(response.into_body().into_reader()), String::new());
                while reader.by_ref().take(LONGEST_LINE).read_line(&mut line).is_ok()
                    && line.ends_with('\n')
                    && lines.send(Heard::Line(std::mem::take(&mut line))).is_ok()
                {}
                default()
            }
            refusal => whole(refusal),
        };
        _ = lines.send(Heard::End(status, body));
    });
    thread::spawn(move || {
        let (status, body) = loop {
            match heard.recv_timeout(LONGEST_SILENCE) {
                Ok(Heard::Line(line)) => {
                    if let Some(data) = line.strip_prefix("data:") {
                        inbox.post(NetReply::Event { ticket, data: data.to_owned() });
                    }
                }
                Ok(Heard::End(status, body)) => break (status, body),
                Err(_) => break default(),
            }
        };
        inbox.post(NetReply::Done { ticket, status, body });
    });
    stop
}
