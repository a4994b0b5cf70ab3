#version 150
// Chalkboard: white chalk for the lines and coloured chalk scribbled inside them, on a slate that was wiped in a hurry.
#include "include/noise.glsl"
#include "include/scene.glsl"

uniform vec3 u_slate = vec3(0.095, 0.155, 0.14);  // colour
uniform vec3 u_chalk = vec3(0.98, 0.98, 0.93);    // colour
uniform float u_colours = 1.0;   // range 0 1.5
uniform float u_palest = 0.24;   // range 0.05 0.5
uniform float u_restraint = 0.2; // range 0 1
uniform float u_greens = 0.0;    // range 0 1
uniform float u_bare_sky = 0.85; // range 0 1
uniform float u_whites = 0.0;    // range 0 0.5
uniform float u_edges = 0.42;    // range 0 1
uniform float u_scribble = 0.55; // range 0 1
uniform float u_tooth = 0.35;    // range 0 1
uniform float u_smears = 1.0;    // range 0 3

out vec4 o_colour;

// The duster went round in an arc, and left streaks along it.
float wipe(vec2 pivot, float radius) {
    float across = distance(v_page, pivot) - radius;
    float streaks = value_noise(vec2(across * 0.22, v_page.x * 0.004));
    return smoothstep(85.0, 55.0, abs(across)) * (0.45 + 0.55 * streaks);
}

void main() {
    float tooth = hash(floor(v_page / max(v_pixel, 0.7)));
    vec3 here = scene_at(vec2(0.0));
    Surroundings around = surroundings(here, 3.3);
    float light = lightness(here);

    float dust = value_noise(v_page * 0.005 + 3.0);
    float smears = dust * wipe(vec2(330.0, 760.0), 520.0) + (1.0 - dust) * wipe(vec2(960.0, 900.0), 590.0);
    vec3 colour = u_slate + u_smears * (0.055 * smears + 0.04 * dust * dust) + 0.025 * (tooth - 0.5);

    // Colour goes on in slanted strokes: thickly where it is strong, and as a dusting where it is pale.
    vec2 slant = mat2(0.6, -0.8, 0.8, 0.6) * v_page;
    float strokes = value_noise(vec2(slant.x * 0.5, slant.y * 0.035));
    float pressure = smoothstep(u_palest, u_palest + 0.34, chroma(here)) * smoothstep(0.25, 0.55, brightest(here));
    pressure *= 1.0 - u_bare_sky * smoothstep(0.58, 0.7, light) * step(here.r, here.b);
    float laid = pressure * mix(1.0, smoothstep(0.0, 0.7, strokes + 0.35 * pressure - 0.2), u_scribble);
    float dusting = 0.08 * smoothstep(0.25, 1.0, light) + u_whites * smoothstep(0.8, 0.95, light);
    laid = u_colours * max(0.92 * laid, dusting * (0.75 + 0.5 * strokes));
    vec3 stick = mix(here / pow(max(brightest(here), 0.2), 0.7), u_chalk, 0.14);
    laid *= mix(1.0, min(1.0, 0.42 / lightness(stick)), u_restraint) * (1.0 - 0.15 * around.lines);  // so that white lines show on it
    colour = mix(colour, stick, clamp(laid * (1.0 - u_tooth * smoothstep(0.4, 1.0, tooth)), 0.0, 1.0));

    // Dark green would be lost on the slate, so it is pressed hard with a pale stick.
    float green = u_greens * smoothstep(0.1, 0.22, here.g - max(here.r, here.b));
    colour = mix(colour, vec3(0.5, 0.95, 0.55), green * (1.0 - u_tooth * smoothstep(0.4, 1.0, tooth)));

    float line = max(max(around.ink, around.shine), u_edges * around.edge);
    colour = mix(colour, u_chalk, line * (1.0 - u_tooth * smoothstep(0.55, 1.0, tooth)));

    vec2 off_centre = v_uv - 0.5;
    o_colour = vec4(colour * (1.0 - 0.25 * dot(off_centre, off_centre)), 1.0);
}
