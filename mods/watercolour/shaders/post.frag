#version 150
// Watercolour: washes that stray from a sepia pen's lines, pool at their edges and settle into rough paper.
#include "include/noise.glsl"
#include "include/scene.glsl"

uniform vec3 u_paper = vec3(0.99, 0.972, 0.93);  // colour
uniform vec3 u_pen = vec3(0.25, 0.17, 0.2);      // colour
uniform float u_water = 0.4;    // range 0 0.7
uniform float u_straying = 2.4;  // range 0 8
uniform float u_blooms = 1.4;     // range 0 2
uniform float u_bleeding = 0.6;  // range 0 1
uniform float u_pooling = 1.3;   // range 0 2
uniform float u_grain = 0.4;     // range 0 1.5
uniform float u_margin = 5.0;    // range 0 40

out vec4 o_colour;

// A wash with more or less pigment in it than 1.
vec3 thickened(vec3 colour, float pigment) { return pow(max(colour, 0.002), vec3(max(pigment, 0.05))); }

void main() {
    vec2 p = v_page;
    float bumps = value_noise(p * 0.42), slope = (dFdx(bumps) - dFdy(bumps)) / v_pixel;
    vec2 drift = 0.5 * wobble(p * 0.8, 3.0);
    vec2 stray = u_straying * (2.0 * drift + 0.6 * (bumps - 0.5));

    vec3 here = scene_at(vec2(0.0)), strayed = scene_at(stray);
    Surroundings around = surroundings(here, 3.3);

    // The paint goes on apart from the pen, so it must not pick up the ink. Fine detail keeps its place.
    float busy = max(smoothstep(0.05, 0.4, around.ink + around.shine), around.lines);
    float inked = smoothstep(0.06, 0.22, lightness(here) - lightness(strayed)) * smoothstep(0.6, 0.4, lightness(strayed));
    vec3 wash = mix(strayed, here, max(busy, inked));

    float damp = 0.62 * value_noise(p * 0.0085 + 5.0) + 0.26 * value_noise(p * 0.027 + 2.0) + 0.1 * drift.x + 0.03 * bumps;

    // Where the paper was wettest, stronger colours creep out into paler ones.
    vec3 crept = vec3(0.0);
    for (int i = 0; i < 5; i++) {
        float angle = 1.2566 * float(i) + 5.0 * bumps;
        vec3 other = scene_at((7.0 + 9.0 * fract(bumps * 3.0 + 0.37 * float(i))) * vec2(cos(angle), sin(angle)));
        crept += 0.2 * mix(wash, other, smoothstep(0.05, 0.25, chroma(other) - chroma(wash)));
    }
    wash = mix(wash, min(wash, crept), u_bleeding * 1.6 * smoothstep(0.62, 0.38, damp) * (1.0 - max(around.ink, around.shine)));

    // A bloom is where water pushed the pigment out to a crinkled rim.
    float bloom = smoothstep(0.5, 0.515, damp) * (0.75 * exp(-max(damp - 0.5, 0.0) * 26.0) - 0.25);
    float pigment = (1.0 - u_water) * (1.0 + u_blooms * (0.6 * bloom + 0.9 * (0.45 - damp) + 0.22 * drift.y));
    pigment += u_pooling * 0.4 * smoothstep(0.04, 0.3, distance(wash, around.mean)) * (1.0 - busy);
    pigment *= 1.0 + u_grain * (0.5 - bumps);
    float dark = smoothstep(0.4, 0.15, lightness(wash));
    wash = mix(wash, mix(wash, vec3(0.16, 0.2, 0.42), 0.3), dark);  // a painter's darks are indigo
    wash = clamp(mix(vec3(lightness(wash)), wash, 1.18), 0.0, 1.0);
    // Pigments part as they dry: the heavy blue settles in one place, and the rose floats to another.
    float parting = value_noise(p * 0.013 + 40.0) - 0.5;
    vec3 colour = thickened(wash, pigment);
    colour = 1.0 - (1.0 - colour) * (1.0 + u_blooms * parting * vec3(-0.22, 0.2, 0.05));

    // The brush skips the tops of the paper, and stops short of its edge.
    vec2 size = v_pixel * scene_size(), inside = min(v_uv, 1.0 - v_uv) * size;
    float edge = min(inside.x, inside.y) - u_margin * (0.7 + 1.1 * drift.x + 0.5 * bumps);
    colour = mix(vec3(1.0), colour * mix(colour, vec3(1.0), clamp(0.55 + edge / 9.0, 0.0, 1.0)), smoothstep(-0.6, 0.6, edge));
    colour = mix(colour, vec3(1.0), 0.5 * smoothstep(0.84, 0.92, bumps) * smoothstep(0.12, 0.4, drift.y) * (1.0 - dark));

    float pen = around.ink * around.ink * (0.55 + 0.5 * drift.x);
    colour = mix(colour, u_pen, clamp(pen, 0.0, 1.0));
    o_colour = vec4(colour * u_paper * (1.0 + 0.07 * slope), 1.0);
}
