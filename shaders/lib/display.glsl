// The lab encodes every shader's colour for the screen, as an sRGB framebuffer does. Decoding first
// cancels that, so that the screen is sent the number as it is.
uniform bool u_encode;

vec4 displayed(vec3 light) { return vec4(u_encode ? light : srgb_decode(light), 1.0); }
