use super::*;
use crate::rules::Variant;

const GAMES: u64 = 200;

/// The game of a character's own whole bout.
fn game_of(character: &Character) -> Billing {
    let own = bouts().find(|(_, bout)| bout.against == character.id && bout.challenge.is_none());
    billing(own.unwrap().0).unwrap()
}

/// Over the games, with each side first by turns: the first hand's share of the points, and for each hand the share
/// of its turns with a favourite on which it played one.
fn contest(engine: &mut Engine, billing: &Billing, hands: [Hand; 2], style: Style) -> (f32, [f32; 2]) {
    let (mut half_points, mut turns, mut liked) = (0_u32, [0_u32; 2], [0_u32; 2]);
    for seed in 0..GAMES {
        let side = Side::BOTH[seed as usize % 2];
        let session = play_out(engine, begin(Billing { side, ..billing.clone() }, seed), hands, seed);
        half_points += u32::from(session.result().unwrap().half_points());
        for (from, mv) in session.record().main_line().filter_map(|at| session.record().previous(at)) {
            let position = session.record().position(from);
            let (hand, favourites) = (usize::from(position.side() != side), style.favourites(position));
            turns[hand] += u32::from(!favourites.is_empty());
            liked[hand] += u32::from(favourites.contains(&mv));
        }
    }
    (half_points as f32 / 2.0 / GAMES as f32, [0, 1].map(|hand| liked[hand] as f32 / turns[hand] as f32))
}

/// With `--nocapture` it prints the table in `docs/measurements.md`.
#[test]
fn each_habit_shows_beside_the_plain_level_of_equal_strength_and_strengths_rise() {
    let (mut engine, mut strongest, mut faults) = (Engine::new(), Vec::new(), Vec::new());
    for stop in stops() {
        let mut strengths = Vec::new();
        for (character, style) in stop.characters.iter().filter_map(|it| Some((it, it.style?))) {
            let (tenths, hands) = (character.equal.tenths(), [Hand::of(character), Hand(character.equal, None)]);
            let (score, habits) = contest(&mut engine, &game_of(character), hands, style);
            let [own, plain, score] = [habits[0], habits[1], score].map(|share| (100.0 * share).round());
            let (id, level) = (&character.id, f64::from(tenths) / 10.0);
            println!("| {id} | {style:?} | {level:.1} | {score}% | {own}% | {plain}% |");
            faults.extend((own < plain + 10.0 || (score - 50.0).abs() > 8.0).then_some(id));
            strengths.push(tenths);
        }
        faults.extend((strengths.len() < 3 || !strengths.is_sorted_by(|a, b| a < b)).then_some(&stop.id));
        strongest.extend(strengths.last());
    }
    assert_eq!(faults, Vec::<&String>::new());
    assert!(strongest.is_sorted_by(|a: &i32, b| a < b), "{strongest:?}");
}

#[test]
fn match_me_settles_where_the_player_wins_about_half() {
    let mut engine = Engine::new();
    for (variant, tenths) in [(Variant::Kalah, 20), (Variant::Oware, 35), (Variant::Bestemshe, 45)] {
        let (mut store, mut ratings) = (Store::new(Memory::default()), crate::session::Ratings::default());
        let mut half_points = 0;
        for seed in 0..140 {
            let billing = Billing {
                start: Position::start(variant.rules()),
                side: Side::BOTH[seed as usize % 2],
                strength: ratings.strength_to_match(variant),
                fixture: crate::session::Fixture::Matched,
                ..daily_game("")
            };
            let hands = [Hand::plain(tenths), Hand(billing.strength, None)];
            let session = play_out(&mut engine, begin(billing, seed), hands, seed);
            ratings.count(&session, &mut store).unwrap();
            half_points += if seed < 40 { 0 } else { session.result().unwrap().half_points() };
        }
        println!("{variant}, a player of {tenths} tenths: {}% after the first 40 games", half_points / 2);
        assert!((80..=120).contains(&half_points), "{variant}: {half_points} half points of 200");
    }
}

#[test]
fn remarks_are_rare_and_true_and_none_is_made_twice() {
    let (mut engine, mut heard) = (Engine::new(), Vec::new());
    for (seed, (encounter, bout)) in
        (0..).zip((0..6).flat_map(|_| bouts())).filter(|(_, (_, bout))| bout.round.is_none())
    {
        let session = meet(&mut engine, billing(encounter).unwrap(), Hand::plain(30), seed);
        let (remarks, moves) = (Remark::all(&session, &Travels::default()), goal::effects(session.record()));
        let moves: Vec<_> = moves.collect();
        assert!(remarks.len() <= 4, "{remarks:?}");
        for (index, &(ply, remark)) in remarks.iter().enumerate() {
            assert!(remarks[..index].iter().all(|(_, earlier)| *earlier != remark));
            let (side, effect) = moves[ply];
            assert_eq!(side != bout.side, matches!(remark, Remark::OwnClaim | Remark::OwnCapture));
            match remark {
                Remark::FirstTuzdyq | Remark::PlayersClaim | Remark::OwnClaim => assert!(effect.claimed.is_some()),
                Remark::Trapped => assert!(effect.taken > moves[ply - 1].1.taken),
                Remark::Comeback => assert!(effect.after.store(side) > effect.after.store(!side)),
                Remark::PlayersRun => assert!(moves[ply - 2..ply].iter().all(|(by, _)| *by == side)),
                _ => assert!(effect.taken >= 4),
            }
            heard.push(remark);
        }
    }
    for remark in [Remark::FirstTuzdyq, Remark::OwnClaim, Remark::Trapped, Remark::Comeback, Remark::PlayersRun] {
        assert!(heard.contains(&remark), "{remark:?}");
    }
}

#[test]
fn a_greeting_recalls_the_last_meeting_and_only_the_first_tuzdyq_is_called_so() {
    let (mut engine, mut travels) = (Engine::new(), Travels::default());
    let billing = billing(encounter("yurt-herder").unwrap()).unwrap();
    let said = |session: &Session, travels: &Travels| Remark::now(session, travels, true).map(|line| line.remark);
    assert_eq!(said(&begin(billing.clone(), 1), &travels), Some(Remark::Greeting(None)));
    let [first, second] = [1, 2].map(|seed| meet(&mut engine, billing.clone(), Hand::plain(60), seed));
    travels.absorb(&Travels::of_game(&first));
    assert_eq!(said(&first, &travels), Some(Remark::Parting(GameResult::Won)));
    assert_eq!(said(&begin(billing, 2), &travels), Some(Remark::Greeting(Some(GameResult::Won))));
    let has_first = |session| Remark::all(session, &travels).iter().any(|(_, it)| *it == Remark::FirstTuzdyq);
    assert!(Goal::Claim.is_met(&second));
    assert_eq!([&first, &second].map(has_first), [true, false]);
}
