//! A list of games that can be searched and paged through, however long it is.

use super::{ListCommand, OpenError};
use crate::game::base::text::{Words, folded};
use crate::rules::Side;
use crate::store::library::Summary;

const PAGE: usize = 20;

pub struct Row<K> {
    /// Where the whole game is to be found.
    pub key: K,
    pub summary: Result<Summary, OpenError>,
    /// All that a search looks in, folded.
    words: String,
}

pub struct Listing<K> {
    rows: Vec<Row<K>>,
    query: String,
    /// The query, folded.
    sought: String,
    /// The rows that match the query, in order.
    found: Vec<usize>,
    page: usize,
    /// More rows are on their way.
    pub is_loading: bool,
}

impl<K> Default for Listing<K> {
    fn default() -> Self {
        Self {
            rows: Vec::new(),
            query: String::new(),
            sought: String::new(),
            found: Vec::new(),
            page: 0,
            is_loading: false,
        }
    }
}

impl<K> Listing<K> {
    pub fn add(&mut self, key: K, summary: Result<Summary, OpenError>, words: &Words) {
        let mut all = Vec::new();
        if let Ok(summary) = &summary {
            all.extend(Side::BOTH.iter().filter_map(|&side| summary.players[side].clone()));
            all.extend(summary.variant().map(|variant| words.get(&format!("{variant}-name"))));
            all.extend(summary.occasion.iter().chain(&summary.result).chain([&summary.game]).cloned());
        }
        self.rows.push(Row { key, summary, words: folded(&all.join(" ")) });
        self.found.extend(Some(self.rows.len() - 1).filter(|&index| self.matches(index)));
    }

    fn matches(&self, index: usize) -> bool {
        self.sought.split_whitespace().all(|word| self.rows[index].words.contains(word))
    }

    pub fn search(&mut self, query: &str) {
        query.trim().clone_into(&mut self.query);
        self.sought = folded(query);
        self.found = (0..self.rows.len()).filter(|&index| self.matches(index)).collect();
        self.page = 0;
    }

    /// Empties the list to be filled again, and keeps its search.
    pub fn clear(&mut self) {
        let Self { query, sought, .. } = std::mem::take(self);
        *self = Self { query, sought, ..Self::default() };
    }

    pub fn remove(&mut self, key: &K)
    where
        K: PartialEq,
    {
        let (query, page) = (self.query.clone(), self.page);
        self.rows.retain(|row| row.key != *key);
        self.search(&query);
        self.browse(&ListCommand::Page(page));
    }

    /// Does what needs nothing but the list.
    pub fn browse(&mut self, command: &ListCommand) {
        match command {
            &ListCommand::Page(page) => self.page = page.min(self.pages() - 1),
            ListCommand::Search(query) => self.search(query),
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
