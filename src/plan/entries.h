// Resolves each maze of each packet: its shape, kinds, size and level, and its random stream.
#pragma once

#include <functional>

#include "frame/image_reader.h"
#include "plan/allowance.h"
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
};

// All that the size of a maze follows from.
struct BlueprintKey {
    const SectionSpec* section = nullptr;
    Recipe recipe;
    Allowance allowance;
    auto operator<=>(const BlueprintKey&) const = default;
};

// A section with a fault gives no entries.
void add_entries(Plan& plan, const PlanningContext& context, Faults& faults);

}  // namespace mazebook
