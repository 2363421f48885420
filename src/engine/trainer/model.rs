//! The network in floating point, fitted by stochastic gradient descent, and its rounding for the engine.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use super::play::Example;
use crate::engine::network::{OUTPUT_SHIFT, PHASES, SLOPE_UNIT, Shape, Weights};
use crate::rules::MAX_HOLES;

const MOST_UNITS: usize = 64;
const LEARNING_RATE: f32 = 0.008;

/// A weight for each hidden unit. A narrow network leaves the last ones at zero.
type Row = [f32; MOST_UNITS];

pub(super) struct Model {
    shape: Shape,
    inputs: Vec<Row>,
    /// Added to both of a count's inputs, so that each learns from the other's examples.
    counts: Vec<Row>,
    slopes: Vec<Row>,
    base: Row,
    outputs: [Row; PHASES],
    /// Added to every phase's, likewise.
    output: Row,
    biases: [f32; PHASES],
    /// The seeds that an output of 1 stands for, and that a slope is per.
    scale: f32,
    handful: f32,
}

struct Pass {
    /// For each slot its input, and its seeds in handfuls.
    active: [(usize, f32); 2 * MAX_HOLES],
    hidden: Row,
    /// How far the answer is over the target, in units of `scale`.
    excess: f32,
}

fn add(row: &mut [f32], other: &Row, times: f32) {
    row.iter_mut().zip(other).for_each(|(weight, other)| *weight += times * other);
}

impl Model {
    pub fn new(shape: Shape, total: u8, random: &mut Xoshiro256PlusPlus) -> Self {
        let mut noise = |size: f32| -> Row {
            std::array::from_fn(|unit| if unit < shape.width { random.random_range(-size..size) } else { 0.0 })
        };
        Self {
            inputs: vec![[0.0; _]; shape.inputs()],
            counts: (0..shape.inputs() / 2).map(|_| noise(0.05)).collect(),
            slopes: (0..shape.slots()).map(|_| noise(0.1)).collect(),
            base: noise(0.1),
            outputs: [[0.0; _]; PHASES],
            output: noise(0.2),
            biases: [0.0; PHASES],
            scale: f32::from(total) / 16.0,
            handful: 2.0 * f32::from(total) / shape.slots() as f32,
            shape,
        }
    }

    fn pass(&self, example: &Example) -> Pass {
        let (width, mut active, mut hidden) = (self.shape.width, [(0, 0.0); _], self.base);
        let (own, other) = example.counts[..self.shape.slots()].split_at(self.shape.slots() / 2);
        self.shape.each_input(own, other, |input| {
            let (slot, count) = self.shape.meaning(input);
            active[slot] = (input, f32::from(count.unwrap_or(0)) / self.handful);
            add(&mut hidden[..width], &self.inputs[input], 1.0);
            add(&mut hidden[..width], &self.counts[input / 2], 1.0);
            add(&mut hidden[..width], &self.slopes[slot], active[slot].1);
        });
        let (phase, hidden) = (self.shape.phase(example.in_play), hidden.map(|sum| sum.max(0.0)));
        let answer: f32 = (0..width).map(|unit| hidden[unit] * (self.output[unit] + self.outputs[phase][unit])).sum();
        Pass { active, hidden, excess: answer + self.biases[phase] - example.gain / self.scale }
    }

    /// In seeds.
    pub fn error(&self, example: &Example) -> f32 {
        self.pass(example).excess * self.scale
    }

    /// `pace` scales the step, and is at most about 1.
    pub fn learn(&mut self, example: &Example, pace: f32) {
        let Pass { active, hidden, excess } = self.pass(example);
        let (width, phase) = (self.shape.width, self.shape.phase(example.in_play));
        // Large errors are mostly tactics that no evaluation could see, so their pull is capped.
        let step = -LEARNING_RATE * pace * excess.clamp(-1.0, 1.0);
        let pull: Row = std::array::from_fn(|unit| {
            if hidden[unit] > 0.0 { step * (self.output[unit] + self.outputs[phase][unit]) } else { 0.0 }
        });
        // An input is seldom on, so it takes longer steps.
        for (slot, &(input, handfuls)) in active[..self.shape.slots()].iter().enumerate() {
            add(&mut self.inputs[input][..width], &pull, 2.0);
            add(&mut self.counts[input / 2][..width], &pull, 2.0);
            add(&mut self.slopes[slot][..width], &pull, handfuls);
        }
        add(&mut self.base, &pull, 1.0);
        add(&mut self.output, &hidden, 0.25 * step);
        add(&mut self.outputs[phase], &hidden, 0.25 * step);
        self.biases[phase] += step;
    }

    /// Rounds the weights. Each unit is first stretched as far as its bytes and its sums allow.
    pub fn weights(&self) -> Weights {
        let width = self.shape.width;
        let input = |input: usize, unit: usize| self.inputs[input][unit] + self.counts[input / 2][unit];
        let stretch = |unit: usize| {
            let largest = (0..self.inputs.len()).map(|index| input(index, unit).abs()).fold(0.0, f32::max);
            let steepest = self.slopes.iter().map(|row| row[unit].abs() / self.handful).fold(0.0, f32::max);
            (127.0 / largest).min(28_000.0 / (250.0 * steepest + self.base[unit].abs()))
        };
        let stretches: Vec<_> = (0..width).map(stretch).collect();
        let table = |rows: usize, weight: &dyn Fn(usize, usize) -> f32| -> Vec<i16> {
            (0..rows * width).map(|index| weight(index / width, index % width).round() as i16).collect()
        };
        let inputs = table(self.inputs.len(), &|row, unit| input(row, unit) * stretches[unit]);
        let (slope, output) = (SLOPE_UNIT as f32 / self.handful, 100.0 * self.scale * (1 << OUTPUT_SHIFT) as f32);
        Weights {
            inputs: inputs.into_iter().map(|weight| weight as i8).collect(),
            slopes: table(self.slopes.len(), &|row, unit| self.slopes[row][unit] * slope * stretches[unit]),
            base: table(1, &|_, unit| self.base[unit] * stretches[unit]),
            outputs: table(PHASES, &|row, unit| {
                (self.output[unit] + self.outputs[row][unit]) * output / stretches[unit]
            }),
            biases: self.biases.map(|bias| (100.0 * self.scale * bias).round() as i16),
        }
    }
}
