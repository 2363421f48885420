//! The network in floating point, its fitting to examples, and its rounding for the engine.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use super::adam::{Tensor, add, dot};
use super::play::Example;
use crate::engine::network::{CEILING, JUDGE_UNIT, JUDGES, OUTPUT_UNIT, PHASES, SLOPE_UNIT, SUM_UNIT, Shape, Weights};
use crate::rules::MAX_HOLES;

const MOST: f32 = CEILING as f32 / SUM_UNIT as f32;
/// Larger errors are mostly tactics that no evaluation could see, so they pull no harder than this.
const HARDEST_PULL: f32 = 0.6;

/// Most weights are the sum of an own part and one that is shared with others of their kind, so that each learns from
/// the others' examples.
pub(super) struct Model<const SUMS: usize, const PRODUCTS: usize> {
    shape: Shape,
    inputs: Tensor<SUMS>,
    /// Shared by both of a count's inputs.
    counts: Tensor<SUMS>,
    slopes: Tensor<SUMS>,
    base: Tensor<SUMS>,
    /// By phase and judge.
    judges: Tensor<PRODUCTS>,
    /// Shared by every phase.
    benches: Tensor<PRODUCTS>,
    biases: Tensor<JUDGES>,
    outputs: Tensor<JUDGES>,
    /// The inputs' and the judges' weights, with their shared parts added.
    whole: (Vec<[f32; SUMS]>, Vec<[f32; PRODUCTS]>),
    /// The seeds that an output of 1 stands for, and that a slope is per.
    scale: f32,
    handful: f32,
}

struct Pass<const SUMS: usize, const PRODUCTS: usize> {
    active: [usize; 2 * MAX_HOLES],
    sums: [f32; SUMS],
    products: [f32; PRODUCTS],
    opinions: [f32; JUDGES],
    /// How far the answer is over the target, in units of `scale`.
    excess: f32,
}

impl<const SUMS: usize, const PRODUCTS: usize> Model<SUMS, PRODUCTS> {
    pub fn new(shape: Shape, total: u8, random: &mut Xoshiro256PlusPlus) -> Self {
        let mut noise = |size: f32| random.random_range(-size..size);
        let mut model = Self {
            inputs: Tensor::new(shape.inputs(), |_| 0.0),
            counts: Tensor::new(shape.inputs() / 2, |_| noise(0.05)),
            slopes: Tensor::new(shape.slots(), |_| noise(0.1)),
            base: Tensor::new(1, |_| 0.4 + noise(0.1)),
            judges: Tensor::new(PHASES * JUDGES, |_| 0.0),
            benches: Tensor::new(JUDGES, |_| noise((3.0 / PRODUCTS as f32).sqrt())),
            biases: Tensor::new(PHASES, |_| 0.0),
            outputs: Tensor::new(PHASES, |judge| if judge % 2 == 0 { 0.3 } else { -0.3 }),
            whole: (vec![[0.0; _]; shape.inputs()], vec![[0.0; _]; PHASES * JUDGES]),
            scale: f32::from(total) / 16.0,
            handful: 2.0 * f32::from(total) / shape.slots() as f32,
            shape,
        };
        model.add_shared_parts();
        model
    }

    /// An input's slot, and its seeds in handfuls.
    fn meaning(&self, input: usize) -> (usize, f32) {
        let (slot, count) = self.shape.meaning(input);
        (slot, f32::from(count.unwrap_or(0)) / self.handful)
    }

    fn add_shared_parts(&mut self) {
        for input in 0..self.shape.inputs() {
            let ((slot, handfuls), mut row) = (self.meaning(input), self.inputs.rows[input]);
            add(&mut row, &self.counts.rows[input / 2], 1.0);
            add(&mut row, &self.slopes.rows[slot], handfuls);
            self.whole.0[input] = row;
        }
        for (index, row) in self.whole.1.iter_mut().enumerate() {
            *row = self.judges.rows[index];
            add(row, &self.benches.rows[index % JUDGES], 1.0);
        }
    }

    #[inline]
    fn pass(&self, example: &Example) -> Pass<SUMS, PRODUCTS> {
        let (mut active, mut slot, mut sums) = ([0; _], 0, self.base.rows[0]);
        let (own, other) = example.counts[..self.shape.slots()].split_at(self.shape.slots() / 2);
        self.shape.each_input(own, other, |input| (active[slot], slot) = (input, slot + 1));
        active[..slot].iter().for_each(|&input| add(&mut sums, &self.whole.0[input], 1.0));
        for sum in &mut sums {
            *sum = sum.clamp(0.0, MOST);
        }
        let products = std::array::from_fn(|index| sums[index] * sums[index + PRODUCTS]);
        let phase = self.shape.phase(example.in_play);
        let opinions = std::array::from_fn(|judge| {
            let opinion = self.biases.rows[phase][judge] + dot(&self.whole.1[phase * JUDGES + judge], &products);
            if judge == 0 { opinion } else { opinion.max(0.0) }
        });
        let excess = dot(&opinions, &self.outputs.rows[phase]) - example.gain / self.scale;
        Pass { active, sums, products, opinions, excess }
    }

    /// How far the answer is over the example's, in seeds.
    pub fn error(&self, example: &Example) -> f32 {
        self.pass(example).excess * self.scale
    }

    /// Takes one step towards a batch of examples.
    pub fn learn(&mut self, batch: &[Example], rate: f32) {
        for example in batch {
            self.add_gradients(example);
        }
        for input in 0..self.shape.inputs() {
            let ((slot, handfuls), gradient) = (self.meaning(input), &self.inputs.gradients[input]);
            add(&mut self.counts.gradients[input / 2], gradient, 1.0);
            add(&mut self.slopes.gradients[slot], gradient, handfuls);
            add(&mut self.base.gradients[0], gradient, f32::from(slot == 0));
        }
        for (index, gradient) in self.judges.gradients.iter().enumerate() {
            add(&mut self.benches.gradients[index % JUDGES], gradient, 1.0);
        }
        self.inputs.step(rate / 2.0, 0.08);
        self.counts.step(rate, 0.02);
        self.slopes.step(rate, 0.01);
        self.base.step(rate, 0.01);
        self.judges.step(rate / 2.0, 0.04);
        self.benches.step(rate, 0.01);
        self.biases.step(rate, 0.0);
        self.outputs.step(rate, 0.01);
        self.add_shared_parts();
    }

    fn add_gradients(&mut self, example: &Example) {
        let Pass { active, sums, products, opinions, excess } = self.pass(example);
        let (phase, pull) = (self.shape.phase(example.in_play), excess.clamp(-HARDEST_PULL, HARDEST_PULL));
        add(&mut self.outputs.gradients[phase], &opinions, pull);
        let mut on_products = [0.0; PRODUCTS];
        for judge in (0..JUDGES).filter(|&judge| judge == 0 || opinions[judge] > 0.0) {
            let on_judge = pull * self.outputs.rows[phase][judge];
            self.biases.gradients[phase][judge] += on_judge;
            add(&mut self.judges.gradients[phase * JUDGES + judge], &products, on_judge);
            add(&mut on_products, &self.whole.1[phase * JUDGES + judge], on_judge);
        }
        let mut on_sums = [0.0; SUMS];
        let is_free = |sum: f32| f32::from(0.0 < sum && sum < MOST);
        for index in 0..PRODUCTS {
            let (one, other) = (sums[index], sums[index + PRODUCTS]);
            on_sums[index] = on_products[index] * other * is_free(one);
            on_sums[index + PRODUCTS] = on_products[index] * one * is_free(other);
        }
        active[..self.shape.slots()].iter().for_each(|&input| add(&mut self.inputs.gradients[input], &on_sums, 1.0));
    }

    /// Rounds the weights. Each sum's inputs get the finest step at which they fit in bytes.
    pub fn weights(&self) -> Weights {
        let rounded = |weights: &[f32], unit: f32| weights.iter().map(|it| (it * unit).round() as i16).collect();
        let (sum, judge) = (SUM_UNIT as f32, JUDGE_UNIT as f32);
        let input =
            |input: usize, unit: usize| sum * (self.inputs.rows[input][unit] + self.counts.rows[input / 2][unit]);
        let largest = |unit| (0..self.shape.inputs()).map(|index| input(index, unit).abs()).fold(1.0, f32::max);
        let steps: Vec<_> = (0..SUMS).map(|unit| (largest(unit) / 127.0).ceil()).collect();
        let byte = |index: usize| (input(index / SUMS, index % SUMS) / steps[index % SUMS]).round() as i8;
        Weights {
            inputs: (0..self.shape.inputs() * SUMS).map(byte).collect(),
            steps: rounded(&steps, 1.0),
            base: rounded(&self.base.rows[0], sum),
            slopes: rounded(self.slopes.rows.as_flattened(), sum * SLOPE_UNIT as f32 / self.handful),
            judges: rounded(self.whole.1.as_flattened(), judge),
            biases: rounded(self.biases.rows.as_flattened(), judge),
            outputs: rounded(self.outputs.rows.as_flattened(), 100.0 * self.scale * OUTPUT_UNIT as f32),
        }
    }
}
