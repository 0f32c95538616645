// Adds up to four pictures, for the ground truth.
uniform sampler2D first, second, third, fourth;
uniform vec4 u_weights;

out vec4 color;

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  color = u_weights.x * texelFetch(first, pixel, 0) + u_weights.y * texelFetch(second, pixel, 0);
  if (u_weights.z > 0.0)
    color += u_weights.z * texelFetch(third, pixel, 0) + u_weights.w * texelFetch(fourth, pixel, 0);
}
