//! Ids, tokens and codes, from the system's random numbers.

use rand::RngExt;
use rand::rand_core::UnwrapErr;
use rand::rngs::SysRng;
use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

use crate::online::CODE_DIGITS;

/// The fewest characters in a token that a guest brings.
pub const SHORTEST_TOKEN: usize = 32;

/// All that is kept of a token, so that the database gives away no seat.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Digest(String);

impl Digest {
    pub fn of(secret: &str) -> Self {
        Self(hex::encode(Sha256::digest(secret)))
    }
}

fn random_text<const BYTES: usize>() -> String {
    hex::encode(UnwrapErr(SysRng).random::<[u8; BYTES]>())
}

pub fn token() -> String {
    random_text::<16>()
}

/// It is shorter than a token, to keep a QR code coarse, and is of no use once the seat is taken.
pub fn invitation() -> String {
    random_text::<10>()
}

pub fn game_id(copy: u8) -> String {
    format!("{copy}{}", random_text::<8>())
}

pub fn code(copy: u8) -> String {
    let digits = (1..CODE_DIGITS).map(|_| UnwrapErr(SysRng).random_range(0..10_u8));
    [copy].into_iter().chain(digits).map(|digit| char::from(b'0' + digit)).collect()
}

pub fn seed() -> u32 {
    UnwrapErr(SysRng).random()
}
