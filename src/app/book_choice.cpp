#include "app/book_choice.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/spelling.h"
#include "base/suggest.h"
#include "base/text.h"

namespace mazebook {

bool is_chosen(const BookSpec& book, const BuildRequest& request) {
    return !request.book ||
           (!book.series_name.empty() && folded(book.series_name) == folded(single_spaced(*request.book)));
}

Fault no_such_book(const BuildRequest& request, std::vector<std::string> names) {
    std::erase(names, "");
    if (names.empty()) {
        return {.message = R"(--book needs a config with "books")",
                .hint = R"(Add them, as in "books: {count: 12, name: Week $number}", or leave --book out.)"};
    }
    // "3" is far from "Week 3" in letters, but is what people type for it.
    const auto by_ending = std::ranges::find_if(
        names, [&](const std::string& name) { return folded(name).ends_with(' ' + folded(*request.book)); });
    const std::string meant = by_ending != names.end()
                                  ? fmt::format("Did you mean {}? ", in_quotes(*by_ending))
                                  : did_you_mean(*request.book, names);
    return {
        .message = fmt::format("there is no book {}{}", in_quotes(*request.book),
                               request.pupil ? " for " + in_quotes(*request.pupil) : ""),
        .hint = meant + (names.size() == 1 ? fmt::format("The only one is {}.", in_quotes(names.front()))
                                           : fmt::format("The books run from {} to {}.",
                                                         in_quotes(names.front()), in_quotes(names.back())))};
}

std::vector<Edition> up_to_chosen_book(std::vector<Edition> editions, const BuildRequest& request,
                                       Faults& faults) {
    if (!request.book) return editions;
    std::vector<std::string> names;
    std::map<int, std::size_t> chosen;  // by series
    for (const Edition& edition : editions) {
        if (is_chosen(edition.spec, request)) {
            chosen[edition.series] = names.size();
            if (!edition.spec.places.given("seed")) {
                faults.error({edition.spec.places.whole.source},
                             "--book needs the seed of the whole series, or the mazes would be new ones",
                             "The seed is in the summary of that build, and in most footers. Add it to the "
                             "command, as in --seed 123456.");
            }
        }
        names.push_back(edition.spec.series_name);
    }
    // A book with a fault may be missing for that reason alone.
    if (chosen.empty() && !faults.failed()) faults.add(no_such_book(request, names));
    std::vector<Edition> kept;
    for (std::size_t at = 0; at < editions.size(); ++at) {
        const auto last = chosen.find(editions[at].series);
        if (last != chosen.end() && at <= last->second) kept.push_back(std::move(editions[at]));
    }
    return kept;
}

}  // namespace mazebook
