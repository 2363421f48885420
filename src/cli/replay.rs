//! `replay`: plays through the games in a file.

use std::fmt;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use serde::Serialize;

use super::format::Format;
use super::{Outcome, complain, games, query};
use crate::record::{self, Record};
use crate::rules::Rules;

#[derive(Args)]
pub(super) struct Replay {
    /// A file of one or more games
    file: PathBuf,
    /// The game to assume where a record has no Variant tag
    #[arg(long, value_name = "ID")]
    game: Option<Rules>,
    /// Print a line of JSON for each game, errors included
    #[arg(long)]
    json: bool,
    /// Print the games themselves instead
    #[arg(long, value_name = "FORMAT", conflicts_with = "json")]
    write: Option<Format>,
}

#[derive(Serialize)]
struct GameLine {
    game: String,
    plies: usize,
    position: String,
    result: Option<&'static str>,
}

impl Replay {
    pub fn run(self, out: &mut impl Write) -> Outcome {
        let text = match record::read_file(&self.file) {
            Ok(text) => text,
            Err(error) => {
                self.print_error(out, &error)?;
                return Ok(ExitCode::FAILURE);
            }
        };
        let mut status = ExitCode::SUCCESS;
        for (number, game) in games::each(&text, self.game) {
            match game {
                Ok(reading) => match self.write {
                    Some(format) => format.write(out, number, &reading.record)?,
                    None => self.print_game(out, &reading.record)?,
                },
                Err(fault) => {
                    if self.json {
                        self.print_error(out, &fault.error)?;
                    } else {
                        fault.complain();
                    }
                    status = ExitCode::FAILURE;
                }
            }
        }
        Ok(status)
    }

    fn print_game(&self, out: &mut impl Write, record: &Record) -> io::Result<()> {
        let end = record.position(record.end());
        let line = GameLine {
            game: record.rules().to_string(),
            plies: record.main_line().count(),
            position: end.to_string(),
            result: query::result(end),
        };
        if self.json {
            writeln!(out, "{}", serde_json::to_string(&line)?)
        } else {
            let result = line.result.unwrap_or("unfinished");
            writeln!(out, "{}, {} plies, {result}: {}", line.game, line.plies, line.position)
        }
    }

    fn print_error(&self, out: &mut impl Write, error: &impl fmt::Display) -> io::Result<()> {
        if self.json {
            return writeln!(out, "{}", serde_json::json!({ "error": error.to_string() }));
        }
        complain("error", error);
        Ok(())
    }
}
