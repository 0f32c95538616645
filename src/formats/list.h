// An array that grows, for readers that cannot know a count in advance. Start from {}, and
// release `items` with free().
#pragma once

#include "core/error.h"

#include <stddef.h>

#define LIST_OF(Type)                                                                              \
  struct {                                                                                         \
    Type *items;                                                                                   \
    int count, capacity;                                                                           \
  }

// Leaves the items as they were if memory runs out.
void *list_grow(void *items, size_t item_size, int *capacity, Error *error);

// Makes room for one more item. False if memory runs out.
#define LIST_HAS_ROOM(list, error)                                                                 \
  ((list).count < (list).capacity ||                                                               \
   ((list).items = list_grow((list).items, sizeof *(list).items, &(list).capacity, error),         \
    (list).count < (list).capacity))

#define LIST_ADD(list, item, error)                                                                \
  (LIST_HAS_ROOM(list, error) && ((list).items[(list).count] = (item), ++(list).count))

// Zeroed, and never nullptr for a count of 0. nullptr if memory runs out.
void *array_create(size_t count, size_t item_size, Error *error);
