#version 150
// A layer that was drawn once into a texture.
uniform sampler2D p3d_Texture0;
uniform vec4 p3d_ColorScale;

in vec2 v_uv;
out vec4 o_colour;

void main() {
    o_colour = texture(p3d_Texture0, v_uv) * p3d_ColorScale.a;
}
