//! What the table shows. A game, a study, the editor and a lesson each supply it while they are the activity.

use bevy::prelude::*;

use crate::engine::Report;
use crate::game::base::{Activity, FrameSet, is_eventful};
use crate::journey::Character;
use crate::record::{NodeId, Record};
use crate::review::Grade;
use crate::rules::{BySide, Event, Hole, Move, Place, Position, Side, Variant};
use crate::session::{Player, Seats};

pub fn plugin(app: &mut App) {
    app.insert_resource(Table::at_rest(Position::start(Variant::Togyzqumalaq.rules())))
        .init_resource::<Animating>()
        .init_resource::<Rivals>()
        .add_message::<Change>()
        .add_message::<Flip>()
        .add_systems(Update, (follow_activity, turn).chain().in_set(FrameSet::Navigate));
}

#[derive(Resource, Clone, Debug, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent of one another")]
pub struct Table {
    pub position: Position,
    /// The moves that have led to it.
    pub plies: usize,
    pub last_move: Option<LastMove>,
    /// What a person may play now, each with its events.
    pub moves: Vec<(Move, Vec<Event>)>,
    /// In the party form, the circle that must be played.
    pub drawn: Option<Hole>,
    pub hides_counts: bool,
    pub hides_preview: bool,
    /// It is part of the journey, and so is in its own place whatever board the player has chosen.
    pub keeps_own_board: bool,
    /// Who the computer is.
    pub character: Option<&'static Character>,
    pub marks: Marks,
    pub seats: Seats,
    /// Which seat makes each side's next move.
    pub next_seat: BySide<usize>,
    /// As the record has them.
    pub names: BySide<Option<String>>,
    pub seat_names: BySide<[String; 2]>,
    /// The side that is spoken to: the only one that a person is playing or, in a study of that game, played.
    pub you: Option<Side>,
    /// People are playing each other, and so may sit face to face.
    pub is_between_people: bool,
    /// Which players of an online game are in touch with its server.
    pub connected: BySide<bool>,
    /// In seconds.
    pub clocks: Option<BySide<f32>>,
    /// The side that the supplier would have nearest.
    pub home: Side,
    /// The player has turned round a board that is not the game's. Suppliers leave this alone.
    pub is_turned: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LastMove {
    pub before: Position,
    pub mv: Move,
    pub trace: Vec<Event>,
    /// Which of its side's seats made it.
    pub seat: usize,
}

impl LastMove {
    /// Whether it reached the house, and could go on from there.
    pub fn had_safari(&self) -> bool {
        self.before.check(self.mv.with_safari()).is_ok()
    }
}

/// What is pointed out on the board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marks {
    /// The holes that a lesson's words are about.
    pub lit: &'static [Hole],
    /// The cup that is being edited.
    pub selected: Option<Place>,
    /// Every legal move's worth, best first.
    pub values: Vec<Report>,
    pub mistake: Option<Mistake>,
}

/// A bad move that is about to be made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    pub played: Move,
    pub better: Move,
    pub grade: Grade,
    /// The hole that its reason is about.
    pub point: Option<Hole>,
}

/// What the board has to catch up with. The supplier sends one with every new position.
#[derive(Message, Debug)]
pub enum Change {
    /// A move or an agreement, to be shown from `before`.
    Played { before: Position, trace: Vec<Event> },
    /// The table is somewhere else altogether.
    Jumped,
}

/// Whether the board is still showing a move. The board sets it.
#[derive(Resource, Default, PartialEq, Eq)]
pub struct Animating(pub bool);

/// The moves that the computer favoured before it settled on its reply. The board takes them to show with that move.
#[derive(Resource, Default)]
pub struct Rivals(pub Vec<Move>);

/// Turn the board round.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flip;

impl Table {
    /// A position to look at, with no history and nothing to play.
    pub fn at_rest(position: Position) -> Self {
        Self {
            position,
            plies: 0,
            last_move: None,
            moves: Vec::new(),
            drawn: None,
            hides_counts: false,
            hides_preview: false,
            keeps_own_board: false,
            character: None,
            marks: Marks::default(),
            seats: Seats::two_people(),
            next_seat: BySide::default(),
            names: BySide::default(),
            seat_names: BySide::default(),
            you: None,
            is_between_people: false,
            connected: BySide::default(),
            clocks: None,
            home: Side::South,
            is_turned: false,
        }
    }

    /// A node of a record, with the moves that `may_play` allows.
    pub fn of(record: &Record, at: NodeId, seats: Seats, may_play: impl Fn(Move) -> bool) -> Self {
        let position = *record.position(at);
        let last_move = record.previous(at).and_then(|(from, mv)| {
            let before = *record.position(from);
            Some(LastMove {
                before,
                mv,
                trace: record.trace(from, mv).ok()?,
                seat: seats.seat_at(record, from, before.side()),
            })
        });
        let allowed = position.legal_moves().filter(|&mv| may_play(mv));
        Self {
            plies: record.back_from(at).count() - 1,
            last_move,
            moves: allowed.filter_map(|mv| Some((mv, record.trace(at, mv).ok()?))).collect(),
            next_seat: BySide::from_fn(|side| seats.seat_at(record, at, side)),
            names: BySide::from_fn(|side| record.player(side).map(str::to_owned)),
            you: seats.lone_human(),
            seats,
            ..Self::at_rest(position)
        }
    }

    /// Puts this on the table.
    pub fn show(self, table: &mut ResMut<Self>) {
        table.set_if_neq(Self { is_turned: table.is_turned, ..self });
    }

    /// The side that is nearest, or on the left when the board lies lengthways.
    pub fn near_side(&self) -> Side {
        if self.is_turned { !self.home } else { self.home }
    }

    pub fn is_over(&self) -> bool {
        self.position.outcome().is_some()
    }

    /// Whether the table is waiting for a person to move.
    pub fn awaits_human(&self) -> bool {
        !self.moves.is_empty()
    }

    /// The side that someone at the screen speaks for.
    pub fn acting_side(&self) -> Side {
        self.seats.lone_human().unwrap_or(self.position.side())
    }

    /// Whose seat makes `side`'s next move.
    pub fn player(&self, side: Side) -> Player {
        self.seats.team(side).players()[self.next_seat[side]]
    }

    pub fn character_on(&self, side: Side) -> Option<&'static Character> {
        self.character.filter(|_| self.you == Some(!side))
    }

    pub fn computer_moved_last(&self) -> bool {
        let player = |last: &LastMove| self.seats.team(last.before.side()).players()[last.seat];
        self.last_move.as_ref().is_some_and(|last| player(last) != Player::Human)
    }

    /// The hole that the last move started from.
    pub fn last_lifted(&self) -> Option<Hole> {
        self.last_move.as_ref().map(|last| Hole::new(last.before.side(), last.mv.number()))
    }

    /// The events of a move that may be played.
    pub fn trace(&self, mv: Move) -> Option<&[Event]> {
        self.moves.iter().find(|(known, _)| *known == mv).map(|(_, trace)| &trace[..])
    }

    /// The moves that may be played from a hole, without their safaris.
    pub fn moves_from(&self, hole: Hole) -> impl Iterator<Item = Move> {
        let moves = self.moves.iter().map(|(mv, _)| *mv).filter(move |_| hole.side == self.position.side());
        moves.filter(move |mv| mv.hole == hole.number)
    }

    /// The move that pressing a hole makes, unless a direction must then be chosen.
    pub fn sole_move(&self, hole: Hole) -> Option<Move> {
        let mut moves = self.moves_from(hole);
        moves.next().filter(|_| moves.next().is_none())
    }

    /// Whether the player may not be told how many seeds are in this hole.
    pub fn hides(&self, hole: Hole) -> bool {
        self.hides_counts && !self.is_over() && hole.side != self.acting_side()
    }
}

/// The condition for a supplier's system: it is the activity, and has either just become so or changed.
pub fn supplies<R: Resource>(activity: Activity) -> impl SystemCondition<()> {
    IntoSystem::into_system(is_eventful.and_then(move |current: Res<State<Activity>>, supplier: Res<R>| {
        *current == activity && (current.is_changed() || supplier.is_changed())
    }))
}

fn follow_activity(
    mut transitions: MessageReader<StateTransitionEvent<Activity>>,
    mut table: ResMut<Table>,
    mut changes: MessageWriter<Change>,
) {
    for transition in transitions.read() {
        table.is_turned &= transition.exited == transition.entered;
        changes.write(Change::Jumped);
    }
}

/// The game keeps its own way round, and saves it.
fn turn(mut flips: MessageReader<Flip>, activity: Res<State<Activity>>, mut table: ResMut<Table>) {
    for _ in flips.read().filter(|_| *activity != Activity::Game) {
        table.is_turned ^= true;
    }
}
