#version 150
// Water surface. It is drawn twice: behind Bruce, where it bends the room, and in front, where it tints him.
#include "include/colour.glsl"

uniform sampler2D p3d_Texture0;  // the room
uniform vec4 u_room;             // the part of the page that it covers: left, top, width, height
uniform float u_front;           // 0 behind Bruce; 1 in front, where IN_FRONT is defined too
uniform float u_swell;           // from 0 for a film of water to 1 for a flood
uniform vec2 u_brown;            // from which x to which the sewage has spread
uniform vec3 u_wader;            // where Bruce's middle is, and how far round it the water is clearer
uniform float u_time;
uniform float u_motion;

uniform float u_wave_height = 4.5;    // range 0 9
uniform float u_wave_length = 120.0;  // range 30 400
uniform float u_wave_speed = 1.7;     // range 0 8
uniform float u_refraction = 3.5;     // range 0 12
uniform float u_murk = 0.42;          // range 0 0.8
uniform vec3 u_top = vec3(0.54, 0.86, 0.97);     // colour
uniform vec3 u_deep = vec3(0.12, 0.56, 0.88);    // colour
uniform vec3 u_sewage = vec3(0.52, 0.38, 0.18);  // colour
uniform vec3 u_foam = vec3(0.89, 0.97, 1.0);     // colour
uniform vec3 u_ink = vec3(0.09, 0.31, 0.56);     // colour

in vec2 v_page;
in vec2 v_uv;  // x on the page, and pixels below the level at rest
in vec4 v_colour;
flat in float v_pixel;
out vec4 o_colour;

void main() {
    float time = u_time * u_wave_speed * u_motion, x = v_uv.x * 6.2832 / u_wave_length;
    float wave = sin(x - time + 2.0 * u_front) + 0.36 * sin(0.4 * x + 0.7 * time);
    float below = v_uv.y - wave * u_wave_height * u_swell * mix(0.65, 1.0, u_front);
    float sway = sin(v_uv.y * 0.16 + 0.5 * x + 1.3 * time);
    float brown = coverage(max(u_brown.x - v_uv.x, v_uv.x - u_brown.y) + 9.0 * sway, 3.0);

#ifdef IN_FRONT
    float line = 1.8 + 1.4 * u_swell;
    float crest = coverage(below - line, v_pixel);
    vec3 edge = mix(u_ink, u_foam, coverage(abs(below) - line + 1.4, v_pixel));
    vec3 colour = mix(mix(u_deep, u_sewage, brown), mix(edge, edge * lit(u_sewage, 0.6), brown), crest);
    float murk = mix(0.3, 1.0, smoothstep(0.5, 1.0, distance(v_page, u_wader.xy) / max(u_wader.z, 0.01)));
    float alpha = max(crest, (u_murk + 0.06 * brown) * murk);
#else
    float line = 1.0, alpha = 1.0;
    vec2 seen = (v_page + vec2(sway, 0.4 * wave) * u_refraction * u_swell - u_room.xy) / u_room.zw;
    vec3 room = texture(p3d_Texture0, vec2(seen.x, 1.0 - seen.y)).rgb;
    vec3 colour = mix(room, mix(u_top, lit(u_sewage, 0.2), brown), 0.6 + 0.1 * brown);
    colour = mix(colour, u_ink, 0.55 * coverage(below - line, v_pixel));
#endif
    o_colour = finish(colour, alpha * coverage(-below - line, v_pixel) * v_colour.a);
}
