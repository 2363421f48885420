//! Positions that come without a tag, a game or their stores.

use otau::record::{self, ReadError, Record};
use otau::rules::{Position, PositionError, Variant};

use crate::{moves, only, refusal};

const AUALE: &str = "2-0-3-0-1-4-1-5-0-2-0-3-12-15-S";
const OURS: &str = "2,0,3,0,1,4/1,5,0,2,0,3 12-15 S";
const STEPPE: &str = "12,2,13,13,x,3,12,12,1/12,12,0,1,2,3,12,2,13 22-15 S";

fn told(text: &str) -> (Variant, String, String) {
    let record = only(text);
    (record.rules().variant(), record.position(Record::ROOT).to_string(), moves(&record).concat())
}

#[test]
fn a_position_on_its_own_line_or_before_moves_is_the_start_of_its_game() {
    for (form, played) in [
        ("@", ""),
        ("\"@\",,\r\n", ""),
        ("Problem 3\n\nFEN: @.\nSouth to play and win", ""),
        ("[FEN \"@\"]", ""),
        ("@\n1. A b", "12"),
        ("3. @ South wins\nMoves: A b", "12"),
        ("Problem 3: @", ""),
        ("@ 1. A b", "12"),
        ("position fen @ moves Ab", "12"),
        ("[Event \"Club\"]\n@\n\n1. 1 2", "12"),
    ] {
        for position in [AUALE, &AUALE.replace('-', " – "), "3S,1,2S,1,5S,1S/2S,1,3S,1,1S,4S 12 15 S"] {
            let text = form.replace('@', position);
            assert_eq!(told(&text), (Variant::Oware, OURS.to_owned(), played.to_owned()), "{text}");
        }
    }
    let playstrategy = "13S,2S,12S,3S,2S,1S,1,12S,12S/12S,2S,13S,13S,t,3S,12S,12S,1S 22 15 S 4";
    for position in [STEPPE, playstrategy, "12,2,13,13,x,3,12,12,1/12,12,0,1,2,3,12,2,13 22 15 S 4"] {
        assert_eq!(told(&format!("{position}\n23 45")), (Variant::Togyzqumalaq, STEPPE.to_owned(), "24".to_owned()));
    }
    assert_eq!(told("7,7/7,7 0-0 S moves 1").0, Variant::Tihbat);
    assert_eq!(told("position startpos moves CdAf").2, "3416");
}

#[test]
fn each_position_in_a_list_is_a_game() {
    let text = format!("{AUALE}\n{STEPPE}\n23 45\n{AUALE} moves A");
    let games = record::read(&text, None).map(|game| game.unwrap().record.main_line().count());
    assert_eq!(games.collect::<Vec<_>>(), [0, 2, 1]);
}

#[test]
fn a_position_that_fits_several_games_is_read_only_once_one_is_named() {
    let games = ["ayo", "oware", "kalah", "mangala", "avalanche", "ayoayo", "nam-nam"]
        .map(|id| id.parse::<Variant>().unwrap())
        .into();
    assert_eq!(record::read_one(OURS).unwrap_err(), ReadError::WhichGame(1, games));
    for position in [OURS, AUALE] {
        let asked = record::read(position, Some(Variant::Kalah.rules())).next().unwrap().unwrap();
        assert_eq!(asked.record.rules().variant(), Variant::Kalah);
    }
    assert_eq!(told(&format!("{OURS}\n1. A")).0, Variant::Oware);
}

#[test]
fn a_pasted_position_may_have_a_label_and_the_marks_of_a_cell() {
    for text in [format!("FEN: {AUALE}\n"), format!("position fen {AUALE}"), format!("\"{OURS}\";;")] {
        assert_eq!(record::read_position(Variant::Oware.rules(), &text).unwrap().to_string(), OURS);
    }
}

#[test]
fn an_ending_without_its_stores_is_explained() {
    for text in
        ["2,0,3,0,1,4/1,5,0,2,0,3 S", "2,0,3,0,1,4/1,5,0,2,0,3", "2-0-3-0-1-4-1-5-0-2-0-3-N", "2-0-3-0-1-4-1-5-0-2-0-3"]
    {
        assert_eq!(Position::parse(Variant::Oware.rules(), text), Err(PositionError::StoresMissing(27)));
        assert!(refusal(text).starts_with("line 1: the stores are missing: say how the 27 seeds"), "{}", refusal(text));
    }
    let message = refusal("2-0-3-0-1-4-1-5-0-2-0-3-0-0-S");
    assert!(
        message.ends_with("21 seeds, but this game has 48; any that have been won belong in the stores"),
        "{message}"
    );
}

#[test]
fn a_faulty_position_is_refused_as_a_position() {
    for (text, cause) in [
        ("2-0-3-0-1-4-1-5-0-2-0-3-12-15-South", "not `South`"),
        ("2-0-3-0-1-4-1-5-0-2-0-3-12-15", "the side to move"),
        ("2-0-3-0-1-4-1-5-0-2-0-3 12-15 S", "a position is written"),
        ("2-0-3-0-1-4-1-5-0-2-0-12-15-S", "holes, but this game has"),
        ("9,9,9,9,9,9,9,9,9/9,9,9,9,9,9,9,9,9 0-0 W", "not `W`"),
    ] {
        assert!(refusal(text).contains(cause), "{text}: {}", refusal(text));
    }
}

#[test]
fn moves_with_dashes_or_slashes_are_not_taken_for_a_position() {
    for text in ["43-65-22-88-91-34", "43,65/22,88,91,34", "43/65 22/88 91/34 N", "43-65-22-88-91 34 N"] {
        assert_eq!(moves(&only(text)).concat(), "462893", "{text}");
    }
}
