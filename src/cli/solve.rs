//! `solve`: the exact result of a position.

use std::io::Write;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::Args;
use serde::Serialize;

use super::{MOST_MEMORY, Outcome, progress, query};
use crate::engine::{Engine, Limits, Options, Score, Solution};
use crate::rules::{Move, Position, Side};

/// The part of the time that is kept for finding bounds, in case no proof comes.
const SHARE_FOR_BOUNDS: u32 = 5;
/// Bounds get this many nodes even if there is no time left, or no limit on it.
const NODES_FOR_BOUNDS: u64 = 200_000;

#[derive(Args)]
pub(super) struct Solve {
    #[command(flatten)]
    line: query::Line,
    /// Give up after this many seconds, and say what has been proved
    #[arg(long, value_name = "N")]
    seconds: Option<u32>,
    /// Print the answer as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Answer {
    result: &'static str,
    /// The mover's final lead, in a game with stores.
    margin: Option<i32>,
    /// How long a win takes, in a game without.
    plies: Option<u16>,
    best: Option<String>,
    nodes: u64,
}

impl Solve {
    pub fn run(self, out: &mut impl Write) -> Outcome {
        let (history, position) = self.line.history()?;
        let (began, time) =
            (Instant::now(), self.seconds.map_or(Duration::MAX, |time| Duration::from_secs(time.into())));
        let mut answer = if position.rules().has_stores() || position.outcome().is_some() {
            count(&history, &position, began, time)?
        } else {
            race(&history, &position, || began.elapsed() >= time)?
        };
        let best = answer.best.take().and_then(|best| best.parse().ok());
        answer.best = best.map(|best| self.line.spelling.of(&position, &[best]));
        if self.json {
            writeln!(out, "{}", serde_json::to_string(&answer)?)?;
            return Ok(ExitCode::SUCCESS);
        }
        let verdict = match answer.result {
            "south" => "South wins",
            "north" => "North wins",
            _ => "A draw",
        };
        let by = answer.margin.filter(|&margin| margin != 0).map(|margin| format!(" by {}", margin.abs()));
        let within = answer.plies.map(|plies| format!(" in {plies} {}", if plies == 1 { "ply" } else { "plies" }));
        let best = answer.best.map(|best| format!("; {}'s best move is {best}", position.side()));
        writeln!(out, "{verdict}{}{}.", by.or(within).unwrap_or_default(), best.unwrap_or_default())?;
        writeln!(out, "{} nodes in {:.2} s", answer.nodes, began.elapsed().as_secs_f64())?;
        Ok(ExitCode::SUCCESS)
    }
}

fn result(mover: Side, lead: i32) -> &'static str {
    query::result_word((lead != 0).then_some(if lead > 0 { mover } else { !mover }))
}

/// Solves a game that is won on the count.
fn count(history: &[Position], position: &Position, began: Instant, time: Duration) -> Result<Answer, String> {
    let mut engine = Engine::new();
    let late = || began.elapsed() >= time.saturating_sub(time / SHARE_FOR_BOUNDS);
    let mut solution = prove(&mut engine, history, position, late)?;
    let ran_out = late();
    if solution.at_least < solution.at_most {
        let stop = |nodes| nodes >= NODES_FOR_BOUNDS && (!ran_out || began.elapsed() >= time);
        solution = engine.bracket(history, stop).map_or(solution, |bounds| together(solution, bounds));
    }
    let (low, high, mover) = (solution.at_least, solution.at_most, position.side());
    if low < high {
        let cause = if ran_out { "time ran out" } else { "its lines are too long" };
        return Err(format!("not solved, because {cause}: {mover}'s final margin is from {low} to {high}"));
    }
    let (margin, best) = (position.rules().has_stores().then_some(low), solution.best.as_ref().map(Move::to_string));
    Ok(Answer { result: result(mover, low), margin, plies: None, best, nodes: solution.nodes })
}

/// All that two attempts have proved.
fn together(earlier: Solution, later: Solution) -> Solution {
    let surest = if earlier.at_least > later.at_least { earlier } else { later };
    Solution { at_most: earlier.at_most.min(later.at_most), nodes: earlier.nodes + later.nodes, ..surest }
}

/// Tries for the exact margin.
fn prove(
    engine: &mut Engine,
    history: &[Position],
    position: &Position,
    late: impl Fn() -> bool,
) -> Result<Solution, String> {
    let endgames = engine.prepare(position.rules());
    let bar = progress::bar(2 * u64::from(position.rules().total()));
    let (mut proved, mut allowed) = (None, 50_000);
    // Most positions are solved long before the tables could be finished, so the two take turns of about equal time.
    loop {
        let began = Instant::now();
        let stop = |so_far| so_far >= allowed || late();
        let solution = engine.solve(history, stop, |solution| {
            let (low, high) = (solution.at_least, solution.at_most);
            bar.set_position(bar.length().unwrap_or(0).saturating_sub(high.abs_diff(low).into()));
            bar.set_message(format!("the margin is from {low} to {high}"));
        });
        let solution = solution.ok_or("there is no position")?;
        let all = *proved.insert(proved.map_or(solution, |earlier| together(earlier, solution)));
        if all.at_least == all.at_most || late() || solution.nodes < allowed {
            return Ok(all);
        }
        let (until, mut complete) = (began.elapsed() * 4, false);
        while !complete && began.elapsed() < until {
            complete = !endgames.grow(&late);
            bar.set_message(format!("endgame tables: {:.0}%", 100.0 * endgames.progress()));
        }
        allowed = if complete { u64::MAX } else { 4 * allowed };
        if allowed > 500_000 {
            engine.set_options(Options { memory: MOST_MEMORY, ..Options::default() });
        }
    }
}

/// Solves a game that is won outright, by finding the quickest forced end.
fn race(history: &[Position], position: &Position, late: impl Fn() -> bool) -> Result<Answer, String> {
    let bar = progress::bar(u8::MAX.into());
    let report =
        Engine::new().search(history, Limits::default(), &late, |report| bar.set_position(report.depth.into()));
    let report = report.ok_or("the game is over")?;
    let (lead, plies) = match report.score {
        Score::Win(plies) if !late() => (1, plies),
        Score::Loss(plies) if !late() => (-1, plies),
        _ => return Err(format!("not solved by a search of {} plies", report.depth)),
    };
    let (result, best) = (result(position.side(), lead), Some(report.best.to_string()));
    Ok(Answer { result, margin: None, plies: Some(plies), best, nodes: report.nodes })
}
