//! The opening explorer's index: what was played in a position, in which games, and how those ended.
//!
//! A game is kept as the hash of each of its positions, and a question reads them all. A million take about a
//! millisecond, and nothing is ever rebuilt, so games can be added a few at a time.

use std::cmp::Reverse;

use crate::record::Record;
use crate::rules::{BySide, Move, Position, Rules, Side};

pub struct Index<K> {
    games: Vec<Game<K>>,
}

struct Game<K> {
    key: K,
    rules: Rules,
    /// Before each move of the main line.
    positions: Box<[u64]>,
    moves: Box<[Move]>,
    /// As a filter's words are spelt.
    names: BySide<String>,
    results: Results,
}

/// Which games count.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// Words that one player's name must all have.
    pub player: String,
    /// The side that this player had.
    pub side: Option<Side>,
}

/// Unfinished games count among `games` only.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub games: u32,
    pub wins: BySide<u32>,
    pub draws: u32,
}

pub struct Findings<K> {
    /// The commonest first.
    pub moves: Vec<(Move, Results)>,
    /// In the order of the index, each with the plies that it took to get here.
    pub games: Vec<(K, usize)>,
}

impl<K> Default for Index<K> {
    fn default() -> Self {
        Self { games: Vec::new() }
    }
}

impl<K> Default for Findings<K> {
    fn default() -> Self {
        Self { moves: Vec::new(), games: Vec::new() }
    }
}

impl Filter {
    fn admits(&self, names: &BySide<String>) -> bool {
        let has_played = |side: Side| self.player.split_whitespace().all(|word| names[side].contains(word));
        self.side.map_or_else(|| Side::BOTH.into_iter().any(has_played), has_played)
    }
}

impl Results {
    fn of(record: &Record) -> Self {
        let winner = record.final_position().outcome().map(|outcome| outcome.winner);
        Self {
            games: 1,
            wins: BySide::from_fn(|side| (winner == Some(Some(side))).into()),
            draws: (winner == Some(None)).into(),
        }
    }

    fn add(&mut self, other: Self) {
        let wins = BySide::from_fn(|side| self.wins[side] + other.wins[side]);
        *self = Self { games: self.games + other.games, wins, draws: self.draws + other.draws };
    }
}

impl<K: Clone> Index<K> {
    pub fn add(&mut self, key: K, record: &Record, spell: impl Fn(&str) -> String) {
        let plies = record.main_line().filter_map(|node| record.previous(node));
        let (positions, moves): (Vec<_>, Vec<_>) = plies.map(|(at, mv)| (record.position(at).key(), mv)).unzip();
        self.games.push(Game {
            key,
            rules: record.rules(),
            positions: positions.into(),
            moves: moves.into(),
            names: BySide::from_fn(|side| spell(record.player(side).unwrap_or_default())),
            results: Results::of(record),
        });
    }

    pub fn retain(&mut self, keeps: impl Fn(&K) -> bool) {
        self.games.retain(|game| keeps(&game.key));
    }

    /// A game that came to the position more than once counts once, with the move that it first made there.
    pub fn explore(&self, position: &Position, filter: &Filter) -> Findings<K> {
        let (sought, mut found) = (position.key(), Findings::default());
        found.moves = position.legal_moves().map(|mv| (mv, Results::default())).collect();
        for game in self.games.iter().filter(|game| game.rules == position.rules() && filter.admits(&game.names)) {
            let Some(ply) = game.positions.iter().position(|&key| key == sought) else { continue };
            if let Some((_, results)) = found.moves.iter_mut().find(|(mv, _)| *mv == game.moves[ply]) {
                results.add(game.results);
                found.games.push((game.key.clone(), ply));
            }
        }
        found.moves.retain(|(_, results)| results.games > 0);
        found.moves.sort_by_key(|(_, results)| Reverse(results.games));
        found
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::Agreement;

    /// The first two reach one position by different moves.
    fn index() -> (Index<usize>, Position) {
        let start = Position::parse("oware".parse().unwrap(), "1,0,1,0,9,9/1,0,1,0,9,9 4-4 S").unwrap();
        let mut index = Index::default();
        let games = [
            (&[1, 1, 3, 3, 5][..], "Ani Ruse", "Boris", Some(Agreement::Resign(Side::North))),
            (&[3, 3, 1, 1, 5], "Boris", "Ani Ruse", Some(Agreement::Draw)),
            (&[1, 3], "Vera", "Boris", None),
        ];
        for (key, (holes, south, north, end)) in games.into_iter().enumerate() {
            let mut record = Record::new(start);
            for &hole in holes {
                record.play(record.end(), Move::new(hole)).unwrap();
            }
            record.set_tag("White", south);
            record.set_tag("Black", north);
            record.set_agreement(end);
            index.add(key, &record, str::to_lowercase);
        }
        (index, start)
    }

    #[test]
    fn moves_are_counted_with_their_results_and_transpositions_are_merged() {
        let (index, start) = index();
        let results = |games, south, draws| Results { games, wins: BySide::new(south, 0), draws };
        let first = index.explore(&start, &Filter::default());
        assert_eq!(first.moves, [(Move::new(1), results(2, 1, 0)), (Move::new(3), results(1, 0, 1))]);
        let later = [1, 3, 3, 1].into_iter().fold(start, |position, hole| position.play(Move::new(hole)).unwrap());
        let merged = index.explore(&later, &Filter::default());
        assert_eq!((merged.moves, merged.games), (vec![(Move::new(5), results(2, 1, 1))], vec![(0, 4), (1, 4)]));
    }

    #[test]
    fn a_filter_wants_all_its_words_in_one_name_and_on_its_side() {
        let (index, start) = index();
        for (player, side, games) in [
            ("ruse ani", None, &[0, 1][..]),
            ("ani", Some(Side::North), &[1]),
            ("ani boris", None, &[]),
            ("", Some(Side::South), &[0, 1, 2]),
        ] {
            let found = index.explore(&start, &Filter { player: player.into(), side });
            assert_eq!(found.games.iter().map(|game| game.0).collect::<Vec<_>>(), games, "{player}");
        }
    }
}
