//! A server's address, and the links and codes that people pass to each other.

use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::CODE_DIGITS;

/// The address of a server's site, which ends in a slash.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Server(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AddressError {
    #[error("a server's address looks like https://example.org or 192.168.1.5:8080")]
    Server,
    #[error("that is not the whole of a link to an online game")]
    Link,
}

/// Whether a text could be a game's id or an invitation, and so is safe in an address.
pub fn is_name(text: &str) -> bool {
    (1..=64).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// A short code's digits, however they were grouped.
pub fn code_in(text: &str) -> Option<String> {
    let digits: String = text.chars().filter(|c| !c.is_whitespace() && !"-.".contains(*c)).collect();
    (digits.len() == CODE_DIGITS && digits.bytes().all(|byte| byte.is_ascii_digit())).then_some(digits)
}

impl Server {
    pub fn api(&self, path: &str) -> String {
        format!("{}api/{path}", self.0)
    }

    /// As people say it.
    pub fn spoken(&self) -> &str {
        self.0.split_once("://").map_or("", |(_, rest)| rest).trim_end_matches('/')
    }

    /// Whether it leads to whichever machine it is opened on, and so is of no use to a friend.
    pub fn is_loopback(&self) -> bool {
        let host = host_of(self.spoken());
        host == "localhost"
            || host.parse().is_ok_and(|address: IpAddr| address.is_loopback() || address.is_unspecified())
    }
}

fn host_of(address: &str) -> &str {
    let end = if address.starts_with('[') { &[']'][..] } else { &[':', '/'] };
    address.trim_start_matches('[').split(end).next().unwrap_or_default()
}

impl FromStr for Server {
    type Err = AddressError;

    /// With no scheme, a number or a machine in the same room is taken to speak plain HTTP, and any other name HTTPS.
    fn from_str(text: &str) -> Result<Self, AddressError> {
        let text = text.trim().split(['#', '?']).next().unwrap_or_default();
        let (scheme, rest) = text.split_once("://").map_or((None, text), |(scheme, rest)| (Some(scheme), rest));
        let (place, path) = rest.split_once('/').unwrap_or((rest, ""));
        let (place, path) = (place.to_ascii_lowercase(), path.trim_end_matches("index.html").trim_matches('/'));
        let host = host_of(&place);
        let is_near = host.parse::<IpAddr>().is_ok() || host.rsplit_once('.').is_none_or(|(_, last)| last == "local");
        let scheme = scheme.unwrap_or(if is_near { "http" } else { "https" }).to_ascii_lowercase();
        let is_of = |part: &str, signs: &str| part.chars().all(|c| c.is_ascii_alphanumeric() || signs.contains(c));
        let is_sound = !host.is_empty() && text.len() <= 200 && is_of(&place, ".-_:[]") && is_of(path, "/.-_~%");
        let address = format!("{scheme}://{place}/{path}{}", if path.is_empty() { "" } else { "/" });
        (is_sound && ["http", "https"].contains(&&*scheme)).then_some(Self(address)).ok_or(AddressError::Server)
    }
}

impl fmt::Display for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl TryFrom<String> for Server {
    type Error = AddressError;

    fn try_from(text: String) -> Result<Self, AddressError> {
        text.parse()
    }
}

/// What a link's fragment leads to: `join=GAME-INVITATION` or `watch=GAME`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Destination {
    pub game: String,
    pub invitation: Option<String>,
}

impl Destination {
    /// Whether a link or a fragment is meant to be one, whole or not.
    pub fn is_meant_by(text: &str) -> bool {
        let fragment = text.trim().rsplit('#').next().unwrap_or_default();
        fragment.starts_with("join=") || fragment.starts_with("watch=")
    }
}

impl FromStr for Destination {
    type Err = AddressError;

    fn from_str(fragment: &str) -> Result<Self, AddressError> {
        // A messenger may take the punctuation after a link for part of it.
        let (game, invitation) = match fragment.trim_matches(|c: char| !c.is_alphanumeric()).split_once('=') {
            Some(("watch", game)) => (game, None),
            Some(("join", both)) => {
                both.split_once('-').map(|(game, it)| (game, Some(it))).ok_or(AddressError::Link)?
            }
            _ => return Err(AddressError::Link),
        };
        let destination = Self { game: game.to_owned(), invitation: invitation.map(str::to_owned) };
        (is_name(game) && invitation.is_none_or(is_name)).then_some(destination).ok_or(AddressError::Link)
    }
}

impl fmt::Display for Destination {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.invitation {
            Some(invitation) => write!(f, "join={}-{invitation}", self.game),
            None => write!(f, "watch={}", self.game),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub server: Server,
    pub to: Destination,
}

impl FromStr for Link {
    type Err = AddressError;

    /// The link may stand among other words, as it does in a message.
    fn from_str(text: &str) -> Result<Self, AddressError> {
        let word = text.split_whitespace().find(|word| word.contains('#') && Destination::is_meant_by(word));
        let (server, to) = word.and_then(|word| word.split_once('#')).ok_or(AddressError::Link)?;
        let server = server.trim_start_matches(['<', '(', '"', '«']).parse().map_err(|_| AddressError::Link)?;
        Ok(Self { server, to: to.parse()? })
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}#{}", self.server.0, self.to)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_reads_the_same_however_it_is_typed() {
        for (typed, meant) in [
            (" 192.168.1.5:8080 ", "http://192.168.1.5:8080/"),
            ("Club.Example.org", "https://club.example.org/"),
            ("HTTP://club.example.org/Games/otau/index.html?x#watch=0a", "http://club.example.org/Games/otau/"),
            ("[::1]:80", "http://[::1]:80/"),
            ("laptop.local:8080/", "http://laptop.local:8080/"),
        ] {
            assert_eq!(typed.parse(), Ok(Server(meant.to_owned())));
            assert_eq!(meant.parse(), Ok(Server(meant.to_owned())));
        }
        for typed in ["", "my server", "ftp://example.org", "http://", "http://user@example.org", "a.org/<b>"] {
            assert_eq!(typed.parse::<Server>(), Err(AddressError::Server), "{typed}");
        }
        let is_loopback = |text: &str| text.parse::<Server>().unwrap().is_loopback();
        assert_eq!(["localhost:1", "127.0.0.1", "[::1]:2", "10.0.0.1"].map(is_loopback), [true, true, true, false]);
    }

    #[test]
    fn a_link_is_found_in_a_message_and_a_damaged_one_is_refused() {
        let link = "https://example.org/otau/#join=0abc-def1";
        assert_eq!(format!("Play me! ({link}). Soon?").parse::<Link>().unwrap().to_string(), link);
        for damaged in ["https://example.org/#join=0abc", "https://example.org/#watch=../x", "#watch=0abc", "0abc"] {
            assert_eq!(damaged.parse::<Link>(), Err(AddressError::Link), "{damaged}");
        }
    }

    #[test]
    fn a_code_is_nine_digits_in_any_groups() {
        assert_eq!(["012 345 678", " 012-345-678."].map(code_in), [0; 2].map(|_| Some("012345678".to_owned())));
        assert_eq!(["012 345 67", "012 345 67x", "0123456789"].map(code_in), [None, None, None]);
    }
}
