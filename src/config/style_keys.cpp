#include "config/style_keys.h"

#include <fmt/format.h>

#include "base/limits.h"
#include "base/pattern.h"
#include "base/text.h"
#include "keys/values/plain.h"
#include "kinds/table.h"

namespace mazebook {
namespace {

// Without its number, a puzzle could not be matched with its answer, or a packet reprinted.
Reader<std::string> text_with(const std::string& placeholder) {
    const Form form{.wording = fmt::format("text with `${}` in it", placeholder)};
    return {form, [=](const Node& node, Reading& reading) {
                std::string text = text_value().read(node, reading);
                if (!mentions(text, placeholder)) throw wrong_value(node, form);
                return text;
            }};
}

Reader<std::string> sign_value() {
    const Form form{.wording = "one sign, in quotes"};
    return {form, [form](const Node& node, Reading& reading) {
                static const Pattern one_sign(R"(^[^\s\pN]$)");
                std::string sign = text_value().read(node, reading);
                if (!one_sign.found_in(sign)) throw wrong_value(node, form);
                return sign;
            }};
}

Reader<FontChoice> font_value() {
    const Form form{.wording = "the name of an installed font, or a `.ttf`, `.otf` or `.ttc` file",
                    .meaning = Form::Meaning::font};
    return {form, [form](const Node& node, Reading& reading) {
                static const Pattern font_file(R"(\.(?:ttf|otf|ttc)\s*$)");
                static const Pattern other_file(R"([/\\]|\.(?:woff2?|zip|pfb|fon)\s*$)");
                if (font_file.found_in(node.text))
                    return FontChoice{.file = file_value().read(node, reading)};
                if (!node.is_scalar() || other_file.found_in(node.text)) throw wrong_value(node, form);
                return FontChoice{.family = name_value().read(node, reading)};
            }};
}

Group<Words> describe_words() {
    Group<Words> group("the words to change", "words");
    const auto word = [&](std::string Words::* field, KeyInfo info) {
        group.add(field, text_value(), std::move(info));
    };
    word(&Words::start, {"start", "Beside the way in", "", "In"});
    word(&Words::finish, {"finish", "Beside the way out", "", "Out"});
    word(&Words::name, {"name", "Before the line for a name", "", "Explorer"});
    word(&Words::date, {"date", "Before the line for the date", "", "Day"});
    group.add(&Words::maze, text_with("number"),
              {"maze", "The label of a puzzle and of its answer", "", "Puzzle $number"});
    group.add(&Words::page, text_with("number"), {"page", "How a page is named", "", "p. $number"});
    group.add(&Words::packet, text_with("number"),
              {"packet", "The label of a packet that has no name", "", "Set $number"});
    group.add(&Words::seed, text_with("seed"), {"seed", "The seed, in the footer", "", "Code $seed"});
    word(&Words::level, {"level", "Before the marks that show the level", "", "Difficulty"});
    word(&Words::answers, {"answers", "The heading of the answers", "", "Solutions"});
    word(&Words::everyone, {"everyone", "The label of the answers that a class shares", "", "Whole class"});
    word(&Words::contents, {"contents", "The heading of the contents", "", "Inside"});
    word(&Words::belongs_to, {"belongs_to", "On the `belongs-to` page", "", "Property of"});
    word(&Words::certificate, {"certificate", "The heading of the `certificate` page", "", "Maze Master"});
    word(&Words::awarded, {"awarded", "There, above the name", "", "Well done"});
    word(&Words::solved, {"solved", "There, under the name", "", "for never giving up"});
    word(&Words::signature, {"signature", "There, under the line for a signature", "", "Teacher"});
    word(&Words::solve, {"solve", "The instruction for a plain maze", "", "Find the way out."});
    word(&Words::trace, {"trace", "The instruction for `route: tracing`", "", "Stay on the path."});
    word(&Words::code, {"code", "The instruction for `code`", "", "Copy the letters."});
    word(&Words::code_letters, {"code_letters", "The letters of a `code`, with spaces between: six or more",
                                "", "1 2 3 4 5 6 7 8 9"});
    word(&Words::marking, {"marking", "The heading of the marking sheet", "", "Checklist"});
    word(&Words::sheet,
         {"sheet", "On each sheet of a poster; may hold `$row` and `$column`", "", "Part $row.$column"});
    word(&Words::assemble, {"assemble", "There, how to join the sheets", "", "Cut and glue."});
    for (const KindRow& row : kind_table()) {
        for (const auto& [key, placeholder] : row.words) {
            group.add([name = key.name](Words& words) -> auto& { return words.of_kinds[name]; },
                      placeholder.empty() ? text_value() : text_with(placeholder), key);
        }
    }
    word(&Words::order, {"order", "Above an answer with `shade: order`", "", "From pale to dark"});
    group.add(&Words::dead_ends, text_with("number"),
              {"dead_ends", "The first figure of `show_stats`", "", "$number dead ends"});
    group.add(&Words::route_length, text_with("number"),
              {"route_length", "The second: the cells on the route", "", "$number steps"});
    group.add(&Words::effort, text_with("number"), {"effort", "The third", "", "Work $number"});
    group.add(&Words::times_sign, sign_value(),
              {"times_sign", "In the sums that mazebook makes", "`×`", "\"·\""});
    group.add(&Words::divide_sign, sign_value(), {"divide_sign", "Likewise", "`÷`", "\":\""});
    group.add(&Words::decimal_mark, sign_value(),
              {"decimal_mark", "In numbers that mazebook writes, or reads from a workbook", "`.`", "\",\""});
    return group;
}

// The defaults are those of templates/classroom.yaml, so none is repeated here.
void add_style_keys(Group<Style>& group) {
    const auto colour = [&](Colour Style::* field, const char* name, const char* help) {
        group.add(field, colour_value(), {name, help, "", "\"#7a1f5c\""});
    };
    const auto flag = [&](bool Style::* field, const char* name, const char* help) {
        group.add(field, flag_value(), {name, help, "", "true"});
    };
    group.add(&Style::font, font_value(), {"font", "The font of most text", "", "Noto Sans"});
    group.add(&Style::heading_font, font_value(),
              {"heading_font", "The font of titles and headings", "", "Noto Serif"});
    group.add(&Style::text_size, length_value("5pt", "72pt"),
              {"text_size", "The size of ordinary text. Headings and spacing follow it", "", "14pt"});
    group.add(&Style::min_text_size, length_value("4pt", "72pt"),
              {"min_text_size", "Long text shrinks to this size, and then wraps", "", "8pt"});
    colour(&Style::text_colour, "text_colour", "The colour of ordinary text");
    colour(&Style::accent_colour, "accent_colour", "The colour of headings, rules, arrows and level marks");
    colour(&Style::wall_colour, "wall_colour", "The colour of the walls");
    colour(&Style::ground_colour, "ground_colour",
           "The ground of `look: paths`, and the tinted parts of a shape");
    colour(&Style::solution_colour, "solution_colour", "The colour of the route in an answer");
    group.add(
        &Style::pictures,
        or_word<std::optional<PictureStyle>>(
            choice_value<PictureStyle>({"style of picture", "styles"}, {{"colour", PictureStyle::colour},
                                                                        {"pale", PictureStyle::pale},
                                                                        {"lines", PictureStyle::lines}}),
            "auto"),
        {"pictures",
         "How the library's pictures print. With `auto` they are in colour, but lines to colour in with "
         "`ink: black` or before version 3",
         "", "pale"});
    group.add(&Style::margin, margin_value(), {"margin", "The empty border of a page", "", "20mm"});
    group.add(&Style::gutter, length_value("0mm", "4in"),
              {"gutter", "Added to the margin on the bound side, so that facing pages mirror each other", "",
               "6mm"});
    group.add(&Style::wall_width, or_word<std::optional<double>>(length_value("0.75pt", "20mm"), "auto"),
              {"wall_width", "The thickness of the walls. With `auto` it follows the size of the cells", "",
               "2pt"});
    group.add(&Style::wall_weight, share_value(1, 40),
              {"wall_weight", "An `auto` wall's share of a cell", "", "12%"});
    group.add(&Style::min_path_width, length_value("1mm", "10cm"),
              {"min_path_width", "An automatic size keeps the paths at least this wide", "", "8mm"});
    group.add(&Style::cells, whole_value(4, limits::kMazeCells),
              {"cells", "About how many cells a maze has when it has no `size` and no `level`", "", "200"});
    group.add(
        &Style::heading,
        choice_value<Heading>(
            {"heading", "headings"},
            {{"banner", Heading::banner}, {"running", Heading::running}, {"none", Heading::none}},
            "The text at the top of a page is \"header\"."),
        {"heading", "The top of a page: a worksheet's large `banner`, or a book's one small `running` line",
         "", "running"});
    group.add(&Style::header, text_value(),
              {"header", "The text at the top of a page", "", "$title by $author"});
    group.add(&Style::footer, text_value(), {"footer", "The text at the foot of a page", "", "Oak Class"});
    group.add(&Style::instruction, or_word<std::optional<std::string>>(text_value(), "auto"),
              {"instruction", "What to do. With `auto` it is the language's line for the kind of maze", "",
               "Use a pencil."});
    flag(&Style::name_line, "name_line", "A line for the pupil's name");
    flag(&Style::date_line, "date_line", "A line for the date");
    flag(&Style::show_page, "show_page", "Page numbers");
    flag(&Style::show_seed, "show_seed", "The seed, in the footer");
    flag(&Style::show_level, "show_level", "Each maze's level, as a row of marks");
    flag(&Style::show_stats, "show_stats", "Dead ends, route length and effort under each maze");
    flag(&Style::cover, "cover", "A cover, with a maze of its own");
    flag(&Style::characters, "characters",
         "The book's own characters, on its cover, title page, bookplate and certificate");
    flag(&Style::contents, "contents", "A table of contents");
    flag(&Style::title_page, "title_page", "A page with the title, subtitle and author");
    flag(&Style::section_openers, "section_openers", "A page that opens each section with a title");
    group.add(&Style::answers_per_page, per_page_value(), {"answers_per_page", "Answers on a page", "", "6"});
    group.nest(&Style::words, word_keys(),
               {"words", "Printed words of your own, in place of the language's", "", "{start: In}"});
}

}  // namespace

const Group<Words>& word_keys() {
    static const Group<Words> keys = describe_words();
    return keys;
}

const Group<Style>& style_keys() {
    static const Group<Style> keys = [] {
        Group<Style> group("the keys of a template", "style");
        add_style_keys(group);
        return group;
    }();
    return keys;
}

const Group<Style>& template_keys() {
    static const Group<Style> keys = [] {
        Group<Style> group("the keys of a template");
        group.defer(template_name_form(),
                    {"extends", "The template that this one starts from", "`classroom`", "book"});
        group.defer(text_value().form,
                    {"description", "A line on what the template is for. It is not printed", "None", "Ours"});
        add_style_keys(group);
        return group;
    }();
    return keys;
}

Form template_name_form() {
    const Form builtin = choice_form(builtin_names(Builtin::page_template));
    return either_form({builtin, file_name_form()}, builtin.wording + "; or a YAML file");
}

}  // namespace mazebook
