//! A list of games that can be searched and paged through, however long it is.

use serde::{Deserialize, Serialize};

use super::Browse;
use crate::game::text::Words;
use crate::record::{ReadError, Record};
use crate::rules::{BySide, Side, Variant};

const PAGE: usize = 20;

/// What a list shows of a game, which spares it from playing the moves through.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Summary {
    pub game: String,
    pub players: BySide<Option<String>>,
    /// The date, event, place and round, as far as they are known.
    pub occasion: Vec<String>,
    /// `1–0`, `0–1` or `½–½`. An unfinished game has none.
    pub result: Option<String>,
    pub plies: usize,
}

impl Summary {
    pub fn of(record: &Record) -> Self {
        let result = record.final_position().outcome().map(|outcome| match outcome.winner {
            Some(Side::South) => "1–0",
            Some(Side::North) => "0–1",
            None => "½–½",
        });
        Self {
            game: record.rules().variant().id().to_owned(),
            players: BySide::from_fn(|side| record.player(side).map(str::to_owned)),
            occasion: ["Date", "Event", "Title", "Site"]
                .iter()
                .filter_map(|tag| record.tag(tag))
                .map(str::to_owned)
                .collect(),
            result: result.map(str::to_owned),
            plies: record.main_line().count(),
        }
    }

    pub fn variant(&self) -> Option<Variant> {
        self.game.parse().ok()
    }
}

pub struct Row<K> {
    /// Where the whole game is to be found.
    pub key: K,
    pub summary: Result<Summary, ReadError>,
    /// All that a search looks in, in lower case.
    words: String,
}

pub struct Listing<K> {
    rows: Vec<Row<K>>,
    query: String,
    /// The rows that match the query, in order.
    found: Vec<usize>,
    page: usize,
    /// More rows are on their way.
    pub is_loading: bool,
}

impl<K> Default for Listing<K> {
    fn default() -> Self {
        Self { rows: Vec::new(), query: String::new(), found: Vec::new(), page: 0, is_loading: false }
    }
}

fn searchable(text: &str) -> String {
    text.to_lowercase().replace('–', "-")
}

impl<K> Listing<K> {
    pub fn add(&mut self, key: K, summary: Result<Summary, ReadError>, words: &Words) {
        let mut all = Vec::new();
        if let Ok(summary) = &summary {
            all.extend(Side::BOTH.iter().filter_map(|&side| summary.players[side].clone()));
            all.extend(summary.variant().map(|variant| words.get(&format!("{variant}-name"))));
            all.extend(summary.occasion.iter().chain(&summary.result).chain([&summary.game]).cloned());
        }
        self.rows.push(Row { key, summary, words: searchable(&all.join(" ")) });
        self.found.extend(Some(self.rows.len() - 1).filter(|&index| self.matches(index)));
    }

    fn matches(&self, index: usize) -> bool {
        searchable(&self.query).split_whitespace().all(|word| self.rows[index].words.contains(word))
    }

    pub fn search(&mut self, query: &str) {
        query.trim().clone_into(&mut self.query);
        self.found = (0..self.rows.len()).filter(|&index| self.matches(index)).collect();
        self.page = 0;
    }

    /// Empties the list to be filled again, and keeps its search.
    pub fn clear(&mut self) {
        *self = Self { query: std::mem::take(&mut self.query), ..Self::default() };
    }

    pub fn remove(&mut self, index: usize) {
        let (query, page) = (self.query.clone(), self.page);
        self.rows.remove(index);
        self.search(&query);
        self.browse(Browse::Page(page));
    }

    /// Does what needs nothing but the list.
    pub fn browse(&mut self, browse: Browse) {
        match browse {
            Browse::Page(page) => self.page = page.min(self.pages() - 1),
            Browse::ClearSearch => self.search(""),
            _ => {}
        }
    }

    pub fn query(&self) -> &str {
        &self.query
    }

    pub fn row(&self, index: usize) -> Option<&Row<K>> {
        self.rows.get(index)
    }

    pub fn found(&self) -> impl ExactSizeIterator<Item = (usize, &Row<K>)> {
        self.found.iter().map(|&index| (index, &self.rows[index]))
    }

    pub fn shown(&self) -> impl Iterator<Item = (usize, &Row<K>)> {
        self.found().skip(self.page * PAGE).take(PAGE)
    }

    pub fn page(&self) -> usize {
        self.page
    }

    pub fn pages(&self) -> usize {
        self.found.len().div_ceil(PAGE).max(1)
    }
}
