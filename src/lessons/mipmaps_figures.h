// The mipmaps lesson's strip of levels, and its cards.
#pragma once

#include "lessons/lesson.h"

// The band across the top of the picture, and one level's tile in it.
Rect mipmaps_strip(const Scene *scene, const TextureShape *shape);
Rect mipmaps_tile(const Scene *scene, const TextureShape *shape, int level);

// Names each tile, and marks those that the trace, which may be nullptr, read.
void mipmaps_label_strip(const Scene *scene, const Texture *texture, const Trace *trace,
                         Report *report);
// The levels to scale, their number and their memory.
void mipmaps_explain_chain(TextureShape shape, Report *report);
// How a quad's coordinates choose the level.
void mipmaps_explain_quad(const Probe *probe, const ProbedLookup *probed, const Trace *trace,
                          Report *report);
