// A texture file opened up: its header beside its bytes, and every level, face and layer.
#include "core/query.h"
#include "lessons/files_cards.h"
#include "lessons/files_sheet.h"
#include "lessons/kit/pictures.h"
#include "lessons/lesson.h"
#include "render/gpu.h"

#define GRID "lettered-grid|resize?width=256&height=256"
#define MAP_AS_RAW                                                                                 \
  "picture?asset=land.png|globe|keep|resize?width=512&height=256|encode?format=rgb8|headerless"

// Each example means a recipe for the bytes of a file.
static const Param params[] = {
    {"texture", "File", PARAM_CHOICE, "dds-cube",
     CHOICES({"dds", "DDS: BC1 with mips",
              GRID "|prepare?space=color|encode?format=bc1|write?container=dds"},
             {"dds-cube", "DDS: a cube map",
              "labelled-cards?kind=1|encode?format=bc1|write?container=dds"},
             {"dds-array", "DDS, DX10: an array",
              "labelled-cards?kind=2&side=128&depth=4|encode?format=bc7|write?container=dds"},
             {"ktx2-cube", "KTX2: the same cube",
              "labelled-cards?kind=1|encode?format=bc1|write?container=ktx2"},
             {"ktx2-volume", "KTX2: a volume",
              "labelled-cards?kind=3&side=128&depth=8|write?container=ktx2"},
             {"astc", ".astc: 6×6 blocks", GRID "|encode?format=astc-6x6|write?container=astc"},
             {"raw", ".raw: no header", MAP_AS_RAW},
             {"raw-swapped", ".raw: sides swapped", MAP_AS_RAW}, CHOICE_FILE),
     .file = FILE_PICTURE},
    {"space", "Texels hold", PARAM_CHOICE, "tagged",
     CHOICES({"tagged", "What the file says"}, {"srgb", "sRGB colours"},
             {"linear", "Linear numbers"})},
    {"level", "Level", PARAM_INTEGER, "0", .max = TEXTURE_MAX_LEVELS - 1, .hidden = true},
    {"slice", "Face, layer or slice", PARAM_INTEGER, "0", .max = TEXTURE_MAX_SIDE - 1,
     .hidden = true},
    {},
};

static const char *raw_layout(const Scene *scene) {
  if (param_is(scene, "texture", "raw")) return "512x256:rgb8";
  if (param_is(scene, "texture", "raw-swapped")) return "256x512:rgb8";
  const bool is_raw =
      param_is(scene, "texture", "file") && file_has_extension(param_text(scene, "texture"), "raw");
  return is_raw ? param_text(scene, "raw") : "";
}

// The recipe that gives the file's bytes to a maker.
static const char *file_through(const Scene *scene, const char *maker) {
  Text recipe = {};
  if (param_is(scene, "texture", "file")) {
    text_add(&recipe, "bytes?file=");
    query_escape(&recipe, param_text(scene, "texture"));
  } else {
    text_format(&recipe, "%s|keep", param_recipe(scene, "texture"));
  }
  text_format(&recipe, "|%s?raw=", maker);
  query_escape(&recipe, raw_layout(scene));
  const char *kept = frame_text(scene->frame, "%s", text_string(&recipe));
  text_release(&recipe);
  return kept;
}

static Opened open_file(const Scene *scene) {
  static const char *const samplers[] = {"picture", "cube", "array", "volume"};
  static const Space spaces[] = {SPACE_TAGGED, SPACE_COLOR, SPACE_DATA};
  const Bytes *bytes = cache_bytes(file_through(scene, "outline"));
  if (!bytes) return (Opened){};
  const FileOutline *outline = (const FileOutline *)bytes->data;
  Opened opened = {outline};
  if (*outline->refusal) return opened;
  opened.map =
      (Map){samplers[outline->kind],
            {.source = *outline->container ? file_through(scene, "unpack")
                                           : param_recipe(scene, "texture"),
             .kind = outline->kind,
             .space = spaces[param_integer(scene, "space")],
             .mips = MIPS_AS_GIVEN},
            {FILTER_NEAREST_MIPMAP_NEAREST, FILTER_NEAREST, WRAP_CLAMP, WRAP_CLAMP, WRAP_CLAMP}};
  opened.texture = map_texture(scene, &opened.map);
  if (!opened.texture) return opened;
  opened.level = min_int(param_integer(scene, "level"), opened.texture->shape.levels - 1);
  opened.slices = texture_level_depth(&opened.texture->shape, opened.level);
  opened.slice = min_int(param_integer(scene, "slice"), opened.slices - 1);
  return opened;
}

static void describe(const Scene *scene, Frame *) {
  const Opened opened = open_file(scene);
  if (opened.texture) sheet_draw(scene, &opened);
}

static void add_steps(Report *report, const char *key, const char *noun, int now, int count,
                      Frame *frame) {
  if (count < 2) return;
  report_button(report, frame_text(frame, "← %s", noun), false, "%s=%d", key,
                (now + count - 1) % count);
  report_button(report, frame_text(frame, "%s →", noun), false, "%s=%d", key, (now + 1) % count);
}

static void add_downloads(const Scene *scene, const Opened *opened, Report *report) {
  const char *source = opened->map.texture.source;
  const bool is_picture = !*opened->outline->container;
  report_text(report, "Save it as:");
  // A picture has no levels of its own, and a texture file keeps those that it has.
  if (is_picture) source = frame_text(scene->frame, "%s|prepare?space=tagged", source);
  if (is_picture || opened->outline->fits_dds)
    report_download(report, "DDS", "texture.dds",
                    frame_text(scene->frame, "%s|write?container=dds", source));
  report_download(report, "KTX2", "texture.ktx2",
                  frame_text(scene->frame, "%s|write?container=ktx2", source));
  if (opened->outline->fits_astc)
    report_download(report, ".astc", "texture.astc",
                    frame_text(scene->frame, "%s|write?container=astc", source));
}

static void explain_contents(const Opened *opened, Report *report) {
  static const char *const spaces[] = {"not stated", "linear", "sRGB"};
  const FileOutline *outline = opened->outline;
  report_value(report, "Format", "%s%s", outline->format,
               outline->premultiplied ? ", premultiplied" : "");
  report_value(report, "Size", "%d × %d", outline->width, outline->height);
  report_value(report, "Levels", "%d", outline->levels);
  if (outline->faces > 1) report_value(report, "Faces", "%d", outline->faces);
  if (outline->layers > 1) report_value(report, "Layers", "%d", outline->layers);
  if (outline->depth > 1) report_value(report, "Slices", "%d at level 0", outline->depth);
  report_value(report, "Colour space", "%s", spaces[outline->color_space]);
  report_value(report, "First row", "%s", outline->bottom_first ? "bottom" : "top");
  const char *refusal =
      *opened->texture->stored.name ? gpu_refuses_stored(opened->texture) : nullptr;
  if (refusal && !opened->texture->stored.gl_internal_format)
    refusal = "WebGL2 has no sized form of it that can be filtered";
  if (refusal)
    report_text(report, "It was decoded on the CPU, because %s.", refusal);
  else if (*opened->texture->stored.name)
    report_text(report, "It went to the GPU byte for byte.");
}

static void explain(const Scene *scene, const Probe *, Report *report) {
  const Opened opened = open_file(scene);
  const FileOutline *outline = opened.outline;
  if (!outline) return;
  const bool is_container = *outline->container;
  report_card(report, PLACE_SIDE, "%s, %s", is_container ? outline->container : "A picture",
              bytes_text(outline->file_bytes).text);
  if (*outline->refusal) report_alert(report, "It cannot be shown: %s.", outline->refusal);
  if (!is_container)
    report_text(report, "This is no texture file: it must be decoded whole before a GPU can read "
                        "it. Save it as one, and open that.");
  if (opened.texture) {
    if (is_container) explain_contents(&opened, report);
    add_steps(report, "level", "level", opened.level, opened.texture->shape.levels, scene->frame);
    add_steps(report, "slice", slice_noun(&opened), opened.slice, opened.slices, scene->frame);
    add_downloads(scene, &opened, report);
    sheet_explain(scene, &opened, report);
  }
  if (!is_container) return;
  outline_order_card(report, outline, opened.level, opened.slice);
  outline_fields_card(report, outline);
}

static void act(const Scene *scene, Action action, Text *patch) {
  const Opened opened = open_file(scene);
  if (!opened.texture) return;
  if (same_text(action.id, "run")) {
    const OutlineField *run = outline_run_at(opened.outline, action.at);
    if (run) text_format(patch, "&level=%d&slice=%d", run->level, run->slice);
    return;
  }
  sheet_act(scene, &opened, action, patch);
}

const Lesson files_lesson = {
    .id = "files",
    .title = "Texture files",
    .chapter = CHAPTER_STORAGE,
    .groups = {params},
    .controls = "texture space",
    .compare = "b.space=linear",
    .steering = STEER_NONE,
    .describe = describe,
    .explain = explain,
    .act = act,
};
