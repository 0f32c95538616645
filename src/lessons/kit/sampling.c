#include "lessons/kit/sampling.h"

#include "core/color.h"

const Param filter_params[] = {
    {"filter", "Filter", PARAM_PRESET,
     .choices = CHOICES({"nearest", "NEAREST", "min=nearest&mag=nearest"},
                        {"linear", "LINEAR", "min=linear&mag=linear"},
                        {"mipmap", "MIPMAP", "min=linear-mipmap-linear&mag=linear"})},
    {"min", "Minification", PARAM_CHOICE, "linear-mipmap-linear",
     CHOICES({"nearest", "NEAREST"}, {"linear", "LINEAR"},
             {"nearest-mipmap-nearest", "NEAREST_MIPMAP_NEAREST"},
             {"linear-mipmap-nearest", "LINEAR_MIPMAP_NEAREST"},
             {"nearest-mipmap-linear", "NEAREST_MIPMAP_LINEAR (GL's default)"},
             {"linear-mipmap-linear", "LINEAR_MIPMAP_LINEAR"}),
     .in_truth = "nearest"},
    {"mag", "Magnification", PARAM_CHOICE, "linear",
     CHOICES({"nearest", "NEAREST"}, {"linear", "LINEAR (GL's default)"}), .in_truth = "nearest"},
    {},
};

const Param anisotropy_params[] = {
    {"anisotropy", "Anisotropy", PARAM_INTEGER, "1", .min = 1, .max = 16,
     .when = "min!=nearest|linear", .in_truth = "1"},
    {},
};

const Choice wrap_choices[] = {{"repeat", "REPEAT"},
                               {"mirror", "MIRRORED_REPEAT"},
                               {"clamp", "CLAMP_TO_EDGE"},
                               {"border", "CLAMP_TO_BORDER"},
                               {}};

const Param wrap_params[] = {
    {"wrap_s", "Wrap s", PARAM_CHOICE, "repeat", wrap_choices},
    {"wrap_t", "Wrap t", PARAM_CHOICE, "repeat", wrap_choices},
    {},
};

const Choice filter_rivals[] = {
    {"N", "NEAREST", "min=nearest&mag=nearest&anisotropy=1"},
    {"L", "LINEAR", "min=linear&mag=linear&anisotropy=1"},
    {"NMN", "NEAREST_MIPMAP_NEAREST", "min=nearest-mipmap-nearest&mag=nearest&anisotropy=1"},
    {"LMN", "LINEAR_MIPMAP_NEAREST", "min=linear-mipmap-nearest&mag=linear&anisotropy=1"},
    {"NML", "NEAREST_MIPMAP_LINEAR", "min=nearest-mipmap-linear&mag=nearest&anisotropy=1"},
    {"LML", "LINEAR_MIPMAP_LINEAR", "min=linear-mipmap-linear&mag=linear&anisotropy=1"},
    {"16×", "16× anisotropic", "min=linear-mipmap-linear&mag=linear&anisotropy=16"},
    {},
};

static int choice_or(const Scene *scene, const char *key, int otherwise) {
  return param_exists(scene, key) ? param_integer(scene, key) : otherwise;
}

Sampler sampler_of(const Scene *scene) {
  return (Sampler){.min = choice_or(scene, "min", FILTER_LINEAR_MIPMAP_LINEAR),
                   .mag = choice_or(scene, "mag", FILTER_LINEAR),
                   .wrap_s = choice_or(scene, "wrap_s", WRAP_REPEAT),
                   .wrap_t = choice_or(scene, "wrap_t", WRAP_REPEAT),
                   .wrap_r = choice_or(scene, "wrap_r", WRAP_REPEAT),
                   .anisotropy = choice_or(scene, "anisotropy", 1),
                   .border = color_from_hex(0xe8590c)};
}

const char *filter_name(Filter filter) {
  return filter == FILTER_NEAREST_MIPMAP_LINEAR ? "NEAREST_MIPMAP_LINEAR"
                                                : filter_params[1].choices[filter].label;
}

const char *wrap_name(Wrap wrap) { return wrap_choices[wrap].label; }
