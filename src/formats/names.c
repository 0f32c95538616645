#include "formats/names.h"

#include "core/random.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static int letter_at(Name name, int index, bool any_case) {
  const int letter = (unsigned char)name.text[index];
  return any_case ? tolower(letter) : letter;
}

Name name_of(const char *string) { return (Name){string, (int)strlen(string)}; }

bool name_equals(Name a, Name b, bool any_case) {
  if (a.length != b.length) return false;
  for (int i = 0; i < a.length; i++)
    if (letter_at(a, i, any_case) != letter_at(b, i, any_case)) return false;
  return true;
}

// The slot that holds the name, or the empty one where it belongs.
static int *slot_of(const Names *names, Name name) {
  uint32_t hash = 0;
  for (int i = 0; i < name.length; i++)
    hash = random_hash(hash + (uint32_t)letter_at(name, i, names->any_case));
  for (;; hash++) {
    int *slot = &names->slots[hash & (uint32_t)(names->slot_count - 1)];
    if (!*slot || name_equals(names->list.items[*slot - 1], name, names->any_case)) return slot;
  }
}

int names_find(const Names *names, Name name) {
  return names->slots ? *slot_of(names, name) - 1 : -1;
}

static bool double_slots(Names *names, Error *error) {
  const int count = names->slot_count ? 2 * names->slot_count : 64;
  int *slots = array_create((size_t)count, sizeof *slots, error);
  if (!slots) return false;
  free(names->slots);
  names->slots = slots;
  names->slot_count = count;
  for (int i = 0; i < names->list.count; i++) *slot_of(names, names->list.items[i]) = i + 1;
  return true;
}

int names_add(Names *names, Name name, Error *error) {
  if (2 * names->list.count >= names->slot_count && !double_slots(names, error)) return -1;
  int *slot = slot_of(names, name);
  if (!*slot && LIST_ADD(names->list, name, error)) *slot = names->list.count;
  return *slot - 1;
}

void names_release(Names *names) {
  free(names->list.items);
  free(names->slots);
  *names = (Names){};
}
