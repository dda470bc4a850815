#include "tables/headings.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <vector>

#include "base/pattern.h"
#include "base/spelling.h"
#include "base/text.h"
#include "tables/layouts.h"
#include "tables/not_names.h"
#include "tables/vocabulary.h"

namespace mazebook {
namespace {

std::optional<WeekHeading> heading_in(std::string_view cell) {
    const std::string text = nfc(single_spaced(made_printable(cell)));
    const std::optional<int> number = week_number(text);
    return number ? std::optional(WeekHeading{text, *number}) : std::nullopt;
}

// Where each term starts again from week 1, the weeks are counted in order. "Week 1 challenge" goes on with
// the "Week 1" above it.
void number_apart(std::map<std::size_t, WeekHeading>& headings) {
    const auto goes_on = [](const WeekHeading& above, const WeekHeading& heading) {
        const std::string one = folded(above.text);
        const std::string other = folded(heading.text);
        return above.number == heading.number && (one.starts_with(other) || other.starts_with(one));
    };
    std::vector<std::pair<WeekHeading*, int>> places;
    std::set<int> numbers;
    for (auto& [at, heading] : headings) {
        const bool is_same_week = !places.empty() && goes_on(*places.back().first, heading);
        heading.starts_again = !numbers.insert(heading.number).second && !is_same_week;
        places.emplace_back(&heading, (places.empty() ? 0 : places.back().second) + (is_same_week ? 0 : 1));
    }
    if (std::ranges::none_of(places, [](const auto& place) { return place.first->starts_again; })) return;
    std::map<std::string, int> firsts;
    for (const auto& [heading, place] : places) {
        // Or a book of that name would get both.
        if (firsts.try_emplace(folded(heading->text), place).first->second != place)
            heading->text += fmt::format(" ({})", place);
        heading->number = place;
        heading->is_counted = true;
    }
}

}  // namespace

bool is_records_title(const Row& row) {
    static const Pattern title(R"(:$|\pL.* [0-9]|[0-9] .*\pL)");
    if (row.filled_cells() != 1) return false;
    const std::string text = without_list_mark(row.cells.back());
    return title.found_in(text) || week_number(text) ||
           (text.find(' ') != std::string::npos && is_list_title(text));
}

std::optional<int> week_number(std::string_view text) {
    constexpr std::size_t kLongestHeading = 150;
    static const std::vector<std::string> numbers = layout_words(RecordLayout::Key::numbers);
    static const Pattern heading(fmt::format(
        R"(^(?:\S+ ){{0,3}}?\W*(?:{0}(?:[.# ]*([0-9]{{1,3}})| ({1}))|第? ?([0-9]{{1,3}})(?:\.|st|nd|rd|th|e)? ?{0})(?![\pL\pN])[^?]*$)",
        fmt::format("(?:{}|{})", any_word(Term::book), joined(layout_words(RecordLayout::Key::heading), "|")),
        joined(numbers, "|")));
    if (text.size() > kLongestHeading) return std::nullopt;
    const std::vector<std::string_view> match = heading.groups(text);
    if (match.empty()) return std::nullopt;
    if (match[2].empty()) return std::stoi(std::string(match[1]).append(match[3]));
    // With no digit, "a book two children share" is no heading.
    if (std::ranges::count(text, ' ') > 1 && text.find(':') == std::string_view::npos) return std::nullopt;
    return static_cast<int>(std::ranges::find(numbers, folded(match[2])) - numbers.begin()) + 1;
}

std::map<std::size_t, WeekHeading> week_rows(std::span<const Row> rows, std::optional<std::size_t> header) {
    std::map<std::size_t, WeekHeading> headings;
    std::size_t with_rows = 0;
    bool follows_rows = false;
    bool has_rows = false;
    for (std::size_t at = 0; at < rows.size(); ++at) {
        if (const auto heading =
                rows[at].filled_cells() == 1 ? heading_in(rows[at].cells.back()) : std::nullopt) {
            headings[at] = *heading;
            follows_rows = follows_rows || has_rows;
        } else {
            with_rows += headings.contains(at - 1) ? 1 : 0;
            has_rows = has_rows || (header ? at > *header : !is_records_title(rows[at]));
        }
    }
    if (!follows_rows || with_rows == 0) return {};
    // A title such as "Book 1" above them all has no rows, and so no number to keep apart.
    std::map<std::size_t, WeekHeading> filled;
    for (const auto& [at, heading] : headings) {
        if (!headings.contains(at + 1)) filled[at] = heading;
    }
    number_apart(filled);
    filled.merge(headings);
    return filled;
}

std::map<std::size_t, WeekHeading> week_columns(const Row& row) {
    std::map<std::size_t, WeekHeading> headings;
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        if (const auto heading = heading_in(row.cells[column])) headings[column] = *heading;
    }
    if (headings.size() < 2) return {};
    number_apart(headings);
    return headings;
}

std::optional<std::size_t> find_week_columns(std::span<const Row> rows) {
    constexpr std::size_t kMostAbove = 20;
    for (std::size_t at = 0; at < std::min(rows.size(), kMostAbove); ++at) {
        if (rows[at].filled_cells() > 1)
            return week_columns(rows[at]).empty() ? std::nullopt : std::optional(at);
    }
    return std::nullopt;
}

}  // namespace mazebook
