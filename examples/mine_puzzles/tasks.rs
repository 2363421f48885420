//! The first judge: a search of every line, for goals that just one move forces.

use otau::learn::Goal;
use otau::rules::Side::{North, South};
use otau::rules::{Event, Hole, Move, Position, Side, Variant};

/// Nobody can follow a longer relay in their head.
const MOST_LAPS: usize = 5;

/// A move, and what it does.
#[derive(Clone, Copy)]
pub struct Ply {
    pub mv: Move,
    pub before: Position,
    pub after: Position,
    pub taken: u32,
    pub holes_taken: usize,
    pub laps: usize,
    pub sown: usize,
    pub claims: bool,
}

pub fn plies(before: &Position) -> impl Iterator<Item = Ply> {
    before.legal_moves().filter_map(|mv| {
        let (after, trace) = before.play_traced(mv).ok()?;
        let mut ply = Ply { mv, before: *before, after, taken: 0, holes_taken: 0, laps: 0, sown: 0, claims: false };
        for event in trace {
            match event {
                Event::Lift { .. } => ply.laps += 1,
                Event::Drop(_) => ply.sown += 1,
                Event::Capture { count, .. } => {
                    ply.taken += u32::from(count);
                    ply.holes_taken += 1;
                }
                Event::Claim(_) => ply.claims = true,
                _ => {}
            }
        }
        Some(ply)
    })
}

fn winner(position: &Position) -> Option<Side> {
    position.outcome()?.winner
}

fn has_tuzdyq(position: &Position) -> bool {
    (1..=position.rules().holes()).any(|number| position.is_claimed(Hole::new(North, number)))
}

/// What South can make sure of in `left` plies: the size of its store for [`Goal::Take`], and otherwise a number
/// above zero if the goal is met, which is larger the sooner that is.
pub fn assured(goal: Goal, position: &Position, left: u8, (mut alpha, mut beta): (i32, i32)) -> i32 {
    let over = left == 0 || position.outcome().is_some();
    match goal {
        Goal::Win if winner(position) == Some(South) => return i32::from(left) + 1,
        Goal::Tuzdyq if has_tuzdyq(position) => return i32::from(left) + 1,
        Goal::Take(_) if over => return position.store(South).into(),
        Goal::Survive if over => return (winner(position) != Some(North)).into(),
        _ if over => return 0,
        _ => {}
    }
    let south = position.side() == South;
    for next in position.legal_moves().filter_map(|mv| position.play(mv).ok()) {
        let value = assured(goal, &next, left - 1, (alpha, beta));
        if south {
            alpha = alpha.max(value);
        } else {
            beta = beta.min(value);
        }
        if alpha >= beta {
            break;
        }
    }
    if south { alpha } else { beta }
}

const ANY: (i32, i32) = (0, 256);

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}

/// The lines of exactly `left` plies in which each of South's moves is the only one to assure `need`, and each of
/// North's is as stubborn as any.
fn forced_lines(goal: Goal, need: i32, position: &Position, left: u8) -> Vec<Vec<Ply>> {
    let meets = |ply: &Ply| assured(goal, &ply.after, left - 1, (need - 1, need)) >= need;
    let Some(ply) = only(plies(position).filter(meets)).filter(|_| position.legal_moves().len() > 1) else {
        return Vec::new();
    };
    if left == 1 {
        return vec![vec![ply]];
    }
    let least = assured(goal, &ply.after, left - 1, ANY);
    let replies = plies(&ply.after).filter(|reply| assured(goal, &reply.after, left - 2, ANY) == least);
    let onward = |reply: Ply| {
        forced_lines(goal, need, &reply.after, left - 2).into_iter().map(move |rest| [vec![ply, reply], rest].concat())
    };
    replies.flat_map(onward).collect()
}

/// Every task that just one move fulfils, with its lines.
pub fn tasks(position: &Position) -> Vec<(Goal, Vec<Ply>)> {
    let (rules, mut tasks) = (position.rules(), Vec::new());
    let mut add = |goal, lines: Vec<Vec<Ply>>| tasks.extend(lines.into_iter().map(|line| (goal, line)));
    let may_claim = rules.variant() == Variant::Togyzqumalaq && !has_tuzdyq(position);
    let may_win = !rules.has_stores() || position.store(South) >= rules.total() / 4;
    for goal in [may_win.then_some(Goal::Win), may_claim.then_some(Goal::Tuzdyq)].into_iter().flatten() {
        if let Some(left) = [1, 3, 5].into_iter().find(|&left| assured(goal, position, left, (0, 1)) > 0) {
            add(goal, forced_lines(goal, 1, position, left));
            // Once a win is set up, slower ways to finish often exist too. The puzzle then ends at the key move.
            if goal == Goal::Win && left > 1 {
                let key = only(plies(position).filter(|ply| assured(goal, &ply.after, 4, (0, 1)) > 0));
                add(Goal::Force, key.into_iter().map(|ply| vec![ply]).collect());
            }
        }
    }
    if rules.has_stores() {
        // A prize is worth naming if it is as much as a hole starts with, and more than a shorter line would get.
        let store = i32::from(position.store(South));
        let mut enough = store + i32::from(rules.seeds()) - 1;
        for left in [1, 3, 5] {
            let need = assured(Goal::Take(0), position, left, (enough, ANY.1));
            if need > enough {
                let goal = Goal::Take((need - store) as u8);
                let mut lines = forced_lines(goal, need, position, left);
                lines.retain(|line| line.last().is_some_and(|last| last.taken > 0 && last.after.outcome().is_none()));
                add(goal, lines);
                enough = need;
            }
        }
    }
    let survives = only(plies(position).filter(|ply| assured(Goal::Survive, &ply.after, 3, (0, 1)) > 0));
    let guards = only(plies(position).filter(|ply| plies(&ply.after).all(|reply| reply.taken == 0)));
    for (goal, ply) in [(Goal::Survive, survives), (Goal::Guard, guards)] {
        add(goal, ply.into_iter().filter(|ply| ply.after.outcome().is_none()).map(|ply| vec![ply]).collect());
    }
    tasks.retain(|(_, line)| line.iter().step_by(2).all(|ply| ply.laps <= MOST_LAPS));
    tasks
}
