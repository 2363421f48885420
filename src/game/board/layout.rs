//! Where everything lies on a board, worked out from the rules alone.
//!
//! Lengths are in piece radii. `x` runs to South's right, `y` away from South, and the board's top is `z = 0`.

use bevy::math::{Vec2, vec2};

pub use crate::game::base::BoardStyle;
use crate::physics::{Hollow, Packing, Rack};
use crate::rules::{Hole, Place, Position, Rules, Side, Variant};

/// The most seeds that a round bowl shows.
const BOWL_SIZE: usize = 25;
const BOWL: Hollow = Hollow { centre: Vec2::ZERO, reach: Vec2::ZERO, flat: 1.0, curve: 3.3, slope: 2.6, depth: 3.7 };
/// How far each of a boat's prows reaches beyond where another board would end.
pub const PROW: f32 = 8.0;

/// One cup or store.
#[derive(Clone, Debug)]
pub struct Spot {
    pub place: Place,
    pub hollow: Hollow,
    pub packing: Packing,
    /// The side of the cup on which its count is shown.
    pub label_side: Vec2,
    /// Where the hole's number is inlaid, on boards that have them.
    pub number: Option<Vec2>,
    /// Where the handful passes.
    pub lane: Vec2,
}

impl Spot {
    fn new(place: impl Into<Place>, hollow: Hollow, packing: Packing, label_side: Vec2) -> Self {
        Self { place: place.into(), hollow, packing, label_side, number: None, lane: hollow.centre }
    }
}

#[derive(Clone, Debug)]
pub struct Layout {
    pub rules: Rules,
    pub style: BoardStyle,
    pub spots: Vec<Spot>,
    /// Half the size of the board.
    pub half: Vec2,
    /// The height of what the board stands on.
    pub ground: f32,
    /// From one hole of a row to the next.
    pub pitch: f32,
}

/// The board is the same from either seat: multiply a point on South's half by this to get `side`'s.
pub fn facing(side: Side) -> f32 {
    if side == Side::South { 1.0 } else { -1.0 }
}

/// Congkak is sown clockwise, with each store at its owner's left: multiply `x` by this.
pub fn handedness(rules: Rules) -> f32 {
    if rules.variant() == Variant::Congkak { -1.0 } else { 1.0 }
}

/// For a hole of a loop: its column from its owner's left, counted from 1, and whether it is in the inner row.
pub fn folded(rules: Rules, hole: Hole) -> (u8, bool) {
    let is_inner = hole.number > rules.holes() / 2;
    (if is_inner { rules.holes() + 1 - hole.number } else { hole.number }, is_inner)
}

impl Layout {
    pub fn on(style: BoardStyle, rules: Rules) -> Self {
        let mut layout = Self { rules, style, spots: Vec::new(), half: Vec2::ZERO, ground: 0.0, pitch: 0.0 };
        match style {
            BoardStyle::Steppe => layout.lay_steppe(),
            BoardStyle::Carved | BoardStyle::Inlaid | BoardStyle::Shop | BoardStyle::Plank => {
                layout.lay_bowls(BOWL, 1.5);
            }
            BoardStyle::Boat => {
                layout.lay_bowls(BOWL, 1.3);
                layout.half.x += PROW;
            }
            BoardStyle::FourRow => layout.lay_four_rows(),
            BoardStyle::Sand => {
                layout.lay_bowls(Hollow { flat: 1.0, curve: 3.6, slope: 1.25, depth: 3.0, ..Hollow::default() }, 2.3);
            }
            BoardStyle::Court => layout.lay_court(),
        }
        layout
    }

    /// The index in `spots` of a place that the rules have named.
    pub fn index(&self, place: impl Into<Place>) -> usize {
        let holes = usize::from(self.rules.holes());
        match place.into() {
            Place::Hole(hole) => hole.side as usize * holes + usize::from(hole.number) - 1,
            Place::Store(side) => 2 * holes + side as usize,
        }
    }

    pub fn spot(&self, place: impl Into<Place>) -> &Spot {
        &self.spots[self.index(place)]
    }

    /// How far to the right a point is for someone in `near`'s seat, from -1 to 1.
    pub fn rightwards(&self, point: Vec2, near: Side) -> f32 {
        (point.x * facing(near) / self.half.x).clamp(-1.0, 1.0)
    }

    /// Half the size of the ground that the board hides altogether.
    pub fn covered(&self) -> Vec2 {
        self.half - if self.style == BoardStyle::Boat { vec2(3.0 * PROW, 6.5) } else { Vec2::splat(4.5) }
    }

    /// Each hole, with its `x` as its owner sees it.
    fn holes(&self) -> impl Iterator<Item = (Hole, f32)> + use<> {
        let (holes, pitch) = (self.rules.holes(), self.pitch * handedness(self.rules));
        Side::BOTH.into_iter().flat_map(move |side| {
            (1..=holes)
                .map(move |number| (Hole::new(side, number), (f32::from(number) - f32::from(holes + 1) / 2.0) * pitch))
        })
    }

    fn lay_steppe(&mut self) {
        const TROUGH: Hollow =
            Hollow { centre: Vec2::ZERO, reach: vec2(0.5, 4.4), flat: 0.55, curve: 1.2, slope: 3.0, depth: 2.2 };
        (self.pitch, self.ground) = (7.0, -4.2);
        for (hole, x) in self.holes() {
            let turn = facing(hole.side);
            let hollow = Hollow { centre: vec2(x, -18.6) * turn, ..TROUGH };
            let packing = Packing::Rack(Rack::in_pairs(&hollow, Vec2::Y * turn));
            self.spots
                .push(Spot { number: Some(vec2(x, -27.2) * turn), ..Spot::new(hole, hollow, packing, Vec2::Y * turn) });
        }
        let row = f32::from(self.rules.holes()) * self.pitch / 2.0;
        let reach = (row - 3.0).max(Rack::ridge_reach(self.rules.total().into()));
        for side in Side::BOTH {
            // Each player owns the far furrow.
            let turn = facing(side);
            let hollow =
                Hollow { centre: vec2(0.0, 4.3) * turn, reach: vec2(reach, 1.3), flat: 0.75, depth: 2.5, ..TROUGH };
            let packing = Packing::Rack(Rack::in_ridge(&hollow, -Vec2::X * turn));
            self.spots.push(Spot::new(Place::Store(side), hollow, packing, Vec2::X * turn));
        }
        self.half = vec2(reach + 13.0, 30.8);
    }

    /// `land` is the width left between bowls.
    fn lay_bowls(&mut self, bowl: Hollow, land: f32) {
        self.pitch = 2.0 * bowl.rim() + land;
        for (hole, x) in self.holes() {
            let turn = facing(hole.side);
            let hollow = Hollow { centre: vec2(x, -self.pitch / 2.0) * turn, ..bowl };
            self.spots.push(Spot::new(hole, hollow, Packing::Heap(BOWL_SIZE), -Vec2::Y * turn));
        }
        // A store is a bowl drawn out, and widened until it would hold every seed.
        let total = usize::from(self.rules.total());
        let is_short = total < 40 || self.style == BoardStyle::Boat;
        let mut store = Hollow { reach: vec2(0.0, self.pitch * if is_short { 0.25 } else { 0.42 }), ..bowl };
        let area = |hollow: &Hollow| hollow.rim() * (std::f32::consts::PI * hollow.rim() + 4.0 * hollow.reach.y);
        while area(&store) / area(&bowl) * (BOWL_SIZE as f32) < total as f32 {
            store.flat += 0.1;
        }
        let x = f32::from(self.rules.holes()) * self.pitch / 2.0 + land + store.rim();
        for side in Side::BOTH {
            let hollow = Hollow { centre: Vec2::X * x * facing(side) * handedness(self.rules), ..store };
            self.spots.push(Spot::new(Place::Store(side), hollow, Packing::Heap(total), -Vec2::Y * facing(side)));
        }
        self.half = vec2(x + store.rim() + 3.6, self.pitch.max(store.half_size().y) + 5.6);
        if self.style != BoardStyle::Sand {
            self.ground = -5.0;
        }
    }

    /// Each count stands on its owner's side of its hole, so a strip is left between their two rows.
    fn lay_four_rows(&mut self) {
        const HOUSE: Hollow = Hollow { reach: Vec2::splat(2.7), flat: 0.0, curve: 1.15, slope: 5.0, ..BOWL };
        const STRIP: f32 = 4.3;
        let (rim, start) = (BOWL.rim(), Position::start(Variant::Bao.rules()));
        (self.pitch, self.ground) = (2.0 * rim + 1.3, -6.5);
        let rows = [3.0 * rim + 1.1 + STRIP, rim + 1.1];
        for (hole, _) in self.holes() {
            let ((column, is_inner), turn) = (folded(self.rules, hole), facing(hole.side));
            let centre = vec2((f32::from(column) - 4.5) * self.pitch, -rows[usize::from(is_inner)]) * turn;
            let hollow = Hollow { centre, ..if start.is_house(hole) { HOUSE } else { BOWL } };
            self.spots.push(Spot::new(hole, hollow, Packing::Heap(BOWL_SIZE), -Vec2::Y * turn));
        }
        self.half = vec2(4.0 * self.pitch + 2.6, rows[0] + rim + 5.4);
        if self.rules.has_seeds_in_hand() {
            let trough = Hollow { reach: vec2(0.0, 4.0), flat: 0.6, curve: 2.6, ..BOWL };
            let centre = vec2(4.0 * self.pitch + 1.2 + trough.rim(), -10.2);
            for side in Side::BOTH {
                let hollow = Hollow { centre: centre * facing(side), ..trough };
                let packing = Packing::Heap(self.rules.total().into());
                self.spots.push(Spot::new(Place::Store(side), hollow, packing, -Vec2::Y * facing(side)));
            }
            self.half.x = centre.x + trough.rim() + 3.0;
        }
    }

    fn lay_court(&mut self) {
        (self.pitch, self.ground, self.half) = (10.4, -2.3, vec2(23.5, 27.8));
        for (hole, _) in self.holes() {
            let turn = facing(hole.side);
            let (column, inner) = folded(self.rules, hole);
            let x = (f32::from(column) - 2.5) * self.pitch;
            let centre = vec2(x, if inner { -7.4 } else { -19.0 });
            let hollow =
                Hollow { centre: centre * turn, flat: 3.15, curve: 0.5, slope: 3.0, depth: 1.2, ..Hollow::default() };
            let label_side = Vec2::Y * if inner { turn } else { -turn };
            let number = Some((centre + vec2(-3.55, if inner { -3.75 } else { 3.75 })) * turn);
            let lane = vec2(x, -13.2) * turn;
            self.spots.push(Spot { number, lane, ..Spot::new(hole, hollow, Packing::Circle, label_side) });
        }
    }
}
