// The opening core leaves these cards out. web/lab.ts loads the full one for a state that has them.
#include "app/measure.h"
#include "app/probe_card.h"

void probe_explain(const Scene *scene, const Probe *probe, vec2s on_screen, Report *report) {
  (void)scene, (void)probe, (void)on_screen, (void)report;
}

void measure_explain(Report *report) { (void)report; }
