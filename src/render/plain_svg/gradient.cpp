#include "render/plain_svg/gradient.h"

#include <algorithm>
#include <vector>

#include "render/plain_svg/shapes.h"
#include "render/plain_svg/values.h"

namespace mazebook::plain_svg {
namespace {

// A gradient takes what it lacks from the one that it names.
struct Inherited {
    Element settings;
    const std::vector<Element>* stops = nullptr;
};

Inherited with_inherited(const Document& document, const Element& gradient) {
    constexpr int kLongestChain = 32;
    Inherited whole;
    const Element* link = &gradient;
    for (int step = 0; link != nullptr && step < kLongestChain;
         ++step, link = document.find((*link)["href"])) {
        whole.settings.properties.insert(link->properties.begin(), link->properties.end());
        if (whole.stops == nullptr && std::ranges::count(link->children, "stop", &Element::name) > 0)
            whole.stops = &link->children;
    }
    return whole;
}

Source bare_gradient(bool linear, const Element& settings, Extent whole) {
    const auto across = [&](std::string_view key, double otherwise) {
        return length(settings[key], whole.width, otherwise);
    };
    const auto down = [&](std::string_view key, double otherwise) {
        return length(settings[key], whole.height, otherwise);
    };
    if (linear)
        return Source(cairo_pattern_create_linear(across("x1", 0), down("y1", 0), across("x2", whole.width),
                                                  down("y2", 0)));
    const Point centre{across("cx", whole.width / 2), down("cy", whole.height / 2)};
    const double measure = diagonal_measure(whole);
    return Source(cairo_pattern_create_radial(across("fx", centre.x), down("fy", centre.y),
                                              length(settings["fr"], measure), centre.x, centre.y,
                                              length(settings["r"], measure, measure / 2)));
}

}  // namespace

Source gradient_source(const Document& document, const Element& gradient, const Box& bounds, Extent viewport,
                       double opacity) {
    const auto [settings, stops] = with_inherited(document, gradient);
    const bool by_bounds = settings["gradientUnits"] != "userSpaceOnUse";
    cairo_matrix_t matrix = transform(settings["gradientTransform"]);
    const cairo_matrix_t onto_bounds{bounds.width, 0, 0, bounds.height, bounds.x, bounds.y};
    if (by_bounds) cairo_matrix_multiply(&matrix, &matrix, &onto_bounds);
    if (stops == nullptr || cairo_matrix_invert(&matrix) != CAIRO_STATUS_SUCCESS) return nullptr;

    Source source =
        bare_gradient(gradient.name == "linearGradient", settings, by_bounds ? Extent{1, 1} : viewport);
    cairo_pattern_set_matrix(source.get(), &matrix);
    if (settings["spreadMethod"] == "reflect") cairo_pattern_set_extend(source.get(), CAIRO_EXTEND_REFLECT);
    if (settings["spreadMethod"] == "repeat") cairo_pattern_set_extend(source.get(), CAIRO_EXTEND_REPEAT);
    double offset = 0;
    for (const Element& stop : *stops) {
        if (stop.name != "stop") continue;
        offset = std::max(offset, share(stop["offset"], 0));
        const Ink paint = ink(stop["stop-color"]).value_or(Ink{});
        cairo_pattern_add_color_stop_rgba(source.get(), offset, paint.colour.red, paint.colour.green,
                                          paint.colour.blue,
                                          paint.opacity * share(stop["stop-opacity"]) * opacity);
    }
    return source;
}

}  // namespace mazebook::plain_svg
