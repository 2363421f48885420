//! The board on the table, and its cups, kazans and seeds.

use bevy::prelude::*;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::layout::{Layout, Spot};
use crate::game::base::FrameSet;
use crate::game::base::settings::{Look, Settings};
use crate::game::play::{Change, Table};
use crate::physics::Pile;
use crate::rules::Place;

pub fn plugin(app: &mut App) {
    app.insert_resource(Scatter(Xoshiro256PlusPlus::seed_from_u64(0)))
        .add_systems(Update, lay_table.in_set(FrameSet::Lay));
}

/// The board on the table. It is replaced only when the rules or its look change.
#[derive(Resource)]
pub struct Board {
    pub layout: Layout,
    pub look: Look,
    /// The entity of each of the layout's spots.
    cups: Vec<Entity>,
}

impl Board {
    #[cfg(test)]
    pub fn bare() -> Self {
        let rules = crate::rules::Variant::Oware.rules();
        let look = Settings::default().keepsakes.look(rules, true);
        Self { layout: Layout::on(look.board, rules), look, cups: Vec::new() }
    }

    pub fn cup(&self, place: impl Into<Place>) -> Entity {
        self.cups[self.layout.index(place)]
    }
}

/// A hole or a store, with the seeds that lie in it. Every count on screen is the size of one of these piles.
#[derive(Component)]
pub struct Cup {
    pub place: Place,
    pub pile: Pile<Entity>,
}

/// Marks the cups that are stores.
#[derive(Component)]
pub struct Kazan;

/// A seed, ball, pebble or puck. Its number picks its shape and tint.
#[derive(Component)]
#[require(Transform)]
pub struct Seed(pub u8);

/// Marks everything that is cleared away with the board.
#[derive(Component)]
pub struct OnTable;

/// Chance that changes only how things look.
#[derive(Resource)]
pub struct Scatter(pub Xoshiro256PlusPlus);

fn lay_table(
    mut commands: Commands,
    (table, settings, board): (Res<Table>, Res<Settings>, Option<Res<Board>>),
    old: Query<Entity, With<OnTable>>,
    mut changes: MessageWriter<Change>,
) {
    let rules = table.position.rules();
    let look = settings.keepsakes.look(rules, table.keeps_own_board);
    match board.filter(|board| board.layout.rules == rules) {
        Some(board) if board.look == look => return,
        // The supplier has seen no change, but the new seeds must be put in their cups.
        Some(_) => _ = changes.write(Change::Jumped),
        None => {}
    }
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let layout = Layout::on(look.board, rules);
    let spawn_cup = |spot: &Spot| {
        let cup = Cup { place: spot.place, pile: Pile::new(spot.hollow, spot.packing.clone()) };
        commands.spawn((cup, OnTable)).insert_if(Kazan, || matches!(spot.place, Place::Store(_))).id()
    };
    let cups = layout.spots.iter().map(spawn_cup).collect();
    commands.spawn_batch((0..rules.total()).map(|number| (Seed(number), OnTable)));
    commands.insert_resource(Board { layout, look, cups });
}
