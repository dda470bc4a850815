#include "render/image_check.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/colour.h"
#include "base/limits.h"
#include "base/text.h"
#include "render/image_header.h"
#include "render/pixels.h"
#include "render/stencils.h"
#include "render/svg/survey.h"

namespace mazebook {
namespace {

constexpr std::string_view kSaveAsPng =
    "Export it as a PNG from a drawing program, and name that file instead.";

void check_pixel_count(const ImageHeader& header, std::string_view verb, const Image& image,
                       const Place& place) {
    if (header.height == 0 || header.width <= limits::kImagePixels / header.height) return;
    throw image_refusal(
        image, place,
        fmt::format("{} {} by {} pixels, over the limit of {} megapixels", verb, with_commas(header.width),
                    with_commas(header.height), limits::kImagePixels / 1'000'000),
        "Make it smaller: 2,000 pixels across is plenty.");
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
    check_pixel_count(*header, "is", image, place);
    if (!header->whole) {
        throw image_refusal(image, place, "is cut short: its end is missing",
                            "Save, copy or download it again.");
    }
    return header->format;
}

std::int64_t embedded_pixels(const SvgSurvey& survey) {
    std::int64_t pixels = 0;
    for (const ImageHeader& picture : survey.embedded) pixels += picture.width * picture.height;
    return pixels;
}

void check_svg_limits(const SvgSurvey& survey, const Image& image, const Place& place) {
    for (const ImageHeader& picture : survey.embedded)
        check_pixel_count(picture, "holds a picture of", image, place);
    const auto check = [&](double found, std::int64_t most, std::string_view what) {
        if (found <= static_cast<double>(most)) return;
        throw image_refusal(image, place, fmt::format("has more than {} {}, which is the limit", most, what),
                            std::string(kSaveAsPng));
    };
    check(static_cast<double>(embedded_pixels(survey)) / 1e6, limits::kEmbeddedPixels / 1'000'000,
          "megapixels of pictures inside it");
    check(survey.octaves, limits::kSvgOctaves, "octaves of noise in a filter");
    check(survey.layers_at_once, limits::kSvgLayers, "filters, masks or steps of a filter in use at once");
}

// The longer edge at which an SVG becomes pixels; none where it can stay as it is. Drawn into a PDF, each
// filter and mask would keep a whole layer in memory. Many of them get fewer pixels, and so a like time.
std::optional<int> flattening_size(const SvgSurvey& survey) {
    constexpr double kFullSize = 2000;
    constexpr double kLeastSize = 700;
    constexpr double kLayersAtFullSize = 32;
    if (survey.layers > 0) {
        const double share = std::sqrt(kLayersAtFullSize / std::max(survey.layers, survey.layers_at_once));
        return static_cast<int>(std::clamp(kFullSize * share, kLeastSize, kFullSize));
    }
    if (embedded_pixels(survey) > std::int64_t{kPrintPixels} * kPrintPixels) return kPrintPixels;
    return std::nullopt;
}

// "names the file "a.png", which is never opened"
std::string naming(const std::vector<std::string>& files) {
    constexpr std::size_t kMostNamed = 3;
    constexpr std::size_t kLongestName = 100;
    std::vector<std::string> names;
    for (std::size_t at = 0; at < std::min(files.size(), kMostNamed); ++at)
        names.push_back(fmt::format("\"{}\"", utf8(code_points(files[at]).substr(0, kLongestName))));
    if (files.size() > kMostNamed) names.emplace_back("others");
    return fmt::format(fmt::runtime(files.size() == 1 ? "names the file {}, which is never opened"
                                                      : "names the files {}, which are never opened"),
                       listed(names));
}

Surface whole_as_pixels(const Artwork& artwork, int long_edge) {
    return rasterise(artwork, {0, 0, artwork.size().width, artwork.size().height}, long_edge);
}

bool vanishes_on_paper(cairo_surface_t* surface) {
    return std::ranges::all_of(pixels_of(surface), [](Pixel pixel) {
        return is_nearly_white({pixel.red() / 255.0, pixel.green() / 255.0, pixel.blue() / 255.0});
    });
}

// Rounded corners or a ragged edge do not count.
bool has_clear_ground(cairo_surface_t* surface) {
    const std::span<const Pixel> pixels = pixels_of(surface);
    const std::size_t width = cairo_image_surface_get_width(surface);
    std::size_t edge = 0;
    std::size_t clear = 0;
    // One pixel in, since the outermost may be only partly covered.
    for (std::size_t at = 0; at < pixels.size(); ++at) {
        const std::size_t inward =
            std::min({at % width, width - 1 - at % width, at / width, (pixels.size() - 1 - at) / width});
        edge += inward == 1 ? 1 : 0;
        clear += inward == 1 && pixels[at].alpha() < 128 ? 1 : 0;
    }
    return 3 * clear > edge;
}

void crop_to_drawing(Image& image, const Artwork& artwork) {
    // A margin that is less than this was meant.
    constexpr double kLeastShare = 2.0 / 3;
    const std::optional<Box> part = drawn_part(artwork);
    if (!part) return;
    const Extent size{part->width * image.size.width, part->height * image.size.height};
    if (std::max(size.width, size.height) >= kLeastShare * std::max(image.size.width, image.size.height))
        return;
    image.part = part;
    image.size = size;
    image.pixels = {part->width * image.pixels.width, part->height * image.pixels.height};
}

CheckedImage decoded_and_checked(Image& image, const ImageSource& source) {
    const Place& place = source.place;
    SvgSurvey survey;
    if (image.format == Image::Format::svg) {
        survey = survey_svg(image.bytes);
        check_svg_limits(survey, image, place);
        image.bytes = std::move(survey.text);
    }
    const std::string embed = "Embed what it needs in the SVG itself, or export the whole as a PNG.";
    std::unique_ptr<Artwork> artwork;
    try {
        artwork = decode_image(image, kCheckPixels);
    } catch (const DamagedImage& damage) {
        if (survey.other_files.empty()) throw;
        throw image_refusal(
            image, place,
            fmt::format("cannot be drawn ({}), and it {}", damage.what(), naming(survey.other_files)), embed);
    }
    // The tests have seen to the rest.
    if (image.built_in && !source.cropped) {
        image.size = artwork->size();
        image.has_clear_ground = true;
        return {std::move(image)};
    }
    const std::vector<std::string> left_out = artwork->left_out();
    const std::string not_drawn =
        fmt::format("has {}, which this edition of mazebook does not draw", listed(left_out));
    const auto not_drawn_fault = [&](Severity severity, const std::string& opening) {
        Fault fault = image_refusal(image, place, opening + not_drawn, std::string(kSaveAsPng)).fault();
        fault.severity = severity;
        fault.code = "not-drawn";
        return fault;
    };
    if (shows_nothing(*artwork)) {
        if (!left_out.empty()) throw Refusal(not_drawn_fault(Severity::error, "is blank here: it "));
        if (!survey.other_files.empty())
            throw image_refusal(image, place, "is blank: it " + naming(survey.other_files), embed);
        throw image_refusal(image, place, "is blank",
                            "Use a dark picture on white, or any picture on a transparent background.");
    }
    image.size = artwork->size();
    if (image.format != Image::Format::svg) {
        const ImageHeader header = *read_image_header(image.bytes);
        image.pixels = {static_cast<double>(header.width), static_cast<double>(header.height)};
        if ((header.width > header.height) != (image.size.width > image.size.height))
            std::swap(image.pixels.width, image.pixels.height);
    }
    if (source.cropped) crop_to_drawing(image, *artwork);

    std::vector<Fault> warnings;
    const auto warn = [&](std::string_view trouble, std::string hint) {
        warnings.push_back(image_refusal(image, place, trouble, std::move(hint)).fault());
        warnings.back().severity = Severity::warning;
    };
    if (!left_out.empty()) warnings.push_back(not_drawn_fault(Severity::warning, ""));
    if (!survey.other_files.empty()) warn(naming(survey.other_files) + ", so a part may be missing", embed);
    // A shape is traced, in any colour, and is never printed itself.
    if (source.kind != Builtin::shape) {
        const std::optional<int> flat_size = flattening_size(survey);
        const Surface pixels = whole_as_pixels(*artwork, flat_size.value_or(kCheckPixels / 2));
        image.has_clear_ground = has_clear_ground(pixels.get());
        if (vanishes_on_paper(pixels.get())) {
            warn("is white or nearly so, and will not show on white paper",
                 "Use a dark version of the picture, or draw a dark line round it.");
        }
        if (flat_size) {
            image.format = Image::Format::png;
            image.bytes = png_of(pixels.get());
        }
    }
    return {std::move(image), std::move(warnings)};
}

}  // namespace

CheckedImage checked_image(Image image, const ImageSource& source) {
    image.format = checked_format(image, source.place);
    try {
        return decoded_and_checked(image, source);
    } catch (const DamagedImage& damage) {
        throw damage_refusal(image, source.place, damage);
    }
}

Refusal image_refusal(const Image& image, const Place& place, std::string_view trouble, std::string hint) {
    return {place, fmt::format("the image \"{}\" {}", image.name, trouble), std::move(hint)};
}

Refusal damage_refusal(const Image& image, const Place& place, const DamagedImage& damage) {
    return image_refusal(image, place, fmt::format("is damaged or cut short ({})", damage.what()),
                         "Open it in a drawing program, and save it again as PNG, JPEG or SVG.");
}

}  // namespace mazebook
