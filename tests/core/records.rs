use otau::record::{self, Agreement, ReadError, Record};
use otau::rules::{Position, Side};

use crate::{play, position};

fn only_game(text: &str) -> Result<Record, ReadError> {
    let mut games: Vec<_> = record::read(text, None).collect();
    assert_eq!(games.len(), 1, "{text}");
    games.remove(0).map(|reading| reading.record)
}

fn move_text(game: &str, moves: &str) -> String {
    let mut record = Record::new(Position::start(game.parse().unwrap()));
    play(&mut record, moves);
    record.to_string().lines().last().unwrap().to_owned()
}

#[test]
fn each_game_is_written_in_its_own_notation() {
    assert_eq!(move_text("togyzqumalaq", "8 8 2 9 2 1 6"), "1. 87(10) 87(10) 2. 22 99(22) 3. 23 12(24) 4. 68x(13) *");
    assert_eq!(move_text("oware", "2 5 1 3 1 5 5 4 4"), "1. B e 2. A c 3. A e 4. E d 5. D+3 *");
    assert_eq!(move_text("yamichki", "4c 3a"), "1. 4c 3a *");
    assert_eq!(move_text("kalah", "3 6 1 1"), "1. 3 6 1 2. 1 *");
    assert_eq!(move_text("togyzqumalaq,holes=12", "12 1"), "1. 12 1 *");
}

#[test]
fn the_way_a_game_was_agreed_survives_writing() {
    let start = position("ayo", "1,0,0,0,2,3/2,1,2,0,0,0 17-20 N");
    let recorded = [Agreement::Recorded(None), Agreement::Recorded(Some(Side::South))];
    for agreement in
        [Agreement::Resign(Side::North), Agreement::OutOfTime(Side::North), Agreement::Draw, Agreement::StopAndCount]
            .into_iter()
            .chain(recorded)
    {
        let mut record = Record::new(start);
        play(&mut record, "1");
        record.set_agreement(Some(agreement));
        let read = only_game(&record.to_string()).unwrap();
        assert_eq!((read.agreement(), read.final_position()), (Some(agreement), record.final_position()));
    }
}

#[test]
fn playok_games_break_anywhere_and_may_have_no_moves() {
    let tags = "[Site \"PlayOK\"]\n[Result \"0-1\"]\n\n";
    let text =
        format!("{tags}1. 87(10) 87(10) 2.\n22 99(22) 3. 23 12(24) 4. 68X\n0-1 {{zero}}\n\n{tags}0-1\n\n{tags}{tags}");
    let games: Vec<_> = record::read(&text, None).map(|game| game.unwrap().record).collect();
    assert_eq!(games.iter().map(|game| game.main_line().count()).collect::<Vec<_>>(), [7, 0, 0, 0]);
    assert!(games.iter().all(|game| game.agreement() == Some(Agreement::Recorded(Some(Side::North)))));
}

#[test]
fn a_fault_names_its_line_and_cause() {
    for (text, message) in [
        ("1. 76\n98 2. 7y", "line 2: move `7y`: expected a move such as"),
        ("1. 76 68", "line 1: move `68`: North's hole 6 is empty"),
        ("1. A B", "line 1: move `B`: it is North's turn"),
        ("1. A+2", "it wins 0 seeds; expected A"),
        ("1. 76\r\n\r\n{oh", "line 3: `{` is never closed"),
        ("1. 76 (1. 98", "line 1: `(` is never closed"),
        ("1. 76)", "line 1: `)` does not belong here"),
        ("[Variant \"chess\"]", "line 1: unknown game `chess`"),
        ("[Event \"x\"]\n[FEN \"1\"]", "line 2: a position is written"),
        ("[Event \"x]\n1. 76", "line 1: a tag is written"),
        ("", "no game found"),
    ] {
        let error = only_game(text).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn an_unclosed_comment_does_not_swallow_the_next_game() {
    let games: Vec<_> = record::read("1. 76 {oh\n\n[Event \"next\"]\n1. 76 {fine} *", None).collect();
    assert!(matches!(games[..], [Err(ReadError::Unclosed(1, '{')), Ok(_)]));
}

#[test]
fn variations_nest_to_256_and_no_further() {
    let nested = |depth: usize| format!("1. 76 {}{}", "(1. 98 ".repeat(depth), ")".repeat(depth));
    assert!(only_game(&nested(256)).is_ok());
    assert_eq!(only_game(&nested(257)).unwrap_err(), ReadError::TooDeep(1));
}

#[test]
fn promoting_a_variation_makes_it_the_main_line() {
    let mut record = only_game("1. A a (1... b 2. C) 2. B").unwrap();
    let first = record.main_line().next().unwrap();
    let branch = record.continuations(first)[1];
    record.promote(branch);
    assert!(record.to_string().ends_with("1. A b (1... a 2. B) 2. C *\n"), "{record}");
}

#[test]
fn moves_tried_after_a_result_are_a_variation_and_leave_the_game_as_it_was() {
    let mut record = only_game("1. A a {resigned} 1-0").unwrap();
    let tried = play(&mut record, "2 2");
    assert!(record.to_string().ends_with("1. A a {resigned} (1... a 2. B b) 1-0\n"), "{record}");
    assert_eq!(only_game(&record.to_string()).unwrap().to_string(), record.to_string());
    record.promote(tried);
    assert!(record.to_string().ends_with("1. A a {resigned} 2. B b *\n"), "{record}");
}

#[test]
fn moves_tried_after_a_closed_main_line_are_a_variation_until_it_is_reopened() {
    let mut record = only_game("1. 76 98").unwrap();
    let end = record.end();
    record.close_main_line();
    let tried = play(&mut record, "2");
    assert_eq!((record.end(), record.agreement(), record.final_position().outcome()), (end, None, None));
    let text = record.to_string();
    assert!(text.ends_with("1. 76(10) 98 (1... 98 2. 22) *\n"), "{text}");
    let mut read = only_game(&text).unwrap();
    assert_eq!((read.main_line().count(), read.to_string()), (2, text));
    read.set_agreement(None);
    assert_eq!(read.main_line().count(), 3);
    record.promote(tried);
    assert_eq!(record.end(), tried);
}

#[test]
fn closing_the_main_line_does_nothing_at_the_start_or_after_an_agreement() {
    let mut record = only_game("[Variant \"oware\"]").unwrap();
    record.close_main_line();
    assert_eq!(play(&mut record, "1 1"), record.end());
    record.set_agreement(Some(Agreement::Draw));
    record.close_main_line();
    assert_eq!(record.agreement(), Some(Agreement::Draw));
}

#[test]
fn a_variation_that_repeats_the_last_move_does_not_take_over_the_main_line() {
    let record = only_game("1. A (1. A b) a 2. B *").unwrap();
    assert!(record.to_string().ends_with("1. A a (1... b) 2. B *\n"), "{record}");
}
