#version 150
// Doodle Bridge's page: graph paper that was crumpled, smoothed out again and had tea put down on it.
// It is baked, so it can afford to be slow.
#include "include/colour.glsl"
#include "include/noise.glsl"

uniform float u_sheet;  // each number is another sheet, with its own creases and stains
uniform vec3 u_cream = vec3(0.968, 0.928, 0.822);   // colour
uniform vec3 u_tan = vec3(0.906, 0.820, 0.647);     // colour
uniform vec3 u_ruling = vec3(0.361, 0.588, 0.804);  // colour
uniform vec3 u_margin = vec3(0.886, 0.329, 0.329);  // colour
uniform float u_crumple = 1.0;      // range 0 3
uniform float u_light_angle = 0.9;  // range 0 6.28
uniform float u_stains = 1.0;       // range 0 3
uniform float u_square = 24.0;      // range 8 64

in vec2 v_page;
in vec4 v_colour;
flat in float v_pixel;
out vec4 o_colour;

const float MARGIN_X = 108.0;

mat2 turned(float angle) { return mat2(cos(angle), sin(angle), -sin(angle), cos(angle)); }

// A surface of flat triangles with random corners: its height, its slope, and the distance to the nearest crease.
vec4 facet(vec2 p) {
    vec2 cell = floor(p), f = fract(p);
    float a = hash(cell), b = hash(cell + vec2(1, 0)), c = hash(cell + vec2(0, 1)), d = hash(cell + 1.0);
    if (hash(cell + 7.7) < 0.5) {
        bool first = f.x + f.y < 1.0;
        vec2 slope = first ? vec2(b - a, c - a) : vec2(d - c, d - b);
        vec2 from = first ? f : 1.0 - f;
        float height = first ? a + dot(slope, from) : d - dot(slope, from);
        return vec4(height, slope, min(min(from.x, from.y), 0.7 * abs(1.0 - f.x - f.y)));
    }
    bool first = f.x > f.y;
    vec2 slope = first ? vec2(b - a, d - b) : vec2(d - c, c - a);
    vec2 from = first ? vec2(1.0 - f.x, f.y) : vec2(f.x, 1.0 - f.y);
    return vec4(a + dot(slope, f), slope, min(min(from.x, from.y), 0.7 * abs(f.x - f.y)));
}

// One scale of folds: its height, and how much light it catches.
vec2 folds(vec2 p, float size, float angle) {
    mat2 turn = turned(angle);
    vec2 q = turn * p / size * vec2(0.62, 1.15) + angle * 5.0;
    // Bent by other facets, the lattice loses its order and keeps its straight creases.
    q += 0.75 * vec2(facet(turned(1.1) * q * 0.7 + 3.0).x, facet(turned(2.3) * q * 0.7 + 11.0).x);
    vec4 face = facet(q);
    float light = tanh(1.7 * dot(face.yz * turn, vec2(cos(u_light_angle), sin(u_light_angle))));
    float from_crease = face.w * size;
    // Paper bends most beside a crease, and is rounded over the crease itself.
    light *= (0.45 + 0.8 * exp(-from_crease / 13.0) + 0.7 * exp(-from_crease / 2.5));
    return vec2(face.x - 0.5, light * smoothstep(-0.6, 1.0, from_crease));
}

float ruled(float at, float every, float width) {
    return coverage(abs(mod(at + 0.5 * every, every) - 0.5 * every) - 0.5 * width, max(v_pixel, 1.0));
}

void main() {
    vec2 sheet = v_page + (hash2(vec2(u_sheet, 3.0)) - 0.5) * 6000.0;
    vec2 torn = sheet + 3.0 * vec2(value_noise(sheet / 26.0), value_noise(sheet / 26.0 + 40.0));
    float twist = 6.0 * hash(vec2(u_sheet, 9.0));
    vec2 relief = 0.8 * folds(torn, 270.0, twist + 0.5) + 0.75 * folds(torn, 150.0, twist + 2.1)
                + 0.55 * folds(torn, 82.0, twist + 1.2) + 0.3 * folds(torn, 38.0, twist + 2.8);

    vec2 off_centre = (v_page - vec2(560.0, 280.0)) / vec2(900.0, 620.0);
    vec3 colour = mix(u_cream, u_tan, min(dot(off_centre, off_centre), 1.0));

    // A stain is darkest at its rim, where it dried last.
    float damp = cloud_noise(turned(0.6) * sheet / 130.0) + 0.025 * value_noise(sheet / 9.0) - 0.71;
    float stain = 0.5 * smoothstep(0.0, 0.02, damp) + 0.55 * exp(-damp * damp / 0.00008);
    colour *= 1.0 - u_stains * stain * vec3(0.035, 0.06, 0.12);

    vec2 printed = v_page + relief.x * 4.0 + vec2(0.0, 8.0);
    for (int axis = 0; axis < 2; axis++) {
        float line = 0.27 * ruled(printed[axis], u_square, 1.05) + 0.14 * ruled(printed[axis], 5.0 * u_square, 1.5);
        colour = mix(colour, u_ruling, line);
    }
    colour = mix(colour, u_margin, 0.5 * coverage(abs(printed.x - MARGIN_X) - 1.0, max(v_pixel, 1.0)));

    colour *= 1.0 + u_crumple * relief.y * vec3(0.040, 0.046, 0.057);
    o_colour = finish(colour, v_colour.a);
}
