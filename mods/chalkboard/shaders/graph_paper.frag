#version 150
// Doodle Bridge's page is left blank, since post.frag brings its own surface.
#include "include/colour.glsl"

in vec4 v_colour;
out vec4 o_colour;

void main() {
    o_colour = finish(CREAM, v_colour.a);
}
