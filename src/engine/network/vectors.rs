//! The three operations that a network spends its time in, for any processor and for one with AVX2.

#![expect(clippy::inline_always, reason = "only what is inlined is compiled for AVX2")]

use wide::bytemuck::{Pod, cast};
use wide::{i16x16, i32x8};

use super::weights::CEILING;

/// Every way of doing these gives the same numbers.
pub trait Vectors: Copy {
    /// Sixteen short numbers, or eight long ones.
    type Vector: Pod;

    fn add(self, one: Self::Vector, other: Self::Vector) -> Self::Vector;
    /// Holds each factor between zero and the ceiling, and drops 13 bits of each product.
    fn multiply(self, one: Self::Vector, other: Self::Vector) -> Self::Vector;
    /// Adds to each long number its own two weights times the two short numbers in `pair`.
    fn weigh(self, sums: Self::Vector, pair: i32, weights: Self::Vector) -> Self::Vector;
}

#[derive(Clone, Copy)]
pub struct Portable;

impl Vectors for Portable {
    type Vector = i16x16;

    #[inline(always)]
    fn add(self, one: i16x16, other: i16x16) -> i16x16 {
        one + other
    }

    #[inline(always)]
    fn multiply(self, one: i16x16, other: i16x16) -> i16x16 {
        let [one, other] = [one, other].map(|factor| factor.max(i16x16::ZERO).min(i16x16::splat(CEILING)));
        (one + one).mul_scale_round(other + other)
    }

    #[inline(always)]
    fn weigh(self, sums: i16x16, pair: i32, weights: i16x16) -> i16x16 {
        cast(cast::<_, i32x8>(sums) + weights.dot(cast(i32x8::splat(pair))))
    }
}

#[cfg(target_arch = "x86_64")]
impl Vectors for fearless_simd::Avx2 {
    type Vector = std::arch::x86_64::__m256i;

    #[inline(always)]
    fn add(self, one: Self::Vector, other: Self::Vector) -> Self::Vector {
        self.avx2._mm256_add_epi16(one, other)
    }

    #[inline(always)]
    fn multiply(self, one: Self::Vector, other: Self::Vector) -> Self::Vector {
        let (avx2, floor, ceiling) = (self.avx2, cast([0_i16; 16]), cast([CEILING; 16]));
        let one = avx2._mm256_min_epi16(avx2._mm256_max_epi16(one, floor), ceiling);
        let other = avx2._mm256_min_epi16(avx2._mm256_max_epi16(other, floor), ceiling);
        avx2._mm256_mulhrs_epi16(self.add(one, one), self.add(other, other))
    }

    #[inline(always)]
    fn weigh(self, sums: Self::Vector, pair: i32, weights: Self::Vector) -> Self::Vector {
        self.avx2._mm256_add_epi32(sums, self.avx2._mm256_madd_epi16(weights, cast([pair; 8])))
    }
}
