// The opening core leaves these cards out. web/lab.ts loads the full one for a state that has them.
#include "app/measure.h"
#include "app/probe_card.h"

void probe_explain(const Scene *, const Probe *, vec2s, Report *) {}

void measure_explain(Report *) {}
