#include "kinds/shared/maths_line.h"

#include <algorithm>

#include "base/pattern.h"
#include "base/spelling.h"
#include "base/text.h"
#include "kinds/shared/label_text.h"
#include "paint/gauge.h"

namespace mazebook {
namespace {

constexpr double kTrialSize = 10;
constexpr double kLineHeight = 1.25;
constexpr double kFractionHeight = 2.15;
constexpr double kAxis = 0.35;  // over the baseline: where a minus sign and a fraction's bar lie
constexpr double kScriptSize = 0.68;
constexpr std::string_view kMathsSigns = "/^_(";

// What comes before the first of them; and a fraction's two terms, a power, a subscript or a root. A fraction
// stays on the line where stacking it could change its meaning, as in 1/x^2, 3/4m or 3/1 000.
const Pattern& markup() {
    static const Pattern pattern(
        R"(\G(.*?)(?:(?<![\pL\pN/.,])(?!\pL/\pL|(?<=\pN\h)\pN{3}/)(\p{Nd}+\p{Latin}?|\p{Latin}|\?|\([^()^_]+\)))"
        R"(/(\p{Nd}+|\p{Latin}|\?|\([^()^_]+\))(?![\pL\pN/^_]|[.,]\pN|\h\pN{3}(?![\pN/])))"
        R"(|(?<=[\pL\pN)])\^([-−]?\p{Nd}+(?:[.,]\p{Nd}++(?!\^))?|\pL|\([^()]+\)))"
        R"(|(?<=[\pL)])_(\p{Nd}+)|sqrt\(([^()]+)\)))");
    return pattern;
}

std::string without_brackets(const std::string& term) {
    return term.starts_with('(') ? term.substr(1, term.size() - 2) : term;
}

double advance_of(const std::string& text, const Lettering& lettering) {
    return lettering.typesetter().measure(text, label_font(lettering, kTrialSize)).advance / kTrialSize;
}

// From the left. In a sentence that reads from the right, each sum still reads from the left.
std::vector<std::string> runs_of(const std::string& text) {
    static const Pattern from_right(R"([\p{Arabic}\p{Hebrew}](?<=\pL))");
    std::vector<std::string> runs;
    bool was_word = false;
    for (const std::string_view token : split(text, ' ')) {
        const bool is_word = from_right.found_in(std::string(token)) && !has_maths(std::string(token));
        if (runs.empty() || is_word != was_word) runs.emplace_back();
        runs.back() = joined({runs.back(), std::string(token)}, " ");
        was_word = is_word;
    }
    std::ranges::reverse(runs);
    return runs;
}

}  // namespace

bool has_maths(const std::string& text) {
    return text.find_first_of(kMathsSigns) != std::string::npos && markup().found_in(text);
}

MathsLine::MathsLine(const std::string& text, bool sets_maths, const Lettering& lettering)
    : ems_{0, kLineHeight} {
    if (!sets_maths || !has_maths(text)) {
        const TextExtent extent = lettering.typesetter().measure(text, label_font(lettering, kTrialSize));
        pieces_.push_back({text});
        ems_.width = std::max({extent.advance, extent.ink.width, 1.0}) / kTrialSize;
        middle_ = extent.ink.centre().x / kTrialSize;
        return;
    }
    // A sum in Arabic's own digits reads from the right, with its powers and roots mirrored.
    static const Pattern arabic_digit(R"([\x{0660}-\x{0669}])");
    is_mirrored_ = arabic_digit.found_in(text);
    for (const std::string& run : is_mirrored_ ? std::vector{text} : runs_of(text)) {
        if (ems_.width > 0) ems_.width += advance_of(" ", lettering);
        add_run(run, lettering);
    }
    middle_ = ems_.width / 2;
    if (!is_mirrored_) return;
    for (Piece& piece : pieces_) piece.origin.x = ems_.width - piece.origin.x - piece.width;
    for (Polyline& rule : rules_) {
        for (Point& point : rule) point.x = ems_.width - point.x;
    }
}

void MathsLine::add_run(const std::string& text, const Lettering& lettering) {
    static const Pattern whole_part(R"(\p{Nd} $)");
    // Spaces at the ends of a piece would change sides in a book that reads from the right, and so would its
    // signs.
    const auto add_plain = [&](const std::string& plain) {
        const std::string inner(trimmed(plain));
        const double space = advance_of(" ", lettering);
        if (plain.starts_with(' ')) ems_.width += space;
        if (inner.empty()) return;
        ems_.width += add_text(inner, 0, 1, lettering);
        if (plain.ends_with(' ')) ems_.width += whole_part.found_in(plain) ? 0.2 * space : space;
    };
    std::size_t done = 0;
    while (text.find_first_of(kMathsSigns, done) != std::string::npos) {
        const std::vector<std::string_view> found = markup().groups(text, static_cast<std::ptrdiff_t>(done));
        if (found.empty()) break;
        const std::vector<std::string> parts(found.begin(), found.end());
        done += parts[0].size();
        add_plain(parts[1]);
        if (!parts[2].empty())
            add_fraction(without_brackets(parts[2]), without_brackets(parts[3]), lettering);
        if (!parts[4].empty())
            ems_.width += add_text(without_brackets(parts[4]), 0.4, kScriptSize, lettering);
        if (!parts[5].empty()) ems_.width += add_text(parts[5], -0.18, kScriptSize, lettering);
        if (!parts[6].empty()) add_root(parts[6], lettering);
        ems_.height = std::max(ems_.height, 1.45);
    }
    add_plain(text.substr(done));
}

double MathsLine::add_text(const std::string& text, double rise, double size, const Lettering& lettering) {
    static const Pattern from_right(R"([\p{Arabic}\p{Hebrew}](?<=\pL))");
    // A right-to-left mark; or a left-to-right override, and its end.
    const bool needs_override = lettering.style().right_to_left && !from_right.found_in(text);
    const std::string set = is_mirrored_ ? "\u200F" + text
                            : needs_override
                                ? utf8(std::u32string{0x202D}) + text + utf8(std::u32string{0x202C})
                                : text;
    return pieces_.emplace_back(Piece{set, {ems_.width, -rise}, size, size * advance_of(set, lettering)})
        .width;
}

void MathsLine::add_fraction(const std::string& top, const std::string& bottom, const Lettering& lettering) {
    constexpr double kTermSize = 0.92;
    constexpr double kOverhang = 0.12;
    const double left = ems_.width + 0.05;
    const double width =
        kTermSize * std::max(advance_of(top, lettering), advance_of(bottom, lettering)) + 2 * kOverhang;
    for (const auto& [term, rise] : {std::pair{top, kAxis + 0.2}, std::pair{bottom, kAxis - 0.86}}) {
        ems_.width = left + (width - kTermSize * advance_of(term, lettering)) / 2;
        add_text(term, rise, kTermSize, lettering);
    }
    rules_.push_back({{left, -kAxis}, {left + width, -kAxis}});
    ems_ = {left + width + 0.05, std::max(ems_.height, kFractionHeight)};
}

void MathsLine::add_root(const std::string& text, const Lettering& lettering) {
    const double left = ems_.width;
    const std::size_t earlier_rules = rules_.size();
    ems_.width += 0.68;
    add_run(text, lettering);
    ems_.width += 0.08;
    const bool holds_fraction = rules_.size() > earlier_rules;
    const double top = holds_fraction ? -1.45 : -0.93;
    const double foot = holds_fraction ? 0.55 : 0.05;
    if (holds_fraction) ems_.height = kFractionHeight + 0.25;
    rules_.push_back({{left + 0.04, foot - 0.41},
                      {left + 0.16, foot - 0.49},
                      {left + 0.35, foot},
                      {left + 0.58, top},
                      {ems_.width, top}});
}

void MathsLine::put(Frame& frame, Point centre, double size, Colour colour,
                    const Lettering& lettering) const {
    const Transform to_page{size, centre + Point{-middle_, kAxis} * size};
    for (const Piece& piece : pieces_) {
        Font font = label_font(lettering, size);
        font.size = size * piece.size;
        frame.items.emplace_back(Text{piece.text, font, to_page(piece.origin), colour});
    }
    Path rules;
    for (const Polyline& rule : rules_) rules.add_polyline(rule);
    if (!rules.empty())
        frame.items.emplace_back(
            Stroke{rules.transformed(to_page), std::max(kLeastPuzzleWall, 0.075 * size), colour, Cap::butt});
}

}  // namespace mazebook
