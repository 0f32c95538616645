// Numbers each distinct name in the order first seen, in constant time a name.
#pragma once

#include "formats/list.h"

// Points into text that something else owns.
typedef struct {
  const char *text;
  int length;
} Name;

// For printf's "%.*s", cut to suit a message.
#define NAME_ARGUMENTS(name) ((name).length < 80 ? (name).length : 80), (name).text

// Start from {}, or from {.any_case = true}.
typedef struct {
  LIST_OF(Name) list;
  bool any_case;
  int *slots; // A name's number plus 1.
  int slot_count;
} Names;

Name name_of(const char *string);
bool name_equals(Name a, Name b, bool any_case);

// -1 if the name is absent.
int names_find(const Names *names, Name name);
// The name's number, old or new. -1 if memory runs out.
int names_add(Names *names, Name name, Error *error);
void names_release(Names *names);
