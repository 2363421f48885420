//! What a new game is to be, and the terms that it is then played on.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::{Clocks, Match, Player, Stakes, Team};
use crate::engine::Level;
use crate::game::platform::today;
use crate::game::settings::{Names, Settings};
use crate::record::Record;
use crate::rules::{BySide, Direction, Draft, Hole, Position, Rules, Side, mix};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    pub rules: Rules,
    /// Against the computer at this level, or with none against whoever is chosen already.
    pub level: Option<Level>,
    pub form: Form,
}

impl From<Rules> for Order {
    fn from(rules: Rules) -> Self {
        Self { rules, level: None, form: Form::default() }
    }
}

/// Ways of playing that change no rule of a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent of one another")]
pub struct Form {
    /// Nobody is told the numbers on the other row.
    pub hidden_counts: bool,
    /// The pucks start anywhere, alike for both sides.
    pub shuffled: bool,
    /// Each turn's circle is drawn by lot.
    pub party: bool,
    /// Two players a side take its turns alternately.
    pub teams: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Terms {
    pub form: Form,
    /// Decides every lot, so that undoing or reloading cannot draw again.
    lot: u32,
    pub clocks: Option<Clocks>,
    /// Half points from the earlier games of a run of rematches.
    series: BySide<u32>,
    /// What the people in a team game are called, seat by seat.
    names: BySide<[String; 2]>,
}

impl Match {
    pub fn begin_order(&mut self, order: Order, settings: &Settings, names: &Names, seed: u32) {
        let start = if order.form.shuffled { shuffled(order.rules, seed) } else { Position::start(order.rules) };
        let (mut record, opponent) = (Record::new(start), settings.opponent);
        let mut terms =
            Terms { form: order.form, lot: seed, clocks: settings.time_control().map(Clocks::new), ..Terms::default() };
        if order.form.teams {
            let seats = |side: Side| [0, 1].map(|seat| 2 * side as usize + seat);
            let player = |seat: usize| {
                if settings.computer_seats[seat] { Player::Computer(opponent.level) } else { Player::Human }
            };
            let pairs = BySide::from_fn(|side| Team::pair(seats(side).map(player)));
            terms.names =
                BySide::from_fn(|side| seats(side).map(|seat| names.get(Names::FIRST_SEAT + seat).to_owned()));
            for side in Side::BOTH {
                record.set_player(side, &team_tag(&pairs[side], &terms.names[side]));
            }
            return self.begin_on(record, pairs, terms);
        }
        let first = if opponent.computer { opponent.side } else { Side::South };
        for (person, side) in [first, !first].into_iter().enumerate().take(if opponent.computer { 1 } else { 2 }) {
            if !names.get(person).is_empty() {
                record.set_player(side, names.get(person));
            }
        }
        self.begin_on(record, opponent.teams(), terms);
    }

    /// The name that was given for a seat of a team game.
    pub fn seat_name(&self, side: Side, seat: usize) -> Option<&str> {
        self.terms.names[side].get(seat).map(String::as_str).filter(|name| !name.is_empty())
    }

    /// The same game on the same terms, with the sides swapped.
    pub fn begin_rematch(&mut self, seed: u32) {
        let mut record = Record::new(*self.record.position(Record::ROOT));
        for side in Side::BOTH {
            if let Some(name) = self.record.player(side) {
                record.set_player(!side, name);
            }
        }
        let (teams, series) = (BySide::from_fn(|side| self.teams[!side].clone()), self.series());
        let clocks = self.terms.clocks.as_ref().map(|clocks| Clocks::new(clocks.control));
        let names = BySide::from_fn(|side| self.terms.names[!side].clone());
        let next =
            Terms { form: self.terms.form, lot: seed, clocks, series: BySide::from_fn(|side| series[!side]), names };
        self.begin_on(record, teams, next);
    }

    fn begin_on(&mut self, mut record: Record, seats: BySide<Team>, terms: Terms) {
        record.set_tag("Date", &today());
        if let Some(clocks) = &terms.clocks {
            record.set_tag("TimeControl", &clocks.control.to_string());
        }
        if terms.form.party {
            record.set_tag("Form", "party");
        }
        self.begin(record, seats);
        self.stakes = if terms.form.party || terms.form.teams { Stakes::None } else { self.stakes };
        self.terms = terms;
    }

    /// Each side's half points in this run of rematches, with this game's if it is over.
    pub fn series(&self) -> BySide<u32> {
        let won =
            |side| self.position().outcome().map_or(0, |end| end.winner.map_or(1, |it| 2 * u32::from(it == side)));
        BySide::from_fn(|side| self.terms.series[side].saturating_add(won(side)))
    }

    pub fn is_rematch(&self) -> bool {
        self.terms.series != BySide::default()
    }

    /// In the party form, the circle that must be played.
    pub fn drawn(&self) -> Option<Hole> {
        let position = self.position();
        let circles =
            position.legal_moves().filter(|mv| self.terms.form.party && mv.direction == Some(Direction::Clockwise));
        let lot = mix(mix(self.terms.lot.into(), self.plies() as u64), position.key());
        circles.max_by_key(|mv| mix(lot, mv.hole.into())).map(|mv| Hole::new(position.side(), mv.hole))
    }

    /// Whether the player may not be told how many seeds are in this hole.
    pub fn hides(&self, hole: Hole) -> bool {
        self.terms.form.hidden_counts && !self.is_over() && hole.side != self.acting_side()
    }
}

/// A start that is the same for both sides, and that the first move cannot end in a win.
fn shuffled(rules: Rules, seed: u32) -> Position {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed.into());
    let deal = || {
        let mut draft = Draft::empty(rules);
        while draft.spare() > 0 {
            let number = random.random_range(1..=rules.holes());
            for hole in Side::BOTH.map(|side| Hole::new(side, number)) {
                draft.fill(hole.into(), draft.unchecked().count(hole) + 1);
            }
        }
        draft.check().ok()
    };
    let wins =
        |start: &Position, mv| start.after(mv, &mut ()).outcome().is_some_and(|end| end.winner == Some(Side::South));
    let is_open = |start: &Position| !start.legal_moves().any(|mv| wins(start, mv));
    std::iter::repeat_with(deal).take(1000).flatten().find(is_open).unwrap_or(Position::start(rules))
}

fn computer_tag(level: Level) -> String {
    format!("Otau {level}")
}

/// Both of a team's names, as a record has them. A person who gave none is a question mark.
fn team_tag(team: &Team, names: &[String; 2]) -> String {
    let tag = |(player, name): (&Player, &String)| match *player {
        Player::Computer(level) => computer_tag(level),
        Player::Human if name.is_empty() => "?".to_owned(),
        Player::Human => name.clone(),
    };
    team.seats().iter().zip(names).map(tag).collect::<Vec<_>>().join(" & ")
}

/// Names the computer, wherever it played.
pub fn labelled(mut record: Record, teams: &BySide<Team>) -> Record {
    for side in Side::BOTH {
        if let Some(level) = teams[side].level() {
            record.set_player(side, &computer_tag(level));
        }
    }
    record
}
