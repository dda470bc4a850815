// Resolves each maze of each packet: its shape, kinds, size and level, and its random stream.
#pragma once

#include <functional>

#include "frame/image_reader.h"
#include "plan/plan.h"
#include "puzzle/advice.h"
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

// Gives a section's fault its hint, from those of its remedies that work. `packet` is whose maze met it.
using Adviser = std::function<Fault(const SectionSpec& section, const Packet* packet, AdvisedFault advised)>;

// A section with a fault gives no entries.
void add_entries(Plan& plan, const PlanningContext& context, const Adviser& advise, Faults& faults);

}  // namespace mazebook
