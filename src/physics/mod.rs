//! Pieces settling in a cup. Each cup is a world of its own, so nothing can bounce into the wrong one.
//!
//! Lengths are in piece radii, `z` is up, and the rim of a cup is at `z = 0`.

mod bowl;
mod circle;
mod hollow;
mod rack;
#[cfg(test)]
mod tests;

use glam::{Quat, Vec2, Vec3};
use rand::{Rng, RngExt};

pub use circle::PUCK_HEIGHT;
pub use hollow::Hollow;
pub use rack::Rack;

/// Far less than true scale, at which a seed would fall too fast to follow.
const GRAVITY: f32 = 230.0;
const STEP: f32 = 1.0 / 240.0;
/// Pieces slower than this for `CALM_TIME` are at rest.
const CALM_SPEED: f32 = 0.4;
const CALM_TIME: f32 = 0.1;
/// A pile sleeps this long after it was last disturbed, whatever it is doing.
const LONGEST_UNREST: f32 = 3.0;
/// Softer contacts make no sound.
const AUDIBLE_SPEED: f32 = 4.0;
const SINKING_TIME: f32 = 0.25;

/// How a cup arranges its pieces.
#[derive(Clone, Debug)]
pub enum Packing {
    /// Spheres that tumble into a heap of at most this many.
    Heap(usize),
    /// Balls that roll to set places.
    Rack(Rack),
    /// Pucks that slide into a shallow well, and stack when it is full.
    Circle,
}

/// One piece. `T` names it to the caller.
#[derive(Clone, Copy, Debug)]
pub struct Body<T> {
    pub id: T,
    pub position: Vec3,
    pub velocity: Vec3,
    pub rotation: Quat,
    /// 1 for a piece that shows. One beyond the cup's size shrinks to 0 inside the pile.
    pub size: f32,
}

impl<T> Body<T> {
    pub fn at_rest(id: T, position: Vec3, rotation: Quat) -> Self {
        Self { id, position, velocity: Vec3::ZERO, rotation, size: 1.0 }
    }

    /// Turns a ball as if it had rolled here from `before`.
    fn roll_from(&mut self, before: Vec3) {
        self.rotation = (Quat::from_scaled_axis(Vec3::Z.cross(self.position - before)) * self.rotation).normalize();
    }
}

/// A contact hard enough to hear.
#[derive(Clone, Copy, Debug)]
pub struct Impact {
    pub position: Vec3,
    pub speed: f32,
    /// Against another piece, not the cup.
    pub on_piece: bool,
}

/// The pieces in one cup.
#[derive(Clone, Debug)]
pub struct Pile<T> {
    hollow: Hollow,
    packing: Packing,
    bodies: Vec<Body<T>>,
    /// Seconds since the last disturbance; `None` when asleep.
    unrest: Option<f32>,
    calm: f32,
    /// Time not yet simulated, less than a step.
    owed: f32,
    /// A marker stands in the middle of the cup.
    pub marked: bool,
}

impl<T> Pile<T> {
    pub fn new(hollow: Hollow, packing: Packing) -> Self {
        Self { hollow, packing, bodies: Vec::new(), unrest: None, calm: 0.0, owed: 0.0, marked: false }
    }

    pub fn bodies(&self) -> &[Body<T>] {
        &self.bodies
    }

    pub fn hollow(&self) -> &Hollow {
        &self.hollow
    }

    /// The height of a rack's top layer, if there is another beneath it.
    pub fn upper_layer(&self) -> Option<f32> {
        match &self.packing {
            Packing::Rack(rack) => rack.upper_layer(self.bodies.len()),
            Packing::Heap(_) | Packing::Circle => None,
        }
    }

    pub fn is_asleep(&self) -> bool {
        self.unrest.is_none()
    }

    /// The most pieces that the pile shows.
    pub fn capacity(&self) -> usize {
        match &self.packing {
            Packing::Heap(capacity) => *capacity,
            Packing::Rack(rack) => rack.len(),
            Packing::Circle => circle::CAPACITY,
        }
    }

    /// Where the piece that will be number `index`, coming from `from`, should join the pile.
    pub fn entry(&self, index: usize, from: Vec2, random: &mut impl Rng) -> Vec3 {
        match &self.packing {
            Packing::Heap(capacity) => bowl::entry(&self.hollow, index as f32 / *capacity as f32, random),
            Packing::Rack(rack) => rack.entry(index),
            Packing::Circle => circle::entry(&self.hollow, &self.bodies, index, from, random),
        }
    }

    pub fn add(&mut self, mut body: Body<T>) {
        if matches!(self.packing, Packing::Heap(_)) {
            bowl::lift_clear(&mut body, &self.bodies[..self.bodies.len().min(self.capacity())]);
        }
        self.bodies.push(body);
        (self.unrest, self.calm) = (Some(0.0), 0.0);
    }

    /// Removes a piece that no other rests on.
    pub fn take(&mut self) -> Option<Body<T>> {
        if matches!(self.packing, Packing::Heap(capacity) if self.bodies.len() <= capacity) {
            self.bodies.sort_by(|a, b| a.position.z.total_cmp(&b.position.z));
        }
        self.bodies.pop()
    }

    /// Adds pieces and brings the pile to rest at once.
    pub fn fill(&mut self, ids: impl IntoIterator<Item = T>, random: &mut impl Rng) {
        for id in ids {
            let from = self.hollow.centre + Vec2::from_angle(random.random_range(0.0..std::f32::consts::TAU));
            let position = self.entry(self.bodies.len(), from, random);
            let rotation = match self.packing {
                Packing::Circle => Quat::IDENTITY,
                _ => Quat::from_scaled_axis(Vec3::from_array([(); 3].map(|()| random.random_range(-3.0..3.0)))),
            };
            self.add(Body::at_rest(id, position, rotation));
        }
        self.advance(LONGEST_UNREST + 1.0, &mut |_| {});
    }

    /// Moves on by any length of time, in fixed steps.
    pub fn advance(&mut self, seconds: f32, hear: &mut dyn FnMut(Impact)) {
        self.owed += seconds;
        while let Some(unrest) = self.unrest.filter(|_| self.owed >= STEP) {
            self.owed -= STEP;
            let moving = self.step(unrest, &mut |impact| {
                if impact.speed > AUDIBLE_SPEED {
                    hear(impact);
                }
            });
            self.calm = if moving { 0.0 } else { self.calm + STEP };
            self.unrest = Some(unrest + STEP).filter(|&unrest| self.calm < CALM_TIME && unrest < LONGEST_UNREST);
        }
        if self.is_asleep() {
            self.owed = 0.0;
            self.bodies.iter_mut().for_each(|body| body.velocity = Vec3::ZERO);
        }
    }

    /// Returns whether anything is still moving.
    fn step(&mut self, unrest: f32, hear: &mut dyn FnMut(Impact)) -> bool {
        let shown = self.bodies.len().min(self.capacity());
        let (shown, surplus) = self.bodies.split_at_mut(shown);
        match &self.packing {
            Packing::Heap(_) => bowl::step(&self.hollow, shown, self.marked, unrest, hear),
            Packing::Rack(rack) => rack.step(shown, hear),
            Packing::Circle => circle::step(&self.hollow, shown, hear),
        }
        let mut moving = shown.iter().any(|body| body.velocity.length() > CALM_SPEED);
        let heart = self.hollow.centre.extend(1.0 - self.hollow.depth);
        for body in surplus.iter_mut().filter(|body| body.size > 0.0) {
            if body.size >= 1.0 {
                hear(Impact { position: body.position, speed: body.velocity.length(), on_piece: true });
            }
            body.position = body.position.lerp(heart, (STEP / SINKING_TIME / body.size).min(1.0));
            body.size = (body.size - STEP / SINKING_TIME).max(0.0);
            moving = true;
        }
        moving
    }
}

/// Pushes two overlapping pieces apart, and returns whether they touched.
fn separate(a: &mut Vec3, b: &mut Vec3) -> bool {
    let gap = *b - *a;
    let touching = gap.length_squared() < 4.0;
    if touching {
        let length = gap.length();
        let push = if length > 0.0 { gap * (length.recip() - 0.5) } else { Vec3::X };
        *a -= push;
        *b += push;
    }
    touching
}
