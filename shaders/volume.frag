// A point's position is its texture coordinate, so the colour goes right through the object.
#include "lib/phong.glsl"

uniform sampler3D volume;
uniform vec4 u_plane; // Its normal, and its distance from the centre.
uniform bool u_carves;
uniform float u_r_scale, u_r_offset;

in vec3 v_position, v_normal;
out vec4 color;

void main() {
  vec3 point = v_position, normal = v_normal;
  if (u_carves) {
    if (dot(point, u_plane.xyz) > u_plane.w) discard;
    // The inside of a closed shape shows only through the cut. Colour the cut in its place.
    if (!gl_FrontFacing) {
      vec3 ray = point - u_eye;
      point = u_eye + ray * (u_plane.w - dot(u_eye, u_plane.xyz)) / dot(ray, u_plane.xyz);
      normal = -u_plane.xyz;
    }
  } else if (point != clamp(point, -1.0, 1.0)) {
    discard;
  }
  vec3 str = 0.5 + 0.5 * point * vec3(1.0, 1.0, u_r_scale) + vec3(0.0, 0.0, u_r_offset);
  vec3 material = lookup_lod(volume, str, 0.0).rgb;
  color = vec4(u_carves ? phong(material, normal, point) : material, 1.0);
}
