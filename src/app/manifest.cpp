#include "app/manifest.h"

#include <nlohmann/json.hpp>
#include <utility>

#include "app/in_order.h"
#include "app/publish.h"
#include "base/paths.h"
#include "maze/effort.h"
#include "paint/corridor.h"
#include "paint/route.h"
#include "plan/wording.h"

namespace mazebook {
namespace {

using Json = nlohmann::ordered_json;

// A file's name need not be UTF-8.
std::string dumped(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

double rounded(double value, double parts) { return std::round(value * parts) / parts; }

Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

Json share_of(Point point, const Box& bounds) {
    return {rounded((point.x - bounds.x) / bounds.width, 1e6),
            rounded((point.y - bounds.y) / bounds.height, 1e6)};
}

Json placement_json(const Edition& edition, const Placement& placement, const Box& bounds) {
    const bool paged = edition.format == FileFormat::pdf;
    const Box box = placement.to_page(bounds);
    return {{"file", path_text(edition.paths[placement.document][paged ? 0 : placement.side - 1])},
            {"page", paged ? placement.side : 1},
            {"box",
             {rounded(box.x, 1e3), rounded(box.y, 1e3), rounded(box.width, 1e3), rounded(box.height, 1e3)}},
            {"path_width", rounded(placement.gauge.path(), 1e3)},
            {"wall_width", rounded(placement.gauge.wall, 1e3)}};
}

Json strategy_json(const Method& method) {
    Json shares;
    for (const RuleType& rule : kRules) {
        const double share = method.strategy.share(rule.rule);
        if (method.algorithm->takes_strategy && share > 0) shares[std::string(rule.name)] = share;
    }
    return shares;
}

Json maze_json(const Edition& edition, const Entry& entry) {
    const Packet& packet = edition.plan.packets[entry.packet];
    const Puzzle puzzle = make_puzzle(entry.blueprint, entry.stream, entry.chosen.attempt);
    const Grid& grid = puzzle.maze.grid();
    const Method& method = entry.blueprint.recipe.method;
    const std::optional<double>& effort = entry.chosen.effort;
    Json route = Json::array();
    for (const Point point : route_points(puzzle)) route.push_back(share_of(point, grid.bounds()));
    Json labels = Json::array();
    const View view{puzzle, entry.puzzle.gauge, entry.puzzle.to_page};
    for (const Label& label : puzzle.labels) {
        labels.push_back({{"text", label.text},
                          {"at", share_of(heart_of(view, label.cell), grid.bounds())},
                          {"on_route", label.on_route}});
    }
    Json maze;
    maze["number"] = entry.number;
    maze["book"] = text_or_null(edition.spec.series_name);
    maze["section"] = text_or_null(personalised(entry.section->title, edition.spec, &packet));
    maze["pupil"] = text_or_null(packet.label);
    maze["algorithm"] = method.algorithm->name;
    maze["strategy"] = strategy_json(method);
    maze["grid"] = grid.type().name;
    maze["size"] = {grid.size().columns, grid.size().rows};
    maze["cells"] = grid.cell_count();
    maze["dead_ends"] = puzzle.maze.dead_end_count();
    maze["route_cells"] = puzzle.route.size();
    maze["effort"] = effort ? Json(rounded(*effort, 1e3)) : Json();
    maze["level"] = effort ? Json(rounded(level_of_effort(*effort), 1e3)) : Json();
    maze["route"] = std::move(route);
    maze["labels"] = std::move(labels);
    maze["puzzle"] = placement_json(edition, entry.puzzle, grid.bounds());
    maze["answer"] = entry.answer ? placement_json(edition, *entry.answer, grid.bounds()) : Json();
    return maze;
}

Json files_json(const std::vector<Edition>& editions) {
    Json files = Json::array();
    for (const Edition& edition : editions) {
        for (std::size_t document = 0; document < edition.paths.size(); ++document) {
            const std::size_t pages =
                edition.plan.documents[document].sides.size() / edition.paths[document].size();
            for (const std::filesystem::path& path : edition.paths[document]) {
                files.push_back({{"path", path_text(path)}, {"pages", pages}, {"seed", edition.spec.seed}});
            }
        }
    }
    return files;
}

}  // namespace

// A maze a line, so that a hundred thousand of them are never in memory at once.
void write_manifest(const std::vector<Edition>& editions, const std::filesystem::path& path, Staging& staging,
                    RunControl& control) {
    const auto write = [&](std::string_view text) { staging.append(path, text); };
    write("{\"seed\": ");
    write(dumped(editions.front().spec.seed));
    write(",\n\"files\": ");
    write(dumped(files_json(editions)));
    write(",\n\"mazes\": [");
    std::string_view separator = "\n";
    for (const Edition& edition : editions) {
        const std::vector<Entry>& entries = edition.plan.entries;
        in_order(
            static_cast<int>(entries.size()), control.jobs(), window_for(edition.plan, control),
            [&](int number) { return dumped(maze_json(edition, entries[number])); },
            [&](int /*number*/, const std::string& line) {
                write(std::exchange(separator, ",\n"));
                write(line);
                control.advance();
            });
    }
    write("\n]}\n");
}

}  // namespace mazebook
