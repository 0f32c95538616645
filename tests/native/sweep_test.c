// Every registered lesson joins this sweep. LESSON=id narrows it.
#include "app/user_files.h"
#include "platform/native/files.h"
#include "render/notices.h"
#include "support/lab.h"

enum { WIDTH = 128, HEIGHT = 96, MAX_STEPS = 32 };

// The opening view, then every link in the lesson's text.
typedef struct {
  const Lesson *lesson;
  Text states[MAX_STEPS];
  int count;
} Tour;

static Tour read_tour(const Lesson *lesson) {
  Tour tour = {lesson, .count = 1};
  text_format(&tour.states[0], "lesson=%s", lesson->id);
  char path[64];
  snprintf(path, sizeof path, "web/lessons/%s.md", lesson->id);
  Bytes *text = file_read(path, SIZE_MAX, &(Error){});
  if (!text) fail_msg("%s is missing", path);
  const char *link = text ? (const char *)text->data : "";
  while ((link = strstr(link, "](#")) && tour.count < MAX_STEPS) {
    link += strlen("](#");
    text_add_bytes(&tour.states[tour.count++], link, strcspn(link, ")"));
  }
  free(text);
  return tour;
}

static uint32_t hash_bytes(uint32_t hash, const void *bytes, size_t count) {
  for (size_t i = 0; i < count; i++) hash = (hash ^ ((const uint8_t *)bytes)[i]) * 16777619U;
  return hash;
}

// Of the picture and the lesson's cards together.
static uint32_t output_of(const char *state) {
  Texture *picture = lab_render(state, WIDTH, HEIGHT);
  const uint32_t hash = hash_bytes(1, picture->data, (size_t)4 * WIDTH * HEIGHT);
  free(picture);
  const char *cards = strstr(lab_report(), "\"cards\"");
  return hash_bytes(hash, cards, (size_t)(strstr(cards, "\"hovers\"") - cards));
}

// Picks each clause's first option, or for "!=" the first choice that satisfies it.
static void satisfy(const Param *param, Text *state) {
  static State trial;
  for (const char *clause = param->when; clause; clause = strchr(clause, '&')) {
    clause += *clause == '&';
    char condition[256];
    char key[48];
    snprintf(condition, sizeof condition, "%.*s", (int)strcspn(clause, "&"), clause);
    snprintf(key, sizeof key, "%.*s", (int)strcspn(clause, "!="), clause);
    assert_true(state_parse(&trial, state->data, &(Error){}));
    Value *value = values_find(&trial.sides[0], key);
    assert_non_null(value);
    if (values_meet(&trial.sides[0], condition)) continue;
    if (clause[strlen(key)] == '=') {
      text_format(state, "&%.*s", (int)strcspn(clause, "|&"), clause);
      continue;
    }
    value->number.x = value->param->min;
    if (!value_choice(value) && !values_meet(&trial.sides[0], condition))
      value->number.x = value->param->max;
    while (!values_meet(&trial.sides[0], condition)) value->number.x++;
    text_format(state, "&%s=", key);
    value_write(value, state);
  }
}

// The nth choice or end of the range. False past the last.
static bool add_setting(const Param *param, int index, Text *state) {
  text_format(state, "&%s=", param->key);
  if (param->choices) {
    const char *name = param->choices[index].name;
    if (!name || same_text(name, "file")) return false;
    text_add(state, name);
  } else if (param->type == PARAM_TOGGLE) {
    text_add(state, index ? "on" : "off");
  } else if (index == 2) {
    // The ends of an angle's range may be the same angle.
    const float between = param->min + 0.37f * (param->max - param->min);
    text_format(state, param->type == PARAM_POINT ? "%.9g,%.9g" : "%.9g",
                param->type == PARAM_INTEGER ? roundf(between) : between, between);
  } else {
    const float end = index ? param->max : param->min;
    text_format(state, param->type == PARAM_POINT ? "%.9g,%.9g" : "%.9g", end, end);
  }
  return param->choices || index < (param->type == PARAM_TOGGLE ? 2 : 3);
}

static bool changes_output(const Param *param, const char *view) {
  Text state = {};
  text_format(&state, "%s&view=single%s", view,
              stage.state.lesson->has_truth ? "&measure=off" : "");
  satisfy(param, &state);
  const size_t length = state.length;
  uint32_t first = 0;
  bool changed = false;
  for (int index = 0; add_setting(param, index, &state); index++, state.length = length) {
    const uint32_t output = output_of(state.data);
    if (index == 0) first = output;
    changed |= output != first;
  }
  text_release(&state);
  return changed;
}

static bool is_in_lesson(const Text *state, const Lesson *lesson) {
  static State parsed;
  return state_parse(&parsed, state->data, &(Error){}) && parsed.lesson == lesson;
}

// A control need not matter in the opening view, but it must in one of the guided steps.
static void sweep_param(const Tour *tour, const Param *param) {
  if (param->type == PARAM_TEXT) return;
  for (int i = 0; i < tour->count; i++)
    if (is_in_lesson(&tour->states[i], tour->lesson) &&
        (changes_output(param, tour->states[i].data) || param->hidden))
      return;
  fail_msg("%s: %s changes nothing in any guided step", tour->lesson->id, param->key);
}

static void check_controls_exist(const Lesson *lesson) {
  for (const char *key = lesson->controls; *key; key += strspn(key, " ")) {
    char name[48];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(key, " "), key);
    if (!values_find(&stage.state.sides[0], name)) fail_msg("%s has no key %s", lesson->id, name);
    key += strlen(name);
  }
}

static void check_probes_agree(const Lesson *lesson) {
  static Trace trace;
  for (int i = 0; i < 12; i++) {
    const Probe *probe = lab_probe(WIDTH * (2 + i % 4 * 2) / 10, HEIGHT * (3 + i / 4 * 2) / 10);
    for (int n = 0; n < probe->lookup_count; n++) {
      const Prediction prediction = predict(&probe->lookups[n], &trace);
      if (!prediction.agrees && trace.method != METHOD_ANISOTROPIC)
        fail_msg("%s: at %d, %d the lookup of %s is %.1f/255 from its prediction", lesson->id,
                 probe->x, probe->y, probe->lookups[n].map, prediction.gap);
    }
  }
}

static void sweep_lesson(void **context) {
  const Lesson *lesson = *context;
  Tour tour = read_tour(lesson);
  assert_at_least(tour.count, 4);
  for (int i = tour.count - 1; i >= 0; i--) output_of(tour.states[i].data);
  assert_string_equal(notices_text(), "");
  check_controls_exist(lesson);
  check_probes_agree(lesson);

  Text state = {};
  text_format(&state, "lesson=%s&probe=0,0&view=difference&%s", lesson->id, lesson->compare);
  output_of(state.data);
  const Values *sides = stage.state.sides;
  bool differ = false;
  for (int i = 0; i < sides[0].count; i++)
    differ |= !same_value(&sides[0].all[i], &sides[1].all[i]);
  assert_true(differ);
  text_release(&state);

  for (int group = 0; group < LESSON_MAX_GROUPS && lesson->groups[group]; group++)
    for (const Param *param = lesson->groups[group]; param->key; param++) sweep_param(&tour, param);
  for (int i = 0; i < tour.count; i++) text_release(&tour.states[i]);
}

static void show_the_users_picture(void **context) {
  char state[64];
  snprintf(state, sizeof state, "lesson=%s", ((const Lesson *)*context)->id);
  headless_close_files();
  Texture *built_in = lab_render(state, WIDTH, HEIGHT);
  Text patch = {};
  user_file_patch(&stage.state, "own.png", &patch);
  if (patch.length) {
    Texture *stripes =
        texture_create((TextureShape){.width = 19, .height = 12, .srgb = true}, &(Error){});
    for (int i = 0; i < 19 * 12; i++)
      texture_set(stripes, (TexelAt){i % 19, i / 19}, v4((float)(i % 2), 0, 0.5f, 1));
    lab_open_picture(stripes, "sweep");
    Texture *own = lab_render(state, WIDTH, HEIGHT);
    lab_report();
    headless_close_files();
    assert_at_least(picture_gap(built_in, own), 1);
    free(own);
    free(stripes);
  }
  text_release(&patch);
  free(built_in);
}

// Views that no lesson is designed for must still draw.
static void survive_extreme_views(void **context) {
  static const char *const views[] = {"pitch=90&distance=0.05&yaw=-360&time=3600&probe=0,0",
                                      "pitch=-90&distance=500&yaw=360&probe=50,-50",
                                      "pitch=0&time=1.5&view=pair&probe=0.1,0.1"};
  for (int i = 0; i < COUNT_OF(views); i++) {
    char state[160];
    snprintf(state, sizeof state, "lesson=%s&%s", ((const Lesson *)*context)->id, views[i]);
    lab_draw(state, i == 2 ? 1 : 31, i == 2 ? 1 : 57);
    assert_contains(lab_report(), "1 · Pixel");
  }
}

int main() {
  static struct CMUnitTest tests[128];
  size_t count = 0;
  const char *only = getenv("LESSON");
  for (const Lesson *const *lesson = lessons; *lesson; lesson++) {
    if (only && !same_text(only, (*lesson)->id)) continue;
    const CMUnitTestFunction checks[] = {sweep_lesson, survive_extreme_views,
                                         show_the_users_picture};
    for (int i = 0; i < COUNT_OF(checks); i++)
      tests[count++] =
          (struct CMUnitTest){(*lesson)->id, checks[i], .initial_state = (void *)*lesson};
  }
  return _cmocka_run_group_tests("sweep", tests, count, nullptr, nullptr);
}
