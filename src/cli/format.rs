//! How the commands that write records spell them.

use std::io::Write;

use clap::ValueEnum;

use crate::record::Record;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum Format {
    /// Otau's own text, in the style of PGN
    Pgn,
    /// One Oware game, as Aualé loads it
    Ogn,
}

impl Format {
    /// Writes a file's game of this number, counted from 1.
    pub fn write(self, out: &mut impl Write, number: usize, record: &Record) -> Result<(), Box<dyn std::error::Error>> {
        match self {
            Self::Pgn => writeln!(out, "{record}")?,
            Self::Ogn if number > 1 => return Err("an .ogn file holds one game, and this file has more".into()),
            Self::Ogn => {
                let refusal = || format!("Aualé plays only Oware with no house rules, and this is {}", record.rules());
                write!(out, "{}", record.to_ogn().ok_or_else(refusal)?)?;
            }
        }
        Ok(())
    }
}
