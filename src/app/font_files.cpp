#include "app/font_files.h"

#include <utility>

#include "render/fonts.h"

namespace mazebook {

void load_fonts(Style& style, const Files& files, Faults& faults) {
    for (const auto& [key, font] :
         {std::pair{"font", &style.font}, std::pair{"heading_font", &style.heading_font}}) {
        if (font->file.empty()) continue;
        try {
            if (check_font_file(font->file, style.places.of(key), files) == FontKind::plain) {
                font->file = files.on_disk(font->file);
                font->family = family_of_file(font->file);
                continue;
            }
            faults.warn(style.places.of(key), "this is a colour font, so another is used",
                        "Colour fonts print as coarse pictures. Name the font's plain form, if it has one.");
        } catch (const Refusal& refusal) {
            faults.add(refusal.fault());
        }
        *font = {.family = "Noto Sans"};
    }
}

}  // namespace mazebook
