#include "plan/allowance.h"

#include <algorithm>

#include "grid/cutting.h"
#include "outline/cutout.h"
#include "plan/margins.h"
#include "plan/wording.h"
#include "puzzle/ends.h"
#include "puzzle/kind.h"

namespace mazebook {
namespace {

PageFigures page_figures(const BookSpec& spec) {
    const Style& style = spec.puzzle_style();
    return {.page = puzzle_page_extent(spec),
            .margin = style.margin,
            .gutter = style.gutter,
            .kdp = spec.print == PrintMode::kdp,
            .text_size = style.text_size,
            .min_text_size = style.min_text_size,
            .name_row = spec.class_set || style.name_line || style.date_line,
            .banner = style.heading == Heading::banner,
            .running_head = style.heading == Heading::running,
            .header = !style.header.empty(),
            .instruction = !style.instruction || !style.instruction->empty(),
            .footer = style.show_page || shows_seed(spec) || !style.footer.empty(),
            .growth = spec.growth};
}

PageFigures page_figures(const BookSpec& spec, const SectionSpec& section) {
    PageFigures page = page_figures(spec);
    page.instruction = page.instruction || section.instructions.size() == 1;
    page.one_row = has_task_above(spec, section);
    return page;
}

double youth_of(const Entry& entry) {
    if (entry.path_width) return std::clamp((*entry.path_width / kMillimetre - 8) / 12, 0.0, 1.0);
    if (entry.section->options.route == RouteRule::tracing) return 1;
    return entry.shown_level ? std::clamp((4 - *entry.shown_level) / 2.5, 0.0, 1.0) : 0;
}

SlotFigures slot_figures(const BookSpec& spec, const Entry& entry) {
    const Style& style = spec.style;
    const bool ends = has_ends(entry.section->options.ends);
    const KindText text = kind_text(spec, entry);
    return {
        .arrangement = puzzle_arrangement(spec, *entry.section),
        .note = style.show_level && ends && entry.section->captioned,
        .instruction = !entry.instruction.empty(),
        .ends = ends,
        .end_words = !style.words.start.empty() || !style.words.finish.empty(),
        .icons = entry.icons[0] != nullptr,
        .door_above = may_have_door(entry.section->options_at(entry.turn), Side::top),
        .door_below = may_have_door(entry.section->options_at(entry.turn), Side::bottom) || text.door_letters,
        .door_letters = text.door_letters,
        .task = !text.task.empty(),
        .lines = static_cast<int>(text.rules.size()) + (shows_stats(spec, entry) ? 1 : 0),
        .boxes = text.boxes.count,
        .clue = text.boxes.picture != nullptr,
        .scenery = entry.scenery != nullptr,
        .row = has_rows(*entry.section),
        .youth = spec.version->room.young_marks ? youth_of(entry) : 0};
}

// Seeds rest on these, so the looks may draw wider corridors, but not narrower ones.
double corridor_figure(const MazeOptions& options, const GridType& grid) {
    if (options.look == Look::walls) return 0;
    if (options.cut) return cut_corridor_width(options.grid);
    return grid.tube * (options.look == Look::paths ? 0.86 : 1);
}

MazeFigures maze_figures(const Style& style, const Entry& entry) {
    const Recipe& recipe = entry.blueprint.recipe;
    const GridType& grid = grid_type(recipe.options.grid);
    double label_ems = 0;
    for (const Kind* kind : recipe.kinds()) label_ems = std::max(label_ems, kind->label_diameter());
    return {.pitch = grid.pitch,
            .inradius = recipe.options.cut ? kLeastClearance : grid.inradius,
            .corridor = corridor_figure(recipe.options, grid),
            .margin = recipe.options.ground_margin(),
            .wall_width = style.wall_width,
            .wall_weight = style.wall_weight,
            .path_width = entry.path_width.value_or(style.min_path_width),
            .label_ems = entry.path_width ? 0 : label_ems};
}

}  // namespace

double slot_gap(const BookSpec& spec) { return gap_between_slots(page_figures(spec)); }

Arrangement puzzle_arrangement(const BookSpec& spec, const SectionSpec& section) {
    if (has_rows(section)) return {1, section.per_page};
    const MazeOptions& options = section.options;
    std::optional<double> aspect;
    if (grid_type(options.grid).rings || !section.shapes.empty() || has_scene_shapes(section)) aspect = 1;
    if (options.size) {
        const Extent maze = grid_type(options.grid).extent(*options.size);
        aspect = maze.width / maze.height;
    }
    for (const SectionKind& kind : section.kinds) aspect = kind.spec->slot_aspect(section, aspect);
    return arrange_puzzles(page_figures(spec, section), section.per_page, aspect,
                           options.size && section.path_width);
}

double usual_proportions(const BookSpec& spec, const SectionSpec& section) {
    const bool has_icons = !section.icons.empty() || !section.scenes.empty();
    const Extent room =
        room_for(
            spec.version->room, page_figures(spec, section),
            {.arrangement = puzzle_arrangement(spec, section), .ends = true, .icons = has_icons, .lines = 1},
            {.pitch = 1, .inradius = 0.5, .path_width = kNarrowestPath})
            .extent;
    return std::max(room.width, 1.0) / std::max(room.height, 1.0);
}

Room room_for(const BookSpec& spec, const Entry& entry) {
    return room_for(spec.version->room, page_figures(spec, *entry.section), slot_figures(spec, entry),
                    maze_figures(spec.style, entry));
}

bool side_doors_crowd(const BookSpec& spec, const Entry& entry) {
    const int least = spec.version->room.least_cells;
    if (least == 0 || entry.section->options.size || !ends_roam(entry.section->options.ends)) return false;
    const Room room = room_for(spec, entry);
    return room.width_between_marks < least * room.scale;
}

Allowance allowance_for(const BookSpec& spec, const Entry& entry) {
    const Room room = room_for(spec, entry);
    const bool is_story = spec.version->story_cells > 0 && !entry.scene.empty() && entry.icons[0] &&
                          !spec.style.places.given("cells");
    return {.room = {room.extent.width / room.scale, room.extent.height / room.scale},
            .width_between_marks = room.width_between_marks / room.scale,
            .cells = is_story ? std::min(spec.version->story_cells, spec.style.cells) : spec.style.cells,
            .few_cells = is_story,
            .fill = entry.path_width.has_value(),
            .path = room.path};
}

}  // namespace mazebook
