#version 150
// Wobbly pencil: every ink, marker and pencil stroke in the three games.
#include "include/colour.glsl"
#include "include/noise.glsl"
#include "include/segment.glsl"

uniform float u_time;               // boils: delete this comment if you change how or where strokes move
uniform float u_motion;             // 0 when the player asks for reduced motion
uniform float u_wobble = 1.0;       // range 0 2.5
uniform float u_boil_rate = 6.0;    // range 0 24
uniform float u_tooth = 0.55;       // range 0 1

in vec2 v_page;
flat in vec4 v_ends, v_neighbours, v_colour;
flat in vec4 v_style;   // width, wobble, boil, grain
flat in vec4 v_dashes;  // length so far, dash, gap, softness
flat in float v_pixel;
out vec4 o_colour;

void main() {
    // Boiling is the same line drawn again, a few times a second, by an unsteady hand.
    float drawing = mod(floor(u_time * u_boil_rate), 5.0) * v_style.z * u_motion;
    vec2 p = v_page + wobble(v_page, drawing) * v_style.y * u_wobble;

    // A pixel belongs to its nearest segment alone, so that translucent strokes have no knots.
    vec2 a = v_ends.xy, b = v_ends.zw;
    float d = distance_to_segment(p, a, b);
    bool after = v_neighbours.zw != b && distance_to_segment(p, b, v_neighbours.zw) <= d + 1e-3;
    bool before = v_neighbours.xy != a && distance_to_segment(p, v_neighbours.xy, a) < d - 1e-3;

    if (v_dashes.z > 0.0) {
        float period = v_dashes.y + v_dashes.z;
        float along = v_dashes.x + clamp(dot(p - a, b - a) / max(distance(a, b), 1e-4), 0.0, distance(a, b));
        float from_middle = abs(mod(along + 0.5 * v_dashes.z, period) - 0.5 * period);
        d = length(vec2(d, max(from_middle - 0.5 * v_dashes.y, 0.0)));
    }

    float alpha = coverage(d - 0.5 * v_style.x, v_pixel + v_dashes.w) * min(1.0, v_style.x / v_pixel);
    alpha *= 1.0 - v_style.w * u_tooth * hash(floor(v_page * 1.1));  // graphite skips over the paper's tooth
    o_colour = finish(v_colour.rgb, after || before ? 0.0 : alpha * v_colour.a);
}
