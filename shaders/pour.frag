#version 150
// A gush of liquid: inked, rippling edges, and streaks of foam that race along it.
#include "include/colour.glsl"

uniform float u_time;
uniform float u_speed = 260.0;  // range 0 600
uniform float u_ripple = 0.2;   // range 0 0.5

in vec2 v_uv;  // pixels along it, and from -1 to 1 across it
in vec4 v_colour;
flat in float v_pixel;
out vec4 o_colour;

void main() {
    float along = v_uv.x - u_time * u_speed;
    float half_width = v_pixel / max(length(vec2(dFdx(v_uv.y), dFdy(v_uv.y))), 1e-4);
    float rim = 1.0 - u_ripple * (0.6 + 0.4 * sin(along * 0.085 + sign(v_uv.y)));
    float edge = (abs(v_uv.y) - rim) * half_width;

    float lane = floor(v_uv.y * 2.6 + 0.5);
    float streak = coverage(abs(v_uv.y - lane / 2.6) * half_width - min(1.8, 0.07 * half_width), v_pixel) * step(abs(lane), 1.0);
    streak *= smoothstep(0.1, 0.2, sin(along * (0.06 + 0.013 * lane) + lane * 2.4));

    vec3 colour = v_colour.rgb * mix(1.0, 0.86, coverage((0.42 - v_uv.y) * half_width, v_pixel));
    colour = mix(lit(colour, 0.8 * streak), v_colour.rgb * v_colour.rgb * 0.5, coverage(-edge - 2.4, v_pixel));
    o_colour = finish(colour, coverage(edge, v_pixel) * v_colour.a);
}
