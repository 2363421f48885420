//! Times level 7's first move in each game named, as `web/tools/search-speed.js` does in the browser's worker.
//! Level 7 is bounded by positions, so both do the same work.

use std::time::Instant;

use otau::engine::Engine;
use otau::rules::Position;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for game in std::env::args().skip(1) {
        let (history, began) = ([Position::start(game.parse()?)], Instant::now());
        let mv = Engine::new().choose(&history, "7".parse()?, 1, || false).ok_or("the game is over")?;
        println!("{mv} {}", began.elapsed().as_secs_f64() * 1000.0);
    }
    Ok(())
}
