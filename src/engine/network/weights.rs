//! A network's weights, and the files in `assets/networks` that hold them.

use super::shape::{JUDGES, PHASES, Shape};
use crate::rules::{Rules, Variant};

/// What 1 is kept as in a sum, and in a judge's weights and bias.
pub const SUM_UNIT: i32 = 2048;
pub const JUDGE_UNIT: i32 = 1024;
/// A larger sum counts as this.
pub const CEILING: i16 = 4 * SUM_UNIT as i16 - 1;
/// A slope is in these parts of a sum's least step, and an output in these parts of a hundredth of a seed.
pub const SLOPE_UNIT: i32 = 16;
pub const OUTPUT_UNIT: i32 = 8;

/// In a file: `inputs` as bytes, then the rest in order as little-endian 16-bit numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights {
    /// By input and sum, in that sum's `steps`.
    pub inputs: Vec<i8>,
    /// By sum.
    pub steps: Vec<i16>,
    pub base: Vec<i16>,
    /// By slot and sum: added for each seed, so that a rare count is judged like its neighbours.
    pub slopes: Vec<i16>,
    /// By phase, judge and product.
    pub judges: Vec<i16>,
    /// By phase and judge.
    pub biases: Vec<i16>,
    pub outputs: Vec<i16>,
}

fn file(variant: Variant) -> &'static [u8] {
    macro_rules! files {
        ($($variant:ident $id:literal)*) => {
            match variant {
                $(Variant::$variant => include_bytes!(concat!("../../../assets/networks/", $id, ".bin")),)*
                // One was learnt, and was no better than the rule of thumb.
                Variant::Kujifunza => &[],
            }
        };
    }
    files! {
        Togyzqumalaq "togyzqumalaq" Bestemshe "bestemshe" Kozdatu "kozdatu" Ayo "ayo" Oware "oware"
        Yamichki "yamichki" AdjiBoto "adji-boto" Tihbat "tihbat" UmDyar "um-dyar" Zacoc "zacoc" Pic "pic"
        Kalah "kalah" Mangala "mangala" Avalanche "avalanche" Congkak "congkak" Ayoayo "ayoayo" NamNam "nam-nam"
        AliGuliMane "ali-guli-mane" Bao "bao"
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
        let mut take = |count| Some(numbers.by_ref().take(count).collect::<Vec<_>>()).filter(|it| it.len() == count);
        Some(Self {
            inputs: inputs.iter().map(|byte| byte.cast_signed()).collect(),
            steps: take(shape.width)?,
            base: take(shape.width)?,
            slopes: take(shape.slots() * shape.width)?,
            judges: take(PHASES * JUDGES * shape.width / 2)?,
            biases: take(PHASES * JUDGES)?,
            outputs: take(PHASES * JUDGES)?,
        })
    }

    #[cfg(any(feature = "trainer", test))]
    pub fn to_bytes(&self) -> Vec<u8> {
        let numbers = [&self.steps, &self.base, &self.slopes, &self.judges, &self.biases, &self.outputs];
        let inputs = self.inputs.iter().map(|weight| weight.cast_unsigned());
        inputs.chain(numbers.into_iter().flatten().flat_map(|number| number.to_le_bytes())).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::{Variant, Weights, file};

    #[test]
    fn every_file_of_weights_fits_its_network_and_all_are_under_1_mb() {
        for &variant in Variant::ALL.iter().filter(|&&it| it != Variant::Kujifunza) {
            let (_, weights) = Weights::learnt(variant.rules()).unwrap_or_else(|| panic!("{variant} has none"));
            assert_eq!(weights.to_bytes(), file(variant));
        }
        assert!(Variant::ALL.iter().map(|&variant| file(variant).len()).sum::<usize>() < 1_000_000);
    }
}
