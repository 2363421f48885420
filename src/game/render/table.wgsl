// Shades the ground, the board, the pieces, the hand and a venue. Stored colours are in a gamma-2 space.

#import bevy_sprite::{mesh2d_functions as mesh, mesh2d_view_bindings::{globals, view}}

// The room is drawn a little darker than it was baked, to keep the eye on the board.
const ROOM_LIGHT = 0.7;

struct Parameters {
    // Towards the key light, which in a room is a lamp. w: the height of a piece, in diameters.
    to_sun: vec4<f32>,
    sun: vec4<f32>,
    sky: vec4<f32>,
    bounce: vec4<f32>,
    // From a point on the table to the maps: xy scales and zw shifts.
    map: vec4<f32>,
    // The pool of light round the board: xy is the inverse of its radii, and z the light left outside it.
    // w: the roughness of a surface's polish.
    pool: vec4<f32>,
    // For a surface: gloss, whether bright paint is brass, and the inverse of its tile's size.
    // For a piece: gloss, mottling and metal. For a prop, y is roughness and z metal. For the hand, yzw is its trim.
    finish: vec4<f32>,
    // xy turns and scales a point on the table to the venue's top. z: how far the venue has faded in.
    // w: how far its shade sways.
    venue: vec4<f32>,
    // The colour of the ground that stands in for a venue. w: its height.
    plain: vec4<f32>,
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
@group(#{MATERIAL_BIND_GROUP}) @binding(9) var environment_map: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(10) var environment_sampler: sampler;
@group(#{MATERIAL_BIND_GROUP}) @binding(11) var shade_map: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(12) var shade_sampler: sampler;

struct Vertex {
    @builtin(instance_index) instance: u32,
    @location(0) position: vec3<f32>,
#ifdef NORMALS
    @location(1) normal: vec3<f32>,
#endif
#ifdef UVS
    @location(2) uv: vec2<f32>,
#endif
#ifdef PIECE
    @location(4) colour: vec4<f32>,
#endif
#ifdef HAND
    @location(3) colour: vec4<f32>,
    @location(4) closed: vec3<f32>,
    @location(5) closed_normal: vec3<f32>,
    @location(6) cupped: vec3<f32>,
    @location(7) cupped_normal: vec3<f32>,
#endif
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) position: vec3<f32>,
#ifdef NORMALS
    @location(1) normal: vec3<f32>,
#endif
#ifdef UVS
    // For steam, z is the time. For the hand, x is 1 on cloth and y is 1 on its trim.
    @location(2) uv: vec3<f32>,
#endif
#ifdef PIECE
    @location(2) colour: vec3<f32>,
    // A point in the piece's own stuff, for its markings.
    @location(3) stuff: vec3<f32>,
#endif
#ifdef HAND
    // Alpha is how much of the room it sees.
    @location(3) colour: vec4<f32>,
    @location(4) stuff: vec3<f32>,
#endif
}

@vertex
fn vertex(given: Vertex) -> Fragment {
    var in = given;
    var out: Fragment;
#ifdef HAND
    // The tag holds the shares of the closed and the cupped pose.
    let shares = vec2<f32>((vec2(mesh::get_tag(in.instance)) >> vec2(0u, 8u)) & vec2(255u)) / 255.0;
    let pose = vec3(1.0 - shares.x - shares.y, shares);
    in.position = mat3x3(in.position, in.closed, in.cupped) * pose;
    in.normal = mat3x3(in.normal, in.closed_normal, in.cupped_normal) * pose;
    out.colour = vec4(in.colour.rgb, mix(1.0, in.colour.a, 0.6 + 0.4 * shares.y));
    out.stuff = given.position;
#endif
    let world = mesh::get_world_from_local(in.instance) * vec4(in.position, 1.0);
    out.position = world.xyz;
    out.clip = mesh::mesh2d_position_world_to_clip(world);
#ifdef NORMALS
    out.normal = mesh::mesh2d_normal_local_to_world(in.normal, in.instance);
#endif
#ifdef UVS
    out.uv = vec3(in.uv, f32(mesh::get_tag(in.instance)) / 1000.0);
#endif
#ifdef PIECE
    // The tag holds the piece's tint, and a byte that shifts its markings.
    let tag = vec4<f32>((vec4(mesh::get_tag(in.instance)) >> vec4(0u, 8u, 16u, 24u)) & vec4(255u)) / 255.0;
    out.colour = mix(tag.rgb, in.colour.rgb, in.colour.a);
    out.stuff = in.position + tag.a * vec3(37.0, 17.0, 59.0);
#endif
    return out;
}

fn on_map(point: vec2<f32>) -> vec2<f32> {
    return point * table.map.xy + table.map.zw;
}

// How far above `z` a height from the shadow map is. This undoes `level` in shadow_map.rs.
fn above(level: f32, z: f32) -> f32 {
    return (level * 24.0 - 6.0 - z) / table.to_sun.w;
}

// The cover of the pieces between a point and the sun, and how far above the point the highest is.
fn towards_sun(position: vec3<f32>) -> vec2<f32> {
    let level = position.xy - table.to_sun.xy / table.to_sun.z * position.z;
    let texel = textureSampleLevel(shadow_map, shadow_sampler, on_map(level), 0.0);
    return vec2(texel.r, above(texel.g, position.z));
}

// Undoes `save_light` in art/pictures.py.
fn unpack(texel: vec3<f32>) -> vec3<f32> {
    let square = texel * texel;
    return square / (1.01 - square);
}

fn on_top(point: vec2<f32>) -> vec2<f32> {
    return 0.5 + vec2(dot(point, table.venue.xy), dot(point.yx, table.venue.xy * vec2(-1.0, 1.0)));
}

// The sun that gets past the venue's leaves, lattices and props.
fn sun_at(position: vec3<f32>) -> vec3<f32> {
#ifdef SHADED
    let at = on_top(position.xy - table.to_sun.xy / table.to_sun.z * (position.z - table.plain.w));
    let breeze = table.venue.w * sin(vec2(1.3, 0.9) * globals.time + 23.0 * at.yx);
    let share = min(unpack(textureSampleLevel(shade_map, shade_sampler, at + breeze, 0.0).rgb), vec3(1.0));
    return table.sun.rgb * mix(vec3(1.0), share, table.venue.z);
#else
    return table.sun.rgb;
#endif
}

// What a smooth surface has to reflect.
struct Mirror {
    // The room, in the mirror direction.
    room: vec3<f32>,
    // The square of the sine of the angle from the normal to the one that would show the sun.
    off_sun: f32,
    // Schlick's weight: 0 face on, and 1 at a graze.
    graze: f32,
}

// `blur` is a mip level of the environment.
fn mirror(normal: vec3<f32>, position: vec3<f32>, blur: f32) -> Mirror {
    let to_eye = normalize(view.world_position - position);
    let facing = max(dot(normal, to_eye), 0.0);
    let ray = 2.0 * facing * normal - to_eye;
    // The map keeps areas equal, with straight up in its middle. It turns with the seat, as the sun does.
    let at = 0.5 + 0.5 * sign(table.to_sun.y) * ray.xy * inverseSqrt(max(2.0 + 2.0 * ray.z, 0.01));
    let halfway = to_eye + table.to_sun.xyz;
    let along = max(dot(normal, halfway), 0.0);
    let away = (1.0 - facing) * (1.0 - facing);
    let room = unpack(textureSampleLevel(environment_map, environment_sampler, at, blur).rgb);
    return Mirror(
        // Pure blue on brown wood would look violet.
        mix(room, room.ggg, 0.5),
        max(1.0 - along * along / dot(halfway, halfway), 0.0),
        away * away * (1.0 - facing),
    );
}

// The sun's highlight. Its tail is shorter than that of GGX, which would lay a grey haze over a level board.
fn highlight(seen: Mirror, roughness: f32) -> f32 {
    let spread = roughness * roughness / (roughness * roughness + seen.off_sun);
    return 0.5 * spread * spread * spread / (roughness * roughness);
}

// What a clear coat adds. `sun` is the light that reaches it, and `open` how much of the room it sees.
fn coat(seen: Mirror, roughness: f32, sun: vec3<f32>, open: f32) -> vec3<f32> {
    return sun * 0.03 * highlight(seen, roughness) + seen.room * open * mix(0.04, 0.8, seen.graze);
}

fn pool(position: vec3<f32>) -> f32 {
    let reach = position.xy * table.pool.xy;
    return mix(1.0, table.pool.z, smoothstep(0.08, 1.0, sqrt(dot(reach, reach)) * 0.8 - 0.15));
}

// The light as it would be at the place's other hour, if that is asked for.
fn at_hour(light: vec3<f32>, position: vec3<f32>) -> vec3<f32> {
    let grey = vec3(dot(light, vec3(0.3, 0.55, 0.15)));
    let far = length(position.xy * table.pool.xy);
#ifdef NIGHT
    // The lamp's light is warm, and falls off fast. By the moon the eye sees little colour.
    let lamp = 1.0 - smoothstep(0.3, 1.1, far);
    return light * lamp * vec3(1.0, 0.7, 0.38) + mix(light, grey, 0.7) * vec3(0.05, 0.085, 0.19);
#else ifdef DAWN
    // The air is pale and cool, and hangs between the board and the distance.
    let mist = 0.035 * smoothstep(1.0, 5.0, far);
    return mix(light, grey, 0.25) * vec3(0.85, 1.08, 1.45) * (1.0 + 0.45 * smoothstep(0.5, 1.6, far)) + mist * vec3(1.0, 0.95, 1.1);
#else
    return light;
#endif
}

// A film's curve: a toe that deepens the shade, and a long shoulder on which bright colours turn pale.
fn develop(baked: vec3<f32>, position: vec3<f32>) -> vec4<f32> {
    let light = at_hour(baked, position);
    let x = 0.72 * mix(light, vec3(dot(light, vec3(0.3, 0.55, 0.15))), 0.05);
    return vec4(x * (2.45 * x + 0.1) / (x * (2.43 * x + 0.66) + 0.14), 1.0);
}

// A venue fades in from the plain table that stood in for it.
fn arrive(light: vec3<f32>, position: vec3<f32>) -> vec3<f32> {
    let plain = table.plain.rgb * (table.sun.rgb * table.to_sun.z + table.sky.rgb) * pool(position);
    return mix(plain, light, table.venue.z);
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
    let open = mix(1.0, cup.b, 0.6 * sunk) * (1.0 - 0.7 * smoothstep(0.3, 2.0, above(crowd.a, in.position.z)));

    let sun = sun_at(in.position) * sunlit * (0.25 + 0.75 * open);
    let seen = mirror(normal, in.position, 1.0);
#ifdef GLASS
    // How much of the drop the eye's ray crosses, once it has bent.
    let depth = -dot(normal, refract(normalize(in.position - view.world_position), normal, 0.66));
    // It is a lens: dark on its sunward side, and brightest where the light comes out.
    let lee = dot(normal.xy, -table.to_sun.xy);
    let tint = in.colour * in.colour;
    let beyond = smoothstep(0.72, 0.96, depth) * (0.15 + smoothstep(-0.5, 0.8, lee));
    let through = (table.bounce.rgb * open + 0.6 * sun) * beyond * tint * (0.3 + 0.7 * tint);
    let crescent = smoothstep(0.2, 0.55, lee) * smoothstep(0.74, 0.88, depth);
    let glow = (sun + table.sky.rgb * open) * crescent * crescent * (tint + 0.04);
    let shine = sun * 0.12 * highlight(seen, 0.11) + 0.09 * seen.room * open;
    return develop((0.08 * tint + through + glow + shine) * pool(in.position), in.position);
#else
    let ripple = sin(in.stuff * 2.3 + 1.7 * sin(in.stuff.yzx * 3.1));
    let bands = sin(9.0 * in.stuff.x + 2.0 * (ripple.y + ripple.z));
    let colour = in.colour * (1.0 + table.finish.y * (0.4 * (ripple.x + ripple.y * ripple.z) + 0.3 * bands));
    let albedo = colour * colour;
    // Light wraps a little round a piece, as it does in ivory and seed.
    let lambert = max(dot(normal, table.to_sun.xyz) + 0.08, 0.0) / 1.08;
    let ambient = mix(table.bounce.rgb, table.sky.rgb * 1.15, 0.5 + 0.5 * normal.z) * open;
    // What light reaches the depths of a heap has bounced off the wood, and little reaches a piece's underside.
    let depths = mix(vec3(1.05, 0.94, 0.86), vec3(1.0), open) * (0.5 + 0.5 * smoothstep(-0.3, 0.8, normal.z));
    let shine = coat(seen, 0.17 / table.finish.x, sun, open) * table.finish.x * mix(vec3(1.0), 3.0 * albedo, table.finish.z);
    return develop((albedo * depths * (0.85 * sun * lambert + ambient) * (1.0 - 0.45 * table.finish.z) + shine) * pool(in.position), in.position);
#endif
}
#endif

#ifdef HAND
@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let normal = normalize(in.normal);
    let cloth = in.uv.x;
    let open = in.colour.a * in.colour.a;
    let blocker = towards_sun(in.position);
    let sun = sun_at(in.position) * (0.35 + 0.65 * open) * (1.0 - 0.8 * blocker.x * smoothstep(0.2, 1.1, blocker.y));
    // A wavy stem with a bud in each bend is stitched round the cuff.
    let round = 8.0 * atan2(in.stuff.z - 2.22, in.stuff.x + 0.001);
    let across = in.stuff.y + 13.9;
    let stem = abs(across - 0.7 * sin(round)) * inverseSqrt(1.0 + 2.5 * cos(round) * cos(round));
    let bud = length(vec2(0.42 * cos(round), across + 0.55 * sin(round))) - 0.2;
    let trim = cloth * (1.0 - smoothstep(0.07, 0.16, min(stem, bud)));
    let colour = mix(in.colour.rgb, table.finish.yzw, trim);
    let albedo = colour * colour;
    // Red light goes furthest under the skin, so it wraps furthest round, and lingers in the creases.
    let wrap = mix(vec3(0.42, 0.2, 0.14), vec3(0.1), cloth);
    let lambert = max(dot(normal, table.to_sun.xyz) + wrap, vec3(0.0)) / (1.0 + wrap);
    let creases = mix(mix(vec3(0.55, 0.2, 0.14), vec3(0.1), cloth), vec3(1.0), open);
    let ambient = mix(table.bounce.rgb, table.sky.rgb, 0.5 + 0.5 * normal.z);
    let seen = mirror(normal, in.position, 3.0);
    // Skin and thread have a dull gleam, and velvet is lightest at its edges.
    let gleam = sun * highlight(seen, 0.42) * mix(vec3(0.016), 0.2 * albedo * max(trim, in.uv.y), cloth);
    let nap = cloth * sqrt(seen.graze) * (albedo + 0.02) * (0.8 * sun + ambient);
    return develop((albedo * creases * (0.72 * sun * lambert * sqrt(lambert) + ambient) + gleam + nap) * pool(in.position), in.position);
}
#endif

#ifdef SURFACE
@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    // Depth shifts the grain, so that it runs through a hollow as it would through solid wood.
    let shift = vec2(0.0, 0.7 * sign(table.to_sun.y) * in.position.z);
    let tile = textureSample(tile_map, tile_sampler, (in.position.xy + shift) * table.finish.zw + 0.5);
    var colour = tile.rgb * (0.5 + tile.a);
    var normal = vec3(0.0, 0.0, 1.0);
    var sunlit = 1.0;
    var open = 1.0;
    var brass = 0.0;
#ifdef MAPPED
    let at = on_map(in.position.xy);
    let relief = textureSample(relief_map, relief_sampler, at);
    let blocker = towards_sun(in.position);
    sunlit = relief.a * (1.0 - 0.94 * blocker.x * smoothstep(-0.7, 0.3, blocker.y));
    open = relief.b;
#ifdef BOARD
    let paint = textureSample(paint_map, paint_sampler, at);
    colour = (tile.rgb * (1.0 - paint.a) + paint.rgb) * (0.5 + tile.a);
    brass = table.finish.y * smoothstep(0.15, 0.8, paint.r);
    let slope = (relief.xy * 255.0 - 128.0) / 127.0;
    normal = vec3(slope, sqrt(max(1.0 - dot(slope, slope), 0.01)));
    let crowd = textureSampleLevel(shadow_map, shadow_sampler, at, 0.0);
    let contact = 1.0 - crowd.b * smoothstep(-1.5, 0.3, above(crowd.a, in.position.z));
    open *= contact;
    sunlit *= 0.25 + 0.75 * open;
#endif
#endif
    let albedo = colour * colour;
    let sun = sun_at(in.position) * sunlit;
    let falling = sun * max(dot(normal, table.to_sun.xyz), 0.0) + mix(table.bounce.rgb, table.sky.rgb, normal.z) * open;
    var light = albedo * falling;
#ifdef POLISHED
    let seen = mirror(normal, in.position, 2.0);
    // Under the varnish the fibres have a lustre of their own colour, and metal has nothing else.
    let lustre = sun * highlight(seen, 0.34) * mix(0.12 * (3.0 * tile.a - 0.8), 0.2, brass) + seen.room * open * brass;
    light = light * (1.0 - table.finish.x * mix(0.25, 0.85, brass)) + table.finish.x * albedo * lustre;
    // A lamp's highlight belongs on lips and walls. On the level it would only dull the grain.
    let bend = mix(0.8, 0.25, smoothstep(0.975, 0.998, normal.z));
    light += table.finish.x * coat(seen, table.pool.w, bend * sun, open) * (4.0 * tile.a - 1.05);
#endif
    light *= pool(in.position);
#ifdef BAKED
    let over = on_top(in.position.xy);
    let baked = unpack(textureSample(paint_map, paint_sampler, over).rgb);
    let out = distance(over, vec2(0.5));
    let pattern = mix(albedo / table.plain.rgb, vec3(1.0), smoothstep(0.38, 0.5, out));
#ifdef FLOOR
    // Only the board's own shadow is missing from it.
    let share = falling / (sun_at(in.position) * table.to_sun.z + table.sky.rgb);
    light = mix(light, ROOM_LIGHT * baked * pattern * share, table.venue.z);
#else ifdef OPEN
    light = mix(light, ROOM_LIGHT * baked * pattern, table.venue.z * smoothstep(0.27, 0.49, out));
#else
    // The table was baked in full sun and without the board, which take their shares of the light away.
    let share = falling / (table.sun.rgb * table.to_sun.z + table.sky.rgb);
    light = mix(light, 1.6 * tile.a * baked * share * pool(in.position), table.venue.z);
#endif
#endif
    return develop(light, in.position);
}
#endif

#ifdef PROP
@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let normal = normalize(in.normal);
    let sun = sun_at(in.position);
    let lambert = max(dot(normal, table.to_sun.xyz), 0.0);
    let share = (sun * lambert + 3.0 * table.sky.rgb) / (table.sun.rgb * lambert + 3.0 * table.sky.rgb);
    let baked = unpack(textureSample(paint_map, paint_sampler, in.uv.xy).rgb) * share;
    let roughness = table.finish.y;
    let seen = mirror(normal, in.position, 6.0 * roughness);
    let shine = coat(seen, max(roughness * roughness, 0.04), 0.6 * sun, 1.0 - roughness);
    let tint = mix(vec3(1.0), 14.0 * baked / (0.05 + baked.r), table.finish.z);
    return develop(arrive((baked + shine * tint) * (0.45 + 0.55 * pool(in.position)), in.position), in.position);
}
#endif

#ifdef ROOM
@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    return develop(arrive(ROOM_LIGHT * unpack(textureSampleLevel(paint_map, paint_sampler, in.uv.xy, 0.0).rgb), in.position), in.position);
}
#endif

#ifdef STEAM
@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let height = 1.0 - in.uv.y;
    let time = in.uv.z;
    // Two threads that sway more, widen and thin out as they rise.
    let sway = sin(vec2(7.0, 9.0) * height - vec2(1.3, 1.7) * time + vec2(0.0, 2.0)) + 0.5 * sin(vec2(17.0, 14.0) * height - 2.3 * time);
    let off = (in.uv.x - 0.5 + vec2(0.07, -0.08) - 0.17 * height * sway) / (0.05 + 0.12 * height);
    let threads = exp(-off * off) * (0.6 + 0.4 * sin(vec2(8.0, 6.0) * height - vec2(1.9, 1.1) * time));
    let fade = smoothstep(0.0, 0.18, height) * (1.0 - height) * (1.0 - height);
    return vec4(0.8, 0.72, 0.62, 0.09 * (threads.x + threads.y) * fade * table.venue.z);
}
#endif
