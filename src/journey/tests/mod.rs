mod characters;
mod data;
mod progress;

use super::*;
use crate::engine::{Engine, Limits, Manner, Scope, Strength, Style};
use crate::rules::{Effect, Move, Position, Side, mix};
use crate::session::{Billing, GameResult, Occasion, Session};
use crate::store::Store;
use crate::store::memory::Memory;

/// How someone plays.
#[derive(Clone, Copy)]
struct Hand(Strength, Option<Style>);

impl Hand {
    fn plain(tenths: i32) -> Self {
        Self(tenths.into(), None)
    }

    fn of(character: &Character) -> Self {
        Self(character.strength, character.style)
    }

    fn choose(self, engine: &mut Engine, history: &[Position], seed: u64) -> Move {
        let seed = mix(seed, history.len() as u64);
        let manner = Manner { level: self.0.level_for(seed), style: self.1, seed };
        engine.inquire_as(manner, history, Limits::default(), Scope::BEST, &mut || false, &mut |_| {})[0].best
    }
}

fn begin(billing: Billing, seed: u64) -> Session {
    Session::billed(billing, Occasion { id: format!("{seed:013}-0"), date: "2026.01.01".into(), seed: 0 })
}

/// Plays to the end, with `hands` for the player and for the opponent.
fn play_out(engine: &mut Engine, mut session: Session, hands: [Hand; 2], seed: u64) -> Session {
    let mut history = session.record().history(session.record().end());
    while !session.is_over() {
        let hand = hands[usize::from(!session.seats().is_human(session.position().side()))];
        session.play(hand.choose(engine, &history, seed)).unwrap();
        history.push(session.position());
    }
    session
}

fn meet(engine: &mut Engine, billing: Billing, player: Hand, seed: u64) -> Session {
    let opponent = Hand::of(character(billing.character.as_ref().unwrap()).unwrap());
    play_out(engine, begin(billing, seed), [player, opponent], seed)
}

fn bouts() -> impl Iterator<Item = (&'static Encounter, &'static Bout)> {
    stops().iter().flat_map(|stop| &stop.encounters).filter_map(|encounter| Some((encounter, encounter.bout()?)))
}

/// Whether the side to move can make a claim within so many moves of its own, whatever the other does.
fn forces_claim(position: &Position, mv: Move, moves: usize) -> bool {
    let effect = Effect::of(position, mv);
    let goes_on = |(_, reply): (Move, Effect)| {
        reply.after.side() == position.side()
            && reply.after.legal_moves().any(|next| forces_claim(&reply.after, next, moves - 1))
    };
    effect.claimed.is_some()
        || moves > 1 && effect.after.outcome().is_none() && Effect::of_each(effect.after).all(goes_on)
}

fn is_proved_won(engine: &mut Engine, position: Position, nodes: u64) -> bool {
    let is_won = std::cell::Cell::new(false);
    engine.solve(&[position], |done| is_won.get() || done > nodes, |found| is_won.set(found.at_least > 0));
    is_won.get() || engine.bracket(&[position], |done| done > nodes).unwrap().at_least > 0
}
