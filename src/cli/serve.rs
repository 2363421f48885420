//! `serve`: hosts live games, and the site.

use std::io::Write;
use std::net::SocketAddr;
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, value_parser};

use super::Outcome;
use crate::server::{self, Allowances, Options};

#[derive(Args)]
pub(super) struct Serve {
    /// Where to listen. 0.0.0.0:8080 is open to the whole network, and port 0 picks a free one
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:8080")]
    listen: SocketAddr,
    /// Where the games are kept
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// The built site, to serve beside the games
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// Which of several copies behind one proxy this is, from 0 to 9
    #[arg(long, value_name = "DIGIT", default_value_t = 0, value_parser = value_parser!(u8).range(0..=9))]
    copy: u8,
    /// Take each client's address from the X-Real-IP header. Only the proxy must be able to reach the server
    #[arg(long)]
    behind_proxy: bool,
    /// The most games to keep, finished ones included
    #[arg(long, value_name = "N", default_value_t = 20_000)]
    most_games: u32,
    /// The most connections to hold open
    #[arg(long, value_name = "N", default_value_t = 19_000, value_parser = value_parser!(u32).range(4..))]
    most_connections: u32,
    /// Requests a second from one address or one seat, and new games an hour from one address
    #[arg(long, value_name = "N", default_value = "100")]
    rate: NonZeroU32,
}

impl Serve {
    pub fn run(self, out: &mut impl Write) -> Outcome {
        let usual = || Some(dirs::data_dir()?.join("otau-server"));
        let data_dir =
            self.data_dir.or_else(usual).ok_or("this system has no folder for data: name one with --data-dir")?;
        let allowances = Allowances {
            games: self.most_games as usize,
            connections: self.most_connections as usize,
            rate: self.rate,
            is_behind_proxy: self.behind_proxy,
        };
        server::run(Options { listen: self.listen, data_dir, site: self.site, copy: self.copy, allowances }, out)?;
        Ok(ExitCode::SUCCESS)
    }
}
