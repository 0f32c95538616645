// From the enumerations VkFormat, DXGI_FORMAT and D3DFORMAT.
#include "formats/containers/format_codes.h"

#include "core/text.h"

enum { ASTC_COUNT = 14 };

// Where two formats share a code, reading gives the first.
static const struct {
  const char *name;
  uint32_t codes[CODE_KIND_COUNT];
} formats[] = {
    {"astc-4x4", {157, 158}},
    {"astc-5x4", {159, 160}},
    {"astc-5x5", {161, 162}},
    {"astc-6x5", {163, 164}},
    {"astc-6x6", {165, 166}},
    {"astc-8x5", {167, 168}},
    {"astc-8x6", {169, 170}},
    {"astc-8x8", {171, 172}},
    {"astc-10x5", {173, 174}},
    {"astc-10x6", {175, 176}},
    {"astc-10x8", {177, 178}},
    {"astc-10x10", {179, 180}},
    {"astc-12x10", {181, 182}},
    {"astc-12x12", {183, 184}},
    {"bc1", {131, 132, 71, 72, 70, FOURCC('D', 'X', 'T', '1')}},
    {"bc1a", {133, 134, 71, 72, 70, FOURCC('D', 'X', 'T', '1')}},
    {"bc2", {135, 136, 74, 75, 73, FOURCC('D', 'X', 'T', '3')}},
    {"bc3", {137, 138, 77, 78, 76, FOURCC('D', 'X', 'T', '5')}},
    {"dxt2", {135, 136, 74, 75, 73, FOURCC('D', 'X', 'T', '2')}},
    {"dxt4", {137, 138, 77, 78, 76, FOURCC('D', 'X', 'T', '4')}},
    {"bc4", {139, 0, 80, 0, 79, FOURCC('A', 'T', 'I', '1'), FOURCC('B', 'C', '4', 'U')}},
    {"bc4-signed", {140, 0, 81, 0, 0, FOURCC('B', 'C', '4', 'S')}},
    {"bc5", {141, 0, 83, 0, 82, FOURCC('A', 'T', 'I', '2'), FOURCC('B', 'C', '5', 'U')}},
    {"bc5-signed", {142, 0, 84, 0, 0, FOURCC('B', 'C', '5', 'S')}},
    {"bc6h", {143, 0, 95, 0, 94}},
    {"bc6h-signed", {144, 0, 96}},
    {"bc7", {145, 146, 98, 99, 97}},
    {"etc2", {147, 148}},
    {"etc1", {147, 148}},
    {"etc2-a1", {149, 150}},
    {"etc2-rgba", {151, 152}},
    {"eac-r11", {153}},
    {"eac-r11-signed", {154}},
    {"eac-rg11", {155}},
    {"eac-rg11-signed", {156}},
    {"pvrtc-2", {1000054000, 1000054004}},
    {"pvrtc-4", {1000054001, 1000054005}},
    {"r8", {9, 15, 61, 0, 60}},
    {"rg8", {16, 22, 49, 0, 48}},
    {"rgb8", {23, 29}},
    {"rgba8", {37, 43, 28, 29, 27}},
    {"bgr8", {30, 36}},
    {"bgra8", {44, 50, 87, 91, 90}},
    {"bgrx8", {0, 0, 88, 93, 92}},
    {"a8", {1000470001, 0, 65}},
    {"r8-snorm", {10, 0, 63}},
    {"rg8-snorm", {17, 0, 51}},
    {"rgb8-snorm", {24}},
    {"rgba8-snorm", {38, 0, 31}},
    {"r8ui", {13, 0, 62}},
    {"rg8ui", {20, 0, 50}},
    {"rgb8ui", {27}},
    {"rgba8ui", {41, 0, 30}},
    {"r8i", {14, 0, 64}},
    {"rg8i", {21, 0, 52}},
    {"rgb8i", {28}},
    {"rgba8i", {42, 0, 32}},
    {"r16", {70, 0, 56}},
    {"rg16", {77, 0, 35}},
    {"rgb16", {84}},
    {"rgba16", {91, 0, 11, 0, 0, 36}},
    {"r16-snorm", {71, 0, 58}},
    {"rg16-snorm", {78, 0, 37}},
    {"rgb16-snorm", {85}},
    {"rgba16-snorm", {92, 0, 13, 0, 0, 110}},
    {"r16ui", {74, 0, 57}},
    {"rg16ui", {81, 0, 36}},
    {"rgb16ui", {88}},
    {"rgba16ui", {95, 0, 12}},
    {"r16i", {75, 0, 59}},
    {"rg16i", {82, 0, 38}},
    {"rgb16i", {89}},
    {"rgba16i", {96, 0, 14}},
    {"r16f", {76, 0, 54, 0, 0, 111}},
    {"rg16f", {83, 0, 34, 0, 0, 112}},
    {"rgb16f", {90}},
    {"rgba16f", {97, 0, 10, 0, 0, 113}},
    {"r32ui", {98, 0, 42}},
    {"rg32ui", {101, 0, 17}},
    {"rgb32ui", {104, 0, 7}},
    {"rgba32ui", {107, 0, 3}},
    {"r32i", {99, 0, 43}},
    {"rg32i", {102, 0, 18}},
    {"rgb32i", {105, 0, 8}},
    {"rgba32i", {108, 0, 4}},
    {"r32f", {100, 0, 41, 0, 0, 114}},
    {"rg32f", {103, 0, 16, 0, 0, 115}},
    {"rgb32f", {106, 0, 6}},
    {"rgba32f", {109, 0, 2, 0, 0, 116}},
    {"rgba4444", {2}},
    {"bgra4444", {3}},
    {"argb4444", {1000340000, 0, 115}},
    {"rgb565", {4, 0, 85}},
    {"bgr565", {5}},
    {"rgba5551", {6}},
    {"argb1555", {8, 0, 86}},
    {"rgb10a2", {64, 0, 24, 0, 23}},
    {"bgr10a2", {58}},
    {"r11g11b10f", {122, 0, 26}},
    {"rgb9e5", {123, 0, 67}},
    {"l8", {9, 15}},
    {"la8", {16, 22}},
    {"l16", {70}},
};

const char *format_with_code(CodeKind kind, uint32_t code) {
  for (int i = 0; code && i < COUNT_OF(formats); i++)
    if (formats[i].codes[kind] == code) return formats[i].name;
  return nullptr;
}

uint32_t format_code(const char *name, CodeKind kind) {
  for (int i = 0; i < COUNT_OF(formats); i++)
    if (same_text(formats[i].name, name)) return formats[i].codes[kind];
  return 0;
}

const char *format_of_astc_index(uint32_t index) {
  return index < ASTC_COUNT ? formats[index].name : nullptr;
}
