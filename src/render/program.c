#include "render/program.h"

#include <stdio.h>
#include <string.h>

enum { MAX_TEXTS = 96, MAX_PROGRAMS = 64 };

static ShaderText texts[MAX_TEXTS];
static int text_count;
static Program programs[MAX_PROGRAMS];
static int next_program; // The oldest makes way.
static GLuint in_use;

const ShaderText *program_text(const char *vertex, const char *fragment, Error *error) {
  for (const ShaderText *text = texts; text < texts + text_count; text++)
    if (same_text(text->fragment_name, fragment) && same_text(text->vertex_name, vertex))
      return text;
  if (text_count == MAX_TEXTS) {
    error_set(error, ERROR_LIMIT, "there are more than %d shaders", MAX_TEXTS);
    return nullptr;
  }
  return shader_text_parse(&texts[text_count], vertex, fragment, error) ? &texts[text_count++]
                                                                        : nullptr;
}

static void describe_failure(const Program *program, const GLuint *shaders, Error *error) {
  char log[sizeof error->message] = "";
  const char *file = program->text->fragment_name;
  glGetProgramInfoLog(program->name, sizeof log, nullptr, log);
  for (int stage = 0; stage < 2; stage++) {
    GLint compiled = GL_TRUE;
    glGetShaderiv(shaders[stage], GL_COMPILE_STATUS, &compiled);
    if (compiled) continue;
    glGetShaderInfoLog(shaders[stage], sizeof log, nullptr, log);
    file = stage ? program->text->fragment_name : program->text->vertex_name;
  }
  error_set(error, ERROR_GPU, "%s: %s", file, log);
}

static bool link(Program *program, Error *error) {
  const GLuint shaders[] = {glCreateShader(GL_VERTEX_SHADER), glCreateShader(GL_FRAGMENT_SHADER)};
  program->name = glCreateProgram();
  for (int stage = 0; stage < 2; stage++) {
    Text source = {};
    shader_text_assemble(program->text, program->variant, stage, &source);
    glShaderSource(shaders[stage], 1, (const char *[]){text_string(&source)}, nullptr);
    text_release(&source);
    glCompileShader(shaders[stage]);
    glAttachShader(program->name, shaders[stage]);
  }
  glLinkProgram(program->name);
  GLint linked = GL_FALSE;
  glGetProgramiv(program->name, GL_LINK_STATUS, &linked);
  if (!linked) describe_failure(program, shaders, error);
  for (int stage = 0; stage < 2; stage++) glDeleteShader(shaders[stage]);
  return linked;
}

static void list_uniforms(Program *program) {
  glGetProgramiv(program->name, GL_ACTIVE_UNIFORMS, &program->uniform_count);
  program->uniform_count = min_int(program->uniform_count, PROGRAM_MAX_UNIFORMS);
  for (int i = 0; i < program->uniform_count; i++) {
    ProgramUniform *uniform = &program->uniforms[i];
    glGetActiveUniform(program->name, (GLuint)i, sizeof uniform->name, nullptr, &uniform->count,
                       &uniform->type, uniform->name);
    uniform->location = glGetUniformLocation(program->name, uniform->name);
    uniform->name[strcspn(uniform->name, "[")] = '\0';
  }
}

static void release(Program *program) {
  if (program->name) glDeleteProgram(program->name);
  if (program->name == in_use) in_use = 0;
  memset(program, 0, sizeof *program);
}

Program *program_use(const ShaderText *text, Variant variant, Error *error) {
  Program *program = programs;
  while (program < programs + MAX_PROGRAMS &&
         (program->text != text || memcmp(&program->variant, &variant, sizeof variant) != 0))
    program++;
  if (program == programs + MAX_PROGRAMS) {
    program = &programs[next_program];
    release(program);
    program->text = text;
    program->variant = variant;
    if (!link(program, error)) {
      release(program);
      return nullptr;
    }
    list_uniforms(program);
    next_program = (next_program + 1) % MAX_PROGRAMS;
  }
  if (in_use != program->name) glUseProgram(program->name);
  in_use = program->name;
  return program;
}

static int numbers_in(GLenum type) {
  if (type >= GL_FLOAT_VEC2 && type <= GL_FLOAT_VEC4) return 2 + (int)(type - GL_FLOAT_VEC2);
  if (type >= GL_INT_VEC2 && type <= GL_INT_VEC4) return 2 + (int)(type - GL_INT_VEC2);
  if (type == GL_FLOAT_MAT2) return 4;
  return type == GL_FLOAT_MAT3 ? 9 : type == GL_FLOAT_MAT4 ? 16 : 1;
}

void program_set(ProgramUniform *uniform, const float *value) {
  const GLint at = uniform->location;
  const GLsizei count = uniform->count;
  const size_t bytes = (size_t)numbers_in(uniform->type) * sizeof *value;
  if (count == 1) {
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): the same bits need no call.
    if (memcmp(uniform->last, value, bytes) == 0) return;
    memcpy(uniform->last, value, bytes);
  }
  switch (uniform->type) {
  case GL_FLOAT: glUniform1fv(at, count, value); break;
  case GL_FLOAT_VEC2: glUniform2fv(at, count, value); break;
  case GL_FLOAT_VEC3: glUniform3fv(at, count, value); break;
  case GL_FLOAT_VEC4: glUniform4fv(at, count, value); break;
  case GL_FLOAT_MAT2: glUniformMatrix2fv(at, count, GL_FALSE, value); break;
  case GL_FLOAT_MAT3: glUniformMatrix3fv(at, count, GL_FALSE, value); break;
  case GL_FLOAT_MAT4: glUniformMatrix4fv(at, count, GL_FALSE, value); break;
  case GL_INT_VEC2: glUniform2i(at, (GLint)value[0], (GLint)value[1]); break;
  case GL_INT_VEC3: glUniform3i(at, (GLint)value[0], (GLint)value[1], (GLint)value[2]); break;
  case GL_INT_VEC4:
    glUniform4i(at, (GLint)value[0], (GLint)value[1], (GLint)value[2], (GLint)value[3]);
    break;
  default: glUniform1i(at, (GLint)value[0]);
  }
}

void programs_release() {
  for (int i = 0; i < MAX_PROGRAMS; i++) release(&programs[i]);
  while (text_count) shader_text_release(&texts[--text_count]);
}
