// For post.frag: the finished scene, and the lines that were drawn in it. Offsets are in page pixels, with y down.
uniform sampler2D p3d_Texture0;

in vec2 v_page;
in vec2 v_uv;
flat in float v_pixel;

const vec3 INK = vec3(0.169, 0.141, 0.188);

vec2 scene_size() { return vec2(textureSize(p3d_Texture0, 0)); }

// The nearest pixel, which costs less than a filtered lookup.
vec3 scene_at(vec2 offset) {
    vec2 at = gl_FragCoord.xy + offset * vec2(1.0, -1.0) / v_pixel;
    return texelFetch(p3d_Texture0, ivec2(clamp(at, vec2(0.0), scene_size() - 1.0)), 0).rgb;
}

float lightness(vec3 colour) { return dot(colour, vec3(0.3, 0.55, 0.15)); }

float brightest(vec3 colour) { return max(colour.r, max(colour.g, colour.b)); }

// From 0 for a grey to 1 for a pure colour.
float chroma(vec3 colour) { return brightest(colour) - min(colour.r, min(colour.g, colour.b)); }

// Lightness, by which a strong red or blue is not taken for dark.
float tone(vec3 colour) { return 0.5 * (lightness(colour) + brightest(colour)); }

struct Surroundings {
    vec3 mean;    // the colour round about
    float ink;    // from 0 to 1: how much this is a dark line
    float shine;  // how much it is a pale line on a flat, darker ground, such as lettering on a bar
    float edge;   // how sharply the colour changes here, where no line was drawn
    float lines;  // how near any line or lettering is
};

// The flat, darkish colour that lies on both sides of this place, as a button does round its label. Alpha is 0 if there is none.
vec4 ground_round_here() {
    const int PAIRS = 4;
    const vec2 FAR[PAIRS] = vec2[](vec2(2, 6), vec2(-3, 9), vec2(1, 14), vec2(6, 0));
    vec3 one[PAIRS], other[PAIRS];
    float pale = 0.0;
    for (int i = 0; i < PAIRS; i++) {
        one[i] = scene_at(FAR[i]);
        other[i] = scene_at(-FAR[i]);
        pale += step(0.85, lightness(one[i])) + step(0.85, lightness(other[i]));
    }
    vec4 best = vec4(0.0);
    for (int i = 0; i < PAIRS; i++) {
        vec2 alike = vec2(0.0);
        for (int j = 0; j < PAIRS; j++) {
            vec3 off = one[j] - one[i], other_off = other[j] - one[i];
            alike += step(vec2(dot(off, off), dot(other_off, other_off)), vec2(0.003));
        }
        float votes = step(1.0, alike.y) * (alike.x + alike.y) * step(lightness(one[i]), 0.66);
        if (votes > best.a) best = vec4(one[i], votes);
    }
    return vec4(best.rgb, step(max(3.0, pale + 1.0), best.a) * step(0.07, distance(best.rgb, INK)));
}

// It finds lines that are up to about twice `reach` wide. 3.3 suits ours.
Surroundings surroundings(vec3 here, float reach) {
    const int PAIRS = 6, NEAR_PAIRS = 4;
    const vec2 RING[PAIRS] = vec2[](vec2(1, 0), vec2(0, 1), vec2(0.7, 0.7), vec2(0.7, -0.7), vec2(0.9, 2), vec2(-0.9, 2));
    float own = tone(here), ink_tone = tone(INK);
    float lowest = own, highest = own, darker_side = 0.0;
    vec2 tones[PAIRS];
    vec3 mean = vec3(0.0);
    for (int i = 0; i < PAIRS; i++) {
        vec3 one = scene_at(reach * RING[i]), other = scene_at(-reach * RING[i]);
        tones[i] = vec2(tone(one), tone(other));
        mean += (one + other) / float(2 * PAIRS);
        lowest = min(lowest, min(tones[i].x, tones[i].y));
        highest = max(highest, max(tones[i].x, tones[i].y));
        if (i < NEAR_PAIRS) darker_side = max(darker_side, min(tones[i].x, tones[i].y));
    }

    // The gaps in pale lettering look like dark lines, but most of what is round them has their own flat tone.
    float flat_ground = 0.0, paler_side = 1.0;
    for (int i = 0; i < PAIRS; i++) {
        flat_ground += dot(step(tones[i], vec2(lowest + 0.05)) - step(vec2(highest - 0.1), tones[i]), vec2(1.0));
        paler_side = min(paler_side, max(tones[i].x, tones[i].y));
    }
    float on_dark = smoothstep(0.5, 2.5, flat_ground) * smoothstep(0.025, 0.045, lowest - ink_tone);
    on_dark *= smoothstep(0.66, 0.76, highest);
    float shine = on_dark * smoothstep(0.06, 0.8 * max(1.0 - lowest, 0.4), own - paler_side);

    vec3 left = scene_at(vec2(-v_pixel, 0.0)), right = scene_at(vec2(v_pixel, 0.0));
    vec3 above = scene_at(vec2(0.0, -v_pixel)), below = scene_at(vec2(0.0, v_pixel));
    vec4 beside = vec4(tone(left), tone(right), tone(above), tone(below));
    float palest = max(max(beside.x, beside.y), max(beside.z, beside.w));
    float darkest = min(own, min(min(beside.x, beside.y), min(beside.z, beside.w)));

    float ridge = (darker_side - own - 0.04) / max(0.72 * (darker_side - ink_tone), 0.15);
    float solid = smoothstep(0.06, 0.03, distance(here, INK)) * smoothstep(0.24, 0.34, highest);
    float rim = step(darkest, ink_tone + 0.02) * (palest - own - 0.04) / max(palest - ink_tone, 0.15);
    float ink = clamp(max(ridge * (1.0 - on_dark * step(own, lowest + 0.3)), max(solid, rim)), 0.0, 1.0);

    // On a flat ground, pale lettering is all blends of that ground and white.
    vec4 ground = ground_round_here();
    vec3 to_white = vec3(1.0, 0.98, 0.94) - ground.rgb;
    float paleness = dot(here - ground.rgb, to_white) / dot(to_white, to_white);
    float lettering = ground.a * step(distance(here, ground.rgb + max(paleness, 0.0) * to_white), 0.08);
    lettering *= step(tone(ground.rgb) - 0.03, darkest) * step(0.82, max(highest, palest));
    ink *= 1.0 - lettering;
    shine = mix(shine, smoothstep(0.15, 0.8, paleness), lettering);

    float lines = smoothstep(0.18, 0.4, highest - lowest);
    float change = length(vec2(distance(left, right), distance(above, below)));
    float edge = smoothstep(0.06, 0.3, change) * smoothstep(0.48, 0.28, highest - lowest) * (1.0 - lettering);
    return Surroundings(mean, ink, shine, edge, lines);
}
