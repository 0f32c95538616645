// Exports for opening the user's files. web/files.ts has their bytes.
#include "app/file_batch.h"
#include "app/user_files.h"
#include "platform/web/exported.h"

// The recipe that reads all of a file and makes nothing. Empty if it cannot be checked alone.
EXPORTED const char *texelscope_file_check(const char *name) {
  if (file_has_extension(name, "raw")) return "";
  const FileKind kind = user_file_kind(name);
  Text *reply = reply_begin();
  file_recipe(kind, name, "", reply);
  text_add(reply, kind == FILE_MODEL ? "|discard-model" : "|discard-picture");
  return text_string(reply);
}

EXPORTED void texelscope_batch_clear() { file_batch_clear(); }
EXPORTED bool texelscope_batch_add(const char *name) { return file_batch_add(name, &last_error); }
EXPORTED const char *texelscope_batch_next() { return file_batch_next(); }
EXPORTED void texelscope_batch_refuse() { file_batch_refuse(); }
EXPORTED bool texelscope_batch_is_usable() { return file_batch_is_usable(); }
EXPORTED bool texelscope_batch_open(const char *slot) { return file_batch_open(slot, &last_error); }
