//! Mines one game's puzzles from self-play. `scripts/puzzles` runs it, and `docs/learning.md` gives the criteria.
//!
//! Two judges must agree on each of the solver's moves. A search of every line says that it alone forces the goal in
//! time, so that no answer which meets the stated task is turned down. The engine says that it is clearly the best
//! move, so that the task teaches good play.

use std::collections::HashSet;
use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;

use clap::Parser;
use indicatif::ProgressBar;
use otau::engine::{Engine, Level, Limits, Report, Score};
use otau::learn::{Goal, Theme};
use otau::rules::Side::{North, South};
use otau::rules::{Ending, Event, Hole, Move, Position, Side, Variant};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

/// The nodes of each search that a move must pass. The small ones only save time.
const SIEVES: [u64; 3] = [2_000, 20_000, 400_000];
const MOST_OF_A_THEME: usize = 42;
/// The biggest capture solves every puzzle of difficulty 1, and at most this many of the rest.
const MOST_FOR_GREED: usize = 16;
/// A best move is of little interest in a game that is as good as lost.
const LEAST_CHANCES: f32 = 0.25;
/// Nobody can follow a longer relay in their head.
const MOST_LAPS: usize = 5;

/// How many puzzles are wanted of each difficulty. Relays are so common in Yamichki that few of its puzzles are easy.
fn quotas(game: Variant) -> [usize; 5] {
    if game.rules().has_directions() { [14, 12, 46, 30, 18] } else { [14, 30, 36, 28, 12] }
}

#[derive(Parser)]
struct Arguments {
    game: Variant,
    file: PathBuf,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Stop after this many games, even if more puzzles are wanted
    #[arg(long, default_value_t = 1_200)]
    games: u32,
}

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { game, file, seed, games } = Arguments::parse();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (mut engine, mut miner) = (Engine::new(), Miner::default());
    let wanted: usize = quotas(game).iter().sum();
    let bar = ProgressBar::new(wanted as u64);
    let mut played = 0;
    while played < games && miner.found.len() < wanted {
        played += 1;
        // One puzzle a game, so that no two are moments of the same fight, and from any stage of it.
        let mut positions = self_play(game, &mut engine, &mut random)?;
        let first = random.random_range(0..positions.len());
        positions.rotate_left(first);
        for position in positions.iter().filter(|position| position.legal_moves().len() >= 3) {
            if miner.mine(&from_south(position)?) {
                bar.inc(1);
                break;
            }
        }
    }
    bar.finish_and_clear();
    miner.found.sort_by_key(|found| (found.difficulty, found.line.len()));
    let mut text = "# Made by scripts/puzzles. difficulty|theme|goal|position|solution\n".to_owned();
    for Found { position, goal, line, theme, difficulty, .. } in &miner.found {
        let line = line.iter().map(|ply| ply.mv.to_string()).collect::<Vec<_>>().join(" ");
        writeln!(text, "{difficulty}|{theme}|{goal}|{position}|{line}")?;
    }
    let greedy = miner.found.iter().filter(|found| found.greedy).count();
    println!("{game}: {} puzzles from {played} games; greed solves {greedy}", miner.found.len());
    Ok(std::fs::write(file, text)?)
}

/// A game between low levels, whose slips leave something to find. Random first moves make the games differ.
fn self_play(
    game: Variant,
    engine: &mut Engine,
    random: &mut Xoshiro256PlusPlus,
) -> Result<Vec<Position>, Box<dyn Error>> {
    const MOST_PLIES: usize = 160;
    let level = Level::try_from(random.random_range(2..=4_u8))?;
    let mut position = Position::start(game.rules());
    let mut history = vec![position];
    while history.len() < MOST_PLIES {
        let mv = if history.len() <= 2 {
            position.legal_moves().choose(random)
        } else {
            engine.choose(&history, level, random.random(), || false)
        };
        let Some(mv) = mv else { break };
        position = position.play(mv)?;
        history.push(position);
    }
    Ok(history)
}

/// The same position with the mover as South.
fn from_south(position: &Position) -> Result<Position, Box<dyn Error>> {
    let (mover, text) = (position.side(), position.to_string());
    let (south, north) = text.split(' ').next().and_then(|rows| rows.split_once('/')).ok_or("no rows")?;
    let (own, other) = if mover == South { (south, north) } else { (north, south) };
    let turned = format!("{own}/{other} {}-{} S", position.store(mover), position.store(!mover));
    Ok(Position::parse(position.rules(), &turned)?)
}

/// A move, and what it does.
#[derive(Clone, Copy)]
struct Ply {
    mv: Move,
    before: Position,
    after: Position,
    taken: u32,
    holes_taken: usize,
    laps: usize,
    sown: usize,
    claims: bool,
}

fn plies(before: &Position) -> impl Iterator<Item = Ply> {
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
fn assured(goal: Goal, position: &Position, left: u8, (mut alpha, mut beta): (i32, i32)) -> i32 {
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
fn tasks(position: &Position) -> Vec<(Goal, Vec<Ply>)> {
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

/// A move can meet several goals, and the lowest of these names its point best.
fn vagueness(goal: Goal) -> u8 {
    match goal {
        Goal::Win => 0,
        Goal::Force => 1,
        Goal::Tuzdyq => 2,
        Goal::Take(_) => 3,
        Goal::Survive => 4,
        _ => 5,
    }
}

struct Found {
    position: Position,
    goal: Goal,
    line: Vec<Ply>,
    theme: Theme,
    difficulty: u8,
    /// Whether the first move captures, and no other takes more.
    greedy: bool,
}

impl Found {
    fn new(goal: Goal, line: Vec<Ply>) -> Self {
        let (first, last) = (line[0], line[line.len() - 1]);
        let (position, rules) = (first.before, first.before.rules());
        let own = || line.iter().step_by(2);
        let biggest = plies(&position).map(|ply| ply.taken).max().unwrap_or(0);
        let (greedy, tempted) = (first.taken > 0 && first.taken == biggest, first.taken < biggest);
        let relay = own().any(|ply| ply.laps >= 3);
        let lap = !rules.has_directions() && own().any(|ply| ply.sown >= 2 * usize::from(rules.holes()));
        let themes = [
            (Theme::Defence, matches!(goal, Goal::Survive | Goal::Guard)),
            (Theme::Tuzdyq, own().any(|ply| ply.claims)),
            (Theme::Starving, last.after.outcome().is_some_and(|outcome| outcome.reason == Ending::Stuck(North))),
            (Theme::Patience, tempted),
            (Theme::Sacrifice, first.taken == 0 && line.get(1).is_some_and(|reply| reply.taken > 0)),
            (Theme::Chain, last.holes_taken > 1),
            (Theme::Relay, relay),
            (Theme::Lap, lap),
            (Theme::Quiet, first.taken == 0),
        ];
        let theme = themes.into_iter().find(|&(_, fits)| fits).map_or(Theme::Capture, |(theme, _)| theme);
        let to_foresee = match goal {
            Goal::Force => 3 - u8::from(assured(Goal::Win, &first.after, 2, (0, 1)) > 0),
            _ => own().count() as u8,
        };
        let difficulty = to_foresee + u8::from(!greedy) + u8::from(tempted || relay || lap);
        Self { position, goal, line, theme, difficulty, greedy }
    }

    fn shares_a_position(&self, other: &Self) -> bool {
        self.line.iter().any(|ply| other.line.iter().any(|theirs| theirs.before == ply.before))
    }
}

#[derive(Default)]
struct Miner {
    /// One for each of the [`SIEVES`].
    engines: [Engine; SIEVES.len()],
    found: Vec<Found>,
    /// Openings come round again and again, and are most of a game of Yamichki.
    seen: HashSet<Position>,
}

impl Miner {
    /// Returns whether the position gave a puzzle.
    fn mine(&mut self, position: &Position) -> bool {
        if !self.seen.insert(*position) {
            return false;
        }
        let mut candidates: Vec<_> = tasks(position).into_iter().map(|(goal, line)| Found::new(goal, line)).collect();
        candidates.retain(|candidate| self.wants(candidate));
        if candidates.is_empty() {
            return false;
        }
        let best = self.clear_best(position, 0);
        candidates.retain(|candidate| Some(candidate.line[0].mv) == best);
        if candidates.is_empty() || self.clear_best(position, 1) != best {
            return false;
        }
        // Of equally stubborn replies, the best comes first.
        let replies = self.analyse(&candidates[0].line[0].after, 0);
        let rank = |reply: &Ply| replies.iter().position(|report| report.best == reply.mv);
        candidates.sort_by_key(|found| (vagueness(found.goal), found.line.get(1).map(rank)));
        let mut passes = |found: &Found, from, sieves: &[usize]| {
            let own = found.line.iter().skip(from).step_by(2);
            sieves.iter().all(|&sieve| own.clone().all(|ply| self.clear_best(&ply.before, sieve) == Some(ply.mv)))
        };
        let likely = candidates.into_iter().find(|found| passes(found, 2, &[0, 1]));
        let Some(sound) = likely.filter(|found| passes(found, 0, &[2])) else { return false };
        self.found.push(sound);
        true
    }

    fn wants(&self, candidate: &Found) -> bool {
        let count = |alike: &dyn Fn(&Found) -> bool| self.found.iter().filter(|found| alike(found)).count();
        let quota = quotas(candidate.position.rules().variant())[usize::from(candidate.difficulty) - 1];
        let too_easy = |found: &Found| found.greedy && found.difficulty > 1;
        count(&|found| found.difficulty == candidate.difficulty) < quota
            && count(&|found| found.shares_a_position(candidate)) == 0
            && count(&|found| found.theme == candidate.theme) < MOST_OF_A_THEME
            && (!too_easy(candidate) || count(&too_easy) < MOST_FOR_GREED)
    }

    fn analyse(&mut self, position: &Position, sieve: usize) -> Vec<Report> {
        // A verdict then depends on the position alone, and a test can repeat it.
        self.engines[sieve].forget();
        self.engines[sieve].analyse(&[*position], Limits::nodes(SIEVES[sieve]), || false, |_| {})
    }

    /// The move that is clearly better than the rest, if there is one.
    fn clear_best(&mut self, position: &Position, sieve: usize) -> Option<Move> {
        let reports = self.analyse(position, sieve);
        let [best, second, ..] = &reports[..] else { return None };
        let rules = position.rules();
        let margin = if rules.variant() == Variant::Togyzqumalaq { 600 } else { 300 };
        let clear = match (best.score, second.score) {
            (Score::Win(_), Score::Loss(_)) => true,
            (Score::Loss(_), _) | (_, Score::Win(_)) => false,
            // Yamichki is too sharp for an estimate to be trusted, and short enough for a search to prove.
            _ if !rules.has_stores() => sieve == 0,
            (Score::Lead(lead), Score::Lead(next)) => {
                lead - next >= margin && best.score.chances(position) >= LEAST_CHANCES
            }
            (Score::Win(_), Score::Lead(next)) => next <= 0,
            _ => best.score.chances(position) >= LEAST_CHANCES,
        };
        clear.then_some(best.best)
    }
}
