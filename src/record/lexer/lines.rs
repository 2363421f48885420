//! Lines that are judged whole: positions, titles, notes, and the rows of a table.

use super::{Lexer, Token};
use crate::record::aside::{self, Aside};
use crate::record::cursor::{Cursor, is_gap};
use crate::record::numbering::Numbering;
use crate::record::prose::is_prose;
use crate::record::{ReadError, position, table};

impl<'a> Lexer<'a> {
    /// What only the start of a line can be: a position, a title or a note.
    pub(super) fn line_start(&mut self, follows_blank: bool) -> Option<Token> {
        if self.variations > 0 || !self.cells.is_empty() {
            return None;
        }
        if let Some(position) = position::take(&mut self.cursor) {
            self.begun = true;
            if is_prose(self.cursor.rest) {
                let task = self.cursor.rest_of_line().trim_matches(is_gap);
                self.queued.push_back((self.cursor.line, Token::Comment(task.to_owned())));
            }
            return Some(Token::Tag("FEN".to_owned(), position));
        }
        if !self.begun {
            let title = is_prose(self.cursor.rest).then(|| self.cursor.rest_of_line())?;
            return Some(Token::Title(title.trim_matches(|c| is_gap(c) && c != '\'').to_owned()));
        }
        (self.cursor.rest.len() <= self.unjudged).then_some(())?;
        match aside::take(&mut self.cursor, follows_blank, &self.numbering)? {
            Aside::Note(note) => return Some(Token::Comment(note)),
            Aside::Heading => return Some(Token::Restart),
            Aside::Unclear(after) => self.unjudged = after,
        }
        None
    }

    /// Queues the tokens of a table with named columns, if this line is its top row. The line began after `before`.
    pub(super) fn table(&mut self, mut before: Cursor<'a>) -> bool {
        if self.numbering.has_moves() || !self.cells.is_empty() || self.tabled_line == self.cursor.line {
            return false;
        }
        self.tabled_line = self.cursor.line;
        while before.line < self.cursor.line && before.next().is_some() {}
        let Some(rows) = table::take(&mut before) else { return false };
        for table::Row { line, number, moves, notes } in rows {
            let number = number.map(|number| Token::Number(self.numbering.reach(number, false)));
            let (results, played): (Vec<_>, Vec<_>) = moves
                .into_iter()
                .flat_map(|cell| Self::cell(cell, line))
                .partition(|it| matches!(it, Token::Result(_)));
            played
                .iter()
                .filter(|it| matches!(it, Token::Move(_) | Token::Dashed(..)))
                .for_each(|_| self.numbering.count_move());
            let notes = notes.into_iter().map(|note| Token::Comment(note.to_owned()));
            self.queued.extend(number.into_iter().chain(played).chain(notes).chain(results).map(|token| (line, token)));
        }
        (self.cursor, self.last_line, self.begun) = (before, before.line, true);
        true
    }

    /// The tokens in one cell of a table.
    fn cell(text: &'a str, line: usize) -> impl Iterator<Item = Token> {
        let (cursor, numbering) = (Cursor { rest: text, line }, Numbering::without_bare_numbers());
        let lexer = Self { may_start_sheet: false, begun: true, last_line: line, numbering, ..Self::new(cursor) };
        lexer.map(move |(_, token)| match token {
            Token::Tag(..) | Token::Fault(ReadError::Tag(_)) => {
                Token::Fault(ReadError::Misplaced(line, "[".to_owned()))
            }
            token => token,
        })
    }
}
