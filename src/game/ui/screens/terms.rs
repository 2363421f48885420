//! The terms of the next game: clocks, names and seats, and each game's house rules.

use crate::game::action::Action;
use crate::game::play::{Form, Order};
use crate::game::settings::ClockChoice;
use crate::game::typing::Field;
use crate::game::ui::Screen;
use crate::game::ui::icons::Icon;
use crate::game::ui::page::{Item, Page, Shape};
use crate::game::ui::phrases::shortened;
use crate::game::ui::view::View;
use crate::game::ui::widgets::Button;
use crate::rules::{Claims, HouseRules, Rules};

const MINUTES: [u8; 15] = [1, 2, 3, 5, 7, 10, 15, 20, 25, 30, 45, 60, 90, 120, 180];
const INCREMENTS: [u8; 10] = [0, 1, 2, 3, 5, 10, 15, 20, 30, 60];

/// The clock that is chosen, in a few words.
pub fn summary(view: &View) -> String {
    view.settings.time_control().map_or(view.words.get("no-clock"), |control| {
        view.words.with("time-control", [("minutes", control.minutes.into()), ("increment", control.increment.into())])
    })
}

pub fn page(view: &View) -> Page {
    use ClockChoice::{Blitz, Custom, Long, Off, Rapid};
    let clocks = [
        ("clock-off", Off),
        ("clock-blitz", Blitz),
        ("clock-rapid", Rapid),
        ("clock-long", Long),
        ("clock-custom", Custom),
    ];
    let mut items = vec![Item::Settings(vec![view.one_of("clock", |settings| &mut settings.clock, &clocks)])];
    if view.settings.clock == Custom {
        items.push(Item::Settings(vec![
            view.along("minutes", |settings| &mut settings.custom_clock.minutes, &MINUTES, |it| it.to_string()),
            view.along("increment", |settings| &mut settings.custom_clock.increment, &INCREMENTS, |it| it.to_string()),
        ]));
    }
    let is_alone = view.settings.opponent.computer;
    if !is_alone {
        let seats = [("side-by-side", false), ("face-to-face", true)];
        items.push(Item::Settings(vec![view.one_of("seats", |settings| &mut settings.face_to_face, &seats)]));
    }
    items.extend((0..if is_alone { 1 } else { 2 }).map(|person| name_button(view, person)));
    items.push(Item::Footnote(view.words.get("clock-help")));
    Page { shape: Shape::Side, header: Some(view.header("terms")), items }
}

pub fn name_button(view: &View, person: usize) -> Item {
    let (field, name) = (Field::Name(person), shortened(view.names.get(person), 20));
    let label = if name.is_empty() { view.words.get(field.title()) } else { name };
    Button::new(label, Icon::Pencil, Action::Open(Screen::Write(field))).into()
}

pub fn house_rules(view: &View, order: Order) -> Page {
    let (rules, form, variant) = (order.rules, order.form, order.rules.variant());
    let revised = |order| Action::Revise(Screen::House(order));
    let with = |change: &dyn Fn(&mut HouseRules)| {
        let mut house = rules.house_rules();
        change(&mut house);
        Rules::new(variant, house).ok().map(|rules| revised(Order { rules, ..order }))
    };
    let switch = |key, is_on: bool, set: &dyn Fn(bool) -> Option<Action>| {
        let option = |(name, on)| Some((view.words.get(name), set(on)?, on == is_on));
        let options: Option<Vec<_>> = [("on", true), ("off", false)].into_iter().map(option).collect();
        options.map(|options| view.choice_of(key, options))
    };
    let count = |key, now: u8, field: fn(&mut HouseRules) -> &mut Option<u32>| {
        let steps = [now - 1, now + 1].map(|count| with(&|house| *field(house) = Some(count.into())));
        let setting = view.steps(view.words.get(key), now.to_string(), [Icon::Minus, Icon::Plus], steps);
        steps.iter().any(Option::is_some).then_some(setting)
    };
    let in_form = |form| Some(revised(Order { form, ..order }));
    let has_empty_capture = rules.house_rules().empty_capture.is_some();
    let (may_hide, is_relay) = (variant.hides_counts_by_custom(), rules.has_directions());
    let choices = [
        (count("holes", rules.holes(), |house| &mut house.holes), None),
        (count("seeds", rules.seeds(), |house| &mut house.seeds), None),
        (switch("tuzdyq", rules.claims == Claims::Tuzdyq, &|on| with(&|house| house.tuzdyq = Some(on))), None),
        (
            switch("empty-capture", has_empty_capture, &|on| with(&|house| house.empty_capture = Some(on))),
            Some("empty-capture-help"),
        ),
        (
            switch("hidden-counts", form.hidden_counts, &|on| {
                in_form(Form { hidden_counts: on, ..form }).filter(|_| may_hide)
            }),
            Some("hidden-counts-help"),
        ),
        (
            switch("shuffled", form.shuffled, &|on| in_form(Form { shuffled: on, ..form }).filter(|_| is_relay)),
            Some("shuffled-help"),
        ),
        (
            switch("party", form.party, &|on| in_form(Form { party: on, ..form }).filter(|_| is_relay)),
            Some("party-help"),
        ),
        (
            switch("teams", form.teams, &|on| in_form(Form { teams: on, ..form }).filter(|_| is_relay)),
            Some("teams-help"),
        ),
    ];
    let mut items = Vec::new();
    for (setting, help) in choices.into_iter().filter_map(|(setting, help)| Some((setting?, help))) {
        items.push(Item::Settings(vec![setting]));
        items.extend(help.map(|key| Item::Footnote(view.words.get(key))));
    }
    if form.teams {
        items.extend(super::teams::seats(view));
    }
    items.push(view.button("play", Icon::Play, view.choose(order)).primary().into());
    Page { shape: Shape::Side, header: Some(view.header(&format!("{variant}-name"))), items }
}
