// Every block codec's speed and PSNR beside stb_dxt's, on the pictures given or on a generated one.
// `--only=PREFIX` keeps the codecs whose names start so.
#include "core/color.h"
#include "core/psnr.h"
#include "core/random.h"
#include "formats/block_codec.h"
#include "support/photos.h"
#include "support/timing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define STB_DXT_IMPLEMENTATION
#include <stb/stb_dxt.h>

enum { MOST_PICTURES = 32, GENERATED_SIDE = 512 };

static Texture *pictures[MOST_PICTURES];
static int picture_count;

typedef struct {
  double encode_speed, decode_speed; // In Mpixel/s.
  double psnr;
} Result;

static void *must(void *pointer, const char *what) {
  if (pointer) return pointer;
  fprintf(stderr, "codecs: %s\n", what);
  exit(1);
}

// Shaded, grainy patches with hard edges between them.
static Texture *generate_picture() {
  const TextureShape shape = {.width = GENERATED_SIDE, .height = GENERATED_SIDE};
  Texture *picture = must(texture_create(shape, &(Error){}), "out of memory");
  uint8_t *texel = texture_texels(picture, 0, 0);
  uint32_t seed = 1;
  for (int y = 0; y < GENERATED_SIDE; y++)
    for (int x = 0; x < GENERATED_SIDE; x++, texel += 4) {
      const float u = (float)x / 23 + sinf((float)y / 17), v = (float)y / 29 + sinf((float)x / 13);
      const uint32_t patch = random_hash((uint32_t)(u + 1) * 64 + (uint32_t)(v + 1));
      const float light = 0.7f + 0.25f * sinf(3 * u) * cosf(2 * v) + 0.08f * random_unit(&seed);
      for (int i = 0; i < 3; i++)
        texel[i] = unorm_to_byte(light * (0.3f + (float)(patch >> 8 * i & 255) / 400));
    }
  return picture;
}

// The picture made opaque, as the codec takes it: cropped to powers of two, or as floats.
static BlockImage prepare(const Texture *picture, const BlockCodec *codec, bool best) {
  BlockImage image = {codec, picture->shape.width, picture->shape.height, .best = best};
  if (codec->power_of_two) {
    image.width = 1 << (mip_level_count(image.width, 1, 1) - 1);
    image.height = 1 << (mip_level_count(image.height, 1, 1) - 1);
  }
  const size_t row = 4 * (size_t)image.width;
  image.texels = must(calloc(row * image.height, codec->floats ? 4 : 1), "out of memory");
  image.blocks = must(malloc(block_image_bytes(codec, image.width, image.height)), "out of memory");
  const uint8_t *bytes = texture_texels(picture, 0, 0);
  for (size_t i = 0; i < row * image.height; i++) {
    const uint8_t byte = i % 4 == 3 ? 255 : bytes[i / row * 4 * picture->shape.width + i % row];
    if (codec->floats)
      ((float *)image.texels)[i] = codec->is_signed ? (float)byte / 127.5f - 1 : (float)byte / 255;
    else
      ((uint8_t *)image.texels)[i] = byte;
  }
  return image;
}

static void encode(void *image) { block_image_encode(image, nullptr); }
static void decode(void *image) { block_image_decode(image); }

// Quick work is repeated more often.
static double time_of(void (*work)(void *), BlockImage *image, double budget_milliseconds) {
  const double first = best_milliseconds(work, image, 1);
  return fmin(first, best_milliseconds(work, image, (int)fmin(budget_milliseconds / first, 20)));
}

static Result measure(const char *name, const BlockCodec *codec, bool best, const char *quoted) {
  double texels = 0, encoding = 0, decoding = 0, squared_error = 0;
  for (int i = 0; i < picture_count; i++) {
    BlockImage image = prepare(pictures[i], codec, best);
    const size_t count = (size_t)image.width * (size_t)image.height;
    encoding += time_of(encode, &image, 80);
    void *original = image.texels;
    image.texels = must(calloc(count, codec->floats ? 16 : 4), "out of memory");
    decoding += time_of(decode, &image, 20);
    texels += (double)count;
    squared_error += (double)count *
                     mean_squared_error((TexelComparison){original, image.texels, count,
                                                          .channels = min_int(codec->channels, 3),
                                                          .floats = codec->floats});
    free(original);
    free(image.texels);
    free(image.blocks);
  }
  const Result result = {texels / encoding / 1e3, texels / decoding / 1e3,
                         psnr_decibels(squared_error / texels, codec->is_signed ? 2 : 1)};
  printf("%-18s %8.1f %8.0f %7.2f  %s\n", name, result.encode_speed, result.decode_speed,
         result.psnr, quoted);
  return result;
}

static void stb_encode_row(const BlockImage *image, int row) {
  for (int column = 0; 4 * column < image->width; column++) {
    uint8_t tile[64];
    block_read_tile(image, column, row, tile);
    stb_compress_dxt_block(block_address(image, column, row), tile, 0, STB_DXT_HIGHQUAL);
  }
}

// From another machine and a mosaic of Kodak photographs, on which stb_dxt high made 63 Mpixel/s.
static const char *quoted_peers(const char *name) {
  static const char *const peers[][2] = {
      {"bc1", "rgbcx level 0: 96 at about 34.6 dB; fastest decoder 2367"},
      {"bc7", "Basis bc7f: 85 at 40.4 dB, 29 at 42.6 dB; fastest decoder 501"},
      {"etc1", "etcpak: 122 at 34.3 dB"},
      {"etc2", "fastest decoder 500"},
      {"astc-4x4", "fastest decoder 24"}};
  for (int i = 0; i < COUNT_OF(peers); i++)
    if (!strcmp(peers[i][0], name)) return peers[i][1];
  return "";
}

static void report(const char *what, double measured, double target) {
  if (isnan(measured)) return;
  printf("%-42s %6.2f, target %4.1f or more: %s\n", what, measured, target,
         measured >= target ? "met" : "MISSED");
}

int main(int argument_count, char **arguments) {
  const char *prefix = "";
  for (int i = 1; i < argument_count; i++)
    if (!strncmp(arguments[i], "--only=", 7))
      prefix = arguments[i] + 7;
    else if (picture_count < MOST_PICTURES)
      pictures[picture_count++] = photo_read(arguments[i]);
  printf(
      "\nBlock codecs on %d given pictures%s. Speeds are in Mpixel/s, and PSNR is over colour.\n",
      picture_count, picture_count ? "" : " and a generated one");
  if (!picture_count) pictures[picture_count++] = generate_picture();
  printf("%-18s %8s %8s %7s  %s\n", "", "encode", "decode", "dB",
         "Quoted, not measured in this run");

  BlockCodec peer = *block_codec_named("bc1");
  peer.encode_row = stb_encode_row;
  const Result stb =
      measure("stb_dxt high", &peer, false, "63 at about 34.6 dB (the decoder is ours)");
  Result bc1 = {NAN, NAN, NAN}, bc7 = bc1, bc7_best = bc1, etc1 = bc1;
  for (int i = 0; block_codec_at(i); i++) {
    const BlockCodec *codec = block_codec_at(i);
    if (!codec->encode_row || strncmp(codec->name, prefix, strlen(prefix)) != 0) continue;
    const Result result = measure(codec->name, codec, false, quoted_peers(codec->name));
    if (!strcmp(codec->name, "etc1")) etc1 = result;
    if (!strcmp(codec->name, "bc1")) {
      bc1 = result;
      measure("bc1, best", codec, true, "");
    }
    if (!strcmp(codec->name, "bc7")) {
      bc7 = result;
      bc7_best = measure("bc7, best", codec, true, "");
    }
  }
  report("BC1 speed, times stb_dxt high's", bc1.encode_speed / stb.encode_speed, 4);
  report("BC1, dB above stb_dxt high", bc1.psnr - stb.psnr, 0);
  report("BC7 speed, times stb_dxt high's", bc7.encode_speed / stb.encode_speed, 1.4);
  report("BC7, dB above our BC1", bc7.psnr - bc1.psnr, 5.5);
  report("BC7 best, dB above our BC1", bc7_best.psnr - bc1.psnr, 8);
  report("ETC1, dB above our BC1", etc1.psnr - bc1.psnr, -0.5);
  return 0;
}
