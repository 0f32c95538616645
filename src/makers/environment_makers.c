// Surroundings, and their conversion to bytes and between the layouts of core/environment_map.h.
#include "core/color.h"
#include "core/environment_map.h"
#include "core/mips.h"
#include "core/paint.h"
#include "core/sampler.h"
#include "formats/texture_format.h"
#include "makers/maker.h"

enum { LEAST_FACE = 64, MOST_FACE = 512, COMPASS_FACE = 384, LARGEST_HALF = 65504 };

// Each face is painted as any picture is, upright and top row first.
static void paint_compass_face(Canvas canvas) {
  static const struct {
    const char *axis, *bearing;
    uint32_t color;
  } faces[] = {{"+X", "EAST", 0xc2410c}, {"-X", "WEST", 0x0f766e},  {"+Y", "UP", 0x3b82c4},
               {"-Y", "DOWN", 0x57534e}, {"+Z", "NORTH", 0x6d4bb8}, {"-Z", "SOUTH", 0xb7860b}};
  const float side = COMPASS_FACE;
  const vec4s white = v4(1, 1, 1, 1);
  paint_fill(canvas, color_from_hex(faces[canvas.slice].color));
  for (int i = 0; i <= 8; i++) {
    const float at = side * (float)i / 8;
    const Pen pen = i % 8 ? (Pen){v4(1, 1, 1, 0.15f), 1.5f} : (Pen){white, 5};
    paint_line(canvas, v2(at, 0), v2(at, side), pen);
    paint_line(canvas, v2(0, at), v2(side, at), pen);
  }
  paint_text(canvas, faces[canvas.slice].axis, v2(side / 2, side * 0.31f), side * 0.11f,
             (Pen){white, side / 56});
  paint_text(canvas, faces[canvas.slice].bearing, v2(side / 2, side * 0.69f), side * 0.08f,
             (Pen){white, side / 72});
}

static bool compass(Step *step) {
  const TextureShape shape = {TEXTURE_CUBE, COMPASS_FACE, COMPASS_FACE, 6, .srgb = true};
  if (!step_replace(step, texture_create(shape, step->error))) return false;
  for (int face = 0; face < 6; face++) paint_compass_face((Canvas){step->texture, 0, face});
  return true;
}

static vec4s color_towards(const Texture *source, vec3s direction) {
  const Sampler sampler = {FILTER_LINEAR, FILTER_LINEAR, WRAP_REPEAT, WRAP_CLAMP};
  const bool cube = source->shape.kind == TEXTURE_CUBE;
  Lookup lookup = {
      environment_coordinates(cube ? ENVIRONMENT_CUBE : ENVIRONMENT_LAT_LONG, direction),
      .has_lod = true};
  if (!cube && !source->bottom_first) lookup.at.y = 1 - lookup.at.y;
  const vec4s color = sampler_sample(source, &sampler, lookup, nullptr);
  return glms_vec4(glms_vec3_clamp(glms_vec3(color), 0, LARGEST_HALF), 1);
}

// Bilinear reads would skip texels of a source that is much finer than the map.
static bool shrink_source(Step *step, int most_width) {
  const TextureShape shape = step->texture->shape;
  if (shape.width <= most_width) return true;
  blob_add_note(step->blob, "The surroundings are scaled down from %d to %d texels across.",
                shape.width, most_width);
  const int height = max_int(shape.height * most_width / shape.width, 1);
  return step_replace(
      step, texture_resize(step->texture, most_width, height, (MipOptions){}, step->error));
}

static TextureShape shape_of_map(EnvironmentLayout layout, const TextureShape *source) {
  // A panorama's texels are spread over twice as many, so that a small one magnifies smoothly.
  const int wanted = source->kind == TEXTURE_CUBE ? source->width : source->width / 2;
  const int face = clamp_int(wanted, LEAST_FACE, MOST_FACE);
  TextureShape shape = {TEXTURE_2D, 2 * face, 2 * face};
  if (layout == ENVIRONMENT_CUBE) shape = (TextureShape){TEXTURE_CUBE, face, face, 6};
  if (layout == ENVIRONMENT_LAT_LONG) shape.width *= 2;
  shape.floats = source->floats;
  shape.srgb = !source->floats;
  return shape;
}

static void fill_slice(Texture *map, EnvironmentLayout layout, int slice, const Texture *source) {
  const TextureShape *shape = &map->shape;
  for (int y = 0; y < shape->height; y++) {
    for (int x = 0; x < shape->width; x++) {
      const vec2s st =
          v2(((float)x + 0.5f) / (float)shape->width, ((float)y + 0.5f) / (float)shape->height);
      texture_set(map, (TexelAt){x, y, slice},
                  color_towards(source, environment_direction(layout, slice, st)));
    }
  }
}

// environment?layout=N, from a cube map or a latitude-longitude panorama.
static bool environment(Step *step) {
  const EnvironmentLayout layout = query_integer(step->arguments, "layout", ENVIRONMENT_CUBE);
  TextureShape *given = &step->texture->shape;
  const bool cube = given->kind == TEXTURE_CUBE;
  if (!cube && given->kind != TEXTURE_2D)
    return FAIL(step->error, ERROR_BAD_FILE,
                "this needs a panorama or a cube map, and the file is an array or a volume");
  if (cube && layout == ENVIRONMENT_CUBE) return true;
  if (cube && step->texture->bottom_first) texture_flip(step->texture);
  if (!cube && given->width != 2 * given->height)
    blob_add_note(
        step->blob,
        "A 360° panorama is twice as wide as it is high. This %d×%d picture is stretched to fit.",
        given->width, given->height);
  given->srgb = !given->floats;
  if (!shrink_source(step, cube ? MOST_FACE : 4 * MOST_FACE)) return false;
  Texture *map = texture_create(shape_of_map(layout, &step->texture->shape), step->error);
  if (!map) return false;
  map->bottom_first = layout != ENVIRONMENT_CUBE;
  for (int slice = 0; slice < map->shape.depth; slice++)
    fill_slice(map, layout, slice, step->texture);
  return step_replace(step, map);
}

// As an ordinary picture would store it. The loss is wanted here, so it gets no note.
static bool eight_bit(Step *step) {
  Texture *copy = texture_encode(step->texture, (EncodeOptions){.format = "rgba8"}, step->error);
  if (copy) *copy->blob.note = '\0';
  return step_replace(step, copy);
}

const Maker environment_makers[] = {
    {"compass", compass, .heavy = true},
    {"environment", environment, BLOB_TEXTURE, .heavy = true},
    {"eight-bit", eight_bit, BLOB_TEXTURE, .heavy = true},
    {},
};
