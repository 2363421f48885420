//! Writes every sound as raw 32-bit floats, named with its sample rate, for a tool such as sox to read.

use std::path::Path;
use std::{fs, io};

use crate::game::audio::{Cue, ambience};
use crate::game::table::Table;

pub fn export(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    for table in Table::ALL {
        let cues = Cue::KINDS.map(|cue| (format!("{cue:?}").replace("(0)", ""), cue.clip(table)));
        let layers = (1..).zip(ambience(table)).map(|(number, clip)| (format!("Ambience{number}"), clip));
        for (name, clip) in cues.into_iter().chain(layers) {
            let bytes: Vec<_> = clip.samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
            fs::write(folder.join(format!("{table:?}-{name}-{}.f32", clip.rate)), bytes)?;
        }
    }
    Ok(())
}
