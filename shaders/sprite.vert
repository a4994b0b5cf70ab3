#version 150
// Places a rectangle of an atlas: a sprite, a particle or a letter.
#include "include/camera.glsl"

in vec4 p3d_Vertex;  // x, y, angle, and for a sprite how much it is a flat silhouette
in vec4 a_box;       // left, top, right, bottom, round that point
in vec4 a_patch;     // the same in the atlas
in vec4 a_colour;
in vec4 a_style;     // letters only: added weight, softness, reach of the distance field

out vec2 v_uv;
flat out vec4 v_colour, v_style;

void main() {
    vec2 corner = quad_corner();
    v_uv = mix(a_patch.xy, a_patch.zw, corner);
    v_colour = a_colour;
    v_style = vec4(a_style.x, a_style.y + pixel_size(), a_style.z, p3d_Vertex.w);
    gl_Position = project(p3d_Vertex.xy + turn(mix(a_box.xy, a_box.zw, corner), p3d_Vertex.z));
}
