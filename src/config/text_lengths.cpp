#include "config/text_lengths.h"

#include <fmt/format.h>

#include <span>

#include "base/limits.h"
#include "base/text.h"
#include "plan/section_sources.h"

namespace mazebook {
namespace {

void keep_longer(std::string& longest, const std::string& text) {
    if (text.size() > longest.size()) longest = text;
}

std::string filled_at(const Place& place, std::string_view text, const Placeholders& values) {
    try {
        return substituted(text, values);
    } catch (const Refusal& refusal) {
        throw Refusal(place, refusal.fault().message, refusal.fault().hint);
    }
}

// A section's words and items are printed in one line, so they share the limit.
void require_section_within_limit(const SectionSpec& section, const Placeholders& names) {
    std::int64_t growth = 0;
    for (const PlacedText& own : texts_of(section)) {
        growth += std::ssize(filled_at(own.place, own.text, names)) - std::ssize(own.text);
        if (growth <= limits::kFilledTextBytes) continue;
        throw Refusal(
            own.place,
            fmt::format("with their placeholders filled in, this section's words are over the limit of {} KB",
                        limits::kFilledTextBytes / 1024),
            "Use fewer placeholders, or shorten what they stand for.");
    }
}

}  // namespace

// Each placeholder is given the longest value that it has anywhere in the book.
void require_texts_within_limit(const BookSpec& book) {
    const Style& style = book.style;
    std::string name = book.class_set ? style.words.everyone : "";
    std::string pupil = name;
    for (const Pupil& one : book.class_set ? std::span(book.class_set->pupils) : std::span<const Pupil>()) {
        keep_longer(name, one.given_name);
        keep_longer(pupil, one.name);
    }
    const Placeholders names{{"name", name}, {"book", book.series_name}};
    for (const auto* pages : {&book.front_pages, &book.back_pages}) {
        for (const ExtraPage& page : *pages) {
            filled_at(page.place, page.title, names);
            filled_at(page.place, page.text, names);
        }
    }
    if (book.cover) filled_at(book.cover->places.of("blurb"), book.cover->blurb, names);
    std::string heading = style.words.answers;
    for (const SectionSpec& section : book.sections) {
        keep_longer(heading, filled_at(section.places.of("title"), section.title, names));
        require_section_within_limit(section, names);
        for (const PlacedText& line : instructions_of(section)) filled_at(line.place, line.text, names);
    }
    Placeholders values{{"title", filled_at(book.places.of("title"), book.title, names)},
                        {"subtitle", filled_at(book.places.of("subtitle"), book.subtitle, names)},
                        {"author", filled_at(book.places.of("author"), book.author, names)},
                        {"section", heading},
                        {"seed", book.seed},
                        {"pupil", pupil}};
    values.insert(values.end(), names.begin(), names.end());
    filled_at(style.places.of("header"), style.header, values);
    filled_at(style.places.of("footer"), style.footer, values);
    filled_at(style.places.of("instruction"), style.instruction.value_or(""), values);
    filled_at(style.places.of("words"), style.words.seed, {{"seed", book.seed}});
}

}  // namespace mazebook
