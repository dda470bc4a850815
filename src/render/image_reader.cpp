#include "render/image_reader.h"

#include <fmt/format.h>

#include <map>
#include <mutex>

#include "base/files.h"
#include "base/limits.h"
#include "base/paths.h"
#include "base/text.h"
#include "render/image_header.h"
#include "render/stencils.h"

namespace mazebook {
namespace {

constexpr std::string_view kStencilFamily = "Noto Sans";

Refusal image_refusal(const Image& image, const Place& place, std::string_view trouble, std::string hint) {
    return {place, fmt::format("the image \"{}\" {}", image.name, trouble), std::move(hint)};
}

Refusal damage_refusal(const Image& image, const Place& place, const DamagedImage& damage) {
    return image_refusal(image, place, fmt::format("is damaged or cut short ({})", damage.what()),
                         "Open it in a drawing program, and save it again as PNG, JPEG or SVG.");
}

Image read_image(const Files& files, const ImageSource& source) {
    if (source.builtin.empty()) {
        return {.name = path_text(source.file),
                .bytes = files.read(source.file, "image", limits::kImageBytes, source.place)};
    }
    const std::optional<std::string_view> text = builtin_text(source.kind, source.builtin);
    if (!text) {
        throw Refusal(source.place, fmt::format("there is no built-in picture \"{}\"", source.builtin),
                      fmt::format("The choices are {}.", listed(builtin_names(source.kind))));
    }
    return {.name = source.builtin, .bytes = std::string(*text)};
}

Image::Format checked_format(const Image& image, const Place& place) {
    if (image.bytes.empty())
        throw image_refusal(image, place, "is an empty file", "Save or download it again.");
    const std::optional<ImageHeader> header = read_image_header(image.bytes);
    if (!header) {
        throw image_refusal(
            image, place, "is not a PNG, JPEG or SVG file",
            "Save it as one of those from a drawing program. A new name does not change its kind.");
    }
    if (header->height > 0 && header->width > limits::kImagePixels / header->height) {
        throw image_refusal(
            image, place,
            fmt::format("is {} by {} pixels, over the limit of {} megapixels", with_commas(header->width),
                        with_commas(header->height), limits::kImagePixels / 1'000'000),
            "Make it smaller: 2,000 pixels across is plenty.");
    }
    if (!header->whole) {
        throw image_refusal(image, place, "is cut short: its end is missing",
                            "Save, copy or download it again.");
    }
    return header->format;
}

Image sound_image(const Files& files, const ImageSource& source) {
    Image image = read_image(files, source);
    image.format = checked_format(image, source.place);
    try {
        const std::unique_ptr<Artwork> artwork = decode_image(image, kCheckPixels);
        if (shows_nothing(*artwork)) {
            throw image_refusal(
                image, source.place, "is blank",
                image.format == Image::Format::svg
                    ? "Draw in the file itself: other files that an SVG links to are never opened."
                    : "Use a dark picture on white, or any picture on a transparent background.");
        }
        image.size = artwork->size();
    } catch (const DamagedImage& damage) {
        throw damage_refusal(image, source.place, damage);
    }
    return image;
}

// One lock serves every thread, which also keeps to one large picture in memory at a time.
class CairoImageReader final : public ImageReader {
public:
    explicit CairoImageReader(const Files& files) : files_(files) {}

    std::shared_ptr<const Image> load(const ImageSource& source) const override {
        const std::scoped_lock lock(mutex_);
        const Builtin kind = source.builtin.empty() ? Builtin::shape : source.kind;  // a file has no kind
        std::shared_ptr<const Image>& image = images_[{kind, source.builtin, source.file}];
        if (!image) image = std::make_shared<const Image>(sound_image(files_, source));
        return image;
    }

    Stencil stencil(const Image& image, const Place& place) const override {
        const std::scoped_lock lock(mutex_);
        try {
            Stencil traced = trace_artwork(*decode_image(image, 2 * kCheckPixels));
            if (!traced.pixels.empty()) return traced;
        } catch (const DamagedImage& damage) {
            throw damage_refusal(image, place, damage);
        }
        throw image_refusal(
            image, place, "is blank, or too pale to make a shape",
            "Use a dark shape on white, or a shape of any colour on a transparent background.");
    }

    Stencil stencil(const std::string& text, const Place& place) const override {
        const std::scoped_lock lock(mutex_);
        if (!shaper_) shaper_.emplace(TextSetting{});
        const auto line = shaper_->shape(text, {.family = std::string(kStencilFamily), .bold = true});
        if (!line->missing.empty()) {
            const char32_t point = line->missing.front();
            throw Refusal(place,
                          fmt::format("no installed font has \"{}\" (U+{:04X}), so it cannot become a shape",
                                      utf8({&point, 1}), static_cast<std::uint32_t>(point)),
                          font_advice(point));
        }
        Stencil traced = trace_letters(*line);
        if (traced.pixels.empty()) {
            throw Refusal(place, "the text for this shape is blank",
                          "Give a letter or a short word, such as {text: A}.");
        }
        return traced;
    }

private:
    const Files& files_;
    mutable std::mutex mutex_;
    mutable std::map<std::tuple<Builtin, std::string, std::filesystem::path>, std::shared_ptr<const Image>>
        images_;
    mutable std::optional<Shaper>
        shaper_;  // most books have no letters for shapes, and a font map takes time
};

}  // namespace

std::unique_ptr<ImageReader> make_image_reader(const Files& files) {
    return std::make_unique<CairoImageReader>(files);
}

}  // namespace mazebook
