use std::collections::BTreeSet;

use super::*;
use crate::learn::{self, Puzzle};

#[test]
fn the_route_is_whole() {
    let encounters: Vec<_> = stops().iter().flat_map(|stop| &stop.encounters).collect();
    assert!(encounters.len() >= 40);
    assert_eq!(encounters.iter().map(|it| &it.id).collect::<BTreeSet<_>>().len(), encounters.len());
    for stop in stops() {
        assert!(matches!(stop.encounters[0].trial, Trial::Lesson(_)), "{}", stop.id);
        assert!(stop.encounters.last().unwrap().bout().is_some(), "{}", stop.id);
        let met: BTreeSet<_> = stop.encounters.iter().filter_map(|it| Some(&it.bout()?.against)).collect();
        assert_eq!(met, stop.characters.iter().map(|it| &it.id).collect());
    }
    for (encounter, bout) in bouts() {
        let is_whole = bout.challenge.is_none();
        assert_eq!(bout.start == Position::start(encounter.game.rules()), is_whole, "{}", encounter.id);
        assert_eq!(bout.head_start().is_some(), is_whole && bout.round.is_none(), "{}", encounter.id);
    }
}

#[test]
fn every_challenge_is_what_it_says_and_is_proved_to_be_won() {
    let mut engine = Engine::new();
    for (encounter, bout) in bouts() {
        let Some(challenge) = bout.challenge else { continue };
        let lead = i32::from(bout.start.store(bout.side)) - i32::from(bout.start.store(!bout.side));
        assert!(challenge != Challenge::Hold || lead >= 5, "{}", encounter.id);
        assert!(challenge != Challenge::Comeback || lead == -10, "{}", encounter.id);
        assert_eq!(bout.start.side(), bout.side);
        assert!(is_proved_won(&mut engine, bout.start, 400_000), "{}", encounter.id);
    }
}

#[test]
fn every_puzzle_is_proved() {
    for encounter in stops().iter().flat_map(|stop| &stop.encounters) {
        let Trial::Puzzle(puzzle) = &encounter.trial else { continue };
        if Puzzle::proved(&puzzle.position).iter().any(|it| (it.goal, &it.solution) == (puzzle.goal, &puzzle.solution))
        {
            continue;
        }
        assert_eq!(puzzle.goal, learn::Goal::Tuzdyq);
        let mut position = puzzle.position;
        for (ply, &mv) in puzzle.solution.iter().enumerate() {
            let ways = position.legal_moves().filter(|&mv| forces_claim(&position, mv, puzzle.moves() - ply / 2));
            assert!(ply % 2 == 1 || ways.eq([mv]), "{}, ply {ply}", encounter.id);
            position = position.play_traced(mv).unwrap().0;
        }
    }
}

#[test]
fn every_goal_has_been_met_by_a_good_player() {
    let (mut engine, mut unmet) = (Engine::new(), Vec::new());
    for (encounter, bout) in bouts() {
        let mut left = bout.goals.to_vec();
        // A round's goals are those of a win, which against the masters takes more than a test should.
        for seed in (0..60).filter(|_| bout.round.is_none()) {
            let session = meet(&mut engine, billing(encounter).unwrap(), Hand::plain(60), seed);
            left.retain(|goal| !goal.is_met(&session));
            if left.is_empty() {
                break;
            }
        }
        unmet.extend(left.iter().filter(|_| bout.round.is_none()).map(|goal| format!("{}: {goal:?}", encounter.id)));
    }
    assert_eq!(unmet, [""; 0]);
}

#[test]
fn the_other_boards_of_the_tournament_ended_as_the_data_says() {
    let (mut engine, mut pairs) = (Engine::new(), BTreeSet::new());
    for (encounter, round) in bouts().filter_map(|(encounter, bout)| Some((encounter, bout.round.as_ref()?))) {
        for (first, second, result) in &round.others {
            let hands = [first, second].map(|id| Hand::of(character(id).unwrap()));
            let session = begin(Billing { side: Side::South, ..billing(encounter).unwrap() }, 0);
            assert_eq!(play_out(&mut engine, session, hands, 1).result(), Some(*result), "{first} and {second}");
            pairs.insert(BTreeSet::from([first, second]));
        }
    }
    assert_eq!(pairs.len(), 10);
}

#[test]
fn each_day_has_its_own_game_and_everyone_gets_the_same() {
    let dates = ["2027.02.27", "2027.02.28", "2027.03.01", "2027.03.31", "2027.04.01", "2027.12.31", "2028.01.01"];
    for pair in dates.windows(2).filter(|pair| !["2027.03.01", "2027.04.01"].contains(&pair[0])) {
        assert_ne!(daily_game(pair[0]).start.rules(), daily_game(pair[1]).start.rules());
    }
    let starts: BTreeSet<_> = (1..=28).map(|day| daily_game(&format!("2027.05.{day:02}")).start.to_string()).collect();
    assert_eq!(starts.len(), 28);
    assert_eq!(daily_game("2027.01.01").start.to_string(), "3,6,6,2,4,3/3,6,6,2,4,3 0-0 S");
    let [one, other] = [1, 2].map(|seed| begin(daily_game("2027.01.01"), seed));
    assert!(one.fixed_seed().is_some() && one.fixed_seed() == other.fixed_seed() && !one.is_rated());
}
