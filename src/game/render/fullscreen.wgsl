// One triangle that covers the screen. Bevy's last pass imports these names.

#define_import_path bevy_core_pipeline::fullscreen_vertex_shader

struct FullscreenVertexOutput {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
}

@vertex
fn fullscreen_vertex_shader(@builtin(vertex_index) corner: u32) -> FullscreenVertexOutput {
    let clip = vec2(select(-1.0, 3.0, corner == 2u), select(1.0, -3.0, corner == 1u));
    return FullscreenVertexOutput(vec4(clip, 0.0, 1.0), vec2(1.0 + clip.x, 1.0 - clip.y) / 2.0);
}
