#version 150
// Lays a rectangle over each segment of a stroke, for pencil.frag to draw in.
#include "include/camera.glsl"
#include "include/segment.glsl"

in vec4 p3d_Vertex;    // the segment's two ends
in vec4 a_neighbours;  // the points before and after it
in vec4 a_colour;
in vec4 a_style;       // width, wobble, boil, grain
in vec4 a_dashes;      // length so far, dash, gap, softness

out vec2 v_page;
flat out vec4 v_ends, v_neighbours, v_colour, v_style, v_dashes;
flat out float v_pixel;

void main() {
    v_pixel = pixel_size();
    float reach = 0.5 * (a_style.x + a_dashes.w) + 2.5 * a_style.y + v_pixel;
    v_page = around_segment(p3d_Vertex.xy, p3d_Vertex.zw, reach, quad_corner());
    v_ends = p3d_Vertex;
    v_neighbours = a_neighbours;
    v_colour = a_colour;
    v_style = a_style;
    v_dashes = a_dashes;
    gl_Position = project(v_page);
}
