//! Chooses how finely to draw, and steps down by itself on a slow device.

use bevy::prelude::*;
use bevy::render::renderer::RenderAdapterInfo;
use wgpu_types::DeviceType;

use super::pacing::Pacing;
use crate::game::base::Redraw;
use crate::game::base::settings::{Quality, Settings};

/// A frame of motion that takes longer than this is slow.
const SLOW_FRAME: f32 = 1.0 / 24.0;
/// Slow frames must outnumber quick ones by this many. Loading a board or a shader makes only a few.
const PATIENCE: u8 = 12;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Detail {
    /// The overlay draws the board, and the scene is empty.
    None,
    Low,
    #[default]
    High,
}

/// Once a device has proved slow it stays so, because its frames are quicker only through the lower detail.
#[derive(Default)]
pub struct Strain(u8);

impl Strain {
    fn is_too_much_after(&mut self, frame: f32) -> bool {
        if self.0 < PATIENCE && frame > 0.0 {
            self.0 = if frame > SLOW_FRAME { self.0 + 1 } else { self.0.saturating_sub(1) };
        }
        self.0 == PATIENCE
    }
}

pub fn choose_detail(
    (settings, pacing, adapter): (Res<Settings>, Res<Pacing>, Option<Res<RenderAdapterInfo>>),
    mut redraw: ResMut<Redraw>,
    mut detail: ResMut<Detail>,
    mut strain: Local<Strain>,
) {
    let drawing = if pacing.draws { redraw.delta() } else { 0.0 };
    let wanted = match settings.quality {
        _ if settings.access.flat => Detail::None,
        // Drawing in software would prove slow in any case, after several seconds of stutter.
        Quality::Auto if adapter.is_some_and(|adapter| adapter.device_type == DeviceType::Cpu) => Detail::Low,
        Quality::Auto if strain.is_too_much_after(drawing) => Detail::Low,
        Quality::Low => Detail::Low,
        Quality::Auto | Quality::High => Detail::High,
    };
    if detail.set_if_neq(wanted) {
        redraw.request();
    }
}

#[cfg(test)]
mod tests {
    use super::Strain;

    #[test]
    fn steady_slowness_steps_down_for_good_and_a_hitch_does_not() {
        let after = |frames: &[f32]| {
            let mut strain = Strain::default();
            frames.iter().map(|&frame| strain.is_too_much_after(frame)).collect::<Vec<_>>().pop()
        };
        assert_eq!(after(&[[0.9, 0.3, 0.016, 0.016, 0.016]; 20].concat()), Some(false));
        assert_eq!(after(&[[0.1; 20], [0.016; 20]].concat()), Some(true));
    }
}
