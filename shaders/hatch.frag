#version 150
// Pencil hatching: parallel strokes, each with its own place, weight and pressure.
#include "include/colour.glsl"
#include "include/noise.glsl"

uniform float u_gap;    // between strokes
uniform float u_angle;
uniform float u_width;
uniform float u_unevenness = 0.5;  // range 0 1

in vec2 v_page;
in vec4 v_colour;
flat in float v_pixel;
out vec4 o_colour;

void main() {
    vec2 p = v_page + wobble(v_page, u_gap) * 0.7;
    float across = dot(p, vec2(-sin(u_angle), cos(u_angle))) / u_gap;
    float along = dot(p, vec2(cos(u_angle), sin(u_angle)));
    vec2 luck = hash2(vec2(floor(across), u_gap)) - 0.5;
    float d = abs(fract(across) - 0.5 - luck.x * 0.6 * u_unevenness) * u_gap;
    float pressure = 1.0 - u_unevenness * value_noise(vec2(along / 40.0, floor(across) * 3.0));
    float stroke = coverage(d - 0.5 * u_width * (1.0 + luck.y * u_unevenness), v_pixel);
    o_colour = finish(v_colour.rgb, v_colour.a * stroke * pressure);
}
