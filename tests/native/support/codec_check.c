#include "support/codec_check.h"

#include "core/random.h"
#include "platform/native/gl_context.h"
#include "support/check.h"

#include <GLES3/gl3.h>

static GLuint fetching_program() {
  static const char *const sources[] = {
      "#version 300 es\n"
      "void main() { gl_Position = vec4(gl_VertexID % 2 * 4 - 1, gl_VertexID / 2 * 4 - 1, 0, 1); }",
      "#version 300 es\nuniform highp sampler2D blocks; out highp vec4 texel;\n"
      "void main() { texel = texelFetch(blocks, ivec2(gl_FragCoord.xy), 0); }"};
  const GLuint program = glCreateProgram();
  for (int i = 0; i < 2; i++) {
    const GLuint shader = glCreateShader(i ? GL_FRAGMENT_SHADER : GL_VERTEX_SHADER);
    glShaderSource(shader, 1, &sources[i], nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
  }
  glLinkProgram(program);
  return program;
}

void gpu_decode(const BlockImage *image, float *texels) {
  assert_true(gl_context_open(&(Error){}));
  const BlockCodec *codec = image->codec;
  GLuint textures[2];
  GLuint framebuffer;
  glGenTextures(2, textures);
  glGenFramebuffers(1, &framebuffer);
  glBindTexture(GL_TEXTURE_2D, textures[0]);
  glTexStorage2D(GL_TEXTURE_2D, 1, GL_RGBA32F, image->width, image->height);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, textures[0], 0);
  glBindTexture(GL_TEXTURE_2D, textures[1]);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glCompressedTexImage2D(
      GL_TEXTURE_2D, 0, image->srgb ? codec->gl_srgb_internal_format : codec->gl_internal_format,
      image->width, image->height, 0,
      (GLsizei)block_image_bytes(codec, image->width, image->height), image->blocks);
  const GLuint program = fetching_program();
  glUseProgram(program);
  glViewport(0, 0, image->width, image->height);
  glDrawArrays(GL_TRIANGLES, 0, 3);
  glReadPixels(0, 0, image->width, image->height, GL_RGBA, GL_FLOAT, texels);
  assert_int_equal(glGetError(), GL_NO_ERROR);
  glDeleteProgram(program);
  glDeleteFramebuffers(1, &framebuffer);
  glDeleteTextures(2, textures);
}

static double stored_value(const BlockCodec *codec, const void *texels, size_t index) {
  return codec->floats ? ((const float *)texels)[index] : ((const uint8_t *)texels)[index] / 255.0;
}

double largest_gap_from_gpu(const BlockImage *image) {
  const size_t count = 4 * (size_t)image->width * (size_t)image->height;
  float *expected = calloc(count, sizeof *expected);
  gpu_decode(image, expected);
  block_image_decode(image);
  double largest = 0;
  for (size_t i = 0; i < count; i++) {
    const double ours = stored_value(image->codec, image->texels, i);
    assert_false(isnan(ours - expected[i]));
    largest = fmax(largest, fabs(ours - expected[i]));
  }
  free(expected);
  return largest;
}

static void assert_layout_is_whole(const BlockImage *image, int column, int row) {
  static BlockLayout layout;
  layout = (BlockLayout){};
  vec4s tiles[2][BLOCK_MAX_TEXELS] = {};
  image->codec->decode(image, column, row, tiles[0], nullptr);
  image->codec->decode(image, column, row, tiles[1], &layout);
  assert_memory_equal(tiles[0], tiles[1], sizeof *tiles);
  assert_true(*layout.mode);
  int covered[128] = {};
  for (const BlockField *field = layout.fields; field < layout.fields + layout.field_count; field++)
    for (int bit = 0; bit < field->bit_count; bit++) covered[field->first_bit + bit]++;
  for (int bit = 0; bit < 128; bit++)
    if (covered[bit] != (bit < 8 * image->codec->block_bytes))
      fail_msg("%s, %s: %d fields cover bit %d", image->codec->name, layout.mode, covered[bit],
               bit);
}

void assert_layouts_are_whole(const BlockImage *image) {
  for (int row = 0; row < block_rows(image->codec, image->height); row++)
    for (int column = 0; column < block_columns(image->codec, image->width); column++)
      assert_layout_is_whole(image, column, row);
}

static int assert_ramp_gives_texels(const BlockCodec *codec, const BlockRamp *ramp,
                                    const void *tile) {
  int count = 0;
  for (int i = 0; i < 4 * codec->block_width * codec->block_height; i++) {
    const int index = (int)ramp->indices[i / 4];
    if (index < 0 || !(ramp->channels >> i % 4 & 1)) continue;
    assert_in_range(index, 0, ramp->color_count - 1);
    assert_near(ramp->colors[index].raw[i % 4], stored_value(codec, tile, i), 1e-6);
    count++;
  }
  return count;
}

int assert_ramps_give_texels(const BlockImage *image) {
  static BlockLayout layout;
  int count = 0;
  for (int row = 0; row < block_rows(image->codec, image->height); row++)
    for (int column = 0; column < block_columns(image->codec, image->width); column++) {
      layout = (BlockLayout){};
      vec4s tile[BLOCK_MAX_TEXELS];
      image->codec->decode(image, column, row, tile, &layout);
      for (int i = 0; i < layout.ramp_count; i++)
        count += assert_ramp_gives_texels(image->codec, &layout.ramps[i], tile);
    }
  return count;
}

const BlockLayout *decode_lone_block(const char *codec, const uint8_t *block, void *tile) {
  static BlockLayout layout;
  layout = (BlockLayout){};
  const BlockImage image = {block_codec_named(codec), 1, 1, (uint8_t *)block};
  image.codec->decode(&image, 0, 0, tile, &layout);
  return &layout;
}

void assert_field(const BlockLayout *layout, const char *name, int first_bit, uint32_t value) {
  for (const BlockField *field = layout->fields; field < layout->fields + layout->field_count;
       field++)
    if (field->first_bit == first_bit) {
      assert_string_equal(field->name, name);
      assert_int_equal(field->value, value);
      return;
    }
  fail_msg("no field starts at bit %d", first_bit);
}

BlockImage random_block_image(const char *codec, int width, int height, uint32_t seed) {
  BlockImage image = {block_codec_named(codec), width, height};
  assert_non_null(image.codec);
  const size_t count = block_image_bytes(image.codec, width, height);
  image.blocks = malloc(count);
  image.texels = calloc((size_t)width * (size_t)height, image.codec->floats ? 16 : 4);
  for (size_t i = 0; i < count; i++) image.blocks[i] = (uint8_t)random_next(&seed);
  return image;
}

void block_image_release(BlockImage *image) {
  free(image->blocks);
  free(image->texels);
}
