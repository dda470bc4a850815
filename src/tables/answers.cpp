#include "tables/answers.h"

#include <fmt/format.h>
#include <glib.h>

#include <algorithm>
#include <utility>

#include "base/spelling.h"
#include "base/text.h"

namespace mazebook {
namespace {

// Of options, from 0. None if the answer's cell does not point to them in that way.
using OptionPlaces = std::vector<std::size_t>;

bool names_an_option(const std::string& words) {
    static const Pattern named(
        fmt::format("^(?:{}) [1-9a-i]$", joined(layout_words(RecordLayout::Key::option), "|")));
    return named.found_in(words);
}

// Of "B) kid", where the option at that place is meant.
std::optional<std::string> text_after_label(const std::string& cell, std::size_t place) {
    static const Pattern labelled(R"(^(?|\(?([1-9a-i])\)|([a-i])[.:]) (.+)$)");
    const std::vector<std::string_view> match = labelled.groups(cell);
    if (match.empty()) return std::nullopt;
    const char label = g_ascii_tolower(match[1][0]);
    if (std::cmp_not_equal(label - (label <= '9' ? '1' : 'a'), place)) return std::nullopt;
    return std::string(match[2]);
}

// Options lose the labels that their columns give them, and an answer such as "B) kid" becomes its label.
void remove_labels(QuestionRow& question) {
    std::vector<std::string> bare;
    for (const std::string& option : question.options) {
        if (const auto text = option.empty() ? option : text_after_label(option, bare.size()))
            bare.push_back(*text);
    }
    if (bare.size() == question.options.size()) question.options = std::move(bare);
    std::string& answer = question.record.values[1];
    if (std::ranges::count(question.options, answer) > 0) return;
    for (std::size_t place = 0; place < question.options.size(); ++place) {
        const std::optional<std::string> text = text_after_label(answer, place);
        if (text && folded(*text) == folded(question.options[place]))
            answer = fmt::format("({})", static_cast<char>('a' + place));
    }
}

// So that the number of a place could as well be an answer.
bool has_small_numbers(const QuestionRow& question) {
    static const Pattern small("^(?:|1?[0-9]|20)$");
    return small.found_in(question.record.values[1]) &&
           std::ranges::all_of(question.options,
                               [](const std::string& option) { return small.found_in(option); });
}

// "B", "(b)", "Option B", "2", "1,3", "A and C". A spreadsheet may have taken "1,3" for the number 1.3.
OptionPlaces options_labelled(const QuestionRow& question, const RecordColumns& columns) {
    static const Pattern labels(R"(^\(?[1-9a-i](?:\)?(?: ?[,;./&+] ?| and | )\(?[1-9a-i])*[.)]?$)");
    std::string answer = header_words(question.record.values[1]);
    if (std::ranges::count(columns.options, answer, &OptionColumn::header) > 0 || names_an_option(answer)) {
        answer.erase(0, answer.size() - 1);
    } else if (!labels.found_in(question.record.values[1])) {
        return {};
    }
    OptionPlaces places;
    for (const std::string_view label : split(answer, ' ')) {
        if (label.size() != 1) continue;
        const std::size_t place = label[0] - (label[0] <= '9' ? '1' : 'a');
        if (place >= question.options.size() || question.options[place].empty()) return {};
        places.push_back(place);
    }
    return places;
}

std::optional<std::size_t> option_saying(const std::vector<std::string>& options, const std::string& text) {
    auto found = std::ranges::find(options, text);
    if (found == options.end()) found = std::ranges::find(options, folded(text), folded);
    return found != options.end() ? std::optional<std::size_t>(found - options.begin()) : std::nullopt;
}

OptionPlaces options_quoted(const QuestionRow& question) {
    static const Pattern separator("[;|]|,(?![0-9])");
    const std::string& answer = question.record.values[1];
    if (answer.empty()) return {};
    if (const auto whole = option_saying(question.options, answer)) return {*whole};
    OptionPlaces places;
    for (const std::string& part : parts_of(answer, separator)) {
        const auto place = option_saying(question.options, part);
        if (!place) return {};
        places.push_back(*place);
    }
    return places;
}

void take_options(QuestionRow& question, const OptionPlaces& right, bool keeps_answer) {
    Record& record = question.record;
    std::vector<std::string> texts;
    for (const std::size_t place : right) texts.push_back(question.options[place]);
    if (!keeps_answer) record.values[1] = texts.front();
    if (!texts.empty()) record.also_right.assign(texts.begin() + 1, texts.end());
    for (const std::string& option : question.options) {
        if (!option.empty() && option != record.values[1] && std::ranges::count(texts, option) == 0)
            record.values.push_back(option);
    }
}

bool has_digit_comma(std::string_view text) {
    static const Pattern comma("[0-9],[0-9]");
    return comma.found_in(text);
}

enum class DigitComma : std::uint8_t { in_one_number, between_numbers, either };

// Of a cell such as "36,48", "2,5" or "1,500".
DigitComma meaning_of_comma(const std::string& cell, const std::string& answer, bool decimal_comma) {
    static const Pattern numbers("^[-−]?[0-9][0-9./:]*(?:,[0-9][0-9./:]*)+$");
    static const Pattern thousands(
        R"(^[-−]?[0-9]{1,3}(?:,[0-9]{3})+(?:\.[0-9]+)?$|^[-−]?[0-9]{1,2}(?:,[0-9]{2})+,[0-9]{3}$)");
    static const Pattern zero_in_front(",0[0-9]");
    static const Pattern marked_in_each("^[^,]*[/:][^,]*,|[.][^,]*,[^,]*[.]");
    if (!numbers.found_in(cell)) return DigitComma::in_one_number;
    if (marked_in_each.found_in(cell)) return DigitComma::between_numbers;
    if (zero_in_front.found_in(cell)) return DigitComma::in_one_number;
    const std::ptrdiff_t commas = std::ranges::count(cell, ',');
    if (has_digit_comma(answer))
        return commas == 1 || thousands.found_in(cell) ? DigitComma::in_one_number : DigitComma::either;
    if (decimal_comma) return commas % 2 == 1 ? DigitComma::either : DigitComma::between_numbers;
    if (!thousands.found_in(cell)) return DigitComma::between_numbers;
    // A wrong answer is about as long as the right one.
    const auto digits = [](std::string_view text) {
        return std::ranges::count_if(text.substr(0, text.find('.')),
                                     [](char c) { return g_ascii_isdigit(c); });
    };
    if (digits(cell) <= digits(answer) + 1) return DigitComma::in_one_number;
    const bool are_alike = cell.find(',') >= 2 && (digits(answer) == 2 || digits(answer) == 3);
    return are_alike ? DigitComma::between_numbers : DigitComma::either;
}

}  // namespace

void settle_options(std::vector<QuestionRow>& questions, const RecordColumns& columns,
                    RowWarnings& warnings) {
    if (columns.options.empty()) return;
    std::size_t answered = 0;
    std::size_t labelled = 0;
    std::size_t quoted = 0;
    for (QuestionRow& question : questions) {
        remove_labels(question);
        answered += question.record.values[1].empty() || joined(question.options, "").empty() ? 0 : 1;
        labelled += options_labelled(question, columns).empty() ? 0 : 1;
        quoted += options_quoted(question).empty() ? 0 : 1;
    }
    // Options that are only wrong answers are neither quoted nor labelled, but for a small number by chance.
    const bool by_label =
        columns.program != nullptr ? labelled >= quoted : labelled > quoted && 4 * labelled >= 3 * answered;
    for (QuestionRow& question : questions) {
        const std::string answer = question.record.values[1];
        if (answer.empty() || joined(question.options, "").empty()) continue;
        const OptionPlaces label = options_labelled(question, columns);
        const OptionPlaces quote = options_quoted(question);
        const std::string cell = cell_name(*question.row, *columns.second);
        if (!label.empty() && (by_label || (quote.empty() && quoted > 0 && !g_ascii_isdigit(answer[0])))) {
            if (columns.program == nullptr && quoted == 0 && has_small_numbers(question))
                warnings.add(RowWarning::place_or_number, *question.row, cell, answer);
            take_options(question, label, false);
            continue;
        }
        if (by_label && quote.empty()) {
            throw Refusal(question.record.place,
                          fmt::format("the answer {} names none of this row's options", in_quotes(answer)),
                          "Give the number or the letter of the right option, or its text.");
        }
        if (quote.empty() && (quoted > 0 || (!label.empty() && !g_ascii_isdigit(answer[0])))) {
            warnings.add(RowWarning::not_an_option, *question.row, cell, answer);
        } else if (labelled == quoted && !label.empty() && !quote.empty() && label != quote) {
            warnings.add(RowWarning::label_or_text, *question.row, cell, answer);
        }
        take_options(question, quote, quote.size() <= 1);
    }
}

void settle_wrong_answers(std::vector<QuestionRow>& questions, const RecordColumns& columns,
                          bool decimal_comma, RowWarnings& warnings) {
    static const Pattern strong("[;|；]");
    static const Pattern comma(R"((?:(?<![0-9]),|,(?![0-9])|[、，،])(?![^(]*\)))");
    static const Pattern any_comma(",");
    static const Pattern decimal("^[-−]?[0-9]+,(?:[0-9]{1,2}|[0-9]{4,})(?![0-9,])");
    const bool has_decimals = std::ranges::any_of(
        questions, [](const QuestionRow& question) { return decimal.found_in(question.record.values[1]); });
    for (QuestionRow& question : questions) {
        std::vector<std::string> wrong;
        wrong.reserve(question.wrong.size());
        for (const auto& [column, text] : question.wrong) wrong.push_back(text);
        const std::string answer = question.record.values[1];
        if (wrong.size() == 1 && columns.program == nullptr) {
            const auto& [column, text] = question.wrong.front();
            DigitComma meaning = DigitComma::in_one_number;
            if (strong.found_in(text) && !strong.found_in(answer)) {
                wrong = parts_of(text, strong);
            } else if (question.row->kind(column) != CellKind::text) {
                // A spreadsheet with a decimal comma makes one number of "36,48".
                if (!has_decimals && decimal.found_in(text)) meaning = DigitComma::either;
                // And any spreadsheet one of "124,142,154".
                if (!decimal_comma && meaning_of_comma(text, answer, false) == DigitComma::between_numbers)
                    meaning = DigitComma::either;
            } else if (!comma.found_in(answer) && columns.wrong.size() == 1) {
                wrong = parts_of(text, comma);
                if (wrong.size() == 1)
                    meaning = meaning_of_comma(text, answer, decimal_comma || has_decimals);
            }
            if (meaning == DigitComma::between_numbers) wrong = parts_of(text, any_comma);
            if (meaning == DigitComma::either)
                warnings.add(RowWarning::one_number_or_two, *question.row, cell_name(*question.row, column),
                             text);
        }
        question.record.values.insert(question.record.values.end(), wrong.begin(), wrong.end());
    }
}

}  // namespace mazebook
