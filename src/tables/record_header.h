// Finds the header of a file of words or questions, and what each of its columns holds.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tables/layouts.h"
#include "tables/records.h"

namespace mazebook {

// One of the choices of a question.
struct OptionColumn {
    std::size_t column = 0;
    std::string header;  // as `header_words` gives it
};

struct RecordColumns {
    std::optional<std::size_t> first;   // the word, or what is asked
    std::optional<std::size_t> second;  // its clue, or the answer
    std::optional<std::size_t> parts;
    std::optional<std::size_t> book;
    std::optional<std::size_t> group;
    std::optional<std::size_t> type;
    std::vector<std::size_t> wrong;
    std::vector<OptionColumn> options;      // in the order of their numbers or letters
    const RecordLayout* program = nullptr;  // whose template the file is
};

// By the headers that the manual gives.
std::optional<std::size_t> find_usual_header(std::span<const Row> rows, RecordsKind kind);
// By those, or by any layout.
std::optional<std::size_t> find_records_header(std::span<const Row> rows, RecordsKind kind);
// With `first`, and for questions `second`, or a Refusal.
RecordColumns header_columns(const Row& header, RecordsKind kind, const Place& place, Faults& faults);
// Whether the first of the rows, which is read as the others are, is so unlike them that it may be their
// header.
bool may_be_header(std::span<const Row> rows, std::size_t first_column);

// Such as "Answer 2" beside "Correct answer", which may be right or wrong.
std::vector<std::size_t> unread_options(const Row& header, const RecordColumns& columns);

}  // namespace mazebook
