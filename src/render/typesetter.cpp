// Measuring and line breaking for layout, from any thread.
#include <algorithm>
#include <mutex>
#include <span>

#include "base/numerals.h"
#include "base/text.h"
#include "render/fonts.h"
#include "render/shaper.h"

namespace mazebook {
namespace {

// A place between two graphemes, or the end of the text.
struct Boundary {
    std::size_t offset = 0;
    bool between_words = false;
};

// Pango lets a cursor stand inside these, but a reader takes each for one letter: a conjunct of an Indian
// script, where a virama joins two consonants, and a Thai or Lao consonant with the vowel "am".
bool are_one_letter(char32_t before, char32_t after) {
    constexpr std::u32string_view kJoiningViramas = U"\u094D\u09CD\u0ACD\u0B4D\u0C4D\u0CCD\u0D4D";
    const bool same_script = g_unichar_get_script(before) == g_unichar_get_script(after);
    return same_script &&
           (after == U'\u0E33' || after == U'\u0EB3' ||
            (kJoiningViramas.find(before) != std::u32string_view::npos && g_unichar_isalpha(after) != 0));
}

std::vector<Boundary> boundaries_of(const std::string& text, PangoLanguage* language) {
    std::vector<PangoLogAttr> attributes(g_utf8_strlen(text.c_str(), -1) + 1);
    pango_get_log_attrs(text.c_str(), static_cast<int>(text.size()), -1, language, attributes.data(),
                        static_cast<int>(attributes.size()));
    std::vector<Boundary> boundaries;
    const char* at = text.c_str();
    for (const PangoLogAttr& attribute : std::span(attributes).subspan(1)) {
        const char32_t before = g_utf8_get_char(at);
        at = g_utf8_find_next_char(at, nullptr);
        if (attribute.is_cursor_position == 0 || (*at != 0 && are_one_letter(before, g_utf8_get_char(at))))
            continue;
        boundaries.push_back(
            {static_cast<std::size_t>(at - text.c_str()), attribute.is_line_break != 0 || *at == 0});
    }
    return boundaries;
}

std::string without_trailing_space(std::string text) {
    text.erase(text.find_last_not_of(' ') + 1);
    return text;
}

class PangoTypesetter final : public Typesetter {
public:
    explicit PangoTypesetter(const TextSetting& setting)
        : language_(pango_language_from_string(setting.language.c_str())),
          right_to_left_(setting.right_to_left),
          font_files_(setting.font_files),
          shaper_(shared_shaper(setting)) {}

    TextExtent measure(const std::string& text, const Font& font) const override {
        const TextExtent shaped = shaper_->shape(text, font)->extent;
        const Transform to_size{font.size / kShapingSize};
        return {shaped.advance * to_size.scale, to_size(shaped.ink)};
    }

    std::vector<std::string> wrap(const std::string& text, const Font& font, double width) const override {
        const std::string whole = printable(text);
        std::vector<std::string> lines;
        for (std::size_t start = 0; start < whole.size();) {
            const std::size_t end = std::min(whole.find('\n', start), whole.size());
            wrap_paragraph(without_trailing_space(whole.substr(start, end - start)), font, width, lines);
            start = end + 1;
        }
        return lines;
    }

    std::vector<std::string> graphemes(const std::string& text) const override {
        const std::string whole = printable(text);
        std::vector<std::string> pieces;
        std::size_t start = 0;
        for (const Boundary& boundary : boundaries(whole)) {
            pieces.push_back(whole.substr(start, boundary.offset - start));
            start = boundary.offset;
        }
        return pieces;
    }

    std::u32string missing(const std::string& text, const Font& font) const override {
        std::u32string once_each;
        for (const char32_t point : shaper_->shape(text, font)->missing) {
            if (once_each.find(point) == std::u32string::npos) once_each += point;
        }
        return once_each;
    }

    bool has_family(const std::string& family) const override {
        if (std::ranges::find(font_files_, family, family_of_file) != font_files_.end()) return true;
        const std::string wanted = folded(family);
        return std::ranges::any_of(shaper_->families(),
                                   [&](const std::string& name) { return folded(name) == wanted; });
    }

private:
    std::vector<Boundary> boundaries(const std::string& text) const {
        const std::unique_lock lock = shaper_->hold();
        return boundaries_of(text, language_);
    }

    // Each candidate line is measured as it will be drawn, since letters join and kern differently at a
    // break.
    void wrap_paragraph(const std::string& text, const Font& font, double width,
                        std::vector<std::string>& lines) const {
        if (text.empty() || measure(text, font).advance <= width) {
            lines.push_back(text);
            return;
        }
        std::vector<Boundary> all = boundaries(text);
        // Half a sum on each of two lines would not read from the left in a right-to-left book.
        for (const std::string_view sum : right_to_left_ ? sums_in(text) : std::vector<std::string_view>()) {
            const std::size_t first = sum.data() - text.data();
            if (measure(std::string(sum), font).advance > width) continue;
            for (Boundary& boundary : all)
                boundary.between_words &= boundary.offset <= first || boundary.offset >= first + sum.size();
        }
        std::size_t start = 0;
        const auto line_to = [&](const Boundary& end) {
            return without_trailing_space(text.substr(start, end.offset - start));
        };
        const auto fits = [&](const Boundary& end) { return measure(line_to(end), font).advance <= width; };
        for (auto first = all.begin(); first != all.end();) {
            auto last = all.end();
            for (auto at = first; at != all.end(); ++at) {
                if (!at->between_words) continue;
                if (!fits(*at)) break;
                last = at;
            }
            if (last == all.end()) {
                // One word is too long. A line takes a grapheme even where that does not fit.
                last = first;
                while (last + 1 != all.end() && fits(last[1])) ++last;
                while (last + 1 != all.end() && text[last->offset] == ' ') ++last;
            }
            lines.push_back(line_to(*last));
            start = last->offset;
            first = last + 1;
        }
    }

    PangoLanguage* language_;  // Pango keeps these for good
    bool right_to_left_;
    std::vector<std::filesystem::path> font_files_;
    std::shared_ptr<Shaper> shaper_;
};

}  // namespace

std::unique_ptr<Typesetter> make_typesetter(const TextSetting& setting) {
    return std::make_unique<PangoTypesetter>(setting);
}

}  // namespace mazebook
