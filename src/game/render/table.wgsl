// Shades the ground, the board and the pieces. Stored colours are in a gamma-2 space.

#import bevy_sprite::{mesh2d_functions as mesh, mesh2d_view_bindings::view}

struct Parameters {
    // w: the height of a piece, in diameters.
    to_sun: vec4<f32>,
    sun: vec4<f32>,
    sky: vec4<f32>,
    bounce: vec4<f32>,
    // From a point on the table to the maps: xy scales and zw shifts.
    map: vec4<f32>,
    // The pool of light round the board: xy is the inverse of its radii, and z the light left outside it.
    pool: vec4<f32>,
    // x: gloss. For a surface, zw is the inverse of its tile's size. For a piece, y is mottling and z is metal.
    finish: vec4<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> table: Parameters;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var relief_map: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var relief_sampler: sampler;
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var shadow_map: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(4) var shadow_sampler: sampler;
@group(#{MATERIAL_BIND_GROUP}) @binding(5) var tile_map: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(6) var tile_sampler: sampler;
@group(#{MATERIAL_BIND_GROUP}) @binding(7) var paint_map: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(8) var paint_sampler: sampler;

struct Vertex {
    @builtin(instance_index) instance: u32,
    @location(0) position: vec3<f32>,
#ifdef PIECE
    @location(1) normal: vec3<f32>,
    @location(4) colour: vec4<f32>,
#endif
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) position: vec3<f32>,
#ifdef PIECE
    @location(1) normal: vec3<f32>,
    @location(2) colour: vec3<f32>,
    // A point in the piece's own stuff, for its markings.
    @location(3) stuff: vec3<f32>,
#endif
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    var out: Fragment;
    let world = mesh::get_world_from_local(in.instance) * vec4(in.position, 1.0);
    out.position = world.xyz;
    out.clip = mesh::mesh2d_position_world_to_clip(world);
#ifdef PIECE
    // The tag holds the piece's tint, and a byte that shifts its markings.
    let tag = vec4<f32>((vec4(mesh::get_tag(in.instance)) >> vec4(0u, 8u, 16u, 24u)) & vec4(255u)) / 255.0;
    out.normal = mesh::mesh2d_normal_local_to_world(in.normal, in.instance);
    out.colour = mix(tag.rgb, in.colour.rgb, in.colour.a);
    out.stuff = in.position + tag.a * vec3(37.0, 17.0, 59.0);
#endif
    return out;
}

fn on_map(point: vec2<f32>) -> vec2<f32> {
    return point * table.map.xy + table.map.zw;
}

// How far above `z` a height from the shadow map is. This undoes `level` in shadows.rs.
fn above(level: f32, z: f32) -> f32 {
    return (level * 24.0 - 6.0 - z) / table.to_sun.w;
}

// The cover of the pieces between a point and the sun, and how far above the point the highest is.
fn towards_sun(position: vec3<f32>) -> vec2<f32> {
    let level = position.xy - table.to_sun.xy / table.to_sun.z * position.z;
    let texel = textureSampleLevel(shadow_map, shadow_sampler, on_map(level), 0.0);
    return vec2(texel.r, above(texel.g, position.z));
}

// A power of two to the fifth: cheaper than `pow` on a software renderer.
fn tight(x: f32) -> f32 {
    let a = x * x;
    let b = a * a;
    let c = b * b;
    let d = c * c;
    return d * d;
}

// What a polished surface reflects: the sun, and a wide window that stays ahead of the viewer and to the left.
fn sheen(normal: vec3<f32>, position: vec3<f32>, sunlit: f32, open: f32) -> vec3<f32> {
    let to_eye = normalize(view.world_position - position);
    let facing = max(dot(normal, to_eye), 0.0);
    let glint = tight(max(dot(normal, normalize(to_eye + table.to_sun.xyz)), 0.0));
    let axes = view.world_from_view;
    let window = normalize(axes[1].xyz * 0.92 + axes[2].xyz * 0.3 - axes[0].xyz * 0.3);
    let seen = smoothstep(0.78, 1.0, dot(reflect(-to_eye, normal), window));
    let grazing = (1.0 - facing) * (1.0 - facing);
    // Only a curved surface catches the sun's point: on a flat one it would spread into a grey haze.
    let curved = 1.0 - smoothstep(0.93, 0.985, normal.z);
    return table.sun.rgb * sunlit * (0.012 * glint + 0.3 * curved * glint * glint * glint * glint)
        + table.sky.rgb * open * (0.07 * seen + 0.1 * grazing * grazing);
}

fn develop(light: vec3<f32>, position: vec3<f32>) -> vec4<f32> {
    let reach = position.xy * table.pool.xy;
    let pooled = light * mix(1.0, table.pool.z, smoothstep(0.08, 1.0, sqrt(dot(reach, reach)) * 0.8 - 0.15));
    // A gentle shoulder, so that ivory in full sun keeps its form.
    return vec4(pooled * 1.08 * inverseSqrt(1.0 + 0.62 * pooled * pooled), 1.0);
}

#ifdef PIECE
@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let normal = normalize(in.normal);
    let at = on_map(in.position.xy);
    let cup = textureSampleLevel(relief_map, relief_sampler, at, 0.0);
    let crowd = textureSampleLevel(shadow_map, shadow_sampler, at, 0.0);
    let blocker = towards_sun(in.position);
    // The board's baked shade is that of the floor, so it fades as a piece rises out of its cup.
    let sunk = 1.0 - smoothstep(-2.6, 0.3, in.position.z);
    let sunlit = mix(1.0, cup.a, sunk) * (1.0 - 0.92 * blocker.x * smoothstep(0.1, 0.9, blocker.y));
    let open = mix(1.0, cup.b, 0.6 * sunk) * (1.0 - 0.8 * smoothstep(0.3, 2.0, above(crowd.a, in.position.z)));

    let ripple = sin(in.stuff * 2.3 + 1.7 * sin(in.stuff.yzx * 3.1));
    let bands = sin(9.0 * in.stuff.x + 2.0 * (ripple.y + ripple.z));
    let colour = in.colour * (1.0 + table.finish.y * (0.4 * (ripple.x + ripple.y * ripple.z) + 0.3 * bands));
    let albedo = colour * colour;
    // Light wraps a little round a piece, as it does in ivory and seed.
    let sun = table.sun.rgb * sunlit * max(dot(normal, table.to_sun.xyz) + 0.15, 0.0) / 1.15 * (0.2 + 0.8 * open);
    let ambient = mix(table.bounce.rgb, table.sky.rgb * 1.15, 0.5 + 0.5 * normal.z) * open;
    let shine = sheen(normal, in.position, sunlit, open) * table.finish.x * mix(vec3(1.0), 3.0 * albedo, table.finish.z);
    // What light reaches the depths of a heap has bounced off the wood and the other pieces, and has their colour.
    let depths = mix(albedo * vec3(1.6, 1.42, 1.2), vec3(1.0), min(1.25 * open, 1.0));
    return develop(albedo * depths * (sun + ambient) * (1.0 - 0.25 * table.finish.z) + shine, in.position);
}
#else
@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    // Depth shifts the grain, so that it runs through a hollow as it would through solid wood.
    let shift = vec2(0.0, 0.7 * sign(table.to_sun.y) * in.position.z);
    let tile = textureSample(tile_map, tile_sampler, (in.position.xy + shift) * table.finish.zw + 0.5);
    var colour = tile.rgb;
    var normal = vec3(0.0, 0.0, 1.0);
    var sunlit = 1.0;
    var open = 1.0;
#ifdef MAPPED
    let at = on_map(in.position.xy);
    let relief = textureSample(relief_map, relief_sampler, at);
    let blocker = towards_sun(in.position);
    sunlit = relief.a * (1.0 - 0.94 * blocker.x * smoothstep(-0.7, 0.3, blocker.y));
    open = relief.b;
#ifdef BOARD
    let paint = textureSample(paint_map, paint_sampler, at);
    colour = colour * (1.0 - paint.a) + paint.rgb;
    let slope = (relief.xy * 255.0 - 128.0) / 127.0;
    normal = vec3(slope, sqrt(max(1.0 - dot(slope, slope), 0.01)));
    let crowd = textureSampleLevel(shadow_map, shadow_sampler, at, 0.0);
    let contact = 1.0 - crowd.b * smoothstep(-1.5, 0.3, above(crowd.a, in.position.z));
    open *= contact;
    sunlit *= 0.5 + 0.5 * contact;
#endif
#endif
    colour *= 0.5 + tile.a;
    let sun = table.sun.rgb * sunlit * max(dot(normal, table.to_sun.xyz), 0.0);
    let ambient = mix(table.bounce.rgb, table.sky.rgb, normal.z) * open;
    var light = colour * colour * (sun + ambient);
#ifdef POLISHED
    // Polish takes on some of the colour beneath it, and is dull in the pores.
    let polish = table.finish.x * (3.0 * tile.a - 0.8) * (0.25 + 1.7 * colour);
    light += sheen(normal, in.position, sunlit, open) * polish;
#endif
    return develop(light, in.position);
}
#endif
