//! Weights that follow their gradients by Adam, with decoupled decay.

/// The share of each running mean that outlives a step.
const MOMENTUM: f32 = 0.9;
const MEMORY: f32 = 0.995;
/// Gradients that stay well below this move their weights less, so an input that is seldom on learns slowly.
const FAINT: f32 = 0.02;
/// Keeps the running means from becoming subnormal, which is slow.
const TRACE: f32 = 1e-20;

pub(super) struct Tensor<const LENGTH: usize> {
    pub rows: Vec<[f32; LENGTH]>,
    /// Summed since the last step.
    pub gradients: Vec<[f32; LENGTH]>,
    means: Vec<f32>,
    squares: Vec<f32>,
}

impl<const LENGTH: usize> Tensor<LENGTH> {
    /// `first` gives each weight from its place in its row.
    pub fn new(rows: usize, mut first: impl FnMut(usize) -> f32) -> Self {
        Self {
            rows: (0..rows).map(|_| std::array::from_fn(&mut first)).collect(),
            gradients: vec![[0.0; _]; rows],
            means: vec![0.0; rows * LENGTH],
            squares: vec![0.0; rows * LENGTH],
        }
    }

    pub fn step(&mut self, rate: f32, decay: f32) {
        let weights = self.rows.as_flattened_mut().iter_mut().zip(self.gradients.as_flattened_mut());
        for ((weight, gradient), (mean, square)) in weights.zip(self.means.iter_mut().zip(&mut self.squares)) {
            *mean = MOMENTUM * *mean + (1.0 - MOMENTUM) * *gradient + TRACE;
            *square = MEMORY * *square + (1.0 - MEMORY) * *gradient * *gradient + TRACE;
            *weight -= rate * (*mean / (square.sqrt() + FAINT) + decay * *weight);
            *gradient = 0.0;
        }
    }
}

#[inline]
pub(super) fn add<const LENGTH: usize>(row: &mut [f32; LENGTH], other: &[f32; LENGTH], times: f32) {
    row.iter_mut().zip(other).for_each(|(weight, other)| *weight += times * other);
}

/// The order of the additions is fixed, and suits vectors of any width.
#[inline]
pub(super) fn dot<const LENGTH: usize>(one: &[f32; LENGTH], other: &[f32; LENGTH]) -> f32 {
    let mut lanes = [0.0; 16];
    for (one, other) in one.as_chunks::<16>().0.iter().zip(other.as_chunks::<16>().0) {
        (0..16).for_each(|lane| lanes[lane] += one[lane] * other[lane]);
    }
    for half in [8, 4, 2, 1] {
        (0..half).for_each(|lane| lanes[lane] += lanes[lane + half]);
    }
    lanes[0]
}
