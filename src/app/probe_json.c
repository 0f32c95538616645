#include "app/probe_json.h"

#include "render/prediction.h"

static void write_watches(const Probe *probe, Text *out) {
  const Watch *end = probe->watches + probe->watch_count;
  json_key(out, "watches");
  json_open(out, '{');
  for (const Watch *watch = probe->watches; watch < end; watch++) {
    if (probe_watch(probe, watch->name) != watch) continue;
    json_key(out, watch->name);
    json_open(out, '[');
    // A watch in a loop lists every step.
    for (const Watch *step = probe->watches; step <= watch; step++)
      for (int i = 0; same_text(step->name, watch->name) && i < step->count; i++)
        json_number(out, step->value.raw[i]);
    json_close(out, ']');
  }
  json_close(out, '}');
}

static void write_taps(const Trace *trace, Text *out) {
  json_key(out, "taps");
  json_open(out, '[');
  for (const Tap *tap = trace->taps; tap < trace->taps + trace->tap_count; tap++) {
    json_open(out, '{');
    json_number_field(out, "level", tap->at.level);
    json_number_field(out, "x", tap->at.x);
    json_number_field(out, "y", tap->at.y);
    json_number_field(out, "z", tap->at.z);
    if (tap->border) json_bool_field(out, "border", true);
    json_number_field(out, "weight", tap->weight);
    json_numbers_field(out, "color", tap->color.raw, 4);
    json_close(out, '}');
  }
  json_close(out, ']');
}

static void write_lookup(const ProbedLookup *probed, Text *out) {
  static const char *const methods[] = {"specified", "anisotropic model", "ewa"};
  static Trace trace;
  const Prediction prediction = predict(probed, &trace);
  const TextureShape shape = probed->texture ? probed->texture->shape : (TextureShape){};
  const int axes = shape.kind == TEXTURE_2D ? 2 : 3;
  json_open(out, '{');
  json_string_field(out, "map", probed->map);
  json_numbers_field(out, "size",
                     (float[]){(float)shape.width, (float)shape.height, (float)shape.depth}, axes);
  json_numbers_field(out, "st", probed->lookup.at.raw, axes);
  json_numbers_field(out, "dx", probed->lookup.dx.raw, axes);
  json_numbers_field(out, "dy", probed->lookup.dy.raw, axes);
  json_number_field(out, "lod", prediction.formula_lod);
  json_number_field(out, "gpu_lod", probed->has_gpu_lod ? probed->gpu_lod : NAN);
  json_string_field(out, "method", methods[trace.method]);
  write_taps(&trace, out);
  json_numbers_field(out, "predicted", prediction.color.raw, 4);
  json_numbers_field(out, "measured", probed->measured.raw, 4);
  json_bool_field(out, "agrees", prediction.agrees);
  json_bool_field(out, "on_edge", prediction.on_edge);
  json_close(out, '}');
}

void probe_write_json(const Probe *probe, Text *out) {
  json_open(out, '{');
  json_numbers_field(out, "pixel", probe->pixel.raw, 4);
  write_watches(probe, out);
  json_key(out, "lookups");
  json_open(out, '[');
  for (int i = 0; i < probe->lookup_count; i++) write_lookup(&probe->lookups[i], out);
  text_add(out, "]}");
}
