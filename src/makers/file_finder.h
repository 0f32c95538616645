// Finds the open file that a model or a material means. What they name was written on another
// computer, so its folders, slashes and letter case are only hints.
#pragma once

#include "core/text.h"
#include "formats/names.h"

typedef struct {
  Names base_names;
  int *first; // For each base name, a host index plus 1.
  int *next;  // For each host index, another with that base name, plus 1.
} FileFinder;

// The part after the last slash or backslash.
Name base_name(Name path);
// The part before that, with its slash.
Name folder_of(const char *path);
// Appends the path with forward slashes. A backslash before a blank is an escape, and is dropped.
void path_with_plain_slashes(Name path, Text *plain);
bool is_hidden_file(const char *path);
// Only for choosing among the files beside a model. A picture is read by its contents.
bool is_named_like_picture(const char *path);

// False if memory runs out. Release the finder either way.
bool file_finder_create(FileFinder *finder, Error *error);
void file_finder_release(FileFinder *finder);
// The host's name for the file that `from` calls `path`, or nullptr. Among several of that base
// name, the one whose folders agree best wins.
const char *file_finder_find(const FileFinder *finder, Name path, const char *from);
// The only open file in the folder of `from` that is named like a picture, or nullptr.
const char *lone_picture_beside(const char *from);
