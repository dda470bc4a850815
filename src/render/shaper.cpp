#include "render/shaper.h"

#include <hb.h>
#include <pango/pangocairo.h>

#include <algorithm>
#include <span>

#include "base/fault.h"
#include "base/numerals.h"
#include "base/text.h"
#include "render/font_map.h"

namespace mazebook {
namespace {

// Page numbers make new strings for ever, so the cache starts afresh at this many.
constexpr std::size_t kMostCachedLines = 8192;

// Without these, Fontconfig takes whichever font sorts first on the machine. Thai and Lao children learn
// looped letters, which the serif fonts have; Debian's Noto Looped Thai prints a tone mark on top of its
// vowel.
constexpr std::string_view kFallbackFamilies =
    ",Noto Sans,Noto Sans Arabic,Noto Sans Hebrew,Noto Serif Thai,Noto Serif Lao";

bool has_letter_running(std::string_view text, bool right_to_left) {
    return std::ranges::any_of(code_points(text), [&](char32_t point) {
        const auto script =
            hb_script_from_iso15924_tag(g_unicode_script_to_iso15924(g_unichar_get_script(point)));
        return g_unichar_isalpha(point) != 0 &&
               (hb_script_get_horizontal_direction(script) == HB_DIRECTION_RTL) == right_to_left;
    });
}

bool is_unknown(const PangoGlyphInfo& info) { return (info.glyph & PANGO_GLYPH_UNKNOWN_FLAG) != 0; }

std::span<const PangoGlyphInfo> glyphs_of(const PangoGlyphItem& item) {
    return {item.glyphs->glyphs, static_cast<std::size_t>(item.glyphs->num_glyphs)};
}

std::vector<cairo_text_cluster_t> clusters_of(PangoGlyphItem& item, const std::string& line) {
    std::vector<cairo_text_cluster_t> clusters;
    PangoGlyphItemIter at;
    for (gboolean more = pango_glyph_item_iter_init_start(&at, &item, line.c_str()); more != 0;
         more = pango_glyph_item_iter_next_cluster(&at)) {
        const int step = at.start_glyph < at.end_glyph ? 1 : -1;
        int drawn = 0;
        for (int glyph = at.start_glyph; glyph != at.end_glyph; glyph += step) {
            if (glyphs_of(item)[glyph].glyph != PANGO_GLYPH_EMPTY) ++drawn;
        }
        clusters.push_back({at.end_index - at.start_index, drawn});
    }
    return clusters;
}

void add_run(PangoGlyphItem& item, const std::string& text, ShapedLine& line) {
    GlyphRun run;
    for (const PangoGlyphInfo& info : glyphs_of(item)) {
        if (info.glyph != PANGO_GLYPH_EMPTY) {
            if (is_unknown(info))
                line.missing += static_cast<char32_t>(info.glyph & ~PANGO_GLYPH_UNKNOWN_FLAG);
            // Glyph 0 is a font's own sign for a character that it lacks.
            run.glyphs.push_back({is_unknown(info) ? 0 : info.glyph,
                                  line.extent.advance + pango_units_to_double(info.geometry.x_offset),
                                  pango_units_to_double(info.geometry.y_offset)});
        }
        line.extent.advance += pango_units_to_double(info.geometry.width);
    }
    if (run.glyphs.empty() || item.item->analysis.font == nullptr) return;
    auto* font = PANGO_CAIRO_FONT(item.item->analysis.font);
    run.font.reset(cairo_scaled_font_reference(pango_cairo_font_get_scaled_font(font)));
    if (!run.font) throw Failure("an installed font could not be read");
    run.text = text.substr(item.item->offset, item.item->length);
    run.clusters = clusters_of(item, text);
    run.right_to_left = item.item->analysis.level % 2 != 0;
    line.add(std::move(run));
}

}  // namespace

void ShapedLine::add(GlyphRun run) {
    cairo_text_extents_t own;
    cairo_scaled_font_glyph_extents(run.font.get(), run.glyphs.data(), static_cast<int>(run.glyphs.size()),
                                    &own);
    const Box box{run.glyphs.front().x + own.x_bearing, run.glyphs.front().y + own.y_bearing, own.width,
                  own.height};
    Box& ink = extent.ink;
    if (box.width > 0)
        ink = ink.width > 0 ? ink.including(box.corner()).including({box.right(), box.bottom()}) : box;
    runs.push_back(std::move(run));
}

FontOptions unhinted_options() {
    FontOptions options(cairo_font_options_create());
    cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
    return options;
}

std::string printable(std::string_view text) {
    if (std::ranges::all_of(text, [](char byte) { return byte >= ' ' && byte <= '~'; }))
        return std::string(text);
    std::u32string points;
    char32_t previous = 0;
    for (const char32_t point : code_points(text)) {
        const bool noncharacter = (point & 0xFFFE) == 0xFFFE || (point >= 0xFDD0 && point <= 0xFDEF);
        if (std::u32string_view(U"\n\r\u2028\u2029").find(point) != std::u32string_view::npos) {
            if (point != '\n' || previous != '\r') points += '\n';
        } else if (g_unichar_iscntrl(point) != 0) {
            points += ' ';
        } else {
            points += noncharacter ? U'\uFFFD' : point;
        }
        previous = point;
    }
    return utf8(points);
}

Shaper::Shaper(const TextSetting& setting)
    : right_to_left_(setting.right_to_left),
      font_map_(make_font_map(setting)),
      context_(pango_font_map_create_context(font_map_.get())) {
    pango_cairo_context_set_font_options(context_.get(), unhinted_options().get());
    pango_cairo_context_set_resolution(context_.get(), 72);
    pango_context_set_round_glyph_positions(context_.get(), FALSE);
    pango_context_set_language(context_.get(), pango_language_from_string(setting.language.c_str()));
    pango_context_set_base_dir(context_.get(), right_to_left_ ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR);
}

std::shared_ptr<const ShapedLine> Shaper::shape(const std::string& text, const Font& font) {
    const std::scoped_lock lock(mutex_);
    std::string key = font.family + '\0' + (font.bold ? 'b' : 'r') + text;
    if (const auto found = cache_.find(key); found != cache_.end()) return found->second;
    if (cache_.size() >= kMostCachedLines) cache_.clear();
    auto line = std::make_shared<const ShapedLine>(lay_out(printable(text), font));
    cache_.emplace(std::move(key), line);
    return line;
}

ShapedLine Shaper::lay_out(std::string text, const Font& font) {
    std::ranges::replace(text, '\n', ' ');
    const bool keeps_direction = has_letter_running(text, right_to_left_);
    if (right_to_left_ || has_letter_running(text, true)) text = with_sums_from_left(text);
    const Handle<PangoFontDescription, pango_font_description_free> description(pango_font_description_new());
    pango_font_description_set_family(description.get(),
                                      printable(font.family).append(kFallbackFamilies).c_str());
    pango_font_description_set_weight(description.get(), font.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_size(description.get(), pango_units_from_double(kShapingSize));

    const Object<PangoLayout> layout(pango_layout_new(context_.get()));
    pango_layout_set_font_description(layout.get(), description.get());
    // A line that is wholly in the other direction keeps its own, so that its full stop is at its end.
    pango_layout_set_auto_dir(layout.get(), keeps_direction ? FALSE : TRUE);
    pango_layout_set_text(layout.get(), text.c_str(), -1);

    ShapedLine line;
    for (const GSList* run = pango_layout_get_line_readonly(layout.get(), 0)->runs; run != nullptr;
         run = run->next) {
        add_run(*static_cast<PangoGlyphItem*>(run->data), text, line);
    }
    return line;
}

bool Shaper::family_has(const std::string& family, char32_t point) const {
    const std::scoped_lock lock(mutex_);
    using Description = Handle<PangoFontDescription, pango_font_description_free>;
    const Description wanted(pango_font_description_from_string((family + ", 64").c_str()));
    const Object<PangoFont> font(pango_context_load_font(context_.get(), wanted.get()));
    if (!font) return false;
    const Description found(pango_font_describe(font.get()));
    return family == pango_font_description_get_family(found.get()) &&
           pango_font_has_char(font.get(), point) != 0;
}

std::vector<std::string> Shaper::families() const {
    const std::scoped_lock lock(mutex_);
    PangoFontFamily** list = nullptr;
    int count = 0;
    pango_font_map_list_families(font_map_.get(), &list, &count);
    const Handle<void, g_free> owner(static_cast<void*>(list));
    std::vector<std::string> names;
    for (PangoFontFamily* family : std::span(list, count))
        names.emplace_back(pango_font_family_get_name(family));
    return names;
}

std::shared_ptr<Shaper> shared_shaper(const TextSetting& setting) {
    static std::mutex mutex;
    static std::vector<std::pair<TextSetting, std::weak_ptr<Shaper>>> known;
    const std::scoped_lock lock(mutex);
    std::erase_if(known, [](const auto& entry) { return entry.second.expired(); });
    for (const auto& [own, shaper] : known) {
        if (std::shared_ptr<Shaper> alive = own == setting ? shaper.lock() : nullptr) return alive;
    }
    auto shaper = std::make_shared<Shaper>(setting);
    known.emplace_back(setting, shaper);
    return shaper;
}

std::unique_lock<std::mutex> Shaper::hold() const { return std::unique_lock(mutex_); }

}  // namespace mazebook
