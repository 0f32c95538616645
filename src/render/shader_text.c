#include "render/shader_text.h"

#include "core/embedded.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_FILES = 128, MAX_NESTING = 8 };

extern const Embedded embedded_shaders[];
static Text edits[MAX_FILES];

static const struct {
  const char *sampler, *coordinate, *step;
} forms[FORM_COUNT] = {
    {"sampler2D", "vec2", "vec2"},      {"samplerCube", "vec3", "vec3"},
    {"sampler2DArray", "vec3", "vec2"}, {"sampler3D", "vec3", "vec3"},
    {"usampler2D", "vec2", "vec2"},     {"isampler2D", "vec2", "vec2"},
};

static int file_index(const char *name) {
  const Embedded *file = embedded_find(embedded_shaders, name);
  return file && file - embedded_shaders < MAX_FILES ? (int)(file - embedded_shaders) : -1;
}

const char *shader_source(const char *name) {
  const int index = file_index(name);
  if (index < 0) return nullptr;
  return edits[index].length ? edits[index].data : embedded_shaders[index].bytes;
}

void shader_source_edit(const char *name, const char *source) {
  const int index = file_index(name);
  if (index < 0) return;
  text_release(&edits[index]);
  if (source) text_format(&edits[index], "%s%s", source, *source ? "" : "\n");
}

typedef struct {
  const char *at;
  int line;
} Place;

typedef struct {
  ShaderText *text;
  Text *out;
  Error *error;
  bool fragment;
  Place places[MAX_NESTING];
  Place *place;
  bool included[MAX_FILES];
} Scanner;

static size_t word_length(const char *at) {
  size_t length = 0;
  while (isalnum((unsigned char)at[length]) || at[length] == '_') length++;
  return length;
}

// Moves past spaces and the token, if that comes next.
static bool take(const char **at, const char *token) {
  const char *start = *at + strspn(*at, " \t\r\n");
  const size_t length = strlen(token);
  if (strncmp(start, token, length) != 0 || word_length(start) > length) return false;
  *at = start + length;
  return true;
}

static void take_word(const char **at, char *word) {
  *at += strspn(*at, " \t\r\n");
  const size_t length = word_length(*at);
  snprintf(word, SHADER_MAX_NAME, "%.*s", (int)length, *at);
  *at += length;
}

static void copy_to(Scanner *scanner, const char *end) {
  Place *place = scanner->place;
  text_add_bytes(scanner->out, place->at, (size_t)(end - place->at));
  for (; place->at < end; place->at++) place->line += *place->at == '\n';
}

// In the form that GL's own messages have.
static bool refuse(const Scanner *scanner, const char *cause, const char *name) {
  return FAIL(scanner->error, ERROR_GPU, "0:%d: %s %s", scanner->places[0].line, cause, name);
}

static int map_index(const ShaderText *text, const char *name) {
  int index = 0;
  while (index < text->map_count && !same_text(text->maps[index].name, name)) index++;
  return index;
}

static bool scan_uniform(Scanner *scanner, const char *at) {
  ShaderText *text = scanner->text;
  (void)(take(&at, "highp") || take(&at, "mediump") || take(&at, "lowp"));
  int form = 0;
  while (form < FORM_COUNT && !take(&at, forms[form].sampler)) form++;
  while (form < FORM_COUNT) {
    char name[SHADER_MAX_NAME];
    take_word(&at, name);
    const int index = map_index(text, name);
    if (index == DRAW_MAX_MAPS) return refuse(scanner, "there is no room for sampler", name);
    memcpy(text->maps[index].name, name, sizeof name);
    text->maps[index].form = form;
    text->map_count = max_int(text->map_count, index + 1);
    if (!take(&at, ",")) break;
  }
  return true;
}

static bool scan_lookup(Scanner *scanner, const char *at) {
  if (!take(&at, "(")) return true;
  char name[SHADER_MAX_NAME];
  take_word(&at, name);
  const int index = map_index(scanner->text, name);
  if (index == scanner->text->map_count)
    return refuse(scanner, "a lookup starts with a sampler uniform, and this is none:", name);
  copy_to(scanner, at);
  text_format(scanner->out, ", %d", index);
  return true;
}

static bool take_quoted(const char **at, char *name, size_t room) {
  if (!take(at, "\"")) return false;
  const size_t length = strcspn(*at, "\"\n");
  snprintf(name, room, "%.*s", (int)length, *at);
  *at += length + ((*at)[length] == '"');
  return true;
}

static bool scan_watch(Scanner *scanner, const char *at) {
  ShaderText *text = scanner->text;
  char name[SHADER_MAX_NAME];
  if (!take(&at, "(")) return true;
  copy_to(scanner, at);
  if (!take_quoted(&at, name, sizeof name)) return true;
  int index = 0;
  while (index < text->watch_count && !same_text(text->watches[index], name)) index++;
  if (index == SHADER_MAX_WATCHES) return refuse(scanner, "there is no room to watch", name);
  memcpy(text->watches[index], name, sizeof name);
  text->watch_count = max_int(text->watch_count, index + 1);
  text_format(scanner->out, "%d", index);
  scanner->place->at = at;
  return true;
}

static bool scan_include(Scanner *scanner, const char *at) {
  char name[64] = "";
  const int index = take_quoted(&at, name, sizeof name) ? file_index(name) : -1;
  if (index < 0 || scanner->place == scanner->places + MAX_NESTING - 1)
    return refuse(scanner, "cannot include", name);
  scanner->place->at = at;
  if (!scanner->included[index]) *++scanner->place = (Place){shader_source(name)};
  scanner->included[index] = true;
  return true;
}

static bool scan_token(Scanner *scanner) {
  const char *start = scanner->place->at;
  const char *at = start;
  if (isspace((unsigned char)*at)) {
    copy_to(scanner, at + strspn(at, " \t\r\n\v\f"));
  } else if (take(&at, "//") || take(&at, "#version")) {
    scanner->place->at = at + strcspn(at, "\n");
  } else if (take(&at, "/*")) {
    const char *close = strstr(at, "*/");
    copy_to(scanner, close ? close + 2 : at + strlen(at));
  } else if (take(&at, "#include")) {
    return scan_include(scanner, at);
  } else if (take(&at, "gl_FragCoord")) {
    text_add(scanner->out, "ts_frag_coord()");
    scanner->place->at = at;
  } else if (scanner->fragment && take(&at, "out") && take(&at, "vec4") && take(&at, "color") &&
             take(&at, ";")) {
    scanner->place->at += strlen("out");
  } else {
    copy_to(scanner, start + max_int((int)word_length(start), 1));
    at = start;
    if (take(&at, "uniform")) return scan_uniform(scanner, at);
    if (take(&at, "watch")) return scan_watch(scanner, at);
    if (take(&at, "lookup") || take(&at, "lookup_grad") || take(&at, "lookup_lod"))
      return scan_lookup(scanner, at);
  }
  return true;
}

static bool scan(ShaderText *text, const char *name, bool fragment, Error *error) {
  Scanner scanner = {text, fragment ? &text->fragment : &text->vertex, error, fragment,
                     .places = {{shader_source(name), 1}}};
  scanner.place = scanner.places;
  if (!scanner.place->at) return FAIL(error, ERROR_MISSING, "there is no shader %s", name);
  scanner.included[max_int(file_index("lib/color.glsl"), 0)] = true;
  while (*scanner.place->at || scanner.place > scanner.places) {
    if (!*scanner.place->at) {
      scanner.place--;
      text_format(scanner.out, "\n#line %d\n", scanner.place->line);
    } else if (!scan_token(&scanner)) {
      error_prefix(error, name);
      return false;
    }
  }
  return true;
}

bool shader_text_parse(ShaderText *text, const char *vertex, const char *fragment, Error *error) {
  *text = (ShaderText){};
  snprintf(text->vertex_name, sizeof text->vertex_name, "%s", vertex);
  snprintf(text->fragment_name, sizeof text->fragment_name, "%s", fragment);
  if (scan(text, fragment, true, error) && scan(text, vertex, false, error)) return true;
  shader_text_release(text);
  return false;
}

void shader_text_release(ShaderText *text) {
  text_release(&text->vertex);
  text_release(&text->fragment);
  *text = (ShaderText){};
}

void shader_text_assemble(const ShaderText *text, Variant variant, bool fragment, Text *out) {
  unsigned used = 0;
  for (int i = 0; i < text->map_count; i++) used |= 1U << text->maps[i].form;
  text_format(out,
              "#version 300 es\n#define TS_FRAGMENT %d\n#define TS_OUTPUT %d\n#define TS_FORMS %u\n"
              "#define TS_SOFTWARE %d\n#define TS_BIASED %d\n#define TS_FLIPS %d\n"
              "#define TS_PREMULTIPLIES %d\n%s%s",
              fragment, variant.output, used, variant.software, variant.biased, variant.flips,
              variant.premultiplies, shader_source("lib/prelude.glsl"),
              shader_source("lib/color.glsl"));
  if (!fragment) {
    text_format(out, "#line 1\n%s", text_string(&text->vertex));
    return;
  }
  const bool probes = variant.output == OUTPUT_PROBE;
  if (probes) text_add(out, shader_source("lib/probe.glsl"));
  if (variant.software) text_add(out, shader_source("lib/ellipse.glsl"));
  for (int form = 0; form < FORM_COUNT; form++) {
    if (!(used >> form & 1)) continue;
    const bool software = variant.software && form != TEXTURE_CUBE && form <= TEXTURE_3D;
    text_format(out,
                "#define FORM %d\n#define IMAGE %s\n#define AT %s\n#define STEP %s\n%s%s"
                "#undef FORM\n#undef IMAGE\n#undef AT\n#undef STEP\n",
                form, forms[form].sampler, forms[form].coordinate, forms[form].step,
                software ? shader_source("lib/software.glsl") : "",
                shader_source("lib/lookup.glsl"));
  }
  text_format(out, "#define main ts_main\n#line 1\n%s\n#undef main\n%s",
              text_string(&text->fragment), shader_source("lib/epilogue.glsl"));
}
