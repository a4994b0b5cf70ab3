#version 150
// Toon shading: a base colour, one shade, a lighter top and one highlight, lit from the upper left.
#include "include/colour.glsl"

uniform sampler2D p3d_Texture0;    // where TEXTURED is defined
uniform float u_shade = 0.25;      // range 0 0.8
uniform float u_top_light = 0.35;  // range 0 1
uniform float u_terminator = 0.3;  // range -1 1
uniform float u_highlight = 0.45;  // range 0 1

in vec3 v_normal;
in vec2 v_uv;
in vec4 v_colour;
flat in vec4 v_tint;
flat in float v_block;
#ifdef SEE_THROUGH
in vec2 v_alpha;  // the material's, and its cut-off, or 0 if it is blended
#endif
out vec4 o_colour;

const vec2 AWAY_FROM_LIGHT = vec2(0.66, 0.75);

void main() {
    vec3 colour = v_colour.rgb;
#ifdef TEXTURED
    colour *= texture(p3d_Texture0, v_uv).rgb;
#endif
    float alpha = 1.0;
#ifdef SEE_THROUGH
    alpha = v_alpha.x;
#ifdef TEXTURED
    alpha *= texture(p3d_Texture0, v_uv).a;
#endif
    if (v_alpha.y > 0.0) alpha = step(v_alpha.y, alpha);
#endif
    vec2 facing = v_normal.xy / max(length(v_normal), 1e-4);
    float away = dot(facing, AWAY_FROM_LIGHT);
    float feather = max(fwidth(away), 0.02);
    float top = v_block * step(0.3, -facing.y) * step(abs(facing.x), -facing.y);
    float shade = mix(coverage(u_terminator - away, feather), step(0.3, length(facing)) * (1.0 - top), v_block);
    float glint = coverage(length((facing + 0.58 * AWAY_FROM_LIGHT)) - 0.17, feather) * (1.0 - v_block);
    colour = lit(shaded(colour, u_shade * shade), u_top_light * top + u_highlight * glint);
    o_colour = finish(mix(colour, v_tint.rgb, v_tint.a), v_colour.a * alpha);
#ifdef SEE_THROUGH
    if (alpha < 0.004) discard;  // or it would hide what is drawn behind it later
#endif
}
