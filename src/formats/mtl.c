#include "formats/mtl.h"

#include "formats/wavefront_text.h"

typedef struct {
  const char *name;
  int words;         // That always follow it.
  int spare_numbers; // That may follow those.
} MapOption;

static const MapOption MAP_OPTIONS[] = {
    {"-blendu", 1}, {"-blendv", 1}, {"-bm", 1},         {"-boost", 1}, {"-cc", 1},
    {"-clamp", 1},  {"-texres", 1}, {"-imfchan", 1},    {"-type", 1},  {"-mm", 1, 1},
    {"-o", 1, 2},   {"-s", 1, 2},   {"-colorspace", 1}, {"-t", 1, 2},
};

static bool word_is(Name word, const char *keyword) {
  return name_equals(word, name_of(keyword), true);
}

static const MapOption *find_option(Name word) {
  for (int i = 0; i < COUNT_OF(MAP_OPTIONS); i++)
    if (word_is(word, MAP_OPTIONS[i].name)) return &MAP_OPTIONS[i];
  return nullptr;
}

static const char *read_option(Scanner *scanner, const char *at, const MapOption *option,
                               MtlMaterial *material) {
  vec2s *kept = word_is(name_of(option->name), "-s")   ? &material->placement.scale
                : word_is(name_of(option->name), "-o") ? &material->placement.offset
                                                       : nullptr;
  for (int i = 0; i < option->words + option->spare_numbers; i++) {
    Scanner trial = {.end = scanner->end, .error = &(Error){}};
    double number = 0;
    const bool is_number = scan_number(&trial, scan_blanks(&trial, at), &number);
    if (!is_number && i >= option->words) break;
    if (is_number && kept && i < 2) kept->raw[i] = (float)number;
    at = scan_word(scanner, at, &(Name){});
  }
  return at;
}

// Options may come before the name or after it, and the name may hold blanks.
static const char *read_map(Scanner *scanner, const char *at, MtlMaterial *material) {
  Scanner words = *scanner;
  Name all;
  const char *end = scan_name(scanner, at, &all);
  const char *first = nullptr, *last = nullptr;
  material->placement = MAP_UNMOVED;
  for (at = all.text; at < all.text + all.length; at = scan_blanks(&words, at)) {
    Name word;
    at = scan_word(&words, at, &word);
    const MapOption *option = word.text == last ? nullptr : find_option(word);
    if (option) {
      at = read_option(&words, at, option, material);
      continue;
    }
    if (!first) first = word.text;
    last = at += !word.length; // A '#' inside the name.
  }
  material->picture = first ? name_without_quotes((Name){first, (int)(last - first)}) : (Name){};
  return end;
}

static const char *read_color(Scanner *scanner, const char *at, MtlMaterial *material) {
  Scanner trial = *scanner;
  Name form;
  scan_word(&trial, at, &form);
  if (word_is(form, "spectral") || word_is(form, "xyz")) return at;
  vec3s color = {};
  for (int i = 0; i < 3; i++) {
    at = scan_blanks(scanner, at);
    double number = color.x; // Green and blue may be left out.
    if ((i == 0 || !ends_statement(*at)) && !(at = scan_number(scanner, at, &number)))
      return nullptr;
    color.raw[i] = (float)number;
  }
  material->color = color;
  material->has_color = true;
  return at;
}

bool mtl_read(const Bytes *file, MtlVisitor *visit, void *context, Error *error) {
  Scanner scanner;
  MtlMaterial material = {};
  const char *at = scan_start(&scanner, file, error);
  while (at && at < scanner.end) {
    Name keyword;
    at = scan_word(&scanner, at, &keyword);
    if (word_is(keyword, "newmtl")) {
      if (material.name.length) visit(&material, context);
      material = (MtlMaterial){.placement = MAP_UNMOVED};
      at = scan_name(&scanner, at, &material.name);
    } else if (word_is(keyword, "Kd")) {
      at = read_color(&scanner, at, &material);
    } else if (word_is(keyword, "map_Kd")) {
      at = read_map(&scanner, at, &material);
    }
    if (at) at = scan_next_line(&scanner, at);
  }
  if (at && material.name.length) visit(&material, context);
  return at;
}
