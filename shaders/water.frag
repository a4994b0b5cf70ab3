#version 150
// The flood. It is drawn twice: behind what floats, where it bends and lights the room, and in front, where it tints.
// Each time, SUBMERGED is defined for the part that lies too deep for any wave to reach.
#include "include/colour.glsl"
#include "include/noise.glsl"

uniform sampler2D p3d_Texture0;  // the room
uniform vec4 u_room;             // the part of the page that it covers: left, top, width, height
uniform float u_front;           // 0 behind; 1 in front, where IN_FRONT is defined too
uniform float u_swell;           // from 0 for a film of water to 1 for a flood
uniform vec2 u_brown;            // from which x to which the sewage has spread
uniform vec3 u_wader;            // where Bruce's middle is, and how far round it the water is clearer
uniform vec4 u_slosh_x;          // four places where something has landed
uniform vec4 u_slosh;            // and how hard, from 0 to 1
uniform vec2 u_lamp;             // the x of the light that shines in, and how dark the room is, from 0 to 1
uniform float u_drains;          // 1 where the water is the sewer's own green
uniform float u_time;
uniform float u_motion;

uniform float u_wave_height = 4.5;    // range 0 9
uniform float u_wave_length = 120.0;  // range 30 400
uniform float u_wave_speed = 1.7;     // range 0 8
uniform float u_refraction = 3.5;     // range 0 12
uniform float u_murk = 0.42;          // range 0 0.8
uniform float u_slosh_height = 9.0;   // range 0 12
uniform float u_shafts = 0.6;         // range 0 1
uniform float u_caustics = 0.4;       // range 0 1
uniform vec3 u_top = vec3(0.54, 0.86, 0.97);     // colour
uniform vec3 u_deep = vec3(0.1, 0.58, 0.84);    // colour
uniform vec3 u_abyss = vec3(0.04, 0.12, 0.32);   // colour
uniform vec3 u_sewage = vec3(0.52, 0.38, 0.18);  // colour
uniform vec3 u_foam = vec3(0.89, 0.97, 1.0);     // colour
uniform vec3 u_ink = vec3(0.09, 0.31, 0.56);     // colour

in vec2 v_page;
in vec2 v_uv;  // x on the page, and pixels below the level at rest
in vec4 v_colour;
flat in float v_pixel;
out vec4 o_colour;

const float SHORE_TO_SHORE = 22.0;  // how far above the near edge of the surface its far edge lies
const float DARKEST_DEPTH = 340.0;

// How far the surface is pushed down, at its near edge or its far one.
float surface(float time, float near) {
    float x = v_uv.x * 6.2832 / u_wave_length;
    vec2 waves = rough_sin(vec2(x - time + 2.0 * near, 0.4 * x + 0.7 * time));
    vec4 away = abs(v_uv.x - u_slosh_x);
    vec4 rings = away * 0.075 - 4.0 * time;
    vec4 slosh = u_slosh * vec4(rough_sin(rings.xy), rough_sin(rings.zw)) * max(1.0 - away / 190.0, 0.0);
    float sloshed = clamp(dot(slosh, vec4(u_slosh_height * u_motion)), -u_slosh_height, u_slosh_height);
    return ((waves.x + 0.36 * waves.y) * u_wave_height + sloshed) * u_swell * mix(0.65, 1.0, near);
}

// A net of bright lines: the edges of a honeycomb, seen through the waves.
float caustics(vec2 at, float time) {
    at += 0.2 * rough_sin(at.yx * vec2(2.9, 2.3) + vec2(0.5, -0.4) * time) + 0.05 * rough_sin(at.yx * 7.0 + time);
    const vec2 CELL = vec2(1.0, 1.732);
    vec2 one = abs(mod(at, CELL) - 0.5 * CELL), other = abs(mod(at + 0.5 * CELL, CELL) - 0.5 * CELL);
    vec2 inside = dot(one, one) < dot(other, other) ? one : other;
    return smoothstep(0.44, 0.5, mix(max(inside.x, dot(inside, 0.5 * CELL)), length(inside), 0.2));
}

vec3 tinged(vec3 blue) { return mix(blue, blue.rbg * vec3(0.72, 0.85, 0.84), u_drains); }

void main() {
    float time = u_time * u_wave_speed * u_motion;
    vec2 sway = rough_sin(v_uv.yx * vec2(0.11, 0.04) + 1.3 * time);
    // Sewage floats: it is thick at the top, and fades further down.
    float brown = coverage(max(u_brown.x - v_uv.x, v_uv.x - u_brown.y) + 9.0 * sway.x, 3.0);
    float scum = coverage(v_uv.y + 6.0 * sway.y - 56.0 + SHORE_TO_SHORE * u_front, 2.0);
#ifdef SUBMERGED
    float below = v_uv.y;
#else
    float below = v_uv.y - surface(time, u_front);
#endif

#ifdef IN_FRONT
    float line = 1.8 + 2.0 * u_swell;
    float crest = coverage(below - line, v_pixel);
    vec3 edge = mix(u_ink, u_foam, coverage(abs(below) - line + 1.6, v_pixel));
    vec3 colour = mix(mix(tinged(u_deep), u_sewage, brown * scum), mix(edge, edge * lit(u_sewage, 0.6), brown), crest);
    float murk = mix(0.3, 1.0, smoothstep(0.5, 1.0, distance(v_page, u_wader.xy) / max(u_wader.z, 0.01)));
    float alpha = max(crest, u_murk * murk * mix(1.0, 0.55, min(below / 160.0, 1.0)));
#else
    float line = 1.0, alpha = 1.0;
    float depth = clamp((below - SHORE_TO_SHORE) / DARKEST_DEPTH, 0.0, 1.0), aside = v_uv.x - u_lamp.x;
    float light = max(1.0 - length(vec2(aside / 620.0, depth * 0.85)), 0.0);
    float halo = max(1.0 - distance(v_page, u_wader.xy) / (4.0 * u_wader.z + 1.0), 0.0) * u_lamp.y;
    light = min(light + 0.3 * halo * halo, 1.0);
    vec2 seen = (v_page + sway * vec2(1.0, 0.4) * u_refraction * u_swell - u_room.xy) / u_room.zw;
    vec3 room = texture(p3d_Texture0, vec2(seen.x, 1.0 - seen.y)).rgb;

    vec3 water = mix(u_deep, u_abyss, min(depth + 0.25 * u_lamp.y, 1.0));
    water = tinged(mix(water, u_top * vec3(0.62, 1.05, 0.88), light * light * (1.7 - 0.7 * light)));
    vec3 colour = mix(room * water * 1.8, water, 0.44);
    float ray = aside / (below + 420.0);
    vec2 rays = rough_sin(ray * vec2(37.0, 61.0) + vec2(0.23, -0.17) * time);
    float shafts = smoothstep(0.15, 0.55, rays.x + 0.6 * rays.y) * max(1.0 - abs(ray) * 1.5, 0.12) * (1.0 - depth);
    float net = caustics(v_page / vec2(64.0, 42.0), time) * (0.1 + light * light + 0.3 * depth * depth * depth);
    colour = mix(colour, vec3(0.9, 1.0, 0.9), min(u_shafts * shafts * (0.45 + light) + u_caustics * net * 0.8, 0.85) * u_swell);
    colour = mix(colour, lit(u_sewage, 0.12), brown * max(scum, 0.3 * max(1.0 - below / 170.0, 0.0)));
#ifndef SUBMERGED
    // The top of the water, from its far edge to its near one, with the lamp's reflection and a few glints.
    vec3 top = mix(tinged(mix(u_top, u_deep, 0.7 * u_lamp.y)), CREAM, 0.85 * u_lamp.y * max(1.0 - abs(aside) / 220.0, 0.0));
    vec2 glint = rough_sin(vec2(v_uv.x * 0.07 + floor(below / 7.0) * 2.4 + 0.5 * time, below * 0.9));
    top = lit(mix(top, lit(u_sewage, 0.25), brown), 0.5 * smoothstep(0.75, 0.9, glint.x * glint.y));
    colour = mix(colour, top, coverage(v_uv.y - SHORE_TO_SHORE - surface(time, 1.0), v_pixel));
    colour = mix(colour, u_foam, 0.7 * coverage(below - line, v_pixel));
#endif
#endif
    o_colour = finish(colour, alpha * coverage(-below - line, v_pixel) * v_colour.a);
}
