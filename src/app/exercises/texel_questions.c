// Questions on what a texel's numbers mean: normals, alpha and compressed blocks.
#include "app/exercises/exercise.h"
#include "core/color.h"
#include "formats/block_codec.h"
#include "render/frame.h"

#include <string.h>

// A right-handed frame along the axes. It is never its own transpose.
static mat3s draw_tangent_frame(Setter *setter) {
  const int first = draw_between(setter, 1, 2);
  mat3s frame = {};
  for (int i = 0; i < 2; i++) frame.raw[i][(first + i) % 3] = (float)draw_signed(setter, 1, 1);
  // Adding zero turns -0 into 0.
  frame.col[2] = glms_vec3_adds(glms_vec3_cross(frame.col[0], frame.col[1]), 0);
  return frame;
}

static vec3s signed_from_unit(vec3s color) { return glms_vec3_subs(glms_vec3_scale(color, 2), 1); }

bool pose_normal(Setter *setter) {
  static const char *const axes[] = {"Tangent, T", "Bitangent, B", "Normal, N"};
  Question *question = setter->question;
  // Odd 255ths are what bytes decode to. The third makes the length as near to 1 as it can be.
  const int x = draw_signed(setter, 10, 75) * 2 + 1;
  const int y = draw_signed(setter, 10, 75) * 2 + 1;
  const int z = (int)sqrt(255 * 255 - x * x - y * y) | 1;
  const vec3s bytes = glms_vec3_scale(glms_vec3_adds(v3((float)x, (float)y, (float)z), 255), 0.5f);
  const mat3s frame = draw_tangent_frame(setter);
  const vec3s color = glms_vec3_divs(bytes, 255);
  const vec3s normal = signed_from_unit(color);
  const vec3s as_srgb = v3(srgb_decode(color.x), srgb_decode(color.y), srgb_decode(color.z));

  question->task = "A texel comes from a tangent-space normal map, with green up. Find its normal "
                   "in the world. Its length is close to 1 already, so do not normalise it.";
  question_give(question, "Bytes", "%g, %g, %g", bytes.x, bytes.y, bytes.z);
  for (int i = 0; i < 3; i++)
    question_give(question, axes[i], "%g, %g, %g", frame.col[i].x, frame.col[i].y, frame.col[i].z);
  question_ask(
      question,
      (Step){
          "What the sampler returns",
          {"R", "G", "B"},
          three(color),
          .slips = {{three(as_srgb), "A normal map is data, so it is not decoded from sRGB."},
                    {three(glms_vec3_divs(bytes, 256)), "The byte 255 means 1, so divide by 255."},
                    {three(bytes), "The sampler scales bytes to run from 0 to 1."}}},
      "Each byte over 255");
  question_ask(question,
               (Step){"The normal in tangent space",
                      {"x", "y", "z"},
                      three(normal),
                      .slips = {{three(glms_vec3_subs(color, 0.5f)), "Double it as well: 2c − 1."},
                                {v4(normal.x, -normal.y, normal.z, 0),
                                 "Green is up in this map, so y is not flipped."},
                                {three(color), "Those run from 0 to 1. Map them to −1 to 1."}}},
               "2c − 1, for c = %.4f, %.4f and %.4f", color.x, color.y, color.z);
  question_ask(question,
               (Step){"The normal in the world",
                      {"x", "y", "z"},
                      three(glms_mat3_mulv(frame, normal)),
                      .slips = {{three(glms_mat3_mulv(glms_mat3_transpose(frame), normal)),
                                 "That is the transpose, which maps the world to tangent space. T, "
                                 "B and N are the columns."}}},
               "(%.3f) T + (%.3f) B + (%.3f) N", normal.x, normal.y, normal.z);
  return true;
}

static vec4s give_layer(Setter *setter, const char *label) {
  vec4s color = draw_color(setter);
  color.w = (float)draw_between(setter, 2, 8) / 10;
  question_give(setter->question, label, "%g, %g, %g, α %g", color.x, color.y, color.z, color.w);
  return color;
}

static void ask_premultiplied(Question *question, const char *label, vec4s straight) {
  const vec4s product = color_premultiply(straight);
  question_ask(
      question,
      (Step){label,
             {"R", "G", "B", "α"},
             product,
             .slips = {{glms_vec4_scale(straight, straight.w), "Alpha itself stays as it is."},
                       {straight, "Multiply R, G and B by alpha."}}},
      "%g × (%g, %g, %g), and alpha as it is", straight.w, straight.x, straight.y, straight.z);
}

bool pose_blending(Setter *setter) {
  Question *question = setter->question;
  const vec4s straight_source = give_layer(setter, "Source");
  const vec4s straight_destination = give_layer(setter, "Destination");
  const vec4s source = color_premultiply(straight_source);
  const vec4s destination = color_premultiply(straight_destination);
  const vec4s over = blend_colors(BLEND_OVER, source, destination);
  const vec4s under = blend_colors(BLEND_UNDER, source, destination);

  question->task =
      "Two colours have straight alpha, in linear light. Premultiply them, then blend "
      "the source over the destination, and under it. Leave the results premultiplied.";
  ask_premultiplied(question, "The source, premultiplied", straight_source);
  ask_premultiplied(question, "The destination, premultiplied", straight_destination);
  question_ask(
      question,
      (Step){
          "Source over destination",
          {"R", "G", "B", "α"},
          over,
          .slips = {{under, "That is under. The source is in front, so it hides the destination."},
                    {blend_colors(BLEND_OVER_STRAIGHT, source, destination),
                     "The source is premultiplied already. Its factor is 1, not its alpha."},
                    {glms_vec4_muladds(destination, source.w, source),
                     "What shows through is 1 − α of the source, not α."},
                    {glms_vec4_add(source, destination),
                     "That is additive. Scale the destination by 1 − α of the source."}}},
      "source + (1 − %g) × destination", source.w);
  question_ask(question,
               (Step){"Source under destination",
                      {"R", "G", "B", "α"},
                      under,
                      .slips = {{over, "That is over. Now the destination is in front."},
                                {glms_vec4_muladds(source, 1 - source.w, destination),
                                 "It is the destination's alpha that hides the source."}}},
               "(1 − %g) × source + destination", destination.w);
  return true;
}

// Of an endpoint, as the decoder read them.
static vec4s endpoint_fields(const BlockLayout *layout, int end) {
  vec4s fields = {};
  int channel = 2;
  for (const BlockField *field = layout->fields; field < layout->fields + layout->field_count;
       field++)
    if (field->role == FIELD_ENDPOINT && field->first_bit / 16 == end && channel >= 0)
      fields.raw[channel--] = (float)field->value;
  return fields;
}

static vec4s ramp_bytes(vec4s color) {
  for (int i = 0; i < 4; i++) color.raw[i] = unorm_to_byte(color.raw[i]);
  return color;
}

static void ask_endpoint(Question *question, const BlockLayout *layout, int end, int packed) {
  static const char *const labels[][2] = {{"The 5:6:5 fields of c0", "c0 as bytes"},
                                          {"The 5:6:5 fields of c1", "c1 as bytes"}};
  const vec4s fields = endpoint_fields(layout, end);
  char bits[19] = {};
  for (int bit = 15, length = 0; bit >= 0; bit--) {
    bits[length++] = "01"[packed >> bit & 1];
    if (bit == 11 || bit == 5) bits[length++] = ' ';
  }
  question_ask(question,
               (Step){labels[end][0],
                      {"R", "G", "B"},
                      fields,
                      .whole = true,
                      .slips = {{v4(fields.z, fields.y, fields.x, 0),
                                 "Red is the top five bits, and blue the bottom five."}}},
               "%d is %s in binary", packed, bits);
  // Copying the top bits downwards and scaling can differ by one.
  question_ask(
      question,
      (Step){labels[end][1],
             {"R", "G", "B"},
             ramp_bytes(layout->ramps[0].endpoints[end]),
             .whole = true,
             .tolerance = 1,
             .slips = {{glms_vec4_mul(fields, v4(8, 4, 8, 0)),
                        "A shift alone never reaches 255. Copy the top bits into the gap."}}},
      "Each field with its top bits repeated below it, which is about %g × 255/31, %g × 255/63 and "
      "%g × 255/31",
      fields.x, fields.y, fields.z);
}

static void ask_block_texel(Question *question, const BlockRamp *ramp, int texel,
                            bool four_colors) {
  static const char *const sums[][2] = {
      {"With c0 ≤ c1, index 2 is (c0 + c1) / 2", "With c0 ≤ c1, index 3 is transparent black"},
      {"With c0 > c1, index 2 is (2 c0 + c1) / 3", "With c0 > c1, index 3 is (c0 + 2 c1) / 3"}};
  const int index = (uint8_t)ramp->indices[texel];
  const int row = texel / 4;
  const int column = texel % 4;
  const vec4s c0 = ramp_bytes(ramp->endpoints[0]);
  const vec4s c1 = ramp_bytes(ramp->endpoints[1]);
  const char *const other_mode =
      four_colors ? "c0 > c1, so this block has four opaque colours, in thirds."
                  : "c0 ≤ c1, so this block has three colours and transparent black.";
  const vec4s in_other_mode = !four_colors ? glms_vec4_lerp(c0, c1, (float)(index - 1) / 3)
                              : index == 2 ? glms_vec4_lerp(c0, c1, 0.5f)
                                           : (vec4s){};
  question_ask(question,
               (Step){"The texel's index", .values = one((float)index), .whole = true,
                      .slips = {{one(ramp->indices[4 * row + 3 - column]),
                                 "Column 0 has the lowest two bits of its row's byte."},
                                {one(ramp->indices[4 * column + row]),
                                 "Each byte is a row, not a column."}}},
               "Bits %d and %d of byte %d, both counted from 0", 2 * column + 1, 2 * column,
               4 + row);
  question_ask(
      question,
      (Step){"The texel as bytes",
             {"R", "G", "B", "α"},
             ramp_bytes(ramp->colors[index]),
             .whole = true,
             .tolerance = 1.5f,
             .slips = {{in_other_mode, other_mode},
                       {ramp_bytes(ramp->colors[index ^ 1]),
                        "Indices 2 and 3 are the other way round."},
                       {c1, "The indices run c0, c1, and then the colours between them."}}},
      "%s", sums[four_colors][index - 2]);
}

bool pose_bc1(Setter *setter) {
  static BlockLayout layout;
  Question *question = setter->question;
  const bool four_colors = draw_between(setter, 0, 3);
  const int low = draw_between(setter, 0x0800, 0x7fff);
  const int high = draw_between(setter, 0x8800, 0xffff);
  const int c0 = four_colors ? high : low;
  const int c1 = four_colors ? low : high;
  const int texel = draw_between(setter, 0, 15);
  // The texel's index is 2 or 3, since the others need no working.
  const uint32_t indices = random_next(&setter->random) | 2U << 2 * texel;
  uint8_t block[8] = {(uint8_t)c0, (uint8_t)(c0 >> 8), (uint8_t)c1, (uint8_t)(c1 >> 8)};
  for (int i = 0; i < 4; i++) block[4 + i] = (uint8_t)(indices >> 8 * i);
  const BlockImage image = {block_codec_named("bc1a"), .width = 4, .height = 4, .blocks = block};
  uint32_t tile[16];
  memset(&layout, 0, sizeof layout);
  image.codec->decode(&image, 0, 0, tile, &layout);

  question->task = "Decode one texel of a BC1 block with 1-bit alpha. The block holds c0, then c1, "
                   "then a byte of indices for each row. Answer in decimal.";
  question_give(question, "Bytes, in hex", "%02X %02X %02X %02X %02X %02X %02X %02X", block[0],
                block[1], block[2], block[3], block[4], block[5], block[6], block[7]);
  question_give(question, "Texel", "column %d, row %d, counted from 0", texel % 4, texel / 4);
  question_ask(question,
               (Step){"The endpoints as 16-bit numbers",
                      {"c0", "c1"},
                      two(v2((float)c0, (float)c1)),
                      .whole = true,
                      .slips = {{two(v2((float)(block[0] << 8 | block[1]),
                                        (float)(block[2] << 8 | block[3]))),
                                 "The low byte comes first."}}},
               "0x%04X and 0x%04X, since the low byte comes first", (unsigned)c0, (unsigned)c1);
  ask_endpoint(question, &layout, 0, c0);
  ask_endpoint(question, &layout, 1, c1);
  ask_block_texel(question, &layout.ramps[0], texel, four_colors);
  return true;
}
