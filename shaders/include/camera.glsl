// The orthographic, oblique camera. Positions are page pixels: x right, y down, z away.
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec2 u_viewport;  // the target's size in device pixels
uniform vec2 u_oblique;   // how far one pixel of depth moves a point across the page

vec4 project(vec2 page) {
    return vec4((p3d_ModelViewProjectionMatrix * vec4(page, 0.0, 1.0)).xy, 0.0, 1.0);
}

// The size of one device pixel in page pixels: the width over which edges are feathered.
float pixel_size() {
    return 2.0 / max(length(p3d_ModelViewProjectionMatrix[0].xy * u_viewport), 1e-4);
}

vec2 turn(vec2 v, float angle) {
    float c = cos(angle), s = sin(angle);
    return vec2(v.x * c - v.y * s, v.x * s + v.y * c);
}

// Batches send each quad as six equal vertices. This tells them apart: (0, 0) to (1, 1).
vec2 quad_corner() {
    int bit = gl_VertexID % 6;
    return vec2((22 >> bit) & 1, (52 >> bit) & 1);
}
