#include "plan/version.h"

#include <array>

namespace mazebook {
namespace {

// Seeds rest on a released row, so it never changes.
constexpr std::array kVersions{
    Version{.number = 1,
            .name_order = NameOrder::most_lines,
            .room = {.icon_share = 0.125, .least_icon = 26, .largest_icon = 62, .side_word_ems = 4},
            .ends = EndsRule::corners},
    Version{.number = 2,
            .name_order = NameOrder::as_written,
            .room = {.icon_share = 0.155,
                     .least_icon = 26,
                     .largest_icon = 84,
                     .side_word_ems = 3.2,
                     .icons_in_line = true,
                     .least_cells = 5},
            .ends = EndsRule::reading,
            .outline = ShapeOutline::smooth,
            .inside = Inside::subject,
            .route = RouteRule::puzzling,
            .centre_room = true,
            .black_paperbacks = true},
    Version{.number = 3,
            .name_order = NameOrder::as_written,
            .room = {.icon_share = 0.155,
                     .least_icon = 26,
                     .largest_icon = 84,
                     .side_word_ems = 3.2,
                     .icons_in_line = true,
                     .least_cells = 5,
                     .task_above = true,
                     .young_marks = true},
            .ends = EndsRule::reading,
            .outline = ShapeOutline::smooth,
            .inside = Inside::subject,
            .route = RouteRule::puzzling,
            .fair = true,
            .centre_room = true,
            .pictures = PictureStyle::colour,
            .show = Show::if_colourful,
            .continues_scenes = true,
            .scenery = true,
            .story_cells = 110,
            .fits_words = true,
            .type_grows = true,
            .black_paperbacks = true,
            .sets_maths = true,
            .codes = true,
            .marking = true,
            .fits_quizzes = true,
            .young_counts = true},
};

}  // namespace

std::span<const Version> versions() { return kVersions; }

}  // namespace mazebook
