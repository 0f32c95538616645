// A frame as the GL calls that draw it. The code relies on three functions of the reader's own:
// texels(name, level[, face]), make_program(vertex, fragment) and make_mesh(name). For compressed
// textures the C also needs byte_count(name, level).
#pragma once

#include "core/blob.h"
#include "render/frame.h"

// These are for a frame that has just been drawn.

// Appends the calls for reading: as C, or else as WebGL2 JavaScript.
bool listing_write(Frame *frame, bool in_c, Text *out, Error *error);

// All that a page needs to draw the frame by itself. Appends JSON with `width`, `height`, `script`
// (every call), `shaders` {id: source} and `arrays` {key: [typed array, offset, bytes]}, and
// returns the bytes that those arrays lie in. nullptr for a video, or for over 64 MB.
Bytes *listing_bundle(Frame *frame, Text *json, Error *error);
