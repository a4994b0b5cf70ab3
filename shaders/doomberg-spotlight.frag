#version 150
// Dims the theatre while the score is read, except for a pool of light on the NPC.
#include "include/colour.glsl"

uniform vec2 u_centre = vec2(1050.0, 490.0);
uniform float u_pool = 190.0;  // range 0 600
uniform float u_edge = 220.0;  // range 1 600

in vec2 v_page;
in vec4 v_colour;
out vec4 o_colour;

void main() {
    o_colour = finish(v_colour.rgb, v_colour.a * smoothstep(u_pool, u_pool + u_edge, distance(v_page, u_centre)));
}
