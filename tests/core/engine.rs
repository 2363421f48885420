use otau::engine::{Engine, Level, Limits, Score};
use otau::record::Record;
use otau::rules::{Position, Side, Variant};

use crate::{position, random_game};

/// Who wins by force within `depth` plies, by plain minimax.
fn forced_winner(position: &Position, depth: u8) -> Option<Side> {
    if position.outcome().is_some() || depth == 0 {
        return position.outcome()?.winner;
    }
    let ends: Vec<_> = position.legal_moves().map(|mv| forced_winner(&position.play(mv).unwrap(), depth - 1)).collect();
    let mover = Some(position.side());
    if ends.contains(&mover) { mover } else { ends[0].filter(|_| ends.iter().all(Option::is_some)) }
}

#[test]
fn search_finds_every_result_that_minimax_proves() {
    for variant in Variant::ALL {
        let mut proved = 0;
        for seed in 0..8 {
            let record = random_game(variant.rules(), seed, 5000);
            for at in record.back_from(record.end()).skip(1).take(5) {
                let position = *record.position(at);
                let Some(winner) = forced_winner(&position, 4) else { continue };
                let limits = Limits::depth(4);
                let report = Engine::new().search(&[position], limits, || false, |_| {}).unwrap();
                if winner == position.side() {
                    assert!(matches!(report.score, Score::Win(_)), "{variant} {position}: {report:?}");
                    assert_eq!(forced_winner(&position.play(report.best).unwrap(), 3), Some(winner));
                } else {
                    assert!(matches!(report.score, Score::Loss(_)), "{variant} {position}: {report:?}");
                }
                proved += 1;
            }
        }
        assert!(proved > 0, "{variant} was not tested");
    }
}

#[test]
fn a_search_stopped_at_once_still_has_a_legal_move() {
    let start = Position::start(Variant::Togyzqumalaq.rules());
    let mv = Engine::new().choose(&[start], Level::STRONGEST, 0, || true).unwrap();
    assert_eq!(start.check(mv), Ok(()));
}

#[test]
fn a_finished_game_has_no_move() {
    let end = random_game(Variant::Kalah.rules(), 1, 5000).final_position();
    assert_eq!(Engine::new().search(&[end], Limits::default(), || false, |_| {}), None);
}

#[test]
fn a_higher_level_beats_a_lower_one() {
    for variant in [Variant::Togyzqumalaq, Variant::Oware, Variant::Kalah] {
        let wins = (0..10u64).filter(|&game| {
            let strong = Side::BOTH[game as usize % 2];
            let (mut record, mut at) = (Record::new(Position::start(variant.rules())), Record::ROOT);
            for ply in 0.. {
                let level = Level::try_from(if record.position(at).side() == strong { 4 } else { 1 }).unwrap();
                let Some(mv) = Engine::new().choose(&record.history(at), level, game * 1000 + ply, || false) else {
                    break;
                };
                at = record.play(at, mv).unwrap();
            }
            record.final_position().outcome().unwrap().winner == Some(strong)
        });
        assert!(wins.count() >= 9, "{variant}");
    }
}

#[test]
fn offers_are_answered_by_who_stands_better() {
    let accepts = |text, side, winner| Engine::new().accepts(&[position("oware", text)], side, winner, || false);
    let south_leads = "2,2,2,2,2,2/2,2,2,2,2,2 20-4 S";
    assert!(accepts(south_leads, Side::North, None));
    assert!(!accepts(south_leads, Side::South, None));
    assert!(accepts(south_leads, Side::South, Some(Side::South)));
    assert!(!accepts("4,4,4,4,4,4/4,4,4,4,4,4 0-0 S", Side::North, Some(Side::South)));
}
