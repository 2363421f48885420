use bevy::prelude::*;

use super::Rig;
use crate::game::board::{Board, Glide, Lens, Stage, Venue};
use crate::game::play::{Flip, GameCommand};
use crate::game::ui::navigation::Nav;
use crate::rules::{Hole, Side};

/// At the title, with a game to go back to.
fn at_title(game: &str) -> Rig {
    let mut rig = Rig::at_table(game, "", 0);
    rig.rest();
    rig.clicks(&["Menu", "Title screen"]);
    rig.rest();
    rig
}

fn sit_down(rig: &mut Rig) {
    rig.act(Nav::Resume);
    rig.frames(4);
}

#[test]
fn the_title_shows_the_whole_board_from_where_the_room_was_baked() {
    for game in ["togyzqumalaq", "oware", "zacoc", "yamichki"] {
        let mut rig = at_title(game);
        for size in [vec2(1280.0, 720.0), vec2(360.0, 720.0), vec2(844.0, 390.0), vec2(2560.0, 1080.0)] {
            rig.resize(size);
            rig.rest();
            let (lens, layout) = (rig.get::<Lens>(), &rig.get::<Board>().layout);
            let eye = Venue::EYE * layout.venue_scale() + Vec3::Z * layout.ground;
            assert!(lens.transform().translation.distance(eye) < 0.1, "{game} at {size}");
            for corner in [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)] {
                let seen = lens.project((corner * layout.half).extend(0.0));
                assert!(rig.get::<Stage>().area.contains(seen), "{game}: {seen} at {size}");
            }
        }
    }
}

#[test]
fn sitting_down_is_one_smooth_glide_of_under_two_seconds() {
    let mut rig = at_title("togyzqumalaq");
    sit_down(&mut rig);
    let mut middles = Vec::new();
    while rig.get::<Glide>().is_under_way() {
        rig.frame(1.0 / 60.0);
        middles.push(rig.get::<Lens>().project(Vec3::ZERO));
    }
    assert!((60..120).contains(&middles.len()), "{} frames", middles.len());
    assert!(middles.windows(2).all(|pair| pair[0].distance(pair[1]) < 12.0), "{middles:?}");
    let arrived = *rig.get::<Lens>();
    rig.rest();
    assert_eq!(*rig.get::<Lens>(), arrived);
}

#[test]
fn a_tap_on_a_cup_ends_the_glide_and_plays_nothing() {
    let mut rig = at_title("togyzqumalaq");
    rig.set(|settings| settings.two_taps = false);
    sit_down(&mut rig);
    rig.frame(1.3);
    assert!(rig.get::<Glide>().is_under_way());
    rig.tap_at_once(rig.cup(Hole::new(Side::South, 5)));
    rig.frames(2);
    assert!(!rig.get::<Glide>().is_under_way());
    rig.rest();
    assert_eq!(rig.plies(), 0);
}

#[test]
fn reduced_motion_cuts_to_the_seat() {
    let mut rig = at_title("togyzqumalaq");
    rig.set(|settings| settings.reduced_motion = Some(true));
    sit_down(&mut rig);
    let cut_to = *rig.get::<Lens>();
    rig.rest();
    assert!(cut_to.pitch > 1.0 && cut_to == *rig.get::<Lens>());
}

#[test]
fn the_room_stands_still_while_the_board_is_turned_round() {
    for size in [vec2(1280.0, 720.0), vec2(360.0, 720.0)] {
        let mut rig = Rig::at_table("togyzqumalaq", "", 0);
        rig.resize(size);
        rig.rest();
        let room = |rig: &Rig| Vec2::from_angle(rig.get::<Lens>().yaw - rig.get::<Lens>().seat);
        let before = room(&rig);
        for _ in 0..2 {
            rig.act(Flip);
            for _ in 0..40 {
                rig.frame(0.05);
                assert!(room(&rig).distance(before) < 0.001, "at {size}");
            }
        }
    }
}

#[test]
fn the_end_draws_back_with_the_whole_board_in_view_and_closing_it_sits_down_again() {
    for size in [vec2(1280.0, 720.0), vec2(360.0, 720.0), vec2(844.0, 390.0)] {
        let mut rig = Rig::at_table("togyzqumalaq", "", 0);
        rig.resize(size);
        rig.rest();
        let seated = *rig.get::<Lens>();
        rig.act(GameCommand::Resign(Side::South));
        rig.rest();
        let (lens, half) = (rig.get::<Lens>(), rig.get::<Board>().layout.half);
        assert!(lens.pitch < 0.6, "at {size}");
        for corner in [half, -half, half.with_x(-half.x), half.with_y(-half.y)] {
            assert!(rig.get::<Stage>().area.contains(lens.project(corner.extend(0.0))), "{corner} at {size}");
        }
        let rematch = rig.control(|control| control.label == "Rematch").rect;
        assert!(rig.get::<Stage>().area.intersect(rematch).is_empty(), "the panel hides the board at {size}");
        rig.act(Nav::Back);
        rig.rest();
        assert!(rig.get::<Lens>().is_close_to(&seated), "at {size}");
    }
}
