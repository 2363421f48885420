//! The terms of the next game: clocks, names and seats, and each game's house rules.

use super::choices::Choices;
use super::parts::{Starter, header};
use super::teams;
use crate::game::base::Action;
use crate::game::base::settings::{Names, SetSettings};
use crate::game::base::text::Words;
use crate::game::ui::kit::{Icon, Item, Labels, Page, PageShape};
use crate::game::ui::navigation::{Nav, Screen};
use crate::rules::{Claims, GrandSlam, HouseRules, Rules};
use crate::session::{Form, Setup, TimeControl};
use bevy::prelude::*;

const MINUTES: [u8; 15] = [1, 2, 3, 5, 7, 10, 15, 20, 25, 30, 45, 60, 90, 120, 180];
const INCREMENTS: [u8; 10] = [0, 1, 2, 3, 5, 10, 15, 20, 30, 60];

pub fn clock_text(words: &Words, control: Option<TimeControl>) -> String {
    control.map_or(words.get("no-clock"), |control| {
        words.with("time-control", [("minutes", control.minutes.into()), ("increment", control.increment.into())])
    })
}

pub fn form_names(words: &Words, form: Form) -> Vec<String> {
    let forms = [
        ("teams", form.teams),
        ("in-rounds", form.in_rounds),
        ("pie", form.pie),
        ("party", form.party),
        ("shuffled", form.shuffled),
        ("hidden-counts", form.hidden_counts),
    ];
    forms.into_iter().filter(|(_, is_on)| *is_on).map(|(key, _)| words.get(key)).collect()
}

pub fn page(choices: Choices, names: Res<Names>) -> Page {
    use crate::game::base::settings::ClockChoice::{Blitz, Custom, Long, Off, Rapid};
    let words = &*choices.words;
    let clocks = [
        ("clock-off", Off),
        ("clock-blitz", Blitz),
        ("clock-rapid", Rapid),
        ("clock-long", Long),
        ("clock-custom", Custom),
    ];
    let mut items = vec![Item::Settings(vec![choices.one_of("clock", |settings| &mut settings.clock, &clocks)])];
    if choices.settings.clock == Custom {
        items.push(Item::Settings(vec![
            choices.along("minutes", |settings| &mut settings.custom_clock.minutes, &MINUTES, |it| it.to_string()),
            choices.along(
                "increment",
                |settings| &mut settings.custom_clock.increment,
                &INCREMENTS,
                |it| it.to_string(),
            ),
        ]));
    }
    let is_alone = choices.settings.opponent.computer || choices.settings.plays_online();
    if !is_alone {
        let seats = [("side-by-side", false), ("face-to-face", true)];
        items.push(Item::Settings(vec![choices.one_of("seats", |settings| &mut settings.face_to_face, &seats)]));
    }
    items.extend((0..if is_alone { 1 } else { 2 }).map(|person| choices.name(&names, person)));
    items.push(Item::Footnote(words.get(if choices.settings.plays_online() {
        "online-clock-help"
    } else {
        "clock-help"
    })));
    Page { shape: PageShape::Side, header: Some(header(words, "terms")), items }
}

pub fn house_rules(In(setup): In<Setup>, choices: Choices, starter: Starter, names: Res<Names>) -> Page {
    let words = &*choices.words;
    let (rules, form, variant) = (setup.rules, setup.form, setup.rules.variant());
    let revised = |setup| Action::from(Nav::Revise(Screen::House(setup)));
    let with = |change: &dyn Fn(&mut HouseRules)| {
        let mut house = rules.house_rules();
        change(&mut house);
        Rules::new(variant, house).ok().map(|rules| revised(Setup { rules, ..setup }))
    };
    let switch = |key, is_on: bool, set: &dyn Fn(bool) -> Option<Action>| {
        let option = |(name, on)| Some((words.get(name), set(on)?, on == is_on));
        let options: Option<Vec<_>> = [("on", true), ("off", false)].into_iter().map(option).collect();
        options.map(|options| words.choice_of(key, options))
    };
    let count = |key, now: u8, field: fn(&mut HouseRules) -> &mut Option<u32>| {
        let steps = [now - 1, now + 1].map(|count| with(&|house| *field(house) = Some(count.into())));
        steps
            .iter()
            .any(Option::is_some)
            .then(|| words.steps(words.get(key), now.to_string(), [Icon::Minus, Icon::Plus], steps))
    };
    // A form is remembered for the next game, and other games' forms stay as they are.
    let in_form = |field: fn(&mut Form) -> &mut bool, on| {
        let (mut chosen, mut settings, mut tried) = (form, *choices.settings, Form::default());
        (*field(&mut chosen), *field(&mut settings.form), *field(&mut tried)) = (on, on, true);
        (tried.for_game(rules) == tried)
            .then(|| Action::both(revised(Setup { form: chosen, ..setup }), SetSettings(settings)))
    };
    let has_empty_capture = rules.house_rules().empty_capture.is_some();
    let slam = rules.house_rules().grand_slam.unwrap_or(GrandSlam::Nothing);
    let slam_option = |&rule: &GrandSlam| {
        Some((words.get(&format!("slam-{}", rule.id())), with(&|house| house.grand_slam = Some(rule))?, rule == slam))
    };
    let slams: Option<Vec<_>> = GrandSlam::ALL.iter().map(slam_option).collect();
    let slam_help = format!("slam-{}-help", slam.id());
    let match_help = if rules.has_rounds() { "rounds-help" } else { "sets-help" };
    let offered = [
        (count("holes", rules.holes(), |house| &mut house.holes), None),
        (count("seeds", rules.seeds(), |house| &mut house.seeds), None),
        (switch("tuzdyq", rules.claims == Claims::Tuzdyq, &|on| with(&|house| house.tuzdyq = Some(on))), None),
        (
            switch("empty-capture", has_empty_capture, &|on| with(&|house| house.empty_capture = Some(on))),
            Some("empty-capture-help"),
        ),
        (slams.map(|options| words.choice_of("grand-slam", options)), Some(&*slam_help)),
        (switch("in-rounds", form.in_rounds, &|on| in_form(|it| &mut it.in_rounds, on)), Some(match_help)),
        (switch("pie", form.pie, &|on| in_form(|it| &mut it.pie, on)), Some("pie-help")),
        (
            switch("hidden-counts", form.hidden_counts, &|on| in_form(|it| &mut it.hidden_counts, on)),
            Some("hidden-counts-help"),
        ),
        (switch("shuffled", form.shuffled, &|on| in_form(|it| &mut it.shuffled, on)), Some("shuffled-help")),
        (switch("party", form.party, &|on| in_form(|it| &mut it.party, on)), Some("party-help")),
        (switch("teams", form.teams, &|on| in_form(|it| &mut it.teams, on)), Some("teams-help")),
    ];
    let mut items = Vec::new();
    for (setting, help) in offered.into_iter().filter_map(|(setting, help)| Some((setting?, help))) {
        items.push(Item::Settings(vec![setting]));
        items.extend(help.map(|key| Item::Footnote(words.get(key))));
    }
    if form.teams && !choices.settings.plays_online() {
        items.extend(teams::seats(&choices, &names));
    }
    items.push(words.button("play", Icon::Play, starter.choose(setup)).primary().into());
    Page { shape: PageShape::Side, header: Some(header(words, &format!("{variant}-name"))), items }
}
