//! `play`: opens the window.

use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::{Outcome, complain, query};
use crate::game::{Document, ForRun, Languages, Launch, Quality, Scanning, desktop};
use crate::online::{Link, Server, code_in};
use crate::record::{self, Record};
use crate::rules::{BySide, Rules, Variant};
use crate::session::Player;
use crate::text::Language;

#[derive(Args, Default)]
pub(super) struct Play {
    /// A record to play on from. Several games are listed to choose from
    #[arg(conflicts_with = "position")]
    file: Option<PathBuf>,
    /// A game's id, with any house rules: `bestemshe,tuzdyq=on`
    #[arg(long, value_name = "ID")]
    game: Option<Rules>,
    /// The position to start from
    #[arg(long, value_name = "P")]
    position: Option<String>,
    /// Who plays South: `human`, or a level from 1 to 8
    #[arg(long, value_name = "WHO", value_parser = player)]
    south: Option<Player>,
    /// Who plays North: `human`, or a level from 1 to 8
    #[arg(long, value_name = "WHO", value_parser = player)]
    north: Option<Player>,
    /// Go to an online game by its link, or by its short code
    #[arg(long, value_name = "LINK", value_parser = invitation, conflicts_with_all = ["file", "game", "position"])]
    join: Option<String>,
    /// The server for online games and short codes, unless one has been chosen in the game
    #[arg(long, value_name = "ADDRESS")]
    server: Option<Server>,
    /// The language for this run: `en`, `kk` or `ru`
    #[arg(long, value_name = "L", value_parser = super::language)]
    lang: Option<Language>,
    /// The window's size: `1280x720`
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<(u32, u32)>,
    /// The picture's quality for this run
    #[arg(long, value_parser = PossibleValuesParser::new(["low", "high"]).map(|name| quality(&name)))]
    quality: Option<Quality>,
    /// A still, high-contrast board seen from above, for this run
    #[arg(long)]
    flat: bool,
    /// One-switch scanning on the space bar, for this run
    #[arg(long)]
    switch: bool,
    /// Where settings and the game in progress are kept
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Rewrite FILE with the whole record after every move
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Save a PNG once the table is drawn and at rest, then exit
    #[arg(long, value_name = "FILE")]
    screenshot: Option<PathBuf>,
}

fn player(text: &str) -> Result<Player, &'static str> {
    match text {
        "human" => Ok(Player::Human),
        level => level.parse().map(Player::Computer).map_err(|_| "expected `human`, or a level from 1 to 8"),
    }
}

fn invitation(text: &str) -> Result<String, &'static str> {
    let is_one = code_in(text).is_some() || text.parse::<Link>().is_ok();
    is_one.then(|| text.to_owned()).ok_or("expected the whole link of an online game, or its nine digits")
}

fn quality(name: &str) -> Quality {
    if name == "low" { Quality::Low } else { Quality::High }
}

fn size(text: &str) -> Result<(u32, u32), &'static str> {
    let length = |text: &str| text.parse().ok().filter(|length| (240..=8192).contains(length));
    let size = text.split_once(['x', 'X', '×']).and_then(|(width, height)| length(width).zip(length(height)));
    size.ok_or("expected a width and a height from 240 to 8192, such as 1280x720")
}

impl Play {
    pub fn run(self) -> Outcome {
        let records_over_original = self.records_over_original()?;
        let (record, document) = self.opening()?;
        let launch = Launch {
            record,
            document,
            link: None,
            server: self.server.clone(),
            invitation: self.join.clone(),
            players: BySide::new(self.south, self.north),
            for_run: ForRun {
                quality: self.quality,
                flat: self.flat.then_some(true),
                scanning: self.switch.then_some(Scanning::One),
            },
            languages: Languages::new(sys_locale::get_locales(), self.lang),
            seed: RandomState::new().hash_one(()),
        };
        let Self { size, data_dir, record, screenshot, .. } = self;
        desktop::run(desktop::Options { launch, size, data_dir, record, records_over_original, screenshot })?;
        Ok(ExitCode::SUCCESS)
    }

    /// Whether `--record` names the file that is being opened.
    fn records_over_original(&self) -> Result<bool, String> {
        let [file, record] = [&self.file, &self.record].map(|path| path.as_ref()?.canonicalize().ok());
        match file.filter(|file| record.as_ref() == Some(file)) {
            Some(file) if !file.is_file() => {
                Err(format!("{} is not a plain file, so it cannot be both read and recorded to", file.display()))
            }
            same => Ok(same.is_some()),
        }
    }

    /// The game to open at the table, or else the file of games to list, if the arguments name either.
    fn opening(&self) -> Result<(Option<Record>, Option<Document>), Box<dyn Error>> {
        if let Some(file) = &self.file {
            let document = Document::from_file(file, self.game)?;
            let mut games: Vec<_> = record::read(&document.text, self.game).take(2).collect();
            if games.len() == 1 {
                let reading = games.remove(0).map_err(|cause| format!("{}: {cause}", file.display()))?;
                reading.warnings.iter().for_each(|warning| complain("warning", warning));
                return Ok((Some(reading.record), None));
            }
            if self.records_over_original()? {
                return Err(format!("{} holds several games, which --record would overwrite", file.display()).into());
            }
            return Ok((None, Some(document)));
        }
        if self.game.is_none() && self.position.is_none() {
            return Ok((None, None));
        }
        let rules = self.game.unwrap_or(Variant::Togyzqumalaq.rules());
        Ok((Some(Record::new(query::start(rules, self.position.as_deref())?)), None))
    }
}
