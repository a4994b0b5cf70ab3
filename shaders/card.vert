#version 150
// Lays a rectangle over a paper card, for card.frag to draw in.
#include "include/camera.glsl"

in vec4 p3d_Vertex;  // x, y, angle, corner radius
in vec4 a_shape;     // half width, half height, outline width, dash length
in vec4 a_colour;
in vec4 a_ink;
in vec4 a_style;     // depth of the shaded lip, softness, wobble

out vec2 v_local;
flat out vec4 v_shape, v_colour, v_ink, v_style;
flat out float v_radius;

void main() {
    float feather = a_style.y + pixel_size();
    v_local = (quad_corner() * 2.0 - 1.0) * (a_shape.xy + 0.5 * a_shape.z + a_style.z + 0.5 * feather);
    v_shape = a_shape;
    v_colour = a_colour;
    v_ink = a_ink;
    v_style = vec4(a_style.x, feather, a_style.z, a_shape.x * 0.37);
    v_radius = min(p3d_Vertex.w, min(a_shape.x, a_shape.y));
    gl_Position = project(p3d_Vertex.xy + turn(v_local, p3d_Vertex.z));
}
