#include "kinds/shared/code.h"

#include <algorithm>
#include <set>

#include "base/spelling.h"
#include "kinds/shared/label_text.h"

namespace mazebook {

CodeRule code_rule(const BookSpec& book, const SectionSpec& section, GridSize usual_size,
                   bool holds_letters) {
    constexpr int kLongestCode = 6;
    if (!section.code.value_or(book.version->codes && book.class_set && !holds_letters)) return {};
    const std::string letters = single_spaced(book.style.words.code_letters);
    const std::vector<std::string_view> given = split(letters, ' ');
    const std::set<std::string> different(given.begin(), given.end());
    if (different.size() < kLongestCode) {
        throw Refusal(book.style.places.of("words"),
                      "code_letters needs six different letters or more, with spaces between",
                      "Write them like this: code_letters: B D H L M T");
    }
    const auto [columns, rows] = section.options.size.value_or(usual_size);
    return {{different.begin(), different.end()},
            columns * rows >= 30   ? kLongestCode
            : columns * rows >= 16 ? 5
                                   : 4};
}

// No letter comes twice in a code, and the languages' own letters have no vowels, so none spells anything.
void add_code(Puzzle& puzzle, const CodeRule& rule, Random random, int skipped) {
    if (rule.length == 0) return;
    const std::vector<Cell>& route = puzzle.route;
    // One in each stretch of the route, so that the last is not known before the end.
    const int steps = static_cast<int>(route.size()) - 1 - skipped;
    std::vector<std::string> letters = rule.alphabet;
    random.shuffle(letters);
    for (int at = 0; at < rule.length; ++at) {
        const int first = at * steps / rule.length;
        const int step = first + random.below(std::max(1, (at + 1) * steps / rule.length - first));
        puzzle.code_letters.push_back({route[skipped + step], letters[at], true});
    }
    // As thickly as on the route, or the letters would show the way.
    std::vector<Cell> others;
    for (Cell cell = 0; cell < puzzle.maze.grid().cell_count(); ++cell) {
        if (std::ranges::count(route, cell) == 0) others.push_back(cell);
    }
    random.shuffle(others);
    others.resize(std::min(others.size(), (others.size() * rule.length + steps - 1) / steps));
    for (std::size_t at = 0; at < others.size(); ++at)
        puzzle.code_letters.push_back({others[at], letters[(rule.length + at) % letters.size()]});
}

KindText with_code(KindText text, int length, const Style& style) {
    if (length == 0) return text;
    text.rules.push_back({style.words.code});
    text.boxes = {.count = length, .from_right = style.right_to_left};
    return text;
}

void paint_code(Frame& frame, const Drawing& drawing, Point offset, double radius,
                const Lettering& lettering) {
    const View& view = drawing.view;
    const Style& style = lettering.style();
    // In the order of their cells, or copying the page's text would give the code.
    std::vector<Label> letters = view.puzzle.code_letters;
    std::ranges::sort(letters, {}, &Label::cell);
    const double size = std::max(1.3 * radius * view.gauge.scale,
                                 drawing.is_answer() ? least_answer_label(lettering) : kLeastLabelSize);
    for (const Label& letter : letters) {
        if (drawing.is_answer() && !letter.on_route) continue;
        const Point centre = view.to_page(view.grid().centre(letter.cell) + offset);
        Path ring;
        ring.add_circle(centre, size / 1.3);
        put_outlined(frame, std::move(ring), kWhite, std::max(kLeastPuzzleWall, 0.09 * size),
                     style.accent_colour);
        put_centred(frame, letter.text, label_font(lettering, size), centre, style.accent_colour, lettering);
    }
}

}  // namespace mazebook
