// Paints a world map from a land mask, with lines and names that show any flip or mirror.
#include "core/color.h"
#include "core/paint.h"
#include "makers/maker.h"

#include <stdio.h>
#include <string.h>

static const struct {
  const char *name;
  float longitude, latitude;
  bool sea;
} places[] = {
    {"AFRICA", 16, 20},          {"EUROPE", 30, 53},           {"ASIA", 92, 50},
    {"NORTH", -102, 51},         {"AMERICA", -101, 41},        {"SOUTH", -59, -6},
    {"AMERICA", -57, -14},       {"AUSTRALIA", 134, -24},      {"ANTARCTICA", 60, -76},
    {"ATLANTIC", -42, 23, true}, {"PACIFIC", -135, -15, true}, {"PACIFIC", 158, 20, true},
    {"INDIAN", 78, -22, true},
};

static vec4s land_color(float latitude) {
  const float from_equator = fabsf(latitude);
  const float dry = expf(-powf((from_equator - 24) / 12, 2));
  const vec4s living = glms_vec4_lerp(color_from_hex(0x7fb069), color_from_hex(0xe3cf94), dry);
  return glms_vec4_lerp(living, color_from_hex(0xf1f4f6), glm_smoothstep(58, 72, from_equator));
}

static void color_row(Texture *map, int y) {
  const float latitude = 90 - 180 * ((float)y + 0.5f) / (float)map->shape.height;
  const vec4s land = land_color(latitude);
  const vec4s sea = color_from_hex(0x1f5f9e);
  uint8_t palette[256][4];
  for (int share = 0; share < 256; share++) {
    const vec4s color = glms_vec4_lerp(sea, land, (float)share / 255);
    for (int i = 0; i < 4; i++) palette[share][i] = srgb_encode_byte(color.raw[i]);
  }
  uint8_t *texel = map->data + 4 * (size_t)y * (size_t)map->shape.width;
  for (int x = 0; x < map->shape.width; x++, texel += 4) memcpy(texel, palette[*texel], 4);
}

static vec2s on_map(const Texture *map, float longitude, float latitude) {
  return v2((longitude + 180) / 360 * (float)map->shape.width,
            (90 - latitude) / 180 * (float)map->shape.height);
}

static void paint_graticule(Canvas canvas) {
  const Texture *map = canvas.texture;
  const Pen faint = {v4(1, 1, 1, 0.3f), 1.5f};
  const Pen bold = {color_from_hex(0xffd43b), 3};
  const Pen figures = {v4(1, 1, 1, 1), 2};
  char label[16];
  // 180° has no line, which would pass for the seam or hide it.
  for (int degrees = -150; degrees < 180; degrees += 30) {
    const float at = (float)degrees;
    paint_line(canvas, on_map(map, at, 90), on_map(map, at, -90), degrees ? faint : bold);
    snprintf(label, sizeof label, "%.0f%s", fabsf(at), degrees < 0 ? "W" : degrees ? "E" : "");
    paint_text(canvas, label, on_map(map, at + 1.5f + 1.4f * (float)strlen(label), -45), 15,
               figures);
    if (fabsf(at) >= 90) continue;
    paint_line(canvas, on_map(map, -180, at), on_map(map, 180, at), degrees ? faint : bold);
    snprintf(label, sizeof label, "%.0f%s", fabsf(at), degrees < 0 ? "S" : degrees ? "N" : "");
    paint_text(canvas, label, on_map(map, -22, at + (degrees > 0 ? -3.5f : 3.5f)), 15, figures);
  }
}

static bool globe(Step *step) {
  const Canvas canvas = {step->texture};
  for (int y = 0; y < step->texture->shape.height; y++) color_row(step->texture, y);
  paint_graticule(canvas);
  for (int i = 0; i < COUNT_OF(places); i++)
    paint_text(canvas, places[i].name,
               on_map(step->texture, places[i].longitude, places[i].latitude), 23,
               (Pen){color_from_hex(places[i].sea ? 0xd0ebff : 0x212529), 3.4f});
  return true;
}

// The mistake of keeping one vertex for each place: a row's last triangles end on its first vertex.
static bool share_seam(Step *step) {
  const Vertex *vertices = mesh_vertices(step->mesh);
  uint32_t *indices = mesh_indices(step->mesh);
  for (int i = 0; i < step->mesh->shape.indices; i++) {
    if (vertices[indices[i]].st.x < 1) continue;
    while (indices[i] && vertices[indices[i]].st.x > 0) indices[i]--;
  }
  return true;
}

const Maker globe_makers[] = {
    {"globe", globe, BLOB_TEXTURE, .heavy = true},
    {"share-seam", share_seam, BLOB_MESH},
    {},
};
