// The user's own font files, and advice on fonts to install.
#include "render/fonts.h"

#include <fmt/format.h>
#include <fontconfig/fontconfig.h>

#include <algorithm>
#include <array>

#include "base/files.h"
#include "base/paths.h"
#include "render/handles.h"

namespace mazebook {
namespace {

// Larger than any font in use: a collection for Chinese, Japanese and Korean is about 120 MB.
constexpr std::int64_t kMostFontBytes = std::int64_t{256} * 1024 * 1024;

struct ScriptFont {
    GUnicodeScript script;
    std::string_view family;
};

// The scripts of the package fonts-noto-core that a class list is most likely to hold.
constexpr std::array kScriptFonts{
    ScriptFont{G_UNICODE_SCRIPT_LATIN, "Noto Sans"},
    ScriptFont{G_UNICODE_SCRIPT_GREEK, "Noto Sans"},
    ScriptFont{G_UNICODE_SCRIPT_CYRILLIC, "Noto Sans"},
    ScriptFont{G_UNICODE_SCRIPT_ARABIC, "Noto Sans Arabic"},
    ScriptFont{G_UNICODE_SCRIPT_BENGALI, "Noto Sans Bengali"},
    ScriptFont{G_UNICODE_SCRIPT_DEVANAGARI, "Noto Sans Devanagari"},
    ScriptFont{G_UNICODE_SCRIPT_ETHIOPIC, "Noto Sans Ethiopic"},
    ScriptFont{G_UNICODE_SCRIPT_HEBREW, "Noto Sans Hebrew"},
    ScriptFont{G_UNICODE_SCRIPT_TAMIL, "Noto Sans Tamil"},
    ScriptFont{G_UNICODE_SCRIPT_THAI, "Noto Serif Thai"},
};

std::string install(std::string_view family, std::string_view package) {
    return fmt::format("Install the font {}: on Debian or Ubuntu, the package {}.", family, package);
}

}  // namespace

std::string add_font_file(const std::filesystem::path& file, const Place& place, const Files& files) {
    files.read(file, "font", kMostFontBytes, place);  // for its refusals: Fontconfig gives no reasons
    const std::string path = std::filesystem::absolute(file).string();
    const auto* name = reinterpret_cast<const FcChar8*>(path.c_str());
    const Handle<FcFontSet, FcFontSetDestroy> faces(FcFontSetCreate());
    FcFileScan(faces.get(), nullptr, nullptr, nullptr, name, FcTrue);
    FcChar8* family = nullptr;
    if (faces->nfont == 0 || FcPatternGetString(*faces->fonts, FC_FAMILY, 0, &family) != FcResultMatch ||
        FcConfigAppFontAddFile(nullptr, name) == FcFalse) {
        throw Refusal(
            place, fmt::format("\"{}\" is not a font", path_text(file)),
            "Name a file that ends in .ttf, .otf or .ttc. Unpack it first if it came in a zip file.");
    }
    return reinterpret_cast<const char*>(family);
}

std::string font_advice(char32_t missing) {
    const GUnicodeScript script = g_unichar_get_script(missing);
    const GUnicodeType type = g_unichar_type(missing);
    if (type == G_UNICODE_PRIVATE_USE || type == G_UNICODE_UNASSIGNED) {
        return "It is not a standard character, so type another, or give the font that has it in \"style\".";
    }
    if (type == G_UNICODE_OTHER_SYMBOL || type == G_UNICODE_MODIFIER_SYMBOL) {
        return install("Symbola", "fonts-symbola");
    }
    if (g_unichar_iswide(missing) != 0 || script == G_UNICODE_SCRIPT_HANGUL ||
        script == G_UNICODE_SCRIPT_KATAKANA) {
        return install("Noto Sans CJK", "fonts-noto-cjk");
    }
    const auto* const known = std::ranges::find(kScriptFonts, script, &ScriptFont::script);
    return install(known != kScriptFonts.end() ? known->family : "Noto Sans for its script",
                   "fonts-noto-core");
}

}  // namespace mazebook
