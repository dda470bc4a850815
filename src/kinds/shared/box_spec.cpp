#include "kinds/shared/box_spec.h"

#include <fmt/format.h>

#include "kinds/shared/boxes.h"
#include "plan/combinations.h"

namespace mazebook {

void BoxSpec::check(const SectionSpec& section, Faults& faults) const {
    const MazeOptions& options = section.options;
    const Places& places = section.places;
    if (section.level) {
        Fault fault = clash(section, "level", key_, "what is written in the boxes makes it easy or hard");
        fault.hint = "For a shorter or a longer puzzle, give its size in boxes, such as size: 5x6.";
        faults.add(std::move(fault));
    }
    const auto refuse = [&](bool given, std::string_view key, std::string_view reason) {
        if (given) faults.add(clash(section, key, key_, reason));
    };
    for (const char* key : {"algorithm", "strategy"}) refuse(places.given(key), key, "nothing is carved");
    refuse(!grid_type(options.grid).squares, "grid", "its boxes stand in rows and columns");
    refuse(!section.shapes.empty(), "shape", "its boxes stand in rows and columns");
    refuse(options.loops > 0, "loops", "it has no walls to open");
    refuse(options.weave > 0, "weave", "it has no corridors");
    refuse(options.look != Look::walls && options.weave == 0 && places.given("look"), "look",
           "it has no corridors");
    refuse(section.path_width.has_value(), "path_width", "it has no corridors");
    refuse(section.shade.has_value(), "shade", "its answer marks the boxes of the route");
    const bool at_doors = options.ends == EndsChoice(EndsRule::corners) ||
                          options.ends == EndsChoice(EndsRule::reading) ||
                          std::holds_alternative<SideEnds>(options.ends);
    refuse(!at_doors && places.given("ends"), "ends",
           "it starts and finishes at corners or sides, such as ends: {start: left, finish: right}");
    if (options.size && std::max(options.size->columns, options.size->rows) > longest_side_) {
        faults.error(
            places.of("size"),
            fmt::format("with {}, size counts boxes, and the limit is {} each way", key_, longest_side_),
            fmt::format("The usual size is {}.", size_text(GridKind::square, usual_size_)));
    }
}

std::optional<double> BoxSpec::slot_aspect(const SectionSpec& section, std::optional<double> plain) const {
    return section.options.size ? plain : 1.0 * usual_size_.columns / usual_size_.rows;
}

KindType box_puzzle_type(std::string_view key) {
    return {.key = key,
            .role = KindType::Role::replaces_maze,
            .has_boxes = true,
            .skips = {"level", "route", "algorithm", "strategy"}};
}

}  // namespace mazebook
