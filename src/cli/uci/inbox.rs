//! Standard input, read on a thread so that a search can hear `stop`.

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
}

fn is_stop(line: &str) -> bool {
    matches!(Command::parse(line), Ok(Some(Command::Stop | Command::Quit)))
}

impl Inbox {
    pub fn open() -> io::Result<Self> {
        let (sender, lines) = mpsc::channel();
        std::thread::Builder::new().spawn(move || {
            let mut lines = io::stdin().lock().split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).into_owned()))
        })?;
        Ok(Self { lines, waiting: VecDeque::new(), stops: 0 })
    }

    pub fn next(&mut self) -> Option<String> {
        let waited = self.waiting.pop_front().inspect(|line| self.stops -= usize::from(is_stop(line)));
        waited.or_else(|| self.lines.recv().ok())
    }

    /// Whether the search should stop. The end of input stops only an `endless` one, so that a script can be piped in.
    pub fn interrupts(&mut self, endless: bool, ready: impl Fn()) -> bool {
        loop {
            match self.lines.try_recv() {
                Ok(line) => self.receive(line, endless, &ready),
                Err(cause) => return self.stops > 0 || endless && cause == TryRecvError::Disconnected,
            }
        }
    }

    pub fn await_interruption(&mut self, ready: impl Fn()) {
        while self.stops == 0
            && let Ok(line) = self.lines.recv()
        {
            self.receive(line, true, &ready);
        }
    }

    /// `isready` is answered at once, unless it asks about waiting lines that will have their turn.
    fn receive(&mut self, line: String, endless: bool, ready: impl Fn()) {
        let at_once = self.waiting.is_empty() || endless && self.stops == 0;
        if at_once && matches!(Command::parse(&line), Ok(Some(Command::IsReady))) {
            return ready();
        }
        self.stops += usize::from(is_stop(&line));
        self.waiting.push_back(line);
    }
}
