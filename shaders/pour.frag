#version 150
// A gush of liquid: inked, rippling edges, and streaks of foam that race along it.
// With LUMPY it is the brown alert: thick, slow and scalloped.
#include "include/colour.glsl"

uniform float u_time;
uniform float u_speed = 260.0;  // range 0 600
uniform float u_ripple = 0.2;   // range 0 0.5

in vec2 v_uv;  // pixels along it, and from -1 to 1 across it
in vec4 v_colour;
flat in float v_pixel;
out vec4 o_colour;

void main() {
    float half_width = v_pixel / max(length(vec2(dFdx(v_uv.y), dFdy(v_uv.y))), 1e-4);
#ifdef LUMPY
    float along = v_uv.x - 0.5 * u_time * u_speed;
    float rim = 1.0 - u_ripple * (0.6 - 0.35 * sign(v_uv.y)) * (1.0 - abs(sin(along * 0.062)));
    float lanes = 3.6, streaks = 0.035, thickest = 3.0, ink_px = 3.6;
    vec3 ink = vec3(0.169, 0.141, 0.188);
#else
    float along = v_uv.x - u_time * u_speed;
    float rim = 1.0 - u_ripple * (0.6 + 0.4 * sin(along * 0.085 + sign(v_uv.y)));
    float lanes = 2.6, streaks = 0.06, thickest = 1.8, ink_px = 2.4;
    vec3 ink = v_colour.rgb * v_colour.rgb * 0.5;
#endif
    float edge = (abs(v_uv.y) - rim) * half_width;

    float lane = floor(v_uv.y * lanes + 0.5);
    float streak = coverage(abs(v_uv.y - lane / lanes) * half_width - min(thickest, 0.07 * half_width), v_pixel);
    streak *= step(abs(lane), lanes - 1.5) * smoothstep(0.1, 0.2, sin(along * streaks * (1.0 + 0.217 * lane) + lane * 2.4));

#ifdef LUMPY
    vec3 colour = shaded(v_colour.rgb, 0.22 * coverage((rim - 0.36 - v_uv.y) * half_width, v_pixel));
    colour = mix(colour, mod(lane, 2.0) < 0.5 ? v_colour.rgb * vec3(1.22, 1.36, 1.7) : shaded(colour, 0.25), streak);
#else
    vec3 colour = v_colour.rgb * mix(1.0, 0.86, coverage((0.42 - v_uv.y) * half_width, v_pixel));
    colour = lit(colour, 0.8 * streak);
#endif
    o_colour = finish(mix(colour, ink, coverage(-edge - ink_px, v_pixel)), coverage(edge, v_pixel) * v_colour.a);
}
