#include "app/font_files.h"

#include <utility>

#include "render/fonts.h"

namespace mazebook {

void load_fonts(Style& style, const Files& files, Faults& faults) {
    for (const auto& [key, font] :
         {std::pair{"font", &style.font}, std::pair{"heading_font", &style.heading_font}}) {
        try {
            if (!font->file.empty()) font->family = add_font_file(font->file, style.places.of(key), files);
        } catch (const Refusal& refusal) {
            faults.add(refusal.fault());
            font->family = "sans-serif";
        }
    }
}

}  // namespace mazebook
