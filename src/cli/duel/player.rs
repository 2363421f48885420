//! The players that a match can have.

use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::str::FromStr;
use std::time::Instant;

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use crate::cli::{progress, query};
use crate::engine::{Engine, Level, Limits, Score};
use crate::record::{NodeId, Record};
use crate::rules::{Move, Rules};

/// How much of a game a player is shown. All of a very long one, at every move, would take quadratic time, and the
/// record still ends it at any repetition.
const REMEMBERED_PLIES: usize = 1000;

#[derive(Clone)]
pub enum Who {
    Level(Level),
    /// Takes the most that it can at once, as a child does.
    Greedy,
    Random,
    Uci(String),
}

impl FromStr for Who {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match (text, text.strip_prefix("uci:")) {
            (_, Some(command)) => Ok(Self::Uci(command.to_owned())),
            ("greedy", _) => Ok(Self::Greedy),
            ("random", _) => Ok(Self::Random),
            _ => text
                .parse()
                .map(Self::Level)
                .map_err(|_| "expected a level from 1 to 8, `greedy`, `random` or `uci:COMMAND`"),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Effort {
    Milliseconds(u32),
    Nodes(u64),
}

pub enum Player {
    Ours(Box<Engine>, Level, Rules, Effort),
    Greedy,
    Random,
    Outside(Outside, Effort),
}

impl Player {
    pub fn new(who: Who, rules: Rules, effort: Effort) -> Result<Self, String> {
        Ok(match who {
            Who::Level(level) => {
                let mut engine = Box::new(Engine::new());
                if level == Level::STRONGEST {
                    progress::grow(&engine.prepare(rules), || false);
                }
                Self::Ours(engine, level, rules, effort)
            }
            Who::Greedy => Self::Greedy,
            Who::Random => Self::Random,
            Who::Uci(command) => Self::Outside(Outside::start(command, rules)?, effort),
        })
    }

    pub fn start_game(&mut self) -> Result<(), String> {
        match self {
            Self::Ours(engine, Level::STRONGEST, rules, _) => {
                engine.forget();
                engine.prepare(*rules);
            }
            Self::Outside(outside, _) => _ = outside.ask("ucinewgame\nisready", "readyok")?,
            _ => {}
        }
        Ok(())
    }

    /// A move, and what the player says that it is worth.
    pub fn choose(
        &mut self,
        record: &Record,
        at: NodeId,
        random: &mut Xoshiro256PlusPlus,
    ) -> Result<(Move, Option<Score>), Box<dyn Error>> {
        let (position, mut score) = (*record.position(at), None);
        let chosen = match self {
            Self::Ours(engine, level, _, effort) => {
                let history: Vec<_> = recent(record, at).iter().map(|&node| *record.position(node)).collect();
                let began = Instant::now();
                let (limits, time) = match *effort {
                    _ if *level < Level::STRONGEST => (Limits::default(), u128::MAX),
                    Effort::Milliseconds(time) => (Limits::default(), time.into()),
                    Effort::Nodes(nodes) => (Limits::nodes(nodes), u128::MAX),
                };
                let stop = || began.elapsed().as_millis() >= time;
                let report = engine.search_as(*level, &history, limits, random.random(), stop, |_| {});
                score = report.as_ref().map(|report| report.score);
                report.map(|report| report.best)
            }
            Self::Greedy => {
                let haul = |mv| position.after(mv, &mut ()).holding(position.side());
                let most = position.legal_moves().map(haul).max();
                position.legal_moves().filter(|&mv| Some(haul(mv)) == most).choose(random)
            }
            Self::Random => position.legal_moves().choose(random),
            Self::Outside(outside, effort) => {
                let line = recent(record, at);
                let moves: Vec<_> = line[1..].iter().filter_map(|&at| record.previous(at)).map(|(_, mv)| mv).collect();
                let from = match line[0] {
                    Record::ROOT => "startpos".to_owned(),
                    first => format!("fen {}", record.position(first)),
                };
                let limit = match effort {
                    Effort::Milliseconds(time) => format!("movetime {time}"),
                    Effort::Nodes(nodes) => format!("nodes {nodes}"),
                };
                let answer =
                    outside.ask(&format!("position {from} moves {}\ngo {limit}", query::spelt(&moves)), "bestmove")?;
                score = outside.score;
                Some(answer.parse()?)
            }
        };
        Ok((chosen.ok_or("a player has no move")?, score))
    }
}

/// The last nodes on the way to `at`, earliest first.
fn recent(record: &Record, at: NodeId) -> Vec<NodeId> {
    let mut line: Vec<_> = record.back_from(at).take(REMEMBERED_PLIES + 1).collect();
    line.reverse();
    line
}

/// Another program, which ends when this is dropped.
pub struct Outside {
    command: String,
    process: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    /// The last that it gave before its last answer.
    score: Option<Score>,
}

impl Outside {
    /// The command is split at spaces, and no shell sees it.
    fn start(command: String, rules: Rules) -> Result<Self, String> {
        let mut words = command.split_whitespace();
        let program = words.next().ok_or("`uci:` needs a command")?;
        let started = Command::new(program).args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process = started.map_err(|cause| format!("cannot start `{command}`: {cause}"))?;
        let (input, output) = process.stdin.take().zip(process.stdout.take()).ok_or("an engine has no pipes")?;
        let mut outside = Self { command, process, input, output: BufReader::new(output), score: None };
        outside.ask("uci", "uciok")?;
        outside.ask(&format!("setoption name UCI_Variant value {rules}\nisready"), "readyok")?;
        Ok(outside)
    }

    /// Returns the word that follows `answer`.
    fn ask(&mut self, question: &str, answer: &str) -> Result<String, String> {
        let sent = self.input.write_all(format!("{question}\n").as_bytes());
        self.score = None;
        let lines = (&mut self.output).lines().map_while(Result::ok);
        let mut lines = lines.inspect(|line| self.score = score_in(line).or(self.score));
        let found = sent.ok().and_then(|()| lines.find(|line| line.split_whitespace().next() == Some(answer)));
        let line = found.ok_or_else(|| format!("`{}` ended without saying `{answer}`", self.command))?;
        Ok(line.split_whitespace().nth(1).unwrap_or_default().to_owned())
    }
}

/// UCI counts a mate in the winner's moves.
fn score_in(line: &str) -> Option<Score> {
    let mut words = line.strip_prefix("info ")?.split_whitespace().skip_while(|&word| word != "score").skip(1);
    let (unit, amount) = (words.next()?, words.next()?.parse::<i16>().ok()?);
    let plies = amount.unsigned_abs().saturating_mul(2);
    Some(match unit {
        "mate" if amount > 0 => Score::Win(plies - 1),
        "mate" => Score::Loss(plies),
        _ => Score::Lead(amount.into()),
    })
}

impl Drop for Outside {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
