#version 150
// Doodle Bridge's page as a wet sky over bare paper. It is baked, so it can afford to be slow.
#include "include/colour.glsl"
#include "include/noise.glsl"

uniform float u_sheet;
uniform vec3 u_sky = vec3(0.56, 0.78, 0.93);     // colour
uniform vec3 u_horizon = vec3(1.0, 0.87, 0.68);  // colour

in vec2 v_page;
in vec4 v_colour;
out vec4 o_colour;

void main() {
    vec2 sheet = v_page + 900.0 * hash2(vec2(u_sheet, 3.0));
    float clouds = cloud_noise(sheet / vec2(330.0, 150.0)) + 0.03 * value_noise(sheet / 7.0);
    float down = v_page.y / 520.0 + 0.5 * (cloud_noise(sheet / 240.0 + 7.0) - 0.5);
    vec3 wash = mix(mix(u_sky, vec3(1.0), smoothstep(-0.1, 0.8, down)), u_horizon, smoothstep(0.55, 1.15, down));
    float lifted = 0.45 * smoothstep(0.56, 0.575, clouds) + 0.5 * smoothstep(0.45, 0.72, clouds);
    o_colour = finish(mix(wash, vec3(1.0), lifted), v_colour.a);
}
