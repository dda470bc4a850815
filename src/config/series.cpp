#include "config/series.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/limits.h"
#include "base/paths.h"
#include "base/pattern.h"
#include "base/spelling.h"
#include "base/text.h"
#include "keys/numbered_books.h"
#include "keys/values/plain.h"

namespace mazebook {
namespace {

// Like aliases, `defaults` and `books` multiply what a small file says.
constexpr std::int64_t kMostRepeatedNodes = 10 * std::int64_t{limits::kConfigNodes};

Refusal too_many_repeats(const Place& place) {
    return {place,
            fmt::format("written out for every book, section and pupil, this config is over the limit of {} "
                        "keys and values",
                        with_commas(kMostRepeatedNodes)),
            "Use `count` rather than repeating sections, or split the config."};
}

// These keys are bags of settings, so a book changes only the settings that it names.
bool merges_by_key(const std::string& key) {
    constexpr std::array<std::string_view, 6> kBags{"cover",    "style", "words",
                                                    "defaults", "class", "answers"};
    return std::ranges::count(kBags, squashed(key)) > 0;
}

Node merged_book(Node base, Node top) {
    for (Node& child : top.children) {
        if (squashed(top.key) == "class") drop_other_pupils(base, child.key);
        Node* const inherited = child.is_map() && merges_by_key(child.key) ? base.find(child.key) : nullptr;
        if (inherited == nullptr) continue;
        expand_short_answers(*inherited);
        if (inherited->is_map()) child = merged_book(*inherited, child);
    }
    return laid_over(base, std::move(top));
}

void require_file_name(const std::string& name, const Place& place) {
    constexpr std::size_t kLongestName = 150;  // bytes; leaves room for "-answers.pdf" and a pupil's name
    static const Pattern unsafe(R"([/\\:*?"<>|]|^[-.]|\.$)");
    static const Pattern ending(R"(\.(?:pdf|svg|png)$)");
    if (unsafe.found_in(name)) {
        throw Refusal(place, fmt::format("{} cannot be the name of a file", in_quotes(name)),
                      R"(Leave out / \ : * ? " < > and |, a dash at the start, and a dot at either end. )"
                      R"(The book's "title" may hold anything.)");
    }
    if (ending.found_in(name)) {
        throw Refusal(place, "a book's name has no ending", "Leave it out: the ending is added for you.");
    }
    if (name.size() > kLongestName) {
        throw Refusal(place, "this name is too long for a file",
                      R"(Shorten it. The book's "title" may be longer.)");
    }
}

// `taken` holds the earlier names, folded, since many disks do not tell Red.pdf from red.pdf.
void check_book_name(const Node& entry, std::set<std::string>& taken, Reading& reading) {
    const Node* const node = entry.find("name");
    if (node == nullptr) return;
    const std::string name = name_value().read(*node, reading);
    require_file_name(name, node->place);
    if (!taken.insert(folded(portable_file_name(name))).second) {
        throw Refusal(node->place, fmt::format("two books are named {}", in_quotes(name)),
                      "Each name becomes a file, so give each book a different one.");
    }
}

}  // namespace

std::vector<BookSpec> read_series(Node config, BookReader& reader, Reading& reading) {
    // On its own too, since a faulty value that every book overrides is still a fault.
    BookKeys unused;
    const bool top_known = config_keys().read(config, unused, reading).all_known;
    const bool are_numbered = config.find("books")->is_map();
    if (are_numbered) {
        Node* const books = config.find("books");
        if (!reading.attempt([&] { *books = numbered_books(*books, reading); })) return {};
        require_modest_repeats(config);
    }
    const Node entries = *config.find("books");
    config.erase("books");
    std::erase_if(config.children, [&](const Node& child) {
        // A misspelt "sections" stays, or each book would report that it has none.
        return top_known && key_named(config_keys().form(), child.key) == nullptr;
    });
    if (!entries.is_list() || entries.children.empty()) {
        throw wrong_value(entries, {.wording = "a list of books"},
                          "Start each book on a line of its own, with a dash and a space: - name: week-1");
    }

    for (const Node& entry : entries.children) {
        if (const Node* name = entry.find("name")) reading.series.push_back(nfc(single_spaced(name->text)));
    }
    std::vector<BookSpec> books;
    std::set<std::string> names;
    std::int64_t pupils = 0;
    for (const Node& entry : entries.children) {
        reading.records.book_number = static_cast<int>(&entry - entries.children.data()) + 1;
        const bool well_named = reading.attempt([&] { check_book_name(entry, names, reading); });
        reading.attempt([&] {
            if (!entry.is_map()) {
                throw Refusal(entry.place, "each book needs the key \"name\"",
                              "Write it like this: - name: week-1");
            }
            auto book = reader.read(merged_book(config, entry), series_entry_keys(), reading);
            if (!book || !well_named || book->series_name.empty()) return;
            if (are_numbered) book->series_label = book->style.numerals.in_own_digits(book->series_name);
            if (book->class_set) pupils += std::ssize(book->class_set->pupils);
            books.push_back(std::move(*book));
        });
        if (pupils > kMostRepeatedNodes) throw too_many_repeats(entries.key_place);
    }
    return books;
}

void require_modest_repeats(const Node& config) {
    constexpr std::int64_t kNodesInTemplate = 100;
    const auto nodes_of = [](const Node* node) { return node != nullptr ? node_count(*node) : 0; };
    const auto entries_in = [](const Node* node) { return node != nullptr ? std::ssize(node->children) : 0; };
    const Node* const books = config.find("books");
    const std::int64_t defaults = nodes_of(config.find("defaults"));
    const std::int64_t sections = entries_in(config.find("sections"));
    if (defaults * sections > kMostRepeatedNodes) throw too_many_repeats(config.find("defaults")->key_place);
    if (books == nullptr) return;

    const std::int64_t shared = node_count(config) - node_count(*books) + kNodesInTemplate;
    std::int64_t total = 0;
    for (const Node& entry : books->children) {
        const Node* const own = entry.find("sections");
        total += shared + (defaults + nodes_of(entry.find("defaults"))) *
                              (own != nullptr ? entries_in(own) : sections);
    }
    if (total > kMostRepeatedNodes) throw too_many_repeats(books->key_place);
}

}  // namespace mazebook
