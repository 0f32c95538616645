// A new view from stored ones. It knows no geometry: only rays, named by where they cross two planes.
uniform sampler2DArray views;
uniform vec3 u_eye;
uniform vec2 u_window;    // Half the size of the (s, t) plane's window, which is at y = 0.
uniform float u_camera_y; // The (u, v) plane.
uniform float u_baseline, u_focus, u_aperture;
uniform int u_grid, u_between;

in vec3 v_position;
out vec4 color;

vec3 crossing(vec3 from, vec3 through, float y) {
  return mix(from, through, (y - from.y) / (through.y - from.y));
}

void main() {
  const int NEAREST = 1;
  float last = float(u_grid - 1);
  // Where this pixel's ray crosses the cameras' plane, counted in cameras.
  vec2 uv = (crossing(u_eye, v_position, u_camera_y).xz / u_baseline + 0.5) * last;
  watch("uv", uv);
  uv = clamp(uv, 0.0, last);
  if (u_between == NEAREST) uv = floor(uv + 0.5);
  vec3 focused = crossing(u_eye, v_position, u_focus);

  // With no aperture these are the bilinear weights of the four cameras around the ray.
  float reach = 1.0 + 0.5 * u_aperture * last;
  ivec2 low = ivec2(max(floor(uv - reach) + 1.0, 0.0)), high = ivec2(min(ceil(uv + reach) - 1.0, last));
  vec4 sum = vec4(0.0);
  for (int v = low.y; v <= high.y; v++) {
    for (int u = low.x; u <= high.x; u++) {
      vec2 shares = min(reach - abs(vec2(u, v) - uv), 1.0), place = (vec2(u, v) / last - 0.5) * u_baseline;
      // Each camera is asked for its own ray through the point in focus.
      vec2 st = 0.5 + 0.5 * crossing(vec3(place.x, u_camera_y, place.y), focused, 0.0).xz / u_window;
      float weight = shares.x * shares.y;
      watch("weight", weight);
      sum += weight * vec4(lookup_lod(views, vec3(st, v * u_grid + u), 0.0).rgb, 1.0);
    }
  }
  color = sum / sum.a;
}
