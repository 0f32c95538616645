#include "makers/maker.h"

#include <stdlib.h>
#include <string.h>

enum { KEPT_COUNT = 4, KEPT_BUDGET = 300 << 20 };

// Newest first.
static struct {
  Text recipe;
  Blob *blob;
} kept[KEPT_COUNT];

static void forget_from(int first) {
  for (int i = first; i < KEPT_COUNT; i++) {
    text_release(&kept[i].recipe);
    free(kept[i].blob);
    kept[i].blob = nullptr;
  }
}

void recipe_forget_kept() { forget_from(0); }

static void keep(const char *recipe, size_t length, const Blob *blob) {
  int room = 0;
  for (size_t total = blob->size; room < KEPT_COUNT - 1 && kept[room].blob; room++)
    if ((total += kept[room].blob->size) > KEPT_BUDGET) break;
  forget_from(room);
  Blob *copy = blob->size <= KEPT_BUDGET ? blob_copy(blob, &(Error){}) : nullptr;
  if (!copy) return;
  memmove(kept + 1, kept, sizeof kept - sizeof *kept);
  kept[0].recipe = (Text){};
  text_add_bytes(&kept[0].recipe, recipe, length);
  kept[0].blob = copy;
}

static bool step_is(const char *step, const char *name) {
  const size_t length = strcspn(step, "?|");
  return strlen(name) == length && strncmp(step, name, length) == 0;
}

static const char *next_step(const char *step) {
  step += strcspn(step, "|");
  return *step ? step + 1 : step;
}

// Returns the first step that is still to do.
static const char *resume(const char *recipe, Step *step) {
  const Blob *longest = nullptr;
  size_t done = 0;
  for (int i = 0; i < KEPT_COUNT && kept[i].blob; i++) {
    const size_t length = kept[i].recipe.length;
    if (length <= done || strncmp(recipe, kept[i].recipe.data, length) != 0 ||
        !step_is(recipe + length, "keep"))
      continue;
    longest = kept[i].blob;
    done = length;
  }
  step->blob = longest ? blob_copy(longest, step->error) : nullptr;
  return step->blob ? next_step(recipe + done) : recipe;
}

static const Maker *find_maker(const char *step) {
  for (const Maker *const *list = maker_lists; *list; list++)
    for (const Maker *maker = *list; maker->name; maker++)
      if (step_is(step, maker->name)) return maker;
  return nullptr;
}

bool step_replace(Step *step, void *made) {
  Blob *blob = made;
  if (!blob) return false;
  if (step->blob && *step->blob->note && !strstr(blob->note, step->blob->note))
    blob_add_note(blob, "%s", step->blob->note);
  free(step->blob);
  step->blob = blob;
  return true;
}

static bool run_step(const char *text, Step *step) {
  static const char *const kinds[] = {"nothing", "bytes", "a picture", "a model"};
  const Maker *maker = find_maker(text);
  if (!maker) return FAIL(step->error, ERROR_MISSING, "nothing makes \"%.40s\"", text);
  const BlobKind given = step->blob ? step->blob->kind : BLOB_NOTHING;
  if (given != maker->takes)
    return FAIL(step->error, ERROR_BAD_FILE, "%s needs %s, and was given %s", maker->name,
                kinds[maker->takes], kinds[given]);
  const char *arguments = text + strlen(maker->name);
  arguments += *arguments == '?';
  Query query;
  step->arguments = &query;
  const bool made =
      query_parse(&query, arguments, strcspn(arguments, "|"), step->error) && maker->make(step);
  step->arguments = nullptr;
  return made;
}

Blob *recipe_run(const char *recipe, Error *error) {
  Step step = {.error = error};
  for (const char *text = resume(recipe, &step); *text; text = next_step(text)) {
    if (step.blob && step_is(text, "keep")) {
      keep(recipe, (size_t)(text - recipe), step.blob);
    } else if (!run_step(text, &step)) {
      free(step.blob);
      return nullptr;
    }
  }
  if (!step.blob) error_set(error, ERROR_MISSING, "a recipe is empty");
  return step.blob;
}

bool recipe_is_heavy(const char *recipe) {
  for (const char *text = recipe; *text; text = next_step(text)) {
    const Maker *maker = find_maker(text);
    if (!maker || maker->heavy) return true;
  }
  return false;
}
