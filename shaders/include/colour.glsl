// Every shader writes premultiplied colour.
uniform vec4 p3d_ColorScale;  // its alpha is the opacity of the layer being drawn

const vec3 PLUM = vec3(0.263, 0.125, 0.290);
const vec3 CREAM = vec3(1.0, 0.984, 0.902);

vec3 shaded(vec3 colour, float amount) { return mix(colour, PLUM, amount); }
vec3 lit(vec3 colour, float amount) { return mix(colour, CREAM, amount); }

vec4 finish(vec3 colour, float alpha) {
    return vec4(colour, 1.0) * (alpha * p3d_ColorScale.a);
}

// 1 inside a shape and 0 outside, given the signed distance to its edge.
float coverage(float edge, float feather) { return clamp(0.5 - edge / feather, 0.0, 1.0); }
