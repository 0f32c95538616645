#include "formats/containers/ktx_metadata.h"

#include <ctype.h>
#include <string.h>

// KTX writes "S=r,T=d" and KTX2 writes "rd".
static void note_orientation(Reader *reader, const char *value) {
  reader->mirrored = strchr(value, 'l');
  reader->facts.bottom_first = strchr(value, 'u');
}

static void take_entry(Reader *reader, size_t count) {
  char entry[64] = "", key[sizeof entry] = "";
  memcpy(entry, reader->file->bytes + reader->at,
         count < sizeof entry - 2 ? count : sizeof entry - 2);
  const size_t key_length = strlen(entry);
  const char *value = entry + key_length + 1;
  // Real files spell the keys with other capitals.
  for (size_t i = 0; i < key_length; i++) key[i] = (char)tolower((unsigned char)entry[i]);
  const char *meaning = "a key and its value";
  if (same_text(key, "ktxorientation")) {
    note_orientation(reader, value);
    meaning = reader->facts.bottom_first ? "rows run up: the bottom row comes first"
                                         : "rows run down: the top row comes first";
  } else if (same_text(key, "ktxswizzle") && strlen(value) == 4 && strspn(value, "rgba01") == 4) {
    if (!same_text(value, "rgba")) memcpy(reader->swizzle, value, sizeof reader->swizzle);
    meaning = "where red, green, blue and alpha come from";
  }
  take_text(reader, count, "keyAndValue", "%s", meaning);
}

bool take_ktx_metadata(Reader *reader, uint32_t count) {
  if (!reader_need(reader, count, "the key and value data")) return false;
  const size_t end = reader->at + count;
  while (reader->at + 4 <= end) {
    const uint32_t size = take_word(reader, "keyAndValueByteSize", "bytes in the next entry");
    if (size > end - reader->at)
      return FAIL(reader->error, ERROR_BAD_FILE,
                  "a key and value claim %u bytes, and %zu are left for them", size,
                  end - reader->at);
    take_entry(reader, size);
    if (end - reader->at >= 4) take_padding(reader, 4);
  }
  take_bytes(reader, end - reader->at, "padding", "up to the end of the entries");
  return true;
}
