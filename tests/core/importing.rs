//! What editors, spreadsheets and keyboards do to a record, and what no text may do to the reader.

use otau::record::{self, Bookmark, Glyph, ReadError, Record, Warning, notate};
use otau::rules::{Position, Rules, Side, Variant};
use proptest::prelude::*;
use rand::SeedableRng;

use crate::{moves, only, random_game, seeded};

fn written(record: &Record) -> Vec<String> {
    let spelt = |(before, mv)| notate(record.position(before), mv).unwrap();
    record.main_line().filter_map(|at| record.previous(at)).map(spelt).collect()
}

/// `N` is the move's number, `S` South's move and `R` North's reply.
const ROWS: [&str; 26] = [
    "N. S R\n",
    "N.S R ",
    "N) S R\r\n",
    "N: S R\r",
    "N . S  R\u{2028}",
    "N. S R.\n",
    "N. S N... R\n",
    "N. S\nN… R\n",
    "#N S R\n",
    "№ N S R\n",
    "N\tS\tR\r\n",
    "N,S,R,,\r\n",
    "N;S;R\n\n",
    "\"N\",\"S\",\"R\"\r\n",
    "N.0,S,R\n",
    "| N | S | R |\n",
    "N - S R\n",
    "N- S R\n",
    "0N S R\n",
    "N. S - R\n",
    "N. S–R\n",
    "N. S/R\n",
    "• S, R\n",
    "* S R\n",
    "> N.\u{a0}S\u{202f}R\n",
    "\u{200e}N.\u{200b} S\u{ad} R\u{85}",
];

const SPELLINGS: [&[(&str, &str)]; 7] = [
    &[],
    &[("x", "X"), ("(", " (")],
    &[("x", "х"), ("a", "а"), ("c", "с"), ("e", "е"), ("A", "А"), ("B", "В"), ("C", "С"), ("E", "Е")],
    &[("x", " ×"), ("+", " + ")],
    &[("(", "（"), (")", "）"), ("1", "１"), ("7", "７")],
    &[("(", "["), (")", "]")],
    &[("(", "( "), (")", " )!?")],
];

fn sheet(moves: &[String], row: &str) -> String {
    let fill = |(number, pair): (usize, &[String])| {
        let cell = |c| match c {
            'N' => (number + 1).to_string(),
            'S' => pair[0].clone(),
            'R' => pair[1].clone(),
            c => c.to_string(),
        };
        row.chars().map(cell).collect::<String>()
    };
    moves.chunks_exact(2).enumerate().map(fill).collect()
}

/// The rows of `sheet` as a printed form of this many columns and rows has them, on as many pages as they need.
fn form(moves: &[String], cell: &str, [columns, rows]: [usize; 2], numbers_blank_rows: bool) -> String {
    let cell = |index: usize| {
        let mv = |side: usize| moves.get(2 * index + side).cloned().unwrap_or_default();
        let fill = |c| match c {
            'N' if numbers_blank_rows || 2 * index < moves.len() => (index + 1).to_string(),
            'S' | 'R' => mv(usize::from(c == 'R')),
            '.' | ')' | 'N' if 2 * index >= moves.len() && !numbers_blank_rows => String::new(),
            c => c.to_string(),
        };
        cell.chars().map(fill).collect::<String>()
    };
    let tops = (0..moves.len().div_ceil(2)).step_by(columns * rows).flat_map(|page| page..page + rows);
    tops.map(|top| (0..columns).map(|column| cell(top + column * rows)).collect::<String>() + "\n").collect()
}

#[test]
fn a_form_in_columns_is_read_down_each_in_turn_wherever_the_game_ends() {
    for (variant, plies) in
        [Variant::Togyzqumalaq, Variant::Oware].into_iter().flat_map(|it| (1..90).map(move |n| (it, n)))
    {
        let record = random_game(variant.rules(), plies as u64, plies);
        let full = written(&record);
        // After a single row, only a tag shows that another game begins.
        let next = if plies > 2 { "1. 87 87" } else { "[Round \"3\"] 1. 87 87" };
        let bare: Vec<_> = full.iter().map(|mv| mv.split('(').next().unwrap().to_owned()).collect();
        for cell in ["N. S R    ", "N) S R | ", "N,S,R,", "N\tS\tR\t\t"] {
            for (moves_written, shape) in [(&full, [2, 20]), (&bare, [2, 10]), (&bare, [3, 12])] {
                for blanks in [false, true] {
                    let text = format!("Round 2\n{}\n{next}", form(moves_written, cell, shape, blanks));
                    let read = record::read(&text, None).map(|game| game.map(|it| (moves(&it.record), it.warnings)));
                    let games: Vec<_> = read.collect();
                    assert_eq!((&games[0], games.len()), (&Ok((moves(&record), Vec::new())), 2), "{text}");
                }
            }
        }
    }
}

#[test]
fn moves_that_happen_to_count_up_are_not_taken_for_a_forms_numbers() {
    let read = only("[FEN \"9,1,2,2,9,1,0,2,8/2,4,4,4,9,1,2,4,1 48-49 S\"]\n34 36 23 55\n35 25 48 56");
    assert_eq!(read.main_line().count(), 8);
}

#[test]
fn a_form_in_columns_keeps_its_notes_its_result_and_the_line_of_a_fault() {
    let read = only("1. 76 98 {not 3. 11}   3. 33! 1-0 on time\n2. 66 67\n");
    assert_eq!(moves(&read).concat(), "79663");
    assert_eq!((read.comment(read.end()), read.glyph(read.end())), ("on time", Some(Glyph::Good)));
    assert_eq!(read.agreement(), Some(record::Agreement::Recorded(Some(Side::South))));
    for (text, message) in [
        ("1. 76 98   3. 39\n2. 66 67", "line 1: move `39`"),
        ("1. 76 98   3. 33\n2. 66 67 82-60", "line 2: `82-60` does not belong here"),
        ("1. 76 98   3. 33\n2. 66 67 [a b]", "line 2: `[` does not belong here"),
    ] {
        let games: Vec<_> = record::read(text, None).map(|game| game.unwrap_err().to_string()).collect();
        assert!(games.len() == 1 && games[0].starts_with(message), "{games:?}");
    }
}

#[test]
fn signs_after_moves_are_kept_however_they_are_written() {
    for (text, moves) in [
        ("1. 76! 98?? 2. 6-6!? (2. 11 $6) 67 $3", "1. 76(10)! 98?? 2. 66!? (2. 11?!) 2... 67!! *"),
        ("$1 1. 76?(10) ? 98？！ $14 66!!!", "1. 76(10)? 98?! 2. 66!! *"),
        ("1. A? a!", "1. A? a! *"),
    ] {
        let written = only(text).to_string();
        assert_eq!(written.lines().last(), Some(moves));
        assert_eq!(only(&written).to_string(), written);
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn every_layout_and_spelling_of_a_score_sheet_gives_the_same_game(seed: u64, oware: bool, pairs in 2..30usize) {
        let record = random_game(if oware { Variant::Oware } else { Variant::Togyzqumalaq }.rules(), seed, 2 * pairs);
        let whole = &moves(&record)[..moves(&record).len() / 2 * 2];
        for (row, spelling) in ROWS.iter().flat_map(|row| SPELLINGS.map(|spelling| (row, spelling))) {
            let respelt = |mv: &String| spelling.iter().fold(mv.clone(), |mv, (from, to)| mv.replace(from, to));
            let text = sheet(&written(&record).iter().map(respelt).collect::<Vec<_>>(), row);
            for text in [text.clone(), format!("Club night, 12.03.2026\n\n{text}")] {
                prop_assert_eq!(&moves(&only(&text)), whole, "{}", text);
            }
        }
    }

    #[test]
    fn start_holes_alone_are_never_taken_for_numbers(seed: u64, pairs in 4..30usize) {
        let record = random_game(Variant::Togyzqumalaq.rules(), seed, 2 * pairs);
        let whole = &moves(&record)[..moves(&record).len() / 2 * 2];
        for row in ["S R ", "S,R,", "S R\n", "N. S R\n", "N) S R ", "N\tS\tR\n"] {
            prop_assert_eq!(&moves(&only(&sheet(whole, row))), whole);
        }
    }
}

const PIECES: [&str; 48] = [
    "1.",
    " 3. ",
    "\n2. ",
    "?",
    "$4",
    "2",
    "76",
    "98",
    "7-6",
    "(10)",
    "x",
    "(",
    ")",
    "{",
    "}",
    "[",
    "]",
    "\"",
    "\\",
    "\n",
    "\r",
    " ",
    "-",
    "1-0",
    "*",
    "½",
    "A",
    "b+2",
    "FfBe",
    "5a",
    "g1d2",
    "[Variant \"oware\"]",
    "[FEN \"",
    "Result",
    "99999999999",
    "é",
    "\u{feff}",
    "#",
    ";",
    "%",
    "+=",
    "N",
    "\n\nSome words\n",
    "2-0-3-0-1-4-1-5-0-2-0-3-12-15-S",
    " moves ",
    "11",
    "\nBlack,White,No\n",
    ",",
];

fn survives(text: &str) {
    let mut games = 0;
    for game in record::read(text, None) {
        games += 1;
        assert!(games <= text.len() + 1, "the reader is not moving on");
        match game {
            Ok(reading) => {
                let text = reading.record.to_string();
                assert_eq!(only(&text).to_string(), text);
            }
            Err(ReadError::NoGame | ReadError::NotText | ReadError::Binary) => {}
            Err(fault) => assert!(fault.to_string().starts_with("line "), "{fault}"),
        }
    }
    assert!(games > 0);
    for variant in Variant::ALL {
        if let Ok(position) = record::read_position(variant.rules(), text) {
            assert_eq!(
                Position::parse(variant.rules(), &position.to_string()).unwrap().to_string(),
                position.to_string()
            );
        }
    }
    _ = text.parse::<Rules>();
}

const SAMPLES: [&str; 7] = [
    include_str!("../data/records/auale.ogn"),
    include_str!("../data/records/playstrategy.pgn"),
    include_str!("../data/records/study.pgn"),
    include_str!("../data/records/one-bad-of-three.pgn"),
    "12,2,13,13,x,3,12,12,1/12,12,0,1,2,3,12,2,13 22-15 S",
    "13S,2S,12S,3S,2S,1S,1,12S,12S/12S,2S,13S,13S,t,3S,12S,12S,1S 22 15 S 4",
    "1. 76 98 {a}  3. 33! 0-1\n2. 66 67      4.\n",
];

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_jumble_of_tokens_is_read_or_refused_with_its_line(pieces in prop::collection::vec(0..PIECES.len(), 0..24)) {
        survives(&pieces.into_iter().map(|index| PIECES[index]).collect::<String>());
    }

    #[test]
    fn a_damaged_file_is_read_or_refused_with_its_line(
        sample in 0..SAMPLES.len(),
        edits in prop::collection::vec((any::<usize>(), 0..4usize, prop::option::of(any::<u8>())), 1..4),
    ) {
        let mut bytes = SAMPLES[sample].as_bytes().to_vec();
        for (at, length, byte) in edits {
            let at = at % (bytes.len() - length);
            bytes.splice(at..at + length, byte);
        }
        survives(&record::decode(&bytes));
    }

    #[test]
    fn any_name_and_comment_come_back_whole(text in "([\\PC\\n\\r\\t\\x0b\\x00\u{2028}]|[\"“”{}｝\\\\\\]\\[ nu]){0,12}") {
        let mut record = random_game(Variant::Ayo.rules(), 1, 2);
        record.set_player(Side::North, &text);
        record.set_comment(record.end(), &text);
        let read = only(&record.to_string());
        prop_assert_eq!(read.tags().collect::<Vec<_>>(), Vec::from_iter((text != "?").then_some(("Black", &*text))));
        prop_assert_eq!(read.comment(read.end()), text.trim());
    }
}

#[test]
fn tags_survive_word_processors_and_spreadsheets() {
    for tags in [
        "[Variant “Bestemshe”]\n[White “Aigerim”]",
        "[variant «Бестемше»] [WHITE 'Aigerim']",
        "\"[Variant \"\"bestemshe\"\"]\",,\r\n\"[White \"\"Aigerim\"\"]\",,",
        "[Variant \"bestemshe”] [White \"Aigerim\"]",
        "[Variant bestemshe]\n[ South : Aigerim ]",
        "\u{feff}[Variant\t\"Bеstеmshе\"]\n[P1\u{a0}\"Aigerim\"]",
    ] {
        let record = only(&format!("{tags}\n1. 21(6) 21(6)"));
        assert_eq!((record.rules().variant(), record.player(Side::South)), (Variant::Bestemshe, Some("Aigerim")));
    }
    let study = only("[FEN \"12, 2, 13, 13, х, 3, 12, 12, 1 / 12,12,0,1,2,3,12,2,13  22–15 s\"] 23. 23");
    assert_eq!(study.position(Record::ROOT).to_string(), SAMPLES[4]);
}

#[test]
fn a_result_is_told_from_moves_with_dashes() {
    let winner = |text: &str| only(text).final_position().outcome().map(|outcome| outcome.winner);
    for result in
        ["1-0", "1–0", "1 — 0", "1:0", "1-O", "\"1-0\"", "82-60", "Result: 2-1", "Результат 1 : 0", "1-0 resigned"]
    {
        assert_eq!(winner(&format!("1. 76 98\n{result}")), Some(Some(Side::South)), "{result}");
    }
    for result in ["½-½", "1/2–1/2", "0,5:0,5", "0.5 - 0.5", "1-1", "81-81", "НӘТИЖЕ 1-1"] {
        assert_eq!(winner(&format!("1. 76 98 {result}")), Some(None), "{result}");
    }
    for text in [
        "1. 7-6 9-8 2. 6-6",
        "1. 7 2. 9 3. 6",
        "1. 7 9\n2. 6\n3.\n4.",
        "76-98\n66",
        "1. 76 - 98 2. 66",
        "7–6(10), 9–8, 6–6",
        "1 76 98 2 66",
        "76 98 66.",
    ] {
        assert_eq!((moves(&only(text)).join(" ").as_str(), winner(text)), ("7 9 6", None), "{text}");
    }
}

#[test]
fn what_cannot_be_known_is_refused_or_warned_of() {
    for (text, message) in [
        ("1. 76 98 1/2", "move `1/2`"),
        ("1,76,-10,98", "move `-10`"),
        ("1. 76 98\n01-янв", "line 2: move `01`"),
        ("1. d a", "capital letters"),
        ("76 98 a good move", "move `a`"),
        ("{\\rtf1\\ansi 1. 76 98}", "not plain text"),
        ("PK\u{3}\u{4} 1. 76", "not plain text"),
    ] {
        let fault = record::read_one(text).unwrap_err().to_string();
        assert!(fault.contains(message), "{text}: {fault}");
    }
    for (text, warning) in [
        ("1. 7 9\n3. 6 8", Warning::Numbering(2, 3, 2)),
        ("1,4,6\n2,2,8\n4,9,3", Warning::Numbering(3, 4, 3)),
        ("1. 4 6\n2. 2 8\n1. 9 3", Warning::Numbering(3, 1, 3)),
        ("1,4,6\n2,2,\n3,9,3", Warning::Numbering(3, 3, 2)),
        ("1. 4\n2. 2 8\n3. 9 3", Warning::Numbering(2, 2, 1)),
    ] {
        assert_eq!(record::read(text, None).next().unwrap().unwrap().warnings, [warning], "{text}");
    }
}

#[test]
fn a_first_column_that_starts_again_starts_another_game() {
    let games = record::read("1,4,6\n2,2,8\n,,\n1,7,9\n2,6,8\n\n1 - 0 resigned", None);
    assert_eq!(games.map(|game| moves(&game.unwrap().record).concat()).collect::<Vec<_>>(), ["4628", "7968"]);
}

#[test]
fn one_very_long_line_is_read_to_its_end() {
    for piece in ["(", "{", "-", " ", "a", "1 ", "[a \"b\"]", "[a \"b”] ", "[a 'b] ", ";", "1;", "+", "=", "N "] {
        assert!(record::read(&piece.repeat(400_000 / piece.len()), None).count() > 0);
    }
    for game in ["1-0 ", "1 76 98 1-0 ", "1. 76 98 3. 1-0 "] {
        assert_eq!(record::read(&game.repeat(30_000), None).count(), 30_000, "{game}");
    }
}

#[test]
fn what_would_be_read_again_for_each_line_or_move_is_read_once() {
    const MANY: usize = 100_000;
    for game in ["76 98 1-0", "76 98 999999. 1-0"] {
        let count = if game.contains('.') { MANY / 20 } else { MANY };
        let list: String = (1..=count).flat_map(|number| [number.to_string(), format!(". {game}\n")]).collect();
        assert_eq!(record::read(&list, None).flatten().count(), count, "{game}");
    }
    let long_result = format!("[Result \"{}\"] {}", " 0".repeat(10 * MANY), "7-6 ".repeat(MANY));
    let long_prose = format!("76 98\n{}66", "Some words\n".repeat(MANY));
    let long_comment = format!("1. 76 {{{}}}", "\n[Event \"x\"]".repeat(MANY));
    for text in [long_result, long_prose, long_comment] {
        assert_eq!(record::read(&text, None).count(), 1);
    }
}

#[test]
fn a_file_that_is_not_text_is_one_error_whatever_its_bytes_happen_to_spell() {
    let mut noise = vec![0; 20_000];
    rand::Rng::fill_bytes(&mut rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1), &mut noise);
    for start in
        [&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..], b"\xff\xd8\xff\xe0", b"GIF89a", b"\x7fELF", b"\x1f\x8b", b"1. 76 "]
    {
        let games: Vec<_> = record::read(&record::decode(&[start, &noise].concat()), None).collect();
        assert!(matches!(games[..], [Err(ReadError::Binary)]), "{start:?}");
    }
    for (text, fault) in [
        ("BM6\0\0\0\0\0\0\0(", ReadError::Binary),
        ("<svg viewBox=\"0 0 1 1\"/>", ReadError::Binary),
        ("\n<!DOCTYPE html>\n1. 76 98", ReadError::NotText),
        (&record::decode(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"), ReadError::NotText),
    ] {
        assert_eq!(record::read_one(text).unwrap_err(), fault);
    }
    for text in ["1. 76 98\u{1a}\0\0\0\0\0", "[Variant \"togyzqumalaq\"]\n1. 76 98 {\u{1}\u{2}\u{3}}"] {
        assert_eq!(moves(&only(text)).concat(), "79");
    }
}

#[test]
fn a_message_quotes_only_the_start_of_a_long_value() {
    let long = "z".repeat(5000);
    for text in [
        format!("[Variant \"{long}\"]"),
        format!("[Variant \"oware,{long}\"]"),
        format!("[FEN \"{long},1/1,1 0-0 S\"]"),
        format!("[FEN \"1,1/1,1 0-0 {long}\"]"),
        format!("1. 76 {long}"),
    ] {
        let message = crate::refusal(&text);
        assert!(message.len() < 300 && message.contains("zzz…`"), "{message}");
    }
    assert!(long.parse::<otau::rules::Move>().unwrap_err().to_string().len() < 300);
    assert!(long.parse::<otau::engine::Level>().unwrap_err().to_string().len() < 300);
}

#[test]
fn a_bookmark_finds_each_game_again_with_its_own_lines() {
    let text = "Round 1\n1. 76 98 2. 66\n\n1. 87 87 2. 22\n\n[Event \"x\"]\n1. 70 0-1\nRound 2\n1. A *\nThe end";
    let (mut bookmark, mut found) = (Bookmark::default(), Vec::new());
    while let (start, Some(_)) = (bookmark, record::read_next(text, None, &mut bookmark)) {
        let again = record::read_next(text, None, &mut { start }).unwrap();
        let told = |record: Record| format!("{} {}", record.tag("Title").unwrap_or("-"), moves(&record).join(""));
        found.push(again.map_or_else(|fault| fault.to_string()[..6].to_owned(), |reading| told(reading.record)));
    }
    assert_eq!(found, ["Round 1 796", "- 882", "line 7", "Round 2 1"]);
}

#[test]
fn a_game_of_five_thousand_plies_loads() {
    // A walk through positions that are all new, backing out of dead ends.
    let mut record = Record::new(Position::start("oware,holes=12,seeds=10".parse().unwrap()));
    let (mut path, mut seen) = (vec![Record::ROOT], std::collections::HashSet::new());
    while let Some(&at) = path.last().filter(|_| path.len() <= 5000) {
        let position = *record.position(at);
        let after = |mv| position.play_traced(mv).unwrap().0;
        let fresh = position.legal_moves().filter(|&mv| after(mv).outcome().is_none() && !seen.contains(&after(mv)));
        if let Some(mv) = fresh.min_by_key(|&mv| after(mv).store(position.side())) {
            seen.insert(after(mv));
            path.push(record.play(at, mv).unwrap());
        } else {
            record.remove(path.pop().unwrap());
        }
    }
    let read = only(&record.to_string());
    assert_eq!((read.main_line().count(), read.final_position()), (5000, record.final_position()));
}
