//! `engine`: the UCI protocol, with our positions and moves.

mod command;
mod inbox;
mod pacing;

use std::cell::{Cell, RefCell};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::process::ExitCode;
use std::thread;
use std::time::{Duration, Instant};

use super::{MOST_MEMORY, Outcome, query};
use crate::engine::{Endgames, Engine, Level, Options, Report, Score};
use crate::rules::{Position, Rules, Variant};
use command::{Command, Go, MOST_THREADS, Setting};
use inbox::Inbox;
use pacing::Budget;

struct Session {
    engine: Engine,
    level: Level,
    rules: Rules,
    /// Never empty.
    history: Vec<Position>,
    /// Whether to use endgame tables.
    tables: bool,
    growing: Option<thread::JoinHandle<()>>,
}

pub(super) fn run(out: &mut impl Write) -> Outcome {
    let rules = Variant::Togyzqumalaq.rules();
    let history = vec![Position::start(rules)];
    let mut session =
        Session { engine: Engine::new(), level: Level::STRONGEST, rules, history, tables: true, growing: None };
    let mut inbox = Inbox::open()?;
    session.prepare();
    while let Some(line) = inbox.next() {
        match Command::parse(&line) {
            Ok(None | Some(Command::Stop)) => {}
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
            Ok(Some(Command::Go(go))) => session.go(&go, &mut inbox, out)?,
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

    fn go(&mut self, go: &Go, inbox: &mut Inbox, out: &mut impl Write) -> io::Result<()> {
        let (began, history) = (Instant::now(), &self.history);
        let root = &history[history.len() - 1];
        let ended = root.repeats(history.iter().rev().skip(1)) + 1 >= self.engine.options().repetition.into();
        let mut budget = Budget::new(go, root);
        let (out, failure, spent) = (RefCell::new(out), RefCell::new(Ok(())), Cell::new(false));
        let say = |line: &str| {
            if let Err(cause) = writeln!(out.borrow_mut(), "{line}") {
                *failure.borrow_mut() = Err(cause);
                spent.set(true);
            }
        };
        let (deadline, endless) = (budget.most, go.is_endless());
        let stop = || spent.get() || began.elapsed() >= deadline || inbox.interrupts(endless, || say("readyok"));
        let mut last = None;
        let progress = |report: &Report| {
            say(&info(last.insert(report.clone()), began.elapsed()));
            spent.set(spent.get() || budget.is_enough(report, began.elapsed()));
        };
        let (history, seed) = (if ended { &[] } else { &history[..] }, RandomState::new().hash_one(()));
        let report = self.engine.search_as(self.level, history, go.limits, seed, stop, progress);
        if let Some(report) = report.as_ref().filter(|&report| Some(report) != last.as_ref()) {
            say(&info(report, began.elapsed()));
        }
        if go.infinite && report.is_some() {
            inbox.await_interruption(|| say("readyok"));
        }
        say(&format!("bestmove {}", report.map_or("(none)".into(), |report| report.best.to_string())));
        failure.into_inner()
    }
}

fn info(report: &Report, time: Duration) -> String {
    // UCI counts a mate in the winner's moves.
    let score = match report.score {
        Score::Lead(lead) => format!("cp {lead}"),
        Score::Win(plies) => format!("mate {}", plies.div_ceil(2)),
        Score::Loss(plies) => format!("mate -{}", plies.div_ceil(2)),
    };
    let Report { depth, nodes, line, .. } = report;
    let (speed, time) = (query::per_second(*nodes, time), time.as_millis());
    format!("info depth {depth} score {score} nodes {nodes} nps {speed} time {time} pv {}", query::spelt(line))
}
