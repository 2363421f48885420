use otau::engine::{Engine, Level, Limits, Score};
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
                let limits = Limits::nodes(300_000);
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
fn a_level_gives_one_move_for_one_seed_whatever_the_engine_has_done_and_varies_between_seeds() {
    let (start, mut used) = (Position::start(Variant::Oware.rules()), Engine::new());
    let tables = used.prepare(start.rules());
    (0..6).for_each(|_| _ = tables.grow(|| false));
    for level in Level::all().take(7) {
        let game = |engine: &mut Engine, seed: u64| {
            let mut history = vec![start];
            while let Some(mv) =
                engine.choose(&history, level, seed + history.len() as u64, || false).filter(|_| history.len() < 24)
            {
                history.push(history[history.len() - 1].play(mv).unwrap());
            }
            history
        };
        used.search(&[start], Limits::nodes(5000), || false, |_| {});
        let first = game(&mut Engine::new(), 100);
        assert!(
            first == game(&mut used, 100) && (2..6).any(|seed| game(&mut used, 100 * seed) != first),
            "level {level}"
        );
    }
}

#[test]
fn the_low_levels_never_win_yamichki_on_the_first_reply() {
    let (start, mut engine) = (Position::start(Variant::Yamichki.rules()), Engine::new());
    let mut wins = |level: Level, seed| {
        let wins_at_once = |&history: &[Position; 2]| {
            engine
                .choose(&history, level, seed, || false)
                .is_some_and(|mv| history[1].play(mv).unwrap().outcome().is_some())
        };
        start.legal_moves().map(|mv| [start, start.play(mv).unwrap()]).filter(wins_at_once).count()
    };
    assert!(Level::all().take(4).all(|level| (0..10).all(|seed| wins(level, seed) == 0)));
    assert_eq!(wins("7".parse().unwrap(), 0), 8);
}

#[test]
fn every_level_plays_legal_moves_under_house_rules() {
    for game in [
        "oware,seeds=20",
        "togyzqumalaq,holes=12,seeds=10",
        "togyzqumalaq,tuzdyq=off",
        "pic,holes=2,seeds=62",
        "adji-boto,seeds=2",
    ] {
        let (record, mut engine) = (random_game(game.parse().unwrap(), 1, 40), Engine::new());
        for (at, level) in record.back_from(record.end()).skip(1).zip(Level::all().cycle()) {
            let report =
                engine.search_as(level, &record.history(at), Limits::nodes(3000), 7, || false, |_| {}).unwrap();
            assert!(
                report.line.iter().try_fold(*record.position(at), |position, &mv| position.play(mv)).is_ok(),
                "{game}"
            );
        }
    }
}

#[test]
fn analysis_values_every_move_and_threads_find_the_same_win() {
    let won = position("oware", "0,0,0,0,1,3/2,1,2,3,0,0 20-16 S");
    for threads in [1, 3] {
        let mut engine = Engine::new();
        let mut options = engine.options();
        options.threads = threads;
        engine.set_options(options);
        let reports = engine.analyse(&[won], Limits::depth(12), || false, |_| {});
        let moves: Vec<_> = reports.iter().map(|report| report.best.to_string()).collect();
        assert_eq!((moves, reports[0].score), (vec!["6".to_owned(), "5".to_owned()], Score::Win(1)));
    }
}

#[test]
fn a_repetition_is_sought_by_the_side_that_it_suits() {
    // The two seeds chase each other round for ever, and South is ahead.
    let mut record = otau::record::Record::new(position("oware", "0,0,0,0,0,1/0,0,0,0,0,1 24-22 S"));
    while record.final_position().outcome().is_none() {
        let at = record.end();
        let report = Engine::new().search(&record.history(at), Limits::depth(20), || false, |_| {}).unwrap();
        let leads = matches!(report.score, Score::Win(_) | Score::Lead(1..));
        assert_eq!(leads, record.position(at).side() == Side::South, "{report:?}");
        record.play(at, report.best).unwrap();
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

#[test]
fn the_low_levels_do_not_win_congkak_or_avalanche_in_their_first_turn_and_a_high_one_does() {
    let mut engine = Engine::new();
    let mut stored = |game: Variant, level: u8, seed| {
        let mut history = vec![Position::start(game.rules())];
        while let Some(&position) = history.last().filter(|it| it.side() == Side::South && it.outcome().is_none()) {
            let mv = engine.choose(&history, level.try_into().unwrap(), seed + history.len() as u64, || false);
            history.push(position.play(mv.unwrap()).unwrap());
        }
        history[history.len() - 1].store(Side::South)
    };
    for game in [Variant::Congkak, Variant::Avalanche] {
        for (level, seed) in (1..=4).flat_map(|level| (0..100).map(move |seed| (level, 100 * seed))) {
            assert!(stored(game, level, seed) <= game.rules().total() / 3, "{game}, level {level}");
        }
        assert!(stored(game, 6, 0) > game.rules().total() / 2, "{game}");
    }
}
