//! Pieces at rest, in the cups of the real boards.

use bevy::prelude::*;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::Rig;
use crate::game::base::Redraw;
use crate::game::board::{BoardStyle, Layout, Spot};
use crate::game::play::NewGame;
use crate::physics::{Body, PUCK_HEIGHT, Packing, Pile};
use crate::rules::{Hole, Place, Side, Variant};

/// Five hundredths of a piece's radius.
const OVERLAP: f32 = 0.05;

fn assert_settled(pile: &Pile<usize>, spot: &Spot, what: &str) {
    assert!(pile.is_asleep(), "{what} never rests");
    let hollow = &spot.hollow;
    let (shown, hidden) = pile.bodies().split_at(pile.bodies().len().min(pile.capacity()));
    assert!(
        hidden.iter().all(|body| body.size == 0.0 && hollow.offset(body.position.truncate()).length() < 0.1),
        "{what}"
    );
    let flat = matches!(spot.packing, Packing::Circle);
    for (index, body) in shown.iter().enumerate() {
        let at = body.position;
        assert!(hollow.offset(at.truncate()).length() < hollow.rim() - 0.85, "{what}: {at} is not inside");
        let stacked = |other: &&Body<usize>| flat && (other.position.z - at.z).abs() > PUCK_HEIGHT - 0.01;
        for other in shown[..index].iter().filter(|other| !stacked(other)) {
            assert!(other.position.distance(at) > 2.0 - OVERLAP, "{what}: {at} overlaps {}", other.position);
        }
        if !flat {
            assert!(hollow.push()(at).length() < OVERLAP, "{what}: {at} is in the wood");
            let on_wood = hollow.push()(at - Vec3::Z * 0.1) != Vec3::ZERO;
            let on_another = shown.iter().any(|other| other.position.z < at.z && other.position.distance(at) < 2.1);
            assert!(on_wood || on_another, "{what}: {at} floats");
        }
    }
}

#[test]
fn every_count_comes_to_rest_inside_its_cup_whether_sown_or_placed() {
    for variant in
        [Variant::Togyzqumalaq, Variant::AdjiBoto, Variant::Ayo, Variant::UmDyar, Variant::Tihbat, Variant::Yamichki]
    {
        let layout = Layout::on(BoardStyle::of(variant), variant.rules());
        let total = usize::from(variant.rules().total());
        let store = variant.rules().has_stores().then_some(Place::Store(Side::North));
        for (place, seed) in
            store.into_iter().chain([Hole::new(Side::South, 2).into()]).flat_map(|place| [(place, 1), (place, 2)])
        {
            let spot = layout.spot(place);
            let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
            let mut sown = Pile::new(spot.hollow, spot.packing.clone());
            assert!(sown.capacity() >= if store == Some(place) { total } else { 25 });
            for count in 1..=total {
                let position = sown.entry(count - 1, spot.lane + 0.1, random);
                let velocity = if layout.rules.has_stores() {
                    Vec3::NEG_Z * 30.0
                } else {
                    (spot.hollow.centre.extend(position.z) - position) * 5.0
                };
                sown.add(Body { velocity, ..Body::at_rest(count, position, Quat::IDENTITY) });
                sown.advance(3.1, &mut |_| {});
                assert_settled(&sown, spot, &format!("{variant} {place:?}, {count} sown"));
                let mut placed = Pile::new(spot.hollow, spot.packing.clone());
                placed.fill(0..count, random);
                assert_settled(&placed, spot, &format!("{variant} {place:?}, {count} placed"));
            }
        }
    }
}

#[test]
fn a_table_at_rest_asks_for_no_frames() {
    let mut rig = Rig::at_table("ayo", "", 1);
    rig.keys(&[KeyCode::Digit3]);
    rig.rest();
    for _ in 0..100 {
        rig.frames(1);
        assert!(rig.get::<Redraw>().is_at_rest());
    }
}

#[test]
fn opening_a_hundred_games_leaves_no_entities_behind() {
    let mut rig = Rig::at_table("togyzqumalaq", "", 0);
    let census = |rig: &mut Rig| rig.app.world_mut().query::<()>().iter(rig.app.world()).count();
    // Each system that is run by name gets an entity the first time.
    rig.act(NewGame::Start(Variant::Togyzqumalaq.rules().into()));
    rig.frames(1);
    let before = census(&mut rig);
    for variant in Variant::ALL.iter().cycle().take(8 * Variant::ALL.len() + 1) {
        rig.act(NewGame::Start(variant.rules().into()));
        rig.frames(1);
    }
    assert_eq!(census(&mut rig), before);
}
