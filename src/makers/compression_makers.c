// What the compression lesson needs beyond `encode`.
#include "core/mips.h"
#include "formats/encoding_score.h"
#include "formats/stream_sizes.h"
#include "makers/block_facts.h"
#include "makers/host.h"
#include "makers/maker.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// As `encode`, with the score that encoding_score_of reads.
static bool encode_scored(Step *step) {
  const EncodeOptions options = {
      .format = query_text(step->arguments, "format", "bc1"),
      .best = same_text(query_text(step->arguments, "quality", nullptr), "best"),
      .progress = host_progress};
  if (step->texture->bottom_first) texture_flip(step->texture);
  Texture *encoded = texture_encode(step->texture, options, step->error);
  if (encoded && encoding_score_attach(&encoded, step->texture, step->error))
    return step_replace(step, encoded);
  free(encoded);
  return false;
}

static bool block_facts(Step *step) {
  BlockFacts facts = {.bottom_first = step->texture->bottom_first};
  snprintf(facts.format, sizeof facts.format, "%s", texture_format_of(step->texture).name);
  return step_replace(step, bytes_create(&facts, sizeof facts, step->error));
}

// A compressed file's first slice, untouched, and scored against itself. Whichever row the file
// starts with counts as the top.
static bool own_blocks(Step *step) {
  const Texture *whole = step->texture;
  const TextureFormat format = texture_format_of(whole);
  TextureShape shape = whole->shape;
  if (shape.kind != TEXTURE_2D)
    blob_add_note(step->blob, "The file has several slices, of which this shows the first.");
  shape.kind = TEXTURE_2D;
  shape.depth = 1;
  shape.levels = min_int(shape.levels, texture_full_levels(&shape));
  Texture *first = texture_create_stored(shape, &format, step->error);
  if (!first) return false;
  for (int level = 0; level < shape.levels; level++)
    memcpy(texture_stored_level(first, level), texture_stored_slice(whole, level, 0),
           first->stored.level_bytes[level]);
  first->premultiplied = whole->premultiplied;
  texture_decode_stored(first, shape.srgb);
  step_replace(step, first);
  return encoding_score_attach(&step->texture, first, step->error);
}

static bool make_stream_sizes(Step *step) {
  StreamSizes sizes;
  return stream_sizes_measure(step->texture, &sizes, host_progress, step->error) &&
         step_replace(step, bytes_create(&sizes, sizeof sizes, step->error));
}

// Done before encoding for PVRTC, so that the original has the same texels to compare.
static bool power_of_two(Step *step) {
  const TextureShape shape = step->texture->shape;
  const int width = 1 << lround(log2(shape.width)), height = 1 << lround(log2(shape.height));
  if (width == shape.width && height == shape.height) return true;
  const MipOptions options = {.kernel = KERNEL_LANCZOS};
  if (!step_replace(step, texture_resize(step->texture, width, height, options, step->error)))
    return false;
  blob_add_note(step->blob, "%d×%d was resized to %d×%d, since this format needs powers of two.",
                shape.width, shape.height, width, height);
  return true;
}

// slice?index=N
static bool one_slice(Step *step) {
  const Texture *whole = step->texture;
  TextureShape shape = whole->shape;
  const int index = clamp_int(query_integer(step->arguments, "index", 0), 0, shape.depth - 1);
  shape.kind = TEXTURE_2D;
  shape.depth = shape.levels = 1;
  Texture *slice = texture_create(shape, step->error);
  if (!slice) return false;
  slice->bottom_first = whole->bottom_first;
  slice->premultiplied = whole->premultiplied;
  memcpy(slice->data, texture_texels(whole, 0, index),
         (size_t)shape.width * (size_t)shape.height * texture_texel_bytes(&shape));
  return step_replace(step, slice);
}

// blocks?format=NAME&across=N&srgb=1&hex=BYTES: a texture of N×N blocks with just these bytes.
static bool from_blocks(Step *step) {
  const char *hex = query_text(step->arguments, "hex", "");
  const int across = clamp_int(query_integer(step->arguments, "across", 1), 1, 8);
  TextureFormat format;
  if (!texture_format_named(query_text(step->arguments, "format", ""), &format, step->error))
    return false;
  const BlockCodec *codec = format.codec;
  const TextureShape shape = {.width = codec ? across * codec->block_width : 1,
                              .height = codec ? across * codec->block_height : 1,
                              .srgb = query_integer(step->arguments, "srgb", 0)};
  if (!codec || strlen(hex) != 2 * block_image_bytes(codec, shape.width, shape.height))
    return FAIL(step->error, ERROR_BAD_FILE, "these bytes are not whole %s blocks", format.name);
  if (!step_replace(step, texture_create_stored(shape, &format, step->error))) return false;
  for (uint8_t *byte = texture_stored_level(step->texture, 0); *hex; hex += 2)
    *byte++ = (uint8_t)strtol((char[]){hex[0], hex[1], '\0'}, nullptr, 16);
  step->texture->premultiplied = codec->premultiplied;
  texture_decode_stored(step->texture, shape.srgb);
  return true;
}

const Maker compression_makers[] = {
    {.name = "encode-scored", .make = encode_scored, .takes = BLOB_TEXTURE, .heavy = true},
    {.name = "block-facts", .make = block_facts, .takes = BLOB_TEXTURE},
    {.name = "own-blocks", .make = own_blocks, .takes = BLOB_TEXTURE, .heavy = true},
    {.name = "stream-sizes", .make = make_stream_sizes, .takes = BLOB_TEXTURE, .heavy = true},
    {.name = "power-of-two", .make = power_of_two, .takes = BLOB_TEXTURE, .heavy = true},
    {.name = "slice", .make = one_slice, .takes = BLOB_TEXTURE},
    {.name = "blocks", .make = from_blocks},
    {},
};
