//! Writes every sound as raw 32-bit floats, named with its sample rate, for a tool such as sox to read.

use std::path::Path;
use std::{fs, io};

use crate::game::audio::{Clip, Phrase, Sound, ambience};
use crate::game::board::{BoardStyle, Venue};

pub fn export(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let write = |name: String, clip: Clip| {
        let bytes: Vec<_> = clip.samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
        fs::write(folder.join(format!("{name}-{}.f32", clip.rate)), bytes)
    };
    for (venue, phrase) in Venue::ALL.into_iter().flat_map(|venue| Phrase::all().map(move |phrase| (venue, phrase))) {
        write(format!("{venue:?}-{phrase:?}"), phrase.clip(venue))?;
    }
    for style in BoardStyle::ALL {
        let sounds = Sound::KINDS.map(|sound| (format!("{sound:?}").replace("(0)", ""), sound.clip(style)));
        let layers = (1..).zip(ambience(style)).map(|(number, clip)| (format!("Ambience{number}"), clip));
        for (name, clip) in sounds.into_iter().chain(layers) {
            write(format!("{style:?}-{name}"), clip)?;
        }
    }
    Ok(())
}
