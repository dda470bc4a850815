#include <set>

#include "kinds/hazards/hazards.h"
#include "plan/source_cache.h"

namespace mazebook {
namespace {

constexpr int kMostHazards = 30;

// The scene's, or else one that marks neither end.
ImageSource hazard_picture(const SectionSpec& section, const Scene* scene) {
    const auto name_of = [](const ImageSource& icon) { return icon.builtin + icon.picture; };
    std::set<std::string> ends;
    for (const IconPair& pair : section.icons) ends.insert({name_of(pair[0]), name_of(pair[1])});
    if (scene != nullptr && scene->icons)
        ends.insert({scene->icons->front().picture, scene->icons->back().picture});
    if (scene != nullptr && scene->hazard &&
        (name_of(*scene->hazard).empty() || !ends.contains(name_of(*scene->hazard))))
        return *scene->hazard;
    for (const char* name : {"cactus", "snake"}) {
        if (!ends.contains(name)) return {.kind = Builtin::icon, .builtin = name};
    }
    return {.kind = Builtin::icon, .builtin = "meteor"};
}

class HazardsSpec final : public KindSpec {
public:
    explicit HazardsSpec(int count) : count_(count) {}

    void check(const SectionSpec& section, Faults& faults) const override {
        check_obstacle(section, "hazards", "only one way may avoid them all", faults);
    }

    PreparedKind prepare(const SectionSpec& section, int /*turn*/, const Packet& /*packet*/,
                         SourceCache& sources) const override {
        const std::shared_ptr<const Image> picture = sources.icon(hazard_picture(section, sources.scene()));
        return sources.prepared(*this, {picture->name, picture->bytes}, [&] {
            return PreparedKind{sources.sizes().shared<Hazards>(count_), hazards_painter(picture)};
        });
    }

private:
    int count_;
};

}  // namespace

KindRow hazards_row() {
    return {.type = {.key = "hazards",
                     .role = KindType::Role::adds_to_maze,
                     .goes_with = {"keys"},
                     .exported_as = "hazards"},
            .key = {.help = "How many hazards. Each blocks a way that would otherwise reach the finish",
                    .fallback = "None",
                    .example = "4"},
            .reader = counted_kind<HazardsSpec>(1, kMostHazards),
            .words = {{{"hazards", "The rule of `hazards`. The hazard's picture stands after it", "",
                        "Keep away from this."}}}};
}

}  // namespace mazebook
