//! Offers, resigning, the pie rule and courtesies.

use super::{Made, Moment, Room, Seat};
use crate::online::{Act, ActRequest, Offered, Proposal, Said};
use crate::rules::Side;
use crate::server::refusal::Refusal;
use crate::session::Occasion;

impl Room {
    /// `occasion` is for the next game, if this begins one.
    pub fn act(&mut self, seat: Seat, request: ActRequest, occasion: Occasion, now: Moment) -> Result<Made, Refusal> {
        let (side, act) = (self.side_of(seat), request.act);
        self.check_branch(request.branch)?;
        request.ply.map_or(Ok(()), |ply| self.check_ply(ply))?;
        self.charge_clock(now);
        let standing = |what| Some(Offered { by: !side, what, declined: false });
        match act {
            // Two people who offer the same have agreed, but each one's take-back is of another move.
            Act::Offer(what) | Act::Accept(what)
                if self.offer == standing(what) && act != Act::Offer(Proposal::TakeBack) =>
            {
                self.carry_out(what, !side, occasion, now)?;
            }
            Act::Decline(what) if self.offer == standing(what) => {
                self.offer = Some(Offered { by: !side, what, declined: true });
            }
            Act::Accept(_) | Act::Decline(_) => return Err(Refusal::conflict("no such offer stands")),
            Act::Offer(_) | Act::Say(_) if self.acts.contains(&(side, act)) => return Ok(Made::Nothing),
            Act::Offer(what) => {
                self.check_offer(what, side)?;
                self.offer = Some(Offered { by: side, what, declined: false });
                self.acts.push((side, act));
            }
            Act::Say(what) => {
                self.said = Some(Said { by: side, what, revision: self.revision + 1 });
                self.acts.push((side, act));
            }
            Act::Resign => {
                self.check_is_going()?;
                self.session.resign(side)?;
                self.offer = None;
            }
            Act::Swap => {
                self.check_turn(side)?;
                self.session.swap()?;
                self.begin_branch(now);
            }
        }
        Ok(Made::Change)
    }

    fn check_offer(&self, what: Proposal, by: Side) -> Result<(), Refusal> {
        let objection = match what {
            _ if self.guest.is_none() => "nobody has taken the other seat",
            Proposal::Rematch if self.session.is_over() => return Ok(()),
            Proposal::Rematch => "the game is not over",
            Proposal::Count if !self.session.position().rules().has_stores() => "this game has no stores to count",
            Proposal::TakeBack if !self.session.may_take_back(by) => "you have no move to take back",
            Proposal::Draw | Proposal::Count | Proposal::TakeBack => return self.check_is_going(),
        };
        Err(Refusal::conflict(objection))
    }

    fn carry_out(&mut self, what: Proposal, by: Side, occasion: Occasion, now: Moment) -> Result<(), Refusal> {
        self.offer = None;
        if let Some(agreement) = what.agreement() {
            return Ok(self.session.agree(agreement).map(drop)?);
        }
        if what == Proposal::TakeBack {
            self.session.take_back(by)?;
        } else {
            self.session = self.session.rematch(occasion);
        }
        self.begin_branch(now);
        Ok(())
    }

    fn begin_branch(&mut self, now: Moment) {
        (self.branch, self.offer, self.said) = (self.branch + 1, None, None);
        self.acts.clear();
        self.spare_clock(now, &[]);
    }
}
