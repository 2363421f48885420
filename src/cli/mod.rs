//! The command line.

mod analyse;
mod bench;
mod duel;
mod format;
mod games;
#[cfg(feature = "game")]
mod play;
mod progress;
mod puzzles;
mod query;
mod replay;
mod review;
#[cfg(feature = "server")]
mod serve;
mod solve;
mod uci;

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::rules::Variant;
use crate::text::Language;

/// For positions, in mebibytes. With the endgame tables this keeps the engine under 256 MB.
const MOST_MEMORY: usize = 112;

type Outcome = Result<ExitCode, Box<dyn Error>>;

#[derive(Parser)]
#[command(name = "otau", version, about)]
#[cfg_attr(not(feature = "game"), command(arg_required_else_help = true))]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Open the game (the default)
    #[cfg(feature = "game")]
    Play(play::Play),
    /// Host live games for friends, and the site that plays them
    #[cfg(feature = "server")]
    Serve(serve::Serve),
    /// List the games' ids
    Games,
    /// Print a position, its legal moves and its result, as JSON
    State(query::Line),
    /// Count the move sequences of one length
    Perft(query::Perft),
    /// Check the games in a file, and print where each one ends
    Replay(replay::Replay),
    /// Print the games in a file with their mistakes marked, and the better moves
    Review(review::ReviewFile),
    /// List a game's puzzles, or find those in a file of games, as JSON
    Puzzles(puzzles::Puzzles),
    /// Speak the UCI protocol on standard input and output
    Engine,
    /// Value every legal move of a position
    Analyse(analyse::Analyse),
    /// Prove a position's final margin with the best play
    Solve(solve::Solve),
    /// Play paired games between two players
    Match(duel::Match),
    /// Search fixed positions, and print the node count and the speed
    Bench(bench::Bench),
}

/// Runs the `otau` program on this process's arguments.
#[must_use]
pub fn run() -> ExitCode {
    let out = &mut io::stdout();
    let outcome = match Arguments::parse().command {
        #[cfg(feature = "game")]
        Some(Command::Play(play)) => play.run(),
        #[cfg(feature = "game")]
        None => play::Play::default().run(),
        #[cfg(not(feature = "game"))]
        None => Err("this build has no window; see `otau --help`".into()),
        #[cfg(feature = "server")]
        Some(Command::Serve(serve)) => serve.run(out),
        Some(Command::Games) => list_games(out),
        Some(Command::State(state)) => state.print_state(out),
        Some(Command::Perft(perft)) => perft.run(out),
        Some(Command::Replay(replay)) => replay.run(out),
        Some(Command::Review(review)) => review.run(out),
        Some(Command::Puzzles(puzzles)) => puzzles.run(out),
        Some(Command::Engine) => uci::run(out),
        Some(Command::Analyse(analyse)) => analyse.run(out),
        Some(Command::Solve(solve)) => solve.run(out),
        Some(Command::Match(duel)) => duel.run(out),
        Some(Command::Bench(bench)) => bench.run(out),
    };
    outcome.unwrap_or_else(|error| {
        // A reader such as `head` has all that it wants.
        if error.downcast_ref::<io::Error>().is_none_or(|error| error.kind() != io::ErrorKind::BrokenPipe) {
            complain("error", &error);
        }
        ExitCode::FAILURE
    })
}

/// Writes to standard error, and carries on if that is closed.
fn complain(kind: &str, message: &impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{kind}: {message}");
}

fn language(tag: &str) -> Result<Language, &'static str> {
    Language::of_locale(tag).ok_or("expected `en`, `kk` or `ru`")
}

fn list_games(out: &mut impl Write) -> Outcome {
    for variant in Variant::ALL {
        writeln!(out, "{variant}")?;
    }
    Ok(ExitCode::SUCCESS)
}
