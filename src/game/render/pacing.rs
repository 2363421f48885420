//! Leaves out the pictures that nobody needs to see. On a slow device each costs far more than the rest of its frame.

use bevy::material::descriptor::PipelineDescriptor;
use bevy::prelude::*;
use bevy::render::camera::SortedCameras;
use bevy::render::render_resource::{CachedPipelineState, PipelineCache};
use bevy::render::view::screenshot::Screenshot;
use bevy::render::{Extract, MainWorld, Render, RenderApp, RenderSystems};

use crate::game::base::{FrameSet, Redraw};

/// The overlay, the camera and the board take this many frames to find their places in a new window.
const OPENING_FRAMES: u8 = 8;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pacing>().add_systems(Update, await_shaders.in_set(FrameSet::Show));
    app.sub_app_mut(RenderApp)
        .init_resource::<Pacing>()
        .add_systems(ExtractSchedule, (decide, report).chain())
        .add_systems(Render, leave_out.after(RenderSystems::CreateViews).before(RenderSystems::PrepareViews));
}

/// In the renderer's world it tells of the frame in hand, and in the game's of the last one.
#[derive(Resource, Clone, Copy, Default)]
pub struct Pacing {
    pub draws: bool,
    /// The window has had its first picture.
    pub has_opened: bool,
    /// Since a shader was last lacking.
    frames: u8,
    lacks_shaders: bool,
}

impl Pacing {
    fn advance(&mut self, redraw: &Redraw) {
        self.frames = if self.lacks_shaders { 0 } else { self.frames.saturating_add(1) };
        let is_ready = self.has_opened || self.frames > OPENING_FRAMES;
        self.draws = redraw.is_at_rest() || is_ready && !redraw.is_settling();
        self.has_opened |= self.draws;
    }
}

/// Whatever needs a shader that has not loaded yet is not drawn, so the picture is not final until all have.
fn await_shaders(pacing: Res<Pacing>, mut redraw: ResMut<Redraw>) {
    if pacing.lacks_shaders {
        redraw.request();
    }
}

fn decide(
    (redraw, shots): (Extract<Res<Redraw>>, Extract<Query<Ref<Screenshot>>>),
    cache: Res<PipelineCache>,
    mut pacing: ResMut<Pacing>,
) {
    // A pipeline is listed for one more frame after it is ready. Under WebGL2 Bevy also queues a compute pipeline
    // that never gets its shader.
    pacing.lacks_shaders = cache.waiting_pipelines().filter_map(|id| cache.pipelines().nth(id)).any(|pipeline| {
        !matches!(pipeline.state, CachedPipelineState::Ok(_))
            && matches!(pipeline.descriptor, PipelineDescriptor::RenderPipelineDescriptor(_))
    });
    pacing.advance(&redraw);
    // A screenshot needs one picture. The frames after that only wait for it to be read back.
    if !shots.is_empty() {
        pacing.draws = shots.iter().any(|shot| shot.is_added());
    }
}

/// With no camera Bevy also takes no image from the window. One that was held unshown could not be given back if the GPU
/// were lost meanwhile.
fn leave_out(pacing: Res<Pacing>, mut cameras: ResMut<SortedCameras>) {
    if !pacing.draws {
        cameras.0.clear();
    }
}

fn report(pacing: Res<Pacing>, mut world: ResMut<MainWorld>) {
    world.insert_resource(*pacing);
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each `!` is a frame in which something moves. Those that are drawn come back as `#`.
    fn drawn(frames: &str, mut pacing: Pacing) -> String {
        let mut redraw = Redraw::default();
        let frame = |sign| {
            redraw.begin_frame(0.1, false);
            if sign == '!' {
                redraw.request();
            }
            pacing.advance(&redraw);
            if pacing.draws { '#' } else { '.' }
        };
        frames.chars().map(frame).collect()
    }

    #[test]
    fn motion_is_drawn_and_so_is_the_frame_that_comes_to_rest_but_not_those_between() {
        assert_eq!(drawn("!!...!!!....", Pacing { has_opened: true, ..default() }), "##..####..##");
    }

    #[test]
    fn a_new_window_is_drawn_once_it_is_laid_out_and_has_its_shaders() {
        assert_eq!(drawn("!!...", default()), "....#");
        assert_eq!(drawn("!!!!!!!!!!", default()), "........##");
        assert_eq!(drawn("!!!!!!!!!!", Pacing { lacks_shaders: true, ..default() }), "..........");
    }
}
