// Exports for the code that students take away, and for the shaders that they edit.
#include "app/stage.h"
#include "platform/web/exported.h"
#include "render/listing/listing.h"
#include "render/shader_trial.h"

static Frame *drawn_frame(int side) {
  if (stage.drawn && !stage.stale) return &stage.sides[side < stage.side_count ? side : 0].frame;
  error_set(&last_error, ERROR_MISSING, "wait for the picture, then try again");
  return nullptr;
}

EXPORTED const char *texelscope_code_listing(int side, bool in_c) {
  Frame *frame = drawn_frame(side);
  Text *reply = reply_begin();
  return frame && listing_write(frame, in_c, reply, &last_error) ? text_string(reply) : nullptr;
}

// JSON: {bundle, blob, start, count}. The page frees the blob, in which the bundle's bytes lie.
EXPORTED const char *texelscope_code_bundle(int side) {
  Frame *frame = drawn_frame(side);
  Text *reply = reply_begin();
  text_add(reply, "{\"bundle\":");
  const Bytes *bytes = frame ? listing_bundle(frame, reply, &last_error) : nullptr;
  if (!bytes) return nullptr;
  text_format(reply, ",\"blob\":%zu,\"start\":%zu,\"count\":%zu}", (size_t)bytes,
              (size_t)bytes->data, bytes_count(bytes));
  return text_string(reply);
}

// Tries the source on the side that uses it. The old source stays if it fails.
EXPORTED bool texelscope_shader_try(const char *name, const char *source) {
  Frame *frame = drawn_frame(0);
  if (frame && !frame_uses_shader(frame, name)) frame = drawn_frame(1);
  if (!frame) return false;
  const bool edited = shader_try_edit(frame, name, source, &last_error);
  stage_invalidate_truth();
  return edited;
}

EXPORTED void texelscope_shader_revert(const char *name) {
  shader_revert(name);
  stage_invalidate_truth();
}
