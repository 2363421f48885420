//! Standard input, read on a thread so that a search can hear `stop` and `ponderhit`.

use std::collections::VecDeque;
use std::io::{self, BufRead};
use std::sync::mpsc::{self, Receiver, TryRecvError};

use super::command::Command;

pub struct Inbox {
    lines: Receiver<String>,
    /// Lines that came during a search, and wait for its end.
    waiting: VecDeque<String>,
    /// How many of them are `stop` or `quit`.
    stops: usize,
    /// How many of them are `go`.
    searches: usize,
}

/// What a search under way is waiting for.
#[derive(Clone, Copy)]
pub struct Watch {
    /// `ponderhit`, which has yet to come.
    pub is_pondering: bool,
    /// `stop`, since it has no limit.
    pub is_endless: bool,
}

impl Watch {
    fn needs_input(self) -> bool {
        self.is_pondering || self.is_endless
    }
}

fn command(line: &str) -> Option<Command> {
    Command::parse(line).ok().flatten()
}

impl Inbox {
    pub fn open() -> io::Result<Self> {
        let (sender, lines) = mpsc::channel();
        std::thread::Builder::new().spawn(move || {
            let mut lines = io::stdin().lock().split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).into_owned()))
        })?;
        Ok(Self { lines, waiting: VecDeque::new(), stops: 0, searches: 0 })
    }

    pub fn next(&mut self) -> Option<String> {
        let Some(line) = self.waiting.pop_front() else { return self.lines.recv().ok() };
        match command(&line) {
            Some(Command::Stop | Command::Quit) => self.stops -= 1,
            Some(Command::Go(_)) => self.searches -= 1,
            _ => {}
        }
        Some(line)
    }

    /// Takes a `ponderhit` that came while its own `go` was still waiting.
    pub fn begin(&self, watch: &mut Watch) {
        let waiting = self.waiting.iter().filter_map(|line| command(line));
        let mut own = waiting.take_while(|command| !matches!(command, Command::Go(_)));
        watch.is_pondering = watch.is_pondering && !own.any(|command| matches!(command, Command::PonderHit));
    }

    /// Whether the search should stop. The end of input or another `go` stops only one that would otherwise wait for
    /// ever, so that a script can be piped in.
    pub fn interrupts(&mut self, watch: &mut Watch, ready: impl Fn()) -> bool {
        loop {
            match self.lines.try_recv() {
                Ok(line) => self.receive(line, watch, &ready),
                Err(cause) => {
                    return self.stops > 0
                        || watch.needs_input() && (self.searches > 0 || cause == TryRecvError::Disconnected);
                }
            }
        }
    }

    /// Holds back the move of a search that has finished early, until it is asked for.
    pub fn await_release(&mut self, watch: &mut Watch, is_infinite: bool, ready: impl Fn()) {
        while (is_infinite || watch.is_pondering)
            && self.stops + self.searches == 0
            && let Ok(line) = self.lines.recv()
        {
            self.receive(line, watch, &ready);
        }
    }

    /// `isready` is answered at once, unless it asks about waiting lines that will have their turn.
    fn receive(&mut self, line: String, watch: &mut Watch, ready: impl Fn()) {
        let at_once = self.waiting.is_empty() || watch.needs_input() && self.stops + self.searches == 0;
        match command(&line) {
            Some(Command::IsReady) if at_once => return ready(),
            Some(Command::PonderHit) if self.searches == 0 => return watch.is_pondering = false,
            Some(Command::Stop | Command::Quit) => self.stops += 1,
            Some(Command::Go(_)) => self.searches += 1,
            _ => {}
        }
        self.waiting.push_back(line);
    }
}
