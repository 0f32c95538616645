// A lesson's shaders as ordinary GLSL ES 3.00 that a student can read and take away.
#include "render/listing/sections.h"

#include <string.h>

static const char *const COLOR_LIBRARY = "lib/color.glsl";

bool program_is_plain(const ListedProgram *program) {
  const Variant variant = program->variant;
  return !(variant.software | variant.biased | variant.flips | variant.premultiplies);
}

Snippet stage_name(const ListedProgram *program, bool fragment) {
  const ShaderText *text = program->text;
  if (!fragment && program_is_plain(program)) return snippet("%s", text->vertex_name);
  if (!fragment) return snippet("%s for %s", text->vertex_name, program->name.text);
  if (program->version == 1) return snippet("%s", text->fragment_name);
  return snippet("%s #%d", text->fragment_name, program->version);
}

typedef struct {
  Text body, included;
  bool encodes;
} Source;

static bool is_word(const char *at, const char *word) {
  return identifier_length(at) == strlen(word) && strncmp(at, word, strlen(word)) == 0;
}

static const char *plain_word(const Source *source, const char *at) {
  if (is_word(at, "lookup")) return "texture";
  if (is_word(at, "lookup_grad")) return "textureGrad";
  if (is_word(at, "lookup_lod")) return "textureLod";
  return source->encodes && is_word(at, "main") ? "shade" : nullptr;
}

// The length of the comment that starts here, or else of the word or character.
static size_t token_length(const char *at) {
  if (strncmp(at, "//", 2) == 0) return strcspn(at, "\n");
  const char *close = strncmp(at, "/*", 2) == 0 ? strstr(at + 2, "*/") : nullptr;
  if (close) return (size_t)(close - at) + 2;
  return identifier_length(at) ? identifier_length(at) : 1;
}

// NOLINTNEXTLINE(misc-no-recursion): each file is added once.
static void add_file(Source *source, const char *name) {
  const Snippet entry = snippet("<%s>", name);
  if (strstr(text_string(&source->included), entry.text)) return;
  text_add(&source->included, entry.text);
  bool includes = false;
  for (const char *at = shader_source(name); at && *at;) {
    size_t length = token_length(at);
    if (*at == '"') {
      // Only an include and a watch have a string, which GLSL lacks.
      length = strcspn(at + 1, "\"\n");
      const Snippet quoted = snippet("%.*s", (int)length, at + 1);
      if (includes)
        add_file(source, quoted.text);
      else
        text_add(&source->body, identifier_length(quoted.text) == length ? quoted.text : "value");
      length += 1 + (at[length + 1] == '"');
      includes = false;
    } else if (*at == '#' && is_word(at + 1, "include")) {
      includes = true;
      length = strcspn(at, "\"\n");
    } else if (*at == '#' && is_word(at + 1, "version")) {
      length = strcspn(at, "\n");
    } else if (plain_word(source, at)) {
      text_add(&source->body, plain_word(source, at));
    } else {
      text_add_bytes(&source->body, at, length);
    }
    at += length;
  }
}

static void add_preamble(const char *body, Text *out) {
  static const char *const samplers[] = {"sampler2D", "samplerCube", "sampler2DArray",
                                         "sampler3D", "usampler2D",  "isampler2D"};
  text_add(out, "#version 300 es\nprecision highp float;\nprecision highp int;\n");
  for (size_t i = 0; i < sizeof samplers / sizeof *samplers; i++)
    if (strstr(body, samplers[i])) text_format(out, "precision highp %s;\n", samplers[i]);
  if (strstr(body, "watch"))
    text_add(out, "#define watch(name, value) // Only the lab's probe has a use for these.\n");
  if (strstr(body, "PI")) text_add(out, "const float PI = 3.14159265358979;\n");
  if (strstr(body, "srgb_")) text_format(out, "\n%s", shader_source(COLOR_LIBRARY));
}

void program_write_source(const ListedProgram *program, bool fragment, Text *out) {
  const ShaderText *text = program->text;
  if (!program_is_plain(program)) {
    shader_text_assemble(text, program->variant, fragment, out);
    return;
  }
  Source source = {.encodes = fragment && program->variant.output == OUTPUT_ENCODED};
  text_format(&source.included, "<%s>", COLOR_LIBRARY);
  add_file(&source, fragment ? text->fragment_name : text->vertex_name);
  if (source.encodes)
    text_add(&source.body, "\n// The colour so far is linear light, and the screen takes sRGB.\n"
                           "void main() {\n  shade();\n"
                           "  color = vec4(srgb_encode(min(color.rgb, 1.0)), 1.0);\n}\n");
  add_preamble(text_string(&source.body), out);
  text_format(out, "\n%s", text_string(&source.body));
  text_release(&source.body);
  text_release(&source.included);
}
