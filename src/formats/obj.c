#include "formats/obj.h"

#include "formats/obj_reserve.h"
#include "formats/wavefront_numbers.h"

#include <stdlib.h>
#include <string.h>

typedef enum { INDEX_POSITION, INDEX_ST, INDEX_NORMAL, INDEX_KINDS } IndexKind;
static const char *const KEYWORDS[INDEX_KINDS] = {"v", "vt", "vn"};

// For the three calls a corner, where the kind is then a constant.
#define ALWAYS_INLINE [[gnu::always_inline]] static inline

enum { MAX_NUMBERS = 7, MAX_FORWARD = 1 << 30 };

// An index of something that the file has yet to define.
typedef struct {
  IndexKind kind;
  int index, line;
} Forward;

typedef struct {
  Scanner scanner;
  Obj obj;
  // Only each new highest is kept, and the first that is out of range must be one of those.
  LIST_OF(Forward) forward;
  int furthest[INDEX_KINDS];
} Reader;

static inline int defined_count(const Obj *obj, IndexKind kind) {
  return kind == INDEX_POSITION ? obj->positions.count
         : kind == INDEX_ST     ? obj->sts.count
                                : obj->normals.count;
}

static bool use_material(Reader *reader, int material) {
  Obj *obj = &reader->obj;
  if (obj->runs.count && obj->runs.items[obj->runs.count - 1].first_face == obj->faces.count)
    obj->runs.count--;
  const ObjRun run = {.first_face = obj->faces.count, .material = material};
  return LIST_ADD(obj->runs, run, reader->scanner.error);
}

static const char *refuse_count(Reader *reader, IndexKind kind, int count) {
  static const char *const wanted[] = {"x y z, then perhaps w or r g b", "1 to 3", "3"};
  if (defined_count(&reader->obj, kind) == OBJ_MAX_VALUES)
    return SCAN_FAIL(&reader->scanner, ERROR_LIMIT, "it is past the limit of %d million %s lines",
                     OBJ_MAX_VALUES / 1000000, KEYWORDS[kind]);
  return SCAN_FAIL(&reader->scanner, ERROR_BAD_FILE, "%s has %s%d number%s, and needs %s",
                   KEYWORDS[kind], count > MAX_NUMBERS ? "over " : "", min_int(count, MAX_NUMBERS),
                   count == 1 ? "" : "s", wanted[kind]);
}

static bool add_color(Obj *obj, const double *rgb, Error *error) {
  while (obj->colors.count < obj->positions.count)
    if (!LIST_ADD(obj->colors, v3(NAN, NAN, NAN), error)) return false;
  return LIST_ADD(obj->colors, v3((float)rgb[0], (float)rgb[1], (float)rgb[2]), error);
}

static bool add_position(Obj *obj, const double *numbers, int count, Error *error) {
  for (int axis = 0; !obj->positions.count && axis < 3; axis++)
    if (fabs(numbers[axis]) > 1e3 && fabs(numbers[axis]) < 1e9)
      obj->origin[axis] = round(numbers[axis]);
  // A fourth number weighs the control points of a curve, and means nothing to a polygon.
  if (count >= 6 && !add_color(obj, numbers + 3, error)) return false;
  const vec3s position =
      v3((float)(numbers[0] - obj->origin[0]), (float)(numbers[1] - obj->origin[1]),
         (float)(numbers[2] - obj->origin[2]));
  return LIST_ADD(obj->positions, position, error);
}

static inline const char *read_values(Reader *reader, const char *at, IndexKind kind) {
  Obj *obj = &reader->obj;
  Error *error = reader->scanner.error;
  double numbers[MAX_NUMBERS + 1];
  int count = 0;
  numbers[1] = 0;
  while (count <= MAX_NUMBERS && scan_to_word(&reader->scanner, &at))
    if (!(at = scan_number_quickly(&reader->scanner, at, &numbers[count++]))) return nullptr;

  const bool fits = kind == INDEX_POSITION ? count >= 3 && count != 5 && count <= MAX_NUMBERS
                    : kind == INDEX_ST     ? count >= 1 && count <= 3
                                           : count == 3;
  if (!fits || defined_count(obj, kind) == OBJ_MAX_VALUES) return refuse_count(reader, kind, count);
  if (kind == INDEX_POSITION) return add_position(obj, numbers, count, error) ? at : nullptr;
  const float x = (float)numbers[0], y = (float)numbers[1];
  if (kind == INDEX_ST) return LIST_ADD(obj->sts, v2(x, y), error) ? at : nullptr;
  return LIST_ADD(obj->normals, v3(x, y, (float)numbers[2]), error) ? at : nullptr;
}

static const char *refuse_corner(Scanner *scanner, const char *at) {
  Name word;
  scan_word(scanner, at, &word);
  return SCAN_FAIL(scanner, ERROR_BAD_FILE,
                   "\"%.*s\" is not a corner, which is v, v/vt, v//vn or v/vt/vn in whole numbers",
                   NAME_ARGUMENTS(word));
}

// Any index but a plain one of something already defined. It leaves `at` as it was if there is
// no number there.
static const char *read_unusual_index(Reader *reader, const char *at, IndexKind kind, int *index) {
  Scanner *scanner = &reader->scanner;
  const bool backwards = *at == '-';
  const char *end = at + (backwards || *at == '+');
  if (!is_digit(*end)) return at;
  int64_t value = 0;
  for (; is_digit(*end); end++)
    if (value < MAX_FORWARD) value = value * 10 + (*end - '0');
  const int defined = defined_count(&reader->obj, kind);
  if (!value)
    return SCAN_FAIL(scanner, ERROR_BAD_FILE, "%s index 0 is out of range: indices count from 1",
                     KEYWORDS[kind]);
  if (value >= MAX_FORWARD || (backwards && value > defined))
    return SCAN_FAIL(scanner, ERROR_BAD_FILE, "%s index %.*s is out of range: %d come before it",
                     KEYWORDS[kind], min_int((int)(end - at), 40), at, defined);
  *index = backwards ? defined + 1 - (int)value : (int)value;
  if (*index <= defined || *index <= reader->furthest[kind]) return end;
  reader->furthest[kind] = *index;
  const Forward forward = {.kind = kind, .index = *index, .line = scanner->line};
  return LIST_ADD(reader->forward, forward, scanner->error) ? end : nullptr;
}

ALWAYS_INLINE const char *read_index(Reader *reader, const char *at, IndexKind kind, int *index) {
  uint64_t value = 0;
  const char *end = scan_digits(&reader->scanner, at, &value);
  if (end - at > 9 || value - 1 >= (uint64_t)defined_count(&reader->obj, kind))
    return read_unusual_index(reader, at, kind, index);
  *index = (int)value;
  return end;
}

ALWAYS_INLINE const char *read_corner(Reader *reader, const char *start, ObjCorner *corner) {
  *corner = (ObjCorner){};
  const char *at = read_index(reader, start, INDEX_POSITION, &corner->position);
  if (at && *at == '/' && *++at != '/') at = read_index(reader, at, INDEX_ST, &corner->st);
  if (at && *at == '/') at = read_index(reader, at + 1, INDEX_NORMAL, &corner->normal);
  if (!at) return nullptr;
  return corner->position && ends_word(*at) ? at : refuse_corner(&reader->scanner, start);
}

static const char *read_face(Reader *reader, const char *at) {
  Obj *obj = &reader->obj;
  Scanner *scanner = &reader->scanner;
  const ObjFace face = {.first_corner = obj->corners.count, .line = scanner->line};
  int triangles = -2;
  while (scan_to_word(scanner, &at)) {
    if (obj->triangles + ++triangles > OBJ_MAX_TRIANGLES)
      return SCAN_FAIL(scanner, ERROR_LIMIT, "it is past the limit of %d million triangles",
                       OBJ_MAX_TRIANGLES / 1000000);
    if (!LIST_HAS_ROOM(obj->corners, scanner->error)) return nullptr;
    ObjCorner *corner = &obj->corners.items[obj->corners.count++];
    if (!(at = read_corner(reader, at, corner))) return nullptr;
    if (!corner->st) obj->lacks_sts = true;
    if (!corner->normal) obj->lacks_normals = true;
  }
  if (triangles < 1)
    return SCAN_FAIL(scanner, ERROR_BAD_FILE, "a face needs 3 corners, and this has %d",
                     triangles + 2);
  obj->triangles += triangles;
  return LIST_ADD(obj->faces, face, scanner->error) ? at : nullptr;
}

static const char *read_line_or_points(Reader *reader, const char *at) {
  reader->obj.lines_and_points++;
  while (at && scan_to_word(&reader->scanner, &at)) at = read_corner(reader, at, &(ObjCorner){});
  return at;
}

static int add_name(Scanner *scanner, Names *names, Name name) {
  if (names->list.count < OBJ_MAX_MATERIALS || names_find(names, name) >= 0)
    return names_add(names, name, scanner->error);
  scan_error(scanner, ERROR_LIMIT, "it is past the limit of %d materials", OBJ_MAX_MATERIALS);
  return -1;
}

static const char *read_material(Reader *reader, const char *at) {
  Name name;
  at = scan_name(&reader->scanner, at, &name);
  // Blender writes "(null)" for faces that have no material.
  if (!name.length || name_equals(name, name_of("(null)"), false))
    return use_material(reader, -1) ? at : nullptr;
  const int material = add_name(&reader->scanner, &reader->obj.materials, name);
  return material >= 0 && use_material(reader, material) ? at : nullptr;
}

// Blanks part one library from the next, but exporters leave them inside names too. So only a
// blank after ".mtl" or a closing quote ends a name.
static const char *read_libraries(Reader *reader, const char *at) {
  Name all;
  at = scan_name(&reader->scanner, at, &all);
  Scanner rescan = reader->scanner;
  const char *start = all.text, *end = all.text + all.length;
  for (const char *stop = start + 1; stop <= end; stop++) {
    const bool closed =
        stop - start >= 4 &&
        (stop[-1] == '"' || name_equals((Name){stop - 4, 4}, name_of(".mtl"), true));
    const char *next = closed ? scan_blanks(&rescan, stop) : stop;
    if (stop < end && next == stop) continue;
    const Name name = name_without_quotes((Name){start, (int)(stop - start)});
    if (add_name(&reader->scanner, &reader->obj.libraries, name) < 0) return nullptr;
    start = stop = next;
  }
  return at;
}

static bool is_one_of(Name word, const char *const *keywords, int count) {
  for (int i = 0; i < count; i++)
    if (name_equals(word, name_of(keywords[i]), true)) return true;
  return false;
}

static const char *read_rare_statement(Reader *reader, const char *at) {
  static const char *const harmless[] = {"", "g", "o", "s", "mg"}, *const drawn[] = {"l", "p"};
  Name keyword;
  at = scan_word(&reader->scanner, at, &keyword);
  if (is_one_of(keyword, harmless, COUNT_OF(harmless))) return at;
  if (is_one_of(keyword, drawn, COUNT_OF(drawn))) return read_line_or_points(reader, at);
  if (name_equals(keyword, name_of("usemtl"), true)) return read_material(reader, at);
  if (name_equals(keyword, name_of("mtllib"), true)) return read_libraries(reader, at);
  for (int i = 0; i < keyword.length; i++)
    if ((uint8_t)keyword.text[i] < ' ')
      return SCAN_FAIL(&reader->scanner, ERROR_BAD_FILE,
                       "it holds a control character, so it is not plain text");
  // To skip a mistyped vertex would shift every later index, and to skip a face would leave a hole.
  const int named = keyword.text[0] == 'v' && keyword.length > 1 && strchr("tn", keyword.text[1]);
  const char next = keyword.text[1 + named];
  const bool is_letter = (unsigned)((next | 0x20) - 'a') < 26;
  if (strchr("vf", keyword.text[0]) && !is_letter)
    return SCAN_FAIL(&reader->scanner, ERROR_BAD_FILE,
                     "\"%.*s\" needs a plain space after \"%.*s\"", NAME_ARGUMENTS(keyword),
                     1 + named, keyword.text);
  if (!reader->obj.first_unread_line) {
    reader->obj.first_unread = keyword;
    reader->obj.first_unread_line = reader->scanner.line;
  }
  return at;
}

static inline const char *read_statement(Reader *reader, const char *at) {
  if (!scan_to_word(&reader->scanner, &at)) return at;
  const int first = at[0] | 0x20, second = at[1] | 0x20;
  if (first == 'f' && ends_word(at[1])) return read_face(reader, at + 1);
  if (first == 'v') {
    const IndexKind kind = second == 't' ? INDEX_ST : second == 'n' ? INDEX_NORMAL : INDEX_POSITION;
    const char *after = at + (kind == INDEX_POSITION ? 1 : 2);
    if (ends_word(*after)) return read_values(reader, after, kind);
  }
  return read_rare_statement(reader, at);
}

static bool check_forward_indices(Reader *reader) {
  for (int i = 0; i < reader->forward.count; i++) {
    const Forward forward = reader->forward.items[i];
    const int defined = defined_count(&reader->obj, forward.kind);
    if (forward.index <= defined) continue;
    return FAIL(reader->scanner.error, ERROR_BAD_FILE,
                "line %d: %s index %d is out of range: the file has %d", forward.line,
                KEYWORDS[forward.kind], forward.index, defined);
  }
  return true;
}

static bool refuse_no_faces(const Obj *obj, Error *error) {
  if (!obj->positions.count)
    return FAIL(error, ERROR_BAD_FILE,
                "it has no vertices and no faces, so it is not an OBJ model");
  return FAIL(error, ERROR_UNSUPPORTED,
              "it has %d vertices but no faces (f lines): points, lines and curves have no surface "
              "to texture, so export it as a polygon mesh",
              obj->positions.count);
}

static bool read_file(Reader *reader, const Bytes *file, Error *error) {
  Obj *obj = &reader->obj;
  if (bytes_count(file) > OBJ_MAX_BYTES)
    return FAIL(error, ERROR_LIMIT, "it is past the limit of %d MB", OBJ_MAX_BYTES >> 20);
  const char *at = scan_start(&reader->scanner, file, error);
  if (!at || !use_material(reader, -1)) return false;
  obj_reserve(obj, file);
  while (at < reader->scanner.end) {
    at = read_statement(reader, at);
    if (!at || !(at = scan_next_line_quickly(&reader->scanner, at))) return false;
  }
  if (!check_forward_indices(reader)) return false;
  if (!obj->faces.count) return refuse_no_faces(obj, error);
  if (!LIST_HAS_ROOM(obj->faces, error)) return false;
  obj->faces.items[obj->faces.count] = (ObjFace){.first_corner = obj->corners.count};
  return true;
}

bool obj_parse(const Bytes *file, Obj *obj, Error *error) {
  Reader reader = {};
  const bool read = read_file(&reader, file, error);
  free(reader.forward.items);
  *obj = reader.obj;
  return read;
}

void obj_release(Obj *obj) {
  free(obj->positions.items);
  free(obj->normals.items);
  free(obj->colors.items);
  free(obj->sts.items);
  free(obj->corners.items);
  free(obj->faces.items);
  free(obj->runs.items);
  names_release(&obj->materials);
  names_release(&obj->libraries);
  *obj = (Obj){};
}
