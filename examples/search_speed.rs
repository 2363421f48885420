//! Times the analysis of a game's first move, as `web/tools/search-speed.js` does in the browser's worker.
//! It is bounded by nodes and has the worker's memory, so both do the same work.

use std::time::Instant;

use otau::engine::{Engine, Limits};
use otau::rules::Position;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, game, nodes] = &std::env::args().collect::<Vec<_>>()[..] else { return Err("usage: GAME NODES".into()) };
    let (history, mut engine) = ([Position::start(game.parse()?)], Engine::new());
    let mut options = engine.options();
    options.memory = 16;
    engine.set_options(options);
    let began = Instant::now();
    let reports = engine.analyse(&history, Limits::nodes(nodes.parse()?), || false, |_| {});
    println!("{} {}", reports.first().ok_or("the game is over")?.best, began.elapsed().as_secs_f64() * 1000.0);
    Ok(())
}
