// lookup, lookup_grad and lookup_lod are texture, textureGrad and textureLod, plus what a WebGL2
// sampler lacks. This file is repeated for each kind of sampler, and `map` is always a constant.
vec4 ts_read(IMAGE image, int map, AT given, STEP given_dx, STEP given_dy, float lod, int how) {
  AT at = given;
  STEP dx = given_dx, dy = given_dy;
  if (ts_is(TS_FLIPS, map)) {
    at.y = 1.0 - at.y;
    dx.y = -dx.y;
    dy.y = -dy.y;
  }
  vec4 result;
#if TS_SOFTWARE != 0 && FORM != 1 && FORM < 4
  if (ts_is(TS_SOFTWARE, map))
    result = ts_software(image, map, ts_wide(at), ts_wide(dx), ts_wide(dy), lod, how);
  else
#endif
  if (ts_is(TS_BIASED, map)) {
    float bias = ts_maps[4 * map].x;
    if (how == TS_IMPLICIT) result = vec4(texture(image, at, bias));
    else if (how == TS_GRAD) result = vec4(textureGrad(image, at, dx * exp2(bias), dy * exp2(bias)));
    else result = vec4(textureLod(image, at, lod + bias));
  } else {
    if (how == TS_IMPLICIT) result = vec4(texture(image, at));
    else if (how == TS_GRAD) result = vec4(textureGrad(image, at, dx, dy));
    else result = vec4(textureLod(image, at, lod));
  }
  if (ts_is(TS_PREMULTIPLIES, map)) result.rgb *= result.a;
#if TS_OUTPUT == 2
  if (ts_count++ == ts_wanted)
    ts_event = TsEvent(4 * map + how, FORM, ts_wide(given), ts_wide(given_dx), ts_wide(given_dy),
                       lod, result, ts_size(textureSize(image, 0)));
#endif
  return result;
}

vec4 lookup(IMAGE image, int map, AT at) {
  return ts_read(image, map, at, dFdx(STEP(at)), dFdy(STEP(at)), 0.0, TS_IMPLICIT);
}

vec4 lookup_grad(IMAGE image, int map, AT at, STEP dx, STEP dy) {
  return ts_read(image, map, at, dx, dy, 0.0, TS_GRAD);
}

vec4 lookup_lod(IMAGE image, int map, AT at, float lod) {
  return ts_read(image, map, at, STEP(0.0), STEP(0.0), lod, TS_LOD);
}
