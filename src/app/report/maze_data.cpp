#include "app/report/maze_data.h"

#include <fmt/format.h>

#include <cmath>
#include <set>
#include <utility>

#include "app/report/json.h"
#include "kinds/table.h"
#include "puzzle/kind.h"

namespace mazebook {
namespace {

// A passage under a bridge joins the cells on its two sides.
Json passages_json(const Maze& maze) {
    Json passages = Json::array();
    for (Cell cell = 0; cell < maze.grid().cell_count(); ++cell) {
        for (SideSet sides = maze.passages(cell); sides != 0; sides = without_first(sides)) {
            const Cell other = maze.beyond(cell, first_side(sides));
            if (cell < other) passages.push_back({cell, other});
        }
        if (cell < maze.stair_from(cell)) passages.push_back({cell, maze.stair_from(cell)});
    }
    return passages;
}

std::string json_item(const Edition& edition, const Entry& entry, const Puzzle& puzzle) {
    const Grid& grid = puzzle.maze.grid();
    Json maze = identity_json(edition, entry, puzzle);
    Json& cells = maze["cells"];
    for (Cell cell = 0; cell < grid.cell_count(); ++cell)
        cells.push_back(share_of(grid.centre(cell), grid.bounds()));
    maze["passages"] = passages_json(puzzle.maze);
    maze["start"] = puzzle.ends ? Json(puzzle.ends->start.cell) : Json();
    maze["finish"] = puzzle.ends ? Json(puzzle.ends->finish.cell) : Json();
    maze["route"] = puzzle.route;
    maze["labels"] = Json::array();
    const auto passage = [&](Edge edge) {
        const Cell other = puzzle.maze.beyond(edge.cell, edge.side);
        return Json{std::min(edge.cell, other), std::max(edge.cell, other)};
    };
    for (const Label& label : puzzle.labels) {
        Json& item = maze["labels"].emplace_back(label_json(label));
        item[label.side ? "passage" : "cell"] =
            label.side ? passage({label.cell, *label.side}) : Json(label.cell);
    }
    for (const KindRow& row : kind_table()) {
        if (!row.type.exported_as.empty()) maze[std::string(row.type.exported_as)] = Json::array();
    }
    for (const Kind* kind : entry.blueprint.recipe.kinds()) {
        for (const std::vector<Exported>& values : kind->exported(puzzle)) {
            const auto row = std::ranges::find(kind_table(), kind->wording().key,
                                               [](const KindRow& one) { return one.type.key; });
            Json& item = maze[std::string(row->type.exported_as)].emplace_back();
            for (const auto& [name, value] : values) {
                Json& field = name.empty() ? item : item[std::string(name)];
                if (const auto* cell = std::get_if<Cell>(&value)) field = *cell;
                if (const auto* edge = std::get_if<Edge>(&value)) field = passage(*edge);
                if (const auto* text = std::get_if<std::string>(&value)) field = *text;
            }
        }
    }
    return dumped(maze);
}

// The border stays closed and the outside of a shape is solid, so that a solver cannot go round.
std::string text_item(const Edition& /*edition*/, const Entry& /*entry*/, const Puzzle& puzzle) {
    const Grid& grid = puzzle.maze.grid();
    const Box& bounds = grid.bounds();
    const std::int64_t line = std::llround(2 * bounds.width) + 2;
    std::string text(line * (std::llround(2 * bounds.height) + 1), '#');
    for (std::int64_t end = line - 1; end < std::ssize(text); end += line) text[end] = '\n';
    const auto at = [&](Point point) -> char& {
        return text[std::llround(2 * (point.y - bounds.y)) * line + std::llround(2 * (point.x - bounds.x))];
    };
    for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
        at(grid.centre(cell)) = ' ';
        for (SideSet sides = puzzle.maze.passages(cell); sides != 0; sides = without_first(sides))
            at(grid.middle({cell, first_side(sides)})) = ' ';
    }
    if (puzzle.ends) {
        at(grid.centre(puzzle.ends->start.cell)) = 'S';
        at(grid.centre(puzzle.ends->finish.cell)) = 'F';
    }
    return text;
}

// The key to blame, and what text cannot show; or nothing.
std::pair<std::string_view, std::string> beyond_text(const Entry& entry) {
    const SectionSpec& section = *entry.section;
    if (!grid_type(section.options.grid).squares)
        return {"grid", fmt::format("grid: {}", grid_type(section.options.grid).name)};
    if (section.options.weave > 0) return {"weave", "the bridges of a weave"};
    for (const SectionKind& kind : section.kinds) {
        if (!kind.type->walls_only)
            return {kind.type->key, fmt::format("the labels or marks of {}", kind.type->key)};
    }
    if (entry.blueprint.lazy_board->board()->grid.cutout() != nullptr)
        return {"shape", "cells that are cut to an outline; it needs outline: cells"};
    return {};
}

}  // namespace

ListingForm data_form(DataFormat format) {
    return format == DataFormat::json ? ListingForm{"{\"mazes\": [\n", ",\n", "\n]}\n", json_item}
                                      : ListingForm{"", "\n", "", text_item};
}

void check_data_format(DataFormat format, const Plan& plan, Faults& faults) {
    if (format != DataFormat::text) return;
    std::set<std::pair<const SectionSpec*, const LazyBoard*>> checked;
    for (const Entry& entry : plan.entries) {
        if (!checked.emplace(entry.section, entry.blueprint.lazy_board.get()).second) continue;
        const auto [key, trouble] = beyond_text(entry);
        if (key.empty()) continue;
        faults.error(entry.section->places.of(key),
                     fmt::format("a maze as text is plain squares, so it cannot show {}", trouble),
                     "End the name after -o with .json, which holds any maze.");
    }
}

bool opens_like_text_mazes(std::string_view start) {
    return start.starts_with("###") && start.find_first_not_of("# SF\n") == std::string_view::npos;
}

}  // namespace mazebook
