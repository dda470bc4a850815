#include "tables/record_header.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/pattern.h"
#include "base/spelling.h"
#include "base/suggest.h"
#include "base/text.h"
#include "tables/headings.h"
#include "tables/vocabulary.h"

namespace mazebook {
namespace {

using LayoutKey = RecordLayout::Key;

constexpr std::size_t kMostAboveHeader = 20;
constexpr std::size_t kMostHeaders = 100;

struct Field {
    Term term;
    std::string name;
    std::optional<std::size_t> RecordColumns::* column = nullptr;  // none for `wrong`, which may have several
    bool required = false;
};

std::vector<Field> fields_of(RecordsKind kind) {
    const Field book{Term::book, "book", &RecordColumns::book};
    const Field group{Term::group, "group", &RecordColumns::group};
    if (kind == RecordsKind::words) {
        return {{Term::word, "word", &RecordColumns::first, true},
                {Term::clue, "clue", &RecordColumns::second},
                {Term::parts, "parts", &RecordColumns::parts},
                book,
                group};
    }
    return {{Term::ask, "ask", &RecordColumns::first, true},
            {Term::answer, "answer", &RecordColumns::second, true},
            {Term::wrong, "wrong"},
            book,
            group};
}

using FieldColumns = std::map<Term, std::vector<std::size_t>>;

FieldColumns usual_columns(const Row& header, RecordsKind kind) {
    static const Pattern numbering(R"(\s*[0-9]+$)");
    FieldColumns columns;
    const std::vector<Field> fields = fields_of(kind);
    for (std::size_t column = 0; column < std::min(header.cells.size(), kMostHeaders); ++column) {
        const std::string& cell = header.cells[column];
        Terms terms = terms_of(cell);
        if (terms_of(numbering.replaced(cell, "")).has(Term::wrong)) terms.add({Term::wrong});
        for (const Field& field : fields) {
            // Under "Question #" are only their numbers.
            if (terms.has(field.term) && (field.term != Term::ask || !cell.ends_with('#')))
                columns[field.term].push_back(column);
        }
    }
    return columns;
}

// The cells of a row, as a layout compares them.
class HeaderWords {
public:
    explicit HeaderWords(const Row& row) {
        for (std::size_t column = 0; column < std::min(row.cells.size(), kMostHeaders); ++column)
            cells_.push_back(header_words(row.cells[column]));
    }

    std::optional<std::size_t> equal_to(std::span<const std::string> names) const {
        for (const std::string& name : names) {
            const auto found = std::ranges::find(cells_, name);
            if (found != cells_.end()) return found - cells_.begin();
        }
        return std::nullopt;
    }

    // Or else the only one that begins so.
    std::optional<std::size_t> beginning(std::span<const std::string> names) const {
        if (const auto equal = equal_to(names)) return equal;
        for (const std::string& name : names) {
            const auto begins = [&](const std::string& cell) { return begins_with(cell, name); };
            if (std::ranges::count_if(cells_, begins) == 1)
                return std::ranges::find_if(cells_, begins) - cells_.begin();
        }
        return std::nullopt;
    }

    // "Option 1", "Option 2" and so on; or from A; or the bare numbers or letters. At least two, or none.
    std::vector<OptionColumn> series(std::span<const std::string> names) const {
        constexpr std::size_t kMostOptions = 9;
        for (std::size_t name = 0; name <= names.size() && !names.empty(); ++name) {
            for (const char first : {'1', 'a'}) {
                std::vector<OptionColumn> options;
                while (options.size() < kMostOptions) {
                    const std::string label(1, static_cast<char>(first + options.size()));
                    const std::vector header{name < names.size() ? names[name] + ' ' + label : label};
                    const auto column = name < names.size() ? beginning(header) : equal_to(header);
                    if (!column) break;
                    options.push_back({*column, header.front()});
                }
                if (options.size() > 1) return options;
            }
        }
        return {};
    }

    // Each that is one of the names, perhaps with a number or a letter after it.
    std::vector<std::size_t> every(std::span<const std::string> names) const {
        static const Pattern label("^(?:| [1-9a-f](?: .*)?| optional)$");
        std::vector<std::size_t> columns;
        for (std::size_t column = 0; column < cells_.size(); ++column) {
            const std::string_view cell = cells_[column];
            if (std::ranges::any_of(names, [&](const std::string& name) {
                    return cell.starts_with(name) && label.found_in(cell.substr(name.size()));
                }))
                columns.push_back(column);
        }
        return columns;
    }

private:
    std::vector<std::string> cells_;
};

// Adds what the layout knows to the columns that are known already. False if it is some other program's.
bool add_layout(RecordColumns& known, const HeaderWords& header, const RecordLayout& layout) {
    RecordColumns columns = known;
    columns.options = header.series(layout[LayoutKey::option]);
    for (const std::size_t column : header.every(layout[LayoutKey::wrong])) {
        if (std::ranges::count(columns.wrong, column) == 0) columns.wrong.push_back(column);
    }
    std::ranges::sort(columns.wrong);
    if (layout.is_a_programs()) {
        columns.first = header.beginning(layout[LayoutKey::ask]);
        columns.second = header.beginning(layout[LayoutKey::answer]);
        columns.type = header.beginning(layout[LayoutKey::type]);
        columns.program = &layout;
        if (!header.beginning(layout[LayoutKey::needs]) || !columns.first || !columns.second ||
            columns.options.empty() != layout[LayoutKey::option].empty())
            return false;
    } else {
        if (!columns.first) columns.first = header.equal_to(layout[LayoutKey::ask]);
        // "A" may be an option, and is then not short for "Answer".
        for (const std::string& name : layout[LayoutKey::answer]) {
            if (!columns.second && std::ranges::count(columns.options, name, &OptionColumn::header) == 0)
                columns.second = header.equal_to({&name, 1});
        }
        if (columns.options.empty()) columns.options = known.options;
    }
    known = std::move(columns);
    return true;
}

bool is_listed(LayoutKey key, const std::string& words) {
    return std::ranges::count(layout_words(key), words) > 0;
}

std::optional<std::size_t> language_named(const std::string& words) {
    static const std::vector<std::string> languages = layout_words(LayoutKey::languages);
    for (std::size_t at = 0; at < languages.size(); ++at) {
        if (std::ranges::count(split(languages[at], ' '), words) > 0) return at;
    }
    return std::nullopt;
}

// "Term,Definition" or "French,English", from that column on. "Deutsch,German" is a question.
bool heads_cards(const Row& row, std::size_t column) {
    const std::string one = header_words(row.cell(column));
    const std::string other = header_words(row.cell(column + 1));
    const auto language = language_named(one);
    const auto other_language = language_named(other);
    if (language && other_language) return language != other_language;
    return (is_listed(LayoutKey::front, one) && (other_language || is_listed(LayoutKey::back, other))) ||
           (is_listed(LayoutKey::back, one) && is_listed(LayoutKey::front, other)) ||
           (language && is_listed(LayoutKey::back, other));
}

RecordColumns known_columns(const Row& header, RecordsKind kind) {
    const FieldColumns usual = usual_columns(header, kind);
    RecordColumns columns;
    for (const Field& field : fields_of(kind)) {
        if (!usual.contains(field.term)) continue;
        if (field.column != nullptr) columns.*field.column = usual.at(field.term).front();
        if (field.column == nullptr) columns.wrong = usual.at(field.term);
    }
    const HeaderWords words(header);
    if (kind == RecordsKind::words && !columns.first)
        columns.first = words.equal_to(layout_words(LayoutKey::word));
    for (const RecordLayout& layout : record_layouts()) {
        if (kind == RecordsKind::questions && add_layout(columns, words, layout) && layout.is_a_programs())
            break;
    }
    if (columns.first && (columns.second || usual.contains(Term::word))) return columns;
    std::size_t column = 0;
    while (column < header.cells.size() &&
           (header.cells[column].empty() || column == columns.book || column == columns.group))
        ++column;
    if (heads_cards(header, column)) {
        columns.first = column;
        columns.second = column + 1;
    }
    return columns;
}

// The first row that is no title.
std::size_t top_row(std::span<const Row> rows) {
    std::size_t at = 0;
    while (at + 1 < std::min(rows.size(), kMostAboveHeader) &&
           (is_records_title(rows[at]) || (rows[at].filled_cells() == 1 && rows[at + 1].filled_cells() > 1)))
        ++at;
    return at;
}

enum class Opening : std::uint8_t { capital, small, digit, other };

Opening opening_of(std::string_view cell) {
    static const Pattern opening(R"((?-i)^(?:(\p{Lu})|(\p{Ll})|([-−£$€]?[0-9])))");
    const std::vector<std::string_view> match = opening.groups(cell);
    if (match.empty()) return Opening::other;
    return !match[1].empty() ? Opening::capital : !match[2].empty() ? Opening::small : Opening::digit;
}

// "front,back" above "up,down", or "French,English" above "German,Dutch".
bool is_like_its_rows(std::span<const Row> rows, std::size_t column) {
    const Row& top = rows.front();
    if (rows.size() > 1 && language_named(header_words(rows[1].cell(column)))) return true;
    return is_listed(LayoutKey::also_a_question, header_words(top.cell(column))) &&
           std::ranges::all_of(rows, [&](const Row& row) {
               return opening_of(row.cell(column)) == opening_of(top.cell(column)) &&
                      row.cell(column).find(' ') == std::string_view::npos;
           });
}

}  // namespace

std::optional<std::size_t> find_usual_header(std::span<const Row> rows, RecordsKind kind) {
    std::optional<std::size_t> lone;
    const std::size_t top = top_row(rows);
    for (std::size_t at = 0; at < std::min(rows.size(), kMostAboveHeader); ++at) {
        const FieldColumns columns = usual_columns(rows[at], kind);
        if (columns.size() > 1) return at;
        // Further down a typed list, "word" is a word.
        if (!lone && at <= top && columns.contains(fields_of(kind).front().term)) lone = at;
    }
    return lone;
}

std::optional<std::size_t> find_records_header(std::span<const Row> rows, RecordsKind kind) {
    const std::optional<std::size_t> usual = find_usual_header(rows, kind);
    if (rows.empty() || (usual && usual_columns(rows[*usual], kind).size() > 1)) return usual;
    for (std::size_t at = 0; kind == RecordsKind::questions && at < std::min(rows.size(), kMostAboveHeader);
         ++at) {
        if (rows[at].filled_cells() < 3) continue;
        const RecordColumns columns = known_columns(rows[at], kind);
        if (columns.first && (columns.options.size() > 1 || (columns.second && !columns.wrong.empty())))
            return at;
    }
    if (usual) return usual;
    const std::size_t top = top_row(rows);
    const RecordColumns columns = known_columns(rows[top], kind);
    if (!columns.first || is_like_its_rows(rows.subspan(top), *columns.first)) return std::nullopt;
    // "Vocabulary" alone may be a word to spell.
    const bool is_phrase = rows[top].cell(*columns.first).find(' ') != std::string_view::npos;
    const bool heads =
        columns.second || (kind == RecordsKind::words && (is_phrase || columns.book || columns.group));
    return heads ? std::optional(top) : std::nullopt;
}

RecordColumns header_columns(const Row& header, RecordsKind kind, const Place& place, Faults& faults) {
    const FieldColumns usual = usual_columns(header, kind);
    RecordColumns columns = known_columns(header, kind);
    std::vector<std::string> absent;
    for (const Field& field : fields_of(kind)) {
        if (field.column != nullptr ? !(columns.*field.column) : columns.wrong.empty()) {
            if (field.required) {
                throw Refusal(place, fmt::format("this header has no column \"{}\"", field.name),
                              fmt::format("Write \"{}\" above the column that holds them.", field.name));
            }
            absent.push_back(field.name);
        } else if (field.column != nullptr && usual.contains(field.term) && usual.at(field.term).size() > 1) {
            throw Refusal(place, fmt::format("this header has more than one column for \"{}\"", field.name),
                          "Move them into one column, or give the others another header.");
        }
    }
    for (const std::string& cell : header.cells) {
        const auto meant = nearest_choice(bare_word(cell), absent);
        if (!meant || cell == header.cell(*columns.first) ||
            cell == header.cell(columns.second.value_or(*columns.first)) ||
            !usual_columns({.cells = {cell}}, kind).empty())
            continue;
        faults.warn(place, fmt::format("the column {} is not read", in_quotes(cell)),
                    fmt::format("Did you mean \"{}\"?", *meant));
    }
    return columns;
}

bool may_be_header(std::span<const Row> rows, std::size_t first_column) {
    constexpr std::size_t kFewestRows = 4;
    if (rows.empty() || rows.front().cell(first_column + 1).empty()) return false;
    const Row& top = rows.front();
    if (heads_cards(top, first_column) ||
        is_listed(LayoutKey::also_a_question, header_words(top.cell(first_column))))
        return true;
    const auto stands_out = [&](std::size_t column) {
        const Opening own = opening_of(top.cell(column));
        return (own == Opening::capital || own == Opening::small) &&
               std::ranges::all_of(rows.subspan(1), [&](const Row& row) {
                   const Opening other = opening_of(row.cell(column));
                   return other == Opening::digit || (own == Opening::capital && other == Opening::small);
               });
    };
    return rows.size() >= kFewestRows && stands_out(first_column) && stands_out(first_column + 1);
}

std::vector<std::size_t> unread_options(const Row& header, const RecordColumns& columns) {
    std::vector<std::size_t> unread = HeaderWords(header).every(layout_words(LayoutKey::option));
    std::erase_if(unread, [&](std::size_t column) {
        return column == columns.first || column == columns.second ||
               std::ranges::count(columns.wrong, column) > 0 ||
               std::ranges::count(columns.options, column, &OptionColumn::column) > 0;
    });
    return unread;
}

}  // namespace mazebook
