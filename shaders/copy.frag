// Copies a finished picture, pixel for pixel.
uniform sampler2D scene;

out vec4 color;

void main() { color = texelFetch(scene, ivec2(gl_FragCoord.xy), 0); }
