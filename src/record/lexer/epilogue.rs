//! What may follow a game's result, and still belong to that game.

use super::{Lexer, Token};
use crate::record::cursor::is_gap;
use crate::record::prose::is_prose;
use crate::record::quoted;
use crate::record::verdict::Verdict;

impl Lexer<'_> {
    /// What stands beside a result, such as PlayOK's reason for it.
    pub fn remark(&mut self) -> Option<Token> {
        loop {
            let stands_apart = self.skip_gaps(|c| c == '.');
            match self.cursor.peek()? {
                '{' => return self.cursor.attempt(quoted::comment).map(Token::Comment),
                ';' => match self.semicolon(stands_apart) {
                    None => {}
                    comment => return comment,
                },
                _ if is_prose(self.cursor.rest) => {
                    return Some(Token::Comment(self.cursor.rest_of_line().trim_end_matches(is_gap).to_owned()));
                }
                _ => return None,
            }
        }
    }

    /// The result once more, after it has been `said`.
    pub fn echo(&mut self, said: Verdict) -> Option<Token> {
        if self.cursor.ends_line() {
            self.next_cell();
        }
        said.take_echo(&mut self.cursor).map(Token::Result)
    }
}
