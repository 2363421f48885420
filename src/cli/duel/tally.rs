//! A match's score, and the sequential test that can end it early.

use std::fmt;

/// The evidence at which the test stops, as a log-likelihood ratio. Either verdict is then wrong once in twenty times.
const ENOUGH: f64 = 2.944;
/// Fewer pairs say too little about how much pairs vary.
const FEWEST_PAIRS: usize = 20;

/// The first player's results.
#[derive(Default)]
pub struct Tally {
    /// Losses, draws and wins.
    pub games: [u32; 3],
    /// The share of the points from each pair. Its two games are not independent, so spreads are taken over these.
    pub pairs: Vec<f64>,
}

impl Tally {
    fn score(&self) -> f64 {
        self.pairs.iter().sum::<f64>() / self.pairs.len() as f64
    }

    /// The square of the score's standard error.
    fn variance(&self) -> f64 {
        let (score, pairs) = (self.score(), self.pairs.len() as f64);
        self.pairs.iter().map(|pair| (pair - score).powi(2)).sum::<f64>() / (pairs - 1.0) / pairs
    }

    /// Whether the first player is better by `elo`, or no better at all, once the games have shown one or the other.
    pub fn verdict(&self, elo: u16) -> Option<bool> {
        let better = 1.0 / (1.0 + 10_f64.powf(-f64::from(elo) / 400.0));
        let evidence = (better - 0.5) * (self.score() - better.midpoint(0.5)) / self.variance();
        (self.pairs.len() >= FEWEST_PAIRS && evidence.abs() >= ENOUGH).then_some(evidence > 0.0)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([lost, drawn, won], score) = (self.games, self.score());
        write!(f, "+{won} ={drawn} -{lost}: {:.1}%", 100.0 * score)?;
        if self.pairs.len() > 1 {
            write!(f, " ± {:.1}%", 196.0 * self.variance().sqrt())?;
        }
        if 0.0 < score && score < 1.0 {
            write!(f, ", {:+.0} Elo", 400.0 * (score / (1.0 - score)).log10())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_test_stops_when_the_games_have_shown_enough_and_not_before() {
        let verdict = |pairs: &[f64], times| Tally { pairs: pairs.repeat(times), ..Tally::default() }.verdict(20);
        assert_eq!([verdict(&[0.5, 0.75], 5), verdict(&[0.5, 0.75], 10)], [None, Some(true)]);
        assert_eq!([verdict(&[0.25, 0.75], 100), verdict(&[0.25, 0.75], 250)], [None, Some(false)]);
        assert_eq!(verdict(&[0.5], 20), Some(false));
    }
}
