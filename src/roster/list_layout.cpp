#include "roster/list_layout.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>

#include "base/limits.h"
#include "base/paths.h"
#include "base/pattern.h"
#include "base/scalars.h"
#include "base/spelling.h"
#include "base/suggest.h"
#include "base/text.h"
#include "roster/pupil_names.h"

namespace mazebook {
namespace {

// Room for a heading or a total beside every pupil.
constexpr std::size_t kMostRows = 2 * limits::kPupils + 100;

std::size_t filled_cells(const Row& row) {
    return row.cells.size() - std::ranges::count_if(row.cells, &std::string::empty);
}

// The positions, if every one of `column` is a number.
std::vector<std::size_t> numbered_columns(const std::vector<std::string>& columns) {
    std::vector<std::size_t> positions;
    for (const std::string& column : columns) {
        const std::int64_t number = parse_whole(column).value_or(0);
        if (number < 1) return {};
        positions.push_back(number - 1);
    }
    return positions;
}

// The one that gives the widest header, or else splits the most rows. The comma is last, since names hold it.
char choose_delimiter(std::string_view text, const std::vector<std::string>& headers) {
    constexpr std::size_t kSampleBytes = 100'000;
    constexpr std::size_t kSampleRows = 100;
    if (text.size() > kSampleBytes) text = text.substr(0, text.rfind('\n', kSampleBytes) + 1);
    char best = ',';
    std::tuple<std::size_t, std::ptrdiff_t> best_score;
    for (const char delimiter : {'\t', ';', '|', ','}) {
        const std::vector<Row> rows = parse_table(text, delimiter, kSampleRows).rows;
        const auto header = find_header(rows, headers);
        const std::tuple score(header && rows[*header].width > 1 ? rows[*header].cells.size() : 0,
                               std::ranges::count_if(rows, [](const Row& row) { return row.width > 1; }));
        if (score <= best_score) continue;
        best = delimiter;
        best_score = score;
    }
    return best;
}

Refusal unclear_columns(const ListLayout& layout, const ClassListRequest& request) {
    constexpr std::size_t kMostListed = 20;
    const Row& header =
        layout.header ? *layout.header : *std::ranges::max_element(layout.body, {}, filled_cells);
    std::vector<std::string> headers;
    std::vector<std::string> shown;
    for (const std::string& cell : header.cells) {
        if (!is_name_like(cell) || headers.size() == kMostListed) continue;
        headers.push_back(single_spaced(made_printable(cell)));
        shown.push_back(in_quotes(cell));
    }
    const std::string seen = shown.empty() ? "" : fmt::format("Its headers seem to be {}. ", listed(shown));
    if (!request.columns.empty()) {
        const auto missing = std::ranges::find_if(
            request.columns, [&](const std::string& name) { return positions_of(header, {name}).empty(); });
        const std::string& name = missing != request.columns.end() ? *missing : request.columns.front();
        return {request.places.of("column"), fmt::format("the class list has no column {}", in_quotes(name)),
                did_you_mean(name, headers) + seen + "A column's number works too: \"column: 2\"."};
    }
    if (!layout.header && layout.body.size() == 1) {
        return {request.places.of("file"),
                fmt::format("the class list \"{}\" is all on one line", path_text(request.file)),
                "Put each name on a line of its own. If that line is one pupil, say where the name is with "
                "\"column\"."};
    }
    return {request.places.of("file"),
            fmt::format("it is not clear which column of \"{}\" holds the names", path_text(request.file)),
            seen +
                "Name it with the \"column\" key under \"class\": \"column: Child\", or two with the given "
                "name first, "
                "\"column: [First, Last]\". If the file has no headers, give numbers: \"column: 2\"."};
}

std::string row_text(const Row& row) { return joined(row.cells, ", "); }

// A title is narrower than the rows below it, or says what the list is. A list of nothing else has none.
void set_titles_aside(ListLayout& layout) {
    constexpr std::size_t kMostTitles = 10;
    std::vector<Row>& body = layout.body;
    const auto is_title = [](const Row& row) {
        return (filled_cells(row) == 1 || row.spaced) && is_list_title(without_list_mark(row_text(row)));
    };
    const auto first = std::ranges::find_if_not(body, is_title);
    if (first == body.end() || std::cmp_greater(first - body.begin(), kMostTitles)) return;
    layout.titles.assign(body.begin(), first);
    body.erase(body.begin(), first);
}

// Typed lines of "Odhiambo, Amina", as opposed to "Amina Odhiambo, Red" or "Amina, Ben, Mai".
bool is_family_comma_given(const std::vector<Row>& body) {
    std::set<std::string> given_names;
    std::size_t split_rows = 0;
    std::size_t whole_names = 0;  // rows whose first cell could be a whole name
    std::size_t lone_letters = 0;
    for (const Row& row : body) {
        if (row.cells.size() == 1) continue;
        const auto parts =
            std::ranges::count_if(row.cells, [](const std::string& cell) { return !is_name_suffix(cell); });
        if (!row.spaced || parts > 2 || row.cells[0].empty() || !is_name_like(row.cells[1])) return false;
        if (parts < 2) continue;
        given_names.insert(row.cells[1]);
        ++split_rows;
        if (row.cells[0].find(' ') != std::string::npos) ++whole_names;
        if (code_points(row.cells[1]).size() == 1) ++lone_letters;
    }
    const bool most_are_split = 2 * split_rows >= body.size();
    // A group or a sex repeats more than given names do.
    const double least_variety = whole_names == split_rows ? 0.75 : 0.5;
    const bool varied =
        static_cast<double>(given_names.size()) > least_variety * static_cast<double>(split_rows);
    return split_rows == 0 || (most_are_split && varied && 2 * lone_letters < split_rows);
}

// The one column with names, where nothing else in the first row could be a header.
std::optional<std::size_t> only_column_of_names(const std::vector<Row>& body) {
    std::set<std::size_t> filled;
    std::set<std::size_t> named;
    for (const Row& row : body) {
        for (std::size_t column = 0; column < row.cells.size() && named.size() < 2; ++column) {
            if (row.cells[column].empty()) continue;
            if (filled.size() < 2) filled.insert(column);
            if (is_name_like(row.cells[column])) named.insert(column);
        }
    }
    if (filled.size() == 1) return *filled.begin();
    if (named.size() != 1) return std::nullopt;
    const Row& first = body.front();
    for (std::size_t column = 0; column < first.cells.size(); ++column) {
        const std::string& cell = first.cells[column];
        const bool is_data = is_note(cell) || std::isdigit(static_cast<unsigned char>(cell.front())) != 0 ||
                             (body.size() > 1 && cell == body[1].cell(column));
        if (column != *named.begin() && (!is_data || cell == "#")) return std::nullopt;
    }
    return *named.begin();
}

std::optional<NameColumns> columns_without_header(ListLayout& layout, char delimiter) {
    if (delimiter == ',' && is_family_comma_given(layout.body)) {
        for (Row& row : layout.body) row.cells = {row_text(row)};
    }
    const auto column = only_column_of_names(layout.body);
    if (!column) return std::nullopt;
    if (*column == 0 &&
        std::ranges::all_of(layout.body, [](const Row& row) { return row.cells.size() == 1; })) {
        for (Row& row : layout.body) row.cells[0] = without_list_mark(row.cells[0]);
    }
    return NameColumns{.whole = column};
}

// Read as names, such lines would print each pupil's marks or group on their pages.
void require_no_spaced_columns(const ListLayout& layout, const ClassListRequest& request) {
    const auto has_gap = [](const Row& row) {
        return row.cells.size() == 1 && without_list_mark(row.cells[0]).find("  ") != std::string::npos;
    };
    const auto gaps = std::ranges::count_if(layout.body, has_gap);
    if (gaps < 2 || 2 * gaps <= std::ssize(layout.body)) return;
    throw Refusal(request.places.of("file"),
                  "the class list seems to have columns that are lined up with spaces",
                  "Save it as CSV, or leave only a name on each line, with one space between its words.");
}

// A comma in a name that has no quotes shifts every cell after it.
void require_no_overlong_rows(const ListLayout& layout, const ClassListRequest& request) {
    for (const Row& row : layout.body) {
        if (row.cells.size() <= layout.header->width) continue;
        throw Refusal(row_place(request, row.line), "this row has more cells than the header has",
                      "Put double quotes around a name that holds a comma, or give every column a header.");
    }
}

// A list printed in two halves, side by side, would lose the second half.
void require_one_column_each(const Row& header, const std::vector<std::string>& headers,
                             const ClassListRequest& request) {
    for (const std::size_t column : positions_of(header, headers)) {
        if (std::ranges::count(header.cells, header.cells[column]) == 1) continue;
        throw Refusal(
            request.places.of("column"),
            fmt::format("the class list has more than one column {}", in_quotes(header.cells[column])),
            "Move the pupils into one column. To use just one of them, give its number: \"column: 2\".");
    }
}

// Puts the comma into "Odhiambo Amina", where the header or capitals say that the family name is first.
void mark_family_names(ListLayout& layout) {
    static const Pattern family_first(R"((?:last|family|sur) ?(?:name)?\W*(?:first|fore|given)|^фио$)");
    static const Pattern after_capitals(
        R"((?-i)^(?:\p{Lu}[\p{Lu}\pM'’-]+ )*\p{Lu}[\p{Lu}\pM'’-]+\K (?=\p{Lu}\pM*\p{Ll}))");
    static const Pattern after_first_word(R"((?-i)^(?:\p{Ll}\S* )*\S+\K )");
    if (!layout.columns.whole) return;
    const std::size_t column = *layout.columns.whole;
    const auto in_capitals = [&](const Row& row) { return after_capitals.found_in(row.cell(column)); };
    const auto capitals = std::ranges::count_if(layout.body, in_capitals);
    const bool by_capitals = capitals > 1 && 4 * capitals >= 3 * std::ssize(layout.body);
    if (!by_capitals && !(layout.header && family_first.found_in(layout.header->cell(column)))) return;
    for (Row& row : layout.body) {
        const std::string_view name = row.cell(column);
        const bool is_header = layout.header && name == layout.header->cell(column);
        if (name.empty() || is_header || name.find(',') != std::string_view::npos || is_gradebook_row(name) ||
            is_note(name) || is_subheading(name))
            continue;
        row.cells[column] = (by_capitals ? after_capitals : after_first_word).replaced(name, ", ");
    }
}

}  // namespace

ListLayout lay_out_list(std::string_view text, const ClassListRequest& request) {
    const std::vector<std::size_t> numbers = numbered_columns(request.columns);
    const std::vector<std::string> headers = numbers.empty() ? request.columns : std::vector<std::string>();
    const char delimiter = choose_delimiter(text, headers);
    Table table = parse_table(text, delimiter, kMostRows);
    if (table.bad_quote_line) {
        throw Refusal(row_place(request, *table.bad_quote_line),
                      "a double quote in this row does not enclose a whole cell",
                      "Close it at the end of the cell, or remove it.");
    }
    if (table.rows.size() == kMostRows) throw too_many_pupils(request.places.of("file"));
    // Excel's own note of the delimiter.
    if (text.starts_with("sep=") && !table.rows.empty()) table.rows.erase(table.rows.begin());

    ListLayout layout{.body = std::move(table.rows)};
    if (const auto header = find_header(layout.body, headers)) {
        layout.header = layout.body[*header];
        layout.body.erase(layout.body.begin(),
                          layout.body.begin() + static_cast<std::ptrdiff_t>(*header) + 1);
    } else if (headers.empty()) {
        set_titles_aside(layout);
    }
    if (layout.body.empty()) return layout;

    std::optional<NameColumns> columns;
    const bool is_table = layout.header && layout.header->width > 1;
    if (!numbers.empty()) {
        columns = columns_at(numbers);
    } else if (is_table) {
        require_no_overlong_rows(layout, request);
        require_one_column_each(*layout.header, headers, request);
        columns = headers.empty() ? columns_under(*layout.header, layout.body)
                                  : columns_at(positions_of(*layout.header, headers));
    } else if (layout.header || headers.empty()) {
        require_no_spaced_columns(layout, request);
        columns = columns_without_header(layout, delimiter);
    }
    if (!columns) throw unclear_columns(layout, request);
    layout.columns = *columns;
    mark_family_names(layout);
    return layout;
}

Place row_place(const ClassListRequest& request, int line) {
    return {std::make_shared<Source>(Source{fmt::format("{}:{}", path_text(request.file), line)})};
}

}  // namespace mazebook
