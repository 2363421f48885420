//! `review`: marks the bad moves in the games of a file.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, value_parser};

use super::format::Format;
use super::{Outcome, complain, progress};
use crate::engine::Engine;
use crate::record::{self, NodeId, Record, notate};
use crate::review::{Assessment, Grade, Reason, Review};
use crate::rules::{Claims, Rules, Side};

#[derive(Args)]
pub(super) struct ReviewFile {
    /// A file of one or more games
    file: PathBuf,
    /// The game to assume where a record has no Variant tag
    #[arg(long, value_name = "ID")]
    game: Option<Rules>,
    /// The size of each search; a move takes one or two
    #[arg(long, value_name = "N", default_value_t = 1_000_000, value_parser = value_parser!(u64).range(1..))]
    nodes: u64,
    /// How to write the games
    #[arg(long, value_name = "FORMAT", default_value = "pgn")]
    write: Format,
}

impl ReviewFile {
    pub fn run(self, out: &mut impl Write) -> Outcome {
        let text = record::read_file(&self.file)?;
        let (mut engine, mut status) = (Engine::new(), ExitCode::SUCCESS);
        for (number, game) in (1..).zip(record::read(&text, self.game)) {
            let Ok(reading) = game.inspect_err(|fault| complain("error", fault)) else {
                status = ExitCode::FAILURE;
                continue;
            };
            reading.warnings.iter().for_each(|warning| complain("warning", warning));
            let (record, mut review) = (reading.record, Review::default());
            let moves: Vec<_> = record.main_line().collect();
            let bar = progress::bar(moves.len() as u64).with_message(format!("game {number}"));
            engine.forget();
            // From the end backwards, so that each search remembers what came of the game.
            for &at in bar.wrap_iter(moves.iter().rev()) {
                if let Some(assessment) = Assessment::of(&mut engine, &record, at, self.nodes, || false) {
                    review.insert(at, assessment);
                }
            }
            drop(bar);
            self.write.write(out, number, &annotated(&record, &review))?;
        }
        Ok(status)
    }
}

fn annotated(record: &Record, review: &Review) -> Record {
    let losing = review.losing_move(record);
    let mut annotated = review.annotate(record, |at, assessment, grade| {
        let losing = if losing == Some(at) { ", and the losing move" } else { "" };
        format!("{grade:?}{losing}. {}", explanation(record, at, assessment))
    });
    annotated.set_tag("Annotator", "Otau");
    for (tag, side) in [("WhiteReview", Side::South), ("BlackReview", Side::North)] {
        let [inaccuracies, mistakes, blunders] = Grade::ALL.map(|grade| review.count(record, side, grade));
        annotated.set_tag(tag, &format!("inaccuracies {inaccuracies}, mistakes {mistakes}, blunders {blunders}"));
    }
    annotated
}

fn explanation(record: &Record, at: NodeId, assessment: &Assessment) -> String {
    let position = record.position(record.origin(at));
    let claim = if record.rules().claims == Claims::Tuzdyq { "a tuzdyq on" } else { "a claim on" };
    let reason = assessment.reason(record, at).map(|reason| match reason {
        Reason::AllowedWin(1) => "This lost at once. ".to_owned(),
        Reason::AllowedWin(2) => "This allowed a winning reply. ".to_owned(),
        Reason::AllowedWin(plies) => format!("This allowed a forced win in {} plies. ", plies - 1),
        Reason::MissedWin(1) => "This missed a win at once. ".to_owned(),
        Reason::MissedWin(plies) => format!("This missed a forced win in {plies} plies. "),
        Reason::AllowedClaim(hole) => format!("This allowed {claim} hole {}. ", hole.number),
        Reason::MissedClaim(hole) => format!("This missed {claim} hole {}. ", hole.number),
        Reason::HastyClaim(hole) => format!("It was too soon for {claim} hole {}. ", hole.number),
        Reason::AllowedCapture(hole, count) => format!("This allowed a capture of {count} at {hole}. "),
        Reason::MissedCapture(hole, count) => format!("This missed a capture of {count} at {hole}. "),
        Reason::MissedExtraTurn => "This missed an extra move. ".to_owned(),
        Reason::RunsOut => format!("{} will run out of moves. ", position.side()),
    });
    let [before, after] = [&assessment.best, &assessment.played].map(|report| 100.0 * report.score.chances(position));
    let better = notate(position, assessment.best.best).unwrap_or_default();
    let (reason, side) = (reason.unwrap_or_default(), position.side());
    format!("{reason}{side}'s chances fell from {before:.0}% to {after:.0}%; {better} was better.")
}
