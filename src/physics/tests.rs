use glam::{Quat, Vec2, Vec3, vec2};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::{Body, Hollow, Packing, Pile, Rack};

const BOWL: Hollow =
    Hollow { centre: vec2(5.0, -3.0), reach: Vec2::ZERO, flat: 1.0, curve: 3.3, slope: 2.6, depth: 3.7 };

fn drop_in(pile: &mut Pile<usize>, random: &mut Xoshiro256PlusPlus) {
    let index = pile.bodies().len();
    let position = pile.entry(index, Vec2::ZERO, random);
    pile.add(Body { velocity: Vec3::NEG_Z * 30.0, ..Body::at_rest(index, position, Quat::IDENTITY) });
}

#[test]
fn one_long_frame_ends_where_many_short_ones_do() {
    let after = |frames: u8| {
        let (mut pile, mut random) = (Pile::new(BOWL, Packing::Heap(25)), Xoshiro256PlusPlus::seed_from_u64(1));
        (0..10).for_each(|_| drop_in(&mut pile, &mut random));
        (0..frames).for_each(|_| pile.advance(0.501 / f32::from(frames), &mut |_| {}));
        pile.bodies().iter().map(|body| body.position).collect::<Vec<_>>()
    };
    assert_eq!(after(1), after(30));
}

#[test]
fn a_falling_seed_is_heard_on_the_bowl_and_the_next_on_the_seed() {
    let mut pile = Pile::new(BOWL, Packing::Heap(25));
    let mut first_sounds = Vec::new();
    for id in 0..2 {
        let mut heard = Vec::new();
        pile.add(Body::at_rest(id, (BOWL.centre + 0.2 * id as f32).extend(2.0), Quat::IDENTITY));
        pile.advance(4.0, &mut |impact| heard.push(impact));
        assert!(heard.len() > 1 && heard[0].speed > heard[1].speed, "it bounces, more softly each time");
        first_sounds.push(heard[0].on_piece);
    }
    assert_eq!(first_sounds, [false, true]);
}

#[test]
fn the_seed_taken_is_always_the_highest() {
    let mut pile = Pile::new(BOWL, Packing::Heap(25));
    pile.fill(0..25, &mut Xoshiro256PlusPlus::seed_from_u64(2));
    let heights: Vec<_> = std::iter::from_fn(|| pile.take()).map(|body| body.position.z).collect();
    assert!(heights.len() == 25 && heights.is_sorted_by(|a, b| a >= b));
}

#[test]
fn a_rack_leaves_an_odd_ball_alone_and_starts_a_layer_at_each_eleventh() {
    let trough = Hollow { reach: vec2(0.5, 4.4), flat: 0.55, curve: 1.2, ..BOWL };
    for count in 1..=40 {
        let mut pile = Pile::new(trough, Packing::Rack(Rack::in_pairs(&trough, Vec2::Y)));
        pile.fill(0..count, &mut Xoshiro256PlusPlus::seed_from_u64(3));
        let places: Vec<_> = pile.bodies().iter().map(|body| body.position).collect();
        let alone = places.iter().filter(|a| places.iter().filter(|b| a.with_x(0.0) == b.with_x(0.0)).count() == 1);
        assert_eq!(alone.count(), count % 2);
        assert_eq!(places.chunk_by(|a, b| (a.z - b.z).abs() < 0.1).count(), count.div_ceil(10));
    }
}
