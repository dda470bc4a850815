// What layout needs to know about text. `render` provides it, and `app` hands it in.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/geometry.h"

namespace mazebook {

struct Font {
    std::string family;
    double size = 0;  // points
    bool bold = false;
};

struct TextExtent {
    double advance = 0;
    Box ink;  // from the left end of the baseline, so `y` is mostly negative
};

// Safe to call from any thread. Text is never markup, and every measure is in proportion to the font's size.
class Typesetter {
public:
    Typesetter() = default;
    Typesetter(const Typesetter&) = delete;
    Typesetter& operator=(const Typesetter&) = delete;
    virtual ~Typesetter() = default;

    // Of one line.
    virtual TextExtent measure(const std::string& text, const Font& font) const = 0;
    // Breaks at line ends, between words, and inside a word that is too long. Lines have no trailing space.
    virtual std::vector<std::string> wrap(const std::string& text, const Font& font, double width) const = 0;
    virtual std::vector<std::string> graphemes(const std::string& text) const = 0;
    // The characters that no installed font has.
    virtual std::u32string missing(const std::string& text, const Font& font) const = 0;
    virtual bool has_family(const std::string& family) const = 0;
};

}  // namespace mazebook
