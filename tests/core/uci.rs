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
        ("go movetime soon", "not `soon`"),
        ("go depth", "depth needs a whole number"),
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
    for (go, wanted) in [("go depth 9", "info depth 9"), ("go infinite", "bestmove")] {
        let mut talk = Talk::open();
        writeln!(talk.0.stdin.take().unwrap(), "{go}").unwrap();
        let lines: Vec<_> = talk.1.by_ref().map(Result::unwrap).collect();
        assert!(lines.iter().any(|line| line.starts_with(wanted)), "{lines:?}");
    }
}
