// What layout needs to know about text and pictures. `render` provides it, and `app` hands it in.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/image_source.h"
#include "base/stencil.h"
#include "frame/image.h"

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

// Safe to call from any thread. Each throws a Refusal at the given place if there is nothing usable.
class Artist {
public:
    Artist() = default;
    Artist(const Artist&) = delete;
    Artist& operator=(const Artist&) = delete;
    virtual ~Artist() = default;

    // The same source gives the same pointer.
    virtual std::shared_ptr<const Image> load(const ImageSource& source) const = 0;
    // Stencils are cropped to what is inside, and some hundreds of pixels across.
    virtual Stencil stencil(const Image& image, const Place& place) const = 0;
    // In heavy letters of the stencil font, which no template changes.
    virtual Stencil stencil(const std::string& text, const Place& place) const = 0;
};

}  // namespace mazebook
