// One frame of the built-in film, by ray tracing: balls on a table, around a printed marker.
uniform vec3 u_eye, u_light_direction;
uniform vec4 u_ball;
uniform float u_table;

in vec3 v_direction;
out vec4 color;

const vec3 HAZE = vec3(0.75, 0.82, 0.9), SKY = vec3(0.2, 0.42, 0.8);
const vec3 PAINTS[3] = vec3[](vec3(0.05, 0.25, 0.7), vec3(0.9, 0.6, 0.04), vec3(0.8, 0.06, 0.03));

// 1 inside a shape, given the distance from its edge, fading over one pixel.
float inside(float distance) { return clamp(0.5 - distance / max(fwidth(distance), 1e-6), 0.0, 1.0); }

float box(vec2 point, float half_side) { return max(abs(point.x), abs(point.y)) - half_side; }

vec3 table_paint(vec2 point) {
  float plank = floor(point.y);
  float grain = sin(22.0 * point.y + 2.0 * sin(0.9 * point.x + 5.0 * plank));
  float sharpness = exp(-12.0 * fwidth(point.y));
  vec3 paint = vec3(0.5, 0.29, 0.13) * (1.0 + sharpness * (0.2 * sin(12.9 * plank) + 0.09 * grain));
  paint *= 1.0 - 0.6 * sharpness * inside(0.48 - abs(fract(point.y) - 0.5));
  float ink = inside(abs(box(point, 0.78)) - 0.09) + inside(box(point - vec2(0.45, -0.45), 0.13));
  return mix(paint, vec3(0.85 - 0.82 * ink), inside(box(point, 1.0)));
}

// How far along a ray it passes nearest to a ball's centre, and by how much it misses the surface.
vec2 approach(vec3 origin, vec3 direction, vec4 ball) {
  float along = max(dot(ball.xyz - origin, direction), 0.0);
  return vec2(along, distance(origin + along * direction, ball.xyz) - ball.w);
}

void main() {
  // The last is the nearest to the camera, wherever the film takes it.
  vec4 balls[3] = vec4[](vec4(-3.6, 2.4, u_table + 0.9, 0.9), vec4(0.9, 4.2, u_table + 0.7, 0.7), u_ball);
  vec3 direction = normalize(v_direction);
  float reach = (u_table - u_eye.z) / min(direction.z, -1e-3);
  vec3 ground = u_eye + reach * direction;
  float light = 1.0;
  for (int i = 0; i < 3; i++)
    light *= mix(0.4, 1.0, smoothstep(-0.05, 0.05, approach(ground, u_light_direction, balls[i]).y));
  vec3 seen = mix(mix(HAZE, SKY, clamp(6.0 * direction.z, 0.0, 1.0)), table_paint(ground.xy) * light,
                  exp(-0.0004 * reach * reach));
  for (int i = 0; i < 3; i++) {
    vec2 pass = approach(u_eye, direction, balls[i]);
    float depth = sqrt(max(-pass.y * (pass.y + 2.0 * balls[i].w), 0.0));
    vec3 normal = normalize(u_eye + (pass.x - depth) * direction - balls[i].xyz);
    float glint = pow(max(dot(reflect(direction, normal), u_light_direction), 0.0), 40.0);
    vec3 lit = PAINTS[i] * (0.3 + 0.7 * max(dot(normal, u_light_direction), 0.0)) + 0.5 * glint;
    seen = mix(seen, lit, inside(pass.y));
  }
  color = vec4(seen, 1.0);
}
