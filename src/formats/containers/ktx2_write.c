// Writes KTX 2.0, with the basic descriptor block of the Khronos Data Format Specification 1.3.
#include "formats/containers/format_codes.h"
#include "formats/containers/ktx2.h"
#include "formats/containers/writer.h"

#include <string.h>

enum { MODEL_RGBSDA = 1, PRIMARIES_BT709 = 1, DESCRIPTOR_VERSION = 2, SAMPLE_BYTES = 16 };
enum {
  CHANNEL_ALPHA = 15,
  SAMPLE_LINEAR = 0x10,
  SAMPLE_EXPONENT = 0x20,
  SAMPLE_SIGNED = 0x40,
  SAMPLE_FLOAT = 0x80
};

typedef struct {
  int first_bit, bit_count, channel;
  uint32_t lower, upper; // The codes that stand for 0 or -1, and for 1.
} Sample;

typedef struct {
  int model, sample_count;
  Sample samples[6];
} Descriptor;

// The first whose name starts the codec's. Two samples take half of a 16-byte block each.
static const struct {
  const char *prefix;
  int model, sample_count, channels[2];
} block_models[] = {
    {"bc1a", 128, 1, {1}},
    {"bc1", 128, 1, {}},
    {"bc2", 129, 2, {CHANNEL_ALPHA, 0}},
    {"dxt2", 129, 2, {CHANNEL_ALPHA, 0}},
    {"bc3", 130, 2, {CHANNEL_ALPHA, 0}},
    {"dxt4", 130, 2, {CHANNEL_ALPHA, 0}},
    {"bc4", 131, 1, {}},
    {"bc5", 132, 2, {0, 1}},
    {"bc6h", 133, 1, {}},
    {"bc7", 134, 1, {}},
    {"etc2-a1", 161, 2, {2, CHANNEL_ALPHA}},
    {"etc2-rgba", 161, 2, {CHANNEL_ALPHA, 2}},
    {"etc", 161, 1, {2}},
    {"eac-rg", 161, 2, {0, 1}},
    {"eac-r", 161, 1, {}},
    {"astc", 162, 1, {}},
    {"pvrtc", 164, 1, {}},
};

static Sample with_range(Sample sample, const TextureFormat *format) {
  const uint32_t float_one = 0x3f800000, float_minus_one = 0xbf800000;
  if (format->is_signed) sample.channel |= SAMPLE_SIGNED;
  if (format->hdr) {
    sample.channel |= SAMPLE_FLOAT;
    sample.lower = format->is_signed ? float_minus_one : 0;
    sample.upper = float_one;
    return sample;
  }
  const bool integer = format->pixels && pixel_format_is_integer(format->pixels);
  sample.upper =
      integer ? 1 : UINT32_MAX >> (32 - min_int(sample.bit_count, 32) + format->is_signed);
  if (format->is_signed) sample.lower = format->codec ? ~sample.upper : -sample.upper;
  return sample;
}

static Descriptor describe_blocks(const TextureFormat *format) {
  int row = 0;
  while (strncmp(format->name, block_models[row].prefix, strlen(block_models[row].prefix)) != 0)
    row++;
  Descriptor descriptor = {block_models[row].model, block_models[row].sample_count};
  const int bits = 8 * format->codec->block_bytes;
  const int sample_bits = descriptor.sample_count == 2 ? 64 : bits;
  for (int i = 0; i < descriptor.sample_count; i++)
    descriptor.samples[i] = with_range(
        // NOLINTNEXTLINE(*ArrayBound): no row has more than two samples.
        (Sample){i * (bits - sample_bits), sample_bits, block_models[row].channels[i]}, format);
  return descriptor;
}

static Descriptor describe_pixels(const TextureFormat *format) {
  const PixelFormat *pixels = format->pixels;
  Descriptor descriptor = {MODEL_RGBSDA};
  for (int bit = 0; bit < 8 * pixels->bytes; bit++)
    for (int i = 0; i < 4; i++) {
      const ChannelBits at = pixels->channels[i];
      if (!at.bit_count || at.first_bit != bit) continue;
      Sample *next = &descriptor.samples[descriptor.sample_count++];
      const int channel = i < 3 ? i : pixels->luminance ? 1 : CHANNEL_ALPHA;
      // NOLINTNEXTLINE(*ArrayBound): each of the four channels matches one bit.
      *next = with_range((Sample){bit, at.bit_count, channel}, format);
      if (pixels->number != NUMBER_SHARED_EXPONENT) continue;
      next[0] = (Sample){bit, at.bit_count, i, 0, 8448};
      next[1] = (Sample){27, 5, i | SAMPLE_EXPONENT, 15, 31};
      descriptor.sample_count++;
    }
  return descriptor;
}

static int block_bytes(const TextureFormat *format) {
  return format->codec ? format->codec->block_bytes : format->pixels->bytes;
}

static bool writes_srgb(const Texture *texture, const TextureFormat *format) {
  return texture->shape.srgb && format_code(format->name, CODE_VULKAN_SRGB);
}

static void put_descriptor(Writer *writer, const Texture *texture, const TextureFormat *format) {
  const Descriptor descriptor = format->codec ? describe_blocks(format) : describe_pixels(format);
  const bool srgb = writes_srgb(texture, format);
  const int size = KTX2_DESCRIPTOR_BYTES + SAMPLE_BYTES * descriptor.sample_count;
  put_word(writer, size);
  put_word(writer, 0); // Khronos's basic block.
  put_number(writer, DESCRIPTOR_VERSION, 2);
  put_number(writer, size - 4, 2);
  put_number(writer, descriptor.model, 1);
  put_number(writer, PRIMARIES_BT709, 1);
  put_number(writer, srgb ? KTX2_TRANSFER_SRGB : KTX2_TRANSFER_LINEAR, 1);
  put_number(writer, texture->premultiplied, 1);
  put_number(writer, format->codec ? format->codec->block_width - 1 : 0, 1);
  put_number(writer, format->codec ? format->codec->block_height - 1 : 0, 3);
  put_number(writer, block_bytes(format), 8);
  for (int i = 0; i < descriptor.sample_count; i++) {
    const Sample *sample = &descriptor.samples[i];
    put_number(writer, sample->first_bit, 2);
    put_number(writer, sample->bit_count - 1, 1);
    put_number(writer,
               sample->channel | (srgb && sample->channel == CHANNEL_ALPHA ? SAMPLE_LINEAR : 0), 1);
    put_word(writer, 0); // Its position in the block.
    put_word(writer, sample->lower);
    put_word(writer, sample->upper);
  }
}

static void put_entry(Writer *writer, const char *key, const char *value) {
  put_word(writer, (uint32_t)(strlen(key) + strlen(value) + 2));
  put_bytes(writer, key, strlen(key) + 1);
  put_bytes(writer, value, strlen(value) + 1);
  put_padding(writer, 4);
}

// Keys are sorted.
static void put_metadata(Writer *writer, const Texture *texture, const TextureFormat *format) {
  const char orientation[] = {'r', texture->bottom_first ? 'u' : 'd',
                              texture->shape.kind == TEXTURE_3D ? 'i' : '\0', '\0'};
  put_entry(writer, "KTXorientation", orientation);
  if (format->pixels && format->pixels->luminance)
    put_entry(writer, "KTXswizzle", format->channels == 4 ? "rrrg" : "rrr1");
  put_entry(writer, "KTXwriter", "Texelscope");
}

static int type_size(const TextureFormat *format) {
  if (format->codec) return 1;
  const int bits = format->pixels->channels[0].bit_count;
  return bits && bits % 8 == 0 ? bits / 8 : format->pixels->bytes;
}

static void put_header(Writer *writer, const Texture *texture, const TextureFormat *format) {
  const TextureShape *shape = &texture->shape;
  put_bytes(writer, KTX2_IDENTIFIER, 12);
  put_word(writer, format_code(format->name,
                               writes_srgb(texture, format) ? CODE_VULKAN_SRGB : CODE_VULKAN));
  put_word(writer, type_size(format));
  put_word(writer, shape->width);
  put_word(writer, shape->height);
  put_word(writer, shape->kind == TEXTURE_3D ? shape->depth : 0);
  put_word(writer, shape->kind == TEXTURE_ARRAY ? shape->depth : 0);
  put_word(writer, shape->kind == TEXTURE_CUBE ? 6 : 1);
  put_word(writer, shape->levels);
  put_word(writer, 0); // No supercompression.
}

const char *ktx2_format_for(const TextureFormat *format, TextureKind) {
  if (format_code(format->name, CODE_VULKAN)) return format->name;
  return format->pixels ? "rgba8" : nullptr;
}

void ktx2_write(Writer *writer, const Texture *texture) {
  const TextureFormat format = texture_format_of(texture);
  const int levels = texture->shape.levels;
  put_header(writer, texture, &format);
  // The index is filled in as the parts that it points at are written.
  Writer index = *writer;
  writer->at = KTX2_HEADER_BYTES + (uint64_t)levels * KTX2_LEVEL_ENTRY_BYTES;
  for (int part = 0; part < 2; part++) {
    const uint64_t start = writer->at;
    (part == 0 ? put_descriptor : put_metadata)(writer, texture, &format);
    put_word(&index, (uint32_t)start);
    put_word(&index, (uint32_t)(writer->at - start));
  }
  put_zeros(&index, 16);
  size_t alignment = (size_t)block_bytes(&format);
  while (alignment % 4) alignment *= 2;
  for (int level = levels - 1; level >= 0; level--) {
    put_padding(writer, alignment);
    const uint64_t start = writer->at;
    put_level(writer, texture, level);
    index.at = KTX2_HEADER_BYTES + (uint64_t)level * KTX2_LEVEL_ENTRY_BYTES;
    put_number(&index, start, 8);
    put_number(&index, writer->at - start, 8);
    put_number(&index, writer->at - start, 8);
  }
  if (texture->shape.srgb && !writes_srgb(texture, &format))
    put_note(writer, "The format has no sRGB form, so the file calls its sRGB codes linear.");
}
