//! What people and the computer can do in the game.

use bevy::prelude::*;

use super::choosing::Chosen;
use super::game::GameMut;
use super::status::{LatestStatus, Status};
use super::table::Flip;
use crate::game::base::{Activity, FrameSet, HostRequest};
use crate::record::Agreement;
use crate::rules::{Move, Side};
use crate::session::{Offer, Session};

pub fn plugin(app: &mut App) {
    app.add_message::<GameCommand>()
        .add_message::<ComputerReply>()
        .add_systems(Update, (make_moves, take_replies, obey).chain().in_set(FrameSet::Resolve));
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameCommand {
    Undo,
    Redo,
    Resign(Side),
    /// Change sides, by the pie rule.
    Swap,
    /// Put an offer to the computer, or to a friend online.
    Offer(Agreement),
    /// The people at this screen have agreed.
    Agree(Agreement),
    /// The player is about to be helped, so the game is no longer rated.
    TakeHelp,
    SetCoached(bool),
    CopyLink,
    CopyMoves,
    Export,
}

/// What the computer has decided about one revision of the game.
#[derive(Message, Clone, Copy, Debug)]
pub struct ComputerReply {
    pub revision: u64,
    pub decision: Decision,
}

#[derive(Clone, Copy, Debug)]
pub enum Decision {
    Move(Move),
    Swap,
    /// This side takes the offer.
    Accept(Side),
    Decline(Side),
}

fn make_moves(
    (mut moves, mut flips): (MessageReader<Chosen>, MessageReader<Flip>),
    activity: Res<State<Activity>>,
    mut game: GameMut,
) {
    for chosen in moves.read() {
        if let Some(mv) = game.game.session().and_then(|session| chosen.made_in(Activity::Game, session.position())) {
            game.play(|session| session.play(mv));
        }
    }
    for _ in flips.read().filter(|_| *activity == Activity::Game) {
        game.note(Session::flip);
    }
}

fn take_replies(mut replies: MessageReader<ComputerReply>, mut game: GameMut, mut status: ResMut<LatestStatus>) {
    for reply in replies.read() {
        match reply.decision {
            _ if reply.revision != game.game.revision() => {}
            Decision::Move(mv) => game.play(|session| session.play(mv)),
            Decision::Swap => game.jump(Session::swap),
            Decision::Accept(side) => game.play(|session| session.accept(side)),
            Decision::Decline(side) => {
                if let Some(Ok(_)) = game.note(|session| session.decline(side)) {
                    status.say(Status::Declined);
                }
            }
        }
    }
}

fn obey(mut commands: MessageReader<GameCommand>, mut game: GameMut, mut requests: MessageWriter<HostRequest>) {
    for command in commands.read() {
        let Some(session) = game.game.session() else { continue };
        let by = session.seats().lone_human().unwrap_or(session.position().side());
        match *command {
            GameCommand::Undo => game.jump(Session::undo),
            GameCommand::Redo => game.jump(Session::redo),
            GameCommand::Swap => game.jump(Session::swap),
            GameCommand::Resign(side) => game.play(|session| session.resign(side)),
            GameCommand::Offer(_) if game.game.is_online() => {}
            GameCommand::Offer(agreement) => _ = game.note(|session| session.offer(Offer { by, agreement })),
            GameCommand::Agree(agreement) => game.play(|session| session.agree(agreement)),
            GameCommand::TakeHelp => _ = game.note(Session::take_help),
            GameCommand::SetCoached(coached) => _ = game.note(|session| session.set_coached(coached)),
            GameCommand::CopyLink => _ = requests.write_batch(game.note(Session::share).map(HostRequest::ShareLink)),
            GameCommand::CopyMoves => _ = requests.write(HostRequest::Copy(session.labelled_record().to_string())),
            GameCommand::Export => _ = requests.write(HostRequest::export(&session.labelled_record())),
        }
    }
}
