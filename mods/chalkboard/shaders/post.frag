#version 150
// Chalkboard: white chalk for the lines and coloured chalk scribbled inside them, on a slate that was wiped in a hurry.
#include "include/noise.glsl"
#include "include/scene.glsl"

uniform vec3 u_slate = vec3(0.105, 0.17, 0.15);  // colour
uniform vec3 u_chalk = vec3(0.96, 0.96, 0.91);   // colour
uniform float u_colours = 1.0;   // range 0 1.5
uniform float u_scribble = 0.5;  // range 0 1
uniform float u_tooth = 0.4;     // range 0 1
uniform float u_smears = 1.0;    // range 0 3

out vec4 o_colour;

void main() {
    float tooth = hash(floor(v_page / max(v_pixel, 0.7)));
    vec3 here = scene_at(vec2(0.0));
    Surroundings around = surroundings(here, 3.3);
    float light = lightness(here), strength = chroma(here);

    // The duster went round in arcs, and left streaks along them.
    float patches = 0.5 + dot(wobble(v_page * 0.12, 4.0), vec2(0.3, 0.25));
    float arc = length(v_page - vec2(560.0, 1100.0)) + 60.0 * patches;
    float streaks = 0.5 + dot(rough_sin(arc * vec2(0.11, 0.37)), vec2(0.3, 0.2));
    vec3 colour = u_slate + u_smears * patches * patches * (0.05 + 0.03 * streaks) + 0.02 * (tooth - 0.5);

    // Colour goes on in slanted strokes: thickly where it is strong, and as a dusting where it is pale.
    vec2 slant = mat2(0.6, -0.8, 0.8, 0.6) * v_page;
    float strokes = value_noise(vec2(slant.x * 0.55, slant.y * 0.035));
    float pressure = smoothstep(0.22, 0.66, strength) * smoothstep(0.25, 0.55, brightest(here));
    pressure *= 1.0 - 0.75 * smoothstep(0.62, 0.76, light) * step(here.r, here.b);  // the sky stays slate
    float laid = pressure * mix(1.0, smoothstep(0.0, 0.7, strokes + 0.35 * pressure - 0.2), u_scribble);
    laid = u_colours * (0.82 * laid + 0.09 * smoothstep(0.25, 1.0, light) * (0.8 + 0.4 * strokes));
    vec3 stick = mix(here / max(brightest(here), 0.2), u_chalk, 0.16);
    colour = mix(colour, stick, clamp(laid * (1.0 - u_tooth * smoothstep(0.4, 1.0, tooth)), 0.0, 1.0));

    float faint = 0.18 * smoothstep(0.04, 0.12, around.border) * smoothstep(0.3, 0.18, around.border);
    float line = max(max(around.ink, around.shine), faint);
    colour = mix(colour, u_chalk, line * (1.0 - u_tooth * smoothstep(0.55, 1.0, tooth)));

    vec2 off_centre = v_uv - 0.5;
    o_colour = vec4(colour * (1.0 - 0.35 * dot(off_centre, off_centre)), 1.0);
}
