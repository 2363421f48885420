//! How a new game or a rematch is set up, and the forms of play that it may take.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::seats::computer_tag;
use super::{Clocks, MatchStanding, Player, Seats, Session, Team, Terms, TimeControl};
use crate::record::Record;
use crate::rules::{BySide, Direction, Draft, Hole, Position, Rules, Side, Variant, mix};

/// What a new game is to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    pub form: Form,
}

impl From<Rules> for Setup {
    fn from(rules: Rules) -> Self {
        Self { rules, form: Form::default() }
    }
}

/// Ways of playing that change no rule of a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent of one another")]
pub struct Form {
    /// Nobody is told the numbers on the other row.
    pub hidden_counts: bool,
    /// The pieces start anywhere, alike for both sides.
    pub shuffled: bool,
    /// Each turn's circle is drawn by lot.
    pub party: bool,
    /// Two players a side take its turns alternately.
    pub teams: bool,
    /// It is one game of a match, in rounds or in sets.
    pub in_rounds: bool,
    /// The second player may change sides after the first turn.
    pub pie: bool,
}

impl Form {
    /// Without the ways that this game does not have.
    pub fn for_game(self, rules: Rules) -> Self {
        use Variant::{AliGuliMane, Avalanche, Ayo, Ayoayo, Congkak, Kalah, Kujifunza, Mangala, Tihbat, Yamichki};
        let game = rules.variant();
        Self {
            hidden_counts: self.hidden_counts && game == Ayo,
            shuffled: self.shuffled && matches!(game, Yamichki | Congkak | Avalanche),
            party: self.party && game == Yamichki,
            teams: self.teams && game == Yamichki,
            in_rounds: self.in_rounds && (rules.has_rounds() || game == Mangala),
            // These are the games that the first player is proved to win or, in Ayoayo, is well ahead in.
            pie: self.pie
                && matches!(game, Kalah | Tihbat | Yamichki | Congkak | Avalanche | AliGuliMane | Kujifunza | Ayoayo),
        }
    }

    fn start(self, rules: Rules, seed: u32) -> Position {
        if self.shuffled { shuffled(rules, seed) } else { Position::start(rules) }
    }
}

/// Who is to play it, and on what clock.
#[derive(Clone, Debug)]
pub struct Lineup {
    pub seats: Seats,
    /// Seat by seat. Empty for someone who has given no name.
    pub names: BySide<[String; 2]>,
    pub clock: Option<TimeControl>,
}

/// What only the world outside can tell a new game.
#[derive(Clone, Debug)]
pub struct Occasion {
    pub id: String,
    /// As a record's `Date` tag has it.
    pub date: String,
    pub seed: u32,
}

impl Session {
    pub fn start(Setup { rules, form }: Setup, Lineup { seats, names, clock }: Lineup, occasion: Occasion) -> Self {
        let mut record = Record::new(form.start(rules, occasion.seed));
        for side in Side::BOTH {
            if seats.has_teams() {
                record.set_player(side, &team_tag(seats.team(side), &names[side]));
            } else if seats.is_human(side) && !names[side][0].is_empty() {
                record.set_player(side, &names[side][0]);
            }
        }
        let names = if seats.has_teams() { names } else { BySide::default() };
        Self::on_terms(
            record,
            seats,
            Terms { form, names, clocks: clock.map(Clocks::new), ..Terms::default() },
            occasion,
        )
    }

    /// The next game of a match or, where there is none, the same again with the sides swapped.
    pub fn rematch(&self, occasion: Occasion) -> Self {
        let rules = self.position.rules();
        match self.match_standing() {
            Some(MatchStanding::GoesOn) => self.next_round(occasion),
            _ if self.round().is_some() => {
                let start = self.terms.form.start(rules, occasion.seed);
                self.with_sides_swapped(start, BySide::default(), 0, occasion)
            }
            _ => self.with_sides_swapped(*self.record.position(Record::ROOT), self.series(), 0, occasion),
        }
    }

    /// On the same terms. Everyone stays at their own edge of the board.
    pub(super) fn with_sides_swapped(
        &self,
        start: Position,
        series: BySide<u32>,
        earlier_rounds: u32,
        occasion: Occasion,
    ) -> Self {
        let mut record = Record::new(start);
        for side in Side::BOTH {
            if let Some(name) = self.record.player(side) {
                record.set_player(!side, name);
            }
        }
        let terms = Terms {
            form: self.terms.form,
            clocks: self.terms.clocks.as_ref().map(|clocks| Clocks::new(clocks.control)),
            series: BySide::from_fn(|side| series[!side]),
            names: BySide::from_fn(|side| self.terms.names[!side].clone()),
            flipped: self.seats.is_between_people() && !self.terms.flipped,
            away: self.terms.away.map(|side| !side),
            pairing: self.terms.pairing.clone(),
            earlier_rounds,
            ..Terms::default()
        };
        Self::on_terms(record, self.seats.swapped(), terms, occasion)
    }

    pub(super) fn on_terms(
        mut record: Record,
        seats: Seats,
        terms: Terms,
        Occasion { id, date, seed }: Occasion,
    ) -> Self {
        record.set_tag("Date", &date);
        if let Some(clocks) = &terms.clocks {
            record.set_tag("TimeControl", &clocks.control.to_string());
        }
        if terms.form.party {
            record.set_tag("Form", "party");
        }
        if terms.form.in_rounds {
            record.set_tag("Round", &terms.earlier_rounds.saturating_add(1).to_string());
        }
        let mut session = Self { terms: Terms { lot: seed, ..terms }, ..Self::new(id, record, seats) };
        session.settle_stakes();
        session
    }

    pub fn form(&self) -> Form {
        self.terms.form
    }

    /// What the people in a team game are called, seat by seat.
    pub fn seat_names(&self) -> &BySide<[String; 2]> {
        &self.terms.names
    }

    /// Each side's half points in this run of rematches, with this game's if it is over.
    pub fn series(&self) -> BySide<u32> {
        let won = |side| self.position.outcome().map_or(0, |end| end.winner.map_or(1, |it| 2 * u32::from(it == side)));
        BySide::from_fn(|side| self.terms.series[side].saturating_add(won(side)))
    }

    pub fn is_rematch(&self) -> bool {
        self.terms.series != BySide::default()
    }

    /// In the party form, the circle that must be played.
    pub fn drawn(&self) -> Option<Hole> {
        let moves = self.position.legal_moves();
        let circles = moves.filter(|mv| self.terms.form.party && mv.direction == Some(Direction::Clockwise));
        let lot = mix(mix(self.terms.lot.into(), self.plies as u64), self.position.key());
        circles.max_by_key(|mv| mix(lot, mv.hole.into())).map(|mv| Hole::new(self.position.side(), mv.hole))
    }
}

/// A start that is the same for both sides, and that the first move cannot end in a win.
pub fn shuffled(rules: Rules, seed: u32) -> Position {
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

/// Both of a team's names, as a record has them. A person who gave none is a question mark.
fn team_tag(team: &Team, names: &[String; 2]) -> String {
    let tag = |(player, name): (&Player, &String)| match *player {
        Player::Computer(level) => computer_tag(level),
        _ if name.is_empty() => "?".to_owned(),
        Player::Human | Player::Remote => name.clone(),
    };
    team.players().iter().zip(names).map(tag).collect::<Vec<_>>().join(" & ")
}
