use std::process::Command;

use crate::json_lines;

/// The exit status, standard output and standard error.
fn otau(arguments: &[&str]) -> (Option<i32>, String, String) {
    let done = Command::new(env!("CARGO_BIN_EXE_otau")).args(arguments).output().unwrap();
    (done.status.code(), String::from_utf8(done.stdout).unwrap(), String::from_utf8(done.stderr).unwrap())
}

#[test]
fn games_lists_twenty_ids() {
    let (_, ids, _) = otau(&["games"]);
    assert_eq!((ids.lines().count(), ids.lines().next()), (20, Some("togyzqumalaq")));
}

#[test]
fn state_and_perft_print_their_answers() {
    let (_, state, _) = otau(&["state", "--game", "tihbat", "--moves", "1"]);
    assert_eq!(state, "{\"position\":\"2,9/9,8 0-0 N\",\"legal\":[\"1\",\"2\"],\"result\":null}\n");
    assert_eq!(otau(&["perft", "--game", "oware", "--depth", "3"]).1, "190\n");
}

#[test]
fn bad_input_is_an_error_on_standard_error_that_names_the_cause() {
    for (arguments, cause) in [
        (&["state", "--game", "go"][..], "unknown game `go`"),
        (&["state", "--game", "oware", "--moves", "1 1 1"], "move 3 (`1`) is illegal: South's hole 1 is empty"),
        (&["state", "--game", "oware", "--moves", "one"], "`one` is not a move"),
        (&["perft", "--game", "oware", "--depth", "1", "--position", "4"], "a position is written"),
        (&["replay", "no-such-file.pgn"], "cannot read no-such-file.pgn"),
        (&["analyse", "--game", "yamichki", "--position", "9,9,9,4,1,0,0,0/0,0,0,0,0,0,0,0 0-0 S"], "the game is over"),
        (&["match", "--game", "oware", "1", "9"], "expected a level from 1 to 8"),
        (&["match", "--game", "oware", "1", "uci:no-such-engine"], "cannot start `no-such-engine`"),
        (&["solve", "--game", "togyzqumalaq", "--seconds", "0"], "time ran out: South's final margin is from"),
    ] {
        let (status, out, error) = otau(arguments);
        assert!(matches!(status, Some(1 | 2)) && out.is_empty() && error.contains(cause), "{arguments:?}: {error}");
    }
}

#[test]
fn every_sample_record_replays_to_its_result() {
    let expected = json_lines(include_str!("../data/records.jsonl"));
    for wanted in expected.chunk_by(|a, b| a["file"] == b["file"]) {
        let file = format!("{}/tests/data/records/{}", env!("CARGO_MANIFEST_DIR"), wanted[0]["file"].as_str().unwrap());
        let (status, out, _) = otau(&["replay", &file, "--json"]);
        let found = json_lines(&out);
        let any_bad = wanted.iter().any(|want| want.get("error").is_some());
        assert_eq!((found.len(), status), (wanted.len(), Some(any_bad.into())), "{file}");
        for (want, got) in wanted.iter().zip(found) {
            if let Some(parts) = want["error"].as_array() {
                let error = got["error"].as_str().unwrap();
                assert!(parts.iter().all(|part| error.contains(part.as_str().unwrap())), "{file}: {error}");
            } else {
                assert!(
                    ["game", "plies", "position", "result"]
                        .iter()
                        .all(|key| want.get(key).is_none_or(|it| *it == got[key])),
                    "{file}: {got}"
                );
            }
        }
    }
}

#[test]
fn replay_and_review_write_a_game_for_auale_or_say_why_not() {
    let file = |name| format!("{}/tests/data/records/{name}", env!("CARGO_MANIFEST_DIR"));
    for command in [&["replay"][..], &["review", "--nodes", "100"]] {
        let (status, out, _) = otau(&[command, &[&file("auale.ogn"), "--write", "ogn"]].concat());
        assert!(status == Some(0) && out.starts_with("[Variant \"Oware Abapa\"]") && out.ends_with("6-28\n"), "{out}");
    }
    let (status, _, error) = otau(&["replay", &file("clean.pgn"), "--write", "ogn"]);
    assert!(status == Some(1) && error.contains("only Oware"), "{error}");
    assert!(otau(&["replay", &file("clean.pgn"), "--write", "pgn"]).1.starts_with("[Event "));
}

#[test]
fn a_file_over_64_mib_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((64 << 20) + 1).unwrap();
    let (status, out, _) = otau(&["replay", file.path().to_str().unwrap(), "--json"]);
    assert!(status == Some(1) && out.contains("larger than 64 MiB"), "{out}");
}

#[test]
fn a_solve_with_no_time_still_proves_bounds_inside_the_seeds_on_the_board() {
    let (_, _, error) = otau(&["solve", "--game", "kalah", "--seconds", "0"]);
    let bounds: Vec<i32> = error.split_whitespace().filter_map(|word| word.parse().ok()).collect();
    assert!(matches!(bounds[..], [-40..0, 1..=40]), "{error}");
}

#[test]
fn a_match_of_very_long_games_ends() {
    assert!(score("ayo,holes=2,seeds=62", "random", "greedy", "40") <= 100.0);
}

#[test]
fn solve_analyse_and_bench_print_their_answers() {
    let (_, out, _) = otau(&["solve", "--game", "kalah,empty-capture=on,seeds=2"]);
    assert!(out.starts_with("South wins by 10; South's best move is "), "{out}");
    let answer = &json_lines(&otau(&["solve", "--game", "yamichki", "--moves", "6a", "--json"]).1)[0];
    assert!(answer["result"] == "south" && answer["plies"] == 10, "{answer}");

    let moves = json_lines(&otau(&["analyse", "--game", "oware", "--depth", "6", "--json"]).1);
    assert!(moves.len() == 6 && moves.is_sorted_by_key(|mv| -mv["cp"].as_i64().unwrap()), "{moves:?}");

    let nodes = || otau(&["bench", "--depth", "5"]).1.lines().last().unwrap().split(' ').next().unwrap().parse::<u64>();
    assert!(nodes().unwrap() > 1000 && nodes() == nodes());
}

/// The first player's percentage.
fn score(game: &str, first: &str, second: &str, games: &str) -> f64 {
    let (_, out, _) = otau(&["match", "--game", game, first, second, "--games", games, "--nodes", "2000"]);
    out.split([':', '%']).nth(1).unwrap().trim().parse().unwrap()
}

#[test]
fn a_greedy_child_beats_level_one_and_each_low_level_beats_the_one_below() {
    for game in ["togyzqumalaq", "oware", "ayo"] {
        assert!(score(game, "greedy", "1", "200") > 50.0, "{game}");
        for [higher, lower] in [["2", "1"], ["3", "2"], ["4", "3"], ["5", "4"]] {
            assert!(score(game, higher, lower, "60") >= 60.0, "{game}: {higher} against {lower}");
        }
    }
}

#[test]
fn a_match_can_be_played_through_the_protocol() {
    // The command is split at spaces, so it is run from the program's own folder.
    let program = std::path::Path::new(env!("CARGO_BIN_EXE_otau"));
    let arguments = ["match", "--game", "pic", "uci:./otau engine", "random", "--games", "4", "--nodes", "3000"];
    let done = Command::new(program).current_dir(program.parent().unwrap()).args(arguments).output().unwrap();
    assert!(done.stdout.starts_with(b"+4 =0 -0: 100.0%"), "{done:?}");
}

#[test]
fn moves_are_taken_and_printed_as_a_score_sheet_has_them() {
    let state = |game, moves, more: &[&str]| otau(&[&["state", "--game", game, "--moves", moves], more].concat());
    for sheet in ["76 98", "1. 76(10) 98", "1.76 1...98!"] {
        assert_eq!(state("togyzqumalaq", sheet, &[]), state("togyzqumalaq", "7 9", &[]), "{sheet}");
    }
    assert_eq!(state("oware", "1. C f", &[]), state("oware", "3 6", &[]));
    assert!(state("oware", "C", &["--sheet"]).1.contains(r#""legal":["a","b","c","d","e","f"]"#));
    assert!(
        state("togyzqumalaq", "76 97", &[]).2.contains("move 2 (`97`): the last seed lands elsewhere; expected 98")
    );
    assert_eq!(state("togyzqumalaq", "76-98", &[]).0, Some(1), "half of a word is never taken for all of it");
    let (_, lines, _) = otau(&["analyse", "--game", "togyzqumalaq", "--depth", "1", "--sheet", "--json"]);
    assert!(lines.contains(r#""move":"76(10)""#), "{lines}");
}

fn with_file(text: &str, before: &str, after: &[&str]) -> (Option<i32>, String, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    otau(&[&[before, file.path().to_str().unwrap()], after].concat())
}

#[test]
fn a_review_names_the_players_in_the_language_that_is_asked_for() {
    let game = "[Variant \"yamichki\"] [White \"Ani & <i>\"] 1. 5c";
    let review = |more: &[&str]| with_file(game, "review", &[&["--nodes", "2000"], more].concat()).1.replace('\n', " ");
    assert!(review(&["--lang", "en"]).contains("Ani & <i>’s chances fell"));
    assert!(review(&["--lang", "ru"]).contains("Шансы игрока Ani & <i> упали"));
    let page = review(&["--lang", "kk", "--page"]);
    assert!(page.contains("lang=\"kk\"") && page.contains("Ani &amp; &lt;i&gt; мүмкіндігі") && !page.contains("<i>"));
    assert_eq!(page.matches("<section><svg").count(), 1);
}

#[test]
fn a_slip_is_an_error_that_comes_with_the_moves_that_fit() {
    let sheet = include_str!("../data/records/clean.pgn").replace("9. 52 ", "9. 25 ");
    let (status, out, error) = with_file(&sheet, "replay", &[]);
    assert!(status == Some(1) && out.is_empty(), "{out}");
    assert!(error.contains("hint: the whole game fits if `9. 52` is written for `25`"), "{error}");
}
