//! Settings from the command line, which hold until the player changes them and are never stored.

use std::mem::swap;

use bevy::prelude::*;

use super::{Quality, Scanning, Settings};

/// At launch these are the command line's values. From then on they are the stored ones that those stand in for.
#[derive(Resource, Clone, Copy, Default)]
pub struct ForRun {
    pub quality: Option<Quality>,
    pub flat: Option<bool>,
    pub scanning: Option<Scanning>,
}

impl ForRun {
    pub fn exchange(&mut self, settings: &mut Settings) {
        self.quality.iter_mut().for_each(|quality| swap(quality, &mut settings.quality));
        self.flat.iter_mut().for_each(|flat| swap(flat, &mut settings.access.flat));
        self.scanning.iter_mut().for_each(|scanning| swap(scanning, &mut settings.access.scanning));
    }

    /// What to store when the settings go from `old` to `new`.
    pub(super) fn for_storing(&mut self, old: &Settings, mut new: Settings) -> Settings {
        self.quality.take_if(|_| new.quality != old.quality);
        self.flat.take_if(|_| new.access.flat != old.access.flat);
        self.scanning.take_if(|_| new.access.scanning != old.access.scanning);
        let mut stored = *self;
        stored.exchange(&mut new);
        new
    }
}
