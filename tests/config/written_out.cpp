#include "config/written_out.h"

#include <fmt/format.h>

#include "base/text.h"
#include "kinds/reveal/spec.h"
#include "kinds/trail/spec.h"

namespace mazebook {
namespace {

std::string shown(const ImageSource& image) {
    return image.builtin + image.picture + image.file.filename().string();
}
std::string shown(const FontChoice& font) { return font.family + font.file.filename().string(); }
std::string shown(Colour colour) { return fmt::format("{} {} {}", colour.red, colour.green, colour.blue); }
std::string shown(const std::optional<Ramp>& ramp) {
    return ramp ? fmt::format("{}..{}", ramp->from, ramp->to) : "-";
}

std::string shown(const ShapeSource& shape) {
    const auto* letters = std::get_if<ShapeText>(&shape);
    return letters != nullptr ? "text " + letters->text : shown(std::get<ImageSource>(shape));
}

std::string shown(const TrailSource& trail) {
    if (const auto* count = std::get_if<CountTrail>(&trail)) {
        return fmt::format("count {} {} {}", count->step, count->from, count->steps);
    }
    const auto* spell = std::get_if<SpellTrail>(&trail);
    std::string text = spell != nullptr ? "spell" : "items";
    if (spell == nullptr) return text + " [" + joined(std::get<ItemTrail>(trail).items, "] [") + ']';
    for (const SpellWord& word : spell->words)
        text += " [" + joined({word.text, joined(word.parts, "-"), word.clue}, "|") + ']';
    return text;
}

std::string shown(const EndsChoice& ends) {
    if (const auto* rule = std::get_if<EndsRule>(&ends)) return std::to_string(static_cast<int>(*rule));
    if (const auto* sides = std::get_if<SideEnds>(&ends))
        return fmt::format("sides {} {}", static_cast<int>(sides->start), static_cast<int>(sides->finish));
    const auto [start, finish] = std::get<GivenEnds>(ends);
    return fmt::format("{},{} {},{}", start.column, start.row, finish.column, finish.row);
}

std::string shown(const SectionSpec& section) {
    const MazeOptions& options = section.options;
    const auto* trail = kind_in<TrailSpec>(section);
    std::string text = fmt::format(
        "section {} [{}] count {} per page {} level {} width {} shade {} captioned {}\n"
        "  grid {} size {} ends {} loops {} weave {} look {} trail {}\n",
        section.position, section.title, section.count, section.per_page, shown(section.level),
        shown(section.path_width), section.shade ? 1 + static_cast<int>(*section.shade) : 0,
        section.captioned, grid_type(options.grid).name,
        options.size ? size_text(options.grid, *options.size) : "-", shown(options.ends), options.loops,
        options.weave, static_cast<int>(options.look), trail != nullptr ? shown(trail->source()) : "-");
    text += fmt::format("  id {} scenery {} {}\n", section.id, section.has_scenery, section.scenery.size());
    for (const MazeOptions& own : section.grids) text += fmt::format("  grid {}\n", grid_type(own.grid).name);
    for (const Method& method : section.methods)
        text += fmt::format("  {} {}\n", method.algorithm->name, method.strategy.caption());
    for (const ShapeSource& shape : section.shapes) text += "  shape " + shown(shape) + '\n';
    if (const auto* reveal = kind_in<RevealSpec>(section)) {
        for (const ShapeSource& shape : reveal->pictures()) text += "  reveal " + shown(shape) + '\n';
    }
    for (const SectionKind& kind : section.kinds) text += fmt::format("  kind {}\n", kind.type->key);
    if (options.cut) text += "  cut\n";
    text += fmt::format("  route {} room {}\n", static_cast<int>(options.route), options.centre_room);
    for (const std::string& line : section.instructions) text += "  instruction " + line + '\n';
    for (const Scene& scene : section.scenes) text += "  scene " + scene.instruction + '\n';
    for (const Redraw& redraw : section.redraws) text += fmt::format("  redraw {}\n", redraw.turn);
    for (const bool gets_it : section.audience) text += gets_it ? "  for\n" : "  not for\n";
    for (const IconPair& icons : section.icons)
        text += "  icons " + shown(icons[0]) + ' ' + shown(icons[1]) + '\n';
    return text;
}

std::string shown(const Style& s) {
    const Words& w = s.words;
    std::string text = fmt::format(
        "fonts [{}] [{}] {} {} colours [{}] [{}] [{}] [{}]\nmargin {} {} walls {} {} paths {} cells {}\n"
        "heading {} [{}] [{}] [{}] {} answers {} {} {}\n",
        shown(s.font), shown(s.heading_font), s.text_size, s.min_text_size, shown(s.text_colour),
        shown(s.accent_colour), shown(s.wall_colour), shown(s.solution_colour), s.margin, s.gutter,
        s.wall_width.value_or(-1), s.wall_weight, s.min_path_width, s.cells, static_cast<int>(s.heading),
        s.header, s.footer, s.instruction.value_or("auto"), s.instruction.has_value(), s.answers_per_page,
        s.language, s.right_to_left);
    for (const bool flag : {s.name_line, s.date_line, s.show_page, s.show_seed, s.show_level, s.cover,
                            s.contents, s.title_page, s.section_openers}) {
        text += flag ? '1' : '0';
    }
    for (const std::string& word : {w.start, w.finish, w.name, w.date, w.maze, w.page, w.packet, w.seed,
                                    w.level, w.answers, w.everyone, w.contents, w.belongs_to, w.solve}) {
        text += " [" + word + ']';
    }
    text += joined({w.order, w.dead_ends, w.route_length, w.effort, w.certificate, w.awarded, w.solved,
                    w.signature, w.code, w.code_letters, w.marking, w.sheet, w.assemble},
                   "|");
    text += s.pictures ? std::to_string(static_cast<int>(*s.pictures)) : "auto";
    for (const auto& [key, word] : w.of_kinds) text += " [" + word + ']';
    return text + fmt::format(" [{}] ground {} stats {} {}\n", w.trace, shown(s.ground_colour), s.show_stats,
                              s.numerals.decimal(125, 1) + s.numerals.times_sign + s.numerals.divide_sign);
}

}  // namespace

std::string written_out(const BookSpec& book) {
    std::string text =
        fmt::format("book [{}] [{}] [{}] [{}] seed [{}] paper {} {} {} sheets {} print {} {} answers {} {}\n",
                    book.series_name, book.title, book.subtitle, book.author, book.seed, book.paper_name,
                    book.paper.width, book.paper.height, book.poster ? book.poster->sheets.rows : 0,
                    static_cast<int>(book.print), book.blank_backs, static_cast<int>(book.answers),
                    book.answers_per_page.value_or(0));
    text += fmt::format("stock {} black {} currency {}\n", static_cast<int>(book.stock), book.black_ink,
                        book.currency);
    if (const auto& cover = book.cover) {
        text += fmt::format("cover [{}] {} {}\n", cover->blurb, cover->image ? shown(*cover->image) : "-",
                            cover->colour ? shown(*cover->colour) : "-");
    }
    text += shown(book.style);
    for (const auto* pages : {&book.front_pages, &book.back_pages}) {
        for (const ExtraPage& page : *pages) {
            text += fmt::format("{} {} [{}] [{}] {}\n", pages == &book.front_pages ? "front" : "back",
                                static_cast<int>(page.kind), page.title, page.text,
                                page.image ? shown(*page.image) : "-");
        }
    }
    if (book.class_set) {
        text += fmt::format("class, same mazes {}\n", book.class_set->same_mazes);
        for (const Pupil& pupil : book.class_set->pupils) {
            text += fmt::format("  [{}] [{}] {}\n", pupil.name, pupil.given_name, pupil.adjust);
        }
    }
    for (const SectionSpec& section : book.sections) text += shown(section);
    text += fmt::format("version {}\n", book.version->number);
    return text;
}

}  // namespace mazebook
