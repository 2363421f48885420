//! Settings from the command line. They are never stored, since only what the player changes is.

use super::access::Scanning;
use super::{Quality, Settings};

#[derive(Clone, Copy, Default)]
pub struct ForRun {
    pub quality: Option<Quality>,
    pub flat: Option<bool>,
    pub scanning: Option<Scanning>,
}

impl ForRun {
    pub fn apply(self, settings: &mut Settings) {
        settings.quality = self.quality.unwrap_or(settings.quality);
        settings.access.flat = self.flat.unwrap_or(settings.access.flat);
        settings.access.scanning = self.scanning.unwrap_or(settings.access.scanning);
    }
}
