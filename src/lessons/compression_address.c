// Where a texel's bytes lie: among blocks, in a PNG or a JPEG, and in a volume.
#include "formats/stream_sizes.h"
#include "lessons/compression_panes.h"

void block_address_card(const Scene *scene, const OpenBlock *block, Report *report) {
  const BlockCodec *codec = block->codec;
  report_card(report, PLACE_BENCH, "Finding texel (%d, %d)", block->x, block->y);
  const char *sum =
      codec->power_of_two
          ? frame_text(scene->frame, "morton(%d, %d)", block->column, block->row)
          : frame_text(scene->frame, "(%d × %d + %d)", block->row,
                       block_columns(codec, block->encoded->shape.width), block->column);
  report_code(report,
              "column = ⌊%d / %d⌋ = %d\nrow    = ⌊%d / %d⌋ = %d\nbyte   = %s × %d\n       = %zu",
              block->x, codec->block_width, block->column, block->y, codec->block_height,
              block->row, sum, codec->block_bytes, block->offset);
  if (block->bottom_first) report_text(report, "This file's rows count from the bottom.");
  if (codec->power_of_two)
    report_text(report, "Morton order interleaves the bits of the column and the row.");
  report_text(report, "Every block is the same size, so a sum finds any texel. In a PNG or JPEG, "
                      "where a texel starts depends on all that came before it.");
  const bool compares = param_on(scene, "streams");
  report_button(report, "Compare with PNG and JPEG", compares, "streams=%s",
                compares ? "off" : "on");
}

enum { BAR_LEFT = 170, BAR_WIDTH = 470, BAR_HEIGHT = 20, BAR_PITCH = 30 };

static void label_bar(float y, const char *name, double bytes, const char *read, Report *report) {
  const float middle = y + BAR_HEIGHT / 2.0f;
  figure_label(report, v2(BAR_LEFT - 8, middle), (Font){.anchor = ANCHOR_END}, "%s, %s", name,
               bytes_text(bytes).text);
  figure_label(report, v2(BAR_LEFT + BAR_WIDTH + 8, middle), (Font){ORANGE, .anchor = ANCHOR_START},
               "%s", read);
}

// Draws a file's bands, and returns the share of it that lies before a place, given in bands.
static float draw_bands(const StreamSize *size, int count, float place, float y, Report *report) {
  float total = 0, before = 0;
  for (int band = 0; band < count; band++) {
    total += (float)size->band_bytes[band];
    before += (float)size->band_bytes[band] * glm_clamp_zo(place - (float)band);
  }
  figure_rect(report, v2(BAR_LEFT, y), v2(BAR_WIDTH * before / total, BAR_HEIGHT),
              (Ink){.fill = ORANGE, .opacity = 0.75f});
  float x = BAR_LEFT;
  for (int band = 0; band < count; band++) {
    const float width = BAR_WIDTH * (float)size->band_bytes[band] / total;
    figure_rect(report, v2(x, y), v2(width, BAR_HEIGHT), (Ink){INK, .opacity = 0.45f});
    x += width;
  }
  return before / total;
}

void block_streams_card(const Scene *scene, const OpenBlock *block, Report *report) {
  const Bytes *bytes =
      cache_bytes(frame_text(scene->frame, "%s|stream-sizes",
                             frame_texture_recipe(scene->frame, &block->maps[0].texture)));
  if (!bytes) return;
  const StreamSizes *sizes = (const StreamSizes *)bytes->data;
  const TextureShape *shape = &block->encoded->shape;
  report_card(report, PLACE_WIDE, "What must be decoded to read texel (%d, %d)", block->x,
              block->y);
  report_figure(report, v2(BAR_LEFT + BAR_WIDTH + 150, 3 * BAR_PITCH - 6),
                "Three files, with the part that one texel needs");

  const float stored = (float)block->encoded->stored.level_bytes[0];
  const int words = block->codec->power_of_two ? 4 : 1;
  figure_rect(report, v2(BAR_LEFT, 2), v2(BAR_WIDTH, BAR_HEIGHT), (Ink){INK, .opacity = 0.45f});
  figure_rect(report, v2(BAR_LEFT + (BAR_WIDTH - 2) * (float)block->offset / stored, 2),
              v2(2, BAR_HEIGHT), (Ink){.fill = ORANGE});
  label_bar(2, "Blocks", stored,
            frame_text(scene->frame, "%d bytes", words * block->codec->block_bytes), report);

  const int band = block->y / sizes->band_rows, first_row = band * sizes->band_rows;
  const float place = (float)band + (float)(block->y + 1 - first_row) /
                                        (float)min_int(sizes->band_rows, shape->height - first_row);
  for (int is_png = 0; is_png < 2; is_png++) {
    const StreamSize *size = is_png ? &sizes->png : &sizes->jpeg;
    const float y = (float)(2 + BAR_PITCH * (1 + is_png));
    const float share = draw_bands(size, sizes->band_count, place, y, report);
    label_bar(
        y, is_png ? "PNG" : "JPEG", size->bytes,
        frame_text(scene->frame, "about %s", bytes_text(roundf(share * (float)size->bytes)).text),
        report);
  }
  report_text(report,
              "Each box is %d rows of the picture. Busy rows take more bytes, so no sum finds a "
              "texel: a decoder must start at the beginning. These are 8-bit files from "
              "stb_image_write, the JPEG at quality %d. Decoded for the GPU, either takes %s.",
              sizes->band_rows, STREAM_JPEG_QUALITY,
              bytes_text(4.0 * shape->width * shape->height).text);
}

void block_volume_card(const OpenBlock *block, int slice, Report *report) {
  const uint32_t slice_bytes = block->encoded->stored.level_bytes[0];
  report_card(report, PLACE_BENCH, "A volume is slices of blocks");
  report_figure(report, v2(PALETTE_WIDTH, 200), "The chosen slice and its blocks, in a stack");
  for (int i = VOLUME_SIDE - 1; i >= 0; i--) {
    const vec2s corner = v2(30 + 2 * (float)i, 68 - (float)i), size = v2(128, 128);
    if (i % 9 == 0) figure_rect(report, corner, size, (Ink){GREY, .opacity = 0.5f});
    if (i != slice) continue;
    figure_texture(report, corner, size, block->encoded, 0);
    pane_block_edges(&(Pane){corner, size, .scale = 2}, block_size(block), report);
    figure_rect(report, glms_vec2_muladds(block_corner(block), 2, corner),
                glms_vec2_scale(block_size(block), 2), (Ink){ORANGE, .width = 2});
  }
  report_value(report, "Slice starts at", "%d × %u = %u", slice, slice_bytes, slice * slice_bytes);
  report_value(report, "All slices", "%s", bytes_text((double)slice_bytes * VOLUME_SIDE).text);
  report_text(report, "A block is one texel deep, so each slice is encoded on its own.");
  report_button(report, "← slice", false,
                "slice=%d&flips=", (slice + VOLUME_SIDE - 1) % VOLUME_SIDE);
  report_button(report, "slice →", false, "slice=%d&flips=", (slice + 1) % VOLUME_SIDE);
}
