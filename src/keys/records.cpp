#include "keys/records.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/limits.h"
#include "base/spelling.h"
#include "base/text.h"

namespace mazebook {
namespace {

RecordFiles::File& record_file(TableFile source, RecordsKind kind, Reading& reading) {
    RecordFiles::File& file = reading.records.files[{source.file, source.encoding, source.sheet, kind}];
    // A workbook's digits are 0 to 9, which Arabic's own mark does not go with.
    source.decimal_mark = reading.decimal_mark == "٫" ? "." : reading.decimal_mark;
    // The books of a series may differ in language, but have the same rows.
    if (!file.records.empty() && file.decimal_mark == source.decimal_mark) return file;
    const std::string bytes = reading.files->read(source.file, records_noun(kind), limits::kClassListBytes,
                                                  source.places.of("file"));
    file.records = read_records(bytes, source, kind, reading.faults);
    file.decimal_mark = source.decimal_mark;
    file.used.resize(file.records.size());
    file.in_a_book.resize(file.records.size());
    return file;
}

struct RecordsKeys {
    TableFile source;
};

}  // namespace

Reader<std::vector<Record>> records_value(RecordsKind kind) {
    const std::string name = kind == RecordsKind::words ? "words" : "questions";
    Group<RecordsKeys> group(fmt::format("`{{file: {}.csv}}`", name), name + "_file");
    add_table_keys(group, &RecordsKeys::source,
                   fmt::format("A {}, as plain text, CSV, .xlsx or .ods", records_noun(kind)), name + ".csv");
    return {group.form(), [group, kind, name](const Node& node, Reading& reading) {
                RecordsKeys keys;
                const KeysRead read = group.read(node, keys, reading);
                if (!read.clean) return std::vector<Record>();
                if (!read.places.given("file")) {
                    throw Refusal(node.place, R"("file" is missing here)",
                                  fmt::format("Write it like this: {{file: {}.csv}}", name));
                }
                keys.source.places = read.places;
                return records_for_section(keys.source, kind, reading);
            }};
}

std::vector<Record> records_for_section(const TableFile& source, RecordsKind kind, Reading& reading) {
    RecordFiles::File& file = record_file(source, kind, reading);
    RecordFiles& wanted = reading.records;
    std::vector<Record> chosen;
    if (!wanted.group) {
        const Record& first = file.records.front();
        std::ranges::copy_if(file.records, std::back_inserter(chosen), [&](const Record& record) {
            return record.book == first.book && record.group == first.group;
        });
        return chosen;
    }
    std::map<std::pair<std::string_view, std::optional<int>>, bool>
        in_book;  // by cell, since a few values fill many rows
    const auto own_week = std::ranges::find_if(
        file.records, [&](const Record& record) { return record.is_only_week_of(wanted.book); });
    for (std::size_t at = 0; at < file.records.size(); ++at) {
        const Record& record = file.records[at];
        const auto [known, is_new] = in_book.try_emplace({record.book, record.week});
        if (is_new) {
            known->second = own_week != file.records.end() && record.week
                                ? record.week == own_week->week
                                : record.is_for_book(wanted.book, wanted.book_number);
        }
        if (!known->second) continue;
        file.in_a_book[at] = true;
        wanted.differs_by_group |= !record.group.empty();
        if (!record.is_for_group(*wanted.group)) continue;
        file.used[at] = true;
        chosen.push_back(record);
    }
    if (chosen.empty()) throw NoRecords(source.places.of("file"));
    return chosen;
}

void warn_of_unused_records(Reading& reading) {
    // A book or a section with a fault has used none.
    if (reading.faults.failed()) return;
    for (const auto& [key, file] : reading.records.files) {
        // Each kind of unused row, by what it is for, with its first row and its count.
        std::vector<std::pair<std::string, std::size_t>> firsts;
        std::map<std::string, int> counts;
        for (std::size_t at = 0; at < file.records.size(); ++at) {
            const Record& record = file.records[at];
            if (file.used[at] || (record.book.empty() && record.group.empty())) continue;
            const bool by_group = file.in_a_book[at] || record.book.empty();
            const std::string owner =
                by_group ? "the group " + in_quotes(record.group) : "the book " + in_quotes(record.book);
            if (++counts[owner] == 1) firsts.emplace_back(owner, at);
        }
        for (const auto& [owner, at] : firsts) {
            const int more = counts[owner] - 1;
            const Record& record = file.records[at];
            const bool by_group = file.in_a_book[at] || record.book.empty();
            reading.faults.add(
                {Severity::warning,
                 record.place,
                 fmt::format("no section uses this row, which is for {}{}", owner,
                             more > 0 ? fmt::format(", or {} like it", counted(more, "more row")) : ""),
                 file.in_a_book[at]
                     ? R"(Check its spelling against the class's "groups", and the "for" of the section.)"
                     : R"(A book is named as in "books", or by its number. Check its spelling, and the count of books.)",
                 "unused-rows",
                 {by_group ? std::pair{"group", record.group} : std::pair{"book", record.book}}});
        }
    }
}

}  // namespace mazebook
