//! Text as a search compares it, so that a name is found however its letters were typed.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// In lower case, without accents, and with each Kazakh letter as the one that a Russian keyboard has for it.
pub fn folded(text: &str) -> String {
    let plain = |letter| match letter {
        'ә' => 'а',
        'ғ' => 'г',
        'қ' => 'к',
        'ң' => 'н',
        'ө' => 'о',
        'ұ' | 'ү' => 'у',
        'һ' => 'х',
        'і' => 'и',
        // Unicode does not take these apart into a letter and a mark.
        'ı' => 'i',
        'ł' => 'l',
        'ø' | 'ɔ' => 'o',
        'đ' => 'd',
        'ɛ' => 'e',
        '–' | '—' => '-',
        '’' => '\'',
        other => other,
    };
    text.nfd().filter(|&letter| !is_combining_mark(letter)).flat_map(char::to_lowercase).map(plain).collect()
}
