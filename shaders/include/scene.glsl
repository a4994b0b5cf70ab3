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
    vec3 mean;     // the colour round about
    float ink;     // from 0 to 1: how much this is a dark line, or solid ink
    float shine;   // how much it is a pale line on a dark ground, such as lettering on a bar
    float border;  // how much one side's tone differs from the other's
};

Surroundings surroundings(vec3 here, float reach) {
    vec3 a = scene_at(reach * vec2(0.9, 0.45)), b = scene_at(reach * vec2(-0.45, 0.9));
    vec3 c = scene_at(reach * vec2(-0.9, -0.45)), d = scene_at(reach * vec2(0.45, -0.9));
    vec2 one = vec2(tone(a), tone(b)), other = vec2(tone(c), tone(d));
    vec2 low = min(one, other), high = max(one, other);
    float own = tone(here), lowest = min(low.x, low.y), highest = max(high.x, high.y);

    float ridge = max(low.x, low.y) - own;
    float solid = 1.0 - clamp(distance(here, INK) * 28.0 - 1.0, 0.0, 1.0);
    float beside_solid = step(min(lowest, own), 0.205) * clamp((highest - own) / (highest - 0.17) * 1.6 - 0.6, 0.0, 1.0);
    float ink = max(max(smoothstep(0.03, 0.4, ridge), solid), beside_solid * step(0.4, highest));

    float ground = min(high.x, high.y);
    float shine = smoothstep(0.15, 0.5, own - ground) * step(0.215, lowest) * smoothstep(0.5, 0.38, ground);
    return Surroundings(0.25 * (a + b + c + d), ink, shine, max(high.x - low.x, high.y - low.y));
}
