void mainImage(out vec4 colour, in vec2 at) {
    colour = vec4(1.0 - texture(iChannel0, at / iResolution.xy).rgb, 1.0);
}
