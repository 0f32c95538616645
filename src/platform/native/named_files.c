#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier)
#include "platform/native/named_files.h"

#include "core/text.h"
#include "formats/obj.h"
#include "makers/file_finder.h"
#include "platform/native/files.h"

#include <ctype.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>

// Each search lists a folder, so their number is bounded.
enum { MAX_SEARCHES = 4096, MAX_FOLDERS_TRIED = 8 };

typedef struct {
  Obj obj;
  const char *model, *library;
  int searches;
} Search;

typedef void FileVisitor(Search *search, const char *path);

static void add_literally(Text *pattern, Name name, bool any_case) {
  for (int i = 0; i < name.length; i++) {
    const int letter = (uint8_t)name.text[i];
    if (any_case && isalpha(letter))
      text_format(pattern, "[%c%c]", tolower(letter), toupper(letter));
    else
      text_format(pattern, "%s%c", strchr("*?[\\", letter) ? "\\" : "", letter);
  }
}

// Visits the files at that path from the folder of `from`, in any letter case.
static bool visit_matches(Search *search, const char *from, Name path, FileVisitor *visit) {
  Text pattern = {};
  add_literally(&pattern, folder_of(from), false);
  add_literally(&pattern, path, true);
  glob_t matches = {};
  bool found = false;
  glob(text_string(&pattern), GLOB_MARK, nullptr, &matches);
  for (size_t i = 0; i < matches.gl_pathc; i++) {
    const char *match = matches.gl_pathv[i];
    if (!base_name(name_of(match)).length) continue; // A folder.
    found = true;
    if (!file_is_offered(match) && !files_offer(match, &(Error){})) continue;
    if (visit) visit(search, match);
  }
  globfree(&matches);
  text_release(&pattern);
  return found;
}

// The path was written on another computer, so leading folders are dropped until the rest exists.
static void find(Search *search, Name written, FileVisitor *visit) {
  if (search->searches++ >= MAX_SEARCHES) return;
  Text path = {};
  path_with_plain_slashes(written, &path);
  const char *tails[MAX_FOLDERS_TRIED];
  int count = 0;
  for (Name rest = name_of(text_string(&path)); count < MAX_FOLDERS_TRIED && rest.length > 0;) {
    const Name last = base_name(rest);
    if (!last.length || name_equals(last, name_of("."), false) ||
        name_equals(last, name_of(".."), false))
      break;
    tails[count++] = last.text;
    rest.length -= last.length + 1;
  }
  while (count--) {
    const Name tail = name_of(tails[count]);
    if (search->library && visit_matches(search, search->library, tail, visit)) break;
    if (visit_matches(search, search->model, tail, visit)) break;
  }
  text_release(&path);
}

static void find_picture(const MtlMaterial *material, void *context) {
  Search *search = context;
  if (material->picture.length && names_find(&search->obj.materials, material->name) >= 0)
    find(search, material->picture, nullptr);
}

static void find_pictures(Search *search, const char *library) {
  Error ignored = {};
  Bytes *file = file_read(library, MTL_MAX_BYTES, &ignored);
  search->library = library;
  if (file) mtl_read(file, find_picture, search, &ignored);
  search->library = nullptr;
  free(file);
}

void offer_files_named_by(const char *model) {
  Error ignored = {};
  Search search = {.model = model};
  Bytes *file = file_read(model, OBJ_MAX_BYTES, &ignored);
  if (file && obj_parse(file, &search.obj, &ignored))
    for (int i = 0; i < search.obj.libraries.list.count; i++)
      find(&search, search.obj.libraries.list.items[i], find_pictures);
  obj_release(&search.obj);
  free(file);
}
