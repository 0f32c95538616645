// Mip chains of a 2048² sRGB mosaic of the given photos, beside stb_image_resize.
#include "core/mips.h"
#include "support/photos.h"
#include "support/timing.h"

#include <stdio.h>
#include <stdlib.h>

#ifndef __clang_analyzer__
#define STB_IMAGE_RESIZE_IMPLEMENTATION
#endif
#include <stb/stb_image_resize.h>

enum { SIDE = 2048, ROUNDS = 5 };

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
  if (!mips_build(&job->texture, (MipOptions){.kernel = job->kernel}, &(Error){})) exit(1);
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
                               STBIR_COLORSPACE_SRGB, nullptr);
}

int main(int count, char **arguments) {
  if (count < 2) return puts("mips: no pictures were given") < 0;
  Case cases[] = {{"box", KERNEL_BOX, false, SIDE, 9.5},
                  {"box with alpha", KERNEL_BOX, true, SIDE, 7},
                  {"Lanczos against Mitchell", KERNEL_LANCZOS, false, SIDE, 7},
                  {"Lanczos with alpha", KERNEL_LANCZOS, true, SIDE},
                  {"box, odd sides", KERNEL_BOX, false, SIDE - 1}};
  for (Case *job = cases; job < cases + COUNT_OF(cases); job++) {
    job->texture = photo_mosaic(arguments + 1, count - 1, job->side, job->side);
    // Alpha follows green, so that it varies from texel to texel.
    for (int i = 0; i < 4 * job->side * job->side; i += 4)
      job->texture->data[i + 3] = job->alpha ? job->texture->data[i + 1] : 255;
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
