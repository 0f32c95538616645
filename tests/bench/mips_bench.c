// Mip chains of a 2048² sRGB mosaic of the given photos, beside stb_image_resize.
#include "core/mips.h"
#include "formats/image.h"
#include "support/timing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef __clang_analyzer__
#define STB_IMAGE_RESIZE_IMPLEMENTATION
#endif
#include <stb/stb_image_resize.h>

enum { SIDE = 2048, TILE = 512, ROUNDS = 5 };

typedef struct {
  const char *name;
  Kernel kernel;
  bool alpha;
  int side;
  double target; // Times the peer's speed, or 0.
  Texture *texture;
} Case;

static void run_ours(void *context) {
  Case *job = context;
  if (!mips_build(&job->texture, (MipOptions){.kernel = job->kernel}, &(Error){0})) exit(1);
}

// The peer's quickest right way: each level from the one above, with alpha left out if it can be.
static void run_peer(void *context) {
  const Case *job = context;
  const Texture *texture = job->texture;
  for (int level = 1; level < texture->shape.levels; level++)
    stbir_resize_uint8_generic(texture_texels(texture, level - 1, 0),
                               mip_side(job->side, level - 1), mip_side(job->side, level - 1), 0,
                               texture_texels(texture, level, 0), mip_side(job->side, level),
                               mip_side(job->side, level), 0, 4, 3,
                               job->alpha ? 0 : STBIR_FLAG_ALPHA_PREMULTIPLIED, STBIR_EDGE_REFLECT,
                               job->kernel == KERNEL_BOX ? STBIR_FILTER_BOX : STBIR_FILTER_MITCHELL,
                               STBIR_COLORSPACE_SRGB, NULL);
}

static Texture *read_photo(const char *path) {
  enum { MOST_BYTES = 64 << 20 };
  FILE *file = fopen(path, "rb");
  uint8_t *bytes = malloc(MOST_BYTES);
  Texture *photo = file && bytes
                       ? image_read(bytes, fread(bytes, 1, MOST_BYTES, file), NULL, &(Error){0})
                       : NULL;
  if (file) fclose(file);
  free(bytes);
  return photo;
}

// Where there is alpha it varies from texel to texel, so that no part is opaque.
static Texture *mosaic(const Case *job, int count, char **paths) {
  const TextureShape shape = {.width = job->side, .height = job->side, .srgb = true};
  Texture *texture = texture_create(shape, &(Error){0});
  for (int tile = 0; tile < 16; tile++) {
    Texture *photo = read_photo(paths[tile % count]);
    if (!texture || !photo || photo->shape.floats) exit(1);
    for (int i = 0; i < TILE * TILE; i++) {
      const int x = min_int(tile % 4 * TILE + i % TILE, job->side - 1);
      const int y = min_int(tile / 4 * TILE + i / TILE, job->side - 1);
      uint8_t *texel = texture->data + 4 * (y * job->side + x);
      const int at = y % photo->shape.height * photo->shape.width + x % photo->shape.width;
      memcpy(texel, photo->data + 4 * at, 4);
      texel[3] = job->alpha ? texel[1] : 255;
    }
    free(photo);
  }
  return texture;
}

int main(int count, char **arguments) {
  if (count < 2) return puts("mips: no pictures were given") < 0;
  Case cases[] = {{"box", KERNEL_BOX, false, SIDE, 9.5},
                  {"box with alpha", KERNEL_BOX, true, SIDE, 7},
                  {"Lanczos against Mitchell", KERNEL_LANCZOS, false, SIDE, 7},
                  {"Lanczos with alpha", KERNEL_LANCZOS, true, SIDE},
                  {"box, odd sides", KERNEL_BOX, false, SIDE - 1}};
  for (Case *job = cases; job < cases + COUNT_OF(cases); job++) {
    job->texture = mosaic(job, count - 1, arguments + 1);
    double ours = INFINITY;
    double peer = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
      ours = fmin(ours, best_milliseconds(run_ours, job, 4));
      peer = fmin(peer, best_milliseconds(run_peer, job, 1));
    }
    printf("mips, %-26s %6.2f ms, stb_image_resize %6.2f ms: %4.1fx", job->name, ours, peer,
           peer / ours);
    printf(job->target ? " (target %.1fx)\n" : "\n", job->target);
    free(job->texture);
  }
}
