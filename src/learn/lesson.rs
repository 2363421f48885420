//! The lessons in `assets/lessons`.

use std::collections::BTreeMap;
use std::error::Error;
use std::sync::OnceLock;

use serde::Deserialize;

use super::miss;
use crate::rules::{Hole, Move, Position, Side, Variant};

/// In the order of [`Variant::ALL`].
const FILES: [&str; Variant::ALL.len()] = [
    include_str!("../../assets/lessons/togyzqumalaq.json"),
    include_str!("../../assets/lessons/bestemshe.json"),
    include_str!("../../assets/lessons/kozdatu.json"),
    include_str!("../../assets/lessons/ayo.json"),
    include_str!("../../assets/lessons/oware.json"),
    include_str!("../../assets/lessons/yamichki.json"),
    include_str!("../../assets/lessons/adji-boto.json"),
    include_str!("../../assets/lessons/tihbat.json"),
    include_str!("../../assets/lessons/um-dyar.json"),
    include_str!("../../assets/lessons/zacoc.json"),
    include_str!("../../assets/lessons/pic.json"),
    include_str!("../../assets/lessons/kalah.json"),
    include_str!("../../assets/lessons/mangala.json"),
    include_str!("../../assets/lessons/avalanche.json"),
    include_str!("../../assets/lessons/congkak.json"),
    include_str!("../../assets/lessons/ayoayo.json"),
    include_str!("../../assets/lessons/nam-nam.json"),
    include_str!("../../assets/lessons/ali-guli-mane.json"),
    include_str!("../../assets/lessons/kujifunza.json"),
    include_str!("../../assets/lessons/bao.json"),
];

/// How to play one game, under its usual rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lesson {
    /// Never empty.
    pub steps: Vec<Step>,
    /// The game that a short lesson builds on. A full course has none.
    pub relative: Option<Variant>,
    /// The steps that can illustrate the rules page.
    pub diagrams: Diagrams,
}

/// For each topic of the rules page, the index of a step whose position and answer show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct Diagrams {
    /// A move that takes nothing, or as little as the game allows.
    pub sowing: usize,
    /// A capture or, in a game with none, an extra move.
    pub taking: usize,
    /// A move that wins, if the lesson has one.
    pub winning: Option<usize>,
}

/// One idea, learnt by making one move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The Fluent key of the task. With `-done` added, it is that of what happened.
    pub key: String,
    /// The learner is South, and is to move.
    pub position: Position,
    /// What North plays after any accepted move, to show the point.
    pub reply: Option<Move>,
    /// The holes that the text calls lit, or otherwise speaks of.
    pub marks: Vec<Hole>,
    /// Never empty.
    accepted: Vec<Move>,
    /// Keys by the move that they explain, or by `*` for any other.
    wrong: BTreeMap<String, String>,
    even_captures: bool,
}

impl Step {
    /// Whether a move does what the step asks.
    #[must_use]
    pub fn accepts(&self, mv: Move) -> bool {
        self.accepted.contains(&mv)
    }

    /// A move that it accepts.
    #[must_use]
    pub fn answer(&self) -> Move {
        self.accepted[0]
    }

    /// The Fluent key that explains a legal move which is not accepted, and its `$count` if it takes one.
    #[must_use]
    pub fn why_not(&self, mv: Move) -> (String, Option<u8>) {
        if let Some(key) = self.wrong.get(&mv.to_string()).or_else(|| self.wrong.get("*")) {
            return (key.clone(), None);
        }
        let (key, count) = miss::explain(&self.position, mv, self.even_captures);
        (key.to_owned(), count)
    }
}

/// The lesson for a game. Every game has one.
#[must_use]
#[expect(clippy::missing_panics_doc, reason = "the files are part of the program, and a test reads them all")]
pub fn lesson(variant: Variant) -> &'static Lesson {
    static READ: [OnceLock<Lesson>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
    let index = variant as usize;
    READ[index].get_or_init(|| read(variant, FILES[index]).expect("a test reads every bundled lesson"))
}

#[derive(Deserialize)]
struct LessonFile {
    relative: Option<String>,
    #[serde(default)]
    even_captures: bool,
    diagrams: Diagrams,
    steps: Vec<StepFile>,
}

/// The file also says what the right move does. Only the tests read that.
#[derive(Deserialize)]
struct StepFile {
    name: String,
    position: String,
    accept: Vec<Move>,
    reply: Option<Move>,
    #[serde(default)]
    marks: Vec<String>,
    #[serde(default)]
    wrong: BTreeMap<String, String>,
}

fn read(variant: Variant, text: &str) -> Result<Lesson, Box<dyn Error>> {
    let LessonFile { relative, even_captures, diagrams, steps } = serde_json::from_str(text)?;
    let step = |file: StepFile| -> Result<Step, Box<dyn Error>> {
        Ok(Step {
            key: format!("lesson-{variant}-{}", file.name),
            position: Position::parse(variant.rules(), &file.position)
                .map_err(|cause| format!("{variant}, {}: {cause}", file.name))?,
            reply: file.reply,
            marks: file.marks.iter().map(|mark| hole(mark)).collect::<Result<_, _>>()?,
            accepted: file.accept,
            wrong: file.wrong,
            even_captures,
        })
    };
    let steps = steps.into_iter().map(step).collect::<Result<_, _>>()?;
    Ok(Lesson { steps, relative: relative.map(|id| id.parse()).transpose()?, diagrams })
}

/// `S7` or `N3`.
fn hole(mark: &str) -> Result<Hole, Box<dyn Error>> {
    match mark.split_at_checked(1) {
        Some(("S", number)) => Ok(Hole::new(Side::South, number.parse()?)),
        Some(("N", number)) => Ok(Hole::new(Side::North, number.parse()?)),
        _ => Err(format!("`{mark}` is not a hole").into()),
    }
}
