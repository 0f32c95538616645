#include "render/listing/uniforms.h"

#include "render/listing/sections.h"

#include <string.h>

typedef struct {
  GLenum type;
  const char *call;
  int numbers, columns;
  bool whole;
} UniformForm;

static UniformForm form_of(GLenum type) {
  static const UniformForm forms[] = {
      {GL_FLOAT, "1f", 1},
      {GL_FLOAT_VEC2, "2f", 2},
      {GL_FLOAT_VEC3, "3f", 3},
      {GL_FLOAT_VEC4, "4f", 4},
      {GL_FLOAT_MAT2, "Matrix2f", 4, 2},
      {GL_FLOAT_MAT3, "Matrix3f", 9, 3},
      {GL_FLOAT_MAT4, "Matrix4f", 16, 4},
      {GL_INT_VEC2, "2i", 2, .whole = true},
      {GL_INT_VEC3, "3i", 3, .whole = true},
      {GL_INT_VEC4, "4i", 4, .whole = true},
  };
  for (size_t i = 0; i < sizeof forms / sizeof *forms; i++)
    if (forms[i].type == type) return forms[i];
  return (UniformForm){type, "1i", 1, .whole = true};
}

static void write_uniform(Writer *writer, const ListedProgram *program, const char *name,
                          UniformForm form, int count, const float *value) {
  Text numbers = {};
  for (int i = 0; i < count * form.numbers; i++)
    text_format(&numbers, "%s%s", i ? ", " : "",
                number_snippet(writer, form.whole ? truncf(value[i]) : value[i]).text);
  Text start = {};
  text_format(&start, "(glGetUniformLocation(%s, \"%s\")", program->name.text, name);
  if (count == 1 && !form.columns) {
    write_line(writer, "glUniform%s%s, %s);", form.call, text_string(&start),
               text_string(&numbers));
  } else {
    write_line(writer, "glUniform%sv%s,", form.call, text_string(&start));
    write_line(writer, "    %s%s%s%s%s);", either(writer, snippet("%d, ", count).text, ""),
               form.columns ? "GL_FALSE, " : "", either(writer, "(float[]){", "["),
               text_string(&numbers), either(writer, "}", "]"));
  }
  text_release(&start);
  text_release(&numbers);
}

// Room for any uniform's value that the frame does not hold itself.
typedef struct {
  mat4s matrix;
  vec4s descriptions[4 * DRAW_MAX_MAPS];
} Scratch;

static const float *value_of(const ListedDraw *draw, const DrawSetting *setting, const char *name,
                             Scratch *scratch) {
  if (!same_text(name, "ts_maps"))
    return draw_uniform_value(&draw->bound, setting, name, &scratch->matrix);
  draw_variant(&draw->bound, setting->output, scratch->descriptions);
  return scratch->descriptions->raw;
}

static bool is_sampler(const ShaderText *text, const char *name) {
  for (int i = 0; i < text->map_count; i++)
    if (same_text(text->maps[i].name, name)) return true;
  return false;
}

static void note_change(Text *changed, const char *name) {
  const Snippet entry = snippet(" %s,", name);
  if (!strstr(text_string(changed), entry.text)) text_add(changed, entry.text);
}

bool write_uniforms(Writer *writer, const ListedDraw *draw, const ListedDraw *before,
                    const DrawSetting *setting, Text *changed, Error *error) {
  const ListedProgram *listed = draw->program;
  const Program *program = program_use(listed->text, listed->variant, error);
  if (!program) return false;
  // Samplers come first, next to the textures that they read.
  for (int turn = 0; turn < 2 * program->uniform_count; turn++) {
    const ProgramUniform *uniform = &program->uniforms[turn % program->uniform_count];
    const char *name = uniform->name;
    const bool describes_maps = same_text(name, "ts_maps");
    if (is_sampler(listed->text, name) != (turn < program->uniform_count)) continue;
    if (describes_maps && program_is_plain(listed)) continue;
    const UniformForm form = form_of(uniform->type);
    const int count = describes_maps ? min_int(uniform->count, 4 * listed->text->map_count)
                      : form.whole   ? 1
                                     : uniform->count;
    Scratch now = {};
    Scratch then = {};
    const float *value = value_of(draw, setting, name, &now);
    const float *old = before ? value_of(before, setting, name, &then) : nullptr;
    if (!value) return FAIL(error, ERROR_GPU, "nothing sets the uniform %s", name);
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): the same bits need no call.
    if (old && memcmp(old, value, sizeof *value * (size_t)(count * form.numbers)) == 0) continue;
    if (describes_maps)
      write_comment(writer, "The sampler's settings, for what the lab's lookup() does by hand.");
    write_uniform(writer, listed, name, form, count, value);
    note_change(changed, name);
  }
  return true;
}
