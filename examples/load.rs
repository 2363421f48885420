//! Starts a server on loopback, plays many games through it at once, and prints how quickly the moves crossed.
//!
//! Each player has a stream of events and a connection for moves, as a browser has. `scripts/load` runs this.

use std::error::Error;
use std::io::BufRead;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use clap::Parser;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until, timeout};

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

const BETWEEN_MOVES: Duration = Duration::from_secs(2);
/// Games are first played to every length below this, since a move costs more in a longer one.
const SPREAD_OF_PLIES: usize = 80;

#[derive(Parser)]
struct Arguments {
    /// The program, built with the server
    otau: PathBuf,
    #[arg(value_parser = clap::value_parser!(u16).range(1..=4000))]
    games: u16,
    #[arg(value_parser = clap::value_parser!(u16).range(2..=600))]
    seconds: u16,
}

#[derive(Deserialize)]
struct View {
    moves: Vec<serde::de::IgnoredAny>,
    legal: Vec<String>,
    revision: u64,
    branch: usize,
}

struct Line(BufReader<TcpStream>);

impl Line {
    async fn open(address: &str) -> Result<Self> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        Ok(Self(BufReader::new(stream)))
    }

    async fn send(&mut self, path: &str, token: &str, body: &Value) -> Result<()> {
        let (body, seat) = (body.to_string(), if token.is_empty() { "X-Seat" } else { "Authorization" });
        let head = format!("POST {path} HTTP/1.1\r\n{seat}: Bearer {token}\r\nContent-Length: {}", body.len());
        Ok(self.0.write_all(format!("{head}\r\n\r\n{body}").as_bytes()).await?)
    }

    async fn line(&mut self) -> Result<String> {
        let mut line = String::new();
        if self.0.read_line(&mut line).await? == 0 { Err("the server hung up".into()) } else { Ok(line) }
    }

    async fn answer<T: serde::de::DeserializeOwned>(&mut self) -> Result<T> {
        let (status, mut body) = (self.line().await?, Vec::new());
        while let Some((name, value)) = self.line().await?.split_once(": ") {
            if name == "content-length" {
                body.resize(value.trim().parse()?, 0);
            }
        }
        self.0.read_exact(&mut body).await?;
        if !status.contains(" 20") {
            return Err(format!("{status}{}", String::from_utf8_lossy(&body)).into());
        }
        Ok(serde_json::from_slice(&body)?)
    }

    /// Reads the stream as far as the event with this revision.
    async fn hear(&mut self, revision: u64) -> Result<()> {
        let mark = format!("\"revision\":{revision},");
        while !self.line().await?.contains(&mark) {}
        Ok(())
    }
}

struct Game {
    path: String,
    tokens: [String; 2],
    view: View,
}

impl Game {
    async fn set_up(line: &mut Line, number: usize) -> Result<Self> {
        line.send("/api/games", "", &json!({"game": "togyzqumalaq", "clock": {"minutes": 30, "increment": 5}})).await?;
        let made: Value = line.answer().await?;
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        let path = format!("/api/games/{}", text(&made["id"]));
        line.send(&format!("{path}/join"), "", &json!({"invitation": made["invitation"]})).await?;
        let tokens = [text(&made["token"]), text(&line.answer::<Value>().await?["token"])];
        line.send(&format!("{path}/acts"), &tokens[0], &json!({"do": "say", "what": "hello"})).await?;
        let mut game = Self { path, tokens, view: line.answer().await? };
        for _ in 0..number * 7 % SPREAD_OF_PLIES {
            game.act(line, game.mover()).await?;
            game.view = line.answer().await?;
        }
        Ok(game)
    }

    /// In a finished game, each in turn asks for another.
    fn mover(&self) -> usize {
        if self.view.legal.is_empty() {
            self.view.revision as usize % 2
        } else {
            (self.view.moves.len() + self.view.branch) % 2
        }
    }

    async fn act(&self, line: &mut Line, seat: usize) -> Result<()> {
        let View { moves, legal, revision, .. } = &self.view;
        let pick =
            (revision + u64::from_str_radix(&self.tokens[0][..8], 16)?).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40;
        let (route, body) = match legal.get(pick as usize % legal.len().max(1)) {
            Some(mv) => ("moves", json!({"ply": moves.len(), "move": mv})),
            None => ("acts", json!({"do": "offer", "what": "rematch"})),
        };
        line.send(&format!("{}/{route}", self.path), &self.tokens[seat], &body).await
    }

    /// Returns each move's delay, from when it was due to be sent. So a late tool or server counts against the result.
    async fn play(mut self, address: String, first: Instant, end: Instant) -> Result<Vec<Duration>> {
        let (mut players, mut delays, mut due) = (Vec::new(), Vec::new(), first);
        sleep_until(first - 2 * BETWEEN_MOVES).await;
        for token in &self.tokens {
            let mut events = Line::open(&address).await?;
            let request = format!("GET {}/events HTTP/1.0\r\nAuthorization: Bearer {token}\r\n\r\n", self.path);
            events.0.write_all(request.as_bytes()).await?;
            players.push((Line::open(&address).await?, events));
        }
        while due < end {
            sleep_until(due).await;
            let (seat, revision) = (self.mover(), self.view.revision + 1);
            self.act(&mut players[seat].0, seat).await?;
            players[1 - seat].1.hear(revision).await?;
            delays.push(due.elapsed());
            self.view = players[seat].0.answer().await?;
            players[seat].1.hear(revision).await?;
            due += BETWEEN_MOVES;
        }
        Ok(delays)
    }
}

/// The process's CPU seconds so far, and the most mebibytes that it has held.
fn usage(process: u32) -> Result<(f64, u64)> {
    let read = |name| std::fs::read_to_string(format!("/proc/{process}/{name}"));
    let ticks: u64 = read("stat")?.split(' ').skip(13).take(2).flat_map(str::parse::<u64>).sum();
    let peak: Option<u64> =
        read("status")?.split_whitespace().skip_while(|&it| it != "VmHWM:").find_map(|it| it.parse().ok());
    Ok((ticks as f64 / 100.0, peak.ok_or("the system does not tell of memory")? / 1024))
}

async fn measure(address: &str, process: u32, count: usize, seconds: u16) -> Result<()> {
    let share = async |first: usize| {
        let (mut line, mut games) = (Line::open(address).await?, Vec::new());
        for number in (first..count).step_by(32) {
            games.push(Game::set_up(&mut line, number).await?);
        }
        Result::Ok(games)
    };
    let games = futures_util::future::try_join_all((0..32).map(share)).await?;
    let start = Instant::now() + 2 * BETWEEN_MOVES;
    let (end, step) = (start + Duration::from_secs(seconds.into()), BETWEEN_MOVES / count as u32);
    let play = |(number, game): (u32, Game)| tokio::spawn(game.play(address.to_owned(), start + step * number, end));
    let playing: Vec<_> = (0..).zip(games.into_iter().flatten()).map(play).collect();
    sleep_until(start).await;
    let (before, mut delays) = (usage(process)?.0, Vec::new());
    for game in playing {
        delays.extend(game.await??);
    }
    delays.sort();
    let (after, memory) = usage(process)?;
    let [median, high, most] = [500, 990, 1000].map(|it| delays[(delays.len() - 1) * it / 1000].as_secs_f64() * 1000.0);
    let (moves, core) = (delays.len(), 100.0 * (after - before) / f64::from(seconds));
    println!("{count} games, {moves} moves: median {median:.1} ms, 99th percentile {high:.1} ms, most {most:.1} ms");
    println!("the server: {memory} MiB at its peak, and {core:.0}% of a core");
    Ok(())
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let (Arguments { otau, games, seconds }, folder) = (Arguments::parse(), tempfile::tempdir()?);
    rlimit::increase_nofile_limit(4 * u64::from(games) + 100)?;
    let mut server = Command::new(otau);
    server
        .args(["serve", "--listen", "127.0.0.1:0", "--behind-proxy", "--rate", "100000", "--data-dir"])
        .arg(folder.path());
    let mut server = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let line =
        server.stdout.take().and_then(|out| std::io::BufReader::new(out).lines().next()?.ok()).unwrap_or_default();
    let address = line.rsplit("http://").next().unwrap_or_default().trim_end_matches('/');
    let longest = Duration::from_secs(300 + u64::from(seconds));
    let measured = timeout(longest, measure(address, server.id(), games.into(), seconds)).await;
    server.kill()?;
    server.wait()?;
    measured?
}
