//! Offers to draw, or to stop and count. One stands until it is answered or the game moves on.

use super::{Refused, Session};
use crate::record::Agreement;
use crate::rules::{Event, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub by: Side,
    pub agreement: Agreement,
}

impl Session {
    pub fn standing_offer(&self) -> Option<Offer> {
        self.offer
    }

    pub fn offer(&mut self, offer: Offer) -> Result<(), Refused> {
        let is_possible = match offer.agreement {
            Agreement::Draw => true,
            Agreement::StopAndCount => self.position.rules().has_stores(),
            _ => false,
        };
        if self.is_over() || !is_possible {
            return Err(Refused::NotNow);
        }
        self.offer = Some(offer);
        Ok(())
    }

    /// `side` takes the other's offer. Returns the ending's events.
    pub fn accept(&mut self, side: Side) -> Result<Vec<Event>, Refused> {
        let offer = self.offer.filter(|offer| offer.by != side).ok_or(Refused::NotNow)?;
        self.end(offer.agreement)
    }

    /// Ends the game as both sides have agreed elsewhere.
    pub fn agree(&mut self, agreement: Agreement) -> Result<Vec<Event>, Refused> {
        self.offer(Offer { by: Side::South, agreement })?;
        self.accept(Side::North)
    }

    pub fn decline(&mut self, side: Side) -> Result<Offer, Refused> {
        self.offer.take_if(|offer| offer.by != side).ok_or(Refused::NotNow)
    }
}
