#version 150
// The smooth ink line round a model. With RIM, it is the pale edge outside that line.
#include "include/colour.glsl"
#include "include/segment.glsl"

uniform vec3 u_ink = vec3(0.169, 0.141, 0.188);  // colour
uniform vec3 u_rim = vec3(1.0, 0.965, 0.839);  // colour

in vec2 v_page;
flat in vec4 v_ends;
flat in vec3 v_style;  // width, feather, opacity
out vec4 o_colour;

void main() {
    float edge = distance_to_segment(v_page, v_ends.xy, v_ends.zw) - 0.5 * v_style.x;
#ifdef RIM
    vec3 colour = u_rim;
#else
    vec3 colour = u_ink;
#endif
    o_colour = finish(colour, coverage(edge, v_style.y) * v_style.z * min(v_style.x, 1.0));
}
