//! `engine`: the UCI protocol, with our positions and moves.

mod command;
mod go;
mod inbox;
mod pacing;
mod thinking;

use std::io::{self, Write};
use std::process::ExitCode;
use std::thread;

use super::{MOST_MEMORY, Outcome, query};
use crate::engine::{Endgames, Engine, Level, Options};
use crate::rules::{Position, Rules, Variant};
use command::{Command, MOST_LINES, MOST_THREADS, Setting};
use inbox::Inbox;

struct Session {
    engine: Engine,
    level: Level,
    rules: Rules,
    /// Never empty.
    history: Vec<Position>,
    /// Whether to use endgame tables.
    tables: bool,
    growing: Option<thread::JoinHandle<()>>,
    /// How many of the best moves to report.
    lines: usize,
    /// Whether to name the reply that it would ponder on.
    ponder: bool,
}

pub(super) fn run(out: &mut impl Write) -> Outcome {
    let rules = Variant::Togyzqumalaq.rules();
    let history = vec![Position::start(rules)];
    let mut session = Session {
        engine: Engine::new(),
        level: Level::STRONGEST,
        rules,
        history,
        tables: true,
        growing: None,
        lines: 1,
        ponder: false,
    };
    let mut inbox = Inbox::open()?;
    session.prepare();
    while let Some(line) = inbox.next() {
        match Command::parse(&line) {
            Ok(None | Some(Command::Stop | Command::PonderHit)) => {}
            Ok(Some(Command::Quit)) => break,
            Ok(Some(Command::Uci)) => introduce(out)?,
            Ok(Some(Command::IsReady)) => {
                session.growing.take().map(thread::JoinHandle::join);
                writeln!(out, "readyok")?;
            }
            Ok(Some(Command::NewGame)) => session.start_again(),
            Ok(Some(Command::Set(setting))) => session.set(setting),
            Ok(Some(Command::Position { from, moves })) => {
                match query::history(session.rules, from.as_deref(), &moves) {
                    Ok(history) => session.history = history,
                    Err(cause) => writeln!(out, "info string {cause}")?,
                }
            }
            Ok(Some(Command::Go(go))) => session.think(go, &mut inbox, out)?,
            Err(cause) => writeln!(out, "info string {cause}")?,
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn introduce(out: &mut impl Write) -> io::Result<()> {
    let Options { threads, memory, repetition } = Options::default();
    let games: Vec<_> = Variant::ALL.iter().map(|variant| variant.id()).collect();
    writeln!(out, "id name Otau {}\nid author the Otau developers", env!("CARGO_PKG_VERSION"))?;
    writeln!(out, "option name UCI_Variant type combo default togyzqumalaq var {}", games.join(" var "))?;
    writeln!(out, "option name Level type spin default 8 min 1 max 8")?;
    writeln!(out, "option name Repetition type spin default {repetition} min 2 max 3")?;
    writeln!(out, "option name Threads type spin default {threads} min 1 max {MOST_THREADS}")?;
    writeln!(out, "option name Hash type spin default {memory} min 1 max {MOST_MEMORY}")?;
    writeln!(out, "option name MultiPV type spin default 1 min 1 max {MOST_LINES}")?;
    writeln!(out, "option name Ponder type check default false")?;
    writeln!(out, "option name Endgames type check default true\nuciok")
}

impl Session {
    fn start_again(&mut self) {
        self.history = vec![Position::start(self.rules)];
        self.engine.forget();
        self.prepare();
    }

    fn prepare(&mut self) {
        let endgames: Endgames = self.engine.prepare(self.rules);
        if self.tables && self.growing.is_none() {
            // Without the thread the engine only plays endings less well.
            self.growing = thread::Builder::new().spawn(move || while endgames.grow(|| false) {}).ok();
        }
    }

    fn set(&mut self, setting: Setting) {
        let mut options = self.engine.options();
        match setting {
            Setting::Level(level) => return self.level = level,
            Setting::Lines(lines) => return self.lines = lines,
            Setting::Ponder(wanted) => return self.ponder = wanted,
            Setting::Variant(rules) if rules == self.rules => return,
            Setting::Endgames(wanted) if wanted == self.tables => return,
            Setting::Variant(rules) => (self.rules, self.history) = (rules, vec![Position::start(rules)]),
            Setting::Endgames(wanted) => self.tables = wanted,
            Setting::Repetition(occurrence) => options.repetition = occurrence,
            Setting::Threads(threads) => options.threads = threads,
            Setting::Hash(memory) => options.memory = memory,
        }
        if matches!(setting, Setting::Variant(_) | Setting::Endgames(_)) {
            // Tables that no engine wants stop growing, and must be gone before new ones take their memory.
            self.engine = Engine::new();
            self.growing.take().map(thread::JoinHandle::join);
        }
        self.engine.set_options(options);
        self.prepare();
    }
}
