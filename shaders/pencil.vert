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

// How far, in half widths, a segment's ink can show beyond its start or end. Inside a stroke, a segment
// draws only the wedge that the turn before it opens, and the next one draws the rest.
float overhang(bool at_end) {
    vec2 run = p3d_Vertex.zw - p3d_Vertex.xy;
    vec2 other = at_end ? a_neighbours.zw - p3d_Vertex.zw : p3d_Vertex.xy - a_neighbours.xy;
    if (dot(run, other) < 1e-3) return 1.0;
    return at_end ? 0.0 : abs(run.x * other.y - run.y * other.x) / (length(run) * length(other));
}

void main() {
    v_pixel = pixel_size();
    vec2 corner = quad_corner();
    float half_width = 0.5 * (a_style.x + a_dashes.w), slack = 2.5 * a_style.y + 0.5 * v_pixel;
    vec2 reach = half_width * vec2(overhang(corner.x > 0.5), 1.0) + slack;
    v_page = around_segment(p3d_Vertex.xy, p3d_Vertex.zw, reach, corner);
    v_ends = p3d_Vertex;
    v_neighbours = a_neighbours;
    v_colour = a_colour;
    v_style = a_style;
    v_dashes = a_dashes;
    gl_Position = project(v_page);
}
