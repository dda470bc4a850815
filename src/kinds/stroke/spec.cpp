#include <algorithm>

#include "base/units.h"
#include "kinds/stroke/stroke.h"
#include "plan/combinations.h"
#include "plan/source_cache.h"

namespace mazebook {
namespace {

class StrokeSpec final : public KindSpec {
public:
    explicit StrokeSpec(std::vector<const StrokeType*> types) : types_(std::move(types)) {}

    void set_defaults(MazeOptions& options, const Places& places) const override {
        if (!places.given("route")) options.route = RouteRule::tracing;
        options.ends = SideEnds{Side::left, Side::right};
    }

    void check(const SectionSpec& section, Faults& faults) const override {
        const MazeOptions& options = section.options;
        const auto refuse = [&](bool given, std::string_view key, std::string_view reason) {
            if (given) faults.add(clash(section, key, "stroke", reason));
        };
        const auto refuse_given = [&](std::initializer_list<const char*> keys, std::string_view reason) {
            for (const char* key : keys) refuse(section.places.given(key), key, reason);
        };
        refuse(section.level.has_value(), "level", "its path_width makes it easy or hard");
        refuse(options.size.has_value(), "size", "it fills its row");
        refuse_given({"algorithm", "strategy"}, "nothing is carved");
        refuse(options.route == RouteRule::any, "route", "it is a path to trace");
        refuse_given({"ends"}, "it runs in the direction of reading");
        refuse(!grid_type(options.grid).squares, "grid", "it has no cells");
        refuse(!section.shapes.empty(), "shape", "it has a shape of its own");
        refuse(options.loops > 0, "loops", "the path has no forks. For a row of loops, write stroke: loops");
        refuse(options.weave > 0, "weave", "it has no bridges");
        refuse(options.look == Look::walls && section.places.given("look"), "look",
               "it has no cells to wall in");
        refuse(section.shade.has_value(), "shade", "it has no answer");
        refuse(!section.redraws.empty(), "redraw", "it is the same whatever the seed");
    }

    PreparedKind prepare(const SectionSpec& section, int turn, const Packet& /*packet*/,
                         SourceCache& sources) const override {
        const Style& style = sources.book().style;
        const StrokeChoice choice{types_[turn % types_.size()], style.right_to_left,
                                  puzzle_gauge(style, section.options, 1).tube()};
        return {sources.sizes().shared<PencilStroke>(choice), painter_};
    }

    std::size_t turns() const override { return types_.size(); }

    // Fewer where the paths are wide, or the page is short. Seeds rest on these figures.
    std::optional<int> usual_per_page(const SectionSpec& section, Extent page) const override {
        constexpr double kFurniture = 70 * kMillimetre;
        constexpr double kAroundRow = 16 * kMillimetre;
        const double path =
            section.path_width ? std::max(section.path_width->from, section.path_width->to) : 8 * kMillimetre;
        int rows = std::ranges::min(types_, {}, &StrokeType::per_page)->per_page;
        for (const StrokeType* type : types_) {
            const double row = (type->least.height + 1.5) * (path + 2.3 * kMillimetre) + kAroundRow;
            rows = std::clamp(static_cast<int>((page.height - kFurniture + 10 * kMillimetre) / row), 1, rows);
        }
        return rows;
    }

    // Whole pages.
    std::optional<int> usual_count(int per_page) const override {
        return (static_cast<int>(types_.size()) + per_page - 1) / per_page * per_page;
    }

private:
    std::vector<const StrokeType*> types_;  // used in turn
    std::shared_ptr<const KindPainter> painter_ = stroke_painter();
};

KindReader stroke_value() {
    std::vector<std::pair<std::string, const StrokeType*>> choices;
    for (const StrokeType& type : stroke_types()) choices.emplace_back(type.name, &type);
    const auto one = choice_value<const StrokeType*>({"stroke", "strokes"}, choices);
    const auto list = one_or_more(one, one.form.wording + "; or a list");
    return {list.form, [list](const Node& node, Reading& reading) {
                std::vector<const StrokeType*> types = list.read(node, reading);
                return types.empty() ? nullptr : std::make_shared<StrokeSpec>(std::move(types));
            }};
}

}  // namespace

KindRow stroke_row() {
    return {.type = {.key = "stroke",
                     .role = KindType::Role::replaces_maze,
                     .needs_forks = false,
                     .is_row = true,
                     .skips = {"level", "route", "size", "algorithm", "strategy", "grid", "ends", "redraw"}},
            .key = {.help = "A path to trace that is a stroke of handwriting, several rows to a page. A list "
                            "is used in turn",
                    .fallback = "None",
                    .example = "[line, wave]"},
            .reader = stroke_value()};
}

}  // namespace mazebook
