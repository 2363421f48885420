//! Sound: contacts as the physics reports them, cues for what happens, each table's ambience, and music.

mod ambience;
mod music;
mod room;
mod sounds;
mod speakers;
mod synth;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::{Frame, Tween};
use rand::RngExt;

#[cfg(any(test, feature = "studio"))]
pub use ambience::ambience;
#[cfg(any(test, feature = "studio"))]
pub use music::Phrase;
pub use sounds::Sound;
pub use synth::Clip;

use self::speakers::{Speakers, loudness};
use crate::game::base::settings::Settings;
use crate::game::base::{FrameSet, is_eventful};
use crate::game::board::sowing::{Happened, Knock};
use crate::game::board::{Board, BoardStyle, Scatter};
use crate::game::play::{LatestStatus, Pick, Status, Table};
use crate::game::ui::kit::{Controls, Focus};
use crate::rules::{Event, Place};

/// Contacts closer together than this are heard as one.
const SHORTEST_GAP: f32 = 0.028;
/// The takes of each contact sound.
const TAKES: u8 = 5;

pub fn plugin(app: &mut App) {
    let changes = (tend_speakers, restock, mark_focus, tend_ambience).chain().run_if(is_eventful);
    let heard = (changes, play_knocks, play_sounds, music::play).chain();
    app.init_non_send::<Speakers>().init_resource::<Bank>().add_systems(Update, heard.in_set(FrameSet::Show));
}

fn tend_speakers(mut speakers: NonSendMut<Speakers>, time: Res<Time<Real>>, board: Res<Board>) {
    speakers.tend(time.elapsed());
    speakers.enter(board.layout.style);
}

impl From<Clip> for StaticSoundData {
    fn from(clip: Clip) -> Self {
        let frames = clip.samples.into_iter().map(Frame::from_mono).collect();
        Self { sample_rate: clip.rate, frames, settings: default(), slice: None }
    }
}

/// The sounds of the table in use, each made when it is first needed.
#[derive(Resource, Default)]
struct Bank {
    style: Option<BoardStyle>,
    sounds: Vec<(Sound, StaticSoundData)>,
}

impl Bank {
    fn get(&mut self, sound: Sound) -> &StaticSoundData {
        let index = self.sounds.iter().position(|(known, _)| *known == sound).unwrap_or_else(|| {
            self.sounds.push((sound, sound.clip(self.style.unwrap_or(BoardStyle::Steppe)).into()));
            self.sounds.len() - 1
        });
        &self.sounds[index].1
    }
}

/// How many sounds are ready to play, and how many are playing.
#[cfg(feature = "studio")]
pub fn census(world: &mut World) -> (usize, usize) {
    (world.resource::<Bank>().sounds.len(), world.non_send_mut::<Speakers>().playing())
}

fn restock(board: Res<Board>, mut bank: ResMut<Bank>) {
    if bank.style != Some(board.layout.style) {
        *bank = Bank { style: Some(board.layout.style), sounds: Vec::new() };
    }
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
    (mut bank, mut speakers, mut scatter): (ResMut<Bank>, NonSendMut<Speakers>, ResMut<Scatter>),
    mut quiet_until: Local<f64>,
) {
    let hardest = knocks.read().map(|knock| knock.0).max_by(|a, b| a.speed.total_cmp(&b.speed));
    let volume = speakers.opening().and(loudness(settings.effects_volume));
    let Some((impact, volume)) = hardest.zip(volume) else { return };
    if time.elapsed_secs_f64() < *quiet_until {
        return;
    }
    let random = &mut scatter.0;
    // An uneven gap keeps a pour from sounding like a machine.
    *quiet_until = time.elapsed_secs_f64() + f64::from(SHORTEST_GAP) * random.random_range(1.0..2.2f64);
    let take = random.random_range(0..TAKES);
    let sound = if impact.on_piece { Sound::OnPiece(take) } else { Sound::OnTable(take) };
    let volume = volume + 20.0 * (impact.speed / 40.0).min(1.0).log10() + random.random_range(-2.5..0.0f32);
    let (rate, panning) = (random.random_range(0.9..1.12f64), ears.panning(impact.position.truncate()));
    speakers.play(|| bank.get(sound).volume(volume).playback_rate(rate).panning(panning));
}

fn play_sounds(
    mut happenings: MessageReader<Happened>,
    (settings, ears, status): (Res<Settings>, Ears, Res<LatestStatus>),
    (mut bank, mut speakers): (ResMut<Bank>, NonSendMut<Speakers>),
) {
    let lost = |winner: crate::rules::Side| ears.table.seats.lone_human() == Some(!winner);
    let sounds = happenings.read().filter_map(|happened| match happened.event {
        Event::Capture { hole, .. } | Event::Seize { hole, .. } => Some((Sound::Capture, ears.panning_of(hole))),
        Event::Claim(hole) | Event::Takasia(hole) => Some((Sound::Claim, ears.panning_of(hole))),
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
        speakers.play(|| bank.get(sound).volume(volume - 4.0).panning(panning));
    }
}

/// A soft tap from each cup that the focus moves to.
fn mark_focus(
    (controls, focus, settings, ears): (Res<Controls>, Res<Focus>, Res<Settings>, Ears),
    (mut bank, mut speakers): (ResMut<Bank>, NonSendMut<Speakers>),
    mut last: Local<Option<u8>>,
) {
    let cup = focus.control(&controls).filter(|_| focus.shown).and_then(|control| match control.action.get() {
        // The controls are those of the last frame, whose board may have been a larger one.
        Some(&Pick::Hole(hole)) if !ears.board.is_changed() => Some(hole),
        _ => None,
    });
    let has_moved = std::mem::replace(&mut *last, cup.map(|hole| hole.number)) != *last;
    if let Some((hole, volume)) = cup.filter(|_| has_moved).zip(loudness(settings.effects_volume)) {
        speakers.play(|| bank.get(Sound::OnTable(1)).volume(volume - 12.0).panning(ears.panning_of(hole)));
    }
}

#[derive(Default)]
struct Ambience {
    /// The table that it is of, and the opening of the device that it plays on.
    source: Option<(BoardStyle, u32)>,
    volume: Option<f32>,
    layers: Vec<StaticSoundHandle>,
}

fn tend_ambience(
    (board, settings): (Res<Board>, Res<Settings>),
    mut speakers: NonSendMut<Speakers>,
    mut playing: Local<Ambience>,
) {
    let volume = loudness(settings.ambience_volume);
    let source = volume.map(|_| board.layout.style).zip(speakers.opening());
    let fade = |milliseconds| Tween { duration: std::time::Duration::from_millis(milliseconds), ..default() };
    if source != playing.source {
        playing.layers.iter_mut().for_each(|layer| layer.stop(fade(600)));
        let looped = |clip| StaticSoundData::from(clip).loop_region(..).volume(volume.unwrap_or_default());
        let clips = source.into_iter().flat_map(|(style, _)| ambience::ambience(style));
        playing.layers = clips.filter_map(|clip| speakers.play(|| looped(clip).fade_in_tween(fade(1500)))).collect();
    } else if let Some(volume) = volume.filter(|_| volume != playing.volume) {
        playing.layers.iter_mut().for_each(|layer| layer.set_volume(volume, fade(150)));
    }
    (playing.source, playing.volume) = (source, volume);
}
