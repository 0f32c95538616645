// The BC encoders' SIMD kernels, against plain versions of what they compute.
#include "core/random.h"
#include "formats/codecs/bc7_search.h"
#include "formats/codecs/bptc.h"
#include "support/check.h"

static void fill(QuadChannel channels[4], i32x4 members[16], uint32_t *seed) {
  for (int lane = 0; lane < 4; lane++) {
    const int low = random_between(seed, 0, 255), high = random_between(seed, low, 255);
    for (int i = 0; i < 16; i++) {
      members[i][lane] = -(random_between(seed, 0, 3) < lane + 1);
      for (int c = 0; c < 4; c++)
        channels[c].texels[i][lane] = (float)random_between(seed, low, high);
    }
  }
}

static double squared_distance(const LineProblem *problem, const LineFit *fit, int lane, int texel,
                               int index) {
  double sum = 0;
  for (int c = 0; c < problem->channel_count; c++) {
    const int first = (int)fit->ends.values[0][c][lane], last = (int)fit->ends.values[1][c][lane];
    double value = first + (double)(last - first) * index / problem->steps;
    if (problem->as_bc7) {
      const int weight = bptc_weights[__builtin_popcount(problem->steps)][index];
      value = (first * (64 - weight) + last * weight + 32) >> 6;
    }
    sum += pow(value - problem->channels[c].texels[texel][lane], 2);
  }
  return sum;
}

static void assert_lane_is_right(const LineProblem *problem, const LineFit *fit, int lane) {
  double error = 0;
  for (int texel = 0; texel < 16; texel++) {
    const int index = fit->indices[texel][lane];
    if (problem->members && !problem->members[texel][lane]) {
      assert_int_equal(index, 0);
      continue;
    }
    const double distance = squared_distance(problem, fit, lane, texel, index);
    error += distance;
    for (int other = 0; other <= problem->steps && !problem->as_bc7; other++)
      assert_at_most(distance, squared_distance(problem, fit, lane, texel, other) + 0.01);
  }
  assert_near(fit->error[lane], error, problem->as_bc7 ? 0 : 0.5);
}

TEST(indices_are_the_nearest_and_the_error_is_theirs) {
  uint32_t seed = 1;
  for (int trial = 0; trial < 720; trial++) {
    QuadChannel channels[4];
    i32x4 members[16];
    fill(channels, members, &seed);
    const int bits = random_between(&seed, 5, 8);
    const LineProblem problem = {.channels = channels,
                                 .channel_count = (int[]){1, 3, 4}[trial % 3],
                                 .members = trial / 3 % 2 ? members : nullptr,
                                 .steps = (int[]){3, 7, 15}[trial / 6 % 3],
                                 .bits = {bits, bits, bits, bits},
                                 .p_bits = (PBits)random_between(&seed, 0, 3),
                                 .refits = random_between(&seed, 0, 2),
                                 .careful = trial / 18 % 2,
                                 .as_bc7 = trial / 36 % 2};
    LineFit fit;
    line_fit(&problem, &fit);
    for (int lane = 0; lane < 4; lane++) assert_lane_is_right(&problem, &fit, lane);
  }
}

// The variance across each subset's line, and the share of that along it which indices leave.
static double plain_cost(const QuadChannel plane[2], int lane, const Bc7Mode *mode, int number) {
  double cost = 0;
  for (int subset = 0; subset < mode->subsets; subset++) {
    double n = 0, x = 0, y = 0, xx = 0, xy = 0, yy = 0;
    for (int i = 0; i < 16; i++) {
      if (bptc_subset(bptc_partition(mode->subsets, number), i) != subset) continue;
      const double u = plane[0].texels[i][lane], v = plane[1].texels[i][lane];
      n++, x += u, y += v, xx += u * u, xy += u * v, yy += v * v;
    }
    xx -= x * x / n, xy -= x * y / n, yy -= y * y / n;
    const double middle = (xx + yy) / 2, radius = hypot((xx - yy) / 2, xy);
    cost += middle - radius + (middle + radius) / pow(4, mode->index_bits);
  }
  return cost;
}

TEST(partitions_are_ranked_by_their_distance_from_lines) {
  uint32_t seed = 2;
  for (int trial = 0; trial < 40; trial++) {
    QuadChannel channels[4], plane[2];
    i32x4 members[16], ranked[BC7_MOST_RANKED];
    fill(channels, members, &seed);
    project_on_main_axes(channels, 3 + trial / 20, plane);
    const Bc7Mode *mode = &bc7_modes[trial % 4];
    const Bc7Ranking ranking = {trial % 4, 1 << mode->partition_bits, .wanted = 1 + trial % 5};
    bc7_rank_partitions(plane, ranking, ranked);
    for (int lane = 0; lane < 4; lane++)
      for (int nth = 0; nth < ranking.wanted; nth++) {
        const double cost = plain_cost(plane, lane, mode, ranked[nth][lane]);
        int cheaper = 0;
        for (int number = 0; number < ranking.considered; number++)
          cheaper += plain_cost(plane, lane, mode, number) < cost * 0.999 - 0.01;
        assert_at_most(cheaper, nth);
      }
  }
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(indices_are_the_nearest_and_the_error_is_theirs),
      cmocka_unit_test(partitions_are_ranked_by_their_distance_from_lines)};
  return cmocka_run_group_tests_name("bc_line_fit", tests, nullptr, nullptr);
}
