#include "app/clinic/clinic.h"

#include <string.h>

static CaseId case_of(const State *state) { return (CaseId)state_number(state, "clinic"); }

static CaseId guess_of(const State *state) {
  const int guess = (int)state_number(state, "guess");
  return guess ? cases[case_of(state)].suspects[guess - 1] : CASE_NONE;
}

bool clinic_is_unsolved(const State *state) { return guess_of(state) != case_of(state); }

static void offer_suspects(const Case *patient, CaseId guess, Report *report) {
  report_card(report, PLACE_SIDE, "What is the cause?");
  report_text(report, "%s", patient->hint);
  for (int i = 0; i < CASE_SUSPECTS; i++)
    report_button(report, cases[patient->suspects[i]].cause, patient->suspects[i] == guess,
                  "guess=%d", i + 1);
  if (guess) report_alert(report, "No. That would %s.", cases[guess].sign);
}

static void offer_cure(const State *state, const Case *patient, Report *report) {
  static Query cure;
  if (!query_parse(&cure, patient->cure, strlen(patient->cure), &(Error){})) return;
  Text relapse = {}, for_b = {};
  text_add(&relapse, "-b.*");
  for (const QueryPair *pair = cure.pairs; pair < cure.pairs + cure.count; pair++) {
    text_format(&relapse, "&-%s", pair->key);
    text_format(&for_b, "&b.%s=%s", pair->key, pair->value);
  }
  const bool single = values_meet(&state->sides[0], "view=single");
  const bool cured = values_meet(&state->sides[0], patient->cure);
  const bool other_cured = values_meet(&state->sides[1], patient->cure);
  report_button(report, "Broken", single && !cured, "-view&%s", text_string(&relapse));
  report_button(report, "Apply the cure", single && cured, "-view&-b.*&%s", patient->cure);
  report_button(report, "Both", !single && !cured && other_cured, "view=wipe&%s%s",
                text_string(&relapse), text_string(&for_b));
  text_release(&relapse);
  text_release(&for_b);
}

// As in a diff. The space after the sign does not break.
static void show_lines(const char *sign, const char *lines, Report *report) {
  Text marked = {};
  text_format(&marked, "%s\u00a0", sign);
  for (; *lines; lines++) {
    text_add_bytes(&marked, lines, 1);
    if (*lines == '\n') text_format(&marked, "%s\u00a0", sign);
  }
  report_code(report, "%s", text_string(&marked));
  text_release(&marked);
}

void clinic_explain(const State *state, Report *report) {
  if (!case_of(state)) return;
  const Case *patient = &cases[case_of(state)];
  if (clinic_is_unsolved(state)) {
    offer_suspects(patient, guess_of(state), report);
    return;
  }
  report_card(report, PLACE_SIDE, "Yes. %s.", patient->cause);
  report_text(report, "%s", patient->reason);
  offer_cure(state, patient, report);
  report_text(report, patient->before ? "What changes:" : "What was missing:");
  if (patient->before) show_lines("−", patient->before, report);
  show_lines("+", patient->after, report);
}

void clinic_write_cases(Text *out) {
  json_open(out, '[');
  for (CaseId id = CASE_NONE + 1; id < CASE_END; id++) {
    const Case *patient = &cases[id];
    const char *const findable[] = {patient->words, patient->cause, patient->reason,
                                    patient->before, patient->after};
    json_open(out, '{');
    json_string_field(out, "name", case_choices[id].name);
    json_string_field(out, "title", case_choices[id].label);
    json_string_field(out, "symptom", patient->symptom);
    json_key(out, "answer");
    json_open(out, '[');
    for (int i = 0; i < COUNT_OF(findable); i++)
      if (findable[i]) json_string(out, findable[i]);
    text_add(out, "]}");
  }
  json_close(out, ']');
}
