use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::journey::{facing_cousin, folder_after, play_worst};
use super::{Glass, Rig};
use crate::game::base::Action;
use crate::game::base::settings::{Language, Settings, TextSize};
use crate::game::board::{Board, Lens};
use crate::game::features::lessons::{Learn, Task};
use crate::game::features::library::Explore;
use crate::game::features::study::StudyGame;
use crate::game::launch::Launch;
use crate::game::play::{NewGame, Pick};
use crate::game::ui::kit::{Control, Controls, Scroll, theme};
use crate::game::ui::navigation::{Aid, Failure, Field, Nav, Screen, Screens};
use crate::journey::{encounter, stops};
use crate::learn;
use crate::record::Agreement;
use crate::rules::{Place, Side, Variant};
use crate::session::{Form, Setup};
use crate::store::backup::BackupError;

const SIZES: [Vec2; 5] =
    [vec2(1280.0, 720.0), vec2(360.0, 720.0), vec2(844.0, 390.0), vec2(768.0, 1024.0), vec2(2560.0, 1080.0)];

/// What is wrong with the text on screen.
pub(super) fn flaws(rig: &Rig) -> Vec<String> {
    let (Glass { texts, smallest, .. }, screen) = (rig.get::<Glass>(), rig.get::<Lens>().screen);
    let mut flaws: Vec<_> =
        smallest.iter().filter(|(size, _)| *size <= 8).map(|(_, it)| format!("`{it}` is tiny")).collect();
    for (index, (text, rect)) in texts.iter().enumerate() {
        flaws.extend((rect.min.x < 0.0 || rect.max.x > screen.x).then(|| format!("`{text}` is cut off")));
        let overlapped = texts[..index].iter().filter(|(_, other)| rect.shrink(0.5).intersects(other.shrink(0.5)));
        flaws.extend(overlapped.map(|(other, _)| format!("`{text}` overlaps `{other}`")));
    }
    flaws
}

#[test]
fn every_table_fits_every_window_from_both_sides_with_no_cup_covered() {
    let house =
        ["togyzqumalaq,holes=12,seeds=10", "kalah,holes=2,seeds=62", "oware,holes=12", "bestemshe,holes=2,seeds=2"];
    for game in Variant::ALL.iter().map(|variant| variant.id()).chain(house) {
        let mut rig = Rig::at_table(game, "", 1);
        for (size, flipped) in SIZES.into_iter().flat_map(|size| [(size, false), (size, true)]) {
            rig.resize(size);
            rig.rest();
            let what = format!("{game} at {size}, flipped: {flipped}");
            assert_eq!(flaws(&rig), [""; 0], "{what}");
            let (controls, lens) = (rig.get::<Controls>(), rig.get::<Lens>());
            for spot in &rig.get::<Board>().layout.spots {
                for way in [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
                    let at = lens.project((spot.hollow.centre + 0.9 * way * spot.hollow.half_size()).extend(0.0));
                    assert!(
                        at.cmpgt(Vec2::ZERO).all() && at.cmplt(lens.screen).all(),
                        "{what}: {:?} is off screen",
                        spot.place
                    );
                    let wanted =
                        if let Place::Hole(hole) = spot.place { Some(Action::from(Pick::Hole(hole))) } else { None };
                    assert!(
                        wanted.is_none() || controls.at(at).map(|control| control.action.clone()) == wanted,
                        "{what}: {:?}",
                        spot.place
                    );
                    let covers = |(_, rect): &&(String, bevy_egui::egui::Rect)| rect.contains(at.to_array().into());
                    assert_eq!(
                        rig.get::<Glass>().texts.iter().find(covers),
                        None,
                        "{what}: {:?} is covered",
                        spot.place
                    );
                }
            }
            rig.keys(&[KeyCode::KeyF]);
        }
    }
}

#[test]
fn the_near_row_and_the_near_plate_belong_to_the_same_side() {
    let mut rig = Rig::at_table("oware", "", 1);
    for (near, name, other) in [(Side::South, "You", "Computer"), (Side::North, "Computer", "You")] {
        let plate = |name| rig.get::<Glass>().texts.iter().rfind(|(text, _)| text == name).unwrap().1.center().y;
        let row = |side| rig.cup(crate::rules::Hole::new(side, 1)).y;
        assert!(plate(name) > plate(other) && row(near) > row(!near));
        rig.keys(&[KeyCode::KeyF]);
        rig.rest();
    }
}

#[test]
fn every_page_fits_every_window_in_every_language_with_large_and_double_text() {
    let leave = Screen::Leave(Action::default());
    let pages = [
        Screen::Title,
        Screen::Picker,
        Screen::Settings,
        Screen::Pause,
        Screen::Rules,
        Screen::Moves,
        Screen::End,
        Screen::Record,
        leave,
        Screen::Terms,
        Screen::House(Setup { form: Form { teams: true, ..default() }, ..Variant::Yamichki.rules().into() }),
        Screen::Library,
        Screen::PlayOn(Side::South),
        Screen::Details,
        Screen::Collection,
        Screen::Learn,
        Screen::About(Variant::Togyzqumalaq),
        Screen::Puzzles(Variant::Ayo),
        Screen::Lesson(Variant::Bestemshe.rules().into()),
        Screen::Access,
        Screen::Keys,
        Screen::Bind(2),
        Screen::Invite(Aid::Dwell),
        Screen::Write(Field::Moves),
        Screen::Offer(Agreement::Draw),
        Screen::Offer(Agreement::StopAndCount),
        Screen::Resign,
        Screen::Unrate(Action::default()),
        Screen::Unwritten,
        Screen::Restore { date: "2026.12.27".into(), games: 1234 },
        Screen::Failure(Failure::Backup(BackupError::Damaged)),
    ];
    let folder = super::ratings::folder_with_ratings();
    let mut rig = Rig::in_folder(Launch::default(), folder.path());
    rig.act(NewGame::Start(Variant::Togyzqumalaq.rules().into()));
    rig.rest();
    rig.clicks(&["Menu", "Resign", "Resign"]);
    rig.rest();
    assert_pages_fit(&mut rig, &pages);
}

#[test]
fn so_does_every_page_of_the_journey() {
    let (first, last) = (&stops()[0], stops().last().unwrap());
    let bout = |id| Screen::Encounter(encounter(id).unwrap());
    let folder = tempfile::tempdir().unwrap();
    let mut rig = facing_cousin(folder.path());
    play_worst(&mut rig);
    let early = [Screen::End, Screen::Journey, Screen::Stop(first), Screen::Itinerary(first), bout("kitchen-cousin")];
    assert_pages_fit(&mut rig, &[&early[..], &[Screen::Daily, Screen::CallCoach]].concat());
    let folder = folder_after(stops().len());
    let late = [
        Screen::Stop(last),
        bout("yurt-round-5"),
        Screen::Crosstable(last),
        Screen::Keepsakes(None),
        Screen::Opponents,
        Screen::Opponent(&first.characters[2]),
        Screen::Record,
    ];
    assert_pages_fit(&mut Rig::in_folder(Launch::default(), folder.path()), &late);
}

#[test]
fn so_do_a_reviews_story_and_the_mends_for_a_slip() {
    let sheet = include_str!("../../../tests/data/records/clean.pgn");
    let mut rig = Rig::new(Launch::default());
    rig.bring(sheet);
    rig.rest();
    rig.click("Review");
    rig.rest();
    for (language, size) in Language::ALL.into_iter().flat_map(|it| SIZES.map(|size| (it, size))) {
        rig.app.insert_resource(Settings { text_size: TextSize::Largest, language: Some(language), ..default() });
        rig.resize(size);
        rig.rest();
        assert_eq!(flaws(&rig), [""; 0], "at {size} in {language:?}");
    }
    rig.bring(&sheet.replace("12. 59 67", "12. 59 68"));
    rig.rest();
    let failure = rig.screen().unwrap();
    assert_pages_fit(&mut rig, &[failure]);
}

#[test]
fn so_do_the_explorer_and_a_coachs_puzzles() {
    let mut rig = super::explorer::exploring(super::explorer::GAMES);
    rig.act(Explore::Player("Ani".into()));
    for (language, size) in Language::ALL.into_iter().flat_map(|it| SIZES[..3].iter().map(move |&size| (it, size))) {
        for (text_size, scroll) in
            [(TextSize::Largest, f32::MIN), (TextSize::Double, f32::MIN), (TextSize::Largest, f32::MAX)]
        {
            rig.app.insert_resource(Settings { text_size, language: Some(language), ..default() });
            rig.resize(size);
            rig.act(Scroll(scroll));
            rig.rest();
            assert_eq!(flaws(&rig), [""; 0], "at {size} in {language:?}, {text_size:?}");
        }
    }
    let mut rig = Rig::new(Launch::default());
    rig.bring(&super::puzzles::missed().1);
    rig.rest();
    rig.click("Find puzzles");
    rig.rest();
    assert_pages_fit(&mut rig, &[Screen::Mined, Screen::Compose]);
}

pub(super) fn assert_pages_fit(rig: &mut Rig, pages: &[Screen]) {
    let pages = || pages.iter().cloned();
    let mut found = Vec::new();
    let sizes = SIZES
        .map(|size| (size, TextSize::Largest))
        .into_iter()
        .chain(SIZES[..3].iter().map(|&size| (size, TextSize::Double)));
    let cases = sizes.flat_map(|size| pages().map(move |page| (size, page)));
    for (language, ((size, text_size), page)) in
        Language::ALL.into_iter().flat_map(|it| cases.clone().map(move |case| (it, case)))
    {
        let settings = Settings { text_size, language: Some(language), ..default() };
        rig.app.insert_resource(settings);
        // Asking for the title would leave an online game.
        rig.app.world_mut().resource_mut::<Screens>().open(Screen::Title);
        rig.act(Nav::Open(page.clone()));
        rig.resize(size);
        rig.act(Scroll(f32::MIN));
        rig.frames(1);
        let what = format!("{} at {size} in {language:?}, {text_size:?}", page.name());
        found.extend(flaws(rig).into_iter().map(|flaw| format!("{what}: {flaw}")));
        let Controls { list, zoom, .. } = rig.get::<Controls>();
        let is_poor = |control: &&Control| control.rect.size().min_element() * zoom < 43.9 || control.label.is_empty();
        found.extend(list.iter().find(is_poor).map(|control| format!("{what}: {control:?}")));
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn numerals_and_text_have_a_contrast_of_at_least_four_and_a_half_and_in_the_flat_view_seven() {
    let light = |colour: Color32| Color::srgb_u8(colour.r(), colour.g(), colour.b()).luminance() + 0.05;
    for ground in [theme::INK, theme::RAISED, theme::LIT] {
        for ink in [theme::CREAM, theme::MUTED, theme::GOLD, theme::TURQUOISE, theme::CORAL] {
            assert!(light(ink) / light(ground) >= 4.5, "{ink:?} on {ground:?}");
            assert!(light(theme::stark(ink)) / light(theme::stark(ground)) >= 7.0, "{ink:?} on {ground:?}");
        }
    }
}

#[test]
fn every_lesson_shows_its_words_and_its_button_on_a_phone_without_scrolling() {
    let mut rig = Rig::new(Launch::default());
    rig.resize(vec2(360.0, 720.0));
    let mut hidden = Vec::new();
    for (language, &variant) in Language::ALL.into_iter().flat_map(|it| Variant::ALL.iter().map(move |game| (it, game)))
    {
        rig.app.insert_resource(Settings { language: Some(language), reduced_motion: Some(true), ..default() });
        for (index, step) in learn::lesson(variant).steps.iter().enumerate() {
            rig.act(Learn::Begin(Task::Step(variant, index), None));
            rig.rest();
            rig.click_move(step.answer());
            rig.rest();
            let is_seen = |control: &Control| control.clip.contains(control.rect.max);
            let is_onwards = |control: &Control| control.rect.width() > 200.0 && !control.is_cup();
            hidden.extend((!is_seen(rig.control(is_onwards))).then(|| format!("{} in {language:?}", step.key)));
        }
    }
    assert!(hidden.is_empty(), "{hidden:#?}");
}

#[test]
fn the_flat_board_and_double_text_fit_every_game_and_panel() {
    let mut found = Vec::new();
    for game in Variant::ALL.iter().map(|variant| variant.id()).chain(["togyzqumalaq,holes=12,seeds=10"]) {
        for (flat, text_size) in [(true, TextSize::Normal), (true, TextSize::Double), (false, TextSize::Double)] {
            let mut rig = Rig::at_table(game, "", 0);
            rig.set(|it| {
                (it.access.flat, it.text_size, it.values, it.reduced_motion) = (flat, text_size, false, Some(true));
            });
            for action in [Action::from(Nav::Resume), Action::from(StudyGame { with_review: false })] {
                rig.act(action.clone());
                for size in &SIZES[..3] {
                    rig.resize(*size);
                    rig.frames(4);
                    let what = format!("{game} at {size}, flat: {flat}, {text_size:?}, {action:?}");
                    found.extend(flaws(&rig).first().map(|flaw| format!("{what}: {flaw}")));
                    let (controls, screen) =
                        (rig.get::<Controls>(), Rect::from_corners(Vec2::ZERO, rig.get::<Lens>().screen));
                    for cup in controls.list.iter().filter(|control| control.is_cup()) {
                        let is_reached = controls.at(cup.rect.center()).is_some_and(|it| it.id == cup.id);
                        assert!(is_reached && screen.contains(cup.rect.center()), "{what}: {cup:?}");
                    }
                }
            }
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn the_title_needs_no_scrolling_in_a_short_window() {
    let mut rig = Rig::new(Launch::default());
    for height in [390.0, 500.0, 540.0, 600.0, 620.0, 720.0] {
        rig.resize(vec2(960.0, height));
        rig.rest();
        let hidden: Vec<_> = rig.get::<Controls>().list.iter().filter(|it| it.rect.max.y > it.clip.max.y).collect();
        assert!(hidden.is_empty(), "at {height}: {hidden:?}");
    }
}

#[test]
fn text_at_two_hundred_percent_is_twice_as_high() {
    for size in &SIZES[..3] {
        let mut rig = Rig::at_table("oware", "", 0);
        rig.resize(*size);
        rig.keys(&[KeyCode::F1]);
        let [usual, double] = [TextSize::Normal, TextSize::Double].map(|text_size| {
            rig.set(|settings| settings.text_size = text_size);
            let (_, rect) = rig.get::<Glass>().texts.iter().find(|(text, _)| text == "Sowing").unwrap();
            rect.height() * rig.get::<Controls>().zoom
        });
        assert!((double / usual - 2.0).abs() < 0.15, "{usual} and {double} at {size}");
    }
}
