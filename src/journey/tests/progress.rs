use super::*;
use crate::record::Record;
use crate::rules::Variant;
use crate::session::{Fixture, Ratings};

fn way<'a>(travels: &'a Travels, ratings: &'a Ratings) -> Way<'a> {
    Way { travels, ratings, has_done: Box::new(|_| true) }
}

fn resigned_by(billing: Billing, is_player: bool, seed: u64) -> Session {
    let (side, mut session) = (billing.side, begin(billing, seed));
    session.resign(if is_player { side } else { !side }).unwrap();
    session
}

/// It never takes a hint or a move back, and gives up after three tries at one table. The third has a head start.
#[test]
fn a_fallible_level_two_player_finishes_the_first_stop_in_most_runs() {
    let (mut engine, ratings, kitchen) = (Engine::new(), Ratings::default(), &stops()[0]);
    let mut games = 0;
    let mut finishes = |run: u64| {
        let (mut travels, mut tries, mut last) = (Travels::default(), 0, None);
        while let Some(encounter) = { way(&travels, &ratings).next_at(kitchen) } {
            tries = if last.replace(encounter) == Some(encounter) { tries + 1 } else { 1 };
            let mut billing = billing(encounter).unwrap();
            match (tries, encounter.bout().unwrap().head_start()) {
                (4, _) => return false,
                (3, Some((start, _))) => billing.start = start,
                _ => {}
            }
            games += 1;
            travels.absorb(&Travels::of_game(&meet(&mut engine, billing, Hand::plain(20), 1000 * run + games)));
        }
        true
    };
    let count = (0..100).filter(|&run| finishes(run)).count();
    println!("{count} of 100 runs, in {games} games");
    assert!(count >= 70, "{count}");
}

#[test]
fn only_a_win_opens_the_way_and_a_finished_stop_opens_the_next() {
    let (mut travels, ratings) = (Travels::default(), Ratings::default());
    let [_, courtyard, camp, ..] = stops() else { panic!() };
    assert!(way(&travels, &ratings).is_open(courtyard));
    while let Some(encounter) = { way(&travels, &ratings).next_at(courtyard) } {
        assert!(!way(&travels, &ratings).is_open(camp));
        travels.absorb(&Travels::of_game(&resigned_by(billing(encounter).unwrap(), true, 1)));
        assert_eq!(way(&travels, &ratings).open_encounters(courtyard).last(), Some(encounter));
        travels.absorb(&Travels::of_game(&resigned_by(billing(encounter).unwrap(), false, 2)));
    }
    travels.absorb(&Travels::of_visit(courtyard, 1));
    assert_eq!(way(&travels, &ratings).current_stop(), Some(camp));
}

#[test]
fn a_rank_that_was_beaten_in_free_play_counts() {
    let (travels, mut ratings) = (Travels::default(), Ratings::default());
    let free = Billing { fixture: Fixture::Free, character: None, strength: 10.into(), ..daily_game("") };
    let won = resigned_by(Billing { start: Position::start(Variant::Kalah.rules()), ..free }, false, 1);
    ratings.count(&won, &mut Store::new(Memory::default())).unwrap();
    let (way, cousin) = (way(&travels, &ratings), encounter("kitchen-cousin").unwrap());
    assert!(way.is_passed(cousin) && !way.is_passed(encounter("kitchen-neighbour").unwrap()));
    assert_eq!(way.next_at(&stops()[0]).unwrap().id, "kitchen-hold");
    assert_eq!(travels.stars(cousin), [false; 3]);
}

#[test]
fn help_and_a_head_start_open_the_way_but_cost_goals() {
    let (mut engine, cousin) = (Engine::new(), encounter("kitchen-cousin").unwrap());
    let (bout, billing, hands) = (cousin.bout().unwrap(), billing(cousin).unwrap(), [60, 10].map(Hand::plain));
    let stars = |session: &Session| Travels::of_game(session).stars(cousin);
    let won = play_out(&mut engine, begin(billing.clone(), 1), hands, 1);
    assert_eq!(bout.goals[1], Goal::Unaided);
    assert!(stars(&won)[0] && stars(&won)[2]);
    let retried = play_out(&mut engine, won.taken_up_at(Record::ROOT, "2".into()), hands, 1);
    assert_eq!(stars(&retried), [true, stars(&won)[1], false]);
    let (ahead, seeds) = bout.head_start().unwrap();
    assert_eq!((ahead.to_string().as_str(), seeds), ("4,4,4,4,4,4/3,3,3,3,4,4 4-0 S", 4));
    assert_eq!(
        stars(&play_out(&mut engine, begin(Billing { start: ahead, ..billing }, 3), hands, 1)),
        [true, false, false]
    );
}

#[test]
fn two_copies_merge_alike_in_either_order_and_the_first_try_at_a_day_stands() {
    let cousin = billing(encounter("kitchen-cousin").unwrap()).unwrap();
    let games = [(daily_game("2027.01.01"), true), (daily_game("2027.01.01"), false), (cousin.clone(), false)];
    let games = (1..).zip(games.into_iter().chain([(cousin, true)]));
    let parts: Vec<_> = games.map(|(seed, (it, lost))| Travels::of_game(&resigned_by(it, lost, seed))).collect();
    let (mut forwards, mut backwards) = (Travels::default(), Travels::default());
    for (early, late) in parts.iter().zip(parts.iter().rev()) {
        forwards.absorb(early);
        backwards.absorb(late);
    }
    assert_eq!(forwards, backwards);
    assert_eq!(forwards.daily("2027.01.01").unwrap().result, GameResult::Lost);
    assert_eq!(forwards.result(encounter("kitchen-cousin").unwrap()), Some(GameResult::Won));
}

#[test]
fn a_tournament_goes_on_after_a_loss_and_its_points_give_the_title() {
    let (mut travels, yurt) = (Travels::default(), stops().last().unwrap());
    for (round, (encounter, _)) in (0..).zip(bouts().filter(|(_, bout)| bout.round.is_some())) {
        let table = Crosstable::of(yurt, &travels).unwrap();
        assert_eq!((table.title(), (0..6).map(|player| table.half_points(player)).sum::<u8>()), (None, 6 * round));
        let mut session = begin(billing(encounter).unwrap(), round.into());
        session.set_coached(true);
        session.play(Move::new(1)).unwrap();
        session.play(Move::new(1)).unwrap();
        assert!(session.is_rated() && session.seconds_left().is_some());
        assert!(session.undo().is_err() && !session.is_coached());
        travels.absorb(&Travels::of_game(&resigned_by(billing(encounter).unwrap(), round >= 3, round.into())));
    }
    let table = Crosstable::of(yurt, &travels).unwrap();
    assert_eq!((table.half_points(0), table.title().map(u8::from)), (6, Some(5)));
    assert!(way(&travels, &Ratings::default()).is_finished(yurt));
}
