// Files that the build compiles in. A table ends with an entry that has no name.
#pragma once

#include "core/text.h"

typedef struct {
  const char *name;
  const char *bytes; // Followed by a zero byte.
  size_t count;
} Embedded;

// nullptr if there is no such file.
static inline const Embedded *embedded_find(const Embedded *table, const char *name) {
  while (table->name && !same_text(table->name, name)) table++;
  return table->name ? table : nullptr;
}
