// Resolves each maze of each packet: its shape, kinds, size and level, and its random stream.
#pragma once

#include <functional>

#include "base/workers.h"
#include "frame/image_reader.h"
#include "plan/plan.h"
#include "puzzle/size_cache.h"

namespace mazebook {

// What planning draws on. The books of one run share the sizes.
struct PlanningContext {
    const Typesetter& typesetter;
    const ImageReader& images;
    SizeCache& sizes;
    std::function<void()> checkpoint;  // called often; it may throw to stop the work
    // For a draft, whether a maze is to be resolved. The others are small stand-ins that only hold their
    // places.
    std::function<bool(const SectionSpec&, const Packet&, int turn)> is_wanted;
    const Workers* workers = &one_thread();
    int threads = 1;
};

// A section with a fault gives no entries.
void add_entries(Plan& plan, const PlanningContext& context, Faults& faults);

}  // namespace mazebook
