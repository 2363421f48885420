//! Progress bars. They go to standard error, and only if that is a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::engine::Endgames;

/// A bar that clears itself when it is dropped.
pub(super) fn bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {percent:>3}%  {elapsed:>3}  {wide_msg}");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(length).with_style(style).with_finish(ProgressFinish::AndClear)
}

/// Grows the tables until they are complete, or until `stop` says so.
pub(super) fn grow(endgames: &Endgames, mut stop: impl FnMut() -> bool) {
    let bar = bar(100).with_message("endgame tables");
    while endgames.grow(&mut stop) {
        bar.set_position((100.0 * endgames.progress()) as u64);
    }
}
