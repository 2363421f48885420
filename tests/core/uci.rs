use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

struct Talk(Child, Lines<BufReader<ChildStdout>>);

impl Talk {
    fn open() -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_otau"));
        let mut child = command.arg("engine").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut talk = Self(child, lines);
        talk.ask("setoption name Endgames value false\nuci", "uciok");
        talk
    }

    /// Every line up to the one that starts with `last`.
    fn ask(&mut self, text: &str, last: &str) -> Vec<String> {
        writeln!(self.0.stdin.as_mut().unwrap(), "{text}").unwrap();
        let mut lines: Vec<String> = Vec::new();
        while !lines.last().is_some_and(|line| line.starts_with(last)) {
            lines.push(self.1.next().expect("the engine goes on").unwrap());
        }
        lines
    }

    fn best(&mut self, text: &str) -> String {
        self.ask(text, "bestmove").pop().unwrap().split_off("bestmove ".len())
    }
}

impl Drop for Talk {
    fn drop(&mut self) {
        drop(self.0.stdin.take());
        assert!(self.0.wait().unwrap().success());
    }
}

const OWARE_WON_BY_6: &str = "setoption name UCI_Variant value oware\nposition fen 0,0,0,0,1,3/2,1,2,3,0,0 20-16 S";

#[test]
fn a_search_reports_each_depth_and_then_its_move() {
    let lines = Talk::open().ask("position startpos moves 7 9\ngo depth 4", "bestmove");
    let words: Vec<_> = lines[3].split(' ').collect();
    assert_eq!((lines.len(), &words[..5]), (5, &["info", "depth", "4", "score", "cp"][..]));
    assert_eq!([words[6], words[8], words[12]], ["nodes", "nps", "pv"]);
    assert_eq!(lines[4], format!("bestmove {}", words[13]));
}

#[test]
fn every_kind_of_limit_ends_in_the_winning_move() {
    let mut talk = Talk::open();
    for limit in [
        "movetime 0",
        "nodes 1",
        "depth 999",
        "wtime 1 btime 1",
        "wtime -5 btime 9 winc 1 binc 1 movestogo 1",
        "infinite\nstop",
        "depth 0",
        "nodes 0",
        "mate 1",
        "mate 0",
        "wtime 100 btime 100 movestogo 0",
        "wtime 99999999999 btime 1 depth 1",
        "searchmoves 5 6 depth 2",
        "ponder depth 2\nponderhit",
        "ponder\nstop",
    ] {
        assert_eq!(talk.best(&format!("{OWARE_WON_BY_6}\ngo {limit}")), "6", "{limit}");
    }
}

#[test]
fn an_infinite_search_is_ready_meanwhile_and_holds_its_move_until_stopped() {
    let mut talk = Talk::open();
    assert!(talk.ask(&format!("{OWARE_WON_BY_6}\ngo infinite"), "info")[0].contains("score mate 1"));
    assert_eq!(talk.ask("isready", "readyok"), ["readyok"]);
    assert_eq!(talk.ask("stop", "bestmove"), ["bestmove 6"]);
    talk.ask("setoption name Threads value 2\nposition startpos\ngo", "info depth 3");
    talk.ask("isready", "readyok");
    assert_ne!(talk.best("stop"), "(none)");
}

#[test]
fn a_line_that_cannot_be_used_gets_its_reason_and_changes_nothing() {
    let mut talk = Talk::open();
    talk.ask(&format!("{OWARE_WON_BY_6}\nisready"), "readyok");
    for (line, reason) in [
        ("position startpos moves 1 1 1", "move 3 (`1`) is illegal"),
        ("position fen 4,4 S", "a position is written"),
        ("position", "expected `position startpos`"),
        ("setoption name UCI_Variant value chess", "unknown game `chess`"),
        ("setoption name Level value 9", "a level is a number from 1 to 8"),
        ("setoption name Threads value 0", "from 1 to 64"),
        ("setoption name Colour value red", "unknown option `Colour`"),
        ("setoption name MultiPV value 0", "from 1 to 16"),
        ("fly", "unknown command `fly`"),
    ] {
        let answer = talk.ask(line, "info string").concat();
        assert!(answer.contains(reason), "{line}: {answer}");
        assert_eq!(talk.best("go depth 2"), "6");
    }
}

#[test]
fn a_finished_game_has_no_move_and_repetition_can_finish_it_sooner() {
    let mut talk = Talk::open();
    assert_eq!(talk.best(&format!("{OWARE_WON_BY_6} moves 6\ngo infinite")), "(none)");
    let once_round = "position fen 0,0,0,0,0,1/0,0,0,0,0,1 23-23 S moves 6 6 1 1 2 2 3 3 4 4 5 5\ngo depth 3";
    assert_eq!(talk.best(once_round), "6");
    assert_eq!(talk.best(&format!("setoption name Repetition value 2\n{once_round}")), "(none)");
}

#[test]
fn the_end_of_input_lets_a_bounded_search_finish_and_stops_an_endless_one() {
    for (go, wanted) in [("go depth 9", "info depth 9"), ("go infinite", "bestmove"), ("go ponder depth 1", "bestmove")]
    {
        let mut talk = Talk::open();
        writeln!(talk.0.stdin.take().unwrap(), "{go}").unwrap();
        let lines: Vec<_> = talk.1.by_ref().map(Result::unwrap).collect();
        assert!(lines.iter().any(|line| line.starts_with(wanted)), "{lines:?}");
    }
}

#[test]
fn a_faulty_go_gets_its_reason_and_still_ends_in_a_move() {
    let mut talk = Talk::open();
    for (go, reason) in [
        ("movetime soon", "not `soon`"),
        ("depth", "depth needs a whole number"),
        ("depth -1 nodes 50", "not `-1`"),
        ("quickly", "no limit `quickly`"),
        ("depth 2 3", "no limit `3`"),
        ("searchmoves e2e4", "`e2e4` is not a move"),
        ("depth 2 searchmoves 12", "there is no hole 12"),
        (&format!("depth {}", "9".repeat(5000)), "999…`"),
    ] {
        let lines = talk.ask(&format!("go {go}"), "bestmove");
        assert!(lines[0].starts_with("info string") && lines[0].contains(reason), "{lines:?}");
        assert_ne!(lines.last().unwrap(), "bestmove (none)");
    }
}

#[test]
fn searchmoves_limits_the_choice_at_every_level() {
    let mut talk = Talk::open();
    for level in 1..=8 {
        let question = format!("setoption name Level value {level}\n{OWARE_WON_BY_6}\ngo searchmoves 5 5 1 depth 3");
        assert_eq!(talk.best(&question), "5");
    }
}

#[test]
fn a_search_for_a_mate_ends_whether_or_not_there_is_one() {
    let mut talk = Talk::open();
    assert!(talk.ask("go mate 2", "bestmove").iter().all(|line| !line.contains("score mate")));
    let lines = talk.ask("setoption name UCI_Variant value yamichki\nposition startpos\ngo mate 6", "bestmove");
    assert!(lines[lines.len() - 2].contains("score mate 6 "), "{lines:?}");
}

#[test]
fn pondering_holds_its_move_until_the_hit_and_then_keeps_to_its_limits() {
    let mut talk = Talk::open();
    talk.ask("setoption name Ponder value true\ngo ponder movetime 0", "info depth 6");
    assert!(talk.ask("isready", "readyok").iter().all(|line| !line.starts_with("bestmove")));
    let answer = talk.best("ponderhit");
    let [best, "ponder", reply] = answer.split(' ').collect::<Vec<_>>()[..] else { panic!("{answer}") };
    assert_eq!(
        talk.ask(&format!("position startpos moves {best} {reply}\nponderhit\nisready"), "readyok"),
        ["readyok"]
    );

    talk.ask(&format!("{OWARE_WON_BY_6}\ngo ponder wtime 9000 btime 9000"), "info");
    assert_eq!(talk.ask("isready", "readyok"), ["readyok"]);
    assert_eq!(talk.ask("ponderhit", "bestmove"), ["bestmove 6"]);
}

#[test]
fn every_go_in_a_script_gets_its_own_move() {
    let mut talk = Talk::open();
    talk.best("go depth 8\ngo ponder depth 2\nponderhit");
    talk.best("go infinite\ngo ponder\ngo depth 1");
    for _ in 0..3 {
        talk.best("");
    }
}

#[test]
fn multipv_ranks_that_many_moves_at_each_depth() {
    let mut talk = Talk::open();
    for (lines, wanted) in [(3, 3), (16, 9)] {
        let answer = talk.ask(&format!("setoption name MultiPV value {lines}\ngo depth 4"), "bestmove");
        let deepest = answer.iter().filter(|line| line.starts_with("info depth 4 multipv"));
        let rows: Vec<Vec<_>> = deepest.map(|line| line.split(' ').collect()).collect();
        assert!(rows.iter().map(|row| row[4].parse::<usize>().unwrap()).eq(1..=wanted), "{answer:?}");
        assert!(rows.is_sorted_by_key(|row| -row[7].parse::<i32>().unwrap()));
        assert_eq!(*answer.last().unwrap(), format!("bestmove {}", rows[0][15]));
    }
}
