#include "formats/images/survey.h"

#include <stdlib.h>

typedef struct {
  const char *signature;
  int offset;
  const char *title;
  const char *format; // nullptr if we only know its name.
  bool (*survey)(Survey *survey);
} FileKind;

static const FileKind kinds[] = {
    {"\x89PNG", 0, "PNG", "png", survey_png},
    {"\xff\xd8", 0, "JPEG", "jpeg", survey_jpeg},
    {"BM", 0, "BMP", "bmp", survey_bmp},
    {"GIF8", 0, "GIF", "gif", survey_gif},
    {"8BPS", 0, "PSD", "psd", survey_psd},
    {"#?RADIANCE", 0, "Radiance HDR", "hdr", survey_hdr},
    {"#?RGBE", 0, "Radiance HDR", "hdr", survey_hdr},
    {"WEBP", 8, "WebP"},
    {"ftypavi", 4, "AVIF"},
    {"ftyphe", 4, "HEIC"},
    {"ftypmif1", 4, "HEIF"},
    {"II*", 0, "TIFF"},
    {"v/1\x01", 0, "OpenEXR"},
    {"\xff\n", 0, "JPEG XL"},
    {"JXL \r\n", 4, "JPEG XL"},
    {"jP  \r\n", 4, "JPEG 2000"},
    {"qoif", 0, "QOI"},
    {"gimp xcf", 0, "GIMP XCF"},
    {"%PDF", 0, "PDF"},
    {"PK\x03\x04", 0, "ZIP"},
    {"glTF", 0, "glTF"},
    {"Kaydara FBX", 0, "FBX"},
};

static bool opens_with(ByteView file, const char *text) {
  for (int offset = 0; offset < 512; offset++)
    if (view_matches(file, offset, text)) return true;
  return false;
}

// The title is nullptr if nothing fits.
static FileKind kind_of(ByteView file) {
  for (int i = 0; i < COUNT_OF(kinds); i++)
    if (view_matches(file, kinds[i].offset, kinds[i].signature)) return kinds[i];
  if (survey_is_tga(file)) return (FileKind){.title = "TGA", .format = "tga", .survey = survey_tga};
  const uint32_t second = view_number(file, 1, 1);
  if (view_matches(file, 0, "P") && second >= '1' && second <= '7')
    return (FileKind){.title = "Netpbm (PPM)"};
  if (view_matches(file, 0, "MM") && view_matches(file, 3, "*")) return (FileKind){.title = "TIFF"};
  if (view_number(file, 0, 4) == 0x10000) return (FileKind){.title = "ICO"};
  if (opens_with(file, "<html")) return (FileKind){.title = "HTML"};
  return (FileKind){.title = opens_with(file, "<svg") ? "SVG" : nullptr};
}

bool image_recognize(const uint8_t *bytes, size_t count) {
  return kind_of((ByteView){.bytes = bytes, .count = count}).title != nullptr;
}

bool survey_image(Survey *survey) {
  static const char readable[] = "PNG, JPEG, BMP, TGA, GIF, PSD or Radiance HDR";
  if (survey->file.count == 0) return FAIL(survey->error, ERROR_BAD_FILE, "the file is empty");
  const FileKind kind = kind_of(survey->file);
  if (!kind.title)
    return FAIL(survey->error, ERROR_UNSUPPORTED,
                "its contents are neither a texture file nor a picture in %s", readable);
  if (!kind.survey)
    return FAIL(survey->error, ERROR_UNSUPPORTED, "%s files are not supported; save it as %s",
                kind.title, readable);
  survey->title = kind.title;
  survey->facts = (ImageFacts){.format = kind.format, .channels = 3, .bits = 8, .orientation = 1};
  return kind.survey(survey);
}

void survey_release(Survey *survey) {
  free(survey->color.head);
  free(survey->alpha.head);
}

bool survey_set_size(Survey *survey, int64_t width, int64_t height) {
  const int limit = survey->floats ? IMAGE_MAX_HDR_PIXELS : IMAGE_MAX_PIXELS;
  if (width < 1 || height < 1) return survey_damaged(survey, "it has no pixels");
  if (width > TEXTURE_MAX_SIDE || height > TEXTURE_MAX_SIDE || width * height > limit)
    return FAIL(survey->error, ERROR_LIMIT,
                "%lld×%lld is over the limit of %d pixels a side and %d million in all",
                (long long)width, (long long)height, TEXTURE_MAX_SIDE, limit / 1000000);
  survey->width = (int)width;
  survey->height = (int)height;
  return true;
}

bool survey_need(const Survey *survey, uint64_t offset, uint64_t size) {
  return view_holds(survey->file, offset, size) ||
         FAIL(survey->error, ERROR_BAD_FILE, "this %s is cut short: it ends after %zu bytes",
              survey->title, survey->file.count);
}

bool survey_damaged(const Survey *survey, const char *cause) {
  return FAIL(survey->error, ERROR_BAD_FILE, "this %s is damaged: %s", survey->title, cause);
}

bool survey_unsupported(const Survey *survey, const char *variant) {
  return FAIL(survey->error, ERROR_UNSUPPORTED, "%s with %s is not supported", survey->title,
              variant);
}
