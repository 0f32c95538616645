#include "formats/codecs/bc_line_kernel.h"

void line_fit(const LineProblem *problem, LineFit *fit) {
  switch (problem->members ? -problem->channel_count : problem->channel_count) {
  case 1: fit_kind((Kind){1}, problem, fit); break;
  case 3: fit_kind((Kind){3}, problem, fit); break;
  case 4: fit_kind((Kind){4}, problem, fit); break;
  case -1: fit_kind((Kind){1, .masked = true}, problem, fit); break;
  case -3: fit_kind((Kind){3, .masked = true}, problem, fit); break;
  default: fit_kind((Kind){4, .masked = true}, problem, fit);
  }
}

void line_fit_indices(const LineProblem *problem, LineFit *fit) {
  Cloud cloud;
  measure_cloud((Kind){3}, problem, &cloud);
  choose_indices((Kind){3}, problem, &cloud, fit);
}

SPECIALIZED void project_kind(Kind kind, const QuadChannel *channels, QuadChannel plane[2]) {
  Cloud cloud;
  measure_cloud(kind, &(LineProblem){channels}, &cloud);
  for (int nth = 0; nth < 2; nth++) {
    f32x4 axis[4], image[4];
    find_main_axis(kind, &cloud, axis);
    EACH_CHANNEL(c) image[c] = dot(kind, cloud.covariance[c], axis);
    const f32x4 per_length = 1 / (lanes_sqrt(dot(kind, image, image)) + 1e-10f);
    EACH_CHANNEL(c) axis[c] = image[c] * per_length;
    EACH_TEXEL(i) plane[nth].texels[i] = dot(kind, cloud.offsets[i], axis);
    // With this axis taken out of the covariance, the next one is the main one.
    EACH_CHANNEL(c) image[c] = dot(kind, cloud.covariance[c], axis);
    const f32x4 variance = dot(kind, image, axis);
    EACH_CHANNEL(a)
    EACH_CHANNEL(b)
    cloud.covariance[a][b] += (variance * axis[a] - image[a]) * axis[b] - axis[a] * image[b];
  }
}

void project_on_main_axes(const QuadChannel *channels, int channel_count, QuadChannel plane[2]) {
  if (channel_count == 3)
    project_kind((Kind){3}, channels, plane);
  else
    project_kind((Kind){4}, channels, plane);
}
