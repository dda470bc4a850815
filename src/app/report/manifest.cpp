#include "app/report/manifest.h"

#include <algorithm>

#include "app/report/json.h"
#include "base/paths.h"
#include "maze/effort.h"
#include "paint/corridor.h"
#include "paint/route.h"
#include "plan/poster.h"

namespace mazebook {
namespace {

Json box_json(const Box& box) {
    return {rounded(box.x, 1e3), rounded(box.y, 1e3), rounded(box.width, 1e3), rounded(box.height, 1e3)};
}

// Null on a page that --pages leaves out.
Json placement_json(const Edition& edition, const Placement& placement, const Box& bounds) {
    const DocumentFiles& files = edition.documents[placement.document];
    const auto face = std::ranges::lower_bound(files.faces, placement.face);
    if (face == files.faces.end() || *face != placement.face) return {};
    const auto place = face - files.faces.begin();
    const bool paged = edition.format == FileFormat::pdf;
    return {{"file", files.paths.empty() ? Json() : Json(path_text(files.paths[paged ? 0 : place]))},
            {"page", paged ? place + 1 : 1},
            {"box", box_json(placement.to_page(bounds))},
            {"path_width", rounded(placement.gauge.path(), 1e3)},
            {"wall_width", rounded(placement.gauge.wall, 1e3)}};
}

// A box is measured on the whole poster, so each sheet says which part of that it shows, and where.
Json sheets_json(const BookSpec& spec) {
    Json sheets = Json::array();
    for (int sheet = 0; sheet < spec.puzzle_sheets(); ++sheet)
        sheets.push_back({{"part", box_json(poster_part(spec.paper, spec.poster->sheets, sheet))},
                          {"box", box_json(poster_window(spec.paper))}});
    return sheets;
}

Json strategy_json(const Method& method) {
    Json shares;
    for (const RuleType& rule : kRules) {
        const double share = method.strategy.share(rule.rule);
        if (method.algorithm->takes_strategy && share > 0) shares[std::string(rule.name)] = share;
    }
    return shares;
}

Json doors_json(const Puzzle& puzzle) {
    const Grid& grid = puzzle.maze.grid();
    const auto door = [&](const End& end) {
        return end.gap ? Json(share_of(grid.middle({end.cell, *end.gap}), grid.bounds())) : Json();
    };
    return puzzle.ends ? Json::array({door(puzzle.ends->start), door(puzzle.ends->finish)}) : Json::array();
}

std::string manifest_item(const Edition& edition, const Entry& entry, const Puzzle& puzzle) {
    const Grid& grid = puzzle.maze.grid();
    const Method& method = entry.blueprint.recipe.method;
    const std::optional<double>& effort = entry.chosen.effort;
    Json route = Json::array();
    for (const Point point : route_points(puzzle)) route.push_back(share_of(point, grid.bounds()));
    Json labels = Json::array();
    const View view{puzzle, entry.puzzle.gauge, entry.puzzle.to_page};
    for (const Label& label : puzzle.labels) {
        const Point at = label.side ? grid.middle({label.cell, *label.side}) : heart_of(view, label.cell);
        Json& item = labels.emplace_back(label_json(label));
        item["at"] = share_of(at, grid.bounds());
        item["on_route"] = label.on_route;
    }
    Json maze = identity_json(edition, entry, puzzle);
    const bool carved = entry.blueprint.recipe.is_graded();
    maze["algorithm"] = carved ? Json(method.algorithm->name) : Json();
    maze["strategy"] = carved ? strategy_json(method) : Json();
    maze["grid"] = grid.type().name;
    maze["size"] = {grid.size().columns, grid.size().rows};
    maze["cells"] = grid.cell_count();
    maze["dead_ends"] = puzzle.maze.dead_end_count();
    maze["route_cells"] = puzzle.route.size();
    maze["effort"] = effort ? Json(rounded(*effort, 1e3)) : Json();
    maze["level"] = effort ? Json(rounded(level_of_effort(*effort), 1e3)) : Json();
    maze["decisions"] = effort ? Json(puzzle.choices().decisions) : Json();
    maze["route"] = std::move(route);
    maze["doors"] = doors_json(puzzle);
    maze["labels"] = std::move(labels);
    maze["puzzle"] = placement_json(edition, entry.puzzle, grid.bounds());
    if (edition.spec.poster && !maze["puzzle"].is_null())
        maze["puzzle"]["sheets"] = sheets_json(edition.spec);
    maze["answer"] = entry.answer ? placement_json(edition, *entry.answer, grid.bounds()) : Json();
    return dumped(maze);
}

}  // namespace

ListingForm manifest_form(const std::vector<WrittenFile>& files) {
    return {"{\"seed\": " + dumped(files.front().seed) + ",\n\"files\": " + dumped(files_json(files)) +
                ",\n\"mazes\": [\n",
            ",\n", "\n]}\n", manifest_item};
}

bool opens_like_manifest(std::string_view start) {
    return start.starts_with("{\"seed\": \"") && start.find("\",\n\"files\": [") != std::string_view::npos;
}

}  // namespace mazebook
