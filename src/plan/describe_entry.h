// What a section, its scene and a pupil ask of one maze.
#pragma once

#include "plan/plan.h"
#include "plan/source_cache.h"

namespace mazebook {

// With a recipe, but no size or stream yet. With `takes_initial`, a shape of letters is the pupil's initial.
// Throws a Refusal.
Entry describe_entry(const SectionSpec& section, const Scene& scene, const Packet& packet, int turn,
                     SourceCache& sources, bool takes_initial = false);

}  // namespace mazebook
