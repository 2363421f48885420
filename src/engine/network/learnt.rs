//! A learnt network at work, in whole numbers, so that every machine gets the same answer.
//!
//! The holes' inputs add up to some sums. Those are multiplied in pairs, which lets one thing count only when another
//! holds, as a big hole does when it can be reached. A few judges weigh the products, and the answer weighs the judges.

use wide::bytemuck::{cast, cast_slice};
use wide::i16x16;

use super::shape::{JUDGES, NARROW, PHASES, Shape, WIDE};
use super::vectors::{Portable, Vectors};
use super::weights::{JUDGE_UNIT, OUTPUT_UNIT, SLOPE_UNIT, SUM_UNIT, Weights};

/// What a product of 1 is kept as.
const PRODUCT_UNIT: i32 = (SUM_UNIT * SUM_UNIT) >> 13;

#[derive(Debug)]
pub struct Learnt {
    shape: Shape,
    /// What each input adds to the sums.
    inputs: Vec<i16x16>,
    /// By phase and pair of products, every judge's two weights.
    judges: Vec<[i16x16; 2]>,
    /// By phase, each judge's bias and its weight in the answer.
    verdicts: [[[i32; JUDGES]; 2]; PHASES],
    #[cfg(target_arch = "x86_64")]
    avx2: Option<fearless_simd::Avx2>,
}

#[expect(clippy::inline_always, reason = "only what is inlined is compiled for AVX2")]
impl Learnt {
    pub fn new(shape: Shape, weights: &Weights) -> Self {
        let (width, products) = (shape.width, shape.width / 2);
        let input = |index: usize| {
            let (unit, (slot, count)) = (index % width, shape.meaning(index / width));
            let slope = i32::from(weights.slopes[slot * width + unit]) * i32::from(count.unwrap_or(0)) / SLOPE_UNIT;
            let base = if slot == 0 { weights.base[unit] } else { 0 };
            (slope + i32::from(base) + i32::from(weights.inputs[index]) * i32::from(weights.steps[unit])) as i16
        };
        let pair = |first: usize| -> [[i16; 2]; JUDGES] {
            let (phase, product) = (first / products, first % products);
            std::array::from_fn(|judge| {
                [0, 1].map(|next| weights.judges[(phase * JUDGES + judge) * products + product + next])
            })
        };
        let of_phase = |table: &[i16], phase: usize| std::array::from_fn(|judge| table[phase * JUDGES + judge].into());
        let vector = |first: usize| i16x16::from_array(std::array::from_fn(|lane| input(first + lane)));
        Self {
            inputs: (0..weights.inputs.len()).step_by(16).map(vector).collect(),
            judges: (0..PHASES * products).step_by(2).map(|first| cast(pair(first))).collect(),
            verdicts: std::array::from_fn(|phase| [&weights.biases, &weights.outputs].map(|it| of_phase(it, phase))),
            #[cfg(target_arch = "x86_64")]
            avx2: fearless_simd::Level::new().as_avx2(),
            shape,
        }
    }

    #[inline]
    pub fn evaluate<R: AsRef<[u8]> + ?Sized>(&self, own: &R, other: &R, in_play: u8) -> i32 {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = self.avx2 {
            return fearless_simd::Simd::vectorize(
                avx2,
                #[inline(always)]
                || self.answer(avx2, own.as_ref(), other.as_ref(), in_play),
            );
        }
        self.answer(Portable, own.as_ref(), other.as_ref(), in_play)
    }

    #[inline(always)]
    fn answer(&self, vectors: impl Vectors, own: &[u8], other: &[u8], in_play: u8) -> i32 {
        let phase = self.shape.phase(in_play);
        let opinions = if self.shape.width == WIDE {
            self.opinions::<_, { WIDE / 32 }>(vectors, own, other, phase)
        } else {
            self.opinions::<_, { NARROW / 32 }>(vectors, own, other, phase)
        };
        let ([biases, outputs], mut answer) = (&self.verdicts[phase], 0_i32);
        for judge in 0..JUDGES {
            // The first judge's opinion may be below zero.
            let floor = if judge == 0 { i32::MIN } else { 0 };
            let opinion = ((opinions[judge] >> PRODUCT_UNIT.ilog2()) + biases[judge]).max(floor);
            answer = answer.wrapping_add(opinion.wrapping_mul(outputs[judge]));
        }
        answer / (JUDGE_UNIT * OUTPUT_UNIT)
    }

    /// The products fill `COUNT` vectors.
    #[inline(always)]
    fn opinions<V: Vectors, const COUNT: usize>(
        &self,
        with: V,
        own: &[u8],
        other: &[u8],
        phase: usize,
    ) -> [i32; JUDGES] {
        let (rows, _) = cast_slice::<_, V::Vector>(&self.inputs).as_chunks::<2>().0.as_chunks::<COUNT>();
        let zero: V::Vector = cast(i16x16::ZERO);
        let mut sums = [[zero; COUNT]; 2];
        self.shape.each_input(
            own,
            other,
            #[inline(always)]
            |input| {
                for (sum, &weights) in sums.as_flattened_mut().iter_mut().zip(rows[input].as_flattened()) {
                    *sum = with.add(*sum, weights);
                }
            },
        );
        let judges = &self.judges.as_chunks::<8>().0.as_chunks::<COUNT>().0[phase];
        let mut opinions = [zero; 2];
        for (index, judges) in judges.iter().enumerate() {
            let pairs: [i32; 8] = cast(with.multiply(sums[0][index], sums[1][index]));
            for (pair, &[low, high]) in pairs.into_iter().zip(judges) {
                opinions = [with.weigh(opinions[0], pair, cast(low)), with.weigh(opinions[1], pair, cast(high))];
            }
        }
        cast(opinions)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::node::{Node, marked_counts};
    use crate::rules::{Position, Variant};

    #[test]
    fn every_processor_gets_the_same_answers() {
        for variant in [Variant::Togyzqumalaq, Variant::Kalah] {
            let (shape, weights) = Weights::learnt(variant.rules()).unwrap();
            let (network, holes) = (Learnt::new(shape, &weights), usize::from(variant.rules().holes()));
            let mut position = Position::start(variant.rules());
            while let Some(mv) = position.legal_moves().last() {
                let (counts, in_play) = (marked_counts(&position), position.in_play());
                let (own, other) = (&counts[..holes], &counts[holes..2 * holes]);
                assert_eq!(network.evaluate(own, other, in_play), network.answer(Portable, own, other, in_play));
                position = position.after(mv, &mut ());
            }
        }
    }
}
