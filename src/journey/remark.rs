//! What an opponent has to say. It follows from the game's moves, so a reload neither loses nor repeats a line.

use super::goal::effects;
use super::route::{bout_of, character_of};
use super::{Character, Travels};
use crate::rules::{Claims, Effect, Side};
use crate::session::{GameResult, Session};

/// The plies that must pass between one remark and the next.
const SILENCE: usize = 12;
const MOST_IN_A_GAME: usize = 3;
/// So many moves in a row are worth a word.
const RUN: usize = 3;

/// A remark, and who makes it.
#[derive(Clone, Copy, Debug)]
pub struct Line {
    pub speaker: &'static Character,
    pub remark: Remark,
    /// The games that the two have finished before this one.
    pub meetings: usize,
    /// A challenge is too short for the speaker's own last word.
    is_whole_game: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// With how the last meeting ended for the player, if there has been one.
    Greeting(Option<GameResult>),
    FirstTuzdyq,
    PlayersClaim,
    OwnClaim,
    /// It followed its liking, and the player's reply took more than it got.
    Trapped,
    PlayersCapture,
    OwnCapture,
    PlayersRun,
    /// The player has gone ahead after being well behind.
    Comeback,
    Parting(GameResult),
}

impl Remark {
    /// What is being said as the game stands. A line waits for its move to be seen, and stays until the player's next.
    pub fn now(session: &Session, travels: &Travels, is_last_move_seen: bool) -> Option<Line> {
        let speaker = character_of(session).filter(|character| character.style.is_some())?;
        let (side, moves) = (session.seats().lone_human()?, effects(session.record()).collect::<Vec<_>>());
        let remark = match (session.result(), moves.iter().rposition(|(mover, _)| *mover == side)) {
            (Some(result), _) => is_last_move_seen.then_some(Self::Parting(result))?,
            (None, None) => Self::Greeting(travels.meetings(speaker).rfind(|it| it.0 != session.id()).map(|it| it.1)),
            (None, Some(last)) => {
                let seen = last..moves.len() - usize::from(!is_last_move_seen);
                Self::all(session, travels).into_iter().rfind(|(ply, _)| seen.contains(ply))?.1
            }
        };
        let meetings = travels.meetings(speaker).filter(|(id, _)| *id != session.id()).count();
        let is_whole_game = bout_of(session).is_none_or(|(_, bout)| bout.challenge.is_none());
        Some(Line { speaker, remark, meetings, is_whole_game })
    }

    /// Every remark on the moves so far, each with the index of its move.
    pub(super) fn all(session: &Session, travels: &Travels) -> Vec<(usize, Self)> {
        let Some(side) = session.seats().lone_human() else { return Vec::new() };
        let (record, rules) = (session.record(), session.position().rules());
        let (moves, nodes) = (effects(record).collect::<Vec<_>>(), record.main_line().collect::<Vec<_>>());
        let big = rules.total() / 8;
        let lead = |effect: &Effect| i32::from(effect.after.store(side)) - i32::from(effect.after.store(!side));
        let followed_liking = |ply: usize| {
            let (style, (from, mv)) = (character_of(session)?.style?, record.previous(nodes[ply])?);
            Some(style.favourites(record.position(from)).contains(&mv))
        };
        let is_first = rules.claims == Claims::Tuzdyq && travels.had_no_tuzdyq_before(session);
        let (mut made, mut worst): (Vec<(usize, Self)>, _) = (Vec::new(), 0);
        for (ply, (mover, effect)) in moves.iter().enumerate() {
            let (is_players, claims) = (*mover == side, effect.claimed.is_some());
            let answers = |(by, bait): &(Side, Effect)| *by != side && effect.taken >= bait.taken + big * 2 / 3;
            let is_trap = ply > 0 && answers(&moves[ply - 1]) && followed_liking(ply - 1) == Some(true);
            let run = moves[..=ply].iter().rev().take_while(|(by, _)| *by == side).count();
            let true_of_it = [
                (Self::FirstTuzdyq, is_players && claims && is_first),
                (Self::PlayersClaim, is_players && claims),
                (Self::OwnClaim, !is_players && claims),
                (Self::Trapped, is_players && is_trap),
                (Self::Comeback, is_players && worst <= -i32::from(big) && lead(effect) > 0),
                (Self::PlayersCapture, is_players && effect.taken >= big),
                (Self::OwnCapture, !is_players && effect.taken >= big),
                (Self::PlayersRun, run == RUN),
            ];
            worst = if lead(effect) > 0 { 0 } else { worst.min(lead(effect)) };
            let is_due = made.len() < MOST_IN_A_GAME && made.last().is_none_or(|(last, _)| ply >= last + SILENCE);
            let is_new = |remark| made.iter().all(|(_, old)| *old != remark);
            let fits = |&(remark, is_true): &(Self, bool)| {
                is_true && is_new(remark) && (is_due || remark == Self::FirstTuzdyq)
            };
            made.extend(true_of_it.into_iter().find(fits).map(|(remark, _)| (ply, remark)));
        }
        made
    }
}

impl Line {
    /// Its Fluent key. The text may choose by `$style`, and by `$take`, which goes round from 0 to 2 with the meetings.
    pub fn key(self) -> String {
        let shared = match self.remark {
            Remark::Greeting(None) => return format!("{}-hello", self.speaker.id),
            Remark::Parting(GameResult::Won) if self.is_whole_game => return format!("{}-beaten", self.speaker.id),
            Remark::Parting(GameResult::Won) => "solved",
            Remark::Parting(GameResult::Lost) => "wins",
            Remark::Parting(GameResult::Drawn) => "draws",
            Remark::Greeting(Some(GameResult::Won)) => "again-beaten",
            Remark::Greeting(Some(GameResult::Drawn)) => "again-drawn",
            Remark::Greeting(Some(GameResult::Lost)) => "again-winner",
            Remark::FirstTuzdyq => "first-tuzdyq",
            Remark::PlayersClaim => "your-claim",
            Remark::OwnClaim => "own-claim",
            Remark::Trapped => "trapped",
            Remark::PlayersCapture => "your-capture",
            Remark::OwnCapture => "own-capture",
            Remark::PlayersRun => "your-run",
            Remark::Comeback => "comeback",
        };
        format!("says-{shared}")
    }
}
