#version 150
// A hand-cut card: buttons, dialogs, discs, and their soft shadows.
#include "include/colour.glsl"
#include "include/noise.glsl"

uniform float u_lip_shade = 0.15;  // range 0 0.5

in vec2 v_local;
flat in vec4 v_shape;  // half width, half height, outline width, dash length
flat in vec4 v_colour, v_ink;
flat in vec4 v_style;  // depth of the shaded lip, feather, wobble, seed
flat in float v_radius;
out vec4 o_colour;

float edge_at(vec2 p) {
    vec2 q = abs(p) - v_shape.xy + v_radius;
    return length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - v_radius;
}

void main() {
    vec2 p = v_local + wobble(v_local, v_style.w) * v_style.z;
    float edge = edge_at(p);
    float lip = (1.0 - coverage(edge_at(p + vec2(0.25, 1.0) * v_style.x), v_style.y)) * min(v_style.x, 1.0);
    float inside = coverage(edge, v_style.y);
    vec4 paper = finish(shaded(v_colour.rgb, u_lip_shade * lip), v_colour.a * inside * inside * (3.0 - 2.0 * inside));

    float line = abs(edge);
    if (v_shape.w > 0.0) {
        vec2 inset = v_shape.xy - abs(p);
        float along = inset.x < inset.y ? p.y : p.x;
        line = length(vec2(line, max(abs(mod(along, 2.0 * v_shape.w) - v_shape.w) - 0.5 * v_shape.w, 0.0)));
    }
    float ink = coverage(line - 0.5 * v_shape.z, v_style.y) * min(v_shape.z, 1.0) * v_ink.a;
    o_colour = finish(v_ink.rgb, ink) + paper * (1.0 - ink);
}
