#include "kinds/locks/locks.h"
#include "plan/source_cache.h"

namespace mazebook {
namespace {

class LocksSpec final : public KindSpec {
public:
    explicit LocksSpec(int count) : count_(count) {}

    void check(const SectionSpec& section, Faults& faults) const override {
        check_obstacle(section, "keys", "there would be ways round the doors", faults);
    }

    PreparedKind prepare(const SectionSpec& /*section*/, int /*turn*/, const Packet& /*packet*/,
                         SourceCache& sources) const override {
        return sources.prepared(
            *this, {}, [&] { return PreparedKind{sources.sizes().shared<Locks>(count_), locks_painter()}; });
    }

private:
    int count_;
};

}  // namespace

KindRow locks_row() {
    return {.type = {.key = "keys",
                     .role = KindType::Role::adds_to_maze,
                     .has_own_luck = true,
                     .exported_as = "keys"},
            .key = {.help = "How many locked doors, each with its key in a side branch before it",
                    .fallback = "None",
                    .example = "2"},
            .reader = counted_kind<LocksSpec>(1, kMostLocks),
            .words = {{{"keys", "The rule of `keys`", "", "Fetch each key."}}}};
}

}  // namespace mazebook
