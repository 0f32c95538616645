#include "lessons/kit/level_tint.h"

#include "core/color.h"
#include "lessons/kit/pictures.h"

const Param tint_params[] = {
    {"tint", "Tint", PARAM_CHOICE, "off",
     CHOICES({"off", "None"}, {"level", "By mip level"}, {"scale", "Magnified or minified"}),
     .in_truth = "off", .is_guide = true},
    {},
};

void tint_add_map(const Scene *scene, Draw *draw) {
  if (!param_is(scene, "tint", "level")) return;
  Map levels = draw->maps[0];
  levels.name = "levels";
  levels.texture = (TextureRecipe){levels.texture.source, .mips = MIPS_AS_GIVEN,
                                   .then = "level-colors", .top_first = levels.texture.top_first};
  draw_add_map(draw, levels);
}

static void add_key(Report *report, vec2s corner, float width, int color, const char *text) {
  figure_rect(report, corner, v2(width, 26), (Ink){.fill = css_color(color_of_level(color)).text});
  figure_label(report, v2(corner.x + width / 2, corner.y + 13), (Font){}, "%s", text);
}

void tint_explain(const Scene *scene, const Map *picture, Report *report) {
  const Texture *texture = map_texture(scene, picture);
  if (!texture || param_is(scene, "tint", "off")) return;
  report_overlay(report);
  const float top = OVERLAY_HEIGHT - 40;
  if (param_is(scene, "tint", "scale")) {
    add_key(report, v2(14, top), 170, 0, "magnified: ρ ≤ 1");
    add_key(report, v2(188, top), 170, 1, "minified: ρ > 1");
    return;
  }
  const int count =
      filter_uses_mips(picture->sampler.min) ? texture_full_levels(&texture->shape) : 1;
  figure_label(report, v2(14, top - 14), (Font){.anchor = ANCHOR_START},
               count > 1 ? "Mip level" : "This filter reads level 0 alone");
  for (int level = 0; level < count; level++)
    add_key(report, v2(14 + 32 * (float)level, top), 30, level,
            frame_text(scene->frame, "%d", level));
}
