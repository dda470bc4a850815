#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "base/pattern.h"
#include "base/text.h"
#include "kinds/trail/alphabet.h"
#include "kinds/trail/labels.h"
#include "kinds/trail/trail.h"
#include "puzzle/sizing.h"

namespace mazebook {
namespace {

constexpr int kFarthestMiss = 3;

std::int64_t term_of(const CountTrail& count, int index) { return count.from + count.step * index; }

// Counting in ones leaves no number between two terms, so the decoys lie just beyond the sequence's ends.
std::vector<std::int64_t> numbers_outside(const CountTrail& count) {
    const auto [least, most] = std::minmax({term_of(count, 0), term_of(count, count.steps - 1)});
    std::vector<std::int64_t> numbers;
    for (int apart = 1; apart <= kFarthestMiss; ++apart) {
        numbers.push_back(most + apart);
        if (least - apart >= 0 || least < 0) numbers.push_back(least - apart);
    }
    return numbers;
}

std::vector<std::int64_t> near_misses(const CountTrail& count, int index) {
    if (count.is_for_beginners) {
        // Its own numbers, out of their turn. Not the one just passed, which would seem to be the same place.
        std::vector<std::int64_t> others;
        for (int other = 0; other < count.steps; ++other) {
            if (other != index && other != index - 1) others.push_back(term_of(count, other));
        }
        return others;
    }
    if (std::abs(count.step) == 1) return numbers_outside(count);
    const std::int64_t term = term_of(count, index);
    std::vector<std::int64_t> numbers;
    for (const int apart : {-3, -2, -1, 1, 2, 3}) {
        if (apart % count.step != 0 && (term + apart >= 0 || term < 0)) numbers.push_back(term + apart);
    }
    // Among the odd numbers, counted in twos, every near miss is a multiple.
    const auto is_multiple = [&](std::int64_t number) { return number % count.step == 0; };
    if (!std::ranges::all_of(numbers, is_multiple)) std::erase_if(numbers, is_multiple);
    return numbers;
}

// Not an apostrophe, a hyphen or a mark of length, which belong to no one script.
bool starts_with_letter(const std::string& label) {
    static const Pattern letter(R"(^[\p{Lu}\p{Ll}\p{Lt}\p{Lo}\p{Nd}])");
    return letter.found_in(label);
}

// The label itself if it is a letter; or else the nearest that is, looking onward first.
const std::string& nearest_letter(const std::vector<std::string>& labels, int label) {
    const auto after = std::find_if(labels.begin() + label, labels.end(), starts_with_letter);
    if (after != labels.end()) return *after;
    const auto last = std::find_if(labels.rbegin(), labels.rend(), starts_with_letter);
    return last != labels.rend() ? *last : labels[label];
}

}  // namespace

Trail::Trail(std::string word, const std::vector<std::string>& pieces)
    : form_(Form::spell), word_(std::move(word)) {
    bool after_space = false;
    for (const std::string& piece : pieces) {
        if (!is_blank(piece)) {
            if (after_space && !labels_.empty()) word_starts_.push_back(length());
            labels_.push_back(piece);
        }
        after_space = is_blank(piece);
    }
    measure();
}

Trail::Trail(const CountTrail& count, Numerals numerals)
    : form_(Form::count), count_(count), numerals_(std::move(numerals)) {
    for (int index = 0; index < count.steps; ++index) labels_.push_back(written(term_of(count, index)));
    measure();
}

Trail::Trail(const ItemTrail& items)
    : form_(Form::items), shows_pictures_(items.are_pictures), labels_(items.items) {
    measure();
}

std::vector<std::string> Trail::lookalikes(int label) const {
    if (form_ == Form::items) return labels_;
    std::vector<std::string> texts;
    if (form_ == Form::count) {
        for (const std::int64_t number : near_misses(count_, label)) texts.push_back(written(number));
        return texts;
    }
    // Another letter under the same marks, or the marks alone would show which labels belong to the word.
    std::u32string grapheme = code_points(nearest_letter(labels_, label));
    for (const char32_t letter : alphabet_of(grapheme.front())) {
        grapheme.front() = letter;
        texts.push_back(utf8(grapheme));
    }
    return texts;
}

std::string Trail::decoy(int label, Random& random) const {
    if (form_ == Form::count) return random.pick(lookalikes(label));
    // Among items, a capital may be the very thing to tell apart.
    const auto differs = [&](const std::string& text) {
        return form_ == Form::items ? text != labels_[label] : folded(text) != folded(labels_[label]);
    };
    // Some decoys are the word's own letters, out of their turn.
    const std::string& own = random.pick(labels_);
    if (random.chance(0.4) && differs(own) && (form_ == Form::items || starts_with_letter(own))) return own;
    std::vector<std::string> texts = lookalikes(label);
    random.shuffle(texts);
    return *std::ranges::find_if(texts, differs);
}

std::vector<std::string> Trail::repertoire() const {
    std::set<std::string> texts(labels_.begin(), labels_.end());
    for (int label = 0; label < length() && form_ != Form::items; ++label) {
        for (std::string& text : lookalikes(label)) texts.insert(std::move(text));
    }
    return {texts.begin(), texts.end()};
}

void Trail::measure() {
    int columns = 1;
    for (const std::string& text : form_ == Form::spell ? labels_ : repertoire()) {
        columns = std::max(columns, terminal_width(code_points(text)));
    }
    // Sizes of released seeds leave this much room for the decoys of a count in ones.
    if (form_ == Form::count && count_.step == 1)
        columns = std::max(columns, terminal_width(code_points(written(term_of(count_, count_.steps + 8)))));
    constexpr int kColumnsOfPicture = 4;
    const double width = 0.66 * (shows_pictures_ ? kColumnsOfPicture : columns) + 0.45;
    constexpr double kHeight = 1.2;
    nominal_diameter_ = std::sqrt(width * width + kHeight * kHeight);
}

KindWording Trail::wording() const {
    return {"trail",
            form_ == Form::spell ? fmt::format("the word \"{}\"", word_)
                                 : fmt::format("a trail of {}", counted(length(), "step")),
            "Shorten the trail, or remove it"};
}

bool Trail::fits(const Sizing& sizing, GridSize size) const {
    return grid_type(sizing.recipe().options.grid).cell_count(size) * sizing.recipe().copies().count >=
               length() &&
           sizing.sample_at(size).share_with_room(length()) >= 0.1;
}

std::string Trail::too_small(std::string_view size) const {
    return fmt::format("{} is too long for the route through a maze of size {}", wording().subject, size);
}

bool Trail::is_comfortable(const Sizing& sizing, GridSize size) const {
    return sizing.sample_at(size).share_with_room(length() * 3 / 2) >= 0.25;
}

void Trail::finish(Puzzle& puzzle, const Random& stream) const {
    Random random = stream.derive("labels");
    puzzle.labels = lay_labels(*this, puzzle, random);
    for (Label& label : puzzle.labels) {
        if (shows_pictures_) label.figure = {"picture", {}, label.text};
    }
}

}  // namespace mazebook
