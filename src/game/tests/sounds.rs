use crate::game::audio::{Phrase, Sound, ambience};
use crate::game::board::{BoardStyle, Venue};

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |most, sample| sample.abs().max(most))
}

#[test]
fn every_cue_is_audible_unclipped_and_ends_in_silence() {
    for (style, sound) in BoardStyle::ALL.into_iter().flat_map(|style| Sound::KINDS.map(|sound| (style, sound))) {
        let samples = sound.clip(style).samples;
        assert!((0.2..0.9).contains(&peak(&samples)), "{style:?} {sound:?}");
        assert!(peak(&samples[samples.len() - 20..]) < 0.001, "{style:?} {sound:?}");
    }
}

#[test]
fn every_phrase_of_music_is_short_unclipped_and_ends_in_silence() {
    for phrase in Venue::ALL.into_iter().flat_map(|venue| Phrase::all().map(move |phrase| (venue, phrase))) {
        let clip = phrase.1.clip(phrase.0);
        assert!(clip.samples.len() < 9 * clip.rate as usize && (0.2..0.7).contains(&peak(&clip.samples)), "{phrase:?}");
        assert!(peak(&clip.samples[clip.samples.len() - 200..]) < 0.001, "{phrase:?}");
    }
}

#[test]
fn takes_of_one_contact_differ_and_each_is_repeatable() {
    let take = |number| Sound::OnTable(number).clip(BoardStyle::Carved).samples;
    assert!(take(0) == take(0) && take(0) != take(1));
}

#[test]
fn ambience_is_quiet_and_has_no_click_where_it_loops() {
    for (style, layer) in
        BoardStyle::ALL.into_iter().flat_map(|style| ambience(style).map(|layer| (style, layer.samples)))
    {
        let steps: Vec<_> = layer.windows(2).map(|pair| pair[1] - pair[0]).collect();
        assert!((0.002..0.3).contains(&peak(&layer)), "{style:?}: {}", peak(&layer));
        assert!((layer[0] - layer[layer.len() - 1]).abs() <= peak(&steps[..200]) * 1.5 + 1e-4, "{style:?}");
    }
}
