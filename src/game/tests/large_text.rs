use bevy::prelude::*;

use super::{Glass, Rig};
use crate::game::base::settings::{Language, Settings, TextSize};
use crate::game::base::text::Words;
use crate::game::features::lessons::{Learn, Task};
use crate::game::launch::Launch;
use crate::game::ui::kit::{Control, Controls};
use crate::learn;
use crate::rules::Variant;

/// The shorter side of the smallest cup's target, in pixels.
fn cup_size(rig: &Rig) -> f32 {
    let Controls { list, zoom, .. } = rig.get::<Controls>();
    list.iter().filter(|it| it.is_cup()).map(|cup| cup.rect.size().min_element() * zoom).fold(f32::MAX, f32::min)
}

#[test]
fn the_flat_board_keeps_its_size_when_the_text_is_doubled_on_a_small_laptop() {
    let mut found = Vec::new();
    for (game, least) in [("togyzqumalaq", 0.97), ("oware", 0.97), ("yamichki", 0.8)] {
        let mut rig = Rig::at_table(game, "", 0);
        for size in [vec2(1024.0, 768.0), vec2(1024.0, 600.0), vec2(1024.0, 540.0), vec2(1280.0, 720.0)] {
            rig.resize(size);
            let [usual, double] = [TextSize::Normal, TextSize::Double].map(|text_size| {
                rig.set(|it| (it.access.flat, it.text_size) = (true, text_size));
                rig.rest();
                cup_size(&rig)
            });
            found.extend((double < least * usual).then(|| format!("{game} at {size}: {usual} became {double}")));
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn with_double_text_a_phone_shows_each_lessons_task_and_then_its_button_without_scrolling() {
    let mut rig = Rig::new(Launch::default());
    let mut found = Vec::new();
    for (language, size) in
        Language::ALL.into_iter().flat_map(|it| [(it, vec2(360.0, 720.0)), (it, vec2(844.0, 390.0))])
    {
        let text_size = TextSize::Double;
        rig.app.insert_resource(Settings {
            language: Some(language),
            reduced_motion: Some(true),
            text_size,
            ..default()
        });
        rig.resize(size);
        for (variant, (index, step)) in
            Variant::ALL.iter().flat_map(|&it| learn::lesson(it).steps.iter().enumerate().map(move |step| (it, step)))
        {
            rig.act(Learn::Begin(Task::Step(variant, index), None));
            rig.rest();
            let what = format!("{} in {language:?} at {size}", step.key);
            found.extend((!rig.has_in_view(&rig.get::<Words>().get(&step.key))).then(|| format!("{what}: the task")));
            found.extend((cup_size(&rig) < 20.0).then(|| format!("{what}: cups of {}", cup_size(&rig))));
            rig.click_move(step.answer());
            rig.rest();
            let is_onwards = |control: &Control| control.rect.width() > 120.0 && !control.is_cup();
            found.extend((!rig.control(is_onwards).is_in_view()).then(|| format!("{what}: the button")));
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn the_flat_steppe_board_numbers_its_holes_on_a_phone() {
    let mut rig = Rig::at_table("togyzqumalaq", "", 0);
    for (size, text_size) in [vec2(360.0, 640.0), vec2(390.0, 844.0), vec2(844.0, 390.0)]
        .into_iter()
        .flat_map(|it| [(it, TextSize::Normal), (it, TextSize::Double)])
    {
        rig.set(|it| (it.access.flat, it.text_size) = (true, text_size));
        rig.resize(size);
        rig.rest();
        let count =
            |number: u8| rig.get::<Glass>().texts.iter().filter(|(text, _)| *text == number.to_string()).count();
        assert_eq!((1..=8).map(count).collect::<Vec<_>>(), [2; 8], "at {size}, {text_size:?}");
    }
}

#[test]
fn face_to_face_on_a_phone_on_its_side_the_cups_are_nearly_as_large_as_side_by_side() {
    for game in ["togyzqumalaq", "oware", "yamichki"] {
        let mut rig = Rig::at_table(game, "", 0);
        rig.resize(vec2(844.0, 390.0));
        let [beside, facing] = [false, true].map(|is_facing| {
            rig.set(|it| it.face_to_face = is_facing);
            rig.rest();
            cup_size(&rig)
        });
        println!("{game}: {beside} and {facing}");
        assert!(facing >= 36.0 && facing >= 0.88 * beside, "{game}: {beside} and {facing}");
    }
}
