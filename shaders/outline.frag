#version 150
// The smooth ink line round a model.
#include "include/colour.glsl"
#include "include/segment.glsl"

uniform vec3 u_ink = vec3(0.169, 0.141, 0.188);  // colour

in vec2 v_page;
flat in vec4 v_ends;
flat in vec3 v_style;  // width, feather, opacity
out vec4 o_colour;

void main() {
    float edge = distance_to_segment(v_page, v_ends.xy, v_ends.zw) - 0.5 * v_style.x;
    o_colour = finish(u_ink, coverage(edge, v_style.y) * v_style.z * min(v_style.x, 1.0));
}
