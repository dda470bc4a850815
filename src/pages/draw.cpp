#include "pages/draw.h"

#include <cmath>

#include "base/text.h"
#include "frame/bounds.h"
#include "frame/greys.h"
#include "maze/effort.h"
#include "pages/credit.h"
#include "pages/layout.h"
#include "pages/marking.h"
#include "pages/poster_sheet.h"
#include "paint/drawing.h"
#include "plan/margins.h"
#include "plan/wording.h"

namespace mazebook {
namespace {

// A puzzle and its answer in one file share their walls, unless the answer's had to be made heavier.
std::string walls_id(const Plan& plan, const Entry& entry) {
    const Gauge& puzzle = entry.puzzle.gauge;
    if (!entry.answer || entry.answer->document != entry.puzzle.document) return {};
    const Gauge& answer = entry.answer->gauge;
    const bool alike = std::abs(answer.wall * puzzle.scale / (answer.scale * puzzle.wall) - 1) < 1e-9;
    return alike && puzzle.scale == plan.entries[entry.original].puzzle.gauge.scale
               ? std::to_string(entry.original)
               : "";
}

Solution solution_of(const Entry& entry) {
    const std::optional<Shade>& shade = entry.section->shade;
    Solution solution = !shade                  ? Solution::line
                        : shade == Shade::order ? Solution::line_on_order
                                                : Solution::line_on_distance;
    for (const std::shared_ptr<const KindPainter>& painter : entry.painters)
        solution = painter->solution(solution);
    return solution;
}

int levels_in_scale(const BookSpec& spec) {
    double highest = 0;
    for (const SectionSpec& section : spec.sections) {
        if (section.level) highest = std::max({highest, section.level->from, section.level->to});
    }
    return highest_level_for(highest);
}

void set_stats(Frame& frame, const Box& box, const Puzzle& puzzle, std::optional<double> effort,
               const Lettering& lettering) {
    const Style& style = lettering.style();
    std::vector<std::string> figures{numbered(style.words.dead_ends, puzzle.maze.dead_end_count(), style)};
    if (effort) {
        figures.push_back(numbered(style.words.route_length, static_cast<int>(puzzle.route.size()), style));
        figures.push_back(numbered(style.words.effort, static_cast<int>(std::lround(*effort)), style));
    }
    const TextBlock line =
        lettering.fit({joined(figures, kDivider), lettering.body(0.44 * box.height)}, box.extent());
    lettering.put(frame, line, box, Align::centre, style.text_colour);
}

// In place of a caption, which would take too much of its height.
void set_row_number(Frame& frame, Box row, int number, const Lettering& lettering) {
    const Style& style = lettering.style();
    const TextBlock text = lettering.fit(
        {style.numerals.whole(number), lettering.body(0.9 * style.text_size, true)}, row.extent());
    lettering.put(frame, text, row.inset(0.7 * text.font.size, 0.2 * text.font.size).take_top(text.height()),
                  Align::start, style.accent_colour);
}

void paint_at(Frame& frame, const Entry& entry, const Puzzle& puzzle, const MazePlace& place,
              Solution solution, const std::string& id, const Lettering& lettering) {
    paint_maze(frame,
               {.view = {puzzle, place.gauge, place.to_page},
                .marks = place.marks,
                .painters = entry.painters,
                .area = place.parts.area,
                .ground = entry.ground,
                .artwork = entry.artwork,
                .solution = solution,
                .walls_id = id,
                .has_guide = entry.section->guide},
               lettering);
}

void draw_maze(Frame& frame, const Plan& plan, const MazePlace& place, bool is_answer,
               const Lettering& lettering, StopToken stop) {
    const Entry& entry = plan.entries[place.entry];
    const Puzzle puzzle = make_puzzle(entry.blueprint, entry.stream, entry.chosen.attempt, stop);
    const std::size_t first_item = frame.items.size();
    paint_at(frame, entry, puzzle, place, is_answer ? solution_of(entry) : Solution::hidden,
             walls_id(plan, entry), lettering);
    if (entry.scenery && !is_answer) {
        paint_scenery(frame, first_item, {puzzle, place.gauge, place.to_page}, *entry.scenery,
                      place.parts.backdrop, entry.stream.derive("scenery"), lettering);
    }
    if (has_rows(*entry.section)) set_row_number(frame, place.parts.area, entry.number, lettering);
    if (place.parts.level.width > 0) {
        set_level(frame, place.parts.level, entry.shown_level.value_or(level_of_effort(*entry.chosen.effort)),
                  levels_in_scale(*plan.spec), lettering.style());
    }
    if (place.parts.stats.height > 0)
        set_stats(frame, place.parts.stats, puzzle, entry.chosen.effort, lettering);
    if (is_answer && entry.answer->document == entry.puzzle.document && plan.spec->print != PrintMode::kdp) {
        const Box maze = place.to_page(entry.blueprint.bounds(true));
        const Box link = place.parts.caption.including({maze.centre().x, maze.bottom()});
        frame.items.emplace_back(Link{link, entry.puzzle.face});
    }
}

}  // namespace

std::array<Frame, 2> draw_cropped(const Plan& plan, int number, const Typesetter& typesetter,
                                  StopToken stop) {
    const Lettering lettering(plan.spec->puzzle_style(), typesetter);
    const Entry& entry = plan.entries[number];
    const Document& file = plan.documents[entry.puzzle.document];
    const Puzzle puzzle = make_puzzle(entry.blueprint, entry.stream, entry.chosen.attempt, stop);
    std::array<Frame, 2> frames;
    for (const int page : file.faces[entry.puzzle.face - 1]) {
        Frame scratch;
        if (file.pages[page].kind != PageKind::puzzles) continue;
        for (const MazePlace& place : lay_out_page(scratch, plan, file, file.pages[page], lettering)) {
            if (place.entry != number) continue;
            paint_at(frames[0], entry, puzzle, place, Solution::hidden, {}, lettering);
            if (puzzle.ends) paint_at(frames[1], entry, puzzle, place, solution_of(entry), {}, lettering);
        }
    }
    // The same box for both, so that one can be laid over the other.
    Box whole = entry.puzzle.to_page(entry.blueprint.bounds(false));
    for (const Frame& frame : frames) {
        for (const Item& item : frame.items)
            whole = whole.joined_with(ink_bounds(item, typesetter).value_or(whole));
    }
    whole = whole.inset(-2);
    for (Frame& frame : frames) {
        frame.size = whole.extent();
        frame.cut_from = whole.corner();
        if (plan.spec->black_ink) turn_to_greys(frame);
    }
    return frames;
}

Frame draw_face(const Plan& plan, int document, int face, const Typesetter& typesetter, StopToken stop) {
    const Document& file = plan.documents[document];
    Frame frame{face_extent(*plan.spec)};
    for (const int number : file.faces[face]) {
        const Page& page = file.pages[number];
        const Lettering lettering(page.style(*plan.spec), typesetter);
        const std::size_t first_item = frame.items.size();
        for (const MazePlace& place : lay_out_page(frame, plan, file, page, lettering)) {
            draw_maze(frame, plan, place, page.kind == PageKind::answers, lettering, stop);
        }
        if (page.kind == PageKind::marking) set_marking_page(frame, plan, page, lettering, stop);
        set_picture_credit(frame, first_item, plan, page, lettering);
        if (page.sheets(*plan.spec) > 1) cut_to_sheet(frame, plan, page, face + 1 - page.face, typesetter);
    }
    if (plan.spec->black_ink && file.role != Document::Role::cover) turn_to_greys(frame);
    return frame;
}

}  // namespace mazebook
