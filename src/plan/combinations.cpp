#include "plan/combinations.h"

#include <fmt/format.h>

#include <algorithm>

#include "plan/section_sources.h"
#include "puzzle/ends.h"

namespace mazebook {
namespace {

void check_grid(const SectionSpec& section, Faults& faults) {
    const MazeOptions& options = section.options;
    const Places& places = section.places;
    const std::string grid = fmt::format("grid: {}", grid_type(options.grid).name);
    const bool square = grid_type(options.grid).squares;
    std::string obstacle = !square ? grid : !section.shapes.empty() ? "a shape" : "";
    if (const KindType* kind = replacing_kind(section); kind != nullptr && obstacle.empty())
        obstacle = kind->key;
    for (const Method& method : section.methods) {
        if (!method.algorithm->needs_rows || obstacle.empty()) continue;
        faults.add(clash_of(places.of("algorithm"),
                            {"algorithm", !square                   ? "grid"
                                          : !section.shapes.empty() ? "shape"
                                                                    : obstacle},
                            fmt::format("{} needs whole rows of squares, so it cannot go with {}",
                                        method.algorithm->name, obstacle),
                            "Choose another algorithm, such as kruskal, wilson or prim."));
    }
    if (options.weave > 0 && !square) {
        faults.add(clash_of(places.of("weave"), {"weave", "grid"},
                            fmt::format("weave needs square cells, so it cannot go with {}", grid),
                            "Use grid: square. For outlined corridors with no bridges, use look: tubes."));
    }
    if (options.weave > 0 && options.look == Look::walls) {
        faults.add(clash_of(places.of("look"), {"look", "weave"},
                            "a weave cannot be drawn with look: walls, which has no room for bridges",
                            "Use look: tubes, or leave look out."));
    }
    if (std::holds_alternative<GivenEnds>(options.ends) && !options.size &&
        (!section.shapes.empty() || grid_type(options.grid).rings)) {
        faults.add(clash_of(places.of("ends"), {"ends", section.shapes.empty() ? "grid" : "shape"},
                            "in a shape or a circle, a start and finish by number need a size to count in",
                            "Add a size, or use ends: corners, farthest, random or centre."));
    }
}

void check_kinds(const SectionSpec& section, Faults& faults) {
    const auto names = [](const KindType& one, const KindType& other) {
        return std::ranges::count(one.goes_with, other.key) > 0;
    };
    bool have_clashed = false;
    for (auto kind = section.kinds.begin(); kind != section.kinds.end(); ++kind) {
        for (auto earlier = section.kinds.begin(); earlier != kind; ++earlier) {
            if (names(*kind->type, *earlier->type) || names(*earlier->type, *kind->type)) continue;
            faults.add(clash(section, kind->type->key, earlier->type->key,
                             "each is a puzzle with a rule of its own"));
            have_clashed = true;
        }
    }
    // Or one would complain of the other's defaults.
    if (have_clashed) return;
    for (const SectionKind& kind : section.kinds) kind.spec->check(section, faults);
}

void check_route_rule(const SectionSpec& section, Faults& faults) {
    const MazeOptions& options = section.options;
    if (options.route == RouteRule::any || options.route_is_default) return;
    require_ends(section, "route", faults);
    const KindType* const replacement = replacing_kind(section);
    if (replacement != nullptr && (replacement->needs_forks || options.route != RouteRule::tracing)) {
        faults.add(clash(section, "route", replacement->key, "it lays a route of its own"));
        return;
    }
    if (options.route != RouteRule::tracing) return;
    const auto refuse = [&](bool given, std::string_view key, std::string_view reason) {
        if (given) faults.add(clash(section, key, "route: tracing", reason));
    };
    refuse(options.loops > 0, "loops", "the path has no forks");
    refuse(options.weave > 0, "weave", "the path never crosses itself");
    refuse(section.shade == Shade::order, "shade", "most of what was carved is taken away again");
    refuse(options.look == Look::walls && replacement == nullptr, "look",
           "walls would draw the cells beside the path as closed boxes");
    for (const SectionKind& kind : section.kinds)
        refuse(kind.type->needs_forks, kind.type->key, "the path has no forks");
}

void check_own_keys(const SectionSpec& section, Faults& faults) {
    check_grid(section, faults);
    check_kinds(section, faults);
    check_route_rule(section, faults);
    if (section.level) require_ends(section, "level", faults);
    if (!section.icons.empty()) require_ends(section, "icons", faults);
    if (section.shade) require_ends(section, "shade", faults);
    if (section.shade == Shade::order) require_growing_tree(section, "shade", "shade: order", faults);
}

void check_against_book(const BookSpec& spec, const SectionSpec& section, Faults& faults) {
    if (section.shade && spec.answers == AnswersPlace::none) {
        faults.add(clash_of(section.places.of("shade"), {"shade"},
                            "shade tints the answers, so it cannot go with answers: none",
                            "Remove shade, or print the answers."));
    }
    if (spec.class_set && spec.class_set->same_mazes && is_personal(section)) {
        faults.add({.place = spec.class_set->places.of("same_mazes"),
                    .message = "same_mazes cannot go with mazes that are made from $name or $initial",
                    .hint = "Remove same_mazes, or use the same shapes and words for everyone.",
                    .code = "keys-clash",
                    .values = {{"keys", std::vector<std::string>{"same_mazes"}}},
                    .remedies = {use_beside("same_mazes", {})}});
    }
}

}  // namespace

Fault clash_of(const Place& place, const std::vector<std::string>& keys, std::string message,
               std::string hint) {
    Fault fault{Severity::error, place, std::move(message), std::move(hint), "keys-clash", {{"keys", keys}}};
    for (const std::string& key : keys) fault.remedies.push_back(remove_from_section(key, ""));
    return fault;
}

Fault clash(const SectionSpec& section, std::string_view key, std::string_view other,
            std::string_view reason) {
    const std::string other_key(other.substr(0, other.find(':')));
    Fault fault = clash_of(section.places.of(key), {std::string(key), other_key},
                           fmt::format("{} cannot go with {}: {}", key, other, reason), "");
    for (Remedy& remedy : fault.remedies) remedy.advice.reset();
    return fault;
}

void require_ends(const SectionSpec& section, std::string_view key, Faults& faults) {
    if (has_ends(section.options.ends)) return;
    faults.add(clash_of(section.places.of(key), {"ends", std::string(key)},
                        fmt::format("{} needs a start and a finish, so it cannot go with ends: none", key),
                        fmt::format("Remove {}, or choose other ends.", key)));
}

void require_growing_tree(const SectionSpec& section, std::string_view key, std::string_view shown,
                          Faults& faults) {
    for (const Method& method : section.methods) {
        if (method.algorithm->watch != nullptr) continue;
        faults.add(clash_of(section.places.of(key), {"algorithm", std::string(key)},
                            fmt::format("{} shows how Growing Tree carves, so it cannot go with {}", shown,
                                        method.algorithm->name),
                            "Use algorithm: growing-tree. Its strategy: random is much like prim."));
    }
}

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
                    "KDP takes the real cover as a separate file. For that, write cover: {blurb: What the "
                    "back says.}");
    }
}

void check_combinations(const BookSpec& spec, const SectionSpec& section, Faults& faults) {
    check_own_keys(section, faults);
    check_against_book(spec, section, faults);
}

bool has_clashing_keys(const SectionSpec& section) {
    Faults faults;
    check_own_keys(section, faults);
    return faults.failed();
}

void check_combinations_on_each_grid(const BookSpec& spec, const SectionSpec& section, Faults& faults) {
    check_combinations(spec, section, faults);
    for (const MazeOptions& options : section.grids) {
        SectionSpec with_grid = section;
        with_grid.options = options;
        check_combinations(spec, with_grid, faults);
    }
}

}  // namespace mazebook
