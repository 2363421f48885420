//! One thing to do at a stop: a lesson, a puzzle or a game.

use std::error::Error;

use std::sync::Arc;

use serde::Deserialize;

use super::goal::Goal;
use crate::learn::task::Task;
use crate::learn::{Puzzle, lesson};
use crate::rules::{Draft, Hole, Place, Position, Side, Variant};
use crate::session::{GameResult, TimeControl};

#[derive(Debug, Deserialize)]
#[serde(try_from = "EncounterFile")]
pub struct Encounter {
    /// Progress is stored under it, so it never changes.
    pub id: String,
    pub game: Variant,
    pub trial: Trial,
}

impl PartialEq for Encounter {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

#[derive(Debug)]
pub enum Trial {
    /// Some steps of the game's lesson.
    Lesson(Vec<Task>),
    Puzzle(Arc<Puzzle>),
    Bout(Bout),
}

/// A game against one of the stop's characters.
#[derive(Debug)]
pub struct Bout {
    pub against: String,
    pub start: Position,
    /// The player's.
    pub side: Side,
    /// With none, it is a whole game.
    pub challenge: Option<Challenge>,
    pub goals: [Goal; 2],
    pub round: Option<Round>,
}

/// What is hard about a set position. The player can force a win from each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Challenge {
    Finish,
    Hold,
    Comeback,
    /// The counts on the other row are hidden.
    Hidden,
    /// There is no preview.
    Blind,
}

impl Challenge {
    /// The Fluent key of its name. With `-task` added, it is that of what the player is to do.
    pub fn key(self) -> &'static str {
        match self {
            Self::Finish => "challenge-finish",
            Self::Hold => "challenge-hold",
            Self::Comeback => "challenge-comeback",
            Self::Hidden => "challenge-hidden",
            Self::Blind => "challenge-blind",
        }
    }
}

/// What makes a bout part of a tournament.
#[derive(Debug, Deserialize)]
pub struct Round {
    pub clock: TimeControl,
    /// The games at the other boards: who moved first, who moved second, and how it ended for the first.
    pub others: Vec<(String, String, GameResult)>,
}

impl Encounter {
    pub fn bout(&self) -> Option<&Bout> {
        if let Trial::Bout(bout) = &self.trial { Some(bout) } else { None }
    }

    /// A bout has none.
    pub fn tasks(&self) -> Vec<Task> {
        match &self.trial {
            Trial::Lesson(steps) => steps.clone(),
            Trial::Puzzle(puzzle) => vec![Task::Single(Arc::clone(puzzle))],
            Trial::Bout(_) => Vec::new(),
        }
    }

    pub fn position(&self) -> Position {
        match &self.trial {
            Trial::Lesson(steps) => steps[0].position(),
            Trial::Puzzle(puzzle) => puzzle.position,
            Trial::Bout(bout) => bout.start,
        }
    }
}

impl Bout {
    /// The start with a seed from each of some of the opponent's holes given to the player, and how many that is.
    /// Only a whole game outside a tournament has one.
    pub fn head_start(&self) -> Option<(Position, u8)> {
        let (rules, mut draft) = (self.start.rules(), Draft::of(self.start));
        let seeds = rules.seeds().min(rules.holes());
        let filled = (1..=rules.holes()).filter(|&number| self.start.count(Hole::new(!self.side, number)) > 0);
        for number in filled.take(seeds.into()) {
            let from = Hole::new(!self.side, number);
            let to = if rules.has_stores() { Place::Store(self.side) } else { Hole::new(self.side, number).into() };
            draft.fill(from.into(), draft.unchecked().count(from).checked_sub(1)?);
            draft.fill(to, draft.unchecked().count(to) + 1);
        }
        Some((draft.check().ok()?, seeds)).filter(|_| self.challenge.is_none() && self.round.is_none())
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct EncounterFile {
    id: String,
    game: String,
    /// The steps' names.
    lesson: Option<Vec<String>>,
    /// A line as in `assets/puzzles`.
    puzzle: Option<String>,
    against: Option<String>,
    position: Option<String>,
    #[serde(default)]
    second: bool,
    challenge: Option<Challenge>,
    goals: Option<[Goal; 2]>,
    round: Option<Round>,
}

impl TryFrom<EncounterFile> for Encounter {
    type Error = String;

    fn try_from(file: EncounterFile) -> Result<Self, String> {
        let id = file.id.clone();
        let (game, trial) = read(file).map_err(|cause| format!("{id}: {cause}"))?;
        Ok(Self { id, game, trial })
    }
}

fn read(file: EncounterFile) -> Result<(Variant, Trial), Box<dyn Error>> {
    let game: Variant = file.game.parse()?;
    let step = |name: &String| {
        let index = lesson(game).steps.iter().position(|step| step.key == format!("lesson-{game}-{name}"));
        index.map(|index| Task::Step(game, index)).ok_or(format!("the lesson has no step `{name}`"))
    };
    let trial = match (file.lesson, file.puzzle, file.against.zip(file.goals)) {
        (Some(steps), None, None) if !steps.is_empty() => {
            Trial::Lesson(steps.iter().map(step).collect::<Result<_, _>>()?)
        }
        (None, Some(line), None) => {
            Trial::Puzzle(Puzzle::parse(game, &line).ok_or("its puzzle cannot be read")?.into())
        }
        (None, None, Some((against, goals))) => Trial::Bout(Bout {
            against,
            start: file.position.map_or(Ok(Position::start(game.rules())), |it| Position::parse(game.rules(), &it))?,
            side: if file.second { Side::North } else { Side::South },
            challenge: file.challenge,
            goals,
            round: file.round,
        }),
        _ => return Err("it needs just one of a lesson, a puzzle, and an opponent with goals".into()),
    };
    Ok((game, trial))
}
