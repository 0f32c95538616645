// One lookup's arithmetic, with the numbers filled in.
#include "app/probe_card.h"
#include "app/stage.h"
#include "core/cube_map.h"
#include "core/ellipse.h"
#include "lessons/kit/sampling.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_LISTED_TAPS = 16 };

static Phrase tuple(vec3s value, int count, int digits) {
  Phrase phrase;
  snprintf(phrase.text, sizeof phrase.text, count == 2 ? "%.*g, %.*g" : "%.*g, %.*g, %.*g", digits,
           value.x + 0.0f, digits, value.y + 0.0f, digits, value.z + 0.0f);
  return phrase;
}

static void explain_face(vec3s direction, int face, Report *report) {
  const vec3s local = cube_to_face(face, direction);
  const vec2s st = cube_face_st(face, direction);
  report_value(report, "Direction", "%s", tuple(direction, 3, 4).text);
  report_value(report, "Face", "%s, the largest component", cube_face_name(face));
  report_code(report, "s = (%.4f / %.4f + 1) / 2 = %.4f\nt = (%.4f / %.4f + 1) / 2 = %.4f", local.x,
              local.z, st.x, local.y, local.z, st.y);
}

static void explain_wrapping(const ProbedLookup *probed, Report *report) {
  const int axes = probed->texture->shape.kind == TEXTURE_3D ? 3 : 2;
  const Sampler *sampler = &probed->sampler;
  const Wrap wraps[] = {sampler->wrap_s, sampler->wrap_t, sampler->wrap_r};
  report_table(report, "|Given|Wrap|Becomes");
  for (int axis = 0; axis < axes; axis++) {
    const float given = probed->lookup.at.raw[axis];
    report_row(report, false);
    report_cell(report, "%c", "str"[axis]);
    report_cell(report, "%.5f", given);
    report_cell(report, "%s", wrap_name(wraps[axis]));
    report_cell(report, "%.5f", wrap_coordinate(wraps[axis], given));
  }
}

static void explain_coordinates(const ProbedLookup *probed, const Trace *trace, Report *report) {
  const TextureShape *shape = &probed->texture->shape;
  const int axes = shape->kind == TEXTURE_3D ? 3 : 2;
  report_card(report, PLACE_BENCH, "2 · Coordinates in “%s”", probed->map);
  if (shape->kind == TEXTURE_CUBE)
    explain_face(probed->lookup.at, trace->face, report);
  else
    explain_wrapping(probed, report);
  if (shape->kind == TEXTURE_ARRAY)
    report_value(report, "Layer", "%.3g rounds and clamps to %d", probed->lookup.at.z, trace->face);
  report_value(report, "Level 0", axes == 2 ? "%d × %d texels" : "%d × %d × %d texels",
               shape->width, shape->height, shape->depth);
  if (probed->texture->lookup_flips)
    report_text(report, "Its rows are stored top first, so 1 − t is read.");
  if (probed->lookup.has_lod) return;
  const int given_axes = shape->kind == TEXTURE_CUBE ? 3 : axes;
  report_text(report, "One pixel right, and one up, change them by");
  report_code(report, "∂/∂x = (%s)\n     = (%s) texels\n∂/∂y = (%s)\n     = (%s) texels",
              tuple(probed->lookup.dx, given_axes, 3).text, tuple(trace->dx, axes, 3).text,
              tuple(probed->lookup.dy, given_axes, 3).text, tuple(trace->dy, axes, 3).text);
  if (probed->own_derivatives) report_text(report, "The shader supplied these derivatives itself.");
}

static void write_lambda(const ProbedLookup *probed, const Trace *trace, Text *lines) {
  const Sampler *sampler = &probed->sampler;
  const float across = glms_vec3_norm(trace->dx);
  const float up = glms_vec3_norm(trace->dy);
  const int axes = probed->texture->shape.kind == TEXTURE_3D ? 3 : 2;
  if (probed->lookup.has_lod) {
    text_format(lines, "λ = %.2f, given by the shader", probed->lookup.lod);
  } else {
    text_format(lines, "|∂/∂x| = |%s| = %.4g\n|∂/∂y| = |%s| = %.4g\nρ = the longer = %.4g texels\n",
                tuple(trace->dx, axes, 3).text, across, tuple(trace->dy, axes, 3).text, up,
                trace->rho);
    if (trace->method == METHOD_ANISOTROPIC) {
      text_format(lines, "N = min(⌈%.3g / %.3g⌉, %d) = %d probes\nλ = log₂(ρ / N) = %.2f",
                  trace->rho, fminf(across, up), sampler->anisotropy, trace->probes,
                  log2f(trace->rho / (float)trace->probes));
    } else if (trace->method == METHOD_EWA) {
      const float minor = ellipse_minor(ewa_ellipse(glms_vec2(trace->dx), glms_vec2(trace->dy)));
      text_format(lines, "ellipse's short radius = %.3g\nλ = log₂ %.3g = %.2f", minor, minor,
                  log2f(minor));
    } else {
      text_format(lines, "λ = log₂ %.4g = %.2f", trace->rho, log2f(trace->rho));
      if (probed->has_gpu_lod) text_format(lines, "\nthis GPU's own λ = %.2f", probed->gpu_lod);
    }
  }
  if (sampler->bias != 0) text_format(lines, "\nbias %+.2f", sampler->bias);
  if (sampler->clamps_lod)
    text_format(lines, "\nclamped to %g … %g", sampler->min_lod, sampler->max_lod);
  if (sampler->bias != 0 || sampler->clamps_lod) text_format(lines, "\nso λ = %.2f", trace->lambda);
}

static void explain_level(const ProbedLookup *probed, const Trace *trace, Report *report) {
  const Filter filter = trace->magnified ? probed->sampler.mag : probed->sampler.min;
  Text lines = {};
  write_lambda(probed, trace, &lines);
  report_card(report, PLACE_BENCH, "4 · Choosing the level");
  report_code(report, "%s", text_string(&lines));
  text_release(&lines);
  report_value(report, "Scale", trace->magnified ? "magnified (λ ≤ 0)" : "minified (λ > 0)");
  report_value(report, "Filter", "%s", trace->method == METHOD_EWA ? "EWA" : filter_name(filter));
  if (trace->levels[0] != trace->levels[1])
    report_value(report, "Levels", "%.2f of level %d + %.2f of level %d", 1 - trace->upper_weight,
                 trace->levels[0], trace->upper_weight, trace->levels[1]);
  else
    report_value(report, "Level", "%d%s", trace->levels[0],
                 trace->magnified || filter_uses_mips(filter) ? "" : ": this filter ignores mips");
  if (trace->method == METHOD_ANISOTROPIC && !probed->software)
    report_alert(report, "This is a model. Each GPU filters anisotropically in its own way.");
  if (trace->method == METHOD_SPECIFIED && probed->has_gpu_lod)
    report_text(
        report,
        "GL lets a GPU round λ, or take one for the whole quad. The steps below use the GPU's.");
  if (probed->software)
    report_text(report, "This GPU has no hardware for that, so the shader filters.");
}

static void list_tap(const Tap *tap, TextureKind kind, Report *report) {
  report_row(report, false);
  report_cell(report, "%d", tap->at.level);
  if (tap->border)
    report_cell(report, "border");
  else if (kind == TEXTURE_CUBE)
    report_cell(report, "%s %d,%d", cube_face_name(tap->at.z), tap->at.x, tap->at.y);
  else
    report_cell(report, kind == TEXTURE_2D ? "%d,%d" : "%d,%d,%d", tap->at.x, tap->at.y, tap->at.z);
  report_swatch_cell(report, tap->color, "%s", color_text(tap->color).text);
  report_cell(report, "%.3f", tap->weight);
}

static int heaviest_first(const void *a, const void *b) {
  return (int)glm_signf(((const Tap *)b)->weight - ((const Tap *)a)->weight);
}

static void explain_taps(const ProbedLookup *probed, const Trace *trace, Report *report) {
  report_card(report, PLACE_BENCH, "5 · Texels read: %d", trace->tap_count);
  if (trace->incomplete) {
    report_alert(report, "The filter needs mip levels that are missing. GL calls such a texture "
                         "incomplete, reads nothing, and returns opaque black.");
    return;
  }
  static Tap taps[TRACE_MAX_TAPS];
  memcpy(taps, trace->taps, (size_t)trace->tap_count * sizeof *taps);
  const bool many = trace->tap_count > MAX_LISTED_TAPS;
  const bool all = !many || values_meet(&stage.state.sides[0], "taps=all");
  if (many) qsort(taps, (size_t)trace->tap_count, sizeof *taps, heaviest_first);
  report_table(report, "Mip|Texel|Colour|Weight");
  vec4s sum = {};
  float total = 0;
  float unlisted = 0;
  for (int i = 0; i < trace->tap_count; i++) {
    const Tap *tap = &taps[i];
    sum = glms_vec4_muladds(tap->color, tap->weight, sum);
    total += tap->weight;
    if (all || i < MAX_LISTED_TAPS)
      list_tap(tap, probed->texture->shape.kind, report);
    else
      unlisted += tap->weight;
  }
  for (int last = all; last < 2; last++) {
    report_row(report, last);
    report_cell(report, last ? "Sum" : "…");
    report_cell(report, last ? " " : "%d more", trace->tap_count - MAX_LISTED_TAPS);
    if (last)
      report_swatch_cell(report, sum, "%s", color_text(sum).text);
    else
      report_cell(report, " ");
    report_cell(report, "%.3f", last ? total : unlisted);
  }
  if (many) report_button(report, "List every texel", all, all ? "-taps" : "taps=all");
  if (probed->texture->lookup_premultiplies)
    report_text(report, "The shader then multiplies by alpha.");
}

void lookup_explain(const ProbedLookup *probed, const Trace *trace, Report *report) {
  explain_coordinates(probed, trace, report);
  footprint_explain(probed, trace, report);
  explain_level(probed, trace, report);
  explain_taps(probed, trace, report);
}
