// A frame as data: passes, their draws, and recipes for what those need. Lessons fill one in, and
// the executor draws, probes and measures it. Strings are literals, or come from frame_text.
#pragma once

#include "core/camera.h"
#include "core/sampler.h"
#include "core/text.h"

enum {
  FRAME_MAX_PASSES = 96,
  FRAME_MAX_DRAWS = 320,
  FRAME_MAX_UNIFORMS = 96,
  FRAME_ARENA_BYTES = 128 << 10,
  DRAW_MAX_MAPS = 8,
  DRAW_MAX_UNIFORMS = 12,
};

typedef enum {
  SPACE_COLOR,  // Bytes are sRGB, and alpha is coverage.
  SPACE_DATA,   // Bytes are plain numbers, and alpha is one more of them.
  SPACE_TAGGED, // Whichever of those the source's shape.srgb says.
} Space;

typedef enum {
  MIPS_DEFAULT, // The source's own levels if it has any, and otherwise the box.
  MIPS_AS_GIVEN,
  MIPS_BOX,
  MIPS_KAISER,
  MIPS_LANCZOS,
  MIPS_GPU,     // glGenerateMipmap.
  MIPS_MISSING, // Level 0 alone, while GL expects a full chain.
} Mips;

// One of `source`, `pass` and `live` says where the texels come from.
typedef struct {
  const char *source; // A recipe: see makers/maker.h.
  const char *pass;   // The name of an earlier pass.
  bool live;          // The page's video.
  TextureKind kind;   // Asked for 2D, a source with several slices gives its first.
  Space space;
  Mips mips;
  bool mips_in_gamma;
  const char *then; // More steps, which run once the levels exist.
  bool top_first;   // Do not flip: t = 0 is then the top of the picture.
  bool straight;    // Do not premultiply.
} TextureRecipe;

typedef struct {
  const char *name; // Of the shader's sampler uniform. One without a map reads opaque black.
  TextureRecipe texture;
  Sampler sampler;
  bool exact; // Ground truth keeps this sampler: for tables, heights and chosen levels.
  // Units are handed out in order, unless every map of the draw is wired by hand.
  bool wired;
  int bound_to, reads_from;
} Map;

// The shader's declaration decides how many of the numbers are used, and whether as integers.
typedef struct {
  const char *name;
  float value[16];
  const float *array; // For a GLSL array, in place of `value`: from frame_floats, or constant.
} Uniform;

typedef enum {
  BLEND_NONE,
  BLEND_OVER,          // ONE, ONE_MINUS_SRC_ALPHA
  BLEND_OVER_STRAIGHT, // SRC_ALPHA, ONE_MINUS_SRC_ALPHA
  BLEND_UNDER,         // ONE_MINUS_DST_ALPHA, ONE
  BLEND_ADD,           // ONE, ONE
} Blend;

typedef enum { DEPTH_TEST, DEPTH_READ_ONLY, DEPTH_OFF } Depth;
typedef enum { CULL_NONE, CULL_BACK, CULL_FRONT } Cull;

typedef struct {
  const char *name;             // What the probe calls it. Optional.
  const char *shader;           // A file of shaders/.
  const char *vertex;           // Likewise. Left out, it is "mesh.vert".
  const char *mesh;             // A recipe.
  int first_index, index_count; // Left out, the whole mesh.
  mat4s model;                  // Left out, the identity.
  const Camera *camera;         // Copied. Left out, the frame's.
  Rect clip;                    // Left out, the whole target.
  Map maps[DRAW_MAX_MAPS];
  Uniform uniforms[DRAW_MAX_UNIFORMS];
  Blend blend;
  Depth depth;
  Cull cull;
  bool clears_depth; // First forget the depth of earlier draws, as an inset must.
  bool alpha_to_coverage;
  bool decoration; // A guide or backdrop, whose lookups the probe leaves out.
} Draw;

typedef enum { TARGET_SRGB, TARGET_LINEAR, TARGET_HALF, TARGET_FLOAT } TargetFormat;

typedef struct {
  TextureKind kind;
  int width, height; // Left out, the screen's.
  int layers;
  TargetFormat format;
  int samples; // Multisampling, if above 1.
  bool mips;   // Generated after the last pass into it.
  bool copies; // Draw elsewhere, then glCopyTexImage2D.
} TargetShape;

// Measuring moves the picture by a fraction of a pixel, and must know which passes that moves.
typedef enum {
  PASS_USUAL,  // The screen moves, and a named target does not.
  PASS_SCENE,  // A named target that holds what the screen will show.
  PASS_FILTER, // It only processes such a target.
} PassRole;

typedef struct {
  const char *name; // Passes with one name share a target. The last pass has none: the screen.
  TargetShape target;
  PassRole role;
  int slice;            // The face or layer.
  bool keeps;           // Draw over what the pass before left in this target.
  const vec4s *clear;   // Copied. Left out, the lab's backdrop.
  const char *contents; // If the target already holds what this text names, the pass is skipped.
  int first_draw, draw_count;
} Pass;

typedef struct {
  int width, height;
  Camera camera;
  bool truth;   // Read textures by nearest at level 0.
  vec2s offset; // Moves each pixel's sample from its centre, in pixels, y up.
  Pass passes[FRAME_MAX_PASSES];
  Draw draws[FRAME_MAX_DRAWS];
  Uniform uniforms[FRAME_MAX_UNIFORMS]; // For every draw, and named without the "u_".
  int pass_count, draw_count, uniform_count;
  bool overflowed;
  size_t arena_used;
  alignas(16) char arena[FRAME_ARENA_BYTES];
} Frame;

extern const vec4s FRAME_BACKDROP;

void frame_begin(Frame *frame, int width, int height, Camera camera);
void frame_pass(Frame *frame, Pass pass);
// Adds to the latest pass, which is the screen if none was begun.
void frame_draw(Frame *frame, Draw draw);

// Gives every draw the uniform u_NAME.
void frame_share(Frame *frame, Uniform uniform);

// These last until the frame begins again.
const char *frame_text(Frame *frame, const char *format, ...) PRINTF_LIKE(2);
const float *frame_floats(Frame *frame, const void *floats, int count);

// The whole recipe of a map whose texels come from a source.
const char *frame_texture_recipe(Frame *frame, const TextureRecipe *texture);

void draw_add_map(Draw *draw, Map map);
void draw_add_uniform(Draw *draw, Uniform uniform);
Uniform uniform_vec2(const char *name, vec2s value);
Uniform uniform_vec3(const char *name, vec3s value);
Uniform uniform_vec4(const char *name, vec4s value);
Uniform uniform_mat3(const char *name, mat3s value);
Uniform uniform_mat4(const char *name, mat4s value);

// What blending leaves in a target of bytes.
vec4s blend_colors(Blend blend, vec4s source, vec4s destination);
