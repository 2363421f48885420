//! The signs with which an annotator judges a position. Those that judge a move are glyphs.

use super::cursor::Cursor;

const SYMBOLS: &str = "±∓⩲⩱∞≈□⊕⊙○↑→⇆⇄△∆⌓";
/// The same, as a typewriter has them.
const TYPED: [&str; 8] = ["+-", "-+", "+=", "=+", "+/-", "-/+", "+/=", "=/+"];
const LONGEST_TYPED: usize = 3;

pub(super) fn is_stroke(c: char) -> bool {
    "+-=/".contains(c)
}

/// Whether `c`, with `after` it, is a sign that has been joined to this move.
pub(super) fn ends_move(mv: &str, c: char, after: Cursor) -> bool {
    SYMBOLS.contains(c) || c == 'N' && after.ends_word() && mv.starts_with(|c: char| c.is_ascii_digit())
}

/// Reads `±`, `+=`, or `N` for a novelty.
pub(super) fn take(cursor: &mut Cursor) -> Option<String> {
    cursor.attempt(|cursor| match cursor.next()? {
        symbol if SYMBOLS.contains(symbol) => Some(symbol.into()),
        'N' => cursor.ends_word().then(|| "N".to_owned()),
        'T' => cursor.eat("N").filter(|_| cursor.ends_word()).map(|_| "TN".to_owned()),
        stroke if is_stroke(stroke) => {
            let rest = std::iter::from_fn(|| cursor.eat_if(is_stroke)).take(LONGEST_TYPED);
            Some(std::iter::once(stroke).chain(rest).collect::<String>()).filter(|sign| TYPED.contains(&sign.as_str()))
        }
        _ => None,
    })
}
