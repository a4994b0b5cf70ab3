#version 150
// Places the surface of a glTF model.
#include "include/camera.glsl"
#include "include/solid.glsl"

in vec4 p3d_Vertex;  // x, y, z, and whether its depth recedes
in vec4 a_normal;
in vec4 a_colour;
in vec4 a_uv;        // u, v, and the alpha below which a masked surface is cut away
in vec4 a_bond;      // two joints, and the second one's share
in vec4 a_tint;      // a colour, and how far the model is mixed towards it

out vec3 v_normal;
out vec2 v_uv;
out vec4 v_colour;
flat out vec4 v_tint;
flat out float v_block;
out vec2 v_alpha;

void main() {
    v_normal = place_normal(a_normal.xyz, a_bond.xyz);
    v_uv = a_uv.xy;
    v_colour = vec4(a_colour.rgb, a_size.w);
    v_alpha = vec2(a_colour.a, a_uv.z);
    v_tint = a_tint;
    v_block = p3d_Vertex.w;
    gl_Position = project_solid(place_point(p3d_Vertex.xyz, p3d_Vertex.w, a_bond.xyz));
}
