//! Tempo: the moves that a side can make without sowing into the other row. In an ending, whoever has more lasts longer.

use crate::rules::{Hole, Position, Side};

/// Counted as players do, by always moving the foremost hole whose seeds stay at home.
pub fn reserve(position: &Position, side: Side) -> u16 {
    let mut row = position.row(side).to_vec();
    let mut moves = 0;
    while let Some(next) = (0..row.len()).rev().find_map(|index| sown_at_home(position, side, &row, index)) {
        (row, moves) = (next, moves + 1);
    }
    moves
}

/// The row after a move, unless that sends a seed across.
fn sown_at_home(position: &Position, side: Side, row: &[u8], index: usize) -> Option<Vec<u8>> {
    let added = position.rules().spread(index, row[index]).added;
    if row[index] == 0 || added[row.len()..].iter().any(|&seeds| seeds > 0) {
        return None;
    }
    let count = |hole: usize| match hole {
        _ if position.is_claimed(Hole::new(side, hole as u8 + 1)) => 0,
        _ if hole == index => added[hole],
        _ => row[hole] + added[hole],
    };
    Some((0..row.len()).map(count).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Variant;

    #[test]
    fn no_order_of_moves_lasts_longer_than_the_count() {
        fn most(position: &Position, row: &[u8]) -> u16 {
            let moves = (0..row.len()).filter_map(|index| sown_at_home(position, Side::South, row, index));
            moves.map(|next| 1 + most(position, &next)).max().unwrap_or(0)
        }
        for game in [Variant::Bestemshe, Variant::Oware] {
            for number in 0..5_u32.pow(4) {
                let mut board = vec![0; 2 * usize::from(game.rules().holes())];
                board[1..5].copy_from_slice(&[1, 5, 25, 125].map(|unit| (number / unit % 5) as u8));
                let position = Position::bare(game.rules(), &board);
                assert_eq!(reserve(&position, Side::South), most(&position, position.row(Side::South)), "{position}");
            }
        }
    }

    #[test]
    fn a_lone_ball_has_a_move_for_each_hole_ahead_of_it_up_to_a_tuzdyq() {
        let of = |text| reserve(&Position::parse(Variant::Togyzqumalaq.rules(), text).unwrap(), Side::South);
        assert_eq!(of("1,0,0,0,0,0,0,0,5/1,0,0,0,0,0,0,0,0 78-77 S"), 8);
        assert_eq!(of("1,0,0,x,0,0,0,0,5/1,0,0,0,0,0,0,0,0 78-77 S"), 3);
    }
}
