#version 150
// Pipe flow shimmer: bright chevrons that run along every live pipe, the way that the water goes.
#include "include/colour.glsl"

uniform float u_time;
uniform float u_speed = 34.0;     // range 0 150
uniform float u_chevrons = 3.0;   // range 1 8
uniform float u_sharpness = 1.2;  // range 0 3
uniform float u_stroke = 2.7;     // range 0.5 8
uniform float u_gleam = 0.12;     // range 0 1
uniform vec3 u_foam = vec3(1.0, 0.99, 0.93);  // colour

in vec2 v_uv;      // pixels downstream, and from the middle of the pipe
in vec4 v_colour;  // the fluid's
flat in float v_pixel;
out vec4 o_colour;

const float TILE = 68.0;
const float REACH = 4.2;  // of a chevron's arms

void main() {
    float along = v_uv.x - u_time * u_speed, across = abs(v_uv.y);
    float gap = TILE / floor(u_chevrons);  // a whole number a tile, so that they pass smoothly from one to the next

    float swept = mod(along + across * u_sharpness, gap) - 0.5 * gap;
    float d = length(vec2(swept * inversesqrt(1.0 + u_sharpness * u_sharpness), max(across - REACH, 0.0)));
    float chevron = coverage(d - 0.5 * u_stroke, v_pixel);

    // A slow gleam travels with them.
    float gleam = u_gleam * smoothstep(0.3, 1.0, sin(along * 6.2832 / TILE));
    o_colour = finish(mix(v_colour.rgb, u_foam, max(chevron, gleam)), v_colour.a);
}
