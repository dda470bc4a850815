#include "config/book.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/limits.h"
#include "base/spelling.h"
#include "base/text.h"
#include "config/placeholders.h"
#include "config/section.h"
#include "keys/audience.h"
#include "plan/margins.h"
#include "plan/poster.h"

namespace mazebook {
namespace {

Style with_config_overrides(Style style, const BookKeys& keys) {
    if (keys.book.print == PrintMode::kdp) {
        // The printer makes the cover from a file of its own, and a seed means nothing to a buyer.
        if (!style.places.given("cover")) style.cover = false;
        if (!style.places.given("show_seed")) style.show_seed = false;
    }
    style.numerals = numerals_of(keys.locale, keys.digits);
    style.numerals.times_sign = style.words.times_sign.value_or(style.numerals.times_sign);
    style.numerals.divide_sign = style.words.divide_sign.value_or(style.numerals.divide_sign);
    style.numerals.decimal_mark = style.words.decimal_mark.value_or(style.numerals.decimal_mark);
    style.margin = keys.margin.value_or(style.margin);
    // A paperback's dressed cover is a file of its own.
    if (keys.cover)
        style.cover = keys.cover->wanted && (!keys.cover->dress || keys.book.print != PrintMode::kdp);
    style.contents = keys.contents.value_or(style.contents);
    return style;
}

void require_room_inside_margins(const BookSpec& book) {
    const Style& style = book.style;
    const double room = std::min(book.paper.width - style.gutter, book.paper.height) - 2 * style.margin;
    if (room >= kMillimetre) return;
    const bool in_style = !book.places.given("margin") && style.places.given("margin");
    throw Refusal(
        in_style ? style.places.of("margin")
                 : book.places.of(book.places.given("margin") ? "margin" : "paper"),
        fmt::format("margins of {} leave no room on paper that is {} by {}", in_millimetres(style.margin),
                    in_millimetres(book.paper.width), in_millimetres(book.paper.height)),
        "Choose a smaller \"margin\" or larger paper, and check their units.");
}

double growth_on(Extent page) { return std::max(1.0, std::min(page.width, page.height) / (8.5 * kInch)); }

// Once the book's style is settled.
void make_poster(BookSpec& book, GridSize sheets) {
    const Extent whole = poster_extent(book.paper, sheets);
    if (std::min(book.paper.width, book.paper.height) < kLeastPosterPaper ||
        std::max(whole.width, whole.height) > limits::kPaperSide) {
        throw Refusal({.place = book.places.of("paper"),
                       .message = fmt::format(
                           "a poster's sheets must be at least {} a side, and the whole at most {:g} in",
                           in_millimetres(kLeastPosterPaper), limits::kPaperSide / kInch),
                       .remedies = {use_in_book("paper", "a4")}});
    }
    if (book.blank_backs) {
        throw Refusal({.place = book.places.of("blank_backs"),
                       .message = "a poster is printed on one side, so it cannot go with blank_backs",
                       .remedies = {use_in_book("blank_backs", std::nullopt)}});
    }
    if (!book.style.places.given("answers_per_page")) book.style.answers_per_page = 1;
    Style& style = book.poster.emplace(PosterSpec{sheets, book.style}).style;
    const double before = std::exchange(book.growth, growth_on(whole));
    if (!style.places.given("text_size")) style.text_size *= book.growth / before;
}

void check_kdp(const BookSpec& book, bool has_class, Faults& faults) {
    if (!book.places.given("paper")) {
        faults.add({Severity::error,
                    book.places.of("print"),
                    R"("print: kdp" needs "paper")",
                    "Give the trim size that you chose for the book, such as \"paper: 8.5x11in\" or "
                    "\"paper: 6x9in\".",
                    "other",
                    {},
                    {use_in_book("paper", "8.5x11in")}});
    }
    if (has_class) {
        faults.error(book.places.of("class"),
                     R"("class" cannot go with "print: kdp", which makes one book for everyone)",
                     R"(Remove "class", or choose "print: two-sided" or "print: booklet".)");
    }
}

// Automatic sizes and shapes are counted later, once they are known.
void require_within_limits(const BookSpec& book) {
    const std::int64_t pupils = book.class_set ? std::ssize(book.class_set->pupils) : 1;
    std::int64_t mazes = 0;
    std::int64_t cells = 0;
    for (const SectionSpec& section : book.sections) {
        const std::int64_t packets =
            section.audience.empty() ? pupils : std::ranges::count(section.audience, true);
        const std::string each =
            packets > 1 ? fmt::format("Each of the {} pupils has every maze. ", with_commas(packets)) : "";
        const std::int64_t added = mazes_in(section) * packets;
        mazes += added;
        if (mazes > limits::kBookMazes) {
            throw Refusal(section.places.of("count"),
                          fmt::format("this takes the book over the limit of {} mazes",
                                      with_commas(limits::kBookMazes)),
                          each + "Lower the count, or make several books.");
        }
        if (!section.options.size || !section.shapes.empty()) continue;
        cells += added * grid_type(section.options.grid).cell_count(*section.options.size);
        if (cells > limits::kBookCells) {
            throw Refusal(section.places.of("size"),
                          fmt::format("this takes the book over the limit of {} cells",
                                      with_commas(limits::kBookCells)),
                          each + "Choose fewer or smaller mazes, or make several books.");
        }
    }
}

void check_adjust_has_levels(const BookSpec& book, Faults& faults) {
    const auto has_level = [](const SectionSpec& section) { return section.level.has_value(); };
    if (!book.class_set || !book.class_set->places.given("adjust") ||
        std::ranges::any_of(book.sections, has_level))
        return;
    faults.error(book.class_set->places.of("adjust"), "\"adjust\" moves levels, but no section has a level",
                 R"(Give a section one, such as "level: 4", or remove "adjust".)");
}

}  // namespace

std::optional<BookSpec> BookReader::read(const Node& tree, const Group<BookKeys>& keys, Reading& reading) {
    BookKeys given{.book = {.config_name = config_name_,
                            .title = nfc(single_spaced(made_printable(config_name_))),
                            .seed = spare_seed_}};
    const KeysRead read = keys.read(tree, given, reading);
    BookSpec& book = given.book;
    book.places = read.places;
    reading.version = book.version;
    reading.language = book.language = given.locale.language;
    book.region = given.locale.region;
    book.series_label = book.series_name;
    if (given.cover) book.cover = given.cover->dress;
    book.black_ink = given.black_ink.value_or(book.version->black_paperbacks &&
                                              book.print == PrintMode::kdp && !is_for_colour(book.stock));
    if (book.places.given("stock") && book.print != PrintMode::kdp && !read.faulty.contains("print")) {
        reading.faults.error(book.places.of("stock"),
                             R"("stock" is the paper of a paperback, so it needs "print: kdp")",
                             R"(Remove "stock", or add "print: kdp".)");
    }
    book.paper_name = given.paper.name;
    book.paper = turned(given.paper.size, given.orientation);
    bool pages_known =
        std::ranges::none_of(std::array{"paper", "orientation", "margin", "print", "sheets", "name"},
                             [&](const char* key) { return read.faulty.contains(key); });

    const auto style = styles_.load(tree, book.print == PrintMode::kdp ? "book" : "classroom",
                                    given.locale.language, reading);
    if (style) book.style = with_config_overrides(*style, given);
    if (book.version->type_grows) {
        book.growth = growth_on(book.paper);
        if (!book.style.places.given("text_size")) book.style.text_size *= book.growth;
    }
    reading.decimal_mark = book.style.numerals.decimal_mark;
    book.style.black_ink = book.black_ink;
    if (!book.style.pictures)
        book.style.pictures = book.black_ink ? PictureStyle::lines : book.version->pictures;
    // As a middling grey, the usual red would be lost on tinted ground.
    if (book.black_ink && !book.style.places.given("solution_colour"))
        book.style.solution_colour = blend(kBlack, kWhite, 0.25);
    pages_known = pages_known && style && reading.attempt([&] { require_room_inside_margins(book); });
    if (book.print == PrintMode::poster) {
        pages_known = pages_known && reading.attempt([&] { make_poster(book, given.sheets); });
    } else if (book.places.given("sheets") && !read.faulty.contains("print")) {
        reading.faults.add(
            {.place = book.places.of("sheets"),
             .message = R"("sheets" divides a poster, so it needs "print: poster")",
             .remedies = {use_in_book("print", "poster"), use_in_book("sheets", std::nullopt)}});
    }

    const Node* const class_node = tree.find("class");
    const bool has_class = class_node != nullptr && !class_node->says("none");
    if (has_class) reading.attempt([&] { book.class_set = classes_.load(*class_node, reading); });
    if (classes_only_) {
        if (const auto& list = classes_.refused_list(); has_class && list)
            book.class_set = ClassSpec{.pupils = list->pupils(), .list = list};
        return std::move(book);
    }
    const bool class_known = !has_class || book.class_set;
    book.answers = given.answers.place.value_or(has_class ? AnswersPlace::separate : AnswersPlace::back);
    if (!book.places.given("marking"))
        book.marking = book.version->marking && has_class && book.answers != AnswersPlace::none;
    if (book.marking && !has_class) {
        reading.faults.add({.place = book.places.of("marking"),
                            .message = "a marking sheet has a row for each pupil, so it needs a class",
                            .hint = R"(Add "class", or remove "marking".)",
                            .remedies = {use_in_book("marking", std::nullopt)}});
    }
    book.answers_per_page = given.answers.per_page;
    if (book.print == PrintMode::kdp)
        pages_known &= reading.attempt([&] { check_kdp(book, has_class, reading.faults); });

    if (const Node* sections = tree.find("sections")) {
        reading.class_set = book.class_set ? &*book.class_set : nullptr;
        reading.page = puzzle_page_extent(book);
        reading.class_known = class_known;
        reading.records.book = book.series_name;
        if (reading.attempt(
                [&] { book.sections = read_sections(*sections, tree.find("defaults"), reading); }) &&
            !reading.gave_up()) {
            pages_known &= reading.attempt([&] {
                require_mazes_for_everyone(book, sections->children.size());
                warn_of_stray_pupils(book, reading.faults);
            });
            check_adjust_has_levels(book, reading.faults);
        }
        reading.class_set = nullptr;
    } else if (read.all_known) {
        reading.faults.error(tree.place, "there are no \"sections\", so there are no mazes to make",
                             R"(Add a line "sections:", and under it a line such as "  - count: 6".)");
    }
    pages_known &= reading.attempt([&] { require_within_limits(book); });

    const bool has_names = !class_known || (book.class_set && !book.class_set->pupils.front().name.empty());
    check_placeholders(book, {.pupil_names = has_names, .book_name = &keys == &series_entry_keys()},
                       reading.faults);
    if (!pages_known || !class_known || book.sections.empty()) return std::nullopt;
    return std::move(book);
}

}  // namespace mazebook
