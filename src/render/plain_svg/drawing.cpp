#include "render/plain_svg/drawing.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "base/spelling.h"
#include "render/plain_svg/document.h"
#include "render/plain_svg/gradient.h"
#include "render/plain_svg/shapes.h"
#include "render/plain_svg/values.h"

namespace mazebook::plain_svg {
namespace {

using Named = std::pair<std::string_view, const char*>;
constexpr std::array kElementsLeftOut{Named{"text", "text"}, Named{"flowRoot", "text"},
                                      Named{"image", "pictures inside it"}};
constexpr std::array kPropertiesLeftOut{
    Named{"clip-path", "clips"},      Named{"filter", "filters"},
    Named{"mask", "masks"},           Named{"marker", "markers"},
    Named{"marker-start", "markers"}, Named{"marker-mid", "markers"},
    Named{"marker-end", "markers"},   Named{"mix-blend-mode", "blended layers"}};

// An element, with those that it is drawn within.
struct Scope {
    const Element& element;
    const Scope* outer = nullptr;
    Extent viewport;
    int depth = 0;

    std::string_view inherited(std::string_view property, std::string_view otherwise = "") const {
        for (const Scope* scope = this; scope != nullptr; scope = scope->outer) {
            const std::string_view value = scope->element[property];
            if (!value.empty() && value != "inherit") return value;
        }
        return otherwise;
    }
    double across(std::string_view key, double otherwise = 0) const {
        return length(element[key], viewport.width, otherwise);
    }
    double down(std::string_view key, double otherwise = 0) const {
        return length(element[key], viewport.height, otherwise);
    }
};

std::optional<Box> view_box(const Element& element) {
    const std::vector<double> box = numbers(element["viewBox"]);
    if (box.size() != 4 || box[2] <= 0 || box[3] <= 0) return std::nullopt;
    return Box{box[0], box[1], box[2], box[3]};
}

// Fits an <svg> or a <symbol> into `room`, and gives its size in its own units.
Extent enter_viewport(cairo_t* cr, const Element& element, const Box& room) {
    const std::optional<Box> view = view_box(element);
    if (!view) {
        cairo_translate(cr, room.x, room.y);
        return room.extent();
    }
    const auto says = [fit = element["preserveAspectRatio"]](std::string_view word) {
        return fit.find(word) != std::string_view::npos;
    };
    Point scale{room.width / view->width, room.height / view->height};
    if (!says("none"))
        scale.x = scale.y = says("slice") ? std::max(scale.x, scale.y) : std::min(scale.x, scale.y);
    const Point side{says("xMin") ? 0 : says("xMax") ? 1 : 0.5, says("YMin") ? 0 : says("YMax") ? 1 : 0.5};
    const cairo_matrix_t fitting{
        scale.x,
        0,
        0,
        scale.y,
        room.x + side.x * (room.width - view->width * scale.x) - view->x * scale.x,
        room.y + side.y * (room.height - view->height * scale.y) - view->y * scale.y};
    cairo_transform(cr, &fitting);
    return view->extent();
}

void set_line_style(cairo_t* cr, const Scope& scope) {
    const double measure = diagonal_measure(scope.viewport);
    cairo_set_line_width(cr, length(scope.inherited("stroke-width"), measure, 1));
    cairo_set_miter_limit(cr, length(scope.inherited("stroke-miterlimit"), 0, 4));
    const std::string_view cap = scope.inherited("stroke-linecap");
    cairo_set_line_cap(cr, cap == "round"    ? CAIRO_LINE_CAP_ROUND
                           : cap == "square" ? CAIRO_LINE_CAP_SQUARE
                                             : CAIRO_LINE_CAP_BUTT);
    const std::string_view join = scope.inherited("stroke-linejoin");
    cairo_set_line_join(cr, join == "round"   ? CAIRO_LINE_JOIN_ROUND
                            : join == "bevel" ? CAIRO_LINE_JOIN_BEVEL
                                              : CAIRO_LINE_JOIN_MITER);
    std::string list(scope.inherited("stroke-dasharray"));
    std::ranges::replace(list, ',', ' ');
    std::vector<double> dashes;
    for (const std::string_view dash : split(list, ' ')) {
        if (!dash.empty()) dashes.push_back(std::max(0.0, length(dash, measure)));
    }
    if (std::accumulate(dashes.begin(), dashes.end(), 0.0) == 0) dashes.clear();
    cairo_set_dash(cr, dashes.data(), static_cast<int>(dashes.size()),
                   length(scope.inherited("stroke-dashoffset"), measure));
}

// One drawing of a document.
class Painter {
public:
    Painter(const Document& document, cairo_t* cr) : document_(document), cr_(cr) {}

    std::set<std::string> paint(Extent size) {
        if (document_.has_unread_rules()) left_out_.emplace("intricate style rules");
        cairo_new_path(cr_);
        draw({document_.root(), nullptr, size});
        return std::move(left_out_);
    }

private:
    void draw(const Scope& scope) {
        // Each <use> draws its target again, and the target may hold more of them, or itself.
        constexpr int kDeepest = 512;
        constexpr int kMostDrawn = 500'000;
        if (scope.depth > kDeepest || ++drawn_ > kMostDrawn)
            throw DamagedImage("its parts repeat too many times");
        const Element& element = scope.element;
        const cairo_matrix_t matrix = transform(element["transform"]);
        cairo_matrix_t inverse = matrix;
        if (element["display"] == "none" || cairo_matrix_invert(&inverse) != CAIRO_STATUS_SUCCESS) return;
        note_what_is_left_out(element);

        const SavedState saved(cr_);
        cairo_transform(cr_, &matrix);
        const double opacity = share(element["opacity"]);
        if (opacity < 1) cairo_push_group(cr_);
        draw_content(scope);
        if (opacity == 1) return;
        cairo_pop_group_to_source(cr_);
        cairo_paint_with_alpha(cr_, opacity);
    }

    void note_what_is_left_out(const Element& element) {
        for (const auto& [name, kind] : kElementsLeftOut) {
            if (element.name == name) left_out_.emplace(kind);
        }
        for (const auto& [name, kind] : kPropertiesLeftOut) {
            const std::string_view value = element[name];
            if (!value.empty() && value != "none" && value != "normal") left_out_.emplace(kind);
        }
    }

    void draw_content(const Scope& scope) {
        const Element& element = scope.element;
        const bool is_used = scope.outer != nullptr && scope.outer->element.name == "use";
        if (element.name == "g" || element.name == "a") {
            draw_children(scope, scope.viewport);
        } else if (element.name == "svg" || (element.name == "symbol" && is_used)) {
            draw_viewport(scope, is_used);
        } else if (element.name == "switch") {
            const auto chosen = std::ranges::find_if(element.children, [](const Element& child) {
                return !child.name.empty() && !child.properties.contains("requiredExtensions") &&
                       !child.properties.contains("systemLanguage");
            });
            if (chosen != element.children.end()) draw({*chosen, &scope, scope.viewport, scope.depth + 1});
        } else if (element.name == "use") {
            cairo_translate(cr_, scope.across("x"), scope.down("y"));
            if (const Element* target = document_.find(element["href"]))
                draw({*target, &scope, scope.viewport, scope.depth + 1});
        } else if (scope.inherited("visibility", "visible") == "visible") {
            draw_shape(scope);
        }
    }

    void draw_children(const Scope& scope, Extent viewport) {
        for (const Element& child : scope.element.children) draw({child, &scope, viewport, scope.depth + 1});
    }

    void draw_viewport(const Scope& scope, bool is_used) {
        Box room{0, 0, scope.viewport.width, scope.viewport.height};
        if (scope.outer != nullptr) {
            room = {scope.across("x"), scope.down("y"), scope.across("width", room.width),
                    scope.down("height", room.height)};
            if (is_used) {
                room.width = scope.outer->across("width", room.width);
                room.height = scope.outer->down("height", room.height);
            }
            if (scope.element["overflow"] != "visible") {
                cairo_rectangle(cr_, room.x, room.y, room.width, room.height);
                cairo_clip(cr_);
            }
        }
        if (room.width > 0 && room.height > 0) draw_children(scope, enter_viewport(cr_, scope.element, room));
    }

    void draw_shape(const Scope& scope) {
        add_shape(cr_, scope.element, scope.viewport);
        if (cairo_has_current_point(cr_) == 0) return;
        set_line_style(cr_, scope);
        cairo_set_fill_rule(cr_, scope.inherited("fill-rule") == "evenodd" ? CAIRO_FILL_RULE_EVEN_ODD
                                                                           : CAIRO_FILL_RULE_WINDING);
        const auto fill = [&] {
            if (set_source(scope, scope.inherited("fill", "black"), "fill-opacity")) cairo_fill_preserve(cr_);
        };
        const std::string_view order = scope.inherited("paint-order");
        const bool stroke_first = order.find("stroke") < order.find("fill");
        if (!stroke_first) fill();
        if (set_source(scope, scope.inherited("stroke", "none"), "stroke-opacity"))
            cairo_stroke_preserve(cr_);
        if (stroke_first) fill();
        cairo_new_path(cr_);
    }

    // False where there is nothing to paint with.
    bool set_source(const Scope& scope, std::string_view paint, std::string_view opacity_property) {
        const double opacity = share(scope.inherited(opacity_property));
        if (paint.starts_with("url(")) {
            const Element* server = document_.find(paint);
            if (server != nullptr && server->name.ends_with("Gradient"))
                return set_gradient(scope, *server, opacity);
            if (server != nullptr) left_out_.emplace("patterns");
            paint = stripped(paint.substr(paint.rfind(')') + 1));  // the colour that may follow
        }
        if (paint.empty() || paint == "none") return false;
        if (g_ascii_strcasecmp(std::string(paint).c_str(), "currentColor") == 0)
            paint = scope.inherited("color", "black");
        const std::optional<Ink> found = ink(paint);
        if (!found) left_out_.emplace("unusual colours");
        const auto [colour, own_opacity] = found.value_or(Ink{});
        cairo_set_source_rgba(cr_, colour.red, colour.green, colour.blue, own_opacity * opacity);
        return true;
    }

    bool set_gradient(const Scope& scope, const Element& gradient, double opacity) {
        Point least;
        Point most;
        cairo_path_extents(cr_, &least.x, &least.y, &most.x, &most.y);
        const Source source =
            gradient_source(document_, gradient, {least.x, least.y, most.x - least.x, most.y - least.y},
                            scope.viewport, opacity);
        if (source) cairo_set_source(cr_, source.get());
        return source != nullptr;
    }

    const Document& document_;
    cairo_t* cr_;
    std::set<std::string> left_out_;
    int drawn_ = 0;
};

std::optional<Extent> stated_size(const Element& root) {
    const Extent size{length(root["width"], -1, -1), length(root["height"], -1, -1)};
    if (size.width >= 0 && size.height >= 0) return size;
    const std::optional<Box> view = view_box(root);
    return view ? std::optional(view->extent()) : std::nullopt;
}

class PlainArtwork final : public Artwork {
public:
    // A first drawing finds what is left out. With no size of its own, it also shows how far the ink reaches.
    explicit PlainArtwork(std::string_view text) : document_(text) {
        const std::optional<Extent> stated = stated_size(document_.root());
        const Surface trial(stated ? cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1)
                                   : cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, nullptr));
        const Context cr(cairo_create(trial.get()));
        left_out_ = Painter(document_, cr.get()).paint(stated.value_or(Extent{100, 100}));
        Box reach;
        if (!stated)
            cairo_recording_surface_ink_extents(trial.get(), &reach.x, &reach.y, &reach.width, &reach.height);
        size_ = stated.value_or(Extent{reach.right(), reach.bottom()});
    }

    Extent size() const override { return size_; }

    void draw(cairo_t* cr) const override {
        const SavedState saved(cr);
        cairo_rectangle(cr, 0, 0, size_.width, size_.height);
        cairo_clip(cr);
        Painter(document_, cr).paint(size_);
        if (cairo_status(cr) == CAIRO_STATUS_INVALID_MATRIX)
            throw DamagedImage("a part is scaled to nothing");
    }

    std::vector<std::string> left_out() const override { return {left_out_.begin(), left_out_.end()}; }

private:
    Document document_;
    Extent size_;
    std::set<std::string> left_out_;
};

}  // namespace
}  // namespace mazebook::plain_svg

namespace mazebook {

std::unique_ptr<Artwork> decode_plain_svg(std::string_view text) {
    return std::make_unique<plain_svg::PlainArtwork>(text);
}

}  // namespace mazebook
