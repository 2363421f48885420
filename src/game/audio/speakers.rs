//! The sound device. It is opened again if it was missing, or has stopped taking sound.
//!
//! kira follows a change of device only if the new one is ready at that instant. Otherwise it falls silent for good.

use std::time::Duration;

use bevy::prelude::*;
use kira::backend::Backend;
use kira::clock::{ClockHandle, ClockSpeed, ClockTime};
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::{AudioManager, AudioManagerSettings, DefaultBackend};

use super::room::Room;
use crate::game::base::settings::Settings;
use crate::game::board::BoardStyle;

/// A device that has taken no sound for this long is gone.
const STALLED: Duration = Duration::from_secs(2);
/// Opening takes a moment from the frame, so each failure doubles the wait for the next try, up to this.
const LONGEST_WAIT: Duration = Duration::from_secs(32);

/// In decibels, or `None` for off.
pub fn loudness(volume: u8) -> Option<f32> {
    (volume > 0).then(|| -5.0 * f32::from(Settings::LOUDEST.saturating_sub(volume)))
}

pub struct Speakers<B: Backend = DefaultBackend> {
    device: Option<Device<B>>,
    /// When the device is next looked at.
    due: Duration,
    wait: Duration,
    openings: u32,
}

struct Device<B: Backend> {
    manager: AudioManager<B>,
    /// It runs as sound is played.
    clock: ClockHandle,
    last_seen: ClockTime,
    room: Room,
}

impl<B: Backend<Settings: Default>> Device<B> {
    fn open() -> Option<Self> {
        let mut settings = AudioManagerSettings::default();
        let room = Room::on(&mut settings.main_track_builder);
        let mut manager = AudioManager::new(settings).ok()?;
        let mut clock = manager.add_clock(ClockSpeed::TicksPerSecond(100.0)).ok()?;
        clock.start();
        Some(Self { manager, last_seen: clock.time(), clock, room })
    }

    /// A browser sees to its own devices, and holds sound back until the first tap or key.
    fn has_run(&mut self) -> bool {
        cfg!(target_arch = "wasm32") || std::mem::replace(&mut self.last_seen, self.clock.time()) != self.last_seen
    }
}

impl<B: Backend> Default for Speakers<B> {
    fn default() -> Self {
        Self { device: None, due: Duration::ZERO, wait: STALLED, openings: 0 }
    }
}

impl<B: Backend<Settings: Default>> Speakers<B> {
    /// Called with the time, whenever something happens.
    pub fn tend(&mut self, now: Duration) {
        if now < self.due {
            return;
        }
        if self.device.as_mut().is_some_and(Device::has_run) {
            self.wait = STALLED;
        } else {
            self.device = None;
            self.device = Device::open();
            self.openings += u32::from(self.device.is_some());
            self.wait = if self.device.is_some() { STALLED } else { LONGEST_WAIT.min(2 * self.wait) };
            if self.openings == 0 && self.due.is_zero() {
                warn!("there is no sound device");
            }
        }
        self.due = now + self.wait;
    }

    /// Gives every sound the reverberation of this table's room.
    pub fn enter(&mut self, style: BoardStyle) {
        self.device.iter_mut().for_each(|device| device.room.enter(style));
    }

    /// Differs each time that a device is opened, for whatever was playing is then gone. With no device there is none.
    pub fn opening(&self) -> Option<u32> {
        self.device.as_ref().map(|_| self.openings)
    }

    /// The sound is made only if there is a device to play it.
    pub fn play(&mut self, sound: impl FnOnce() -> StaticSoundData) -> Option<StaticSoundHandle> {
        self.device.as_mut()?.manager.play(sound()).ok()
    }

    #[cfg(feature = "studio")]
    pub fn playing(&mut self) -> usize {
        self.device.as_mut().map_or(0, |device| device.manager.main_track().num_sounds())
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use kira::backend::Renderer;

    use super::*;
    use crate::game::audio::sounds::Sound;

    const RATE: u32 = 8000;

    thread_local! {
        static IS_PLUGGED_IN: Cell<bool> = const { Cell::new(false) };
    }

    struct Socket(Option<Renderer>);

    impl Backend for Socket {
        type Settings = ();
        type Error = ();

        fn setup((): (), _: usize) -> Result<(Self, u32), ()> {
            if IS_PLUGGED_IN.get() { Ok((Self(None), RATE)) } else { Err(()) }
        }

        fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
            self.0 = Some(renderer);
            Ok(())
        }
    }

    /// As with kira's own backend, a device that was once unplugged never asks for sound again.
    fn pass(speakers: &mut Speakers<Socket>, seconds: std::ops::Range<u64>) {
        for second in seconds {
            speakers.tend(Duration::from_secs(second));
            let Some(Socket(renderer)) = speakers.device.as_mut().map(|it| it.manager.backend_mut()) else { continue };
            renderer.take_if(|_| !IS_PLUGGED_IN.get());
            if let Some(renderer) = renderer {
                renderer.on_start_processing();
                renderer.process(&mut [0.0; 200], 2);
            }
        }
    }

    #[test]
    fn a_device_is_opened_when_it_comes_left_alone_while_it_plays_and_opened_again_after_it_has_gone() {
        let mut speakers = Speakers::default();
        let stages =
            [(false, 0..100, None), (true, 100..200, Some(1)), (false, 200..210, None), (true, 210..300, Some(2))];
        for (is_plugged_in, seconds, opening) in stages {
            IS_PLUGGED_IN.set(is_plugged_in);
            pass(&mut speakers, seconds);
            assert_eq!(speakers.opening(), opening);
        }
    }

    /// The seconds for which a click in this room stays within 60 decibels of its peak.
    fn ringing(style: BoardStyle) -> f32 {
        IS_PLUGGED_IN.set(true);
        let mut speakers = Speakers::<Socket>::default();
        speakers.tend(Duration::ZERO);
        speakers.enter(style);
        pass(&mut speakers, 0..2);
        speakers.play(|| Sound::OnPiece(0).clip(BoardStyle::Steppe).into());
        let renderer = speakers.device.as_mut().unwrap().manager.backend_mut().0.as_mut().unwrap();
        let mut heard = vec![0.0f32; 20 * RATE as usize];
        renderer.on_start_processing();
        renderer.process(&mut heard, 1);
        assert!(heard.iter().all(|sample| sample.is_normal()), "{style:?}");
        let peak = heard.iter().fold(0.0, |most, sample| sample.abs().max(most));
        heard.iter().rposition(|sample| sample.abs() > peak / 1000.0).unwrap() as f32 / RATE as f32
    }

    #[test]
    fn the_desert_is_dry_the_yurt_is_close_and_the_hall_rings() {
        let [desert, yurt, hall] = [BoardStyle::Sand, BoardStyle::Steppe, BoardStyle::Court].map(ringing);
        assert!(desert < 0.05 && (0.08..0.35).contains(&yurt) && (0.5..2.0).contains(&hall), "{desert} {yurt} {hall}");
    }
}
