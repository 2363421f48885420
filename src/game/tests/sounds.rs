use crate::game::audio::{Cue, ambience};
use crate::game::table::Table;

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |most, sample| sample.abs().max(most))
}

#[test]
fn every_cue_is_audible_unclipped_and_ends_in_silence() {
    for (table, cue) in Table::ALL.into_iter().flat_map(|table| Cue::KINDS.map(|cue| (table, cue))) {
        let samples = cue.clip(table).samples;
        assert!((0.2..0.9).contains(&peak(&samples)), "{table:?} {cue:?}");
        assert!(peak(&samples[samples.len() - 20..]) < 0.001, "{table:?} {cue:?}");
    }
}

#[test]
fn takes_of_one_contact_differ_and_each_is_repeatable() {
    let take = |number| Cue::OnTable(number).clip(Table::Carved).samples;
    assert!(take(0) == take(0) && take(0) != take(1));
}

#[test]
fn ambience_is_quiet_and_has_no_click_where_it_loops() {
    for (table, layer) in Table::ALL.into_iter().flat_map(|table| ambience(table).map(|layer| (table, layer.samples))) {
        let steps: Vec<_> = layer.windows(2).map(|pair| pair[1] - pair[0]).collect();
        assert!((0.002..0.3).contains(&peak(&layer)), "{table:?}: {}", peak(&layer));
        assert!((layer[0] - layer[layer.len() - 1]).abs() <= peak(&steps[..200]) * 1.5 + 1e-4, "{table:?}");
    }
}
