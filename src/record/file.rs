//! From a file's bytes to text.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8, WINDOWS_1251};

/// No file of games is larger.
pub(crate) const MAX_BYTES: u64 = 64 << 20;

/// Why a file of games could not be opened.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    /// The system would not give its contents.
    #[error("cannot read {}: {}", .0.display(), .1)]
    Unreadable(PathBuf, io::Error),
    /// It is too large to be a file of games.
    #[error("{} is larger than 64 MiB", .0.display())]
    TooLarge(PathBuf),
}

/// The text of a file of games, by [`decode`].
///
/// # Errors
/// If the file cannot be read, or is over 64 MiB.
pub fn read_file(path: &Path) -> Result<String, FileError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|cause| FileError::Unreadable(path.to_owned(), cause))?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(FileError::TooLarge(path.to_owned()));
    }
    Ok(decode(&bytes))
}

/// Reads UTF-8, or UTF-16 with a byte-order mark, or failing those Windows-1251.
#[must_use]
pub fn decode(bytes: &[u8]) -> String {
    let unmarked = || (if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1251 }, 0);
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(unmarked);
    encoding.decode_without_bom_handling(&bytes[mark..]).0.into_owned()
}
