// Resolves each maze of each packet: its shape, trail, size and level, and its random stream.
#pragma once

#include <functional>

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
};

// A section with a fault gives no entries.
void add_entries(Plan& plan, const PlanningContext& context, Faults& faults);

}  // namespace mazebook
