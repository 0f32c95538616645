// Every GL object that a frame needs, once each and with a name, and the draws that use them.
#pragma once

#include "core/mesh.h"
#include "render/executor.h"
#include "render/listing/writer.h"
#include "render/program.h"

enum { INVENTORY_MAX_OBJECTS = 160, INVENTORY_MAX_PROGRAMS = 32 };

typedef struct {
  Snippet name;
  const Binding *reader; // The first, whose sampler is set on the texture itself. May be nullptr.
  const Texture *texels; // nullptr for a target or a video.
  const TargetShape *target; // nullptr unless passes draw into it.
  const char *pass_name;
} ListedTexture;

// For a second way of reading a texture.
typedef struct {
  Snippet name;
  const Binding *reader;
} ListedSampler;

typedef struct {
  Snippet name;
  const ShaderText *text;
  Variant variant;
  int version; // Counts the programs so far with this fragment shader, from 1.
} ListedProgram;

typedef struct {
  Snippet name;
  const Mesh *mesh;
} ListedMesh;

typedef struct {
  BoundDraw bound;
  const ListedProgram *program; // nullptr if the draw is left out.
  const ListedMesh *mesh;
  const ListedTexture *textures[DRAW_MAX_MAPS];
  const ListedSampler *samplers[DRAW_MAX_MAPS];
} ListedDraw;

typedef struct {
  const Pass *pass;
  const ListedTexture *target; // nullptr for the screen.
  bool generates_mips;
} ListedPass;

typedef struct {
  Frame *frame;
  bool whole; // Otherwise decorations are left out, and repetition is folded.
  ListedTexture textures[INVENTORY_MAX_OBJECTS];
  ListedSampler samplers[INVENTORY_MAX_OBJECTS];
  ListedMesh meshes[INVENTORY_MAX_OBJECTS];
  ListedProgram programs[INVENTORY_MAX_PROGRAMS];
  ListedPass passes[FRAME_MAX_PASSES + 1];
  ListedDraw draws[FRAME_MAX_DRAWS + 1];
  int texture_count, sampler_count, mesh_count, program_count, pass_count, draw_count;
  // A frame that cannot encode itself ends with one more pass, which does.
  Pass encoding_pass;
  Draw encoding_draw;
} Inventory;

// For a frame that has been drawn. Release it with free(), before the next frame. nullptr on
// failure.
Inventory *inventory_create(Frame *frame, bool whole, Error *error);
