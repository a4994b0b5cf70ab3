#version 150
// Blueprint: white lines on a folded cyanotype, with what matters most picked out in coloured pencil.
#include "include/noise.glsl"
#include "include/scene.glsl"

uniform vec3 u_deep = vec3(0.03, 0.13, 0.35);   // colour
uniform vec3 u_pale = vec3(0.08, 0.30, 0.62);   // colour
uniform vec3 u_line = vec3(0.92, 0.97, 1.0);    // colour
uniform vec3 u_water = vec3(0.25, 0.72, 0.95);  // colour
uniform float u_pencils = 0.92;  // range 0 1
uniform float u_wet = 0.0;       // range 0 1
uniform float u_browns = 0.0;    // range 0 1
uniform float u_whites = 0.0;    // range 0 0.5
uniform float u_hatching = 0.24; // range 0 1
uniform float u_edges = 0.42;    // range 0 1
uniform float u_grid = 0.1;      // range 0 0.5
uniform float u_folds = 1.0;     // range 0 3

out vec4 o_colour;

float ruled(float at, float every, float width) {
    return clamp(0.5 - (abs(mod(at + 0.5 * every, every) - 0.5 * every) - 0.5 * width) / v_pixel, 0.0, 1.0);
}

void main() {
    vec3 here = scene_at(vec2(0.0));
    Surroundings around = surroundings(here, 3.3);
    float light = lightness(here);
    float blotch = value_noise(v_page * 0.006) + 0.4 * value_noise(v_page * 0.021) - 0.7;
    float tooth = hash(floor(v_page / max(v_pixel, 0.8))) - 0.5;

    // The paper is paler where the scene is. It was exposed unevenly, and each fold has a lit side and a worn crease.
    vec3 colour = mix(u_deep, u_pale, smoothstep(0.1, 0.95, light)) * (1.0 + 0.2 * blotch + 0.07 * tooth);
    vec2 fold = mod(v_page + vec2(160.0, 180.0), vec2(320.0, 360.0)) - vec2(160.0, 180.0);
    colour *= 1.0 + u_folds * 0.07 * dot(sign(fold), exp(-abs(fold) / 34.0));
    colour += u_folds * (0.07 + 0.1 * tooth) * exp(-0.9 * min(abs(fold.x), abs(fold.y)));
    float grid = 0.55 * max(ruled(v_page.x, 16.0, 0.7), ruled(v_page.y, 16.0, 0.7));
    grid += max(ruled(v_page.x, 80.0, 1.0), ruled(v_page.y, 80.0, 1.0));
    colour = mix(colour, u_line, u_grid * grid * (1.0 - around.lines));
    colour = mix(colour, u_line, u_whites * smoothstep(0.82, 0.95, light));

    // Wood and earth are hatched, as a section is.
    float warm = smoothstep(0.16, 0.3, here.r - here.b) * smoothstep(0.78, 0.7, light);
    colour = mix(colour, 0.8 * here, u_browns * warm);
    colour = mix(colour, u_line, u_hatching * warm * (0.15 + ruled(v_page.x + v_page.y, 7.0, 1.5)));

    // Red still means "touch this" and green "go". Water would be the paper's own colour, so it has a pencil too.
    float red = smoothstep(0.26, 0.42, here.r - max(here.g, here.b));
    float green = smoothstep(0.12, 0.3, here.g - max(here.r, here.b));
    float violet = smoothstep(0.1, 0.2, min(here.r, here.b) - here.g);
    float strong = smoothstep(0.46, 0.68, chroma(here)) * step(here.b, here.r);
    vec3 pencil = mix(here / max(brightest(here), 0.55), u_line, 0.08);
    pencil *= mix(vec3(0.88), vec3(0.9, 0.66, 0.3), strong * smoothstep(0.55, 0.75, pencil.g));  // white must show on it
    float pressure = 0.9 + 0.16 * tooth + 0.08 * ruled(v_page.x + v_page.y, 4.0, 1.5);
    colour = mix(colour, pencil, u_pencils * pressure * max(max(red, green), max(violet, strong)));
    colour = mix(colour, u_water, u_wet * pressure * smoothstep(0.25, 0.6, here.b - here.r));

    float line = max(max(around.ink, around.shine), u_edges * around.edge);
    colour = mix(colour, u_line, line * (0.96 + 0.08 * tooth));

    vec2 off_centre = v_uv - 0.5;
    o_colour = vec4(colour * (1.0 - 0.25 * dot(off_centre, off_centre)), 1.0);
}
