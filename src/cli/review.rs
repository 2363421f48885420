//! `review`: marks the bad moves in the games of a file.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, value_parser};

use super::format::Format;
use super::{Outcome, games, progress};
use crate::engine::Engine;
use crate::record::{self, Record};
use crate::review::{Assessment, Grade, Review};
use crate::rules::{Rules, Side};
use crate::text::{Catalog, Language};

#[derive(Args)]
pub(super) struct ReviewFile {
    /// A file of one or more games
    file: PathBuf,
    /// The game to assume where a record has no Variant tag
    #[arg(long, value_name = "ID")]
    game: Option<Rules>,
    /// The size of a search. Every move gets a quarter of it, and a suspect up to four times as much
    #[arg(long, value_name = "N", default_value_t = 1_000_000, value_parser = value_parser!(u64).range(1..))]
    nodes: u64,
    /// How to write the games
    #[arg(long, value_name = "FORMAT", default_value = "pgn")]
    write: Format,
    /// Write a page to print instead, in HTML, with diagrams at the turning points
    #[arg(long, conflicts_with = "write")]
    page: bool,
    /// The language of the comments: `en`, `kk` or `ru` [default: the system's]
    #[arg(long, value_name = "L", value_parser = super::language)]
    lang: Option<Language>,
}

impl ReviewFile {
    pub fn run(self, out: &mut impl Write) -> Outcome {
        let text = record::read_file(&self.file)?;
        let catalog = Catalog::new(self.lang.unwrap_or_else(|| Language::of_system(sys_locale::get_locales())));
        let (mut engine, mut status, mut articles) = (Engine::new(), ExitCode::SUCCESS, String::new());
        for (number, game) in games::each(&text, self.game) {
            let Ok(reading) = game.inspect_err(games::Fault::complain) else {
                status = ExitCode::FAILURE;
                continue;
            };
            let (record, mut review) = (reading.record, Review::default());
            let moves: Vec<_> = record.main_line().collect();
            let bar = progress::bar(moves.len() as u64).with_message(format!("game {number}"));
            engine.forget();
            // From the end backwards, so that each search remembers what came of the game.
            for &at in bar.wrap_iter(moves.iter().rev()) {
                if let Some(assessment) = Assessment::careful(&mut engine, &record, at, self.nodes, || false) {
                    review.insert(at, assessment);
                }
            }
            drop(bar);
            if self.page {
                articles += &catalog.article(&record, &review);
            } else {
                self.write.write(out, number, &tagged(catalog.annotated(&record, &review), &review))?;
            }
        }
        if !articles.is_empty() {
            write!(out, "{}", catalog.page(&articles))?;
        }
        Ok(status)
    }
}

/// The tags are for programs, and are the same in every language.
fn tagged(mut record: Record, review: &Review) -> Record {
    record.set_tag("Annotator", "Otau");
    for (tag, side) in [("WhiteReview", Side::South), ("BlackReview", Side::North)] {
        let [inaccuracies, mistakes, blunders] = Grade::ALL.map(|grade| review.count(&record, side, grade));
        record.set_tag(tag, &format!("inaccuracies {inaccuracies}, mistakes {mistakes}, blunders {blunders}"));
    }
    record
}
