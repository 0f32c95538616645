// Sums squared errors over 16×16 pixels. The truth comes as each pixel's four quarters, which also
// make up the truth for a picture whose pixel centres are moved half a pixel right and up.
uniform sampler2D lower_left, lower_right, upper_left, upper_right, still, moved;

out vec4 color;

vec3 at(sampler2D image, ivec2 pixel) { return texelFetch(image, pixel, 0).rgb; }

void main() {
  ivec2 size = textureSize(still, 0), first = 16 * ivec2(gl_FragCoord.xy);
  ivec2 end = min(first + 16, size);
  color = vec4(0.0);
  for (int y = first.y; y < end.y; y++) {
    for (int x = first.x; x < end.x; x++) {
      ivec2 pixel = ivec2(x, y), next = min(pixel + 1, size - 1);
      vec3 truth = at(lower_left, pixel) + at(lower_right, pixel) + at(upper_left, pixel) +
                   at(upper_right, pixel);
      vec3 moved_truth = at(upper_right, pixel) + at(upper_left, ivec2(next.x, y)) +
                         at(lower_right, ivec2(x, next.y)) + at(lower_left, next);
      vec3 error = at(still, pixel) - truth / 4.0;
      vec3 change = at(moved, pixel) - moved_truth / 4.0 - error;
      bool has_neighbours = next == pixel + 1;
      color += vec4(dot(error, error), 3.0, has_neighbours ? vec2(dot(change, change), 3.0) : vec2(0.0));
    }
  }
}
