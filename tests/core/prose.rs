//! Comments, notes and headings among the moves.

use otau::record::{self, Record, Warning};

use crate::{moves, only, refusal, warned};

fn comments(record: &Record) -> Vec<&str> {
    let nodes = [Record::ROOT].into_iter().chain(record.main_line());
    nodes.map(|at| record.comment(at)).filter(|comment| !comment.is_empty()).collect()
}

fn assert_reads(text: &str, wanted: &[&str]) {
    let record = only(text);
    assert_eq!((moves(&record).concat().as_str(), &comments(&record)[..]), ("4628", wanted), "{text}");
}

#[test]
fn a_semicolon_begins_a_comment_to_the_end_of_its_line() {
    for text in [
        "; not 3. 91 but this\n1. 43 65 2. 22 88",
        "[Event \"x\"]\n;not 3. 91 but this\n[Site \"y\"]\n1. 43 65 2. 22 88",
        "1. 43; not 3. 91 but this\n65 2. 22 88",
        "1. 43 65 ; not 3. 91 but this\n2. 22 88",
        "1. 43 65 2. 22 88;not 3. 91 but this\n*",
        "1. 43 65 2. 22 88 1-0 ; not 3. 91 but this",
        "1;43;65\n2;22;88 ; not 3. 91 but this",
    ] {
        assert_reads(text, &["not 3. 91 but this"]);
    }
    for comment in ["x marks nothing here", "(12) is the total"] {
        assert_reads(&format!("1. 43 65 2. 22 88 ; {comment}"), &[comment]);
    }
}

#[test]
fn moves_after_a_semicolon_are_not_played_and_are_warned_of() {
    for text in [
        "1. 43 65 2. 22 88 ; 3. 91 34",
        "1. 43 65 2. 22 88;3. 91 34\n*",
        "1. 43 65 ; 3. 91 34\n2. 22 88",
        "1. 43 65 2. 22 88 1-0 ; 3. 91 34",
    ] {
        let (record, warnings) = warned(text);
        assert_eq!(moves(&record).concat(), "4628", "{text}");
        assert_eq!(warnings, [Warning::CommentedOut(1, "3. 91 34".to_owned())]);
    }
}

#[test]
fn semicolons_part_the_moves_of_a_record_that_uses_them_so_from_the_start() {
    for text in [
        "1. 43 65; 2. 22 88",
        "1. 43 65;\n2. 22; 88; 1-0",
        "43; 65; 22; 88",
        "1 ; 43 ; 65\n2 ; 22 ; 88",
        ";Club night;;\n;No;White;Black\n;1;43;65\n;;;\n;2;22;88\n;Result;1-0;",
        "\"1\";\"43\";\"65\"\n\"2\";\"22\";\"88\"",
        "1. 43 65 2. 22 88; 1-0",
    ] {
        assert_reads(text, &[]);
    }
}

#[test]
fn a_line_that_begins_with_a_percent_sign_is_skipped() {
    assert_reads("% 1. 76\n[Event \"x\"]\n% [Event \"y\"]\n1. 43 65\n% {\n%\n2. 22 88\n% 3. 91\n*\n% end", &[]);
}

#[test]
fn a_terminals_colour_codes_are_passed_over() {
    assert_reads("\u{1b}[32m% checked\u{1b}[0m\n1. \u{1b}[1;31m43\u{1b}[m 65 2. 22 88", &[]);
}

#[test]
fn a_comment_may_hold_anything_but_its_closing_brace() {
    for inside in ["a\n[see the notes]", "a\n[%clk 0:01]", "a\n[Event \"x\"]\n1. 76", "a\n% b ; ( {"] {
        assert_reads(&format!("1. 43 {{{inside}}} 65 2. 22 88"), &[&inside.replace('\n', " ")]);
    }
    assert_reads("1. 43 {a\r\n\r\nb} 65 2. 22 88", &["a\n\nb"]);
}

#[test]
fn an_annotators_signs_are_kept_as_comments() {
    for sign in ["±", "∓", "⩲", "∞", "+=", "=+", "+-", "-+", "+/-", "-/+", "N"] {
        for form in ["1. 43 65 2. 22 # 88", "1. 43 65 2. 22# 88", "1. 43(10)# 65 2. 22 88", "1. 43 65 2. 22 88!#"] {
            assert_reads(&form.replace('#', sign), &[sign]);
        }
    }
    assert_reads("1. 43 65= 2. 22 88 =", &[]);
    assert_eq!(moves(&only("1. B e 2. A c 3. A e 4. E d += 5. D+3 +- b")).len(), 10);
}

#[test]
fn a_line_of_prose_among_numbered_moves_or_after_them_is_a_comment() {
    for text in [
        "1. 43 65\n2. 22 88\n\nA break of 10 minutes\nwas taken here.",
        "1. 43 65\n2. 22 88\nA break of 10 minutes was taken here.\n1-0",
        "1. 43 65\nA break of 10 minutes was taken here.\n2. 22 88",
        "[Event \"x\"]\nA break of 10 minutes was taken here.\n1. 43 65 2. 22 88",
    ] {
        assert_reads(text, &["A break of 10 minutes was taken here."]);
    }
}

#[test]
fn prose_between_two_games_goes_with_the_one_that_it_stands_by() {
    let text = "1. 43 65\nAdjourned.\n\nRound 2\n1. 76 98\n\nRound 3\n\n[Event \"x\"]\n1. 87";
    let games: Vec<_> = record::read(text, None).map(|game| game.unwrap().record).collect();
    let told: Vec<_> =
        games.iter().map(|game| (game.tag("Title"), comments(game).concat(), moves(game).concat())).collect();
    let wanted = [(None, "Adjourned.", "46"), (Some("Round 2"), "", "79"), (Some("Round 3"), "", "8")];
    assert_eq!(told, wanted.map(|(title, comment, moves)| (title, comment.to_owned(), moves.to_owned())));
}

#[test]
fn prose_that_could_hide_moves_or_part_two_games_is_refused() {
    for text in [
        "43 65\nSecond game\n22 88",
        "1. 43 65\n2. foo bar",
        "1. A a\nbcde",
        "1. 43 65\nзб 88",
        "1. 43 65\nThen\n3. 22",
    ] {
        assert!(refusal(text).starts_with("line 2: move"), "{text}");
    }
}

#[test]
fn a_numbered_list_of_players_is_a_title() {
    for names in ["1. Бірінші Ойыншы (Алматы)\n2. Екінші", "1) Первый А. (1850)\n2) Второй В. С."]
    {
        let record = only(&format!("{names}\n\n1. 43 65\n2. 22 88"));
        assert_eq!((record.tag("Title"), moves(&record).len()), (Some(&*names.replace('\n', " ")), 4));
    }
    assert!(refusal("1. Foo 98").starts_with("line 1: move `Foo`"));
}
