//! Gives a game to one side early, once both players agree that it is decided.

use crate::engine::Score;
use crate::rules::{Position, Side};

/// The chances that both players must give one side, and the plies in a row for which they must.
const SURE: f32 = 0.95;
const AGREED_PLIES: usize = 4;

#[derive(Default)]
pub struct Referee {
    /// For each move so far, who made it and the side that they took to have won.
    opinions: Vec<(Side, Option<Side>)>,
}

impl Referee {
    /// Hears what the side to move in `position` says that it is worth, and returns the winner if there now is one.
    pub fn hear(&mut self, position: &Position, score: Option<Score>) -> Option<Side> {
        let (mover, chances) = (position.side(), score.map_or(0.5, |score| score.chances(position)));
        let winner = (chances >= SURE).then_some(mover).or((chances <= 1.0 - SURE).then_some(!mover));
        self.opinions.push((mover, winner));
        let last = self.opinions.last_chunk::<AGREED_PLIES>()?;
        // With extra moves, all of those plies could be one player's.
        winner.filter(|_| last.iter().all(|it| it.1 == winner) && last.iter().any(|it| it.0 != mover))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Score::{Lead, Loss, Win};
    use crate::rules::Variant;

    #[test]
    fn a_game_is_given_only_when_both_players_have_said_so_twice() {
        let south = Position::start(Variant::Oware.rules());
        let north = south.play("1".parse().unwrap()).unwrap();
        let verdict = |said: &[(Position, Option<Score>)]| {
            let mut referee = Referee::default();
            said.iter().cycle().take(4).map(|(position, score)| referee.hear(position, *score)).collect::<Vec<_>>()
        };
        assert_eq!(
            verdict(&[(south, Some(Lead(-2000))), (north, Some(Win(9)))]),
            [None, None, None, Some(Side::North)]
        );
        for unsure in [Some(Lead(-500)), Some(Win(3)), None] {
            assert_eq!(verdict(&[(south, Some(Lead(2000))), (north, unsure)]), [None; 4]);
        }
        assert_eq!(verdict(&[(south, Some(Loss(2)))]), [None; 4]);
    }
}
