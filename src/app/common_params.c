#include "app/common_params.h"

const Param side_params[] = {
    {"yaw", "Yaw", PARAM_NUMBER, "0", .min = -360, .max = 360, .step = 1, .hidden = true},
    {"pitch", "Pitch", PARAM_NUMBER, "20", .min = -90, .max = 90, .step = 1, .hidden = true},
    {"distance", "Distance", PARAM_NUMBER, "3", .min = 0.05f, .max = 500, .logarithmic = true,
     .hidden = true},
    {"time", "Time", PARAM_NUMBER, "0", .max = 3600, .step = 0.1f, .hidden = true},
    {"raw", "Layout of the .raw file", PARAM_TEXT, "", .hidden = true},
    {},
};

const Param screen_params[] = {
    {"view", "View", PARAM_CHOICE, "single",
     CHOICES({"single", "Single"}, {"wipe", "Wipe"}, {"pair", "Pair"},
             {"difference", "Difference"}),
     .hidden = true},
    {"wipe", "Wipe", PARAM_NUMBER, "0.5", .max = 1, .step = 0.01f, .hidden = true},
    {"gain", "Gain of the difference", PARAM_NUMBER, "4", .min = 1, .max = 64, .logarithmic = true,
     .hidden = true},
    {"pixel", "Pixel size", PARAM_INTEGER, "1", .min = 1, .max = 8, .hidden = true},
    // From the centre, y down, in picture heights, so that it marks the same point in any window.
    {"probe", "Probe", PARAM_POINT, "off", .min = -50, .max = 50, .hidden = true},
    {"lookup", "Explained lookup", PARAM_INTEGER, "1", .min = 1, .max = 256, .hidden = true},
    {"taps", "Texels listed", PARAM_CHOICE, "heaviest",
     CHOICES({"heaviest", "The heaviest"}, {"all", "All"}), .hidden = true},
    {},
};

const Param truth_params[] = {
    {"truth", "Ground truth", PARAM_TOGGLE, "off", .in_truth = "on", .hidden = true},
    {},
};

const Param measure_params[] = {
    {"measure", "Measure", PARAM_CHOICE, "off",
     CHOICES({"off", "Off"}, {"error", "This picture"}, {"all", "Every method"}), .hidden = true},
    {},
};
