// The picture, dimmed behind the islands. Its repeats outside 0...1 are dimmer still.
uniform sampler2D picture;

in vec3 v_position;
out vec4 color;

void main() {
  vec2 st = v_position.xy;
  vec4 texel = lookup(picture, st);
  vec3 paper = texel.rgb + (1.0 - texel.a) * 0.3;
  color = vec4(paper * (st == clamp(st, 0.0, 1.0) ? 0.16 : 0.06), 1.0);
}
