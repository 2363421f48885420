//! Lessons and puzzles on the real table. Every try is sown, and judged when it has been seen.

mod progress;
mod rating;

use bevy::prelude::*;

pub use progress::Progress;
pub use rating::Tries;

use crate::engine::Level;
use crate::game::base::{Activity, FrameSet, HostReply, Notice, Notices, Pause, Redraw};
use crate::game::play::{Animating, Change, Choice, Chosen, Marks, Pick, Table, supplies};
use crate::journey::{Encounter, character, stop_of};
use crate::learn::task::Content;
pub use crate::learn::task::{Phase, Task};
use crate::learn::{Puzzle, link};
use crate::record::Record;
use crate::rules::{BySide, Move, Side, Variant};
use crate::session::{Player, Setup};

pub fn plugin(app: &mut App) {
    let is_waiting = in_state(Activity::Exercise).and_then(in_state(Pause::Running));
    app.insert_resource(Exercise::new(Task::Step(Variant::Togyzqumalaq, 0), None))
        .add_message::<Learn>()
        .add_plugins((progress::plugin, rating::plugin))
        .add_systems(
            Update,
            (reply.run_if(is_waiting), make_moves, follow_link, obey).chain().in_set(FrameSet::Resolve),
        )
        .add_systems(Update, supply.run_if(supplies::<Exercise>(Activity::Exercise)).in_set(FrameSet::Supply));
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Learn {
    /// With the game to start when the lesson is over.
    Begin(Task, Option<Setup>),
    /// One of the tasks of an encounter on the journey.
    Meet(&'static Encounter, Task),
    Hint,
    /// This game's lesson has been offered, and need not be again.
    Offered(Variant),
    Leave,
}

/// The step or the puzzle that was last begun.
#[derive(Resource)]
pub struct Exercise {
    pub task: Task,
    pub phase: Phase,
    pub setup: Option<Setup>,
    pub encounter: Option<&'static Encounter>,
    /// Where leaving it leads.
    came_from: Activity,
    record: Record,
}

impl Exercise {
    fn new(task: Task, setup: Option<Setup>) -> Self {
        let record = Record::new(task.position());
        Self { task, phase: Phase::Asking, setup, encounter: None, came_from: Activity::Game, record }
    }

    /// The puzzle, if it is someone's own and not one of Otau's.
    pub fn own_puzzle(&self) -> Option<&Puzzle> {
        if let (Task::Single(puzzle), None) = (&self.task, self.encounter) { Some(puzzle) } else { None }
    }

    /// Begins a task as part of whatever this one is part of.
    pub fn begin(&self, task: Task) -> Learn {
        match self.encounter {
            Some(encounter) => Learn::Meet(encounter, task),
            None => Learn::Begin(task, self.setup),
        }
    }

    fn play(&mut self, mv: Move) -> Option<Change> {
        let (at, before) = (self.record.end(), self.record.final_position());
        let trace = self.record.trace(at, mv).ok()?;
        self.record.play(at, mv).ok()?;
        self.phase = self.task.judge(self.record.main_line().count(), mv);
        Some(Change::Played { before, trace })
    }
}

fn make_moves(mut moves: MessageReader<Chosen>, mut exercise: ResMut<Exercise>, mut changes: MessageWriter<Change>) {
    for chosen in moves.read() {
        let mv = chosen.made_in(Activity::Exercise, exercise.record.final_position());
        changes.write_batch(mv.and_then(|mv| exercise.play(mv)));
    }
}

fn reply(
    (mut exercise, animating): (ResMut<Exercise>, Res<Animating>),
    mut changes: MessageWriter<Change>,
    mut redraw: ResMut<Redraw>,
) {
    if let Phase::Replying(mv) = exercise.phase {
        redraw.request();
        if !animating.0 {
            changes.write_batch(exercise.play(mv));
        }
    }
}

fn follow_link(
    mut replies: MessageReader<HostReply>,
    mut commands: MessageWriter<Learn>,
    mut notices: ResMut<Notices>,
) {
    for reply in replies.read() {
        let HostReply::Puzzle(fragment) = reply else { continue };
        match link::read(fragment) {
            Ok(puzzle) => _ = commands.write(Learn::Begin(Task::Single(puzzle.into()), None)),
            Err(error) => notices.raise(Notice::BadLink(error)),
        }
    }
}

fn obey(
    (mut commands, mut picks): (MessageReader<Learn>, MessageReader<Pick>),
    (activity, table): (Res<State<Activity>>, Res<Table>),
    (mut exercise, mut choice, mut next): (ResMut<Exercise>, ResMut<Choice>, ResMut<NextState<Activity>>),
) {
    let is_on_table = *activity == Activity::Exercise;
    // After a wrong try, reaching for the board is asking for another. The table is as the player saw it.
    let has_reached = picks.read().filter(|pick| matches!(pick, Pick::Hole(_))).count() > 0;
    let retries = has_reached && is_on_table && !table.awaits_human() && matches!(exercise.phase, Phase::Wrong(..));
    let retry = retries.then(|| exercise.begin(exercise.task.clone()));
    for command in commands.read().cloned().chain(retry) {
        match command {
            Learn::Begin(task, setup) => {
                let is_from_study =
                    *activity == Activity::Study || is_on_table && exercise.came_from == Activity::Study;
                let came_from =
                    if is_from_study && matches!(task, Task::Single(_)) { Activity::Study } else { Activity::Game };
                *exercise = Exercise { came_from, ..Exercise::new(task, setup) };
                next.set(Activity::Exercise);
            }
            Learn::Meet(encounter, task) => {
                *exercise = Exercise { encounter: Some(encounter), ..Exercise::new(task, None) };
                next.set(Activity::Exercise);
            }
            Learn::Hint if is_on_table => choice.hint = exercise.task.answer(table.plies),
            Learn::Leave if is_on_table => next.set(exercise.came_from),
            _ => {}
        }
    }
}

fn supply(exercise: Res<Exercise>, mut table: ResMut<Table>) {
    let lit = match (exercise.task.content(), &exercise.phase) {
        (Content::Step(step), Phase::Asking | Phase::Wrong(..)) => &step.marks[..],
        _ => &[],
    };
    let (record, seats) = (&exercise.record, BySide::new(Player::Human, Player::Computer(Level::WEAKEST)).into());
    let is_open = exercise.phase == Phase::Asking && record.final_position().side() == Side::South;
    // On the journey it is whoever is met next that shows the rule.
    let later = exercise.encounter.map(|own| stop_of(own).encounters.iter().skip_while(move |it| *it != own));
    let character = later.and_then(|mut later| character(&later.find_map(Encounter::bout)?.against));
    let keeps_own_board = exercise.encounter.is_some();
    Table {
        marks: Marks { lit, ..default() },
        keeps_own_board,
        character,
        ..Table::of(record, record.end(), seats, |_| is_open)
    }
    .show(&mut table);
}
