//! The evaluation: a network of one hidden layer that looks at the board and says what the mover should gain from it.
//!
//! It never sees the stores, so a position's value is the lead in the stores plus the network's answer.

mod shape;
mod weights;

use wide::{i16x8, i32x4};

pub(super) use shape::{CLAIMED, NARROW, PHASES, Shape, WIDE};
pub(super) use weights::{OUTPUT_SHIFT, SLOPE_UNIT, Weights};

use crate::rules::Rules;

#[derive(Debug)]
pub(super) struct Network {
    shape: Shape,
    /// What each input adds to the hidden layer.
    inputs: Vec<i16x8>,
    outputs: Vec<i16x8>,
    biases: [i16; PHASES],
}

impl Network {
    /// The learnt network for these rules or, if house rules have made it another game, a rule of thumb.
    pub fn for_rules(rules: Rules) -> Self {
        let (shape, weights) =
            Weights::learnt(rules).unwrap_or_else(|| Weights::rule_of_thumb(rules, Shape::of(rules)));
        Self::new(shape, &weights)
    }

    /// For the general form, whatever the game.
    #[cfg(feature = "game")]
    pub fn rule_of_thumb(rules: Rules) -> Self {
        let mut shape = Shape::of(rules);
        shape.width = 8 * NARROW;
        let (shape, weights) = Weights::rule_of_thumb(rules, shape);
        Self::new(shape, &weights)
    }

    pub fn new(shape: Shape, weights: &Weights) -> Self {
        let width = shape.width;
        let sum = |index: usize| {
            let (unit, (slot, count)) = (index % width, shape.meaning(index / width));
            let slope = i32::from(weights.slopes[slot * width + unit]) * i32::from(count.unwrap_or(0));
            let base = if slot == 0 { weights.base[unit] } else { 0 };
            ((slope + SLOPE_UNIT / 2).div_euclid(SLOPE_UNIT) as i16) + base + i16::from(weights.inputs[index])
        };
        let vectors = |values: &[i16]| values.as_chunks().0.iter().copied().map(i16x8::from_array).collect();
        let inputs: Vec<_> = (0..weights.inputs.len()).map(sum).collect();
        Self { inputs: vectors(&inputs), outputs: vectors(&weights.outputs), biases: weights.biases, shape }
    }

    /// In hundredths of a seed. `VECTORS` is the shape's width in eights.
    #[expect(clippy::inline_always, reason = "the quick forms' rows have fixed lengths, which unroll the loops")]
    #[inline(always)]
    pub fn evaluate<const VECTORS: usize>(&self, own: &[u8], other: &[u8], in_play: u8) -> i32 {
        let (inputs, _) = self.inputs.as_chunks::<VECTORS>();
        let mut hidden = [i16x8::ZERO; VECTORS];
        self.shape.each_input(own, other, |input| {
            hidden.iter_mut().zip(&inputs[input]).for_each(|(sum, &weights)| *sum += weights);
        });
        let phase = self.shape.phase(in_play);
        let outputs = hidden.iter().zip(&self.outputs.as_chunks::<VECTORS>().0[phase]);
        let sum = outputs.fold(i32x4::ZERO, |sum, (units, &weights)| sum + units.max(i16x8::ZERO).dot(weights));
        let most = 100 * i32::from(in_play);
        ((sum.reduce_add() >> OUTPUT_SHIFT) + i32::from(self.biases[phase])).max(-most).min(most)
    }
}
