//! A network's weights, and the files in `assets/networks` that hold them.

use super::{PHASES, Shape};
use crate::rules::{Claims, Rules, Variant};

/// A slope is in these parts of a hidden unit's step.
pub const SLOPE_UNIT: i32 = 16;
/// The output's sum, shifted by this, is in hundredths of a seed.
pub const OUTPUT_SHIFT: u32 = 10;

/// In a file: `inputs` as bytes, then the rest in order as little-endian 16-bit numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights {
    /// By input and unit.
    pub inputs: Vec<i8>,
    /// By slot and unit: added for each seed, so that a rare count is judged like its neighbours.
    pub slopes: Vec<i16>,
    /// By unit.
    pub base: Vec<i16>,
    /// By phase and unit.
    pub outputs: Vec<i16>,
    pub biases: [i16; PHASES],
}

fn file(variant: Variant) -> &'static [u8] {
    macro_rules! files {
        ($($variant:ident $id:literal)*) => {
            match variant {
                $(Variant::$variant => include_bytes!(concat!("../../../assets/networks/", $id, ".bin")),)*
            }
        };
    }
    files! {
        Togyzqumalaq "togyzqumalaq" Bestemshe "bestemshe" Kozdatu "kozdatu" Ayo "ayo" Oware "oware"
        Yamichki "yamichki" AdjiBoto "adji-boto" Tihbat "tihbat" UmDyar "um-dyar" Zacoc "zacoc" Pic "pic"
        Kalah "kalah" Mangala "mangala"
    }
}

impl Weights {
    /// The usual game's weights, if they fit: on the same board with the same claims, and not many more seeds.
    pub(super) fn learnt(rules: Rules) -> Option<(Shape, Self)> {
        let (house, usual) = (rules.house_rules(), rules.variant().rules());
        let fits = house.holes.is_none() && house.tuzdyq.is_none() && 2 * rules.seeds() <= 3 * usual.seeds();
        let shape = fits.then(|| Shape::of(usual))?;
        Self::from_bytes(&shape, file(rules.variant())).map(|weights| (shape, weights))
    }

    pub fn from_bytes(shape: &Shape, bytes: &[u8]) -> Option<Self> {
        let (inputs, rest) = bytes.split_at_checked(shape.inputs() * shape.width)?;
        let mut numbers = rest.as_chunks().0.iter().copied().map(i16::from_le_bytes);
        let mut take = |rows: usize| numbers.by_ref().take(rows * shape.width).collect();
        Some(Self {
            inputs: inputs.iter().map(|byte| byte.cast_signed()).collect(),
            slopes: take(shape.slots()),
            base: take(1),
            outputs: take(PHASES),
            biases: numbers.collect::<Vec<_>>().try_into().ok()?,
        })
    }

    #[cfg(any(feature = "trainer", test))]
    pub fn to_bytes(&self) -> Vec<u8> {
        let numbers = [&self.slopes, &self.base, &self.outputs, &self.biases[..]].concat();
        let inputs = self.inputs.iter().map(|weight| weight.cast_unsigned());
        inputs.chain(numbers.into_iter().flat_map(i16::to_le_bytes)).collect()
    }

    /// Seeds and occupied holes are worth a little to their side, and a claim takes a share of all that is in play.
    pub(super) fn rule_of_thumb(rules: Rules, shape: Shape) -> (Shape, Self) {
        const SEEDS: usize = 0;
        const OCCUPIED: usize = 2;
        const CLAIMS: usize = 4;
        /// A unit's step, so that small output weights go far.
        const STEP: i8 = 100;
        let (width, holes) = (shape.width, shape.slots() / 2);
        let mut weights = Self {
            inputs: vec![0; shape.inputs() * width],
            slopes: vec![0; shape.slots() * width],
            base: vec![0; width],
            outputs: vec![0; PHASES * width],
            biases: [0; PHASES],
        };
        // Of each pair of units, the first counts for the mover.
        for input in 0..shape.inputs() {
            let (slot, count) = shape.meaning(input);
            let row = slot / holes;
            weights.slopes[slot * width + SEEDS + row] = (i32::from(STEP) * SLOPE_UNIT) as i16;
            match count {
                None => weights.inputs[input * width + CLAIMS + 1 - row] = STEP,
                Some(count) => weights.inputs[input * width + OCCUPIED + row] = STEP * i8::from(count > 0),
            }
        }
        let toll = if rules.claims == Claims::Unlimited { 150 } else { 110 };
        for in_play in 0..=rules.total() {
            let claim = i32::from(in_play) * toll / i32::from(rules.holes());
            for (unit, worth) in [(SEEDS, 18), (OCCUPIED, 20), (CLAIMS, claim)] {
                let weight = i16::try_from((worth << OUTPUT_SHIFT) / i32::from(STEP)).unwrap_or(i16::MAX);
                weights.outputs[shape.phase(in_play) * width + unit..][..2].copy_from_slice(&[weight, -weight]);
            }
        }
        (shape, weights)
    }
}

#[cfg(test)]
mod tests {
    use super::{Variant, Weights, file};

    #[test]
    fn every_game_has_weights_that_fit_its_network_and_all_are_under_500_kb() {
        for &variant in Variant::ALL {
            let (_, weights) = Weights::learnt(variant.rules()).unwrap_or_else(|| panic!("{variant} has none"));
            assert_eq!(weights.to_bytes(), file(variant));
        }
        assert!(Variant::ALL.iter().map(|&variant| file(variant).len()).sum::<usize>() < 500_000);
    }
}
