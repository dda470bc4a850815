#include "tables/records.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "base/paths.h"
#include "base/pattern.h"
#include "base/scalars.h"
#include "base/spelling.h"
#include "base/text.h"
#include "tables/anki.h"
#include "tables/answers.h"
#include "tables/headings.h"
#include "tables/not_names.h"
#include "tables/number_format.h"
#include "tables/open.h"
#include "tables/record_header.h"
#include "tables/vocabulary.h"

namespace mazebook {
namespace {

constexpr std::size_t kMostRecords = 10'000;

Refusal too_many_records(const TableFile& source, RecordsKind kind) {
    return {source.places.of("file"),
            fmt::format("the {} \"{}\" is over the limit of {} rows", records_noun(kind),
                        path_text(source.file), with_commas(kMostRecords)),
            "Split it."};
}

Refusal empty_field(const Place& place, std::string_view field) {
    return {place, fmt::format("this row has nothing for \"{}\"", field), "Fill it in, or remove the row."};
}

// What Markdown puts around a table, and under its header.
bool is_markdown_rule(const Row& row) {
    static const Pattern rule("^(?:|```[a-z]*|:?---+:?)$");
    return std::ranges::all_of(row.cells, [](const std::string& cell) { return rule.found_in(cell); });
}

std::string clean_cell(std::string_view cell, const Place& place) {
    static const Pattern failed_formula(R"(^#(?:N/A|[A-Z/0]+[!?])$)");
    require_stored_value(cell, place);
    if (failed_formula.found_in(cell))
        throw Refusal(place, fmt::format("a formula in this row gives {}", cell),
                      "Mend it, or remove the row.");
    if (first_unprintable(cell))
        throw Refusal(place, "this row holds an invisible character that cannot be printed",
                      "Type it again.");
    return nfc(single_spaced(cell));
}

bool has_list_marks(std::span<const Row> rows, std::size_t column) {
    std::ptrdiff_t lead = 0;
    for (const Row& row : rows) {
        const std::string_view cell = row.cell(column);
        if (!cell.empty() && !week_number(cell)) lead += without_list_mark(cell) != cell ? 1 : -1;
    }
    return lead > 0;
}

// "3-D", "-ing" and "7 days" are words, unless most of their list is numbered or has bullets.
std::string listed_word(const std::string& cell, bool is_in_marked_list) {
    static const Pattern may_be_word(R"(^(?:[0-9]*-|[0-9]+ )\pL)");
    return !is_in_marked_list && may_be_word.found_in(cell) ? cell : without_list_mark(cell);
}

class RecordReader {
public:
    RecordReader(const Sheet& sheet, const TableFile& source, RecordsKind kind, Faults& faults)
        : sheet_(&sheet),
          rows_(sheet.rows),
          source_(&source),
          kind_(kind),
          faults_(&faults),
          anki_(anki_export(sheet)) {}

    std::vector<Record> read() && {
        if (const auto weeks =
                kind_ == RecordsKind::words && !anki_ ? find_week_columns(rows_) : std::nullopt) {
            read_week_columns(*weeks);
        } else {
            read_rows();
        }
        if (kind_ == RecordsKind::questions) settle_questions();
        warnings_.report(source_->file, *faults_);
        warn_of_hidden_rows(rows_, source_->file, "To drop them, delete the rows.", *faults_);
        return std::move(records_);
    }

private:
    Place place_of(const Row& row) const { return row_place(source_->file, row.line); }

    void read_week_columns(std::size_t header) {
        static const Pattern letter(R"(\pL)");
        const std::map<std::size_t, WeekHeading> weeks = week_columns(rows_[header]);
        rows_ = rows_.subspan(header + 1);
        for (const auto& [column, week] : weeks) {
            const bool is_marked = has_list_marks(rows_, column);
            for (const Row& row : rows_) {
                if (row.cell(column).empty()) continue;
                if (records_.size() == kMostRecords) throw too_many_records(*source_, kind_);
                const Place place = place_of(row);
                records_.push_back({place,
                                    {listed_word(printed(row, column, place), is_marked), "", ""},
                                    week.text,
                                    "",
                                    week.number,
                                    week.is_counted});
            }
        }
        for (const Row& row : rows_) {
            for (std::size_t column = 0; column < row.cells.size(); ++column) {
                if (weeks.contains(column) || !letter.found_in(row.cells[column])) continue;
                warnings_.add(RowWarning::beside_weeks, row, cell_name(row, column),
                              made_printable(row.cells[column]));
                break;
            }
        }
    }

    void read_rows() {
        std::optional<std::size_t> header = find_records_header(rows_, kind_);
        // Further down, it is one of the notes.
        if (anki_ && header != anki_->opening_rows && header != anki_->opening_rows + 1) header.reset();
        if (header) {
            header_ = &rows_[*header];
            columns_ = header_columns(*header_, kind_, place_of(*header_), *faults_);
            if (!anki_ && columns_.program == nullptr) doubt_header(*header);
        }
        std::map<std::size_t, WeekHeading> weeks;
        if (!anki_ && !columns_.book) weeks = week_rows(rows_, header);
        const std::size_t start = header ? *header + 1 : anki_ ? anki_->opening_rows : skip_titles(weeks);
        if (!header) settle_columns(rows_.subspan(start));

        has_list_marks_ =
            kind_ == RecordsKind::words && has_list_marks(rows_.subspan(start), *columns_.first);

        const WeekHeading* week = nullptr;
        for (std::size_t at = 0; at < rows_.size(); ++at) {
            const Row& row = rows_[at];
            if (weeks.contains(at)) week = &weeks.at(at);
            const bool repeats_header =
                header && row.cells == header_->cells && (row.cells.size() > 1 || weeks.contains(at - 1));
            if (at < start || weeks.contains(at) || repeats_header || is_markdown_rule(row)) continue;
            if (at + 1 == rows_.size() && is_total_of(rows_.subspan(start))) {
                warnings_.add(RowWarning::total, row);
            } else if (weeks.contains(at + 1) && weeks.at(at + 1).starts_again && is_records_title(row)) {
                warnings_.add(RowWarning::title, row);
            } else if (read_row(row, week) && week == nullptr && !weeks.empty()) {
                warnings_.add(RowWarning::above_weeks, row);
            }
        }
        rows_ = rows_.subspan(start);
    }

    // "question,answer" may be one pair among a list of opposites. "Class:,4B" is a label.
    void doubt_header(std::size_t header) {
        for (const Row& row : rows_.first(header)) {
            const auto is_label = [](const std::string& cell) { return cell.ends_with(':'); };
            if (row.filled_cells() >= std::max<std::size_t>(2, header_->filled_cells()) &&
                std::ranges::none_of(row.cells, is_label))
                warnings_.add(RowWarning::above_header, row);
        }
        if (kind_ == RecordsKind::words) return;
        for (const std::size_t column : unread_options(*header_, columns_))
            warnings_.add(RowWarning::unread_option, *header_, cell_name(*header_, column),
                          made_printable(header_->cell(column)));
    }

    // Returns how many there are.
    std::size_t skip_titles(const std::map<std::size_t, WeekHeading>& weeks) const {
        std::size_t at = 0;
        for (; at + 1 < rows_.size() && !weeks.contains(at) && is_records_title(rows_[at]); ++at) {
            faults_->warn(
                place_of(rows_[at]), "this row is left out, because it looks like a title",
                fmt::format("To be sure of what is read, put a line that says \"{}\" above the first one.",
                            kind_ == RecordsKind::words ? "word" : "ask,answer"));
        }
        return at;
    }

    // Of rows with no header.
    void settle_columns(std::span<const Row> rows) {
        static const Pattern comma("(?<![0-9]),|,(?![0-9])|,[0-9]+,");
        if (anki_) {
            columns_ = {anki_->field_column(0), anki_->field_column(1)};
            return;
        }
        std::size_t first = 0;
        while (!rows.empty() &&
               std::ranges::all_of(rows, [&](const Row& row) { return row.cell(first).empty(); }))
            ++first;
        columns_ = {first, first + 1};
        const auto wide = std::ranges::find_if(rows, [](const Row& row) { return row.width > 1; });
        const auto has_comma = [&](const Row& row) {
            return row.width < 2 || comma.found_in(row.cell(first));
        };
        if (sheet_->delimiter == ';' && wide != rows.end() && std::ranges::all_of(rows, has_comma))
            warnings_.add(RowWarning::comma_or_semicolon, *wide, {}, made_printable(wide->cell(first)));
        if (may_be_header(rows, first)) warnings_.add(RowWarning::may_be_header, rows.front());
        if (kind_ == RecordsKind::words) return;

        columns_.wrong = {first + 2};
        std::set<std::size_t> lengths;
        bool numbered = rows.size() > 2;
        for (std::size_t at = 0; at < rows.size(); ++at) {
            if (rows[at].filled_cells() > 1) lengths.insert(rows[at].cells.size());
            numbered =
                numbered && rows[at].filled_cells() > 2 && rows[at].cell(first) == std::to_string(at + 1);
        }
        if (numbered) warnings_.add(RowWarning::numbered, rows.front());
        for (const Row& row : rows) {
            if (lengths.size() > 1 && row.cells.size() > std::max(*lengths.begin(), first + 2))
                warnings_.add(RowWarning::uneven, row, {}, made_printable(row.cells.back()));
        }
    }

    // Whether the last of the rows is such as "Total,126", with the sum or the count of those above.
    bool is_total_of(std::span<const Row> rows) const {
        if (rows.size() < 3 || !columns_.second || !is_total(rows.back().cell(*columns_.first))) return false;
        const auto number_in = [&](const Row& row) {
            const std::string_view cell = row.cell(*columns_.second);
            const bool is_negative = cell.starts_with('-');
            const std::string_view size = cell.substr(is_negative ? 1 : 0);
            const double number =
                parse_number(size).value_or(static_cast<double>(parse_whole(size).value_or(0)));
            return is_negative ? -number : number;
        };
        const auto count = static_cast<double>(rows.size() - 1);
        double sum = 0;
        for (const Row& row : rows.first(rows.size() - 1)) sum += number_in(row);
        const double total = number_in(rows.back());
        return total != 0 &&
               (total == count || std::abs(total - sum) < 0.01 || std::abs(total - sum / count) < 0.01);
    }

    // False for a row with no word or question in it, such as one that holds only its number.
    bool read_row(const Row& row, const WeekHeading* week) {
        const Place place = place_of(row);
        if (columns_.program != nullptr &&
            columns_.program->opens(RecordLayout::Key::instructions, row.cell(*columns_.first)))
            return false;
        require_no_more_cells(row, place);
        const auto owner = [&](std::optional<std::size_t> column) {
            return column ? clean_cell(row.shown(*column), place) : "";
        };
        Record record{place,
                      {printed(row, columns_.first, place), printed(row, columns_.second, place)},
                      week != nullptr ? week->text : owner(columns_.book),
                      owner(columns_.group)};
        if (week != nullptr) {
            record.week = week->number;
            record.is_week_counted = week->is_counted;
        }
        if (anki_ && (record.values[0].empty() || record.values[0].find("{{c") != std::string::npos ||
                      (kind_ == RecordsKind::questions && record.values[1].empty()))) {
            warnings_.add(RowWarning::no_answer, row);
            return false;
        }
        if (kind_ == RecordsKind::questions) return add_question({&row, std::move(record)});
        if (row.cells.size() <= 2 || header_ == nullptr)
            record.values[0] = listed_word(record.values[0], has_list_marks_);
        record.values.push_back(printed(row, columns_.parts, place));
        if (std::ranges::all_of(record.values, &std::string::empty)) return false;
        if (record.values[0].empty()) throw empty_field(place, "word");
        records_.push_back(std::move(record));
        return true;
    }

    bool add_question(QuestionRow question) {
        const Row& row = *question.row;
        Record& record = question.record;
        for (const OptionColumn& option : columns_.options)
            question.options.push_back(printed(row, option.column, record.place));
        std::vector<std::size_t> wrong = columns_.wrong;
        if (runs_on()) add_further_columns(wrong, row);
        for (const std::size_t column : wrong) {
            if (!row.cell(column).empty())
                question.wrong.emplace_back(column, printed(row, column, record.place));
        }
        if (record.values[0].empty()) {
            if (record.values[1].empty() && question.wrong.empty() && joined(question.options, "").empty())
                return false;
            throw empty_field(record.place, "ask");
        }
        if (columns_.type && columns_.program->opens(RecordLayout::Key::typed, row.cell(*columns_.type))) {
            std::erase(question.options, "");
            if (!question.options.empty()) {
                record.values[1] = question.options.front();
                record.also_right.assign(question.options.begin() + 1, question.options.end());
            }
            question.options.clear();
        }
        if (record.values[1].empty()) {
            if (!columns_.type) throw empty_field(record.place, "answer");
            warnings_.add(RowWarning::no_answer, row);
            return false;
        }
        questions_.push_back(std::move(question));
        return true;
    }

    // Past the header and an empty cell, it is a note.
    void add_further_columns(std::vector<std::size_t>& wrong, const Row& row) {
        for (std::size_t next = wrong.back() + 1; next < row.cells.size(); ++next) {
            if (header_ != nullptr && row.cell(next - 1).empty()) {
                return warnings_.add(RowWarning::beyond_table, row, cell_name(row, row.cells.size() - 1),
                                     made_printable(row.cells.back()));
            }
            wrong.push_back(next);
        }
    }

    void settle_questions() {
        settle_options(questions_, columns_, warnings_);
        settle_wrong_answers(questions_, columns_, source_->decimal_mark == "," || sheet_->delimiter == ';',
                             warnings_);
        for (QuestionRow& question : questions_) records_.push_back(std::move(question.record));
    }

    // The text of a cell that goes on the page.
    std::string printed(const Row& row, std::optional<std::size_t> column, const Place& place) {
        static const Pattern saved_date(
            "^(?:[0-9]{1,2}-(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)|(?1)-[0-9]{2})$");
        static const Pattern html("</[a-z]+>|<br ?/?>|&nbsp;");
        static const Pattern picture(R"(<img\b)");
        static const Pattern entity("&[a-z]{2,8};");
        if (!column) return {};
        const std::string_view cell = column == columns_.first ? row.cell(*column) : row.shown(*column);
        if (cell.empty()) return {};
        const std::string text = anki_ ? clean_cell(anki_->plain(cell), place) : clean_cell(cell, place);
        const CellKind kind = row.kind(*column);
        const auto warn = [&](RowWarning sort) { warnings_.add(sort, row, cell_name(row, *column), text); };
        if (kind == CellKind::unknown_format) warn(RowWarning::unknown_format);
        if (kind == CellKind::guessed_date || (sheet_->delimiter != 0 && saved_date.found_in(text)))
            warn(RowWarning::guessed_date);
        if (anki_ && anki_->is_html) {
            if (!text.empty() && picture.found_in(cell)) warn(RowWarning::picture);
            if (entity.found_in(text)) warn(RowWarning::entity);
        } else if (html.found_in(text)) {
            warn(RowWarning::html);
        }
        return kind == CellKind::number ? with_decimal_mark(text, source_->decimal_mark) : text;
    }

    // Wrong answers in the last column may run on past it.
    bool runs_on() const {
        return !columns_.wrong.empty() &&
               (header_ == nullptr || columns_.wrong.back() + 1 == header_->cells.size());
    }

    void require_no_more_cells(const Row& row, const Place& place) const {
        static const Pattern word(R"((?s)^(?=[^\pN@]*$).*\pL)");
        // Templates keep notes of their own to the right.
        if (runs_on() || anki_ || columns_.program != nullptr) return;
        if (header_ != nullptr && row.cells.size() > header_->width) {
            throw Refusal(place, "this row has more cells than the header has",
                          "Put double quotes around text that holds a comma, or give every column a header.");
        }
        const std::size_t cells = row.cells.size() - *columns_.first;
        if (header_ != nullptr || cells == 1 ||
            (cells == 2 && word.found_in(without_list_mark(row.cell(*columns_.first)))))
            return;
        throw Refusal(
            place, "it is not clear which cell of this row is the word",
            R"(Put each word on a line of its own, or add a header such as "book,group,word,clue".)");
    }

    const Sheet* sheet_;
    std::span<const Row> rows_;  // in the end, those below the header
    const TableFile* source_;
    RecordsKind kind_;
    Faults* faults_;
    std::optional<AnkiExport> anki_;
    const Row* header_ = nullptr;
    RecordColumns columns_;
    bool has_list_marks_ = false;
    RowWarnings warnings_;
    std::vector<QuestionRow> questions_;
    std::vector<Record> records_;
};

// People name a week only beside its first word, but an empty cell stands for every book.
void warn_of_unrepeated(const std::vector<Record>& records, std::string Record::* part, const char* noun,
                        Faults& faults) {
    std::set<std::string> seen;
    const Record* first_blank = nullptr;
    for (const Record& record : records) {
        if (!(record.*part).empty() && !seen.insert(record.*part).second) return;
        if ((record.*part).empty() && !seen.empty() && first_blank == nullptr) first_blank = &record;
    }
    if (first_blank == nullptr || seen.size() < 2 || !(records.back().*part).empty() ||
        records.size() < 2 * seen.size())
        return;
    faults.warn(first_blank->place, fmt::format("this row names no {0}, so every {0} gets it", noun),
                fmt::format("If it belongs with the row above, write the {} on every row.", noun));
}

// The cell itself, and each entry of it.
std::vector<std::string> names_in_cell(const std::string& cell) {
    static const Pattern separator("[,;/|&+、，،]");
    std::vector<std::string> names = parts_of(cell, separator);
    names.push_back(cell);
    return names;
}

}  // namespace

bool Record::is_for_book(std::string_view name, int number) const {
    if (book.empty()) return true;
    // Where books are called 7, 8 and 9, a number is a name.
    const std::int64_t own_number = parse_whole(name).value_or(number);
    if (week) {
        const std::optional<int> own_week = week_number(name);
        return squashed(book) == squashed(name) || *week == (own_week ? *own_week : own_number);
    }
    return std::ranges::any_of(names_in_cell(book), [&](const std::string& entry) {
        return squashed(entry) == squashed(name) || parse_whole(entry) == own_number;
    });
}

bool Record::is_for_group(std::string_view name) const {
    return group.empty() || std::ranges::count(names_in_cell(group), name_key(name), name_key) > 0;
}

bool Record::is_only_week_of(std::string_view name) const {
    return is_week_counted && squashed(book) == squashed(name);
}

std::string_view records_noun(RecordsKind kind) {
    return kind == RecordsKind::words ? "file of words" : "file of questions";
}

std::vector<Record> read_records(std::string_view bytes, const TableFile& source, RecordsKind kind,
                                 Faults& faults) {
    const auto usual_header = [&](std::span<const Row> rows) { return find_usual_header(rows, kind); };
    const auto any_header = [&](std::span<const Row> rows) {
        const auto weeks = kind == RecordsKind::words ? find_week_columns(rows) : std::nullopt;
        return weeks ? weeks : find_records_header(rows, kind);
    };
    const Sheet sheet =
        open_sheet(bytes, source, records_noun(kind), any_header, usual_header, Semicolons::may_part_a_list);
    if (sheet.rows.size() > kMostRecords + 1) throw too_many_records(source, kind);
    std::vector<Record> records = RecordReader(sheet, source, kind, faults).read();
    if (records.empty()) {
        throw Refusal(
            source.places.of("file"),
            fmt::format("the {} \"{}\" has nothing in it", records_noun(kind), path_text(source.file)),
            fmt::format("Put each {} on a line of its own.",
                        kind == RecordsKind::words ? "word" : "question"));
    }
    warn_of_unrepeated(records, &Record::book, "book", faults);
    warn_of_unrepeated(records, &Record::group, "group", faults);
    return records;
}

}  // namespace mazebook
