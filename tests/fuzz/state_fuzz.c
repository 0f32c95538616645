// Whatever parses must write out to a state that parses to the same text.
#include "app/state.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count) {
  static State state;
  static Text texts[3];
  for (int i = 0; i < 3; i++) text_clear(&texts[i]);
  text_add_bytes(&texts[0], (const char *)bytes, count);
  Error error;
  if (!state_parse(&state, text_string(&texts[0]), &error)) return 0;
  state_write(&state, &texts[1]);
  if (!state_parse(&state, texts[1].data, &error)) {
    // Escaping may take a long state past the limit.
    if (error.code != ERROR_LIMIT) abort();
    return 0;
  }
  state_write(&state, &texts[2]);
  if (!same_text(texts[1].data, texts[2].data)) abort();
  state_patch(&state, text_string(&texts[0]), &error);
  return 0;
}
