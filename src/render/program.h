// Compiled shaders, kept by file and variant.
#pragma once

#include "render/gl.h"
#include "render/shader_text.h"

enum { PROGRAM_MAX_UNIFORMS = 64 };

typedef struct {
  char name[SHADER_MAX_NAME];
  GLint location, count;
  GLenum type;
  float last[16];
} ProgramUniform;

typedef struct {
  const ShaderText *text;
  Variant variant;
  GLuint name;
  ProgramUniform uniforms[PROGRAM_MAX_UNIFORMS];
  int uniform_count;
} Program;

// These return nullptr on failure.
const ShaderText *program_text(const char *vertex, const char *fragment, Error *error);
Program *program_use(const ShaderText *text, Variant variant, Error *error);

// For the program in use. A value that it already has costs no call.
void program_set(ProgramUniform *uniform, const float *value);
void programs_release();
