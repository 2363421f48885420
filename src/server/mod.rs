//! `otau serve`: live games by invitation, and the site that plays them. docs/hosting.md says how to run it.
//!
//! `room` holds one game's rules of conduct, with time as an argument. `lobby` keeps the rooms, and lets nobody see a
//! change before `database` has it. `routes` and `connections` are the HTTP round that.

mod connections;
mod database;
mod limits;
mod lobby;
mod refusal;
mod room;
mod routes;
mod secrets;

use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

use tokio::net::TcpListener;

pub use limits::Allowances;
use limits::Limits;
use lobby::Lobby;

pub struct Options {
    pub listen: SocketAddr,
    pub data_dir: PathBuf,
    pub site: Option<PathBuf>,
    /// The digit that its games' ids and codes begin with, by which a proxy finds it among other copies.
    pub copy: u8,
    pub allowances: Allowances,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    #[error("{} is not the site: it has no index.html. `web/build` makes one in web/dist", .0.display())]
    NoSite(PathBuf),
    #[error("cannot keep games in {}: {}", .0.display(), .1)]
    Database(PathBuf, database::Error),
    #[error(transparent)]
    System(#[from] io::Error),
}

/// Serves until the process is told to stop. Its address goes to `out`, and its log to standard error.
pub fn run(options: Options, out: &mut impl Write) -> Result<(), Error> {
    // A log that nobody reads loses lines, and holds up no game.
    let (log, _flushes) =
        tracing_appender::non_blocking::NonBlockingBuilder::default().buffered_lines_limit(4096).finish(io::stderr());
    // Not `init`, which in a build with the game would let in what other libraries say.
    let lines = tracing_subscriber::fmt().json().flatten_event(true).with_target(false).with_writer(log);
    _ = tracing::subscriber::set_global_default(lines.finish());
    tokio::runtime::Runtime::new()?.block_on(async { serve(options, out, stop_signal()?).await })
}

pub async fn serve(options: Options, out: &mut impl Write, stop: impl Future<Output = ()>) -> Result<(), Error> {
    let Options { listen, data_dir, site, copy, allowances } = options;
    if let Some(site) = site.as_ref().filter(|site| !site.join("index.html").is_file()) {
        return Err(Error::NoSite(site.clone()));
    }
    let limits = Arc::new(Limits::new(allowances)?);
    let lobby = Lobby::open(&data_dir, copy, allowances.games).map_err(|cause| Error::Database(data_dir, cause))?;
    let listener = TcpListener::bind(listen).await.map_err(|cause| Error::Listen(listen, cause))?;
    let address = listener.local_addr()?;
    writeln!(out, "Otau is serving at http://{address}/")?;
    tracing::info!(%address, games = lobby.len(), most_connections = limits.most_connections, "started");
    let chores = async {
        tokio::select! {
            () = lobby.keep_time() => {}
            () = limits.keep_tidy() => {}
            () = stop => {}
        }
        lobby.close().await;
    };
    let router = routes::router(Arc::clone(&lobby), Arc::clone(&limits), site);
    connections::serve(listener, router, &limits, chores).await;
    tracing::info!("stopped");
    Ok(())
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move { _ = tokio::select! { it = terminate.recv() => it, it = interrupt.recv() => it } })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}
