//! What we write, for ourselves and for Aualé.

use std::collections::HashSet;

use otau::record::{Agreement, Record};
use otau::rules::{Position, Side, Variant};

use crate::{moves, only, play, position, random_game};

const ONCE_ROUND: &str = "6 6 1 1 2 2 3 3 4 4 5 5 ";

#[test]
fn our_text_starts_with_pgns_seven_tags_and_their_placeholders_are_not_read_back() {
    let text = only("[Variant \"oware\"] [P2 \"Ama\"] [Opening \"x\"] [South \"?\"] 1. A").to_string();
    let tags = "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"?\"]\n[Black \"Ama\"]\n";
    assert_eq!(text, format!("{tags}[Result \"*\"]\n[Variant \"oware\"]\n[Opening \"x\"]\n\n1. A *\n"));
    let read = only(&text);
    assert_eq!(read.tags().collect::<Vec<_>>(), [("Black", "Ama"), ("Opening", "x")]);
    assert_eq!((read.player(Side::South), read.tag("Date")), (None, None));
    assert_eq!(only("[Date \"2026.??.??\"]").tag("Date"), Some("2026.??.??"));
}

#[test]
fn text_that_the_first_release_stored_reads_the_same() {
    let comment = format!("{}\n[Event \"x\"] ; 2. B\n% {{}}", "word ".repeat(30));
    let escaped = comment.replace('\n', "\\n").replace('}', "\\}");
    let record = only(&format!(
        "[Variant \"ayo\"]\n[FEN \"1,0,0,0,2,3/2,1,2,0,0,0 17-20 N\"]\n[White \"A \\\"B\\\"\"]\n[Result \"1-0\"]\n\
         [Termination \"resignation\"]\n\n{{first}} 1... a?!\n{{{escaped}}}\n(1... a 2. A) 1-0\n"
    ));
    assert_eq!(
        (record.player(Side::South), record.agreement()),
        (Some("A \"B\""), Some(Agreement::Resign(Side::North)))
    );
    assert_eq!((moves(&record).len(), record.comment(record.end())), (1, comment.as_str()));
}

#[test]
fn no_line_of_moves_or_comments_reaches_eighty_characters() {
    for seed in 0..40 {
        let mut record = random_game(Variant::Togyzqumalaq.rules(), seed, 40);
        let comment = "сөз [a \"b\"] % 1.  more ".repeat(seed as usize) + "end";
        for at in record.main_line().collect::<Vec<_>>() {
            let other = record.position(at).legal_moves().last().map(|mv| record.play(at, mv).unwrap());
            record.set_comment(other.unwrap_or(at), &comment);
        }
        let text = record.to_string();
        assert!(text.lines().all(|line| line.chars().count() < 80), "{text}");
        let read = only(&text);
        assert_eq!((read.to_string(), read.comment(read.end())), (text, comment.as_str()));
    }
}

#[test]
fn auale_gets_its_own_tags_and_only_what_it_can_read() {
    let record = only(
        "[Variant \"oware\"] [White \"A \\\"B\\\"\"] [FEN \"1,0,0,0,2,3/2,1,2,0,0,0 17-20 N\"] [Result \"0-1\"]
         {Begin here} 1... a! {a \\}\\nface} (1... b {bad (a fact)} 2. A (2. E)) 2. A",
    );
    let tags = "[Variant \"Oware Abapa\"]\n[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n\
                [South \"A \\\"B\\\"\"]\n[North \"?\"]\n[Result \"0-1\"]\n[FEN \"1-0-0-0-2-3-2-1-2-0-0-0-17-20-N\"]\n\
                [Comment \"Begin here\"]\n";
    assert_eq!(
        record.to_ogn().unwrap(),
        format!("{tags}\n1... a! {{a ] face}} (1... b {{bad [a fact]}} 2. A) 2. A 0-1\n")
    );
    for other in ["ayo", "oware,seeds=5"] {
        assert_eq!(Record::new(Position::start(other.parse().unwrap())).to_ogn(), None);
    }
}

#[test]
fn auale_is_given_no_move_after_a_repetition_and_the_same_end() {
    let circling = |moves: &str, agreement| {
        let mut record = Record::new(position("oware", "0,0,0,0,0,1/0,0,0,0,0,1 24-22 S"));
        play(&mut record, moves);
        record.set_agreement(agreement);
        record
    };
    let circles = [
        circling(ONCE_ROUND, None),
        circling(ONCE_ROUND, Some(Agreement::StopAndCount)),
        circling(&format!("{ONCE_ROUND} 6 6"), Some(Agreement::Resign(Side::South))),
        circling(&ONCE_ROUND.repeat(2), None),
    ];
    for record in (0..300).map(|seed| random_game(Variant::Oware.rules(), seed, 5000)).chain(circles) {
        let text = record.to_ogn().unwrap();
        let read = only(&text);
        let [wanted, found] = [&record, &read].map(Record::final_position);
        let winner = |end: Position| end.outcome().map(|outcome| outcome.winner);
        assert_eq!((found.to_string(), winner(found)), (wanted.to_string(), winner(wanted)), "{text}");
        let mut seen = HashSet::new();
        assert!(read.back_from(read.end()).skip(1).all(|at| seen.insert(*read.position(at))), "{text}");
    }
}
