// Places a glTF model's vertices. Shared by the toon surface and its outline.
in vec4 a_place;  // x, y, z, angle
in vec4 a_size;   // scale in x and y, outline width, opacity
uniform float u_slice;  // each group of models has a slice of the depth buffer to itself

#ifdef SKINNED
uniform mat4 u_joints[48];
mat4 skin(vec3 bond) { return u_joints[int(bond.x)] * (1.0 - bond.z) + u_joints[int(bond.y)] * bond.z; }
#else
mat4 skin(vec3 bond) { return mat4(1.0); }
#endif

// `recede` is 1 for blocks, whose depth shows, and 0 for round things, which are seen head on.
vec3 place_point(vec3 point, float recede, vec3 bond) {
    vec3 posed = (skin(bond) * vec4(point, 1.0)).xyz * vec3(a_size.xy, mix(1.0, abs(a_size.x), recede));
    return vec3(a_place.xy + turn(posed.xy, a_place.w) + u_oblique * posed.z * recede, posed.z + a_place.z);
}

vec3 place_normal(vec3 normal, vec3 bond) {
    vec3 posed = mat3(skin(bond)) * normal;
    return vec3(turn(posed.xy * sign(a_size.xy), a_place.w), posed.z);
}

vec4 project_solid(vec3 page) {
    float depth = 1.0 - (u_slice + 0.5 - clamp(page.z / 600.0, -0.5, 0.5)) / 128.0;
    return vec4(project(page.xy).xy, depth, 1.0);
}
