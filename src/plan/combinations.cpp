#include "plan/combinations.h"

#include <fmt/format.h>

#include "plan/source_cache.h"
#include "puzzle/ends.h"

namespace mazebook {
namespace {

void check_grid(const SectionSpec& section, Faults& faults) {
    const MazeOptions& options = section.options;
    const Places& places = section.places;
    const std::string grid = fmt::format("grid: {}", grid_type(options.grid).name);
    const bool square = options.grid == GridKind::square;
    const std::string obstacle = !square                    ? grid
                                 : !section.shapes.empty()  ? "a shape"
                                 : !section.reveals.empty() ? "reveal"
                                                            : "";
    for (const Method& method : section.methods) {
        if (!method.algorithm->needs_rows || obstacle.empty()) continue;
        faults.error(places.of("algorithm"),
                     fmt::format("{} needs whole rows of squares, so it cannot go with {}",
                                 method.algorithm->name, obstacle),
                     "Choose another algorithm, such as kruskal, wilson or prim.");
    }
    if (options.weave > 0 && !square) {
        faults.error(places.of("weave"),
                     fmt::format("weave needs square cells, so it cannot go with {}", grid),
                     "Use grid: square. For outlined corridors with no bridges, use look: tubes.");
    }
    if (options.weave > 0 && options.look == Look::walls) {
        faults.error(places.of("look"),
                     "a weave cannot be drawn with look: walls, which has no room for bridges",
                     "Use look: tubes, or leave look out.");
    }
    if (!section.reveals.empty() && !square) {
        faults.error(places.of("reveal"),
                     fmt::format("reveal needs square cells, so it cannot go with {}", grid),
                     "Use grid: square.");
    }
    if (std::holds_alternative<GivenEnds>(options.ends) && !options.size &&
        (!section.shapes.empty() || options.grid == GridKind::circle)) {
        faults.error(places.of("ends"),
                     "in a shape or a circle, a start and finish by number need a size to count in",
                     "Add a size, or use ends: corners, farthest, random or centre.");
    }
}

void check_reveal(const SectionSpec& section, Faults& faults) {
    const auto refuse = [&](bool given, std::string_view key, std::string_view reason) {
        if (!given) return;
        faults.error(section.places.of(key), fmt::format("{} cannot go with reveal: {}", key, reason),
                     fmt::format("Remove {} from this section, or from defaults.", key));
    };
    refuse(section.level.has_value(), "level", "the picture fixes the route, and so the effort");
    refuse(section.options.loops > 0, "loops", "the picture must be the only route");
    refuse(section.options.weave > 0, "weave", "the picture fixes the route, and bridges would cut it");
    refuse(!section.shapes.empty(), "shape", "the picture is hidden in a plain rectangle");
    refuse(section.options.grid == GridKind::square && section.options.ends != EndsChoice(EndsRule::corners),
           "ends", "the picture fixes where the route begins and ends");
    refuse(section.shade, "shade", "the answer's cells are coloured to show the picture");
}

void check_route(const BookSpec& spec, const SectionSpec& section, Faults& faults) {
    const auto refuse = [&](bool given, std::string_view key) {
        if (!given || has_ends(section.options.ends)) return;
        faults.error(section.places.of(key),
                     fmt::format("{} needs a start and a finish, so it cannot go with ends: none", key),
                     fmt::format("Remove {}, or choose other ends.", key));
    };
    refuse(section.level.has_value(), "level");
    refuse(section.trail.has_value(), "trail");
    refuse(!section.icons.empty(), "icons");
    refuse(section.shade, "shade");
    if (section.shade && spec.answers == AnswersPlace::none) {
        faults.error(section.places.of("shade"),
                     "shade tints the answers, so it cannot go with answers: none",
                     "Remove shade, or print the answers.");
    }
    if (section.trail && section.options.loops > 0) {
        faults.error(
            section.places.of("loops"),
            "loops cannot go with a trail: there would be other ways to the finish, through the decoys",
            "Remove loops; or, if it comes from defaults, write loops: 0% in this section.");
    }
    if (spec.class_set && spec.class_set->same_mazes && is_personal(section)) {
        faults.error(spec.class_set->places.of("same_mazes"),
                     "same_mazes cannot go with mazes that are made from $name or $initial",
                     "Remove same_mazes, or use the same shapes and words for everyone.");
    }
}

}  // namespace

void warn_of_overruled_keys(const BookSpec& spec, Faults& faults) {
    const Style& style = spec.style;
    if (style.heading == Heading::none && style.places.given("header") && !style.header.empty()) {
        faults.warn(style.places.of("header"),
                    "the header is not printed, since this template has heading: none",
                    "Add heading: running or heading: banner beside it.");
    }
    if (spec.print == PrintMode::booklet && spec.places.given("orientation") &&
        spec.paper.width > spec.paper.height) {
        faults.warn(spec.places.of("orientation"),
                    "a booklet's pages stay upright, two on each side of a landscape sheet",
                    "Remove orientation. For wide pages, use print: two-sided.");
    }
    if (spec.print == PrintMode::one_sided && spec.places.given("print") && spec.blank_backs) {
        faults.warn(spec.places.of("blank_backs"),
                    "blank_backs adds empty pages, which a one-sided print would waste",
                    "Remove blank_backs, or use print: two-sided.");
    }
    if (spec.print == PrintMode::kdp && style.cover) {
        faults.warn(spec.places.of("cover"), "this cover will be the first page inside the book",
                    "KDP takes the real cover as a separate file. Remove cover to leave it out.");
    }
}

void check_combinations(const BookSpec& spec, const SectionSpec& section, Faults& faults) {
    check_grid(section, faults);
    if (!section.reveals.empty()) check_reveal(section, faults);
    check_route(spec, section, faults);
}

}  // namespace mazebook
