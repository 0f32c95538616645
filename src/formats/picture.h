// The one way in for ordinary pictures and texture files, which are told apart by their contents.
#pragma once

#include "formats/container.h"
#include "formats/image.h"

typedef struct {
  const char *name; // Only for a better message, if it ends in .raw.
  const Bytes *bytes;
  const char *raw_layout; // As in ContainerFile. nullptr or empty unless the file has no header.
} PictureFile;

typedef struct {
  ContainerFacts layout; // An ordinary picture has one level, of rgba8 or rgba32f.
  ImageFacts image;      // Its format is nullptr for a texture file.
} PictureFacts;

// Whether picture_read would read the file, or refuse it by its format's name.
bool picture_recognize(const Bytes *bytes);
// `facts` may be nullptr. nullptr on failure.
Texture *picture_read(PictureFile file, PictureFacts *facts, Error *error);
