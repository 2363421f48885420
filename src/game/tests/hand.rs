use bevy::prelude::*;

use super::Rig;
use crate::game::base::FrameSet;
use crate::game::board::sowing::{Playback, Stance};
use crate::game::board::{Board, Cup, Lens, Seed};
use crate::game::play::{Flip, Rivals};
use crate::game::render::HandModel;
use crate::rules::{Hole, Move, Place, Side};

const FRAME: f32 = 1.0 / 60.0;

/// Both rows, both sides, each kind of board, and captures from one cup and from several.
const MOVES: [(&str, &str, u8); 6] = [
    ("togyzqumalaq", "", 7),
    ("togyzqumalaq", "9,9,9,9,9,9,9,9,9/20,7,7,7,7,7,8,9,9 0-0 N", 1),
    ("bestemshe", "", 5),
    ("oware", "1,0,0,0,2,3/2,1,2,4,0,0 17-16 S", 6),
    ("kalah", "4,4,4,4,4,4/4,4,4,4,4,4 0-0 N", 5),
    ("pic", "9,9,3/x,2,9 20-20 S", 3),
];

fn counts(rig: &mut Rig) -> Vec<(Place, usize)> {
    let world = rig.app.world_mut();
    world.query::<&Cup>().iter(world).map(|cup| (cup.place, cup.pile.bodies().len())).collect()
}

/// Calls `look` in each frame that has a hand, for each move on a wide and a tall screen from both seats.
fn watch(mut look: impl FnMut(&mut Rig, Stance, &[Vec3], &[Place])) {
    let model = HandModel::default();
    for (game, position, hole) in MOVES {
        for (size, is_turned) in
            [(vec2(1280.0, 720.0), false), (vec2(1280.0, 720.0), true), (vec2(360.0, 720.0), false)]
        {
            let mut rig = Rig::at_table(game, position, 0);
            rig.resize(size);
            if is_turned {
                rig.act(Flip);
            }
            rig.rest();
            rig.click_move(Move::new(hole));
            let (mut before, mut frames) = (counts(&mut rig), 0);
            while let Some(stance) = rig.get::<Playback>().hand() {
                let now = counts(&mut rig);
                let landed: Vec<_> =
                    now.iter().zip(&before).filter(|(now, was)| now.1 > was.1).map(|it| it.0.0).collect();
                look(&mut rig, stance, &model.points.placed(stance).collect::<Vec<_>>(), &landed);
                (before, frames) = (now, frames + 1);
                rig.frame(FRAME);
            }
            assert!(frames > 60, "{game} had a hand for {frames} frames");
        }
    }
}

#[test]
fn the_hand_never_enters_the_board_or_hides_the_hole_that_a_seed_lands_in() {
    watch(|rig, stance, points, landed| {
        let (layout, lens) = (&rig.get::<Board>().layout, rig.get::<Lens>());
        let lowest = points.iter().map(|point| point.z).fold(f32::MAX, f32::min);
        assert!(lowest > 0.0, "{}: down to {lowest} in {stance:?}", layout.rules);
        // By then a hand that has no more seeds may be on its way elsewhere.
        for &place in landed.iter().filter(|place| matches!(place, Place::Hole(_)) && stance.cupped > 0.99) {
            let middle = lens.project(layout.spot(place).hollow.centre.extend(0.0));
            let gap = points.iter().map(|&point| lens.project(point).distance(middle)).fold(f32::MAX, f32::min);
            assert!(gap > 1.5 * lens.scale(), "{}: {gap} points from {place:?} on {}", layout.rules, lens.screen);
        }
    });
}

#[test]
fn seeds_lie_on_the_palm_and_not_in_it() {
    watch(|rig, stance, points, _| {
        let world = rig.app.world_mut();
        let seeds = world
            .query_filtered::<&Transform, With<Seed>>()
            .iter(world)
            .map(|seed| seed.translation)
            .collect::<Vec<_>>();
        let held = seeds.iter().filter(|seed| seed.z > 5.5 && seed.distance(stance.at) < 4.5 && stance.cupped > 0.99);
        let gaps: Vec<_> =
            held.map(|&seed| points.iter().map(|it| it.distance(seed)).fold(f32::MAX, f32::min)).collect();
        assert!(gaps.iter().all(|&gap| gap > 0.4), "{gaps:?}");
        assert!(gaps.len() < 3 || gaps.iter().any(|&gap| gap < 1.4), "{gaps:?}");
    });
}

#[test]
fn the_hand_comes_from_off_the_screen_on_its_own_side_and_goes_back() {
    for (position, side) in [("", Side::South), ("9,9,9,9,9,9,9,9,9/9,9,9,9,9,9,9,9,9 0-0 N", Side::North)] {
        let mut rig = Rig::at_table("togyzqumalaq", position, 0);
        rig.rest();
        rig.click_move(Move::new(5));
        let stances = std::iter::from_fn(|| rig.get::<Playback>().hand().inspect(|_| rig.frame(FRAME / 4.0)));
        let stances: Vec<_> = stances.collect();
        let (lens, model) = (rig.get::<Lens>(), HandModel::default());
        let screen = Rect::from_corners(Vec2::ZERO, lens.screen);
        assert_eq!(stances[0].at.y < 0.0, side == Side::South);
        assert!(model.points.placed(stances[stances.len() - 1]).all(|point| !screen.contains(lens.project(point))));
    }
}

#[test]
fn reduced_motion_and_yamichki_have_no_hand() {
    for (game, mv, is_still) in [("oware", "3", true), ("yamichki", "6a", false)] {
        let mut rig = Rig::at_table(game, "", 0);
        rig.set(|settings| settings.reduced_motion = Some(is_still));
        rig.click_move(mv.parse().unwrap());
        for _ in 0..60 {
            assert_eq!(rig.get::<Playback>().hand(), None);
            rig.frames(1);
        }
        assert_eq!(rig.plies(), 1);
    }
}

/// For the computer's reply: its rivals, the frames until a cup is marked, and the frames until its seeds are lifted.
fn reply(position: &str, hole: u8) -> (usize, usize, usize) {
    let mut rig = Rig::at_table("oware", position, 7);
    rig.app.init_resource::<Doubts>().add_systems(Update, note_doubts.in_set(FrameSet::Supply));
    rig.click_move(Move::new(hole));
    while rig.get::<Playback>().mover() != Some(Side::North) {
        rig.frame(FRAME);
    }
    let full = counts(&mut rig);
    let (mut frames, mut undecided) = (0, 0);
    while counts(&mut rig) == full {
        undecided += usize::from(undecided == frames && !rig.get::<Playback>().marks_cup());
        frames += 1;
        rig.frame(FRAME);
    }
    assert!(rig.get::<Doubts>().0.iter().all(|&it| full.iter().any(|&(place, count)| place == it.into() && count > 0)));
    (rig.get::<Doubts>().0.len(), undecided, frames)
}

#[derive(Resource, Default)]
struct Doubts(Vec<Hole>);

fn note_doubts(rivals: Res<Rivals>, mut doubts: ResMut<Doubts>) {
    doubts.0.extend(rivals.0.iter().map(|mv| Hole::new(Side::North, mv.hole)));
}

#[test]
fn the_computer_hesitates_where_its_search_did_and_plays_a_forced_move_at_once() {
    let (doubts, undecided, forced) = reply("1,1,4,4,0,0/0,0,0,0,0,3 17-18 S", 1);
    assert!(doubts == 0 && undecided == 0 && forced < 25, "{forced} frames");
    let replies: Vec<_> = (1..=6).map(|hole| reply("", hole)).collect();
    assert!(replies.iter().any(|&(doubts, ..)| doubts > 0), "{replies:?}");
    for (doubts, undecided, frames) in replies {
        assert!(
            (40 * doubts..=50 * doubts).contains(&undecided) && frames > undecided + forced,
            "{doubts}: {undecided}"
        );
    }
}
