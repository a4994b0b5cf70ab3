// Repeatable noise, from 0 to 1.
float hash(vec2 p) {
    vec2 q = fract(p * vec2(0.3183, 0.3679) + vec2(0.71, 0.113)) * 47.0;
    return fract(q.x * q.y * (q.x + q.y));
}

vec2 hash2(vec2 p) { return vec2(hash(p), hash(p + 19.19)); }

float value_noise(vec2 p) {
    vec2 cell = floor(p), f = smoothstep(0.0, 1.0, fract(p));
    return mix(mix(hash(cell), hash(cell + vec2(1, 0)), f.x),
               mix(hash(cell + vec2(0, 1)), hash(cell + vec2(1, 1)), f.x), f.y);
}

float cloud_noise(vec2 p) {
    return 0.57 * value_noise(p) + 0.28 * value_noise(p * 2.1 + 7.0) + 0.15 * value_noise(p * 4.3 + 3.0);
}

// Within 0.02 of sin(x), and cheaper without a GPU.
vec2 rough_sin(vec2 x) {
    vec2 zigzag = 1.0 - abs(fract(x * 0.15915 + 0.25) * 4.0 - 2.0);
    return zigzag * (1.5 - 0.5 * zigzag * zigzag);
}

// The unsteadiness of a hand: an offset of up to about one pixel. Each seed gives another hand.
vec2 wobble(vec2 page, float seed) {
    vec2 slow = rough_sin(page.yx * vec2(0.071, 0.059) + page * 0.023 + seed * vec2(2.4, 3.9));
    vec2 quick = rough_sin(page.yx * vec2(0.19, 0.17) - page * 0.05 + seed * vec2(5.1, 1.7));
    return 0.7 * slow + 0.3 * quick;
}
