// Every face has coordinates from 0 to 1 and the number of its tile.
uniform sampler2D atlas;
uniform sampler2DArray layers;
uniform int u_storage, u_repeats, u_repeat_by;
uniform float u_gutter; // The padding, in texels.

in vec3 v_normal;
in vec2 v_st;
in vec4 v_extra;
out vec4 color;

const int ARRAY = 1, SAMPLER = 0, FRACT = 1;
const vec2 GRID = vec2(4.0, 2.0);
const float TILE_SIDE = 32.0;

// From a tile's own coordinates to the atlas's.
vec2 in_atlas(int tile, vec2 st) {
  float cell = TILE_SIDE + 2.0 * u_gutter;
  return (vec2(tile % 4, tile / 4) * cell + u_gutter + st * TILE_SIDE) / (GRID * cell);
}

void main() {
  int tile = int(v_extra.x + 0.5);
  watch("tile", tile);
  vec2 st = v_st * float(u_repeats);
  vec2 unbroken = in_atlas(0, st);
  vec4 material;
  if (u_storage == ARRAY) material = lookup(layers, vec3(st, tile));
  else if (u_repeat_by == SAMPLER) material = lookup(atlas, in_atlas(tile, st));
  else if (u_repeat_by == FRACT) material = lookup(atlas, in_atlas(tile, fract(st)));
  else material = lookup_grad(atlas, in_atlas(tile, fract(st)), dFdx(unbroken), dFdy(unbroken));
  color = vec4(material.rgb * (0.55 + dot(v_normal, vec3(0.2, -0.08, 0.45))), 1.0);
}
