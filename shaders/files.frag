// One slice of one level. The file's header decides which of the four samplers has a texture.
uniform sampler2D picture;
uniform samplerCube cube;
uniform sampler2DArray array;
uniform sampler3D volume;

uniform int u_kind;
uniform float u_shown_level, u_shown_slice;
uniform bool u_is_signed;
uniform vec2 u_squares; // Of the board that shows through transparent texels.

in vec2 v_st;
out vec4 color;

// The direction to a point of a face, seen with the face's first row at the top.
vec3 towards_face(int face, vec2 st) {
  float right = 2.0 * st.x - 1.0, up = 2.0 * st.y - 1.0;
  vec3 directions[6] = vec3[](vec3(1, up, -right), vec3(-1, up, right), vec3(right, 1, -up),
                              vec3(right, -1, up), vec3(right, up, 1), vec3(-right, up, -1));
  return directions[face];
}

vec4 texel() {
  float level = u_shown_level, slice = u_shown_slice;
  if (u_kind == 1) return lookup_lod(cube, towards_face(int(slice), v_st), level);
  // A layer is chosen by its number, but a volume's r runs from 0 to 1.
  if (u_kind == 2) return lookup_lod(array, vec3(v_st, slice), level);
  if (u_kind == 3) {
    float depth = float(textureSize(volume, int(level)).z);
    return lookup_lod(volume, vec3(v_st, (slice + 0.5) / depth), level);
  }
  return lookup_lod(picture, v_st, level);
}

void main() {
  color = texel();
  if (u_is_signed) color.rgb = 0.5 * color.rgb + 0.5;
  vec2 square = floor(v_st * u_squares);
  float behind = mod(square.x + square.y, 2.0) < 1.0 ? 0.1 : 0.2;
  color = vec4(color.rgb + (1.0 - color.a) * behind, 1.0);
}
