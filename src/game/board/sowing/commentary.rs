//! Sets the status line as the board shows each event of a move.

use bevy::prelude::*;

use super::Happened;
use crate::game::play::{Change, LastMove, LatestStatus, Status, Table};
use crate::rules::{BySide, Event, Refusal};

pub fn comment(
    mut changes: MessageReader<Change>,
    mut happenings: MessageReader<Happened>,
    table: Res<Table>,
    mut status: ResMut<LatestStatus>,
    mut taken: Local<BySide<u32>>,
) {
    let has_changed = !changes.is_empty();
    for change in changes.read() {
        // The computer replies too soon for the words on the player's move to have been read, so they stay.
        let is_reply = matches!(change, Change::Played { .. }) && table.computer_moved_last();
        if !is_reply || status.get().is_some_and(Status::is_refusal) {
            status.clear();
        }
        *taken = BySide::default();
    }
    for &Happened { event, mover, .. } in happenings.read() {
        status.say(match event {
            Event::Capture { count, .. } | Event::Seize { count, .. } => {
                let side = event.taker(mover);
                taken[side] += u32::from(count);
                Status::Took(side, taken[side])
            }
            Event::Takasia(hole) => Status::Takasia(hole.side),
            // Only a takata has to stop in the house. After a capture that was the mover's choice.
            Event::Refused(_, Refusal::House) if table.last_move.as_ref().is_some_and(LastMove::had_safari) => continue,
            Event::Claim(_) => Status::Claimed(mover),
            Event::Refused(_, why) => Status::Refused(why),
            Event::ExtraTurn => Status::ExtraTurn(mover),
            Event::Pass(side) => Status::Passed(side),
            Event::Sweep { .. } => match table.position.outcome() {
                Some(outcome) => Status::Sweeping(outcome.reason),
                None => continue,
            },
            _ => continue,
        });
    }
    if has_changed && table.awaits_human() && table.position.must_feed() {
        status.say(Status::MustFeed(table.position.side()));
    }
}
