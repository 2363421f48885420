//! Reviews the games of a file as the window does, and says how far the marks can be trusted.
//!
//! `cargo run --release --no-default-features --example reviews FILE GAMES [CHECKED]` reviews the first GAMES, and looks
//! again at the mistakes and blunders of the first CHECKED with searches sixteen times as long.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use otau::engine::{Engine, Report};
use otau::record;
use otau::review::{Assessment, Grade, Review, WINDOW_NODES};
use otau::rules::Move;

/// How many of some moves something held for.
#[derive(Default)]
struct Share(usize, usize);

impl Share {
    fn add(&mut self, holds: bool) {
        (self.0, self.1) = (self.0 + usize::from(holds), self.1 + 1);
    }
}

impl std::fmt::Display for Share {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} of {} ({:.1}%)", self.0, self.1, 100.0 * self.0 as f64 / self.1.max(1) as f64)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let argument = |index| std::env::args().nth(index);
    let text = record::read_file(argument(1).ok_or("name a file of games")?.as_ref())?;
    let games: usize = argument(2).ok_or("say how many games to review")?.parse()?;
    let checked: usize = argument(3).map_or(Ok(0), |count| count.parse())?;
    let [mut marked, mut openings, mut explained, mut points, mut survived] = std::array::from_fn(|_| Share::default());
    let (mut engine, mut kinds, mut time) = (Engine::new(), BTreeMap::new(), Duration::ZERO);
    for (number, game) in record::read(&text, None).take(games).enumerate() {
        let (record, mut review, began) = (game?.record, Review::default(), Instant::now());
        engine.forget();
        for at in record.back_from(record.end()) {
            if let Some(assessment) = Assessment::careful(&mut engine, &record, at, WINDOW_NODES, || false) {
                review.insert(at, assessment);
            }
        }
        time += began.elapsed();
        let reason = |at| review.get(at).and_then(|assessment| assessment.reason(&record, at));
        review.turning_points(&record).into_iter().for_each(|at| points.add(reason(at).is_some()));
        for (ply, at) in record.main_line().enumerate() {
            let grade = review.grade(&record, at);
            marked.add(grade.is_some());
            if ply < 4 {
                openings.add(grade.is_some());
            }
            if grade.is_some() {
                explained.add(reason(at).is_some());
                if let Some(found) = review.get(at).filter(|_| reason(at).is_none()) {
                    let line = |report: &Report| report.line.iter().map(Move::to_string).collect::<String>();
                    let [best, played] = [&found.best, &found.played].map(|it| format!("{} {:?}", line(it), it.score));
                    let before = record.history(at)[ply];
                    println!("no reason for this {grade:?} in {before}: {played}, where best was {best}");
                }
                let kind = reason(at).map_or("none".to_owned(), |reason| format!("{reason:?}"));
                *kinds.entry(kind.split('(').next().unwrap_or_default().to_owned()).or_insert(0) += 1;
            }
            if number < checked && grade >= Some(Grade::Mistake) {
                // A mark rests on searches of four times the window's size.
                let deep = Assessment::of(&mut Engine::new(), &record, at, 16 * 4 * WINDOW_NODES, || false);
                survived.add(deep.is_some_and(|assessment| assessment.grade(&record, at).is_some()));
            }
        }
    }
    println!("moves marked: {marked}\n  of the first two by each side: {openings}");
    println!("marks with a reason: {explained}\n  turning points: {points}\n  {kinds:?}");
    println!("mistakes and blunders that a deeper look still marks: {survived}");
    println!("seconds for 100 plies: {:.1}", 100.0 * time.as_secs_f64() / marked.1.max(1) as f64);
    Ok(())
}
