#version 150
// A beam of light in a dark room: it shows the wall again, in the light's colour.
#include "include/colour.glsl"

uniform sampler2D p3d_Texture0;  // the room
uniform vec4 u_room;             // the part of the page that it covers: left, top, width, height

uniform float u_haze = 0.3;      // range 0 1
uniform float u_softness = 0.2;  // range 0.01 1

in vec2 v_page;
in vec2 v_uv;  // from 0 at the light to 1 at the end of its reach, and as far to either side at the beam's edges
in vec4 v_colour;
out vec4 o_colour;

void main() {
    vec2 seen = (v_page - u_room.xy) / u_room.zw;
    vec3 wall = texture(p3d_Texture0, vec2(seen.x, 1.0 - seen.y)).rgb;
    float fading = 1.0 - v_uv.x * v_uv.x;
    float beam = min((1.0 - abs(v_uv.y) / max(v_uv.x, 0.001)) / u_softness, 1.0);
    vec3 colour = v_colour.rgb * mix(vec3(dot(wall, vec3(0.42))), vec3(1.0), u_haze + 0.5 * (1.0 - v_uv.x) * fading);
    o_colour = finish(min(colour, 1.0), max(beam, 0.0) * fading * v_colour.a);
}
