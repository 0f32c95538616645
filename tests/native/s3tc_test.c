#include "support/check.h"
#include "support/codec_check.h"

TEST(bc2_agrees_with_the_gpu) {
  BlockImage image = random_block_image("bc2", 254, 251, 1);
  assert_at_most(largest_gap_from_gpu(&image), 2.01 / 255);
  assert_layouts_are_whole(&image);
  block_image_release(&image);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(bc2_agrees_with_the_gpu)};
  return cmocka_run_group_tests_name("s3tc", tests, NULL, NULL);
}
