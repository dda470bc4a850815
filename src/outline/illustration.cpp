#include "outline/illustration.h"

#include <glib.h>

#include <map>
#include <memory>
#include <sstream>
#include <stdexcept>
#include <string>

#include "base/exact.h"
#include "outline/clipping.h"

namespace mazebook {
namespace {

// In a drawing 100 across: a fortieth of a millimetre on a full page.
constexpr double kDrawingTolerance = 0.015;

struct SvgElement {
    std::string name;
    std::map<std::string, std::string> attributes;

    bool has(const std::string& key, std::string_view value) const {
        return attributes.contains(key) && attributes.at(key) == value;
    }
    double number(const std::string& key) const {
        return g_ascii_strtod(attributes.at(key).c_str(), nullptr);
    }
};

std::vector<SvgElement> elements_of(std::string_view svg) {
    const GMarkupParser parser{.start_element = [](GMarkupParseContext*, const char* name, const char** keys,
                                                   const char** values, void* found, GError**) {
        SvgElement& element = static_cast<std::vector<SvgElement>*>(found)->emplace_back(SvgElement{name});
        for (; *keys != nullptr; ++keys, ++values) element.attributes[*keys] = *values;
    }};
    std::vector<SvgElement> elements;
    const std::unique_ptr<GMarkupParseContext, decltype(&g_markup_parse_context_free)> context(
        g_markup_parse_context_new(&parser, {}, &elements, nullptr), g_markup_parse_context_free);
    if (g_markup_parse_context_parse(context.get(), svg.data(), static_cast<gssize>(svg.size()), nullptr) ==
        FALSE)
        throw std::invalid_argument("an outline is not XML");
    return elements;
}

// A Bézier curve from the line's last point, by de Casteljau's method.
void add_curve(Polyline& line, Polyline controls) {
    constexpr int kSteps = 64;
    controls.insert(controls.begin(), line.back());
    for (int step = 1; step <= kSteps; ++step) {
        Polyline points = controls;
        for (; points.size() > 1; points.pop_back()) {
            for (std::size_t at = 1; at < points.size(); ++at)
                points[at - 1] = between(points[at - 1], points[at], static_cast<double>(step) / kSteps);
        }
        line.push_back(points[0]);
    }
}

std::vector<Polyline> path_lines(std::string data) {
    std::ranges::replace(data, ',', ' ');
    std::istringstream text(data);
    text.imbue(std::locale::classic());
    const auto number = [&] {
        // Some libraries would read the letter of the next command as part of a number.
        std::string digits;
        text >> std::ws;
        while (g_ascii_isdigit(text.peek()) || text.peek() == '.' || (digits.empty() && text.peek() == '-'))
            digits += static_cast<char>(text.get());
        if (digits.empty()) throw std::invalid_argument("an outline's path lacks a number: " + data);
        return g_ascii_strtod(digits.c_str(), nullptr);
    };
    const auto point = [&] { return Point{number(), number()}; };
    std::vector<Polyline> lines;
    for (char command = 0; text >> command;) {
        if (command == 'M' || lines.empty()) lines.emplace_back();
        Polyline& line = lines.back();
        switch (line.empty() && command != 'M' ? '?' : command) {
            case 'M':
            case 'L': line.push_back(point()); break;
            case 'H': line.push_back({number(), line.back().y}); break;
            case 'V': line.push_back({line.back().x, number()}); break;
            case 'Q': add_curve(line, {point(), point()}); break;
            case 'C': add_curve(line, {point(), point(), point()}); break;
            case 'Z': line = closed(line); break;
            default:
                throw std::invalid_argument("an outline's path may use only M, L, H, V, Q, C and Z: " + data);
        }
    }
    return lines;
}

std::vector<Polyline> element_lines(const SvgElement& element) {
    if (element.name == "path") return path_lines(element.attributes.at("d"));
    const bool round = element.name == "circle";
    if (!round && element.name != "ellipse")
        throw std::invalid_argument("an outline may not hold " + element.name);
    constexpr int kSteps = 128;
    Polyline ring;
    for (int step = 0; step < kSteps; ++step) {
        const Point spoke = bearing(static_cast<double>(step) / kSteps);
        ring.push_back({element.number("cx") + spoke.x * element.number(round ? "r" : "rx"),
                        element.number("cy") + spoke.y * element.number(round ? "r" : "ry")});
    }
    return {closed(ring)};
}

// Over all that is there already.
void paint_element(Illustration& picture, const SvgElement& element) {
    std::vector<Polyline> lines = element_lines(element);
    for (Polyline& line : lines) line = simplified(line, kDrawingTolerance);
    const bool is_maze = element.has("class", "maze");
    if (!element.has("fill", "none")) {
        const Region shape = united(lines);
        const Region* own = is_maze                         ? &picture.area
                            : element.has("fill", "silver") ? &picture.tinted
                            : element.has("fill", "black")  ? &picture.inked
                                                            : nullptr;
        for (Region* layer : {&picture.area, &picture.tinted, &picture.inked})
            *layer = layer == own ? united(*layer, shape) : difference(*layer, shape);
        picture.lines = lines_outside(picture.lines, shape);
    }
    if (!is_maze) picture.lines.insert(picture.lines.end(), lines.begin(), lines.end());
}

// A part that is drawn up to the maze's edge leaves hairs of the maze beside it.
Region without_hairs(const Region& area) {
    constexpr double kHair = 0.3;
    return simplified(intersection(area, grown(grown(area, -kHair), 4 * kHair)), kDrawingTolerance);
}

}  // namespace

std::vector<Polyline> Illustration::everything() const {
    std::vector<Polyline> all = lines;
    for (const Region* layer : {&area, &tinted}) {
        for (const Polyline& ring : *layer) all.push_back(closed(ring));
    }
    return all;
}

Illustration Illustration::placed(const Transform& transform) const {
    return {transformed(area, transform), transformed(tinted, transform), transformed(inked, transform),
            transformed(lines, transform)};
}

Illustration illustration_of(const Region& area) {
    Region outlines = area;
    std::erase_if(outlines, [](const Polyline& ring) { return area_of(ring) < 0; });
    return {.area = area, .tinted = difference(outlines, area)};
}

Illustration illustration_of_letters(const Region& glyphs) {
    constexpr double kEm = 100;
    constexpr double kThickening = 0.022 * kEm;
    return illustration_of(
        simplified(grown(united(transformed(glyphs, {kEm})), kThickening), kDrawingTolerance));
}

Illustration read_illustration(std::string_view svg) {
    Illustration picture;
    for (const SvgElement& element : elements_of(svg)) {
        if (element.name != "svg" && element.name != "title") paint_element(picture, element);
    }
    picture.area = without_hairs(picture.area);
    // The maze draws its own outline.
    picture.lines = lines_outside(picture.lines, grown(picture.area, 4 * kDrawingTolerance));
    return picture;
}

}  // namespace mazebook
