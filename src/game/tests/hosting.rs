//! A real server on loopback, a proxy that mistreats requests to it, and rigs that can reach them.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use bevy::prelude::default;

use super::{Glass, Rig};
use crate::game::host::desktop::network;
use crate::game::launch::Launch;
use crate::server::{self, Allowances, Options};

pub struct Host {
    pub address: String,
    stop: Option<(tokio::sync::oneshot::Sender<()>, thread::JoinHandle<()>)>,
}

impl Host {
    pub fn new(folder: &Path) -> Self {
        let allowances =
            Allowances { games: 9, connections: 400, rate: 9999.try_into().unwrap(), is_behind_proxy: true };
        let listen = "127.0.0.1:0".parse().unwrap();
        let options = Options { listen, data_dir: folder.to_owned(), site: None, copy: 0, allowances };
        let ((heard, mut said), (stop, stopped)) = (std::io::pipe().unwrap(), tokio::sync::oneshot::channel());
        let thread = thread::spawn(move || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
            runtime.block_on(server::serve(options, &mut said, async { _ = stopped.await })).unwrap();
        });
        let line = BufReader::new(heard).lines().next().unwrap().unwrap();
        Self { address: line.split_once("//").unwrap().1.trim_end_matches('/').to_owned(), stop: Some((stop, thread)) }
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.stop.take() {
            drop(stop);
            _ = thread.join();
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    None,
    LosesRequest,
    LosesAnswer,
    Delays,
    /// It is delivered again, after later ones.
    Repeats,
    /// The answer, or the stream, breaks off after this many bytes.
    Cuts(u64),
}

pub struct Plan {
    pub upstream: String,
    /// Is given each request's first line.
    pub fault: Box<dyn FnMut(&str) -> Fault + Send>,
}

pub struct Proxy {
    pub address: String,
    pub plan: Arc<Mutex<Plan>>,
}

impl Proxy {
    pub fn before(host: &Host) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let plan = Arc::new(Mutex::new(Plan { upstream: host.address.clone(), fault: Box::new(|_| Fault::None) }));
        let (address, shared) = (listener.local_addr().unwrap().to_string(), Arc::downgrade(&plan));
        thread::spawn(move || {
            for (client, plan) in listener.incoming().flatten().map_while(|client| Some((client, shared.upgrade()?))) {
                thread::spawn(move || relay(&client, &plan));
            }
        });
        Self { address, plan }
    }

    pub fn mistreat(&self, fault: impl FnMut(&str) -> Fault + Send + 'static) {
        self.plan.lock().unwrap().fault = Box::new(fault);
    }
}

impl Drop for Proxy {
    /// Its thread ends at the next connection.
    fn drop(&mut self) {
        self.plan = Arc::new(Mutex::new(Plan { upstream: String::new(), fault: Box::new(|_| Fault::None) }));
        _ = TcpStream::connect(&self.address);
    }
}

/// One request, on a connection of its own.
fn relay(mut client: &TcpStream, plan: &Mutex<Plan>) -> Option<()> {
    let mut reader = BufReader::new(client);
    let head: Vec<_> = reader.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    let length = head.iter().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok()).unwrap_or(0);
    let request =
        head.join("\r\n") + "\r\nconnection: close\r\n\r\n" + &std::io::read_to_string(reader.take(length)).ok()?;
    let (fault, upstream) =
        plan.lock().map(|mut plan| Some(((plan.fault)(head.first()?), plan.upstream.clone()))).ok()??;
    let send = |wait| {
        thread::sleep(Duration::from_millis(wait));
        TcpStream::connect(&upstream).and_then(|mut server| server.write_all(request.as_bytes()).map(|()| server)).ok()
    };
    match fault {
        Fault::LosesRequest => {}
        Fault::LosesAnswer => _ = send(0)?.read(&mut [0]),
        Fault::Cuts(bytes) => _ = std::io::copy(&mut send(0)?.take(bytes), &mut client),
        Fault::None | Fault::Delays | Fault::Repeats => {
            _ = std::io::copy(&mut send(if fault == Fault::Delays { 150 } else { 0 })?, &mut client);
            if fault == Fault::Repeats {
                _ = send(300)?.read(&mut [0]);
            }
        }
    }
    Some(())
}

/// As `otau play --server ADDRESS` on this folder.
pub fn player(address: &str, folder: &Path) -> Rig {
    let mut rig = Rig::in_folder(Launch { server: address.parse().ok(), ..default() }, folder);
    network::plugin(&mut rig.app);
    rig
}

/// Runs frames on each until a test holds of them all.
#[track_caller]
pub fn until(rigs: &mut [&mut Rig], test: impl Fn(&Rig) -> bool) {
    // Only a hang takes this long.
    let deadline = Instant::now() + Duration::from_mins(2);
    while !rigs.iter().all(|rig| test(rig)) {
        let texts = || rigs.iter().map(|rig| &rig.get::<Glass>().whole).collect::<Vec<_>>();
        assert!(Instant::now() < deadline, "{:?}", texts());
        thread::sleep(Duration::from_millis(4));
        for rig in &mut *rigs {
            rig.frame(0.25);
        }
    }
    for rig in rigs {
        rig.frames(3);
    }
}
