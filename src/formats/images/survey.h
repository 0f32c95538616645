// A walk through a picture's file before stb_image sees it. stb_image fills in whatever a cut file
// lacks, ignores orientation, and misreads some valid headers.
#pragma once

#include "formats/image.h"
#include "formats/images/byte_view.h"

// What stb_image is given: a rewritten head, if there is one, and then the file from `rest` on.
typedef struct {
  Bytes *head;
  size_t rest;
} Splice;

typedef struct {
  ByteView file;
  const char *title; // "JPEG".
  ImageFacts facts;
  int width, height; // As stored.
  bool floats;
  bool alpha_in_doubt; // If it is zero throughout, it was only padding.
  Splice color;
  Splice alpha; // If it has a head: a second picture, whose red is the first one's alpha.
  Error *error;
} Survey;

// Start from the file and the error alone, and release it even on failure.
bool survey_image(Survey *survey);
void survey_release(Survey *survey);

// One for each format.
bool survey_png(Survey *survey);
bool survey_jpeg(Survey *survey);
bool survey_bmp(Survey *survey);
bool survey_tga(Survey *survey);
bool survey_gif(Survey *survey);
bool survey_psd(Survey *survey);
bool survey_hdr(Survey *survey);
// TGA has no signature, so its header has to make sense instead.
bool survey_is_tga(ByteView file);

// For those to use. Each sets the error when it returns false, which the last two always do.
bool survey_set_size(Survey *survey, int64_t width, int64_t height);
bool survey_need(const Survey *survey, uint64_t offset, uint64_t size);
bool survey_damaged(const Survey *survey, const char *cause);
bool survey_unsupported(const Survey *survey, const char *variant);
