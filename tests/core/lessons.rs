//! Plays every step of every lesson, and holds what its file claims to the rules.

use std::collections::{BTreeMap, BTreeSet};

use otau::learn::{PUZZLE_GAMES, Step, Theme, lesson, puzzles};
use otau::record::notate;
use otau::rules::Side::{North, South};
use otau::rules::{Event, Hole, Move, Place, Position, Variant};
use serde_json::Value;

const LANGUAGES: [&str; 3] = ["en", "kk", "ru"];

fn asset(path: &str) -> String {
    std::fs::read_to_string(format!("{}/assets/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Every step, with its entry in the file.
fn steps() -> impl Iterator<Item = (&'static Step, Value)> {
    Variant::ALL.iter().flat_map(|&variant| {
        let file: Value = serde_json::from_str(&asset(&format!("lessons/{variant}.json"))).unwrap();
        lesson(variant).steps.iter().zip(file["steps"].as_array().unwrap().clone())
    })
}

fn messages(language: &str) -> BTreeMap<String, String> {
    let text = asset(&format!("text/learn/{language}.ftl")).replace("\n ", " ");
    let mut messages = BTreeMap::new();
    for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let (key, value) = line.split_once(" = ").unwrap_or_else(|| panic!("{language}: {line}"));
        assert!(messages.insert(key.to_owned(), value.to_owned()).is_none(), "{language} has {key} twice");
    }
    messages
}

fn place(word: &str) -> Place {
    match word.split_at(1) {
        ("S", number) => Hole::new(South, number.parse().unwrap()).into(),
        ("N", number) => Hole::new(North, number.parse().unwrap()).into(),
        _ => Some(Place::Store(South)).filter(|_| word == "store").unwrap(),
    }
}

struct Played {
    before: Position,
    mv: Move,
    after: Position,
    trace: Vec<Event>,
}

impl Played {
    fn new(before: &Position, mv: Move) -> Self {
        let (after, trace) = before.play_traced(mv).unwrap();
        Self { before: *before, mv, after, trace }
    }

    fn all(before: &Position) -> impl Iterator<Item = Self> {
        before.legal_moves().map(|mv| Self::new(before, mv))
    }

    fn count(&self, test: impl Fn(&Event) -> bool) -> usize {
        self.trace.iter().filter(|event| test(event)).count()
    }

    fn taken(&self) -> usize {
        let count = |event: &Event| match *event {
            Event::Capture { to, .. } if to == Place::Store(!self.before.side()) => 0,
            Event::Capture { count, .. } | Event::Seize { count, .. } => count.into(),
            _ => 0,
        };
        self.trace.iter().map(count).sum()
    }

    fn landing(&self) -> Option<Place> {
        self.trace.iter().rev().find_map(|event| if let Event::Drop(place) = *event { Some(place) } else { None })
    }

    fn meets(&self, facts: &Value) -> bool {
        facts.as_str().unwrap().split(", ").all(|fact| self.shows(fact))
    }

    /// The words are listed in `docs/learning.md`.
    fn shows(&self, fact: &str) -> bool {
        let number = |word: &str| word.parse::<usize>().unwrap();
        let (outcome, mut replies) = (self.after.outcome(), Self::all(&self.after));
        match fact.split(' ').collect::<Vec<_>>()[..] {
            ["from", hole] => usize::from(self.mv.number()) == number(hole),
            ["way", way] => self.mv.direction.is_some_and(|direction| format!("{direction:?}") == way),
            ["sows", count] => self.count(|event| matches!(event, Event::Drop(_))) == number(count),
            ["laps", count] => self.count(|event| matches!(event, Event::Lift { .. })) == number(count),
            ["tolls", count] => self.count(|event| matches!(event, Event::Toll(_))) == number(count),
            ["holes", count] => self.count(|event| matches!(event, Event::Capture { .. })) == number(count),
            ["lands", at] => self.landing() == Some(place(at)),
            ["holds", at, count] => usize::from(self.after.count(place(at))) == number(count),
            ["store", count] => usize::from(self.after.store(South)) == number(count),
            ["takes", count] => self.taken() == number(count),
            ["captures"] => self.taken() > 0,
            ["most"] => Self::all(&self.before).all(|other| other.taken() <= self.taken()),
            ["claims"] => self.count(|event| matches!(event, Event::Claim(_))) > 0,
            ["refused", why] => {
                self.count(|event| matches!(event, Event::Refused(_, bar) if format!("{bar:?}") == why)) > 0
            }
            ["bars", hole] => {
                let mv: Move = hole.parse().unwrap();
                self.before.count(Hole::new(South, mv.hole)) > 0 && self.before.check(mv).is_err()
            }
            ["safari"] => self.mv.is_safari(),
            ["takasia"] => self.after.takasia().is_some(),
            ["again"] => self.trace.contains(&Event::ExtraTurn),
            ["passes"] => self.trace.contains(&Event::Pass(North)),
            ["goes-on"] => outcome.is_none(),
            ["ends", how] => outcome.is_some_and(|outcome| format!("{:?}", outcome.reason).starts_with(how)),
            ["wins"] => outcome.is_some_and(|outcome| outcome.winner == Some(South)),
            ["written", text] => notate(&self.before, self.mv).unwrap() == text,
            ["safe"] => replies.all(|reply| reply.taken() == 0),
            ["gives-no-tuzdyq"] => replies.all(|reply| !reply.shows("claims")),
            ["survives"] => {
                outcome.is_none() && replies.all(|reply| reply.after.outcome().is_none() || reply.shows("wins"))
            }
            ["threatens", count] => replies.all(|reply| Self::all(&reply.after).any(|mv| mv.taken() >= number(count))),
            _ => panic!("`{fact}` is not a fact"),
        }
    }
}

#[test]
fn a_step_accepts_exactly_the_moves_that_meet_its_goal() {
    for (step, file) in steps() {
        let position = &step.position;
        assert!(position.side() == South && position.outcome().is_none(), "{}", step.key);
        assert_eq!(position.to_string(), file["position"], "{}", step.key);
        let meeting = Played::all(position).filter(|played| played.meets(&file["goal"]));
        let meeting: Vec<_> = meeting.map(|played| played.mv.to_string()).collect();
        assert_eq!(Value::from(meeting), file["accept"], "{}", step.key);
        assert!(position.check(step.answer()).is_ok() && step.accepts(step.answer()), "{}", step.key);
        let on_board = |hole: &Hole| (1..=position.rules().holes()).contains(&hole.number);
        assert!(step.marks.iter().all(on_board), "{}", step.key);
    }
}

#[test]
fn every_accepted_move_and_its_reply_do_what_the_step_says() {
    for (step, file) in steps() {
        for played in Played::all(&step.position).filter(|played| step.accepts(played.mv)) {
            assert!(played.meets(&file["does"]), "{}: {} gives {}", step.key, played.mv, played.after);
            if let Some(reply) = step.reply {
                assert_eq!(played.after.side(), North, "{}", step.key);
                assert!(Played::new(&played.after, reply).meets(&file["reply_does"]), "{}: the reply", step.key);
            }
        }
    }
}

#[test]
fn five_games_have_full_courses_and_the_rest_short_lessons_that_lead_back_to_one() {
    for &variant in Variant::ALL {
        let (steps, relative) = (&lesson(variant).steps, lesson(variant).relative);
        let full = [Variant::Togyzqumalaq, Variant::Ayo, Variant::Yamichki, Variant::Kujifunza, Variant::Bao]
            .contains(&variant);
        assert_eq!(relative.is_none(), full, "{variant}");
        assert!(if full { steps.len() > 4 } else { (2..=4).contains(&steps.len()) }, "{variant}");
        assert!(std::iter::successors(relative, |&game| lesson(game).relative).nth(2).is_none(), "{variant}");
    }
}

#[test]
fn each_diagram_shows_its_topic() {
    for &variant in Variant::ALL {
        let (steps, diagrams) = (&lesson(variant).steps, lesson(variant).diagrams);
        let shows = |index: usize, fact| Played::new(&steps[index].position, steps[index].answer()).shows(fact);
        let gain = if variant == Variant::Avalanche { "again" } else { "captures" };
        assert!(shows(diagrams.sowing, "takes 0") && shows(diagrams.taking, gain), "{variant}");
        assert!(diagrams.winning.is_none_or(|index| shows(index, "wins")), "{variant}");
    }
}

#[test]
fn a_wrong_try_is_explained_by_what_it_did() {
    for (variant, name, mv, key, count) in [
        (Variant::Togyzqumalaq, "even", "1", "miss-own-row", None),
        (Variant::Togyzqumalaq, "even", "8", "miss-odd", Some(7)),
        (Variant::Togyzqumalaq, "odd", "5", "miss-takes", Some(6)),
        (Variant::Togyzqumalaq, "defend", "4", "lesson-togyzqumalaq-defend-run", None),
        (Variant::Togyzqumalaq, "defend", "1", "miss-unsafe", None),
        (Variant::Ayo, "two", "6", "miss-count", Some(5)),
        (Variant::Ayo, "chain", "3", "miss-illegal", None),
        (Variant::Yamichki, "win", "4c", "miss-nothing", None),
    ] {
        let step = lesson(variant).steps.iter().find(|step| step.key == format!("lesson-{variant}-{name}")).unwrap();
        assert_eq!(step.why_not(mv.parse().unwrap()), (key.to_owned(), count), "{}: {mv}", step.key);
    }
}

#[test]
fn every_text_of_a_step_exists_and_fits_a_phone() {
    let mut wanted = BTreeSet::new();
    for (step, _) in steps() {
        wanted.extend([(step.key.clone(), false), (format!("{}-done", step.key), false)]);
        let wrong = step.position.legal_moves().filter(|&mv| !step.accepts(mv));
        wanted.extend(wrong.map(|mv| step.why_not(mv)).map(|(key, count)| (key, count.is_some())));
    }
    for language in LANGUAGES {
        let messages = messages(language);
        for (key, counted) in &wanted {
            let text = messages.get(key).unwrap_or_else(|| panic!("{language} lacks {key}"));
            assert!(text.chars().count() <= 150 && text.contains("$count") == *counted, "{language}: {key}");
        }
        for key in messages.keys().filter(|key| key.starts_with("lesson-")) {
            assert!(wanted.contains(&(key.clone(), false)), "no step shows {key}");
        }
    }
}

#[test]
fn every_goal_theme_game_and_steppe_hole_has_its_words() {
    let english = messages("en");
    for goal in PUZZLE_GAMES.iter().flat_map(|&game| puzzles(game)).map(|puzzle| puzzle.goal) {
        assert_eq!(english[&goal.key()].contains("$count"), goal.count().is_some(), "{goal}");
    }
    let about = Variant::ALL.iter().flat_map(|game| ["story", "names", "aliases"].map(|part| format!("{game}-{part}")));
    let holes = (1..=9).map(|number| format!("hole-name-{number}"));
    for key in about.chain(holes).chain(Theme::ALL.iter().map(|theme| theme.key())) {
        assert!(english.contains_key(&key), "{key}");
    }
}

#[test]
fn the_languages_have_the_same_keys_and_arguments() {
    let shape = |language| messages(language).into_iter().map(|(key, text)| (key, text.contains('$')));
    let [english, others @ ..] = LANGUAGES.map(|language| shape(language).collect::<BTreeSet<_>>());
    for other in others {
        assert_eq!(english.symmetric_difference(&other).next(), None);
    }
}

#[test]
fn other_names_lead_to_the_right_games_in_every_language() {
    for messages in LANGUAGES.map(messages) {
        for (search, games) in [
            ("wari", &["ayo", "oware"][..]),
            ("okwe", &["ayo"]),
            ("toguz korgool", &["togyzqumalaq"]),
            ("тогуз коргоол", &["togyzqumalaq"]),
            ("hefari", &["zacoc"]),
            ("mancala", &["kalah", "avalanche"]),
            ("sungka", &["congkak"]),
            ("congklak", &["congkak"]),
        ] {
            let finds = |id: &&str| search.split(' ').all(|word| messages[&format!("{id}-aliases")].contains(word));
            assert_eq!(Variant::ALL.iter().map(|game| game.id()).filter(finds).collect::<Vec<_>>(), games);
        }
    }
}
