// A picture in a block format, beside two close-ups of the block that is open.
#include "formats/container.h"
#include "lessons/compression_panes.h"
#include "makers/block_facts.h"
#include "render/gpu.h"

#define ASTC(width, height) {"astc-" #width "x" #height, "ASTC " #width "×" #height}

#define VOLUME "agate|keep"

static const Param params[] = {
    {"format", "Format", PARAM_CHOICE, "bc1",
     CHOICES({"bc1", "BC1 (DXT1)"}, {"bc1a", "BC1 with 1-bit alpha"}, {"bc2", "BC2 (DXT3)"},
             {"dxt2", "DXT2: BC2, premultiplied"}, {"bc3", "BC3 (DXT5)"},
             {"dxt4", "DXT4: BC3, premultiplied"}, {"bc4", "BC4: one channel"},
             {"bc4-signed", "BC4, signed"}, {"bc5", "BC5: two channels"},
             {"bc5-signed", "BC5, signed"}, {"bc6h", "BC6H: HDR"}, {"bc6h-signed", "BC6H, signed"},
             {"bc7", "BC7"}, {"etc1", "ETC1"}, {"etc2", "ETC2"},
             {"etc2-a1", "ETC2 with 1-bit alpha"}, {"etc2-rgba", "ETC2 with EAC alpha"},
             {"eac-r11", "EAC: one channel"}, {"eac-r11-signed", "EAC: one, signed"},
             {"eac-rg11", "EAC: two channels"}, {"eac-rg11-signed", "EAC: two, signed"}, ASTC(4, 4),
             ASTC(5, 4), ASTC(5, 5), ASTC(6, 5), ASTC(6, 6), ASTC(8, 5), ASTC(8, 6), ASTC(8, 8),
             ASTC(10, 5), ASTC(10, 6), ASTC(10, 8), ASTC(10, 10), ASTC(12, 10), ASTC(12, 12),
             {"pvrtc-4", "PVRTC, 4 bits"}, {"pvrtc-2", "PVRTC, 2 bits"})},
    {"texture", "Picture", PARAM_CHOICE, "billiards",
     CHOICES({"billiards", "Billiard balls", "billiards|keep"},
             {"cut-out", "Billiard balls with alpha", "billiards?alpha=1|keep"},
             {"panorama", "HDR panorama", "picture?asset=arcade.hdr|keep"},
             {"normals", "Normal map", "bricks?map=normal|keep"},
             {"grid", "Lettered grid", "lettered-grid"}, {"volume", "A volume's slices", VOLUME},
             CHOICE_FILE),
     .file = FILE_PICTURE},
    {"show", "Show", PARAM_CHOICE, "compressed",
     CHOICES({"compressed", "Compressed"}, {"original", "Original"}, {"error", "Error map"},
             {"alpha", "Alpha"})},
    {"quality", "Encoder", PARAM_CHOICE, "quick", CHOICES({"quick", "Quick"}, {"best", "Thorough"}),
     .when = "format!=bc6h&format!=bc6h-signed"},
    {"error_gain", "Gain of the error map", PARAM_NUMBER, "8", .min = 1, .max = 64,
     .logarithmic = true, .when = "show=error"},
    {"exposure", "Exposure, in stops", PARAM_NUMBER, "0", .min = -8, .max = 4, .step = 0.5f,
     .when = "texture=panorama|file"},
    {"slice", "Slice", PARAM_INTEGER, "32", .max = VOLUME_SIDE - 1, .when = "texture=volume"},
    {"streams", "Compare with PNG and JPEG", PARAM_TOGGLE, "off"},
    {"recode", "Encode a compressed file again", PARAM_TOGGLE, "off", .hidden = true},
    {"texel", "Chosen texel", PARAM_POINT, "65,161", .max = TEXTURE_MAX_SIDE - 1, .hidden = true},
    {"flips", "Flipped bits", PARAM_TEXT, "", .hidden = true, .accepts = flips_accepts},
    {"turn", "Turn of the colour space", PARAM_NUMBER, "25", .max = 360, .hidden = true},
    {},
};

static const char *encoder_arguments(const Scene *scene) {
  return frame_text(scene->frame, "format=%s&quality=%s", param_choice(scene, "format")->name,
                    param_choice(scene, "quality")->name);
}

static TextureRecipe original_recipe(const Scene *scene) {
  const char *source = param_recipe(scene, "texture");
  if (param_is(scene, "texture", "volume"))
    source = frame_text(scene->frame, "%s|slice?index=%d", source, param_integer(scene, "slice"));
  if (block_codec_named(param_choice(scene, "format")->name)->power_of_two)
    source = frame_text(scene->frame, "%s|power-of-two", source);
  return as_stored(source, MIPS_DEFAULT);
}

// False until the picture is encoded.
static bool open_chosen_block(const Scene *scene, OpenBlock *block) {
  *block = (OpenBlock){
      .maps = {{"original", original_recipe(scene)}, {"compressed", original_recipe(scene)}}};
  block->maps[1].texture.then =
      frame_text(scene->frame, "encode-scored?%s", encoder_arguments(scene));
  if (param_is(scene, "texture", "file")) {
    const char *file = param_recipe(scene, "texture");
    const Bytes *bytes = cache_bytes(frame_text(scene->frame, "%s|block-facts", file));
    if (!bytes) return false;
    const BlockFacts *facts = (const BlockFacts *)bytes->data;
    block->file_codec = block_codec_named(facts->format);
    block->is_files_own = block->file_codec && !param_on(scene, "recode");
    block->bottom_first = block->is_files_own && facts->bottom_first;
    if (block->is_files_own)
      block->maps[0].texture = block->maps[1].texture =
          as_stored(frame_text(scene->frame, "%s|own-blocks", file), MIPS_AS_GIVEN);
  }
  return block_open(scene, block);
}

static void describe(const Scene *scene, Frame *) {
  OpenBlock block;
  if (open_chosen_block(scene, &block)) panes_draw(scene, &block);
}

static void report_psnr(Report *report, const char *label, double decibels) {
  if (isinf(decibels))
    report_value(report, label, "no error");
  else
    report_value(report, label, "%.2f dB", decibels);
}

static void offer_files(const Scene *scene, const OpenBlock *block, Report *report) {
  static const Choice containers[] = {
      {"dds", "Save DDS"}, {"ktx2", "Save KTX2"}, {"astc", "Save .astc"}};
  TextureRecipe whole = original_recipe(scene);
  if (param_is(scene, "texture", "volume")) {
    whole.source = VOLUME;
    whole.kind = TEXTURE_3D;
  }
  const char *source = frame_texture_recipe(scene->frame, &whole);
  for (const Choice *container = containers; container < containers + COUNT_OF(containers);
       container++)
    if (container_check_format(container->name, block->codec->name, &(Error){}))
      report_download(report, container->label,
                      frame_text(scene->frame, "%s-%s.%s", param_choice(scene, "texture")->name,
                                 block->codec->name, container->name),
                      frame_text(scene->frame, "%s|encode?%s|write?container=%s", source,
                                 encoder_arguments(scene), container->name));
}

static void explain_loss(const OpenBlock *block, Report *report) {
  const EncodingScore *score = &block->score;
  const int channels = block->codec->channels;
  report_psnr(report,
              channels == 1   ? "PSNR of R"
              : channels == 2 ? "PSNR of RG"
                              : "PSNR",
              score->color_psnr);
  if (score->translucent && channels == 4) report_psnr(report, "Of alpha", score->alpha_psnr);
  if (score->translucent && channels < 4) report_value(report, "Alpha", "lost");
}

static void explain_own_format(const Scene *scene, const OpenBlock *block, Report *report) {
  const char *chosen = block_codec_named(param_choice(scene, "format")->name)->title;
  if (block->is_files_own) {
    report_alert(report, "These are the file's own blocks. With no original, there is no PSNR.");
    report_button(report, frame_text(scene->frame, "Encode it again as %s", chosen), false,
                  "recode=on&flips=");
  } else {
    report_alert(report, "The file was already %s. The PSNR counts only the further loss.",
                 block->file_codec->title);
    report_button(report, "Show it as stored", false, "recode=off&flips=");
  }
}

static void explain_cost(const Scene *scene, const OpenBlock *block, Report *report) {
  const BlockCodec *codec = block->codec;
  const TextureShape *shape = &block->encoded->shape;
  const double bytes = block->encoded->stored.level_bytes[0];
  const bool is_hdr = texture_format_of(block->original).hdr;
  const double plain = (double)shape->width * shape->height * (is_hdr ? 8 : 4);
  report_card(report, PLACE_SIDE, "%d×%d in %s", shape->width, shape->height, codec->title);
  report_value(report, "Size", "%s, at %.3g bits a texel", bytes_text(bytes).text,
               8.0 * codec->block_bytes / (codec->block_width * codec->block_height));
  report_value(report, is_hdr ? "As RGBA16F" : "As RGBA8", "%s, or %.3g times that",
               bytes_text(plain).text, plain / bytes);
  if (!block->is_files_own) explain_loss(block, report);
  if (block->score.tone_mapped) report_text(report, "Light is shown and compared as c / (1 + c).");
  const char *refusal = gpu_refuses_stored(block->encoded);
  if (refusal)
    report_alert(report, "The blocks were decoded on the CPU, because %s.", refusal);
  else
    report_text(report, "The GPU holds these blocks, and decodes them.");
  if (block->file_codec) explain_own_format(scene, block, report);
  if (block->is_files_own) return;
  report_text(report, "%s%sProduction encoders do better.",
              codec->encoder_limits ? codec->encoder_limits : "", codec->encoder_limits ? " " : "");
  offer_files(scene, block, report);
}

static void explain(const Scene *scene, const Probe *, Report *report) {
  OpenBlock block;
  BlockReading reading;
  if (!open_chosen_block(scene, &block) || !block_read(&block, &reading)) return;
  panes_explain(scene, &block, report);
  explain_cost(scene, &block, report);
  // A step that asks for this card should not have to scroll past the bits to it.
  if (param_on(scene, "streams")) block_streams_card(scene, &block, report);
  block_bits_card(&reading, report);
  block_texels_card(&reading, report);
  block_palette_card(&reading, param_number(scene, "turn"), report);
  if (param_is(scene, "texture", "volume"))
    block_volume_card(&block, param_integer(scene, "slice"), report);
  block_address_card(scene, &block, report);
  block_fields_card(&reading, report);
}

static void act(const Scene *scene, Action action, Text *patch) {
  OpenBlock block;
  if (!open_chosen_block(scene, &block)) return;
  if (same_text(action.id, "turn"))
    patch_number(scene, patch, "turn", 360 * action.at.x / PALETTE_WIDTH);
  if (same_text(action.id, "bit") && action.pressed) block_flip_at(&block, action.at, patch);
  panes_act(scene, &block, action, patch);
}

const Lesson compression_lesson = {
    .id = "compression",
    .title = "Block compression",
    .chapter = CHAPTER_STORAGE,
    .groups = {params},
    .controls = "format texture show quality",
    .compare = "b.format=bc7",
    .steering = STEER_ZOOM,
    .describe = describe,
    .explain = explain,
    .act = act,
};
