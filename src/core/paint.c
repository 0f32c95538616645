#include "core/paint.h"

#include <ctype.h>
#include <string.h>

static float squared_distance_to_segment(vec2s point, vec2s from, vec2s to) {
  const vec2s along = glms_vec2_sub(to, from);
  const vec2s offset = glms_vec2_sub(point, from);
  const float share = glms_vec2_dot(offset, along) / (glms_vec2_norm2(along) + 1e-12f);
  return glms_vec2_norm2(glms_vec2_muladds(along, -glm_clamp_zo(share), offset));
}

float distance_to_segment(vec2s point, vec2s from, vec2s to) {
  return sqrtf(squared_distance_to_segment(point, from, to));
}

float distance_to_polygon(vec2s point, const vec2s *corners, int count) {
  float nearest = INFINITY;
  bool inside = false;
  for (int i = 0, before = count - 1; i < count; before = i++) {
    const vec2s a = corners[before];
    const vec2s b = corners[i];
    nearest = glm_min(nearest, squared_distance_to_segment(point, a, b));
    if ((a.y > point.y) != (b.y > point.y))
      inside ^= point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x);
  }
  return inside ? -sqrtf(nearest) : sqrtf(nearest);
}

static vec2s canvas_size(Canvas canvas) {
  return v2((float)mip_side(canvas.texture->shape.width, canvas.level),
            (float)mip_side(canvas.texture->shape.height, canvas.level));
}

void paint_texel(Canvas canvas, int x, int y, vec4s color, float coverage) {
  const vec2s size = canvas_size(canvas);
  const float alpha = color.w * glm_clamp_zo(coverage);
  if (alpha <= 0 || x < 0 || y < 0 || x >= (int)size.x || y >= (int)size.y) return;
  const TexelAt at = {x, y, canvas.slice, canvas.level};
  if (alpha < 1) {
    const vec4s under = texture_get(canvas.texture, at);
    const float total = alpha + under.w * (1 - alpha);
    color = glms_vec4_lerp(under, color, alpha / total);
    color.w = total;
  }
  texture_set(canvas.texture, at, color);
}

void paint_fill(Canvas canvas, vec4s color) {
  const vec2s size = canvas_size(canvas);
  const size_t step = texture_texel_bytes(&canvas.texture->shape);
  uint8_t *texels = texture_texels(canvas.texture, canvas.level, canvas.slice);
  texture_set(canvas.texture, (TexelAt){0, 0, canvas.slice, canvas.level}, color);
  for (size_t i = 1; i < (size_t)size.x * (size_t)size.y; i++)
    memcpy(texels + i * step, texels, step);
}

void paint_rect(Canvas canvas, vec2s low, vec2s high, vec4s color) {
  for (int y = (int)floorf(low.y); (float)y < high.y; y++) {
    const float down = fminf((float)y + 1, high.y) - fmaxf((float)y, low.y);
    for (int x = (int)floorf(low.x); (float)x < high.x; x++)
      paint_texel(canvas, x, y, color,
                  down * (fminf((float)x + 1, high.x) - fmaxf((float)x, low.x)));
  }
}

// Covers the points within `radius` of the polygon, which may be a mere segment.
static void paint_grown(Canvas canvas, const vec2s *corners, int count, float radius, vec4s color) {
  vec2s low = corners[0];
  vec2s high = corners[0];
  for (int i = 1; i < count; i++) {
    low = glms_vec2_minv(low, corners[i]);
    high = glms_vec2_maxv(high, corners[i]);
  }
  for (int y = (int)(low.y - radius - 1); (float)y < high.y + radius + 1; y++) {
    for (int x = (int)(low.x - radius - 1); (float)x < high.x + radius + 1; x++) {
      const vec2s point = v2((float)x + 0.5f, (float)y + 0.5f);
      const float distance = count == 2 ? distance_to_segment(point, corners[0], corners[1])
                                        : distance_to_polygon(point, corners, count);
      if (distance < radius + 0.5f) paint_texel(canvas, x, y, color, radius + 0.5f - distance);
    }
  }
}

void paint_line(Canvas canvas, vec2s from, vec2s to, Pen pen) {
  paint_grown(canvas, (vec2s[]){from, to}, 2, pen.width / 2, pen.color);
}

void paint_disc(Canvas canvas, vec2s centre, float radius, vec4s color) {
  paint_line(canvas, centre, centre, (Pen){color, 2 * radius});
}

void paint_polygon(Canvas canvas, const vec2s *corners, int count, vec4s color) {
  paint_grown(canvas, corners, count, 0, color);
}

// Each glyph is its character and then strokes through points on a grid 4 wide and 6 high. A point
// is two digits, x then y, and a space lifts the pen.
static const char *const GLYPHS[] = {
    "A062046 1434",
    "B06003041423303 3344453606",
    "C4130100105163645",
    "D00304145360600",
    "E40000646 0333",
    "F400006 0333",
    "G41301001051636454323",
    "H0006 4046 0343",
    "I1030 2026 1636",
    "J4045361605",
    "K0006 4004 1346",
    "L000646",
    "M0600234046",
    "N06004640",
    "O100105163645413010",
    "P06003041423303",
    "Q100105163645413010 2446",
    "R06003041423303 2346",
    "S413010010213334445361605",
    "T0040 2026",
    "U000516364540",
    "V002640",
    "W0016223640",
    "X0046 4006",
    "Y002340 2326",
    "Z00400646",
    "0100105163645413010",
    "1112026 1636",
    "201103041420646",
    "3011030414233 23334445361605",
    "436300444",
    "5400002324345361605",
    "63010010516364544331304",
    "7004016",
    "813020110304142331304051636454433",
    "91636454130100102133342",
    "+0343 2125",
    "-1333",
    ".2626",
    ",2617",
    "=0242 0444",
    "(30121436",
    ")10323416",
    "/4006",
};

void paint_text(Canvas canvas, const char *text, vec2s centre, float height, Pen pen) {
  const float unit = height / 6;
  vec2s origin = v2(centre.x - unit * (3 * (float)strlen(text) - 1), centre.y - 3 * unit);
  for (; *text; text++) {
    for (int i = 0; i < COUNT_OF(GLYPHS); i++) {
      if (GLYPHS[i][0] != toupper((unsigned char)*text)) continue;
      for (const char *at = GLYPHS[i] + 1; at[2]; at += at[2] == ' ' ? 3 : 2) {
        if (at[2] == ' ') continue;
        vec2s ends[2];
        for (size_t end = 0; end < 2; end++)
          ends[end] = glms_vec2_muladds(
              v2((float)(at[2 * end] - '0'), (float)(at[2 * end + 1] - '0')), unit, origin);
        paint_line(canvas, ends[0], ends[1], pen);
      }
    }
    origin.x += 6 * unit;
  }
}
