//! Sets a move that was played beside the best one.

use super::{Engine, Limits, Report, Scope};
use crate::rules::{Move, Position};

impl Engine {
    /// The best move besides `played`, if there is another.
    pub(crate) fn best_other(
        &mut self,
        history: &[Position],
        played: Move,
        nodes: u64,
        mut stop: impl FnMut() -> bool,
    ) -> Option<Report> {
        let others: Vec<_> = history.last()?.legal_moves().filter(|&mv| mv != played).collect();
        let scope = Some(Scope { moves: &others, lines: 1 }).filter(|_| !others.is_empty())?;
        self.inquire(history, Limits::nodes(nodes), scope, &mut stop, &mut |_| {}).pop()
    }

    /// Plays a line on until it has so many plies, with a search of `nodes` for each move that is added.
    pub(crate) fn lengthen(
        &mut self,
        history: &[Position],
        (line, plies): (&mut Vec<Move>, usize),
        nodes: u64,
        mut stop: impl FnMut() -> bool,
    ) {
        let mut history = history.to_vec();
        for ply in 0..plies {
            if ply == line.len() {
                line.extend(self.search(&history, Limits::nodes(nodes), &mut stop, |_| {}).map(|report| report.best));
            }
            let Some(next) = line.get(ply).and_then(|&mv| history.last()?.play(mv).ok()) else { return };
            history.push(next);
        }
    }

    /// The best move and `played`, both searched to one depth, so that their scores can be compared.
    /// If `played` is as good as any, it is given twice. There is nothing if it is not legal.
    pub(crate) fn compare(
        &mut self,
        history: &[Position],
        played: Move,
        nodes: u64,
        mut stop: impl FnMut() -> bool,
    ) -> Option<[Report; 2]> {
        history.last().filter(|root| root.check(played).is_ok())?;
        let best = self.search(history, Limits::nodes(nodes), &mut stop, |_| {})?;
        if best.best == played {
            return Some([best.clone(), best]);
        }
        // The last depth that both have finished.
        let mut level = Vec::new();
        let both = [played, best.best];
        let both = Scope::each(&both);
        let last = self.inquire(history, Limits::nodes(nodes), both, &mut stop, &mut |found| level = found.to_vec());
        let [first, second] = <[Report; 2]>::try_from(if level.is_empty() { last } else { level }).ok()?;
        Some(if first.best == played { [first.clone(), first] } else { [first, second] })
    }
}
