// A pool of light on a tiled floor, with a soft shadow under each thing that stands on it.
uniform vec3 u_shadows[3]; // x, y and radius.
uniform vec4 u_beyond;

in vec3 v_position;
out vec4 color;

void main() {
  vec2 wave = sin(PI * 1.6 * v_position.xy);
  vec2 sides = clamp(wave / max(fwidth(wave), 1e-6), -1.0, 1.0);
  vec3 tile = mix(vec3(0.05, 0.16, 0.2), vec3(0.42, 0.47, 0.44), 0.5 + 0.5 * sides.x * sides.y);
  for (int i = 0; i < 3; i++)
    tile *= mix(0.25, 1.0, smoothstep(0.5, 1.4, distance(v_position.xy, u_shadows[i].xy) / u_shadows[i].z));
  color = vec4(mix(u_beyond.rgb, tile, exp(-0.22 * dot(v_position.xy, v_position.xy))), 1.0);
}
