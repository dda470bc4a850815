#include "tables/open.h"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "base/paths.h"
#include "base/spelling.h"
#include "base/suggest.h"
#include "base/text.h"
#include "tables/anki.h"
#include "tables/csv.h"
#include "tables/decode.h"
#include "tables/workbook.h"

namespace mazebook {
namespace {

// As in "dog,chien,chat;vache". People type a space after a comma, except in "1,5 + 2,5" or "A,C,E,?".
bool opens_with_comma_cells(const Row& row) {
    static const Pattern comma(R"([\pL\pM]{2},|,[\pL\pM]{2})");
    static const Pattern typed(", ");
    return comma.found_in(row.cell(0)) && !typed.found_in(row.cell(0));
}

// The one that gives the widest header, or else splits the most rows. The comma is last, since names hold it.
char choose_delimiter(std::string_view text, const HeaderFinder& find_header, Semicolons semicolons) {
    constexpr std::size_t kSampleBytes = 100'000;
    constexpr std::size_t kSampleRows = 100;
    if (text.size() > kSampleBytes) text = text.substr(0, text.rfind('\n', kSampleBytes) + 1);
    char best = ',';
    std::tuple<std::size_t, std::ptrdiff_t> best_score;
    for (const char delimiter : {'\t', ';', '|', ','}) {
        const std::vector<Row> rows = parse_table(text, delimiter, kSampleRows).rows;
        const auto header = find_header(rows);
        if (delimiter == ';' && semicolons == Semicolons::may_part_a_list && !header &&
            std::ranges::all_of(rows,
                                [](const Row& row) { return row.width < 2 || opens_with_comma_cells(row); }))
            continue;
        const std::tuple score(header && rows[*header].width > 1 ? rows[*header].cells.size() : 0,
                               std::ranges::count_if(rows, [](const Row& row) { return row.width > 1; }));
        if (score <= best_score) continue;
        best = delimiter;
        best_score = score;
    }
    return best;
}

Sheet text_sheet(std::string_view text, const TableFile& source, const HeaderFinder& find_header,
                 Semicolons semicolons) {
    if (!source.sheet.empty()) {
        throw Refusal(source.places.of("sheet"),
                      fmt::format("\"{}\" is not a workbook, so it has no sheets", path_text(source.file)),
                      R"(Remove "sheet".)");
    }
    const std::optional<char> stated = anki_separator(text);
    const char delimiter = stated ? *stated : choose_delimiter(text, find_header, semicolons);
    Table table = parse_table(text, delimiter, kMostRows);
    if (table.bad_quote_line) {
        throw Refusal(row_place(source.file, *table.bad_quote_line),
                      "a double quote in this row does not enclose a whole cell",
                      "Close it at the end of the cell, or remove it.");
    }
    // Excel's own note of the delimiter.
    if (text.starts_with("sep=") && !table.rows.empty() && table.rows.size() < kMostRows)
        table.rows.erase(table.rows.begin());
    return {.rows = std::move(table.rows), .delimiter = delimiter};
}

std::string sheet_names(const std::vector<Sheet>& sheets) {
    constexpr std::size_t kMostListed = 20;
    std::vector<std::string> names;
    for (const Sheet& sheet : sheets) {
        if (names.size() < kMostListed) names.push_back(in_quotes(sheet.name));
    }
    if (sheets.size() > kMostListed) names.emplace_back("more");
    return listed(names);
}

Sheet named_sheet(std::vector<Sheet> sheets, const TableFile& source) {
    std::vector<std::string> names;
    for (Sheet& sheet : sheets) {
        if (folded(sheet.name) == folded(source.sheet)) return std::move(sheet);
        names.push_back(sheet.name);
    }
    throw Refusal(source.places.of("sheet"),
                  fmt::format("\"{}\" has no sheet {}", path_text(source.file), in_quotes(source.sheet)),
                  fmt::format("{}It has {}.", did_you_mean(source.sheet, names), sheet_names(sheets)));
}

Sheet evident_sheet(std::vector<Sheet> sheets, const TableFile& source, std::string_view kind,
                    const std::vector<HeaderFinder>& finders) {
    std::erase_if(sheets, [](const Sheet& sheet) { return sheet.hidden || sheet.rows.empty(); });
    for (const HeaderFinder& find_header : finders) {
        const auto lacks_header = [&](const Sheet& sheet) {
            return !find_header || !find_header(sheet.rows);
        };
        if (!std::ranges::all_of(sheets, lacks_header)) std::erase_if(sheets, lacks_header);
    }
    if (sheets.size() <= 1) return sheets.empty() ? Sheet{} : std::move(sheets.front());
    throw Refusal(source.places.of("file"),
                  fmt::format("more than one sheet of \"{}\" could be the {}", path_text(source.file), kind),
                  fmt::format(R"(They are {}. Name one with the "sheet" key, as in "sheet: {}".)",
                              sheet_names(sheets), sheets.front().name));
}

}  // namespace

Sheet open_sheet(std::string_view bytes, const TableFile& source, std::string_view kind,
                 const HeaderFinder& find_header, const HeaderFinder& find_surer_header,
                 Semicolons semicolons) {
    if (!is_packed(bytes))
        return text_sheet(decoded_text(bytes, source, kind), source, find_header, semicolons);
    std::vector<Sheet> sheets;
    try {
        sheets = read_workbook(bytes);
    } catch (const UnreadableWorkbook& failure) {
        throw Refusal(source.places.of("file"),
                      fmt::format("the {} \"{}\" {}", kind, path_text(source.file), failure.what()),
                      failure.hint());
    }
    if (source.places.given("encoding")) {
        throw Refusal(source.places.of("encoding"), R"(a workbook needs no "encoding")", "Remove it.");
    }
    return source.sheet.empty()
               ? evident_sheet(std::move(sheets), source, kind, {find_surer_header, find_header})
               : named_sheet(std::move(sheets), source);
}

}  // namespace mazebook
