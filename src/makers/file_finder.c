#include "makers/file_finder.h"

#include "core/text.h"
#include "core/vector.h"
#include "makers/host.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool is_slash(char letter) { return letter == '/' || letter == '\\'; }

Name base_name(Name path) {
  int start = path.length;
  while (start && !is_slash(path.text[start - 1])) start--;
  return (Name){path.text + start, path.length - start};
}

Name folder_of(const char *path) {
  return (Name){path, (int)(base_name(name_of(path)).text - path)};
}

void path_with_plain_slashes(Name path, Text *plain) {
  for (int i = 0; i < path.length; i++)
    if (path.text[i] != '\\')
      text_add_bytes(plain, path.text + i, 1);
    else if (i + 1 == path.length || path.text[i + 1] != ' ')
      text_add(plain, "/");
}

bool file_finder_create(FileFinder *finder, Error *error) {
  int count = 0;
  while (host_file_name(count)) count++;
  *finder = (FileFinder){.base_names.any_case = true,
                         .first = array_create((size_t)count, sizeof(int), error),
                         .next = array_create((size_t)count, sizeof(int), error)};
  if (!finder->first || !finder->next) return false;
  for (int i = 0; i < count; i++) {
    const int name = names_add(&finder->base_names, base_name(name_of(host_file_name(i))), error);
    if (name < 0) return false;
    finder->next[i] = finder->first[name];
    finder->first[name] = i + 1;
  }
  return true;
}

void file_finder_release(FileFinder *finder) {
  names_release(&finder->base_names);
  free(finder->first);
  free(finder->next);
  *finder = (FileFinder){};
}

// Where the path leads from the folder of `from`, with forward slashes and no "." or "..".
static void join(Text *joined, const char *from, Name path) {
  text_add_bytes(joined, from, (size_t)folder_of(from).length);
  for (int start = 0, end = 0; start < path.length; start = ++end) {
    while (end < path.length && !is_slash(path.text[end])) end++;
    const Name part = {path.text + start, end - start};
    if (name_equals(part, name_of(".."), false)) {
      const Name parent = {joined->data, joined->length ? (int)joined->length - 1 : 0};
      if (joined->length) joined->length = (size_t)(base_name(parent).text - joined->data);
    } else if (part.length && !name_equals(part, name_of("."), false)) {
      text_add_bytes(joined, part.text, (size_t)part.length);
      if (end < path.length) text_add(joined, "/");
    }
  }
}

// Agreement at the end counts most, then being near the file that asks, then exact letter case.
static int64_t likeness(const char *candidate, const Text *wanted) {
  const size_t length = strlen(candidate);
  size_t tail = 0, head = 0;
  int64_t folders = 0;
  for (; tail < length && tail < wanted->length; tail++) {
    const char letter = candidate[length - 1 - tail];
    if (tolower((uint8_t)letter) != tolower((uint8_t)wanted->data[wanted->length - 1 - tail]))
      break;
    folders += letter == '/' || tail + 1 == length;
  }
  while (head < length && head < wanted->length && candidate[head] == wanted->data[head]) head++;
  return (folders << 32) + ((int64_t)head << 16) - (int64_t)length;
}

const char *file_finder_find(const FileFinder *finder, Name path, const char *from) {
  Text plain = {}, wanted = {};
  path_with_plain_slashes(path, &plain);
  path = name_of(text_string(&plain));
  join(&wanted, from, path);
  const int name = names_find(&finder->base_names, base_name(path));
  const char *best = nullptr;
  int64_t best_score = INT64_MIN;
  for (int file = name < 0 ? 0 : finder->first[name]; file; file = finder->next[file - 1]) {
    const int64_t score = likeness(host_file_name(file - 1), &wanted);
    if (score > best_score) best = host_file_name(file - 1), best_score = score;
  }
  text_release(&plain);
  text_release(&wanted);
  return best;
}

bool is_hidden_file(const char *path) { return base_name(name_of(path)).text[0] == '.'; }

bool is_named_like_picture(const char *path) {
  static const char *const endings[] = {"png",  "jpg",  "jpeg", "bmp", "tga",  "gif", "psd", "hdr",
                                        "webp", "avif", "dds",  "ktx", "ktx2", "pvr", "astc"};
  for (int i = 0; i < COUNT_OF(endings); i++)
    if (file_has_extension(path, endings[i])) return true;
  return false;
}

const char *lone_picture_beside(const char *from) {
  const char *found = nullptr, *name;
  for (int i = 0; (name = host_file_name(i)); i++) {
    if (!is_named_like_picture(name) || !name_equals(folder_of(name), folder_of(from), false))
      continue;
    if (found) return nullptr;
    found = name;
  }
  return found;
}
