// Turns a lesson's shaders into plain GLSL ES 3.00: resolves #include, numbers the samplers that
// lookups name and the names of watches, and wraps `main`.
#pragma once

#include "render/frame.h"

enum { SHADER_MAX_WATCHES = 24, SHADER_MAX_NAME = 40 };

typedef enum { FORM_UNSIGNED = TEXTURE_3D + 1, FORM_SIGNED, FORM_COUNT } IntegerForm;

typedef struct {
  char vertex_name[64], fragment_name[64];
  Text vertex, fragment;
  struct {
    char name[SHADER_MAX_NAME];
    int form; // A TextureKind or an IntegerForm.
  } maps[DRAW_MAX_MAPS];
  char watches[SHADER_MAX_WATCHES][SHADER_MAX_NAME];
  int map_count, watch_count;
} ShaderText;

typedef enum { OUTPUT_LINEAR, OUTPUT_ENCODED, OUTPUT_PROBE } Output;

// Bit n of a mask is about the shader's nth map.
typedef struct {
  uint8_t output, software, biased, flips, premultiplies;
} Variant;

// The file as students read it, with their edit if there is one. nullptr if there is no such file.
const char *shader_source(const char *name);
// nullptr restores the original. Parsed texts and programs are then out of date.
void shader_source_edit(const char *name, const char *source);

bool shader_text_parse(ShaderText *text, const char *vertex, const char *fragment, Error *error);
void shader_text_release(ShaderText *text);
// Appends one stage's whole source.
void shader_text_assemble(const ShaderText *text, Variant variant, bool fragment, Text *out);
