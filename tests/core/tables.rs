//! Spreadsheets whose top row names their columns.

use otau::record::{self, Agreement, Warning};
use otau::rules::Side;

use crate::{moves, only, refusal, warned};

#[test]
fn named_columns_are_read_in_any_order() {
    for text in [
        "Black,White,No\n6,4,1\n8,2,2\n,9,3",
        "Club night\n;Қостаушы;Бастаушы\n;65;43(10)\n;;\n;88;22\n;;91\n\nThe game was adjourned.",
        "[Event \"x\"]\n| No. | North | South |\n| 1. | 6-5 | 4-3 |\n| 2. | 8-8 | 2-2 |\n| 3. | | 9-1 |",
        "White\tBlack\tMove\r\n43\t65\t1.0\r\n22\t88\t2.0\r\n91\t\t3.0\r\n",
    ] {
        assert_eq!(moves(&only(text)).concat(), "46289", "{text}");
    }
}

#[test]
fn other_columns_become_comments_and_a_result_may_stand_in_a_cell() {
    let record = only("No,White,Black,Clock,Note\n1,43,65,9:41,\"slow, but 22\"\n2,22,1-0,,gave up");
    let comments: Vec<_> = record.main_line().map(|at| record.comment(at)).collect();
    assert_eq!(comments, ["", "9:41 slow, but 22", "gave up"]);
    assert_eq!(record.agreement(), Some(Agreement::Recorded(Some(Side::South))));
}

#[test]
fn a_damaged_table_is_refused_or_warned_of_with_its_line() {
    assert!(refusal("Black,White\n65,43\n88,NaN").starts_with("line 3: move `NaN`"));
    assert!(refusal("Black,White\n1-0,43\n88,22").starts_with("line 2"));
    assert_eq!(record::read("Black,White\n,1-0\n88,22", None).take(2).count(), 1);
    assert_eq!(warned("No,White,Black\n1,4,\n2,2,8\n3,9,3").1, [Warning::Numbering(3, 2, 1)]);
    assert_eq!(warned("No,Black,White\n1,6,4\n3,8,2").1, [Warning::Numbering(3, 3, 2)]);
    assert_eq!(warned("No,Black,White\n1,6,4\n2,,2\n3,3,9").1, [Warning::Numbering(4, 3, 2)]);
}

#[test]
fn a_table_of_names_is_a_title_and_each_table_of_moves_a_game() {
    assert_eq!(moves(&only("White,Black,Date\nAida,Bek,2026\n1. 43 65")).concat(), "46");
    let games = record::read("Black,White\n65,43\n\nRound 2\nBlack,White\n98,76", None);
    assert_eq!(games.map(|game| moves(&game.unwrap().record).concat()).collect::<Vec<_>>(), ["46", "79"]);
}
