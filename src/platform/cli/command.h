// The command line's commands. main.c has parsed the options and counted the operands.
#pragma once

#include "core/error.h"

enum { MAX_FILE_OPTIONS = 64 };

// An option that was not given is nullptr.
typedef struct {
  const char *operands[3];
  const char *output, *size, *format, *level;
  const char *quality; // "fast" or "best".
  const char *raw;     // A headerless file's size and layout, such as "256x128:rgb8".
  const char *files[MAX_FILE_OPTIONS];
  int file_count;
} Arguments;

// Each prints its result. On failure it prints nothing, and main.c prints the error. The code
// ERROR_USAGE gives exit status 2.
bool command_list(const Arguments *arguments, Error *error);
bool command_render(const Arguments *arguments, Error *error);
bool command_probe(const Arguments *arguments, Error *error);
bool command_measure(const Arguments *arguments, Error *error);
bool command_info(const Arguments *arguments, Error *error);
bool command_convert(const Arguments *arguments, Error *error);
