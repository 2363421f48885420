//! One search, from `go` to `bestmove`.

use std::cell::{Cell, RefCell};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::time::{Duration, Instant};

use super::Session;
use super::go::Go;
use super::inbox::{Inbox, Watch};
use super::pacing::Budget;
use crate::cli::query;
use crate::engine::{Manner, Report, Scope, Score};

impl Session {
    pub(super) fn think(&mut self, mut go: Go, inbox: &mut Inbox, out: &mut impl Write) -> io::Result<()> {
        let (began, history) = (Instant::now(), &self.history);
        let root = &history[history.len() - 1];
        go.keep_legal_moves(root);
        go.faults.iter().try_for_each(|cause| writeln!(out, "info string {cause}"))?;
        let ended = root.repeats(history.iter().rev().skip(1)) + 1 >= self.engine.options().repetition.into();
        let (out, failure) = (RefCell::new(out), RefCell::new(Ok(())));
        let say = |line: &str| {
            if let Err(cause) = writeln!(out.borrow_mut(), "{line}") {
                *failure.borrow_mut() = Err(cause);
            }
        };
        let numbered = self.lines > 1;
        let tell = |reports: &[Report]| {
            (1..).zip(reports).for_each(|(rank, report)| say(&info(report, numbered.then_some(rank), began.elapsed())));
        };

        let mut watch = Watch { is_pondering: go.ponder, is_endless: go.is_endless() };
        inbox.begin(&mut watch);
        let mut budget = Budget::new(&go, root);
        let (deadline, is_enough, mut last) = (budget.most, Cell::new(false), Vec::new());
        // Time spent pondering counts as thought, so after a long wait the move comes at once.
        let mut stop = || {
            inbox.interrupts(&mut watch, || say("readyok"))
                || failure.borrow().is_err()
                || !watch.is_pondering && (is_enough.get() || began.elapsed() >= deadline)
        };
        let mut progress = |reports: &[Report]| {
            tell(reports);
            reports.clone_into(&mut last);
            let best = reports.first();
            is_enough.set(best.is_some_and(|best| budget.is_enough(best, began.elapsed()) || go.is_met_by(best)));
        };
        let (history, seed) = (if ended { &[] } else { &history[..] }, RandomState::new().hash_one(()));
        let scope = Scope { moves: &go.moves, lines: self.lines };
        let manner = Manner { level: self.level, style: None, seed };
        let reports = self.engine.inquire_as(manner, history, go.limits, scope, &mut stop, &mut progress);

        if reports != last {
            tell(&reports);
        }
        // A caller that ponders is not ready for an answer, even that there is no move.
        inbox.await_release(&mut watch, go.infinite && !reports.is_empty(), || say("readyok"));
        say(&match reports.first().map(|report| &report.line[..]) {
            Some([best, reply, ..]) if self.ponder && root.after(*best, &mut ()).side() != root.side() => {
                format!("bestmove {best} ponder {reply}")
            }
            Some([best, ..]) => format!("bestmove {best}"),
            _ => "bestmove (none)".to_owned(),
        });
        failure.into_inner()
    }
}

fn info(report: &Report, rank: Option<usize>, time: Duration) -> String {
    // UCI counts a mate in the winner's moves.
    let score = match report.score {
        Score::Lead(lead) => format!("cp {lead}"),
        Score::Win(plies) => format!("mate {}", plies.div_ceil(2)),
        Score::Loss(plies) => format!("mate -{}", plies.div_ceil(2)),
    };
    let Report { depth, nodes, line, .. } = report;
    let rank = rank.map(|rank| format!(" multipv {rank}")).unwrap_or_default();
    let (speed, time) = (query::per_second(*nodes, time), time.as_millis());
    format!("info depth {depth}{rank} score {score} nodes {nodes} nps {speed} time {time} pv {}", query::spelt(line))
}
