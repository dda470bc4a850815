#include "render/svg/survey.h"

#include <expat.h>
#include <fmt/format.h>
#include <gdk-pixbuf/gdk-pixbuf.h>

#include <algorithm>
#include <exception>
#include <optional>
#include <utility>

#include "base/limits.h"
#include "base/pattern.h"
#include "render/artwork.h"

namespace mazebook {
namespace {

constexpr std::size_t kDeepestElement = 256;  // as libxml2 allows; librsvg recurses over them
constexpr int kDeepestEmbedding = 8;
constexpr std::size_t kMostFilesNamed = 100;

std::string_view local_name(std::string_view name) { return name.substr(name.find(':') + 1); }

std::string_view without_padding(std::string_view text) {
    constexpr std::string_view kPadding = " \t\r\n\"'";
    text.remove_prefix(std::min(text.find_first_not_of(kPadding), text.size()));
    return text.substr(0, text.find_last_not_of(kPadding) + 1);
}

bool is_data_url(std::string_view address) {
    return g_ascii_strcasecmp(std::string(address.substr(0, 5)).c_str(), "data:") == 0;
}

// Of "data:image/png;base64,...", with no "#" part.
std::string data_of(std::string_view url) {
    const std::size_t comma = url.find(',');
    if (comma == std::string_view::npos) return {};
    const std::string_view coded = url.substr(comma + 1);
    const Handle<GBytes, g_bytes_unref> plain(
        g_uri_unescape_bytes(coded.data(), static_cast<gssize>(coded.size()), nullptr, nullptr));
    gsize size = 0;
    const auto* start = plain ? static_cast<const char*>(g_bytes_get_data(plain.get(), &size)) : nullptr;
    std::string bytes(start != nullptr ? std::string_view(start, size) : coded);  // "100%" is no escape
    static const Pattern base64(R"(;\s*base64\s*$)");
    if (bytes.size() > 1 && base64.found_in(std::string(url.substr(0, comma)))) {
        g_base64_decode_inplace(bytes.data(), &size);
        bytes.resize(size);
    }
    return bytes;
}

// In any format that GdkPixbuf reads, since librsvg hands it whatever is embedded.
ImageHeader pixel_size_of(std::string_view bytes) {
    if (const auto header = read_image_header(bytes); header && header->format != Image::Format::svg)
        return *header;
    ImageHeader header;
    const Object<GdkPixbufLoader> loader(gdk_pixbuf_loader_new());
    auto* const note_size = +[](GdkPixbufLoader* asking, int width, int height, ImageHeader* size) {
        size->width = width;
        size->height = height;
        gdk_pixbuf_loader_set_size(asking, 0, 0);  // which ends the decoding
    };
    g_signal_connect(loader.get(), "size-prepared", G_CALLBACK(note_size), &header);
    gdk_pixbuf_loader_write(loader.get(), reinterpret_cast<const guchar*>(bytes.data()), bytes.size(),
                            nullptr);
    gdk_pixbuf_loader_close(loader.get(), nullptr);
    return header;
}

void append_escaped(std::string& xml, std::string_view text) {
    for (const char byte : text) {
        if (byte == '<' || byte == '>' || byte == '&' || byte == '"') {
            xml += fmt::format("&#{};", static_cast<int>(byte));
        } else {
            xml += byte;
        }
    }
}

int count_layer_properties(std::string_view css) {
    int count = 0;
    for (std::size_t colon = css.find(':'); colon != std::string_view::npos;
         colon = css.find(':', colon + 1)) {
        const std::string_view name = without_padding(css.substr(0, colon));
        if ((name.ends_with("filter") || name.ends_with("mask")) &&
            !without_padding(css.substr(colon + 1)).starts_with("none")) {
            ++count;
        }
    }
    return count;
}

// Reads one document with Expat, which opens no file and bounds what entities expand to, and writes it out
// again as it goes.
class SvgWalk {
public:
    SvgWalk(SvgSurvey& survey, int embedding) : survey_(survey), embedding_(embedding) {}

    // The new text, if it had links to lose.
    std::optional<std::string> read(std::string_view text) {
        XML_Error error = parse(text, nullptr);
        if (error == XML_ERROR_UNKNOWN_ENCODING) {
            const Handle<gchar, g_free> converted(g_convert(text.data(), static_cast<gssize>(text.size()),
                                                            "UTF-8", encoding_.c_str(), nullptr, nullptr,
                                                            nullptr));
            if (converted) error = parse(converted.get(), "UTF-8");
        }
        if (thrown_) std::rethrow_exception(thrown_);
        if (error != XML_ERROR_NONE) {
            throw DamagedImage(fmt::format("{} on line {}", XML_ErrorString(error),
                                           XML_GetCurrentLineNumber(parser_.get())));
        }
        // Which elements a style sheet reaches is not worked out.
        if (sheet_has_layers_) survey_.layers += std::max(classed_elements_, 1);
        survey_.layers_at_once = std::max(survey_.layers_at_once, most_nested_ + most_results_);
        return changed_ ? std::optional(std::move(copy_)) : std::nullopt;
    }

private:
    // No exception may pass through Expat.
    template <auto method, typename... Arguments>
    static void handler(void* self, Arguments... arguments) noexcept {
        auto& walk = *static_cast<SvgWalk*>(self);
        if (walk.thrown_) return;
        try {
            (walk.*method)(arguments...);
            if (std::ssize(walk.copy_) > 2 * limits::kImageBytes)
                throw DamagedImage("its entities are too long");
        } catch (...) {
            walk.thrown_ = std::current_exception();
            XML_StopParser(walk.parser_.get(), XML_FALSE);
        }
    }

    XML_Error parse(std::string_view text, const char* encoding) {
        parser_.reset(XML_ParserCreate(encoding));
        XML_Parser parser = parser_.get();
        if (parser == nullptr) throw std::bad_alloc();
        XML_SetUserData(parser, this);
        XML_SetXmlDeclHandler(parser, handler<&SvgWalk::declaration>);
        XML_SetElementHandler(parser, handler<&SvgWalk::open>, handler<&SvgWalk::close>);
        XML_SetCharacterDataHandler(parser, handler<&SvgWalk::characters>);
        XML_SetProcessingInstructionHandler(parser, handler<&SvgWalk::instruction>);
        XML_SetEntityDeclHandler(parser, handler<&SvgWalk::entity>);
        XML_Parse(parser, text.data(), static_cast<int>(text.size()), XML_TRUE);
        return XML_GetErrorCode(parser);
    }

    void declaration(const char* /*version*/, const char* encoding, int /*standalone*/) {
        if (encoding != nullptr) encoding_ = encoding;
    }

    void entity(const char* /*name*/, int /*is_parameter*/, const char* /*value*/, int /*length*/,
                const char* /*base*/, const char* file, const char* /*public_id*/, const char* /*notation*/) {
        if (file != nullptr) note_address(file);
    }

    void instruction(const char* target, const char* data) {
        copy_ += fmt::format("<?{} {}?>", target, data);
        const std::string_view rest = data;
        const std::size_t href = rest.find("href=");
        if (std::string_view(target) != "xml-stylesheet" || href == std::string_view::npos) return;
        const std::string_view value = without_padding(rest.substr(href + 5));
        note_address(value.substr(0, value.find_first_of("\"'")));
    }

    void open(const char* name, const char** attributes) {
        if (open_.size() == kDeepestElement)
            throw DamagedImage(fmt::format("its groups are more than {} deep", kDeepestElement));
        const std::string_view element = local_name(name);
        if (element == "filter") results_ = 0;
        bool on_layer = false;
        copy_.append("<").append(name);
        for (; *attributes != nullptr; attributes += 2) {
            const std::string_view attribute = local_name(attributes[0]);
            std::string value = attributes[1];
            if (attribute == "href" && element == "a") {
                changed_ = true;
                continue;
            }
            if (attribute == "href") {
                if (is_drawn_from(element)) follow(value, element);
            } else {
                on_layer = note_property(attribute, value) || on_layer;
            }
            copy_.append(" ").append(attributes[0]).append("=\"");
            append_escaped(copy_, value);
            copy_ += '"';
        }
        copy_ += '>';
        const int nested = (open_.empty() ? 0 : open_.back()) + (on_layer ? 1 : 0);
        open_.push_back(nested);
        most_nested_ = std::max(most_nested_, nested);
        if (element == "style") sheet_.emplace();
    }

    void close(const char* name) {
        copy_ += fmt::format("</{}>", name);
        open_.pop_back();
        if (!sheet_) return;
        sheet_has_layers_ = sheet_has_layers_ || count_layer_properties(*sheet_) > 0;
        note_addresses(*sheet_, "url(", ")");
        note_addresses(*sheet_, "@import \"", "\"");
        note_addresses(*sheet_, "@import '", "'");
        sheet_.reset();
    }

    void characters(const char* text, int length) {
        const std::string_view piece(text, length);
        append_escaped(copy_, piece);
        if (sheet_) sheet_->append(piece);
    }

    // An editor's own notes may have an `href` too, and nothing is lost with those.
    static bool is_drawn_from(std::string_view element) {
        return element == "image" || element == "use" || element == "include" || element == "feImage" ||
               element == "pattern" || element.ends_with("Gradient");
    }

    // Whether it puts its element on a layer.
    bool note_property(std::string_view name, const std::string& value) {
        if (name == "class") ++classed_elements_;
        if (name == "result") most_results_ = std::max(most_results_, ++results_);
        if (name == "numOctaves")
            survey_.octaves = std::max(survey_.octaves, g_ascii_strtod(value.c_str(), nullptr));
        note_addresses(value, "url(", ")");
        const int layers = name == "style"
                               ? count_layer_properties(value)
                               : static_cast<int>((name == "filter" || name == "mask") && value != "none");
        survey_.layers += layers;
        return layers > 0;
    }

    void note_addresses(std::string_view css, std::string_view opening, std::string_view closing) {
        for (std::size_t at = css.find(opening); at != std::string_view::npos; at = css.find(opening)) {
            css.remove_prefix(at + opening.size());
            const std::size_t end = std::min(css.find(closing), css.size());
            note_address(css.substr(0, end));
            css.remove_prefix(end);
        }
    }

    void note_address(std::string_view address) {
        address = without_padding(address);
        const std::string_view file = address.substr(0, address.find('#'));
        std::vector<std::string>& files = survey_.other_files;
        if (!file.empty() && !is_data_url(file) && files.size() < kMostFilesNamed &&
            std::ranges::find(files, file) == files.end()) {
            files.emplace_back(file);
        }
    }

    void follow(std::string& address, std::string_view element) {
        const std::string_view url = without_padding(address);
        if (!is_data_url(url)) return note_address(url);
        const std::size_t fragment = std::min(url.find('#'), url.size());
        const std::string bytes = data_of(url.substr(0, fragment));
        const std::optional<ImageHeader> header = read_image_header(bytes);
        std::optional<std::string> unlinked;
        if (header ? header->format == Image::Format::svg : bytes.starts_with('<')) {
            if (embedding_ == kDeepestEmbedding)
                throw DamagedImage(
                    fmt::format("its drawings are embedded more than {} deep", kDeepestEmbedding));
            unlinked = SvgWalk(survey_, embedding_ + 1).read(bytes);
        }
        if (element == "image" || element == "feImage") survey_.embedded.push_back(pixel_size_of(bytes));
        if (!unlinked) return;
        const Handle<gchar, g_free> coded(
            g_base64_encode(reinterpret_cast<const guchar*>(unlinked->data()), unlinked->size()));
        address = fmt::format("data:image/svg+xml;base64,{}{}", coded.get(), url.substr(fragment));
        changed_ = true;
    }

    SvgSurvey& survey_;
    int embedding_;
    Handle<XML_ParserStruct, XML_ParserFree> parser_;
    std::exception_ptr thrown_;
    std::string encoding_;
    std::string copy_;
    bool changed_ = false;
    std::vector<int> open_;             // for each open element, the layers that it is within
    std::optional<std::string> sheet_;  // inside <style>
    bool sheet_has_layers_ = false;
    int classed_elements_ = 0;
    int most_nested_ = 0;
    int results_ = 0;  // those that the current filter keeps
    int most_results_ = 0;
};

}  // namespace

SvgSurvey survey_svg(std::string_view text) {
    SvgSurvey survey;
    std::optional<std::string> unlinked = SvgWalk(survey, 0).read(text);
    survey.text = unlinked ? std::move(*unlinked) : std::string(text);
    return survey;
}

}  // namespace mazebook
