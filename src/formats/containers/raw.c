// A file with no header: rows from the top, with no padding, in the layout that the user gives.
#include "formats/containers/reader.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// Returns what follows the separator, or nullptr.
static const char *parse_side(const char *text, char separator, uint32_t *side) {
  const size_t digits = strspn(text, "0123456789");
  if (digits < 1 || digits > 9 || text[digits] != separator) return nullptr;
  *side = (uint32_t)strtoul(text, nullptr, 10);
  return text + digits + 1;
}

bool raw_read(Reader *reader) {
  const char *layout = reader->file->raw_layout;
  ClaimedSize size = {};
  const char *rest = parse_side(layout, 'x', &size.width);
  const char *name = rest ? parse_side(rest, ':', &size.height) : nullptr;
  if (!name)
    return FAIL(reader->error, ERROR_BAD_FILE,
                "the raw layout \"%.40s\" is not WIDTHxHEIGHT:FORMAT, such as 256x128:rgb8",
                layout);
  if (!reader_set_format(reader, name) || !reader_set_size(reader, size)) return false;
  // With no header, the length is the only check on the layout.
  const uint64_t needed = reader_slice_bytes(reader, 0, 1);
  if (needed != reader->file->count)
    return FAIL(reader->error, ERROR_BAD_FILE,
                "the raw layout %s needs %" PRIu64 " bytes, and the file has %zu", layout, needed,
                reader->file->count);
  return take_level_by_level(reader, 1);
}
