#version 150
// A picture from an atlas, tinted, or filled with the tint as a silhouette.
uniform sampler2D p3d_Texture0;
uniform vec4 p3d_ColorScale;

in vec2 v_uv;
flat in vec4 v_colour, v_style;
out vec4 o_colour;

void main() {
    vec4 texel = texture(p3d_Texture0, v_uv);
    vec3 colour = mix(texel.rgb, vec3(texel.a), v_style.w) * v_colour.rgb;
    o_colour = vec4(colour, texel.a) * (v_colour.a * p3d_ColorScale.a);
}
