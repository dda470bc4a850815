#include "plan/kinds/obstacles.h"

#include <fmt/format.h>
#include <set>
#include "base/spelling.h"
#include "paint/kinds/obstacles.h"
#include "plan/combinations.h"
#include "plan/source_cache.h"
#include "puzzle/ends.h"
#include "puzzle/kinds/hazards.h"
#include "puzzle/kinds/locks.h"
#include "puzzle/kinds/starts.h"

namespace mazebook {

namespace {

void check_obstacle(const SectionSpec& section, std::string_view key, std::string_view why_no_loops,
                    Faults& faults) {
    require_ends(section, key, faults);
    if (section.options.loops > 0) faults.add(clash(section, "loops", key, why_no_loops));
}

// The scene's, or else one that marks neither end.
ImageSource hazard_picture(const SectionSpec& section, const Scene* scene) {
    std::set<std::string> ends;
    for (const IconPair& pair : section.icons) ends.insert({pair[0].builtin, pair[1].builtin});
    if (scene != nullptr && scene->hazard &&
        (scene->hazard->builtin.empty() || !ends.contains(scene->hazard->builtin)))
        return *scene->hazard;
    for (const char* name : {"cactus", "snake"}) {
        if (!ends.contains(name)) return {.kind = Builtin::icon, .builtin = name};
    }
    return {.kind = Builtin::icon, .builtin = "meteor"};
}

class HazardsSpec final : public KindSpec {
public:
    explicit HazardsSpec(int count) : kind_(std::make_shared<Hazards>(count)) {}

    void check(const SectionSpec& section, Faults& faults) const override {
        check_obstacle(section, "hazards", "only one way may avoid them all", faults);
    }

    PreparedKind prepare(const SectionSpec& section, int /*turn*/, const Packet& /*packet*/,
                         SourceCache& sources) const override {
        const std::shared_ptr<const Image> picture =
            sources.images().load(hazard_picture(section, sources.scene()));
        return sources.prepared(*this, {picture->name},
                                [&] { return PreparedKind{kind_, hazards_painter(picture)}; });
    }

private:
    std::shared_ptr<const Kind> kind_;
};

class LocksSpec final : public KindSpec {
public:
    explicit LocksSpec(int count) : prepared_{std::make_shared<Locks>(count), locks_painter()} {}

    void check(const SectionSpec& section, Faults& faults) const override {
        check_obstacle(section, "keys", "there would be ways round the doors", faults);
    }

    PreparedKind prepare(const SectionSpec& /*section*/, int /*turn*/, const Packet& /*packet*/,
                         SourceCache& /*sources*/) const override {
        return prepared_;
    }

private:
    PreparedKind prepared_;
};

class StartsSpec final : public KindSpec {
public:
    explicit StartsSpec(int count) : count_(count) {}

    void check(const SectionSpec& section, Faults& faults) const override {
        check_obstacle(section, "starts", "the wrong entrances would lead to the finish too", faults);
        const EndsChoice& ends = section.options.ends;
        const auto* sides = std::get_if<SideEnds>(&ends);
        if (ends_roam(ends) || std::holds_alternative<GivenEnds>(ends) ||
            (sides != nullptr && sides->start == sides->finish)) {
            Fault fault = clash(section, "ends", "starts", "the entrances need a side of their own");
            fault.hint =
                "Leave ends out, or use ends: centre, or two sides: ends: {start: left, finish: right}";
            faults.add(std::move(fault));
        }
    }

    PreparedKind prepare(const SectionSpec& section, int /*turn*/, const Packet& /*packet*/,
                         SourceCache& sources) const override {
        return sources.prepared(*this, {}, [&] {
            const Style& style = sources.book().style;
            const std::string alphabet = single_spaced(style.words.letters);
            std::vector<std::string> letters;
            for (const std::string_view letter : split(alphabet, ' ')) {
                if (std::ssize(letters) < count_ && std::ranges::count(letters, letter) == 0)
                    letters.emplace_back(letter);
            }
            if (std::ssize(letters) < count_) {
                throw Refusal(
                    style.places.of("words"),
                    fmt::format(R"("letters" has too few different letters for {} entrances)", count_),
                    "Put spaces between them: letters: A B C D");
            }
            const bool all_round = section.options.ends == EndsChoice(EndsRule::centre);
            return PreparedKind{std::make_shared<Starts>(
                                    Starts::Setting{letters, style.right_to_left, all_round,
                                                    !section.shapes.empty() || has_scene_shapes(section)}),
                                starts_painter(letters)};
        });
    }

private:
    int count_;
};

}  // namespace

std::shared_ptr<const KindSpec> hazards_spec(int count) { return std::make_shared<HazardsSpec>(count); }
std::shared_ptr<const KindSpec> locks_spec(int count) { return std::make_shared<LocksSpec>(count); }
std::shared_ptr<const KindSpec> starts_spec(int count) { return std::make_shared<StartsSpec>(count); }

}  // namespace mazebook
