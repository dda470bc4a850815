// Text through Pango, in any script.
#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "base/fault.h"
#include "base/files.h"
#include "frame/typesetter.h"

namespace mazebook {

// Makes a font file usable and returns its family. Call it while no text is being set, and before making the
// typesetter that will use it. Throws a Refusal at `place` if the file is not a font.
std::string add_font_file(const std::filesystem::path& file, const Place& place,
                          const Files& files = disk_files());

// How a book's text is set: the language picks among regional forms of letters, and the direction orders a
// line that mixes scripts.
struct TextSetting {
    std::string language = "en";
    bool right_to_left = false;
};

std::unique_ptr<Typesetter> make_typesetter(const TextSetting& setting);

// A whole sentence that names the font to install for a character that Typesetter::missing reported.
std::string font_advice(char32_t missing);

}  // namespace mazebook
