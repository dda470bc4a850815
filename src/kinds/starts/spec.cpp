#include <fmt/format.h>

#include <algorithm>

#include "base/spelling.h"
#include "kinds/starts/starts.h"
#include "plan/combinations.h"
#include "plan/source_cache.h"
#include "puzzle/ends.h"

namespace mazebook {
namespace {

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
                "They go with ends: centre, or with two sides, as in ends: {start: left, finish: right}.";
            faults.add(std::move(fault));
        }
    }

    PreparedKind prepare(const SectionSpec& section, int /*turn*/, const Packet& /*packet*/,
                         SourceCache& sources) const override {
        return sources.prepared(*this, {}, [&] {
            const Style& style = sources.book().style;
            const std::string alphabet = single_spaced(style.words.of("letters"));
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
            return PreparedKind{sources.sizes().shared<Starts>(
                                    Starts::Setting{letters, style.right_to_left, all_round,
                                                    !section.shapes.empty() || has_scene_shapes(section)}),
                                starts_painter(letters)};
        });
    }

private:
    int count_;
};

}  // namespace

KindRow starts_row() {
    return {.type = {.key = "starts",
                     .role = KindType::Role::adds_to_maze,
                     .goes_with = {"hazards", "keys"},
                     .has_own_luck = true,
                     .exported_as = "starts"},
            .key = {.help = "How many lettered entrances. Only one leads to the finish",
                    .fallback = "None",
                    .example = "3"},
            .reader = counted_kind<StartsSpec>(2, kMostStarts),
            .words = {{{"starts", "The rule of `starts`", "", "Which way in is right?"}},
                      {{"letters", "The letters of the entrances, with spaces between them", "",
                        "P Q R S T U V W"}}}};
}

}  // namespace mazebook
