//! `analyse`: the value of every legal move.

use std::io::Write;
use std::process::ExitCode;
use std::time::Instant;

use clap::{Args, value_parser};

use super::{Outcome, progress, query};
use crate::engine::{Engine, Limits, Options, Report, Score};

const USUAL_MILLISECONDS: u64 = 3000;

#[derive(Args)]
pub(super) struct Analyse {
    #[command(flatten)]
    line: query::Line,
    /// Stop after this many milliseconds [default: 3000, if there is no other limit]
    #[arg(long, value_name = "MS")]
    movetime: Option<u64>,
    /// Stop at this depth, in plies
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..))]
    depth: Option<u8>,
    /// Stop after this many nodes
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// Threads to search with
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..=64))]
    threads: u8,
    /// Print a line of JSON for each move
    #[arg(long)]
    json: bool,
}

impl Analyse {
    pub fn run(self, out: &mut impl Write) -> Outcome {
        let (history, position) = self.line.history()?;
        if let Some(result) = query::result(&position) {
            return Err(format!("the game is over, and its result is `{result}`").into());
        }
        let limits = Limits { depth: self.depth, nodes: self.nodes };
        let time = self.movetime.or((limits == Limits::default()).then_some(USUAL_MILLISECONDS));
        let mut engine = Engine::new();
        engine.set_options(Options { threads: self.threads.into(), ..Options::default() });
        let began = Instant::now();
        let spent = || began.elapsed().as_millis() as u64;
        // Tables would make the answer depend on the machine's speed, which a limit of time does already.
        if let Some(time) = time {
            progress::grow(&engine.prepare(position.rules()), || spent() >= time / 3);
        }
        let bar = progress::bar(time.or(self.nodes).or(self.depth.map(u64::from)).unwrap_or_default());
        let stop = || time.inspect(|_| bar.set_position(spent())).is_some_and(|time| spent() >= time);
        let reports = engine.analyse(&history, limits, stop, |reports| {
            let Report { best, score, depth, nodes, .. } = reports[0];
            bar.set_position(time.map(|_| spent()).or(self.nodes.map(|_| nodes)).unwrap_or(depth.into()));
            bar.set_message(format!("depth {depth}: {best}, {}", worded(score)));
        });
        drop(bar);
        let width = position.legal_moves().map(|mv| self.line.spelling.of(&position, &[mv]).len()).fold(3, usize::max);
        for Report { best, score, depth, line, .. } in reports {
            let [best, line] = [&[best], &line[..]].map(|moves| self.line.spelling.of(&position, moves));
            if self.json {
                let (kind, amount) = match score {
                    Score::Lead(lead) => ("cp", lead),
                    Score::Win(plies) => ("win", plies.into()),
                    Score::Loss(plies) => ("loss", plies.into()),
                };
                writeln!(out, "{}", serde_json::json!({ "move": best, kind: amount, "depth": depth, "line": line }))?;
            } else {
                writeln!(out, "{best:>width$}  {:>12}  depth {depth:<3} {line}", worded(score))?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn worded(score: Score) -> String {
    match score {
        Score::Lead(lead) => format!("{:+.2}", f64::from(lead) / 100.0),
        Score::Win(plies) => format!("wins in {plies}"),
        Score::Loss(plies) => format!("loses in {plies}"),
    }
}
