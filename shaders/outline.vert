#version 150
// Lays a rectangle over each edge of a model that needs ink from where the camera stands.
#include "include/camera.glsl"
#include "include/segment.glsl"
#include "include/solid.glsl"

in vec4 p3d_Vertex;  // one end, and whether its depth recedes
in vec4 a_end;       // the other end, and 1 for a crease or rim, which is inked whenever it is in view
in vec4 a_face;      // the normals of the two faces that meet here
in vec4 a_other_face;
in vec4 a_bond;
in vec4 a_end_bond;

out vec2 v_page;
flat out vec4 v_ends;
flat out vec3 v_style;  // width, feather, opacity

const float LIFT_PX = 2.2;  // towards the camera, so that the surface does not bury its own outline
const float RIM_LINES = 4.6;  // a rim's width, of which the half outside the model shows

void main() {
    vec3 a = place_point(p3d_Vertex.xyz, p3d_Vertex.w, a_bond.xyz);
    vec3 b = place_point(a_end.xyz, p3d_Vertex.w, a_end_bond.xyz);
    vec3 sight = vec3(-u_oblique * p3d_Vertex.w, 1.0);
    bool first = dot(place_normal(a_face.xyz, a_bond.xyz), sight) < 0.0;
    bool second = dot(place_normal(a_other_face.xyz, a_bond.xyz), sight) < 0.0;
    bool inked = first != second || (a_end.w > 0.5 && first);
    bool hidden = length(skin(a_bond.xyz)[0].xyz) < 0.02;

    v_ends = vec4(a.xy, b.xy);
    v_style = vec3(a_size.z * (first && second && a_face != a_other_face ? 0.8 : 1.0), pixel_size(), a_size.w);
#ifdef RIM
    v_style.x = RIM_LINES * a_size.z;
#endif
    vec2 corner = inked && !hidden ? quad_corner() : vec2(0.0);
    v_page = around_segment(a.xy, b.xy, 0.5 * (v_style.x + v_style.y), corner);
    gl_Position = project_solid(vec3(v_page, mix(a.z, b.z, corner.x) - LIFT_PX));
}
