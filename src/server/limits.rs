//! How much one client may ask for, and all of them together.

use std::collections::HashMap;
use std::io;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::refusal::Refusal;
use super::secrets::Digest;

/// Files that are not connections: the database, the log and those of the site that are being sent.
const SPARE_FILES: u64 = 128;

/// The limits that whoever runs the server may set.
#[derive(Clone, Copy)]
pub struct Allowances {
    pub games: usize,
    pub connections: usize,
    /// Requests in a second from one address, or from one seat. The other rates are shares of it.
    pub rate: NonZeroU32,
    /// Every connection is from a proxy, which names the client in `X-Real-IP`.
    pub is_behind_proxy: bool,
}

/// Those with a seat are counted apart from their neighbours, who may share their address with a whole school.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Client {
    At(IpAddr),
    Seated(Digest),
}

impl Client {
    /// One subscriber has a whole IPv6 network of 64 bits.
    pub fn at(address: IpAddr) -> Self {
        Self::At(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address @ IpAddr::V4(_) => address,
        })
    }
}

pub struct Rate {
    limiter: DefaultKeyedRateLimiter<Client>,
    what: &'static str,
}

impl Rate {
    fn new(what: &'static str, quota: Quota, burst: NonZeroU32) -> Self {
        Self { limiter: RateLimiter::keyed(quota.allow_burst(burst)), what }
    }

    pub fn admit(&self, client: &Client) -> Result<(), Refusal> {
        self.limiter.check_key(client).map_err(|_| Refusal::too_many(format!("too many {}; wait a little", self.what)))
    }
}

pub struct Limits {
    pub requests: Rate,
    pub new_games: Rate,
    pub codes: Rate,
    pub is_behind_proxy: bool,
    pub most_connections: usize,
    streams: Arc<Semaphore>,
    connections: Mutex<Connections>,
}

#[derive(Default)]
struct Connections {
    all: usize,
    by_client: HashMap<Client, usize>,
}

/// A connection's place, until it is dropped.
pub struct Admission(Arc<Limits>, Client);

const fn count(number: u32) -> NonZeroU32 {
    NonZeroU32::MIN.saturating_add(number - 1)
}

impl Limits {
    pub fn new(Allowances { connections, rate, is_behind_proxy, .. }: Allowances) -> io::Result<Self> {
        let files = rlimit::increase_nofile_limit(connections as u64 + SPARE_FILES)?;
        let most_connections = connections.min(files.saturating_sub(SPARE_FILES) as usize);
        Ok(Self {
            requests: Rate::new("requests", Quota::per_second(rate), rate.saturating_mul(count(10))),
            new_games: Rate::new("new games", Quota::per_hour(rate), rate.saturating_mul(count(3))),
            codes: Rate::new("codes tried", Quota::per_minute(count(10)), count(30)),
            is_behind_proxy,
            most_connections,
            // The rest are kept for moves.
            streams: Semaphore::new(most_connections * 2 / 3).into(),
            connections: Mutex::default(),
        })
    }

    fn connections(&self) -> MutexGuard<'_, Connections> {
        self.connections.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// One address may have half of the connections, unless it is the proxy's.
    pub fn admit_connection(self: &Arc<Self>, from: IpAddr) -> Option<Admission> {
        let (client, mut open) = (Client::at(from), self.connections());
        let own = open.by_client.get(&client).copied().unwrap_or(0);
        if open.all >= self.most_connections || !self.is_behind_proxy && own >= self.most_connections / 2 {
            return None;
        }
        open.all += 1;
        open.by_client.insert(client.clone(), own + 1);
        Some(Admission(Arc::clone(self), client))
    }

    pub fn admit_stream(&self) -> Result<OwnedSemaphorePermit, Refusal> {
        let permit = Arc::clone(&self.streams).try_acquire_owned();
        permit.map_err(|_| Refusal::too_many("this server has as many streams of events as it can hold"))
    }

    pub fn open_connections(&self) -> usize {
        self.connections().all
    }

    /// Forgets the clients that have gone quiet. It never returns.
    pub async fn keep_tidy(&self) {
        loop {
            tokio::time::sleep(Duration::from_mins(1)).await;
            for Rate { limiter, .. } in [&self.requests, &self.new_games, &self.codes] {
                limiter.retain_recent();
                limiter.shrink_to_fit();
            }
            self.connections().by_client.retain(|_, open| *open > 0);
        }
    }
}

impl Drop for Admission {
    fn drop(&mut self) {
        let mut open = self.0.connections();
        open.all -= 1;
        open.by_client.entry(self.1.clone()).and_modify(|own| *own -= 1);
    }
}
