#pragma once

#include "render/probe.h"

// What `texelscope probe` prints, and texelscope.probe() returns.
void probe_write_json(const Probe *probe, Text *out);
