float distance_to_segment(vec2 p, vec2 a, vec2 b) {
    vec2 run = b - a;
    return length(p - a - run * clamp(dot(p - a, run) / max(dot(run, run), 1e-6), 0.0, 1.0));
}

// One corner of a rectangle that holds a segment, and reaches so far beyond its ends and beyond its sides.
vec2 around_segment(vec2 a, vec2 b, vec2 reach, vec2 corner) {
    vec2 along = distance(a, b) > 1e-4 ? normalize(b - a) : vec2(1.0, 0.0);
    vec2 side = (corner * 2.0 - 1.0) * reach;
    return mix(a, b, corner.x) + along * side.x + vec2(-along.y, along.x) * side.y;
}

vec2 around_segment(vec2 a, vec2 b, float reach, vec2 corner) { return around_segment(a, b, vec2(reach), corner); }
