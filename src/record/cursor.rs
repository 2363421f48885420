//! A place in a record's text. It reads each character as the plain one that it stands for.

/// Every line end reads as this.
pub(super) const LINE_END: char = '\n';
const ESCAPE: char = '\u{1b}';

/// Undoes what keyboards and editors do to a character. An invisible one reads as nothing.
pub(super) fn plain(c: char) -> Option<char> {
    const LOOK_ALIKE: &str = "асеАВСЕхХχΧΑΒΕ×✕✖✗ОΟ";
    const LATIN: &[u8] = b"aceABCExXxXABExxxxOO";
    Some(match c {
        '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => LINE_END,
        '\0'
        | '\u{1a}'
        | '\u{ad}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}'
        | '\u{fe0f}'
        | '\u{feff}' => return None,
        _ if c.is_ascii() => c,
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '“' | '”' | '„' | '‟' | '«' | '»' | '″' => '"',
        '‘' | '’' | '‚' | '′' | '´' => '\'',
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        _ if c.is_whitespace() => ' ',
        _ => LOOK_ALIKE.chars().position(|known| known == c).map_or(c, |index| LATIN[index].into()),
    })
}

/// The whole of a short text, read plainly.
pub(super) fn plainly(text: &str) -> String {
    Cursor { rest: text, line: 1 }.collect()
}

pub(super) fn is_blank(c: char) -> bool {
    matches!(c, ' ' | '\t')
}

/// What parts one move from the next on a line: spaces, the walls and quotes of cells, bullets, and mail's `>`.
pub(super) fn is_gap(c: char) -> bool {
    is_blank(c) || matches!(c, ',' | ';' | '|' | '"' | '\'' | '`' | '>' | '•' | '·')
}

#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    pub rest: &'a str,
    /// Counted from 1.
    pub line: usize,
}

#[expect(clippy::copy_iterator, reason = "a copy is how the reader looks ahead")]
impl Iterator for Cursor<'_> {
    type Item = char;

    fn next(&mut self) -> Option<char> {
        loop {
            match plain(self.raw()?) {
                Some(ESCAPE) => self.skip_colour(),
                None => {}
                c => return c,
            }
        }
    }
}

impl<'a> Cursor<'a> {
    /// The next character as it was written, except that any line end is one [`LINE_END`].
    pub fn raw(&mut self) -> Option<char> {
        let mut chars = self.rest.chars();
        let c = chars.next()?;
        self.rest = chars.as_str();
        if plain(c) != Some(LINE_END) {
            return Some(c);
        }
        if c == '\r' {
            self.rest = self.rest.strip_prefix('\n').unwrap_or(self.rest);
        }
        self.line += 1;
        Some(LINE_END)
    }

    /// Passes the rest of a terminal's colour code, which comes along when a program's output is saved.
    fn skip_colour(&mut self) {
        let numbers =
            self.rest.strip_prefix('[').map(|code| code.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';'));
        self.rest = numbers.and_then(|code| code.strip_prefix('m')).unwrap_or(self.rest);
    }

    pub fn peek(mut self) -> Option<char> {
        self.next()
    }

    /// Does `step`, and stays where it was if that fails.
    pub fn attempt<T>(&mut self, step: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut trial = *self;
        step(&mut trial).inspect(|_| *self = trial)
    }

    pub fn eat_if(&mut self, test: impl FnOnce(char) -> bool) -> Option<char> {
        self.attempt(|cursor| cursor.next().filter(|&c| test(c)))
    }

    pub fn eat(&mut self, one_of: &str) -> Option<char> {
        self.eat_if(|c| one_of.contains(c))
    }

    pub fn skip_all(&mut self, test: impl Fn(char) -> bool) -> &mut Self {
        while self.eat_if(&test).is_some() {}
        self
    }

    pub fn gather(&mut self, test: impl Fn(char) -> bool) -> String {
        std::iter::from_fn(|| self.eat_if(&test)).collect()
    }

    pub fn number(&mut self) -> Option<u32> {
        self.attempt(|cursor| {
            let mut digit = || cursor.eat_if(|c| c.is_ascii_digit())?.to_digit(10);
            let first = digit()?;
            std::iter::from_fn(digit).try_fold(first, |number, digit| number.checked_mul(10)?.checked_add(digit))
        })
    }

    /// Goes to the end of the line, and returns what it passed.
    pub fn rest_of_line(&mut self) -> &'a str {
        let end = self.rest.find(|c| plain(c) == Some(LINE_END)).unwrap_or(self.rest.len());
        let (line, rest) = self.rest.split_at(end);
        self.rest = rest;
        line
    }

    /// Whether the line has only gaps left.
    pub fn ends_line(mut self) -> bool {
        self.skip_all(is_gap).peek().is_none_or(|c| c == LINE_END)
    }

    /// Whether a word ends here.
    pub fn ends_word(self) -> bool {
        !self.peek().is_some_and(char::is_alphanumeric)
    }
}
