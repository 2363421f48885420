//! The one line that says what just happened, or why something did not.

use bevy::prelude::*;

use super::{Change, Match, Player};
use crate::game::Step;
use crate::game::sowing::Happened;
use crate::record::Agreement;
use crate::rules::{Ending, Event, IllegalMove, Refusal, Side};

pub fn plugin(app: &mut App) {
    app.init_resource::<Remarks>().add_systems(Update, remark_on_play.in_set(Step::React));
}

/// Data for a sentence. The overlay words it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// This side has taken this many so far in its move.
    Took(Side, u32),
    Claimed(Side),
    Refused(Refusal),
    ExtraTurn(Side),
    Passed(Side),
    Sweeping(Ending),
    /// This side must give the other a seed.
    MustFeed(Side),
    Illegal(IllegalMove),
    /// It is this side's turn.
    NotYourRow(Side),
    NotYourTurn,
    /// The lot fell on another circle.
    NotDrawn,
    /// Another gamepad plays this turn.
    OtherPad,
    Declined(Agreement),
    /// The link is in the address bar, and perhaps on the clipboard too.
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "only a page has an address to link to"))]
    Linked {
        copied: bool,
    },
}

impl Remark {
    /// Whether it answers something that the player tried and could not do.
    pub fn is_refusal(self) -> bool {
        matches!(
            self,
            Self::Illegal(_)
                | Self::NotYourRow(_)
                | Self::NotYourTurn
                | Self::NotDrawn
                | Self::OtherPad
                | Self::Declined(_)
        )
    }
}

#[derive(Resource, Default)]
pub struct Remarks {
    latest: Option<Remark>,
}

impl Remarks {
    pub fn say(&mut self, remark: Remark) {
        self.latest = Some(remark);
    }

    pub fn latest(&self) -> Option<Remark> {
        self.latest
    }
}

fn remark_on_play(
    mut changes: MessageReader<Change>,
    mut happenings: MessageReader<Happened>,
    game: Res<Match>,
    mut remarks: ResMut<Remarks>,
    mut taken: Local<u32>,
) {
    for change in changes.read() {
        match change {
            Change::Skipped => continue,
            // The computer replies too soon for a remark on the player's move to have been read, so that stays.
            Change::Played { mover, .. }
                if game.last_player(*mover) != Player::Human && !remarks.latest.is_some_and(Remark::is_refusal) => {}
            Change::Played { .. } | Change::Jumped => remarks.latest = None,
        }
        *taken = 0;
    }
    let position = game.position();
    for &Happened { event, mover, .. } in happenings.read() {
        remarks.say(match event {
            Event::Capture { count, .. } => {
                *taken += u32::from(count);
                Remark::Took(mover, *taken)
            }
            Event::Claim(_) => Remark::Claimed(mover),
            Event::Refused(_, why) => Remark::Refused(why),
            Event::ExtraTurn => Remark::ExtraTurn(mover),
            Event::Pass(side) => Remark::Passed(side),
            Event::Sweep { .. } => match position.outcome() {
                Some(outcome) => Remark::Sweeping(outcome.reason),
                None => continue,
            },
            _ => continue,
        });
    }
    if game.is_changed() && game.awaits_human() && position.must_feed() {
        remarks.say(Remark::MustFeed(position.side()));
    }
}
