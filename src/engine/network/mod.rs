//! The evaluation, which looks at the board and says what the mover should gain from it.
//!
//! It never sees the stores, so a position's value is the lead in the stores plus its answer.

mod learnt;
mod shape;
mod vectors;
mod weights;

pub(super) use shape::{CLAIMED, Shape};
#[cfg(any(feature = "trainer", test))]
pub(super) use shape::{JUDGES, NARROW, PHASES, WIDE};
pub(super) use weights::Weights;
#[cfg(any(feature = "trainer", test))]
pub(super) use weights::{CEILING, JUDGE_UNIT, OUTPUT_UNIT, SLOPE_UNIT, SUM_UNIT};

use crate::rules::{Claims, Rules};
use learnt::Learnt;

#[derive(Debug)]
pub(super) enum Network {
    Learnt(Box<Learnt>),
    /// Seeds and occupied holes are worth a little to their side. A claim is worth `toll` for each seed in play.
    RuleOfThumb {
        toll: i32,
    },
}

impl Network {
    /// The learnt network for these rules or, if house rules have made it another game, a rule of thumb.
    pub fn for_rules(rules: Rules) -> Self {
        Weights::learnt(rules).map_or_else(|| Self::rule_of_thumb(rules), |(shape, weights)| Self::new(shape, &weights))
    }

    pub fn rule_of_thumb(rules: Rules) -> Self {
        Self::RuleOfThumb { toll: if rules.claims == Claims::Unlimited { 150 } else { 110 } / i32::from(rules.holes()) }
    }

    pub fn new(shape: Shape, weights: &Weights) -> Self {
        Self::Learnt(Box::new(Learnt::new(shape, weights)))
    }

    /// In hundredths of a seed. Rows that are arrays are quicker than slices, because their loops unroll.
    #[inline]
    pub fn evaluate<R: AsRef<[u8]> + ?Sized>(&self, own: &R, other: &R, in_play: u8) -> i32 {
        let most = 100 * i32::from(in_play);
        let gain = match self {
            Self::Learnt(learnt) => learnt.evaluate(own, other, in_play),
            Self::RuleOfThumb { toll } => {
                let hole = |&count: &u8| match count {
                    0 => 0,
                    CLAIMED => -toll * i32::from(in_play),
                    _ => 20 + 18 * i32::from(count),
                };
                own.as_ref().iter().map(hole).sum::<i32>() - other.as_ref().iter().map(hole).sum::<i32>()
            }
        };
        gain.clamp(-most, most)
    }
}
