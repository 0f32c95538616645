// Stands in for something in the footage: it shows the texel that the camera saw at this point.
uniform sampler2D video;
uniform mat4 u_to_video; // The camera's projection times its view.
uniform float u_shade;   // 1, or less in a shadow.

in vec3 v_position;
out vec4 color;

void main() {
  vec4 seen = u_to_video * vec4(v_position, 1.0);
  vec2 st = seen.xy / seen.w * 0.5 + 0.5;
  watch("shade", u_shade);
  color = vec4(lookup(video, st).rgb * u_shade, 1.0);
}
