#include "pages/poster_sheet.h"

#include "base/text.h"
#include "frame/bounds.h"
#include "pages/page_text.h"
#include "plan/poster.h"
#include "plan/wording.h"

namespace mazebook {
namespace {

constexpr double kMarkLine = 0.6;
constexpr double kMarkBand = kPosterBorder - kUnprintable - 1;
constexpr Colour kMarkGrey{0.35, 0.35, 0.35};

// Its top and left are trimmed, and its right and foot are covered, where it has a neighbour there.
struct SheetPlace {
    GridSize sheets;
    int column = 0;
    int row = 0;

    bool has_right() const { return column + 1 < sheets.columns; }
    bool has_below() const { return row + 1 < sheets.rows; }
};

// Just outside the picture, so that a cut along the picture's edge takes them off.
void add_trim_lines(Frame& frame, const Box& window, const SheetPlace& place) {
    constexpr double kDash = 5;
    const Box outside = window.inset(-kMarkLine);
    const Box reach = window.inset(-kMarkBand);
    Path dashes;
    const auto add = [&](Point from, Point to) {
        const Polyline points =
            divided({from, to}, 1 + 2 * static_cast<int>(distance(from, to) / (2 * kDash)));
        for (std::size_t at = 1; at < points.size(); at += 2)
            dashes.add_polyline({points[at - 1], points[at]});
    };
    if (place.row > 0) add({reach.x, outside.y}, {reach.right(), outside.y});
    if (place.column > 0) add({outside.x, reach.y}, {outside.x, reach.bottom()});
    if (!dashes.empty()) frame.items.emplace_back(Stroke{std::move(dashes), kMarkLine, kMarkGrey, Cap::butt});
}

// Arrowheads that point along the line where the next sheet's cut edge goes.
void add_alignment_marks(Frame& frame, const Box& window, const SheetPlace& place) {
    Path heads;
    const auto add = [&](Point tip, Point outward) {
        const Point base = tip + outward * (0.6 * kMarkBand);
        const Point aside = turned(outward) * (0.2 * kMarkBand);
        heads.add_polygon({tip + outward, base + aside, base - aside});
    };
    if (place.has_right()) {
        add({window.right() - kPosterOverlap, window.y}, {0, -1});
        add({window.right() - kPosterOverlap, window.bottom()}, {0, 1});
    }
    if (place.has_below()) {
        add({window.x, window.bottom() - kPosterOverlap}, {-1, 0});
        add({window.right(), window.bottom() - kPosterOverlap}, {1, 0});
    }
    if (!heads.empty()) frame.items.emplace_back(Fill{std::move(heads), kMarkGrey});
}

// All the sheets in miniature, with this one filled in. Returns its width.
double add_sheet_map(Frame& frame, const Box& band, const SheetPlace& place) {
    const double side = band.height / std::max(place.sheets.rows, 2);
    const auto box_at = [&](int column, int row) {
        return Box{band.x + column * side, band.y + row * side, side, side};
    };
    Path all;
    for (int row = 0; row < place.sheets.rows; ++row) {
        for (int column = 0; column < place.sheets.columns; ++column) all.add_box(box_at(column, row));
    }
    Path own;
    own.add_box(box_at(place.column, place.row));
    frame.items.emplace_back(Fill{std::move(own), kBlack});
    frame.items.emplace_back(Stroke{std::move(all), kMarkLine / 2, kMarkGrey});
    return place.sheets.columns * side;
}

// In a border that is cut off or covered, if it has one above or below.
void add_sheet_label(Frame& frame, const Box& window, const SheetPlace& place, const Plan& plan,
                     const Page& page, const Typesetter& typesetter) {
    Style style = plan.spec->style;
    style.min_text_size = 4;
    const Lettering lettering(style, typesetter);
    Box band{window.x + kMarkBand, place.row > 0 ? window.y - kMarkBand : window.bottom() + 2,
             window.width - 2 * kMarkBand - kPosterOverlap, kMarkBand - 2};
    const double map = add_sheet_map(frame, band, place) + kMarkBand / 2;
    band = {band.x + map, band.y, band.width - map, band.height};
    const Packet& packet = *packet_of(plan, page);
    const std::string name =
        joined({packet.label, packet.tag,
                numbered(style.words.maze, plan.entries[page.entries.front()].number, style),
                substituted(style.words.sheet, {{"row", style.numerals.whole(place.row + 1)},
                                                {"column", style.numerals.whole(place.column + 1)}})},
               kDivider);
    const auto [first, second] = lettering.fit_pair(
        {name, lettering.body(7.5, true)}, {style.words.assemble, lettering.body(7.5)}, band.extent());
    lettering.put(frame, first, band, Align::start, kMarkGrey);
    lettering.put(frame, second, band, Align::end, kMarkGrey);
}

}  // namespace

void cut_to_sheet(Frame& frame, const Plan& plan, const Page& page, int sheet, const Typesetter& typesetter) {
    const GridSize sheets = plan.spec->poster->sheets;
    const Box window = poster_window(frame.size);
    const Box part = poster_part(frame.size, sheets, sheet);
    // Or a search of the file would find each word on every sheet.
    std::erase_if(frame.items, [&](const Item& item) {
        const std::optional<Box> ink = ink_bounds(item, typesetter);
        return !ink || !ink->inset(-1).overlaps(part);
    });
    frame.window = {window, window.corner() - part.corner(), frame.items.size()};
    const SheetPlace place{sheets, sheet % sheets.columns, sheet / sheets.columns};
    add_trim_lines(frame, window, place);
    add_alignment_marks(frame, window, place);
    add_sheet_label(frame, window, place, plan, page, typesetter);
}

}  // namespace mazebook
