#include "tables/row_warnings.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/spelling.h"
#include "base/text.h"

namespace mazebook {
namespace {

// The message, in which {0} is the cell and {1} its text, and the hint.
std::pair<const char*, const char*> wording_of(RowWarning sort) {
    switch (sort) {
        case RowWarning::unknown_format:
            return {
                "the format of cell {0} is not understood, so it is read as {1}",
                "Give the cell a plainer format, or type what it should say with an apostrophe in front."};
        case RowWarning::guessed_date:
            return {"cell {0} holds the date {1}, which a spreadsheet makes of a fraction such as 1/2",
                    "Type a fraction with an apostrophe in front, as '1/2. If the date is meant, write its "
                    "month in full."};
        case RowWarning::html:
            return {
                "cell {0} holds HTML, which is printed as it stands: {1}",
                R"(Remove the tags, or put a line that says "#html:true" at the top of a file with no header.)"};
        case RowWarning::picture:
            return {"cell {0} has a picture, which is not printed",
                    "Check that the row makes sense without it."};
        case RowWarning::no_answer:
            return {"this row is left out, because it has no question with a right answer in words",
                    "Polls, open questions, cloze notes and bare pictures cannot be in a quiz."};
        case RowWarning::total:
            return {"this row is left out, because it is the total of those above", "Remove it."};
        case RowWarning::may_be_header:
            return {
                "this row is read like the others, though it looks like a header",
                R"(If it is one, write "ask" and "answer" in it, or "word" and "clue". If not, put such a line above it.)"};
        case RowWarning::numbered:
            return {"the first column only counts the rows, but is read as what is asked",
                    R"(Add a header that says which column is which, such as "number,ask,answer".)"};
        case RowWarning::uneven:
            return {
                "the file has no header and its rows differ in length, so {1} is read as a wrong answer",
                R"(If it is part of the right answer, put double quotes around the whole of that, or export with tabs. )"
                R"(If it is wrong, add the header "ask,answer,wrong".)"};
        case RowWarning::above_weeks:
            return {"this row is above the first heading, so every book gets it",
                    "If it is one book's, put a heading above it."};
        case RowWarning::beside_weeks:
            return {"cell {0} is under no week, and is not read: {1}",
                    R"(Give its column a heading such as "Week 3".)"};
        case RowWarning::one_number_or_two:
            return {
                "is {1} in cell {0} one wrong answer or several? It is read as one",
                R"(Put semicolons between several, as in "36; 48". Put one after a single number, as in "2,5;".)"};
        case RowWarning::not_an_option:
            return {"the answer {1} in cell {0} is none of its row's options, so they are all read as wrong",
                    "Check its spelling against the right option."};
        case RowWarning::label_or_text:
            return {
                "the answer {1} in cell {0} is read as an option's text, though it could be an option's "
                "place",
                "If places are meant, write them as the headers do, such as \"Option 2\"."};
        case RowWarning::place_or_number:
            return {
                "the answer {1} in cell {0} is read as an option's place, though it could be the answer "
                "itself",
                R"(If places are meant, write them as the headers do, such as "Option 2". If the options are all )"
                R"(wrong answers, head them "wrong".)"};
        case RowWarning::comma_or_semicolon:
            return {"the file is read as parted by semicolons, so {1} is one cell",
                    R"(If commas part it, add a header such as "ask,answer,wrong".)"};
        case RowWarning::above_header:
            return {"this row is left out, because a row below it reads as the header",
                    "If that row is no header, put a real one at the top."};
        case RowWarning::beyond_table:
            return {"cell {0} stands apart from the table, and is not read: {1}",
                    "If it is a wrong answer, move it beside the others."};
        case RowWarning::unread_option:
            return {"the column {1} is not read", R"(If it holds wrong answers, head it "wrong".)"};
        case RowWarning::entity:
            return {"cell {0} names a character as HTML does, and is printed as it stands: {1}",
                    "Type the character itself."};
        case RowWarning::title:
            return {"this row is left out, because it looks like the title of the weeks below it",
                    "If it is not, move it up among the other rows."};
    }
    return {"", ""};
}

}  // namespace

void RowWarnings::add(RowWarning sort, const Row& row, const std::string& where, std::string_view text) {
    Cases& cases = cases_.try_emplace(sort, Cases{row.line, std::string(text)}).first->second;
    cases.places.push_back(where.empty() ? fmt::format("row {}", row.line) : where);
}

void RowWarnings::report(const std::filesystem::path& file, Faults& faults) const {
    constexpr std::size_t kMostNamed = 12;
    for (const auto& [sort, cases] : cases_) {
        const auto [message, hint] = wording_of(sort);
        const std::size_t named = std::min(cases.places.size(), kMostNamed);
        std::vector<std::string> others(cases.places.begin() + 1,
                                        cases.places.begin() + static_cast<std::ptrdiff_t>(named));
        if (named < cases.places.size())
            others.push_back(fmt::format("{} more", cases.places.size() - named));
        faults.warn(row_place(file, cases.line),
                    fmt::format(fmt::runtime(message), cases.places.front(), in_quotes(cases.text)),
                    others.empty() ? hint : fmt::format("{} The same goes for {}.", hint, listed(others)));
    }
}

}  // namespace mazebook
