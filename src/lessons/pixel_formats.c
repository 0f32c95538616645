// One picture packed into each uncompressed format, and the bits of the texel under the pointer.
#include "formats/pixel_format.h"
#include "lessons/kit/shapes.h"
#include "lessons/lesson.h"
#include "lessons/pixel_formats_bits.h"
#include "render/gpu.h"

#include <string.h>

// What each choice means is texImage2D's internal format, format and type.
static const Param params[] = {
    {"format", "Format", PARAM_CHOICE, "rgba4444",
     CHOICES({"r8", "R, 8-bit unorm", "R8, RED, UNSIGNED_BYTE"},
             {"rg8", "RG, 8-bit unorm", "RG8, RG, UNSIGNED_BYTE"},
             {"rgb8", "RGB, 8-bit unorm", "RGB8, RGB, UNSIGNED_BYTE"},
             {"rgba8", "RGBA, 8-bit unorm", "RGBA8, RGBA, UNSIGNED_BYTE"},
             {"bgra8", "BGRA, 8-bit unorm", "RGBA8, RGBA, UNSIGNED_BYTE"},
             {"l8", "Luminance, 8-bit unorm", "RGBA8, RGBA, UNSIGNED_BYTE"},
             {"rgba8-snorm", "RGBA, 8-bit snorm", "RGBA8_SNORM, RGBA, BYTE"},
             {"rgba8ui", "RGBA, 8-bit uint", "RGBA8UI, RGBA_INTEGER, UNSIGNED_BYTE"},
             {"rgba8i", "RGBA, 8-bit sint", "RGBA8I, RGBA_INTEGER, BYTE"},
             {"rgba16f", "RGBA, half float", "RGBA16F, RGBA, HALF_FLOAT"},
             {"rgba32f", "RGBA, float", "RGBA32F, RGBA, FLOAT"},
             {"rgb565", "Packed 5-6-5", "RGB565, RGB, UNSIGNED_SHORT_5_6_5"},
             {"rgba4444", "Packed 4-4-4-4", "RGBA4, RGBA, UNSIGNED_SHORT_4_4_4_4"},
             {"rgba5551", "Packed 5-5-5-1", "RGB5_A1, RGBA, UNSIGNED_SHORT_5_5_5_1"},
             {"rgb10a2", "Packed 10-10-10-2", "RGB10_A2, RGBA, UNSIGNED_INT_2_10_10_10_REV"},
             {"r11g11b10f", "Floats 11-11-10", "R11F_G11F_B10F, RGB, UNSIGNED_INT_10F_11F_11F_REV"},
             {"rgb9e5", "Shared exponent", "RGB9_E5, RGB, UNSIGNED_INT_5_9_9_9_REV"})},
    {"space", "Holds", PARAM_CHOICE, "srgb",
     CHOICES({"srgb", "sRGB codes"}, {"linear", "Linear light"}),
     .when = "format!=rgba16f|rgba32f|r11g11b10f|rgb9e5"},
    {"exposure", "Exposure", PARAM_NUMBER, "0", .min = -4, .max = 6, .step = 0.25f},
    {"texture", "Texture", PARAM_CHOICE, "dusk",
     CHOICES({"dusk", "Dusk and ramps", "dusk|keep"}, PICTURE_CHOICES, CHOICE_FILE),
     .file = FILE_PICTURE},
    {},
};

static const PixelFormat *chosen_format(const Scene *scene) {
  return pixel_format_named(param_choice(scene, "format")->name);
}

static bool holds_srgb(const Scene *scene) {
  const NumberKind number = chosen_format(scene)->number;
  return param_is(scene, "space", "srgb") && number != NUMBER_FLOAT &&
         number != NUMBER_SHARED_EXPONENT;
}

// BGRA and luminance go up as RGBA, which has an sRGB form too.
static bool gpu_decodes_srgb(const Scene *scene) {
  const PixelFormat *format = chosen_format(scene);
  return holds_srgb(scene) && (format->gl_srgb_internal_format || !format->gl_internal_format);
}

static Map packed_map(const Scene *scene) {
  // Integer formats may not be filtered, and one texel's bits are the subject.
  return (Map){"picture",
               {.source = frame_text(scene->frame, "%s|pack?format=%s&srgb=%d",
                                     param_recipe(scene, "texture"), chosen_format(scene)->name,
                                     holds_srgb(scene)),
                .space = gpu_decodes_srgb(scene) ? SPACE_COLOR : SPACE_DATA,
                .mips = MIPS_AS_GIVEN,
                .straight = true},
               {.wrap_s = WRAP_CLAMP, .wrap_t = WRAP_CLAMP}};
}

static void describe(const Scene *scene, Frame *frame) {
  const Map map = packed_map(scene);
  const Texture *texture = map_texture(scene, &map);
  if (!texture) return;
  const NumberKind number = chosen_format(scene)->number;
  const vec2s half_size = v2((float)texture->shape.width / (float)texture->shape.height, 1);
  const Camera camera = camera_fitting(scene, glms_vec2_scale(half_size, 1.04f));
  frame_draw(
      frame,
      (Draw){.shader = number == NUMBER_UINT   ? "pixel_formats_uint.frag"
                       : number == NUMBER_SINT ? "pixel_formats_sint.frag"
                                               : "pixel_formats.frag",
             .mesh = "square",
             .model = placed(v3(0, 0, 0), v3(half_size.x, half_size.y, 1)),
             .camera = &camera,
             .maps = {map},
             .uniforms = {{"u_is_signed", {number == NUMBER_SNORM || number == NUMBER_SINT}},
                          {"u_decodes_srgb", {holds_srgb(scene) && !gpu_decodes_srgb(scene)}}},
             .depth = DEPTH_OFF});
}

static void explain_texel(const Scene *scene, const Probe *probe, Report *report) {
  const ProbedLookup *probed = probe ? probe_lookup(probe, "picture") : nullptr;
  if (!probed || !probed->texture) {
    report_card(report, PLACE_WIDE, "One texel");
    report_text(report, "Point at the picture to see a texel's bits.");
    return;
  }
  const PixelFormat *format = chosen_format(scene);
  const TextureShape *shape = &probed->texture->shape;
  const int x = clamp_int((int)(probed->lookup.at.x * (float)shape->width), 0, shape->width - 1);
  const int y = clamp_int((int)(probed->lookup.at.y * (float)shape->height), 0, shape->height - 1);
  const size_t offset = ((size_t)y * shape->width + x) * format->bytes;
  const uint8_t *texel = texture_stored_level(probed->texture, 0) + offset;
  report_card(report, PLACE_WIDE, "%s: texel (%d, %d), at byte %zu",
              param_choice(scene, "format")->label, x, y, offset);
  texel_bits_figure(report, format, texel);
  texel_bits_table(report, format, texel);
  const Texture *source = cache_texture(param_recipe(scene, "texture"));
  const Watch *light = probe_watch(probe, "light");
  if (!source || !light) return;
  report_color(report, "The picture's light",
               texture_get(source, (TexelAt){x, source->bottom_first ? y : shape->height - 1 - y}));
  report_color(report, "What this format gives back", light->value);
}

static void explain_memory(const Scene *scene, const Texture *texture, Report *report) {
  const PixelFormat *format = chosen_format(scene);
  TextureShape shape = texture->shape;
  report_card(report, PLACE_SIDE, "Memory: %s", param_choice(scene, "format")->label);
  report_value(report, "A texel", "%d bits", 8 * format->bytes);
  report_value(report, "Level 0", "%d × %d × %d = %s", shape.width, shape.height, format->bytes,
               bytes_text(texture->stored.level_bytes[0]).text);
  report_value(
      report, "With mips", "%s",
      bytes_text((double)texture_texels_before(&shape, texture_full_levels(&shape)) * format->bytes)
          .text);
  const char *refusal = gpu_refuses_stored(texture);
  if (format->luminance) refusal = "WebGL2 has no sized luminance format";
  if (refusal)
    report_alert(report, "Simulated: %s, so the texels were unpacked to RGBA first.", refusal);
  else if (format->bytes == 3)
    report_text(report, "Most GPUs pad a three-byte texel to four.");
  if (holds_srgb(scene) && !gpu_decodes_srgb(scene))
    report_text(report, "This format has no sRGB form, so the shader decodes the codes.");
}

static void explain_descriptor(const Scene *scene, const Texture *texture, Report *report) {
  const PixelFormat *format = chosen_format(scene);
  const char *enums = param_choice(scene, "format")->means;
  if (gpu_decodes_srgb(scene))
    enums = format->bytes == 3 ? "SRGB8, RGB, UNSIGNED_BYTE" : "SRGB8_ALPHA8, RGBA, UNSIGNED_BYTE";
  if (texture->shape.floats && gpu_refuses_stored(texture)) enums = "RGBA16F, RGBA, FLOAT";
  static const char *const labels[] = {"internal format", "format", "type"};
  report_card(report, PLACE_BENCH, "The texture's descriptor");
  Text lines = {};
  for (int i = 0; i < COUNT_OF(labels); i++) {
    const int length = (int)strcspn(enums, ",");
    text_format(&lines, "%s%s:\n  %.*s", i ? "\n" : "", labels[i], length, enums);
    enums += enums[length] ? length + 2 : length;
  }
  report_code(report, "%s", text_string(&lines));
  text_release(&lines);
  report_value(report, "Target", "TEXTURE_2D");
  report_value(report, "Size", "%d × %d, 1 level", texture->shape.width, texture->shape.height);
  report_value(report, "Read through", "%ssampler2D",
               format->number == NUMBER_UINT   ? "u"
               : format->number == NUMBER_SINT ? "i"
                                               : "");
  report_value(report, "Filters", "%s",
               pixel_format_is_integer(format)       ? "NEAREST only"
               : format->channels[0].bit_count == 32 ? "LINEAR needs an extension"
                                                     : "All");
}

static void explain_limits(Report *report) {
  const GpuLimits *limits = gpu_limits();
  report_card(report, PLACE_BENCH, "This GPU's limits");
  report_table(report, "Limit|Here|WebGL2 promises");
  const struct {
    const char *name;
    int here, promised;
  } rows[] = {{"2D side", limits->texture_side, 2048},
              {"Cube side", limits->cube_side, 2048},
              {"3D side", limits->volume_side, 256},
              {"Array layers", limits->layers, 256}};
  for (int i = 0; i < COUNT_OF(rows); i++) {
    report_row(report, false);
    report_cell(report, "%s", rows[i].name);
    report_cell(report, "%d", rows[i].here);
    report_cell(report, "%d", rows[i].promised);
  }
  report_value(report, "Filters 32-bit floats", "%s",
               gpu_has(FEATURE_FLOAT_FILTERING) ? "yes" : "no");
  report_value(report, "Draws into floats", "%s", gpu_has(FEATURE_FLOAT_TARGETS) ? "yes" : "no");
}

static void explain(const Scene *scene, const Probe *probe, Report *report) {
  const Map map = packed_map(scene);
  const Texture *texture = map_texture(scene, &map);
  if (!texture) return;
  explain_memory(scene, texture, report);
  explain_texel(scene, probe, report);
  explain_descriptor(scene, texture, report);
  explain_limits(report);
}

const Lesson pixel_formats_lesson = {
    .id = "pixel-formats",
    .title = "Pixel formats",
    .chapter = CHAPTER_STORAGE,
    .groups = {params},
    .opening = "distance=3",
    .controls = "format space exposure texture",
    .compare = "b.format=rgba16f",
    .steering = STEER_ZOOM,
    .reads_probe = true,
    .describe = describe,
    .explain = explain,
};
