// Texture files as bytes, for the lesson that opens them up.
#include "core/color.h"
#include "core/paint.h"
#include "formats/image.h"
#include "makers/file_outline.h"
#include "makers/host.h"
#include "makers/maker.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// bytes?file=NAME
static bool read_bytes(Step *step) {
  const char *name = query_text(step->arguments, "file", "");
  if (step_replace(step, host_read_file(name, IMAGE_MAX_FILE_BYTES, step->error))) return true;
  error_prefix(step->error, name);
  return false;
}

static ContainerFile file_of(const Step *step) {
  const char *layout = query_text(step->arguments, "raw", "");
  return (ContainerFile){step->bytes->data, bytes_count(step->bytes), *layout ? layout : nullptr};
}

// unpack, with raw=LAYOUT for a file that has no header.
static bool unpack(Step *step) {
  const ContainerFile file = file_of(step);
  return step_replace(step, container_read(&file, nullptr, step->error));
}

#define COPY_TEXT(array, text) snprintf(array, sizeof(array), "%.*s", (int)sizeof(array) - 1, text)

typedef struct {
  FileOutline *outline;
  const uint8_t *bytes;
} Outliner;

static OutlineField *next_field(FileOutline *outline, bool holds_texels) {
  if (holds_texels && outline->run_count < OUTLINE_MAX_RUNS)
    return &outline->runs[outline->run_count++];
  if (!holds_texels && outline->field_count < OUTLINE_MAX_FIELDS)
    return &outline->fields[outline->field_count++];
  ++*(holds_texels ? &outline->runs_left_out : &outline->fields_left_out);
  return nullptr;
}

static void add_field(void *context, const HeaderField *field) {
  const Outliner *outliner = context;
  OutlineField *kept = next_field(outliner->outline, field->holds_texels);
  if (!kept) return;
  *kept = (OutlineField){field->offset, field->size, field->level, field->slice};
  memcpy(kept->first_bytes, outliner->bytes + field->offset,
         field->size < OUTLINE_SHOWN_BYTES ? field->size : OUTLINE_SHOWN_BYTES);
  COPY_TEXT(kept->name, field->name);
  COPY_TEXT(kept->value, field->value);
  COPY_TEXT(kept->meaning, field->meaning);
}

static void add_facts(FileOutline *outline, const ContainerFacts *facts) {
  const TextureFormat *format = &facts->format;
  COPY_TEXT(outline->format, format->codec ? format->codec->title : format->name);
  outline->kind = facts->kind;
  outline->fits_astc = texture_format_is_astc(format);
  outline->width = facts->width;
  outline->height = facts->height;
  outline->depth = facts->depth;
  outline->faces = facts->faces;
  outline->layers = facts->layers;
  outline->levels = facts->levels;
  outline->color_space = facts->color_space;
  outline->bottom_first = facts->bottom_first;
  outline->premultiplied = facts->premultiplied;
  outline->snorm = format->is_signed && !format->hdr;
  outline->fits_dds = container_check_format("dds", format->name, &(Error){});
}

// outline, with raw= as above. A bad file is no failure: its fields are listed up to the fault.
static bool make_outline(Step *step) {
  const size_t most = sizeof(FileOutline) + OUTLINE_MAX_RUNS * sizeof(OutlineField);
  FileOutline *outline = calloc(1, most);
  if (!outline) return FAIL(step->error, ERROR_MEMORY, "out of memory while listing the fields");
  ContainerFile file = file_of(step);
  file.on_field = add_field;
  file.context = &(Outliner){outline, file.bytes};
  outline->file_bytes = (uint32_t)file.count;
  ContainerFacts facts;
  Error refusal;
  if (container_describe(&file, &facts, &refusal))
    add_facts(outline, &facts);
  else if (facts.container)
    COPY_TEXT(outline->refusal, refusal.message);
  if (facts.container) COPY_TEXT(outline->container, facts.container);
  const size_t used = sizeof(FileOutline) + (size_t)outline->run_count * sizeof(OutlineField);
  Bytes *bytes = bytes_create(outline, used, step->error);
  free(outline);
  return step_replace(step, bytes);
}

static void paint_card(Canvas canvas) {
  static const uint32_t colors[] = {0x5f3dc4, 0xc2410c, 0x2b8a3e, 0x846358, 0x0b7285, 0xa61e4d};
  static const char *const faces[] = {"+X", "-X", "+Y", "-Y", "+Z", "-Z"};
  const TextureShape *shape = &canvas.texture->shape;
  const float width = (float)mip_side(shape->width, canvas.level);
  const float height = (float)mip_side(shape->height, canvas.level);
  const vec4s white = v4(1, 1, 1, 1);
  paint_fill(canvas, color_from_hex(colors[canvas.slice % COUNT_OF(colors)]));
  paint_rect(canvas, v2(0, 0.76f * height), v2(width, height), color_of_level(canvas.level));
  if (height < 16) return;
  char text[24];
  snprintf(text, sizeof text, "LEVEL %d", canvas.level);
  const vec4s band = color_of_level(canvas.level);
  const vec4s ink =
      0.2126f * band.x + 0.7152f * band.y + 0.0722f * band.z > 0.2f ? v4(0, 0, 0, 1) : white;
  paint_text(canvas, text, v2(width / 2, 0.88f * height), height / 8, (Pen){ink, height / 50});
  paint_text(canvas, "TOP", v2(width / 2, 0.1f * height), height / 12, (Pen){white, height / 70});
  snprintf(text, sizeof text, "%d", canvas.slice);
  paint_text(canvas, shape->kind == TEXTURE_CUBE ? faces[canvas.slice] : text,
             v2(width / 2, 0.45f * height), height / 3, (Pen){white, height / 20});
}

// labelled-cards?kind=N&side=N&depth=N: a full chain in which every slice says which it is.
static bool make_cards(Step *step) {
  const int side = query_integer(step->arguments, "side", 256);
  const TextureShape shape = {.kind = query_integer(step->arguments, "kind", TEXTURE_CUBE),
                              .width = side,
                              .height = side,
                              .depth = query_integer(step->arguments, "depth", 1),
                              .levels = TEXTURE_MAX_LEVELS,
                              .srgb = true};
  if (!step_replace(step, texture_create(shape, step->error))) return false;
  Texture *texture = step->texture;
  for (int level = 0; level < texture->shape.levels; level++)
    for (int slice = 0; slice < texture_level_depth(&texture->shape, level); slice++)
      paint_card((Canvas){texture, level, slice});
  return true;
}

// headerless: the first slice as it is stored, and nothing else.
static bool make_headerless(Step *step) {
  const Texture *texture = step->texture;
  const TextureFormat format = texture_format_of(texture);
  return step_replace(step, bytes_create(texture_stored_slice(texture, 0, 0),
                                         texture_format_slice_bytes(&format, &texture->shape, 0),
                                         step->error));
}

const Maker texture_file_makers[] = {
    {"bytes", read_bytes, .heavy = true},
    {"unpack", unpack, BLOB_BYTES, .heavy = true},
    {"outline", make_outline, BLOB_BYTES, .heavy = true},
    {"labelled-cards", make_cards, .heavy = true},
    {"headerless", make_headerless, BLOB_TEXTURE, .heavy = true},
    {},
};
