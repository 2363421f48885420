//! Which of the things that the journey gives are in use.

use serde::{Deserialize, Serialize};

use crate::game::base::board_style::BoardStyle;
use crate::rules::Rules;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Keepsakes {
    /// With none, or in a game that they do not fit, a board has its own.
    pub pieces: Option<BoardStyle>,
    /// It brings its place with it.
    pub board: Option<BoardStyle>,
    /// Whether the places of the first six boards are seen at their other hours, in the order of [`BoardStyle`].
    other_hours: [bool; 6],
    veranda_by_night: bool,
    porch_by_night: bool,
}

/// How a table is laid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub board: BoardStyle,
    pub pieces: BoardStyle,
    pub is_other_hour: bool,
}

impl Keepsakes {
    pub fn look(self, rules: Rules, keeps_own_board: bool) -> Look {
        let chosen = self.board.filter(|board| board.fits(rules) && !keeps_own_board);
        let board = chosen.unwrap_or(BoardStyle::of(rules.variant()));
        let pieces = self.pieces.filter(|pieces| pieces.has_pieces_for(rules)).unwrap_or(board);
        Look { board, pieces, is_other_hour: *{ self }.is_other_hour(board) }
    }

    /// Of the place that a board stands in.
    pub fn is_other_hour(&mut self, board: BoardStyle) -> &mut bool {
        match board {
            BoardStyle::Boat | BoardStyle::Plank => &mut self.veranda_by_night,
            BoardStyle::FourRow => &mut self.porch_by_night,
            _ => &mut self.other_hours[board as usize],
        }
    }
}
