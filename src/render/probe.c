#include "render/probe.h"

#include "render/executor.h"
#include "render/probe_records.h"

enum { HOW_GRAD = 1, HOW_LOD = 2 };

static Record quads[PROBE_CELLS][4];

static bool clip_holds(const Draw *draw, ProbeSite site) {
  int box[4];
  clip_to_pixels(draw->clip, site.frame->width, site.frame->height, box);
  return site.x >= box[0] && site.x < box[0] + box[2] && site.y >= box[1] &&
         site.y < box[1] + box[3];
}

// Replays the depth test and blending. Returns each layer's number of events through `events`.
static void stack_layers(const Pass *pass, ProbeSite site, Probe *probe, int *events) {
  vec4s color = *pass->clear;
  float depth = 1;
  for (int i = 0; i < pass->draw_count; i++) {
    const Draw *draw = &site.frame->draws[pass->first_draw + i];
    const Record *record = &quads[i][probe->corner];
    if (!clip_holds(draw, site)) continue;
    if (draw->clears_depth) depth = 1;
    if (record->summary.covered == 0 || (draw->depth != DEPTH_OFF && record->summary.depth > depth))
      continue;
    const bool discarded = record->summary.discarded != 0;
    const vec4s before = color;
    if (!discarded) {
      color = blend_colors(draw->blend, record->summary.color, color);
      if (draw->depth == DEPTH_TEST) depth = record->summary.depth;
      if (draw->blend == BLEND_NONE) probe->layer_count = 0;
    }
    if (probe->layer_count == PROBE_MAX_LAYERS) {
      probe->cut_short = true;
      continue;
    }
    events[probe->layer_count] = draw->decoration ? 0 : (int)record->summary.event_count;
    probe->layers[probe->layer_count++] =
        (Layer){draw, record->summary.color, before, color, discarded};
  }
}

static bool add_lookup(Probe *probe, int layer, const BoundDraw *bound, const Record *quad,
                       Error *error) {
  const Record *record = &quad[probe->corner];
  const int map = (int)record->event.tag / 4;
  const int how = (int)record->event.tag % 4;
  const Binding *binding = &bound->bindings[map];
  ProbedLookup *probed = &probe->lookups[probe->lookup_count++];
  *probed = (ProbedLookup){.map = bound->text->maps[map].name,
                           .layer = layer,
                           .sampler = binding->sampler,
                           .lookup = {record->event.at, record->event.dx, record->event.dy,
                                      how == HOW_LOD, record->event.lod},
                           .own_derivatives = how == HOW_GRAD,
                           .software = binding_is_software(binding),
                           .gpu_lod = record->event.gpu_lod,
                           .measured = record->event.value};
  probed->has_gpu_lod = how != HOW_LOD && !probed->software && probed->gpu_lod > -100;
  for (int corner = 0; corner < 4; corner++) {
    probed->quad[corner] = quad[corner].event.at;
    probed->in_quad[corner] = !glms_vec4_eq(quad[corner].attachments[0], 0);
  }
  if (binding->texture) probed->texture = gpu_texture_texels(binding->texture, error);
  return probed->texture || !binding->texture;
}

static bool read_events(Frame *frame, ProbeSite site, Probe *probe, int *events, Error *error) {
  static BoundDraw bound[PROBE_MAX_LAYERS];
  probe_records_begin();
  int cell = 0;
  for (int layer = 0; layer < probe->layer_count; layer++) {
    probe->cut_short |= cell + events[layer] > PROBE_MAX_EVENTS;
    events[layer] = min_int(events[layer], PROBE_MAX_EVENTS - cell);
    if (!executor_bind(frame, probe->layers[layer].draw, &bound[layer], error)) return false;
    for (int event = 0; event < events[layer]; event++)
      if (!probe_records_ask(site, &bound[layer], event, cell++, error)) return false;
  }
  probe_records_read(cell, quads);
  cell = 0;
  for (int layer = 0; layer < probe->layer_count; layer++) {
    for (int event = 0; event < events[layer]; event++, cell++) {
      const Record *record = &quads[cell][probe->corner];
      if (record->event.tag < 0)
        probe->watches[probe->watch_count++] =
            (Watch){bound[layer].text->watches[-1 - (int)record->event.tag], layer,
                    record->event.value, (int)record->event.lod};
      else if (!add_lookup(probe, layer, &bound[layer], quads[cell], error))
        return false;
    }
  }
  return true;
}

bool probe_frame(Frame *frame, int x, int y, Probe *probe, Error *error) {
  const ProbeSite site = {frame, x, frame->height - 1 - y};
  probe->x = x;
  probe->y = y;
  probe->corner = 2 * (site.y & 1) + (x & 1);
  probe->layer_count = probe->lookup_count = probe->watch_count = 0;
  probe->cut_short = false;
  // The other side may have drawn into this frame's targets since.
  if (!executor_draw_offscreen(frame, error)) return false;
  const Pass *pass = &frame->passes[frame->pass_count - 1];
  probe_records_begin();
  for (int i = 0; i < pass->draw_count; i++) {
    const Draw *draw = &frame->draws[pass->first_draw + i];
    BoundDraw bound;
    if (clip_holds(draw, site) && (!executor_bind(frame, draw, &bound, error) ||
                                   !probe_records_ask(site, &bound, RECORD_SUMMARY, i, error)))
      return false;
  }
  probe_records_read(pass->draw_count, quads);
  int events[PROBE_MAX_LAYERS] = {};
  stack_layers(pass, site, probe, events);
  return read_events(frame, site, probe, events, error);
}

const Watch *probe_watch(const Probe *probe, const char *name) {
  for (int i = probe ? probe->watch_count - 1 : -1; i >= 0; i--)
    if (same_text(probe->watches[i].name, name)) return &probe->watches[i];
  return nullptr;
}

const ProbedLookup *probe_lookup(const Probe *probe, const char *map) {
  for (int i = probe ? probe->lookup_count - 1 : -1; i >= 0; i--)
    if (same_text(probe->lookups[i].map, map)) return &probe->lookups[i];
  return nullptr;
}
