#include "pages/nominal.h"

#include "pages/page_text.h"
#include "paint/trail_labels.h"
#include "plan/margins.h"
#include "puzzle/ends.h"
#include "puzzle/trail.h"

namespace mazebook {
namespace {

// To this, any text is one line that fits.
class Weightless final : public Typesetter {
public:
    TextExtent measure(const std::string& /*text*/, const Font& /*font*/) const override { return {}; }
    std::vector<std::string> wrap(const std::string& text, const Font& /*font*/,
                                  double /*width*/) const override {
        return {text};
    }
    std::vector<std::string> graphemes(const std::string& text) const override { return {text}; }
    std::u32string missing(const std::string& /*text*/, const Font& /*font*/) const override { return {}; }
    bool has_family(const std::string& /*family*/) const override { return true; }
};

const Weightless kWeightless;

Box nominal_type_area(const BookSpec& spec) { return type_area(spec, widest_inner_margin(spec), 1); }

// With every band that the template may use.
Extent nominal_body(const BookSpec& spec, bool answers) {
    const Style& style = spec.style;
    const auto text_if = [](bool shown) { return shown ? "-" : ""; };
    const Furniture furniture{
        .name_line = spec.class_set || (!answers && (style.name_line || style.date_line)),
        .header = text_if(!style.header.empty()),
        .section = "-",
        .instruction = text_if(!answers && (!style.instruction || !style.instruction->empty())),
        .folio = text_if(style.show_page || shows_seed(spec) || !style.footer.empty())};
    Frame scratch;
    return set_furniture(scratch, furniture, nominal_type_area(spec), Lettering(style, kWeightless)).extent();
}

double nominal_em(const BookSpec& spec) {
    return page_em(Lettering(spec.style, kWeightless), nominal_type_area(spec).extent());
}

}  // namespace

double slot_gap(const BookSpec& spec) { return std::clamp(nominal_type_area(spec).width / 19, 14.0, 28.0); }

Arrangement puzzle_arrangement(const BookSpec& spec, const SectionSpec& section) {
    const MazeOptions& options = section.options;
    SlotWish wish{section.per_page, slot_gap(spec), 5 * nominal_em(spec)};
    if (options.grid == GridKind::circle || !section.shapes.empty() || !section.reveals.empty())
        wish.aspect = 1;
    if (options.size) {
        const Extent maze = grid_type(options.grid).extent(*options.size);
        wish.aspect = maze.width / maze.height;
        wish.largest = section.path_width.has_value();
    }
    return arrange(nominal_body(spec, false), wish);
}

Allowance allowance_for(const BookSpec& spec, const Entry& entry) {
    const Style& style = spec.style;
    const Recipe& recipe = entry.blueprint.recipe;
    double scale =
        scale_for(style, recipe.options, &Gauge::path, entry.path_width.value_or(style.min_path_width));
    if (recipe.trail && !entry.path_width) {
        const double label =
            std::max(kLeastLabelSize, style.min_text_size) * recipe.trail->nominal_diameter();
        scale = std::max(scale, scale_for(style, recipe.options, &Gauge::disc, label / kLabelFill));
    }
    const Lettering lettering(style, kWeightless);
    const Extent size =
        puzzle_arrangement(spec, *entry.section).slot_in(nominal_body(spec, false), slot_gap(spec));
    const SlotText text = puzzle_text(spec, entry);
    const Slot slot(text, size, lettering);
    // Some to spare, for a task that takes more lines, a tall script or a long word for "Finish".
    const double em = slot.marks().em;
    const double task_lines = text.task.empty() ? 0 : std::floor(32 * style.min_text_size / size.width);
    const double wall = puzzle_gauge(style, recipe.options, scale).wall + 0.5;
    const double height = slot.room(false).height - wall - 0.6 * em - task_lines * 1.4 * style.min_text_size;
    return {.room = {(slot.room(false).width - wall) / scale, height / scale},
            .width_between_marks = (slot.room(true).width - wall - em) / scale,
            .cells = style.cells,
            .fill = entry.path_width.has_value(),
            .path = puzzle_gauge(style, recipe.options, scale).path()};
}

AnswersLayout answers_layout(const BookSpec& spec, int per_page, double aspect) {
    const Extent body = nominal_body(spec, true);
    const Arrangement arrangement = arrange(body, {per_page, slot_gap(spec), 3 * nominal_em(spec), aspect});
    const Lettering lettering(spec.style, kWeightless);
    const Slot slot({.ends = true, .answer = true}, arrangement.slot_in(body, slot_gap(spec)), lettering);
    return {arrangement, slot.room(false)};
}

}  // namespace mazebook
