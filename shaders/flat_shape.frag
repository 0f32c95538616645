// One convex shape. For alpha edges, its alpha is the share of the pixel that it covers.
uniform sampler2D picture;
uniform vec2 u_corners[4];
uniform vec4 u_color;
uniform float u_margin;
uniform int u_paint;

in vec2 v_point;
out vec4 color;

float coverage(float pixel_size) {
  float inside = 1.0;
  for (int i = 0; i < 4; i++) {
    vec2 side = u_corners[(i + 1) % 4] - u_corners[i];
    if (side == vec2(0.0)) continue;
    float inwards = dot(v_point - u_corners[i], normalize(vec2(-side.y, side.x)));
    inside -= clamp(0.5 - inwards / pixel_size, 0.0, 1.0);
  }
  return max(inside, 0.0);
}

void main() {
  const int SKY = 1, FIELD = 2;
  color = u_color;
  if (u_paint == SKY)
    color.rgb = mix(vec3(1.0, 0.86, 0.62), u_color.rgb, smoothstep(-0.6, 0.9, v_point.y));
  // The field runs to a horizon just above its far edge.
  if (u_paint == FIELD)
    color.rgb = lookup(picture, vec2(0.3 * v_point.x + 0.2, 0.2) / max(-0.37 - v_point.y, 0.01)).rgb;
  if (u_margin > 0.0) color *= coverage(dFdx(v_point.x));
}
