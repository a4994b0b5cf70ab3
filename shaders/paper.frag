#version 150
// Paper grain. It is multiplied into each backdrop once, when that is baked, so it costs a frame nothing.
#include "include/noise.glsl"

uniform float u_grain = 0.028;    // range 0 0.3
uniform float u_fibres = 0.016;   // range 0 0.3
uniform float u_mottle = 0.02;    // range 0 0.3
uniform vec3 u_tone = vec3(1.0, 1.0, 1.0);  // colour

in vec2 v_page;
out vec4 o_colour;

void main() {
    float specks = value_noise(v_page * 0.83) - 0.5;
    float fibres = value_noise(mat2(0.55, 0.05, -0.1, 0.16) * v_page + 31.0) - 0.5;
    float mottle = value_noise(v_page * 0.035) - 0.5;
    float light = 1.0 + 2.0 * (specks * u_grain + fibres * u_fibres) + mottle * u_mottle;
    o_colour = vec4(0.5 * light * u_tone, 0.5);  // the blend doubles it: 0.5 changes nothing
}
