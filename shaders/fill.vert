#version 150
// Places a filled shape or a ribbon. Any effect's .frag can colour it.
#include "include/camera.glsl"

in vec4 p3d_Vertex;  // x, y, u, v
in vec4 a_colour;
in vec4 a_fringe;    // the way out of the shape, for the vertices of its one-pixel feathered rim

out vec2 v_page;
out vec2 v_uv;
out vec4 v_colour;   // its alpha falls to 0 across the rim
flat out float v_pixel;

void main() {
    v_pixel = pixel_size();
    v_page = p3d_Vertex.xy + a_fringe.xy * v_pixel;
    v_uv = p3d_Vertex.zw;
    v_colour = vec4(a_colour.rgb, a_colour.a * (1.0 - a_fringe.z));
    gl_Position = project(v_page);
}
