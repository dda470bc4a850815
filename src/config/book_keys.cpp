#include "config/book_keys.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/scalars.h"
#include "base/spelling.h"
#include "config/section_keys.h"
#include "config/style_keys.h"
#include "config/templates.h"
#include "keys/class_set.h"
#include "keys/numbered_books.h"
#include "keys/values/pictures.h"
#include "keys/values/plain.h"
#include "maths/notation.h"
#include "plan/poster.h"

namespace mazebook {
namespace {

Reader<std::string> seed_value() {
    return {{.wording = "a number, or any text such as `week 12`"},
            [](const Node& node, Reading& reading) { return plain_seed(name_value().read(node, reading)); }};
}

Reader<const Version*> version_value() {
    const Reader<int> number = whole_value(versions().front().number, versions().back().number);
    return {number.form, [number](const Node& node, Reading& reading) {
                if (parse_whole(node.text) > versions().back().number) {
                    throw wrong_value(node, number.form,
                                      "If this config is from a later mazebook, install that one.");
                }
                return &*std::ranges::find(versions(), number.read(node, reading), &Version::number);
            }};
}

Reader<AnswersChoice> answers_value() {
    const auto place = choice_value<AnswersPlace>(
        {"place for the answers", "places"},
        {{"back", AnswersPlace::back}, {"separate", AnswersPlace::separate}, {"none", AnswersPlace::none}});
    Group<AnswersChoice> group("where the answers go");
    group.add(&AnswersChoice::place, place,
              {.name = "place", .help = "Where the answers go", .example = "back"});
    group.add(&AnswersChoice::per_page, per_page_value(),
              {.name = "per_page", .help = "Answers on a page", .example = "6"});
    const Form form =
        either_form({place.form, group.form()}, place.form.wording + "; or `{place: back, per_page: 6}`");
    return {form, [=](const Node& node, Reading& reading) {
                AnswersChoice answers;
                if (const auto wanted = parse_flag(node.text)) {
                    if (!*wanted) answers.place = AnswersPlace::none;
                } else if (node.is_scalar()) {
                    answers.place = place.read(node, reading);
                } else if (node.is_map()) {
                    const KeysRead keys = group.read(node, answers, reading);
                    if (answers.place == AnswersPlace::none && answers.per_page) {
                        throw Refusal(keys.places.of("per_page"), "there are no answers to put on a page",
                                      R"(Remove "per_page", or choose the place "back" or "separate".)");
                    }
                } else {
                    throw wrong_value(node, form);
                }
                return answers;
            }};
}

Reader<std::string> currency_value() {
    std::vector<std::pair<std::string, std::string>> choices;
    for (const maths::Currency& currency : maths::currencies())
        choices.emplace_back(currency.code, currency.code);
    return choice_value<std::string>({"currency", "currencies"}, choices);
}

Reader<PrintMode> print_value() {
    std::vector<std::pair<std::string, PrintMode>> choices;
    for (std::size_t mode = 0; mode < kPrintModeNames.size(); ++mode) {
        choices.emplace_back(kPrintModeNames.at(mode), static_cast<PrintMode>(mode));
        if (choices.back().second == PrintMode::two_sided)
            choices.emplace_back("duplex", PrintMode::two_sided);
    }
    return choice_value<PrintMode>({"way to print", "ways to print"}, choices);
}

Reader<GridSize> sheets_value() {
    const Form form =
        pattern_form("^[0-9]+ *[xX×] *[0-9]+$",
                     fmt::format("sheets across by sheets down, such as `2x3`, from two sheets to {0}x{0}",
                                 kMostSheetsInLine));
    return {form, [form](const Node& node, Reading&) {
                const auto [columns, rows] = parse_pair(node.text).value_or(std::pair{0, 0});
                if (std::min(columns, rows) < 1 || std::max(columns, rows) < 2 ||
                    std::max(columns, rows) > kMostSheetsInLine)
                    throw wrong_value(node, form);
                return GridSize{static_cast<int>(columns), static_cast<int>(rows)};
            }};
}

void add_book_keys(Group<BookKeys>& group) {
    const auto book = [](auto field) { return within(&BookKeys::book, field); };
    const auto pages = or_word<std::vector<ExtraPage>>(extra_pages_value(), "none");
    const std::string templates = "The template's";

    group.add(
        book(&BookSpec::version), version_value(),
        {"version", "Which defaults apply. New configs say 3; in 1 and 2, old seeds give their old mazes",
         "`1`", "3"});
    group.add(book(&BookSpec::title), text_value(),
              {"title", "The book's title", "The config's name", "Friday Mazes"});
    group.add(book(&BookSpec::subtitle), text_value(),
              {"subtitle", "A line under the title", "None", "Autumn term"});
    group.add(book(&BookSpec::author), text_value(), {"author", "Who made the book", "None", "Oak Class"});
    group.add(book(&BookSpec::seed), seed_value(),
              {"seed", "The same seed gives the same mazes again", "Six random digits, shown in the summary",
               "week 12"});
    group.add(&BookKeys::paper, paper_value(), {"paper", "The size of the paper", "`a4`", "letter"});
    group.add(
        &BookKeys::orientation,
        choice_value<Orientation>({"orientation", "orientations"}, {{"portrait", Orientation::portrait},
                                                                    {"landscape", Orientation::landscape}}),
        {"orientation", "Which way up the pages are", "`portrait`; a size stays as it is typed",
         "landscape"});
    group.add(&BookKeys::margin, margin_value(), {"margin", "The empty border of a page", templates, "20mm"});
    group.defer(template_name_form(),
                {"template", "How the pages look", "`classroom`; `book` with `print: kdp`", "book"});
    group.defer(style_keys().form(),
                {"style", "Changes to the template: fonts, colours, walls, header and footer", "None",
                 "{wall_width: 2pt}"});
    group.add(
        &BookKeys::locale, language_value(),
        {"language", "The language of the printed words. Its region chooses the signs and the decimal mark",
         "`en`", "es"});
    group.add(book(&BookSpec::currency), currency_value(),
              {"currency", "The money of the topic `money`", "That of the `language`'s region", "USD"});
    group.add(
        &BookKeys::digits,
        choice_value<Digits>({"kind of digits", "kinds of digits"},
                             {{"latin", Digits::latin}, {"native", Digits::native}}),
        {"digits",
         "0 to 9, or the language's own digits, in page numbers, sums and all else that mazebook numbers",
         "`latin`", "native"});
    group.add(&BookKeys::cover, cover_value(),
              {"cover", "Whether there is a cover, and how it is dressed",
               templates + "; `false` with `print: kdp`", "true"});
    group.add(&BookKeys::contents, flag_value(),
              {"contents", "Whether there is a table of contents", templates, "true"});
    group.add(book(&BookSpec::front_pages), pages,
              {"front_pages", "Pages before the mazes", "None", "[belongs-to]"});
    group.add(book(&BookSpec::back_pages), pages,
              {"back_pages", "Pages at the end of the book", "None", "[{title: Well done}]"});
    group.add(book(&BookSpec::blank_backs), flag_value(),
              {"blank_backs", "Leaves the back of each puzzle page empty, for felt pens", "`false`", "true"});
    group.add(&BookKeys::answers, answers_value(),
              {"answers", "Where the answers go. `separate` is a second file",
               "`back`; `separate` with `class`", "separate"});
    group.add(book(&BookSpec::print), print_value(),
              {"print", "How it will be printed", "`one-sided`", "two-sided"});
    group.add(&BookKeys::sheets, sheets_value(),
              {"sheets", "With `print: poster`: how many sheets of `paper` each page of puzzles covers",
               "`2x2`", "2x3"});
    group.add(book(&BookSpec::stock),
              choice_value<Stock>({"stock", "stocks"}, {{"white", Stock::white},
                                                        {"cream", Stock::cream},
                                                        {"premium-colour", Stock::premium_colour},
                                                        {"standard-colour", Stock::standard_colour}}),
              {"stock", "With `print: kdp`: the paper and ink that you choose there", "`white`", "cream"});
    group.add(
        book(&BookSpec::marking), flag_value(),
        {"marking", "Whether to write a sheet with each pupil's letters, words and entrances",
         "`true` for a class that has some, unless `answers` is `none`; `false` before version 3", "false"});
    group.add(&BookKeys::black_ink, choice_value<bool>({"ink", "inks"}, {{"colour", false}, {"black", true}}),
              {"ink", "`black` prints only black and greys. A wraparound cover keeps its colour",
               "`colour`; from version 2, `black` for a paperback on white or cream", "black"});
    group.defer(either_form({class_form(), choice_form({"none"})}, class_form().wording + "; or `none`"),
                {"class", "Gives each pupil a packet of their own, with their name on it", "None",
                 "{pupils: [Amina, Ben, Mai]}"});
    group.defer(section_form(), {"defaults", "Keys that hold for every section, unless it says otherwise",
                                 "None", "{per_page: 2}"});
    group.defer(
        list_form(section_form(), "a list of sections"),
        {"sections", "The runs of mazes, in order. Each starts with a dash", "Required", "[{count: 6}]"});
}

}  // namespace

const Group<BookKeys>& config_keys() {
    static const Group<BookKeys> keys = [] {
        Group<BookKeys> group("the keys of a config");
        add_book_keys(group);
        group.defer(
            either_form({list_form(series_entry_keys().form()), numbered_books_form()},
                        "a list of books, each with a `name` and any key above; or `{count: 12, name: Week "
                        "$number}`"),
            {"books", "Makes a series: a file for each entry", "One book", "[{name: red}, {name: blue}]"});
        return group;
    }();
    return keys;
}

const Group<BookKeys>& series_entry_keys() {
    static const Group<BookKeys> keys = [] {
        Group<BookKeys> group("a book's name and keys", "book");
        group.add(
            within(&BookKeys::book, &BookSpec::series_name), name_value(),
            {.name = "name", .help = "The file's name, without .pdf", .example = "week-1", .required = true});
        add_book_keys(group);
        return group;
    }();
    return keys;
}

void expand_short_answers(Node& node) {
    if (!node.is_scalar() || squashed(node.key) != "answers") return;
    Node word = node;
    word.key = "place";
    node.kind = Node::Kind::map;
    node.text.clear();
    node.children = {std::move(word)};
}

std::string plain_seed(std::string seed) {
    if (!seed.empty() && seed.find_first_not_of("0123456789") == std::string::npos) {
        seed.erase(0, std::min(seed.find_first_not_of('0'), seed.size() - 1));
    }
    return seed;
}

std::string home_of(const Node& node) {
    const auto is_in = [&](const Form& group) { return key_named(group, node.key) != nullptr; };
    const bool from_setting = node.key_place.line == 0;
    const auto under = [&](std::string_view parent) {
        return from_setting ? fmt::format("Write --set {}.{}=...", parent, node.key)
                            : fmt::format("It belongs under \"{}\", indented.", parent);
    };
    if (is_in(config_keys().form())) return "It belongs at the top level of the config, with no indent.";
    if (is_in(section_form())) {
        if (from_setting)
            return fmt::format("Write --set sections.1.{0}=... or --set defaults.{0}=...", node.key);
        return "It belongs in a section under \"sections\", lined up with the section's other keys; or under "
               "\"defaults\", to hold for every section.";
    }
    if (is_in(class_form())) return under("class");
    if (is_in(style_keys().form())) return under("style");
    if (is_in(template_keys().form()))
        return "It belongs in a template file. A config names one with \"template\".";
    return {};
}

}  // namespace mazebook
