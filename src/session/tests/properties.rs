//! Two running copies on one store, each doing anything at any time. `OTAU_SOAK` multiplies the runs.

use std::collections::BTreeSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::{COMPUTER, occasion, start};
use crate::record::{self, Agreement};
use crate::rules::{BySide, Position, Side, Variant};
use crate::session::{Form, Keeper, Made, Offer, Player, Ratings, Refused, Replacing, Session, Setup, link};
use crate::store::memory::Memory;
use crate::store::{Store, text_of};

const RUNS: u64 = 40;
const STEPS_IN_A_RUN: usize = 250;
const GAMES: [Variant; 5] = [Variant::Tihbat, Variant::Zacoc, Variant::Kalah, Variant::Yamichki, Variant::Oware];

type Random = Xoshiro256PlusPlus;
type Line = Vec<Position>;

struct Window {
    store: Store,
    keeper: Keeper,
    ratings: Ratings,
}

impl Window {
    fn open(memory: &Memory) -> Self {
        let mut store = Store::new(memory.clone());
        Self { keeper: Keeper::open(&mut store), ratings: store.load().unwrap().unwrap_or_default(), store }
    }
}

fn line(session: &Session) -> Line {
    session.record().history(session.record().end())
}

fn saved(memory: &Memory) -> Option<Session> {
    Store::new(memory.clone()).load().unwrap()
}

/// Every line that the store holds, in the saved game or the library.
fn stored_lines(memory: &Memory) -> Vec<Line> {
    let mut store = Store::new(memory.clone());
    let ids = store.game_ids().unwrap();
    let filed = ids.iter().map(|id| record::read_one(&store.load_game(id).unwrap().unwrap().record).unwrap());
    filed.map(|record| record.history(record.end())).chain(saved(memory).as_ref().map(line)).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Happening {
    Move,
    Undo,
    Redo,
    Offer,
    Answer,
    Resign,
    Wait,
    Flip,
    Hint,
    Link,
    Refresh,
    Reload,
    NewGame,
    Rematch,
}

fn random_step(random: &mut Random) -> Happening {
    use Happening::*;
    let rare = [Undo, Redo, Offer, Answer, Resign, Wait, Wait, Flip, Hint, Link, Refresh, Reload, NewGame, Rematch];
    if random.random_bool(0.5) { Move } else { *rare.choose(random).unwrap() }
}

/// Returns whether the copy did what it was asked.
fn take(step: Happening, copy: &mut Window, memory: &Memory, random: &mut Random) -> bool {
    let Window { store, keeper, .. } = copy;
    let (side, id) = (*Side::BOTH.choose(random).unwrap(), random.random::<u64>().to_string());
    let is_done = |made: Made<()>| made == Made::Done(());
    let any_move = |session: &Session, random: &mut Random| {
        let drawn = session.drawn();
        session.position().legal_moves().filter(|mv| drawn.is_none_or(|it| it.number == mv.hole)).choose(random)
    };
    match step {
        Happening::Move => {
            is_done(keeper.play(store, |it| it.play(any_move(it, random).ok_or(Refused::NotNow)?).map(drop)))
        }
        Happening::Undo => is_done(keeper.play(store, Session::undo)),
        Happening::Redo => is_done(keeper.play(store, Session::redo)),
        Happening::Offer => {
            let agreement = *[Agreement::Draw, Agreement::StopAndCount].choose(random).unwrap();
            is_done(keeper.note(store, |it| it.offer(Offer { by: side, agreement })))
        }
        Happening::Answer if random.random() => is_done(keeper.note(store, |it| it.decline(side).map(drop))),
        Happening::Answer => is_done(keeper.play(store, |it| it.accept(side).map(drop))),
        Happening::Resign => is_done(keeper.play(store, |it| it.resign(side).map(drop))),
        Happening::Wait => {
            let has_passed = is_done(keeper.pass_time(store, *[0.3, 2.0, 170.0].choose(random).unwrap()));
            if keeper.session().is_some_and(Session::is_out_of_time) {
                keeper.play(store, Session::call_time);
            }
            has_passed
        }
        Happening::Flip => is_done(keeper.note(store, |it| {
            it.flip();
            Ok(())
        })),
        Happening::Hint => is_done(keeper.note(store, |it| {
            it.take_help();
            Ok(())
        })),
        Happening::Link => is_done(keeper.play(store, |it| {
            let mut friend = Session::from_link(id, link::read(&it.clone().share()).unwrap());
            friend.play(any_move(&friend, random).ok_or(Refused::NotNow)?)?;
            it.continue_with(&link::read(&friend.share()).unwrap())
        })),
        Happening::Refresh => keeper.refresh(store),
        Happening::Reload => {
            *copy = Window::open(memory);
            true
        }
        Happening::NewGame | Happening::Rematch => {
            let rules = GAMES.choose(random).unwrap().rules();
            let form = Form { party: rules.has_directions() && random.random(), ..Form::default() };
            let next = match keeper.session().filter(|_| step == Happening::Rematch) {
                Some(last) => last.rematch(occasion(&id)),
                None => start(Setup { rules, form }, *[COMPUTER, Player::Human].choose(random).unwrap(), &id),
            };
            keeper.replace(store, next, Replacing::KeepOld).is_ok()
        }
    }
}

/// What must hold of any session, and between its states before and after a step that was taken.
fn check_session(step: Happening, before: Option<&Session>, after: &Session) {
    assert_eq!(after.position(), after.record().final_position());
    assert_eq!(after.plies, after.record().main_line().count());
    let reloaded: Session = serde_json::from_str(&serde_json::to_string(after).unwrap()).unwrap();
    assert_eq!((text_of(&reloaded), reloaded.position()), (text_of(after), after.position()));
    assert_eq!(link::read(&after.clone().share()).unwrap().final_position(), after.position());
    assert!(after.standing_offer().is_none() || !after.is_over());
    let Some(before) = before.filter(|before| before.id() == after.id() && step != Happening::Reload) else { return };
    assert_eq!((before.seats(), before.form()), (after.seats(), after.form()));
    assert!(before.record().tags().all(|(name, _)| before.record().tag(name) == after.record().tag(name)));
    assert!(
        !after.is_rated() || before.is_rated() && !matches!(step, Happening::Undo | Happening::Hint | Happening::Link)
    );
    if !matches!(step, Happening::Move | Happening::Link | Happening::Undo | Happening::Redo | Happening::Refresh) {
        let [was, is] = [before, after].map(|session| session.seconds_left().unwrap());
        assert!(Side::BOTH.iter().all(|&side| (0.0..=was[side]).contains(&is[side])), "time was given back");
    }
}

fn shown(session: &Session) -> (Position, Option<BySide<u32>>, Side, BySide<u32>, bool) {
    let clocks = session.seconds_left().map(|left| BySide::from_fn(|side| left[side].ceil() as u32));
    (session.position(), clocks, session.near_side(), session.series(), session.is_rated())
}

/// One run of random steps. Returns how many games it rated.
fn run(seed: u64, taken: &mut BTreeSet<Happening>) -> usize {
    let (memory, random) = (Memory::default(), &mut Random::seed_from_u64(seed));
    let mut copies = [Window::open(&memory), Window::open(&memory)];
    let (mut rated, mut undone, mut turn) = (BTreeSet::new(), Vec::<Line>::new(), 0);
    let mut was_failing = [false; 2];
    for number in 0..STEPS_IN_A_RUN {
        turn ^= usize::from(random.random_bool(0.2));
        if random.random_bool(0.05) {
            memory.contents().refuses = *[None, None, None, Some("library/"), Some("game")].choose(random).unwrap();
        }
        let (step, copy) = (random_step(random), &mut copies[turn]);
        println!("run {seed}, step {number}: copy {turn}, {step:?}");
        let (before, was_stored) = (copy.keeper.session().cloned(), stored_lines(&memory));
        let was_saved = saved(&memory);
        let is_taken = take(step, copy, &memory, random);
        let has_failed = !copy.keeper.take_errors().is_empty();
        let is_saved_afresh = step == Happening::Reload || is_taken && step == Happening::NewGame;
        was_failing[turn] = has_failed || was_failing[turn] && !is_saved_afresh;
        let Some(after) = copy.keeper.session() else { continue };
        taken.extend(is_taken.then_some(step));
        check_session(step, before.as_ref().filter(|_| is_taken), after);

        // Moves leave the store, or the copy that made them, only by being undone by someone who saw them.
        undone.extend(before.as_ref().filter(|_| is_taken && step == Happening::Undo).map(line));
        let mut kept = stored_lines(&memory);
        let is_in = |lines: &[Line], line: &Line| line.len() == 1 || lines.iter().any(|it| it.starts_with(line));
        assert!(was_stored.iter().all(|line| is_in(&kept, line) || is_in(&undone, line)), "the store lost a game");
        kept.push(line(after));
        let own = before.as_ref().filter(|_| step != Happening::Reload).map(line);
        assert!(own.is_none_or(|own| is_in(&kept, &own) || is_in(&undone, &own)), "the copy lost its game");

        let now_saved = saved(&memory);
        // A copy that is behind finds out when its clock next shows another second.
        let has_looked = is_taken && (step != Happening::Wait || before.as_ref().map(shown) != Some(shown(after)));
        if has_looked && !was_failing[turn] && now_saved.as_ref().is_some_and(|it| it.id() == after.id()) {
            assert_eq!(now_saved.as_ref().map(shown), Some(shown(after)), "a reload would show something else");
        }
        if matches!(step, Happening::Flip | Happening::Hint | Happening::Offer | Happening::Refresh)
            && !was_failing[turn]
        {
            assert_eq!(
                was_saved.map(|it| it.id),
                now_saved.map(|it| it.id),
                "an idle copy took the saved game's place"
            );
        }

        copy.ratings.count(after, &mut copy.store).unwrap();
        rated.extend(after.rated_result().map(|game| game.id));
        let ratings: Ratings = copy.store.load().unwrap().unwrap_or_default();
        let results = GAMES.iter().filter_map(|&game| Some(ratings.standing(game)?.results()));
        assert_eq!(results.map(|it| (it.won + it.drawn + it.lost) as usize).sum::<usize>(), rated.len());
    }
    rated.len()
}

#[test]
fn two_copies_doing_anything_lose_no_game_and_rate_none_twice() {
    let runs = RUNS * std::env::var("OTAU_SOAK").map_or(1, |times| times.parse().unwrap());
    let mut taken = BTreeSet::new();
    let rated: usize = (0..runs).map(|seed| run(seed, &mut taken)).sum();
    assert!(taken.len() == 14 && rated as u64 > runs, "{taken:?} rated {rated} games");
}
