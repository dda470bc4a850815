#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/spelling.h"
#include "base/text.h"
#include "kinds/floors/floors.h"
#include "plan/allowance.h"
#include "plan/combinations.h"
#include "plan/source_cache.h"
#include "puzzle/ends.h"

namespace mazebook {
namespace {

// The rows and columns in which the floors are largest, in a slot of those proportions. Seeds rest on it.
FloorPlan plan_floors(int count, double slot, const MazeOptions& options, bool right_to_left) {
    const GridType& type = grid_type(options.grid);
    std::optional<double> given;
    if (type.rings || options.size) {
        const Extent one = type.extent(options.size.value_or(GridSize{1, 1}));
        given = one.width / one.height;
    }
    FloorPlan best;
    double largest = 0;
    for (int columns = count; columns >= 1; --columns) {
        const Copies copies{count, columns, right_to_left};
        const Extent place{slot / (1.08 * columns - 0.08), 1 / (1.13 * copies.rows() - 0.13)};
        const double aspect = given.value_or(std::clamp(place.width / place.height, 0.6, 1.9));
        const double height = std::min(place.height, place.width / aspect);
        if (aspect * height * height <= largest) continue;
        largest = aspect * height * height;
        best = {copies, aspect};
    }
    return best;
}

std::vector<std::string> stair_letters(const SectionSpec& section, const Style& style) {
    // Where words are collected along the route, a stair's letter would seem to be one of theirs.
    const auto has_words = [](const SectionKind& kind) { return !kind.spec->texts().empty(); };
    if (std::ranges::any_of(section.kinds, has_words)) {
        std::vector<std::string> numbers;
        for (int stair = 1; stair <= kMostStairs; ++stair) numbers.push_back(style.numerals.whole(stair));
        return numbers;
    }
    const std::string written = single_spaced(style.words.of("stair_letters"));
    const std::vector<std::string_view> letters = split(written, ' ');
    if (letters.size() < kMostStairs || std::set(letters.begin(), letters.end()).size() < letters.size()) {
        throw Refusal(
            style.places.of("words"),
            fmt::format("stair_letters needs {} different letters, with spaces between", kMostStairs),
            "Numbers will do too: stair_letters: 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20");
    }
    return {letters.begin(), letters.end()};
}

class FloorsSpec final : public KindSpec {
public:
    explicit FloorsSpec(int count) : count_(count) {}

    void set_defaults(MazeOptions& options, const Places& places) const override {
        if (!places.given("centre_room")) options.centre_room = false;
    }

    void check(const SectionSpec& section, Faults& faults) const override {
        const MazeOptions& options = section.options;
        const auto refuse = [&](bool given, std::string_view key, std::string_view reason) {
            if (given) faults.add(clash(section, key, "floors", reason));
        };
        refuse(!section.shapes.empty(), "shape", "each floor is a whole grid");
        refuse(grid_type(options.grid).follows_outline, "grid",
               "each floor is a whole grid, and this one is cut");
        refuse(options.loops > 0, "loops", "a floor could then be crossed by itself");
        refuse(options.weave > 0, "weave", "its bridges would be taken for stairs");
        refuse(options.centre_room, "centre_room", "every floor has the same cells");
        refuse(section.shade == Shade::order, "shade", "each floor is carved apart, and then changed");
        const auto* const rule = std::get_if<EndsRule>(&options.ends);
        const auto* const sides = std::get_if<SideEnds>(&options.ends);
        const bool is_outside = sides != nullptr ? *sides == SideEnds{Side::top, Side::bottom}
                                                 : rule != nullptr && has_ends(*rule) && !ends_roam(*rule);
        refuse(!is_outside, "ends",
               "it starts at the top of the first floor, and finishes at the foot or the centre of the last");
    }

    PreparedKind prepare(const SectionSpec& section, int turn, const Packet& /*packet*/,
                         SourceCache& sources) const override {
        const MazeOptions& options = section.options_at(turn);
        return sources.prepared(*this, {std::string(grid_type(options.grid).name)}, [&] {
            const BookSpec& book = sources.book();
            const FloorPlan plan =
                plan_floors(count_, usual_proportions(book, section), options, book.style.right_to_left);
            return PreparedKind{sources.sizes().shared<Floors>(plan),
                                floors_painter(stair_letters(section, book.style))};
        });
    }

    std::optional<double> slot_aspect(const SectionSpec& /*section*/,
                                      std::optional<double> /*plain*/) const override {
        return {};
    }

private:
    int count_;
};

}  // namespace

KindRow floors_row() {
    const Reader<int> count = whole_value(2, kMostFloors);
    return {
        .type = {.key = "floors",
                 .goes_with = {"trail"},
                 .has_own_luck = true,
                 .keeps_grid = true,
                 .exported_as = "stairs"},
        .key = {.help = "How many floors, drawn side by side and joined by stairs. `size` is that of each",
                .fallback = "One",
                .example = "3"},
        .reader = {count.form,
                   [count](const Node& node, Reading& reading) {
                       return node.says("1") ? nullptr
                                             : std::make_shared<FloorsSpec>(count.read(node, reading));
                   }},
        .words = {{{"floors", "The rule of `floors`", "", "Take the stairs."}},
                  {{"floor", "Above each floor", "", "Deck $number"}, "number"},
                  {{"stair_letters", "The names of the stairs, with spaces between: twenty", "",
                    "a b c d e f g h i j k m n p q r s t u v"}}}};
}

}  // namespace mazebook
