#include "plan/sizes_ahead.h"

#include "plan/combinations.h"
#include "plan/describe_entry.h"
#include "plan/packets.h"
#include "plan/section_sources.h"
#include "puzzle/resolve.h"

namespace mazebook {
namespace {

constexpr std::size_t kMostSizedAhead = 300;

bool is_slow_to_size(const SectionSpec& section) {
    return !section.options.size && (section.level || !section.shapes.empty() || has_scene_shapes(section));
}

}  // namespace

void SizesAhead::add(const BookSpec& spec, const std::optional<std::string>& pupil,
                     const PlanningContext& context) {
    if (orders_.size() == kMostSizedAhead) return;
    Faults faults;
    for (const SectionSpec& section : spec.sections) check_combinations_on_each_grid(spec, section, faults);
    if (faults.failed()) return;
    try {
        books_.push_back({{spec, context.typesetter, context.images, context.sizes},
                          make_packets(spec, pupil, context.typesetter)});
    } catch (const Refusal&) {
        return;
    }
    for (const SectionSpec& section : spec.sections) {
        if (is_slow_to_size(section)) add_section(books_.back(), section);
    }
}

void SizesAhead::add_section(Book& book, const SectionSpec& section) {
    std::set<double> adjusts;
    for (const Packet& packet : book.packets) {
        if (!section.is_for(packet.place_in_class)) continue;
        const bool has_new_level = adjusts.insert(packet.pupil != nullptr ? packet.pupil->adjust : 0).second;
        if (!has_new_level && !is_personal(section)) continue;
        for (int turn = 0; turn < mazes_in(section) && orders_.size() < kMostSizedAhead; ++turn)
            orders_.push_back({&book, &section, &packet, turn});
    }
}

void SizesAhead::run(const Workers& workers, int threads, const std::function<void()>& checkpoint) {
    const auto count = static_cast<int>(orders_.size());
    if (count < 2) return;
    workers.run({count, threads, count, [this](int) { size_next(); }, [&](int) { checkpoint(); }});
}

// Mazes are described one at a time and in a fixed order, since that reads pictures and notes their warnings.
// The last come first, as books grow harder, and a slow one at the end would leave the other threads idle.
void SizesAhead::size_next() {
    std::unique_lock lock(describing_);
    const auto& [book, section, packet, turn] = orders_[orders_.size() - ++described_];
    const Scene* const scene = scene_of(*section, turn);
    book->sources.set_scene(scene);
    try {
        const Entry entry =
            describe_entry(*section, scene != nullptr ? *scene : Scene(), *packet, turn, book->sources);
        const BlueprintKey key{section, entry.blueprint.recipe, allowance_for(book->sources.book(), entry)};
        // Planning prepares such a kind anew, and would not find its samples.
        if (key.recipe.replacement || !taken_.insert(key).second) return;
        lock.unlock();
        resolve(key.recipe, key.allowance, section->places, book->sources.sizes());
    } catch (const Refusal&) {
        return;
    }
}

}  // namespace mazebook
