#version 150
// A letter from a distance field. Outlines are the same letter drawn heavier underneath.
#include "include/colour.glsl"

uniform sampler2D p3d_Texture0;

in vec2 v_uv;
flat in vec4 v_colour;
flat in vec4 v_style;  // added weight, feather, reach of the field
out vec4 o_colour;

void main() {
    float edge = (1.0 - 2.0 * texture(p3d_Texture0, v_uv).r) * v_style.z;
    o_colour = finish(v_colour.rgb, v_colour.a * coverage(edge - v_style.x, v_style.y));
}
