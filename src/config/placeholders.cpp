#include "config/placeholders.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/pattern.h"
#include "base/spelling.h"
#include "base/suggest.h"
#include "base/text.h"
#include "config/text_lengths.h"
#include "plan/section_sources.h"

namespace mazebook {
namespace {

using PlaceholderNames = std::vector<std::string>;

const PlaceholderNames& names_in_titles() {
    static const PlaceholderNames names{"$name", "$initial", "$book"};
    return names;
}

const PlaceholderNames& names_in_headers() {
    static const PlaceholderNames names{"$title", "$subtitle", "$author", "$section", "$page",
                                        "$seed",  "$pupil",    "$name",   "$initial", "$book"};
    return names;
}

class PlaceholderCheck {
public:
    PlaceholderCheck(KnownNames known, Faults& faults) : known_(known), faults_(&faults) {}

    void text(std::string_view text, const Place& place,
              const PlaceholderNames& allowed = names_in_titles()) const {
        if (text.find('$') == std::string_view::npos) return;
        for (const char* word : {"name", "initial"}) {
            if (known_.pupil_names || !mentions(text, word)) continue;
            faults_->error(place, fmt::format("${} stands for a pupil, but no pupils are named", word),
                           "Name them, as in \"class: {pupils: [Amina, Ben]}\", or write the text out.");
        }
        if (!known_.book_name && mentions(text, "book")) {
            faults_->error(place, "$book stands for the name of an entry of \"books\", and there are none",
                           "Add them, as in \"books: [{name: red}, {name: blue}]\", or write the text out.");
        }
        warn_of_slips(text, place, allowed);
    }

    void section(const SectionSpec& section) const {
        text(section.title, section.places.of("title"));
        for (const PlacedText& own : texts_of(section)) text(own.text, own.place);
        for (const PlacedText& line : instructions_of(section)) text(line.text, line.place);
    }

private:
    // "Win $5" is the user's own text, but "$Name" and "$nmae" were meant to be replaced.
    void warn_of_slips(std::string_view text, const Place& place, const PlaceholderNames& allowed) const {
        static const Pattern dollar_word(R"(\$(?:\{[a-z]{3,12}\}|[a-z]{3,12}))");
        for (auto found = dollar_word.groups(text); !found.empty(); found = dollar_word.groups(text)) {
            const std::string word(found[0]);
            text.remove_prefix(found[0].data() + word.size() - text.data());
            if (std::ranges::count(allowed, word) > 0 || !nearest_choice(word, names_in_headers())) continue;
            faults_->warn(
                place, fmt::format("{} stands for nothing here, and is printed as it is", in_quotes(word)),
                fmt::format("{}This text may hold {}.", did_you_mean(word, allowed), listed(allowed)));
            return;
        }
    }

    KnownNames known_;
    Faults* faults_;
};

}  // namespace

void check_placeholders(BookSpec& book, KnownNames known, Faults& faults) {
    const PlaceholderCheck check(known, faults);
    if (book.places.given("title")) check.text(book.title, book.places.of("title"));
    check.text(book.subtitle, book.places.of("subtitle"));
    check.text(book.author, book.places.of("author"));
    for (const auto* pages : {&book.front_pages, &book.back_pages}) {
        for (const ExtraPage& page : *pages) check.text(page.title + ' ' + page.text, page.place);
    }
    if (book.cover) check.text(book.cover->blurb, book.cover->places.of("blurb"));
    const Style& style = book.style;
    check.text(style.header, style.places.of("header"), names_in_headers());
    check.text(style.footer, style.places.of("footer"), names_in_headers());
    check.text(style.instruction.value_or(""), style.places.of("instruction"), names_in_headers());
    std::erase_if(book.sections, [&](const SectionSpec& section) {
        const int errors = faults.error_count();
        check.section(section);
        return faults.error_count() > errors;
    });
    try {
        require_texts_within_limit(book);
    } catch (const Refusal& refusal) {
        faults.add(refusal.fault());
        book.sections.clear();  // so that no page is planned
    }
}

}  // namespace mazebook
