// Reads a file of words or of questions: typed, CSV or a workbook.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tables/sheet.h"

namespace mazebook {

enum class RecordsKind : std::uint8_t { words, questions };

constexpr RecordsKind kWordsFile = RecordsKind::words;
constexpr RecordsKind kQuestionsFile = RecordsKind::questions;

struct Record {
    Place place;
    // Of a word: itself, its clue and its parts, the last two perhaps empty. Of a question: what is asked,
    // its answer, and each wrong answer. All are printable, single-spaced and in NFC.
    std::vector<std::string> values;
    std::string book;  // empty for every book
    std::string group;
    std::optional<int> week;              // where `book` is a heading, such as "Week 2: sh"
    bool is_week_counted = false;         // in the order of the file, whose numbers start again
    std::vector<std::string> also_right;  // a question's other right answers

    // A cell may name several, with commas between them. `number` is the book's place in its series, from 1.
    bool is_for_book(std::string_view name, int number) const;
    // "Spring week 1" has a heading of its own, so it does not get the first week's rows too.
    bool is_only_week_of(std::string_view name) const;
    bool is_for_group(std::string_view name) const;
};

// "file of words"
std::string_view records_noun(RecordsKind kind);
// At least one, or a Refusal.
std::vector<Record> read_records(std::string_view bytes, const TableFile& source, RecordsKind kind,
                                 Faults& faults);

}  // namespace mazebook
