#version 150
// Blueprint: white lines on a folded cyanotype, with what matters most picked out in coloured pencil.
#include "include/noise.glsl"
#include "include/scene.glsl"

uniform vec3 u_deep = vec3(0.035, 0.16, 0.40);  // colour
uniform vec3 u_pale = vec3(0.09, 0.33, 0.66);   // colour
uniform vec3 u_line = vec3(0.92, 0.97, 1.0);    // colour
uniform float u_pencils = 0.9;   // range 0 1
uniform float u_least_chroma = 0.46;  // range 0 1
uniform float u_hatching = 0.2;  // range 0 1
uniform float u_grid = 0.09;     // range 0 0.5
uniform float u_folds = 1.0;     // range 0 3

out vec4 o_colour;

float ruled(float at, float every, float width) {
    return clamp(0.5 - (abs(mod(at + 0.5 * every, every) - 0.5 * every) - 0.5 * width) / v_pixel, 0.0, 1.0);
}

void main() {
    vec3 here = scene_at(vec2(0.0));
    Surroundings around = surroundings(here, 3.3);
    float light = lightness(here), strength = chroma(here);
    float blotch = dot(wobble(v_page * 0.11, 2.0), vec2(0.25));
    float tooth = hash(floor(v_page / max(v_pixel, 0.8))) - 0.5;

    // The paper: paler where the scene is, exposed unevenly, and folded in eight.
    vec3 colour = mix(u_deep, u_pale, smoothstep(0.1, 1.0, light)) * (1.0 + 0.14 * blotch + 0.05 * tooth);
    vec2 fold = abs(mod(v_page + vec2(160.0, 180.0), vec2(320.0, 360.0)) - vec2(160.0, 180.0));
    float crease = 1.0 / (1.0 + 0.6 * min(fold.x, fold.y));
    colour += u_folds * 0.04 * crease;
    float grid = max(ruled(v_page.x, 16.0, 0.7), ruled(v_page.y, 16.0, 0.7));
    grid = 0.6 * grid + max(ruled(v_page.x, 80.0, 1.0), ruled(v_page.y, 80.0, 1.0));
    colour = mix(colour, u_line, u_grid * grid * smoothstep(0.5, 0.2, around.border));

    // Warm things are solid, and are hatched as a section is.
    float warm = smoothstep(0.16, 0.3, here.r - here.b);
    colour = mix(colour, u_line, u_hatching * warm * (0.35 + ruled(v_page.x + v_page.y, 6.0, 1.6)) * step(light, 0.74));
    colour += 0.16 * (here - light);

    // Red still means "touch this" and green "go". Water is the paper's own colour, so it is made paler.
    float red = smoothstep(0.3, 0.45, here.r - max(here.g, here.b));
    float green = smoothstep(0.12, 0.3, here.g - max(here.r, here.b));
    float pencil = max(max(red, green), smoothstep(u_least_chroma, u_least_chroma + 0.25, strength));
    colour = mix(colour, mix(here / max(brightest(here), 0.5), u_line, 0.18) * (0.62 + 0.4 * brightest(here)), u_pencils * pencil * (0.9 + 0.2 * tooth));

    float faint = 0.16 * smoothstep(0.04, 0.12, around.border) * smoothstep(0.3, 0.18, around.border);
    colour = mix(colour, u_line, max(max(around.ink, around.shine), faint) * (0.95 + 0.1 * tooth));

    vec2 off_centre = v_uv - 0.5;
    o_colour = vec4(colour * (1.0 - 0.3 * dot(off_centre, off_centre)), 1.0);
}
