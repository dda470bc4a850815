#include "config/section.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/scalars.h"
#include "base/text.h"
#include "config/section_keys.h"
#include "keys/audience.h"
#include "keys/redraw.h"
#include "keys/section_ids.h"
#include "keys/values/layout.h"
#include "keys/when.h"
#include "kinds/table.h"
#include "plan/combinations.h"

namespace mazebook {
namespace {

// `own` is the section as written, and `merged` has the defaults too.
void choose_methods(SectionKeys& keys, const Node& own, const Node& merged) {
    SectionSpec& section = keys.spec;
    const bool uses_strategy = std::ranges::any_of(keys.algorithms, &Algorithm::takes_strategy);
    if (!uses_strategy && section.places.given("strategy")) {
        // A section that picks its own algorithm has said otherwise than a default strategy.
        if (own.find("strategy") != nullptr || own.find("algorithm") == nullptr) {
            throw Refusal(
                clash_of(section.places.of("strategy"), {"strategy", "algorithm"},
                         fmt::format("the algorithm {} takes no strategy", keys.algorithms.front()->name),
                         R"(Remove "strategy", or write "algorithm: growing-tree".)"));
        }
        section.places.keys.erase("strategy");
    }
    if (std::ranges::count_if(keys.algorithms, &Algorithm::takes_strategy) > 1) {
        throw Refusal(section.places.of("algorithm"), "growing-tree is in this list twice",
                      "List it once. For several kinds of it, make \"strategy\" a list.");
    }
    section.methods.clear();
    for (const Algorithm* algorithm : keys.algorithms) {
        if (algorithm->takes_strategy) {
            for (const Strategy& strategy : keys.strategies) section.methods.push_back({algorithm, strategy});
        } else {
            section.methods.push_back({algorithm});
        }
    }
    const auto is_list = [&](const char* key) {
        return section.places.given(key) && merged.find(key)->is_list();
    };
    section.captioned = is_list("algorithm") || is_list("strategy");
}

// A default `outline` is for the sections that have a shape.
void choose_outline(SectionKeys& keys, const Node& own, const Version& version) {
    const Places& places = keys.spec.places;
    const bool organic = grid_type(keys.options.grid).follows_outline;
    if (keys.spec.shapes.empty()) {
        keys.options.cut = organic;
        const auto has_shapes = [](const Theme& theme) {
            return std::ranges::any_of(theme.scenes,
                                       [](const Scene& scene) { return scene.shape.has_value(); });
        };
        if (own.find("outline") == nullptr ||
            (std::ranges::any_of(keys.themes, has_shapes) && !places.given("shape")))
            return;
        throw Refusal(clash_of(places.of("outline"), {"outline"},
                               "outline is for a shape, and this section has none",
                               "Add one, such as shape: heart, or remove outline."));
    }
    if (!places.given("outline")) {
        keys.options.cut = organic || (version.outline == ShapeOutline::smooth && keys.options.weave == 0);
        return;
    }
    keys.options.cut = keys.outline == ShapeOutline::smooth;
    if (organic && !keys.options.cut) {
        throw Refusal(clash_of(places.of("outline"), {"outline", "grid"},
                               "organic cells follow the true outline, so they cannot go with outline: cells",
                               "Write outline: smooth, or choose another grid."));
    }
    if (keys.options.cut && keys.options.weave > 0 && grid_type(keys.options.grid).squares) {
        throw Refusal(clash_of(places.of("outline"), {"outline", "weave"},
                               "weave needs whole squares, so it cannot go with outline: smooth",
                               "Write outline: cells, or remove weave."));
    }
}

// A default `centre_room` is for the sections that finish in the middle.
void choose_centre_room(SectionKeys& keys, const Node& own, const Version& version) {
    MazeOptions& options = keys.options;
    if (!keys.spec.places.given("centre_room")) options.centre_room = version.centre_room;
    if (options.ends == EndsChoice(EndsRule::centre)) return;
    if (std::exchange(options.centre_room, false) && own.find("centre_room") != nullptr) {
        throw Refusal(clash_of(keys.spec.places.of("centre_room"), {"centre_room"},
                               "centre_room is for a finish in the middle",
                               "Add ends: centre, or remove centre_room."));
    }
}

void choose_route(MazeOptions& options, const SectionSpec& section, const Version& version) {
    options.route_is_default = !section.places.given("route");
    if (options.route_is_default && section.level && replacing_kind(section) == nullptr)
        options.route = version.route;
    if (options.route == RouteRule::tracing && !section.places.given("look")) options.look = Look::paths;
}

// A default `guide` is for the sections that have a path to trace.
void choose_guide(SectionSpec& section, const Node& own) {
    if (section.options.route == RouteRule::tracing) return;
    if (std::exchange(section.guide, false) && own.find("guide") != nullptr) {
        Fault fault = clash_of(section.places.of("guide"), {"guide"},
                               "in a maze with forks, a guide would give the way away",
                               "Add route: tracing, or remove guide.");
        fault.remedies.push_back(use_in_section("route", "tracing", ""));
        throw Refusal(std::move(fault));
    }
}

// A default `fair` is for the sections that it can judge.
void choose_fair(SectionSpec& section, const Node& own) {
    const auto kind = std::ranges::find_if(section.kinds, &KindType::has_own_luck, &SectionKind::type);
    const bool has_forks = section.options.route != RouteRule::tracing;
    if (section.level && has_forks && kind == section.kinds.end()) return;
    if (std::exchange(section.fair, false) != true || own.find("fair") == nullptr) return;
    if (kind != section.kinds.end())
        throw Refusal(
            clash(section, "fair", kind->type->key, "heading for the finish is no way to solve it"));
    if (!has_forks)
        throw Refusal(clash(section, "fair", "route: tracing", "a path with no forks takes no luck"));
    throw Refusal(clash_of(section.places.of("fair"), {"fair"},
                           "fair evens out luck among mazes of one level, and this section has none",
                           "Add one, such as level: 5, or remove fair."));
}

// A shape keeps its picture where the other keys allow, and must be able to if it asks.
void choose_show(SectionSpec& section) {
    for (ShapeSource& shape : section.shapes) {
        auto* const image = std::get_if<ImageSource>(&shape);
        if (image == nullptr || (can_show_picture(section) && section.options.cut)) continue;
        if (std::exchange(image->show, Show::outline) != Show::picture) continue;
        Fault fault = clash_of(image->place, {"look", "outline", "weave"},
                               "show: picture lays white paths within the true outline, so it cannot go with "
                               "look: walls, outline: cells or weave",
                               "Remove that key, or write show: outline.");
        fault.remedies.push_back(use_beside("show", "outline"));
        throw Refusal(std::move(fault));
    }
}

void choose_scenes(SectionKeys& keys, const Node& own, std::uint64_t id, const Reading& reading) {
    SectionSpec& section = keys.spec;
    const Places& places = section.places;
    if (keys.themes.empty() && own.find("scenes") != nullptr) {
        throw Refusal(clash_of(places.of("scenes"), {"scenes"},
                               "scenes is for a theme, and this section has none",
                               "Add one, such as theme: sea, or remove scenes."));
    }
    const bool continues = places.given("scenes") ? keys.continues_scenes : reading.version->continues_scenes;
    const auto earlier =
        static_cast<std::int64_t>((id - 1) % 1'000'000) + std::max(reading.records.book_number - 1, 0);
    std::vector<Scene> scenes = scenes_in_turn(
        keys.themes, !continues, continues ? earlier * mazes_in(section) : 0, mazes_in(section));
    // Each meets each grid of a list.
    const std::size_t count =
        std::min<std::size_t>(scenes.size() * std::max<std::size_t>(section.grids.size(), 1),
                              std::max<std::size_t>(scenes.size(), mazes_in(section)));
    SectionSpec bare = section;
    for (std::size_t turn = 0; turn < count; ++turn) {
        Scene scene = scenes[turn % scenes.size()];
        bare.options = section.options_at(static_cast<int>(turn));
        // A theme's shapes are smooth in every version, since no released seed rests on them.
        if (places.given("outline") && !grid_type(bare.options.grid).follows_outline)
            scene.outline = keys.outline;
        // A path that is wide enough to trace has only one way across a picture.
        if (continues && bare.options.route == RouteRule::tracing) scene.shape.reset();
        section.scenes.push_back(fitted_to(bare, std::move(scene)));
    }
    section.has_scenery = places.given("scenery")
                              ? keys.scenery.has_value()
                              : reading.version->scenery && !scenes.empty() && section.per_page == 1;
    section.scenery = keys.scenery.value_or(std::vector<ImageSource>());
}

// The options that depend on the grid, which `keys.options` has. False if there is a fault.
bool settle_options(SectionKeys& keys, const KeysRead& read, const Node& own, const Node& merged,
                    Reading& reading) {
    const Places& places = read.places;
    MazeOptions& options = keys.options;
    if (!places.given("ends"))
        options.ends = grid_type(options.grid).rings ? EndsRule::centre : reading.version->ends;
    if (options.weave > 0 && !places.given("look")) options.look = Look::tubes;
    const auto sound = [&](const char* key) { return !read.faulty.contains(key); };
    bool clean = true;
    if (sound("shape") && sound("outline") && sound("grid"))
        clean &= reading.attempt([&] { choose_outline(keys, own, *reading.version); });
    if (sound("ends") && sound("grid"))
        clean &= reading.attempt([&] { choose_centre_room(keys, own, *reading.version); });
    if (options.size && sound("grid")) {
        clean &= reading.attempt([&] {
            require_size_suits_grid(options, *merged.find("size"));
            if (places.given("ends") && sound("ends"))
                check_ends_inside(options, *merged.find("ends"), reading.faults);
        });
    }
    return clean;
}

// A default may well be too long for a short section, so only the section's own keys are warned of.
void warn_of_unused(const SectionSpec& section, const Node& own, Faults& faults) {
    std::vector<std::pair<std::string_view, std::size_t>> lists{{"shape", section.shapes.size()},
                                                                {"icons", section.icons.size()},
                                                                {"grid", section.grids.size()},
                                                                {"instruction", section.instructions.size()}};
    for (const SectionKind& kind : section.kinds) lists.emplace_back(kind.type->key, kind.spec->turns());
    for (const auto& [key, entries] : lists) {
        if (std::cmp_less_equal(entries, mazes_in(section)) || own.find(key) == nullptr) continue;
        faults.warn(
            section.places.of(key),
            fmt::format("this list has {} entries, but the section has only {}", entries,
                        counted(mazes_in(section), "maze")),
            fmt::format("Each maze takes the next entry. To use them all, write \"count: {}\".", entries));
    }
    for (const auto& [key, ramp] :
         {std::pair{"level", section.level}, std::pair{"path_width", section.path_width}}) {
        if (section.count > 1 || !ramp || ramp->from == ramp->to || own.find(key) == nullptr) continue;
        faults.warn(section.places.of(key), "a ramp needs a count of 2 or more, so this one never moves",
                    "Give the section a count, such as \"count: 6\".");
    }
}

void skip_idle_defaults(Node& merged, const Node& own) {
    for (const KindRow& row : kind_table()) {
        const Node* const kind = merged.find(row.type.key);
        if (kind == nullptr || kind->says("none") || parse_flag(kind->text) == false) continue;
        for (const std::string_view key : row.type.skips) {
            if (own.find(key) == nullptr) merged.erase(key);
        }
    }
}

std::optional<SectionSpec> read_section(const Node& own, const Node* defaults, std::uint64_t id,
                                        Reading& reading) {
    if (own.is_empty()) {
        throw Refusal(own.place, "this section is empty", "Remove the dash, or give it a key: - count: 6");
    }
    Node merged = defaults != nullptr && own.is_map() ? laid_over(*defaults, own) : own;
    skip_idle_defaults(merged, own);
    SectionKeys keys;
    const KeysRead read = section_keys().read(merged, keys, reading);
    const Places& places = keys.spec.places = read.places;
    bool clean = read.clean;
    if (!read.faulty.contains("algorithm") && !read.faulty.contains("strategy"))
        clean &= reading.attempt([&] { choose_methods(keys, own, merged); });
    std::vector<MazeOptions> grids(std::max<std::size_t>(keys.grids.size(), 1), keys.options);
    for (std::size_t at = 0; at < grids.size(); ++at) {
        keys.options = grids[at];
        if (!keys.grids.empty()) keys.options.grid = keys.grids[at];
        clean &= settle_options(keys, read, own, merged, reading);
        grids[at] = keys.options;
    }
    if (!clean) return std::nullopt;

    keys.spec.has_own_instruction = own.find("instruction") != nullptr && !keys.spec.instructions.empty() &&
                                    std::ranges::none_of(keys.spec.instructions, &std::string::empty);
    for (std::size_t kind = 0; kind < keys.kinds.size(); ++kind) {
        if (keys.kinds[kind]) keys.spec.kinds.push_back({&kind_table()[kind].type, keys.kinds[kind]});
    }
    for (const SectionKind& kind : keys.spec.kinds) {
        for (MazeOptions& options : grids) kind.spec->set_defaults(options, places);
        SectionSpec& section = keys.spec;
        if (!places.given("per_page"))
            section.per_page = kind.spec->usual_per_page(section, reading.page).value_or(section.per_page);
        if (!places.given("count"))
            section.count = kind.spec->usual_count(section.per_page).value_or(section.count);
    }
    for (MazeOptions& options : grids) choose_route(options, keys.spec, *reading.version);
    keys.spec.options = grids.front();
    if (grids.size() > 1) keys.spec.grids = std::move(grids);
    const KindType* const replacement = replacing_kind(keys.spec);
    if (keys.spec.code == true && own.find("code") != nullptr &&
        (replacement == nullptr || !replacement->has_boxes)) {
        throw Refusal(clash_of(places.of("code"), {"code"},
                               "code puts letters in boxes, and this section's mazes have none",
                               "Remove code. For a word along a maze's route, use a trail."));
    }
    choose_guide(keys.spec, own);
    choose_fair(keys.spec, own);
    choose_show(keys.spec);
    choose_scenes(keys, own, id, reading);
    if (const Node* redraw = merged.find("redraw"))
        read_redraws(*redraw, own.find("redraw") != nullptr, keys.spec, reading);
    warn_of_unused(keys.spec, own, reading.faults);
    return std::move(keys.spec);
}

}  // namespace

std::vector<SectionSpec> read_sections(const Node& sections, const Node* defaults, Reading& reading) {
    bool defaults_fit = true;
    if (defaults != nullptr) {
        // On their own too, since a faulty default that every section overrides is still a fault.
        SectionKeys unused;
        section_keys().read(*defaults, unused, reading);
        defaults_fit = defaults->is_map() || defaults->is_empty();
    }
    if (!sections.is_list() || sections.children.empty()) {
        reading.faults.add(
            wrong_value(sections, {.wording = "a list of sections"},
                        "Start each section on a line of its own, with a dash and a space: - count: 6")
                .fault());
        return {};
    }
    const std::vector<std::uint64_t> ids = section_ids(sections, defaults, reading);
    std::vector<SectionSpec> specs;
    for (const Node& node : sections.children) {
        const auto own_or_default = [&](std::string_view key) {
            const Node* const own = node.find(key);
            return own == nullptr && defaults != nullptr ? defaults->find(key) : own;
        };
        const auto position = static_cast<int>(&node - sections.children.data());
        const auto read = [&] {
            return read_section(node, defaults_fit ? defaults : nullptr, ids[position], reading);
        };
        reading.faults.set_section(SectionAt{reading.records.book, position});
        bool is_here = true;
        reading.attempt([&] { is_here = is_in_this_book(own_or_default("when"), reading); });
        for (SectionSpec& section :
             is_here ? read_for_audience(own_or_default("for"), reading, read) : std::vector<SectionSpec>()) {
            section.position = position;
            section.id = ids[position];
            if (defaults_fit) specs.push_back(std::move(section));
        }
        reading.faults.set_section({});
    }
    return specs;
}

}  // namespace mazebook
