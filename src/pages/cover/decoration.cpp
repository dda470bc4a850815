#include "pages/cover/decoration.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "pages/display.h"
#include "paint/drawing.h"
#include "paint/emblem.h"
#include "paint/route.h"
#include "paint/walls.h"

namespace mazebook {
namespace {

// A theme's tint is pale, so that paths show on it. A cover wants the same hue at full strength.
Colour deepened(Colour tint) {
    const auto [least, most] = std::minmax({tint.red, tint.green, tint.blue});
    const auto part = [&, low = least, high = most](double value) {
        return 0.06 + 0.76 * std::pow((value - low) / (high - low), 1.2);
    };
    const Colour strong{part(tint.red), part(tint.green), part(tint.blue)};
    return blend(kBlack, strong, std::min(1.0, 0.5 / luma(strong)));
}

bool has_hue(Colour colour) {
    const auto [least, most] = std::minmax({colour.red, colour.green, colour.blue});
    return most - least > 0.05;
}

// Lower is better.
double showpiece_rank(const Entry& entry) {
    const Recipe& recipe = entry.blueprint.recipe;
    const double best_cells = recipe.options.look == Look::walls ? 170 : 70;
    return std::abs(std::log(entry.blueprint.footprint.cells / best_cells)) - (recipe.shape ? 0.9 : 0) -
           (entry.artwork ? 0.9 : 0) - (entry.icons[0] ? 0.9 : 0) -
           (grid_type(recipe.options.grid).rings ? 0.8 : 0) +
           (recipe.options.route == RouteRule::tracing ? 3 : 0);
}

void paint_first_steps(Frame& frame, const View& view) {
    constexpr Colour kCrayon{0.91, 0.26, 0.14};
    Puzzle begun = view.puzzle;
    // It must not stop on or under a bridge.
    begun.route.resize(std::max<std::size_t>(2, begun.route.size() * 11 / 20));
    while (begun.route.size() > 2 && begun.maze.is_crossing(begun.route.back())) begun.route.pop_back();
    if (begun.board->centre_room.holds(begun.route.back())) return;
    begun.ends->finish = {begun.route.back()};
    Figure line = route_figure({begun, view.gauge, view.to_page}, kCrayon);
    for (Stroke& stroke : line.strokes) {
        stroke.width = 0.5 * view.gauge.disc() / line.placement.scale;
        stroke.cap = Cap::round;
    }
    frame.items.emplace_back(std::move(line));
}

}  // namespace

CoverColours cover_colours(const Plan& plan) {
    const BookSpec& spec = *plan.spec;
    const Entry* lead = plan.entries.empty() ? nullptr : &plan.entries.front();
    const bool is_themed = lead != nullptr && !lead->section->scenes.empty() && has_hue(lead->ground);
    const Colour ground =
        spec.cover->colour.value_or(is_themed ? deepened(lead->ground) : spec.style.accent_colour);
    const double light = luma(ground);
    const Colour dark = blend(kBlack, ground, std::min(1.0, 0.24 / std::max(light, 0.01)));
    return {ground, light < 0.75 ? blend(ground, kWhite, 0.14) : blend(ground, kBlack, 0.07),
            light < 0.55 ? kWhite : dark, dark};
}

void add_panel(Frame& frame, const Box& box, Colour colour, double corner_radius) {
    Path panel;
    panel.add_box(box, corner_radius);
    frame.items.emplace_back(Fill{std::move(panel), colour});
}

void paint_cover_pattern(Frame& frame, const Box& box, double cell, const CoverColours& colours,
                         Random random) {
    add_panel(frame, box, colours.ground);
    const auto cells_in = [&](double length) {
        return std::clamp(static_cast<int>(length / cell - 0.5), 2, 200);
    };
    const Recipe recipe{.options = {.ends = EndsRule::none}};
    const LazyBoard lazy_board(board_spec(recipe, {cells_in(box.width), cells_in(box.height)}), {}, true);
    const Puzzle puzzle = draw_candidate({recipe}, lazy_board.board(), random);
    const Gauge gauge{GridKind::square, Look::walls, cell, std::max(kLeastPuzzleWall, 0.26 * cell)};
    frame.items.emplace_back(
        wall_figure({puzzle, gauge, Transform::centring(puzzle.maze.grid().bounds(), cell, box.centre())},
                    colours.pattern));
}

std::vector<const Entry*> showpieces(const Plan& plan, std::size_t count) {
    constexpr int kMostCells = 2'500;
    std::vector<const Entry*> ranked;
    for (const Entry& entry : plan.entries) {
        if (entry.packet > 0) break;
        if (entry.painters.empty() && entry.blueprint.lazy_board &&
            entry.blueprint.footprint.cells <= kMostCells)
            ranked.push_back(&entry);
    }
    std::ranges::stable_sort(ranked, {}, [](const Entry* entry) { return showpiece_rank(*entry); });
    std::set<const SectionSpec*> seen;
    std::vector<const Entry*> chosen;
    for (const bool again : {false, true}) {
        for (const Entry* entry : ranked) {
            if (chosen.size() == count) return chosen;
            if ((again || seen.insert(entry->section).second) && std::ranges::count(chosen, entry) == 0)
                chosen.push_back(entry);
        }
    }
    return chosen;
}

void paint_showpiece(Frame& frame, const Box& box, const Entry* entry, bool is_lead,
                     const CoverColours& colours, Random random, const Lettering& lettering) {
    const double side = std::min(box.width, box.height);
    if (entry == nullptr) {
        const Box card = Box::around(box.centre(), {side, side});
        add_panel(frame, card, kWhite, side / 2);
        return paint_emblem(frame, card.inset(0.05 * side), 8, colours.on_white, random);
    }
    const Blueprint& blueprint = entry->blueprint;
    const MazeOptions& options = blueprint.recipe.options;
    const Puzzle puzzle = make_puzzle(blueprint, random, 0);
    const bool has_icons = is_lead && entry->icons[0];
    const bool is_round = grid_type(options.grid).rings && !blueprint.recipe.shape && !has_icons;
    const double icon = has_icons ? 0.17 * side : 0;
    const double rim = 0.055 * side;
    // Around a true outline, icons find room in the corners.
    const double band = options.cut ? 0.3 * icon : icon;
    const Extent bands{rim + (blueprint.footprint.side_marks ? band : 0), rim + band};
    const Extent maze = blueprint.drawn_extent();
    const double scale = fitting_scale(maze, box.inset(bands.width, bands.height).extent());
    Box card = Box::around(box.centre(),
                           {maze.width * scale + 2 * bands.width, maze.height * scale + 2 * bands.height});
    if (!is_round)
        card = Box::around(box.centre(),
                           {is_lead && has_icons ? box.width : std::max(card.width, is_lead ? 0 : side),
                            std::max(card.height, is_lead ? 0 : side)});
    add_panel(frame, card, kWhite, is_round ? card.width / 2 : rim);
    if (scale < 3 * kLeastPuzzleWall) return;

    Style style = lettering.style();
    style.wall_colour = style.accent_colour = colours.on_white;
    style.wall_width.reset();
    Gauge gauge = puzzle_gauge(style, options, scale);
    if (!gauge.has_corridors()) gauge.wall = std::max(gauge.wall, 0.22 * gauge.disc());
    const View view{puzzle, gauge, Transform::centring(blueprint.bounds(false), scale, box.centre())};
    const Lettering inked(style, lettering.typesetter());
    const Colour tint = has_hue(entry->ground) ? entry->ground : blend(kWhite, colours.ground, 0.3);
    paint_walls_and_route(frame, view, {.ground = tint, .artwork = for_cover(entry->artwork)}, style);
    if (!is_lead || !puzzle.ends) return;
    paint_first_steps(frame, view);
    if (has_icons)
        paint_marks(frame, view,
                    {.em = 0.1 * icon,
                     .icons = {for_cover(entry->icons[0]), for_cover(entry->icons[1])},
                     .usual_icon = 0.75 * icon,
                     .largest_icon = 1.1 * icon},
                    card.inset(0.4 * rim), {}, inked);
}

}  // namespace mazebook
