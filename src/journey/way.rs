//! Which parts of the journey are behind a player, and which are open.

use super::route::{character, stops};
use super::{Encounter, Stop, Travels};
use crate::engine::{Level, Strength};
use crate::learn::task::Task;
use crate::session::{GameResult, Ratings};

/// All that counts: lessons and ranks do too, wherever they were earned.
pub struct Way<'a> {
    pub travels: &'a Travels,
    pub ratings: &'a Ratings,
    pub has_done: Box<dyn Fn(&Task) -> bool + 'a>,
}

impl Way<'_> {
    /// A round of a tournament need only be played.
    pub fn is_passed(&self, encounter: &'static Encounter) -> bool {
        match (encounter.bout(), self.travels.result(encounter)) {
            (None, _) => encounter.tasks().iter().all(&self.has_done),
            (Some(bout), result) if bout.round.is_some() => result.is_some(),
            (Some(_), result) => result == Some(GameResult::Won) || self.is_credited(encounter),
        }
    }

    /// Whether it is a whole game against someone whose nearest rank, or a higher, the player has beaten at it.
    pub fn is_credited(&self, encounter: &Encounter) -> bool {
        let bout = encounter.bout().filter(|bout| bout.challenge.is_none() && bout.round.is_none());
        let opponent = bout.and_then(|bout| character(&bout.against));
        opponent.zip(self.ratings.standing(encounter.game)).is_some_and(|(opponent, standing)| {
            Level::all()
                .any(|level| standing.has_beaten(level) && Strength::from(level).tenths() + 5 > opponent.equal.tenths())
        })
    }

    /// The encounters after the last bout that has been passed, up to and with the next bout.
    fn ahead(&self, stop: &'static Stop) -> (usize, usize) {
        let all = &stop.encounters;
        let first = all.iter().rposition(|it| it.bout().is_some() && self.is_passed(it)).map_or(0, |index| index + 1);
        (first, all[first..].iter().position(|it| it.bout().is_some()).map_or(first, |index| first + index + 1))
    }

    /// Those that may be played. Only a bout stands in the way of what follows it.
    pub fn open_encounters(&self, stop: &'static Stop) -> &'static [Encounter] {
        &stop.encounters[..self.ahead(stop).1]
    }

    /// What is to be done next at a stop. Once it is finished, nothing is.
    pub fn next_at(&self, stop: &'static Stop) -> Option<&'static Encounter> {
        let (first, end) = self.ahead(stop);
        stop.encounters[first..end].iter().find(|encounter| !self.is_passed(encounter))
    }

    pub fn is_finished(&self, stop: &'static Stop) -> bool {
        self.next_at(stop).is_none()
    }

    pub fn finished(&self) -> impl Iterator<Item = &'static Stop> {
        stops().iter().filter(|stop| self.is_finished(stop))
    }

    pub fn is_open(&self, stop: &'static Stop) -> bool {
        let follows_finished = stops().windows(2).any(|pair| pair[1] == *stop && self.is_finished(&pair[0]));
        stop.starts || follows_finished || self.ahead(stop).0 > 0
    }

    /// Where the player is, or is to go on to. One who has finished every stop is at none.
    pub fn current_stop(&self) -> Option<&'static Stop> {
        let visited = stops().iter().filter_map(|stop| Some((self.travels.last_visit(stop)?, stop)));
        self.stop_from(visited.max_by_key(|(time, _)| *time).map_or(&stops()[0], |(_, stop)| stop))
    }

    /// The first stop from this one on, and then from the start, that is open and not finished.
    pub fn stop_from(&self, from: &Stop) -> Option<&'static Stop> {
        let round = stops().iter().skip_while(|stop| *stop != from).chain(stops());
        round.into_iter().find(|stop| self.is_open(stop) && !self.is_finished(stop))
    }

    /// The stars that have been won at a stop, and all that there are.
    pub fn stars(&self, stop: &Stop) -> [usize; 2] {
        let all = stop.encounters.iter().filter(|it| it.bout().is_some()).flat_map(|it| self.travels.stars(it));
        [all.clone().filter(|&is_won| is_won).count(), all.count()]
    }
}
