//! Sound: contacts as the physics reports them, cues for what happens, and each table's ambience.

mod ambience;
mod sounds;
mod synth;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_kira_audio::prelude::{Frame, StaticSoundData};
use bevy_kira_audio::{AudioApp, AudioChannel, AudioControl, AudioInstance, AudioSource, AudioTween, PlaybackState};

#[cfg(any(test, feature = "studio"))]
pub use ambience::ambience;
pub use sounds::Sound;
pub use synth::Clip;

use crate::game::base::FrameSet;
use crate::game::base::settings::Settings;
use crate::game::board::sowing::{Happened, Knock};
use crate::game::board::{Board, BoardStyle, Scatter};
use crate::game::play::{LatestStatus, Pick, Status, Table};
use crate::game::ui::kit::{Controls, Focus};
use crate::rules::{Event, Place};
use rand::RngExt;

/// Contacts closer together than this are heard as one.
const SHORTEST_GAP: f32 = 0.028;
/// The takes of each contact sound.
const TAKES: u8 = 5;

#[derive(Resource)]
struct Effects;

#[derive(Resource)]
struct Ambience;

pub fn plugin(app: &mut App) {
    let heard =
        (forget_finished, restock, play_knocks, play_sounds, mark_focus, tend_ambience).chain().run_if(has_speakers);
    app.add_plugins(bevy_kira_audio::AudioPlugin)
        .add_audio_channel::<Effects>()
        .add_audio_channel::<Ambience>()
        .init_resource::<Bank>()
        .add_systems(Update, heard.in_set(FrameSet::Show));
}

/// With no audio device nothing ever leaves the library's queue. So one silent sound goes first, and no more until it has.
fn has_speakers(
    effects: Res<AudioChannel<Effects>>,
    sources: Res<AssetServer>,
    mut probe: Local<Option<Handle<AudioInstance>>>,
) -> bool {
    let probe = probe.get_or_insert_with(|| effects.play(sources.add(Clip::silence(0.01, 8000).into())).handle());
    effects.state(probe) != PlaybackState::Queued
}

/// The library keeps a record of every sound that it has ever played.
fn forget_finished(mut instances: ResMut<Assets<AudioInstance>>) {
    let finished = instances.iter().filter(|(_, instance)| instance.state() == PlaybackState::Stopped);
    for id in finished.map(|(id, _)| id).collect::<Vec<_>>() {
        instances.remove(id);
    }
}

impl From<Clip> for AudioSource {
    fn from(clip: Clip) -> Self {
        let frames = clip.samples.into_iter().map(Frame::from_mono).collect();
        Self { sound: StaticSoundData { sample_rate: clip.rate, frames, settings: default(), slice: None } }
    }
}

/// The sounds of the table in use, each made when it is first needed.
#[derive(Resource, Default)]
struct Bank {
    style: Option<BoardStyle>,
    sounds: Vec<(Sound, Handle<AudioSource>)>,
}

impl Bank {
    fn get(&mut self, sound: Sound, sources: &mut Assets<AudioSource>) -> Handle<AudioSource> {
        let index = self.sounds.iter().position(|(known, _)| *known == sound).unwrap_or_else(|| {
            self.sounds.push((sound, sources.add(sound.clip(self.style.unwrap_or(BoardStyle::Steppe)))));
            self.sounds.len() - 1
        });
        self.sounds[index].1.clone()
    }
}

fn restock(board: Res<Board>, mut bank: ResMut<Bank>) {
    if bank.style != Some(board.layout.style) {
        *bank = Bank { style: Some(board.layout.style), sounds: Vec::new() };
    }
}

/// In decibels, or `None` for off.
fn loudness(volume: u8) -> Option<f32> {
    (volume > 0).then(|| -5.0 * f32::from(Settings::LOUDEST.saturating_sub(volume)))
}

/// Places a sound between the ears as it is along the board, from the near seat.
#[derive(SystemParam)]
pub struct Ears<'w> {
    board: Res<'w, Board>,
    table: Res<'w, Table>,
}

impl Ears<'_> {
    fn panning(&self, point: Vec2) -> f32 {
        0.85 * self.board.layout.rightwards(point, self.table.near_side())
    }

    pub fn panning_of(&self, place: impl Into<Place>) -> f32 {
        self.panning(self.board.layout.spot(place).hollow.centre)
    }
}

fn play_knocks(
    mut knocks: MessageReader<Knock>,
    (settings, ears, time): (Res<Settings>, Ears, Res<Time<Real>>),
    (mut bank, mut sources, mut scatter): (ResMut<Bank>, ResMut<Assets<AudioSource>>, ResMut<Scatter>),
    effects: Res<AudioChannel<Effects>>,
    mut quiet_until: Local<f64>,
) {
    let hardest = knocks.read().map(|knock| knock.0).max_by(|a, b| a.speed.total_cmp(&b.speed));
    let Some((impact, volume)) = hardest.zip(loudness(settings.effects_volume)) else { return };
    if time.elapsed_secs_f64() < *quiet_until {
        return;
    }
    let random = &mut scatter.0;
    // An uneven gap keeps a pour from sounding like a machine.
    *quiet_until = time.elapsed_secs_f64() + f64::from(SHORTEST_GAP) * random.random_range(1.0..2.2f64);
    let take = random.random_range(0..TAKES);
    let sound = if impact.on_piece { Sound::OnPiece(take) } else { Sound::OnTable(take) };
    effects
        .play(bank.get(sound, &mut sources))
        .with_volume(volume + 20.0 * (impact.speed / 40.0).min(1.0).log10() + random.random_range(-2.5..0.0f32))
        .with_playback_rate(random.random_range(0.9..1.12))
        .with_panning(ears.panning(impact.position.truncate()));
}

fn play_sounds(
    mut happenings: MessageReader<Happened>,
    (settings, ears, status): (Res<Settings>, Ears, Res<LatestStatus>),
    (mut bank, mut sources): (ResMut<Bank>, ResMut<Assets<AudioSource>>),
    effects: Res<AudioChannel<Effects>>,
) {
    let lost = |winner: crate::rules::Side| ears.table.seats.lone_human() == Some(!winner);
    let sounds = happenings.read().filter_map(|happened| match happened.event {
        Event::Capture { hole, .. } => Some((Sound::Capture, ears.panning_of(hole))),
        Event::Claim(hole) => Some((Sound::Claim, ears.panning_of(hole))),
        Event::Refused(hole, _) => Some((Sound::Refusal, ears.panning_of(hole))),
        Event::End(outcome) => Some((
            outcome.winner.map_or(Sound::Draw, |winner| if lost(winner) { Sound::Loss } else { Sound::Win }),
            0.0,
        )),
        Event::Drop(place) if happened.skipped => Some((Sound::OnTable(0), ears.panning_of(place))),
        _ => None,
    });
    let refused = status.is_changed() && status.get().is_some_and(Status::is_refusal);
    // When a move is skipped everything comes at once, and only the last of it is heard.
    let heard = sounds.last().or(refused.then_some((Sound::Refusal, 0.0)));
    if let Some(((sound, panning), volume)) = heard.zip(loudness(settings.effects_volume)) {
        effects.play(bank.get(sound, &mut sources)).with_volume(volume - 4.0).with_panning(panning);
    }
}

/// A soft tap from each cup that the focus moves to.
fn mark_focus(
    (controls, focus, settings, ears): (Res<Controls>, Res<Focus>, Res<Settings>, Ears),
    (mut bank, mut sources): (ResMut<Bank>, ResMut<Assets<AudioSource>>),
    effects: Res<AudioChannel<Effects>>,
    mut last: Local<Option<u8>>,
) {
    let cup = focus.control(&controls).filter(|_| focus.shown).and_then(|control| match control.action.get() {
        // The controls are those of the last frame, whose board may have been a larger one.
        Some(&Pick::Hole(hole)) if !ears.board.is_changed() => Some(hole),
        _ => None,
    });
    let has_moved = std::mem::replace(&mut *last, cup.map(|hole| hole.number)) != *last;
    if let Some((hole, volume)) = cup.filter(|_| has_moved).zip(loudness(settings.effects_volume)) {
        effects
            .play(bank.get(Sound::OnTable(1), &mut sources))
            .with_volume(volume - 12.0)
            .with_panning(ears.panning_of(hole));
    }
}

fn tend_ambience(
    (board, settings): (Res<Board>, Res<Settings>),
    channel: Res<AudioChannel<Ambience>>,
    mut sources: ResMut<Assets<AudioSource>>,
    mut playing: Local<(Option<BoardStyle>, u8)>,
) {
    let volume = loudness(settings.ambience_volume);
    let wanted = (volume.map(|_| board.layout.style), settings.ambience_volume);
    let (was_table, was_volume) = std::mem::replace(&mut *playing, wanted);
    let fade = |milliseconds| AudioTween::linear(std::time::Duration::from_millis(milliseconds));
    if wanted.0 != was_table {
        channel.stop().fade_out(fade(600));
        for layer in wanted.0.into_iter().flat_map(ambience::ambience) {
            channel.play(sources.add(layer)).looped().with_volume(volume.unwrap_or_default()).fade_in(fade(1500));
        }
    } else if let Some(volume) = volume.filter(|_| wanted.1 != was_volume) {
        channel.set_volume(volume).fade_in(fade(150));
    }
}
