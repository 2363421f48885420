//! A session as a server tells it to those at other screens.

use serde::{Deserialize, Serialize};

use super::{Clocks, Form, Occasion, Player, Seats, Session, Terms, TimeControl, link, pie};
use crate::record::Record;
use crate::rules::{BySide, Move, Position, Side};
use crate::store::library::is_plain_id;

/// docs/protocol.md explains each field.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub game: String,
    pub start: String,
    pub moves: Vec<String>,
    pub end: Option<String>,
    pub names: BySide<String>,
    pub clock: Option<ClockFace>,
    pub form: Form,
    pub lot: u32,
    pub series: BySide<u32>,
    pub earlier_rounds: u32,
    pub swapped_at: Option<usize>,
    pub record_id: String,
    pub date: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClockFace {
    #[serde(flatten)]
    pub control: TimeControl,
    /// In seconds.
    pub left: BySide<f32>,
}

impl Session {
    pub fn moves(&self) -> impl Iterator<Item = (Side, Move)> {
        let steps = self.record.main_line().filter_map(|node| self.record.previous(node));
        steps.map(|(from, mv)| (self.record.position(from).side(), mv))
    }

    pub fn name(&mut self, side: Side, name: &str) {
        if !name.is_empty() {
            self.record.set_player(side, name);
        }
    }

    pub fn snapshot(&self) -> Snapshot {
        let Terms { form, lot, series, earlier_rounds, swapped_at, ref clocks, .. } = self.terms;
        let face = |(clocks, left): (&Clocks, _)| ClockFace { control: clocks.control, left };
        Snapshot {
            game: self.position.rules().to_string(),
            start: self.record.position(Record::ROOT).to_string(),
            moves: self.moves().map(|(_, mv)| mv.to_string()).collect(),
            end: link::end_of(&self.record).map(str::to_owned),
            names: BySide::from_fn(|side| self.record.player(side).unwrap_or_default().to_owned()),
            clock: clocks.as_ref().zip(self.seconds_left()).map(face),
            form,
            lot,
            series,
            earlier_rounds,
            swapped_at,
            record_id: self.id.clone(),
            date: self.record.tag("Date").unwrap_or_default().to_owned(),
        }
    }

    /// The game for whoever plays `own`, or for a spectator. There is none if it breaks the rules as they are known here.
    pub fn from_snapshot(told: &Snapshot, own: Option<Side>) -> Option<Self> {
        let mut record = Record::new(Position::parse(told.game.parse().ok()?, &told.start).ok()?);
        told.moves.iter().try_fold(Record::ROOT, |at, mv| record.play(at, mv.parse().ok()?).ok())?;
        if let Some(end) = &told.end {
            record.set_agreement(Some(link::end_named(end)?));
        }
        if told.swapped_at.is_some() {
            record.set_tag("Form", pie::SWAPPED);
        }
        let player = |side| if own == Some(side) { Player::Human } else { Player::Remote };
        let seats = if told.form.teams {
            Seats::pairs(BySide::from_fn(|side| [player(side); 2]))
        } else {
            BySide::from_fn(player).into()
        };
        let Snapshot { form, series, earlier_rounds, swapped_at, .. } = *told;
        let clocks = told.clock.map(|face| {
            let mut clocks = Clocks::new(face.control);
            clocks.left = face.left;
            clocks
        });
        let terms = Terms { form, clocks, series, earlier_rounds, swapped_at, ..Terms::default() };
        let id = Some(told.record_id.clone()).filter(|id| is_plain_id(id))?;
        let mut session =
            Self::on_terms(record, seats, terms, Occasion { id, date: told.date.clone(), seed: told.lot });
        for side in Side::BOTH {
            session.name(side, &told.names[side]);
        }
        Some(session)
    }
}
