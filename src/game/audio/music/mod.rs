//! When a venue's music plays: on sitting down, after a move now and then, and at the end. Mostly there is silence.

mod dombra;
mod instruments;
mod phrase;
mod tunes;

use std::time::Duration;

use bevy::prelude::*;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::{Decibels, Tween};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use self::instruments::{DOMBRA, GUITAR, Instrument, OUD, QANUN, TAMBURA, TEHARDENT};
pub use self::phrase::Phrase;
use super::speakers::{Speakers, loudness};
use super::synth::Clip;
use crate::game::base::Activity;
use crate::game::base::settings::Settings;
use crate::game::board::sowing::Happened;
use crate::game::board::{Board, Shot, Stage, Venue};
use crate::rules::Event;

/// The least seconds of silence before each aside, in turn.
const SILENCES: [u64; 4] = [50, 85, 65, 110];

impl Phrase {
    pub fn clip(self, venue: Venue) -> Clip {
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(venue as u64);
        let (instrument, notes) = match venue {
            Venue::Yurt => (DOMBRA, dombra::notes(self, random)),
            Venue::Courtyard => (Instrument::ThumbPiano, tunes::COURTYARD.notes(self, random)),
            Venue::Camp => (TEHARDENT, tunes::CAMP.notes(self, random)),
            Venue::CoffeeHouse => (OUD, tunes::COFFEE_HOUSE.notes(self, random)),
            Venue::Kitchen => (GUITAR, tunes::KITCHEN.notes(self, random)),
            Venue::Hall => (TAMBURA, tunes::HALL.notes(self, random)),
            Venue::Porch => (QANUN, tunes::PORCH.notes(self, random)),
            Venue::Veranda => (Instrument::Gongs, tunes::VERANDA.notes(self, random)),
        };
        instrument.play(&notes, random).finished(if matches!(self, Self::Aside(_)) { 0.35 } else { 0.58 })
    }
}

#[derive(Default)]
struct Programme {
    /// Where the player is sitting at a game.
    venue: Option<Venue>,
    asides: usize,
    last: Duration,
}

impl Programme {
    fn next(&mut self, venue: Option<Venue>, events: &[Event], now: Duration) -> Option<Phrase> {
        let has_arrived = std::mem::replace(&mut self.venue, venue) != venue;
        let is_due = now >= self.last + Duration::from_secs(SILENCES[self.asides % SILENCES.len()]);
        let phrase = match venue? {
            _ if has_arrived => Phrase::Arrival,
            _ if events.iter().any(|event| matches!(event, Event::End(_))) => Phrase::Cadence,
            _ if is_due && !events.is_empty() => {
                self.asides += 1;
                Phrase::Aside(self.asides)
            }
            _ => return None,
        };
        self.last = now;
        Some(phrase)
    }
}

#[derive(Default)]
pub struct Player {
    programme: Programme,
    playing: Option<StaticSoundHandle>,
}

pub fn play(
    mut happenings: MessageReader<Happened>,
    (board, stage, activity): (Res<Board>, Res<Stage>, Res<State<Activity>>),
    (settings, time): (Res<Settings>, Res<Time<Real>>),
    mut speakers: NonSendMut<Speakers>,
    mut player: Local<Player>,
) {
    let events: Vec<_> = happenings.read().map(|happened| happened.event).collect();
    let venue = Some(board.layout.venue()).filter(|_| stage.shot != Shot::Showcase && *activity == Activity::Game);
    let (phrase, volume) = (
        player.programme.next(venue, &events, time.elapsed()),
        loudness(settings.music_volume.unwrap_or(settings.ambience_volume)),
    );
    let fade = Tween { duration: Duration::from_millis(400), ..default() };
    if phrase.is_some() || venue.is_none() {
        player.playing.take().iter_mut().for_each(|sound| sound.stop(fade));
    }
    if let (Some(phrase), Some(volume), Some(venue)) = (phrase, volume, venue) {
        // The move or the result is heard first.
        let wait = Duration::from_millis(if phrase == Phrase::Arrival { 0 } else { 1500 });
        let clip = || phrase.clip(venue);
        player.playing = speakers.play(|| StaticSoundData::from(clip()).volume(volume).start_time(wait));
    } else if let Some(sound) = player.playing.as_mut().filter(|_| settings.is_changed()) {
        sound.set_volume(volume.map_or(Decibels::SILENCE, Decibels), fade);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Ending, Outcome};

    #[test]
    fn a_game_of_ten_minutes_has_an_arrival_a_few_asides_and_a_cadence() {
        let mut programme = Programme::default();
        let mut next = |venue, events: &[Event], second| programme.next(venue, events, Duration::from_secs(second));
        assert_eq!(next(None, &[Event::ExtraTurn], 900), None);
        assert_eq!(next(Some(Venue::Yurt), &[], 1000), Some(Phrase::Arrival));
        let heard = (1001..1600).step_by(5).filter_map(|second| next(Some(Venue::Yurt), &[Event::ExtraTurn], second));
        assert_eq!(heard.collect::<Vec<_>>(), (1..=7).map(Phrase::Aside).collect::<Vec<_>>());
        assert_eq!(next(Some(Venue::Yurt), &[], 2000), None, "a player who is thinking is left in peace");
        assert_eq!(
            next(Some(Venue::Yurt), &[Event::End(Outcome { winner: None, reason: Ending::BothStuck })], 2001),
            Some(Phrase::Cadence)
        );
    }
}
