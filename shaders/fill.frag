#version 150
// Plain colour, or a gradient.
#include "include/colour.glsl"

in vec4 v_colour;
out vec4 o_colour;

void main() {
    o_colour = finish(v_colour.rgb, v_colour.a);
}
