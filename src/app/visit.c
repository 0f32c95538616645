#include "app/visit.h"

#include "app/stage.h"
#include "app/user_files.h"

// The last visit as it was shown, and as it would be if no step named a picture or shape.
static State shown, chosen;
// For each kind, the file that goes on to other lessons.
static Text main_files[FILE_MODEL + 1], raw_layout;

static bool is_chosen(const char *name) {
  const Values *values = &chosen.sides[0];
  for (const Value *slot = values->all; slot < values->all + values->count; slot++)
    if (value_is_file(slot) && user_file_matches(slot, name)) return true;
  return false;
}

// A slot that is no longer as the last visit left it holds the user's own choice.
static void note_choices() {
  const Values *now = &stage.state.sides[0];
  const bool same_lesson = shown.lesson == stage.state.lesson;
  chosen.lesson = stage.state.lesson;
  chosen.sides[0].count = now->count;
  for (int i = 0; i < now->count; i++)
    if (!same_lesson || !now->all[i].param->file ||
        !same_value(&now->all[i], &shown.sides[0].all[i]))
      chosen.sides[0].all[i] = now->all[i];
  if (user_file_shown(&stage.state, FILE_PICTURE)) {
    text_clear(&raw_layout);
    text_add(&raw_layout, values_find(now, "raw")->text);
  }
  for (FileKind kind = FILE_PICTURE; kind <= FILE_MODEL; kind++) {
    if (!user_file_slot(&chosen, kind)) continue;
    const char *name = user_file_shown(&chosen, kind);
    // A step may have brought another slot into use.
    if (name || !is_chosen(text_string(&main_files[kind]))) text_clear(&main_files[kind]);
    if (name) text_add(&main_files[kind], name);
  }
}

// Within a lesson, each file keeps its slot.
static void keep_slots(const State *next, Text *patch) {
  const Values *values = &chosen.sides[0];
  for (FileKind kind = FILE_MODEL; kind; kind--) {
    for (int i = 0; i < values->count; i++) {
      const Value *slot = &values->all[i];
      if (slot->param->file != kind || !value_is_file(slot) || next->sides[0].all[i].given)
        continue;
      const char *name = user_file_of(slot);
      if (name) user_file_fill(next, slot->param, name, patch);
    }
  }
}

static void carry_main_files(const State *next, Text *patch) {
  for (FileKind kind = FILE_MODEL; kind; kind--)
    if (main_files[kind].length && user_file_slot(next, kind) && !user_file_slot(next, kind)->given)
      user_file_patch(next, main_files[kind].data, patch);
}

bool visit(const char *state, Error *error) {
  static State next;
  if (!state_parse(&next, state, error)) return false;
  note_choices();
  const bool same_lesson = next.lesson == chosen.lesson;
  Text text = {};
  (same_lesson ? keep_slots : carry_main_files)(&next, &text);
  if (text.length && raw_layout.length) patch_text(&text, "raw", raw_layout.data);
  // The state's own keys come last, and so win.
  text_add(&text, "&");
  state_write(&next, &text);
  const bool loaded = stage_load(text_string(&text), error);
  text_release(&text);
  if (!loaded) return false;
  shown = stage.state;
  if (!same_lesson) chosen = shown;
  return true;
}
