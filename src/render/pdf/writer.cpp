// Frames become the pages of one PDF, with its bookmarks and links.
#include <cairo-pdf.h>
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <unordered_set>

#include <mutex>
#include <utility>
#include "base/polygon.h"
#include "render/draw.h"
#include "render/pdf/artwork.h"
#include "render/pdf/figure.h"
#include "render/pdf/surface.h"
#include "render/picture.h"
#include "render/writer.h"

namespace mazebook {
namespace {

// Cairo would stamp the time, and two builds of one book would differ.
constexpr const char* kCreationDate = "2000-01-01T00:00:00Z";

std::string one_line(std::string_view text) {
    std::string line = printable(text);
    std::ranges::replace(line, '\n', ' ');
    return line;
}

void add_tag(cairo_t* cr, const char* name, const std::string& attributes) {
    cairo_tag_begin(cr, name, attributes.c_str());
    cairo_tag_end(cr, name);
}

// Cairo traces round each stroke, twice, only to learn its extent. A PDF keeps the true curves whatever the
// tolerance, so a coarse one saves that time. At twice the width Cairo would take the stroke for empty.
void stroke_coarsely(cairo_t* cr, const Stroke& stroke) {
    cairo_set_tolerance(cr, stroke.width);
    draw_stroke(cr, stroke);
}

// Strokes and fills that follow one another. With this many points, they are quicker as a figure.
constexpr std::size_t kFewestGatheredPoints = 120;
struct ShapeRun {
    std::size_t items = 0;
    std::size_t points = 0;
    Box bounds;
};

ShapeRun shapes_from(std::span<const Item> items) {
    ShapeRun run;
    for (const Item& item : items) {
        const auto* const stroke = std::get_if<Stroke>(&item);
        const auto* const fill = std::get_if<Fill>(&item);
        const Path* const path = stroke != nullptr ? &stroke->path : fill != nullptr ? &fill->path : nullptr;
        if (path == nullptr || path->empty()) break;
        const Box own = bounds_of_line(path->points()).inset(stroke != nullptr ? -1 - stroke->width : -1);
        run = {run.items + 1, run.points + path->points().size(),
               run.items == 0 ? own : run.bounds.joined_with(own)};
    }
    return run;
}

class PdfWriter final : public Writer {
public:
    PdfWriter(DocumentInfo info, ByteSink sink)
        : info_(std::move(info)),
          sink_(std::move(sink)),
          shaper_(shared_shaper(info_.text)),
          pdf_(info_.opaque, info_.comment) {
        set_metadata(CAIRO_PDF_METADATA_TITLE, info_.title);
        set_metadata(CAIRO_PDF_METADATA_SUBJECT, info_.subject);
        set_metadata(CAIRO_PDF_METADATA_AUTHOR, info_.author);
        set_metadata(CAIRO_PDF_METADATA_CREATOR, "mazebook");
        set_metadata(CAIRO_PDF_METADATA_CREATE_DATE, kCreationDate);
    }

    PreparedPage prepare(Frame frame) const override {
        // A window counts its items.
        const bool may_gather = !frame.window;
        std::vector<Item> items = std::exchange(frame.items, {});
        PreparedPage page{std::move(frame)};
        for (auto item = items.begin(); item != items.end();) {
            const ShapeRun run = may_gather ? shapes_from(std::span(item, items.end())) : ShapeRun{};
            if (run.points >= kFewestGatheredPoints) {
                page.figure_streams.push_back(shapes_stream(std::span(item, run.items)));
                page.frame.items.emplace_back(Figure{.bounds = run.bounds});
                item += static_cast<std::ptrdiff_t>(run.items);
                continue;
            }
            if (auto* figure = std::get_if<Figure>(&*item)) {
                page.figure_streams.push_back(is_stored(figure->id) ? "" : figure_stream(*figure));
                figure->strokes = {};
            }
            page.frame.items.push_back(std::move(*item++));
        }
        return page;
    }

    void add_prepared(PreparedPage page) override {
        const Frame& frame = page.frame;
        page_streams_ = std::move(page.figure_streams);
        ++page_;
        in_view_ =
            frame.window ? std::optional(frame.window->box.moved(frame.window->shift * -1)) : std::nullopt;
        const Context cr = pdf_.begin_page(frame.size);
        draw_items(cr.get(), frame, [&](const auto& kind) { this->draw(cr.get(), kind); });
        add_links(cr.get());
        const std::string bytes = pdf_.end_page(cr.get());
        page_figures_.clear();
        sink_(0, bytes);
    }

    void finish() override {
        add_bookmarks();
        sink_(0, pdf_.finish());
    }

private:
    bool is_stored(const std::string& id) const {
        const std::scoped_lock lock(stored_mutex_);
        return stored_figures_.contains(id);
    }

    // False if the file has that figure already.
    bool note_stored(const std::string& id) {
        const std::scoped_lock lock(stored_mutex_);
        return id.empty() || stored_figures_.insert(id).second;
    }

    void set_metadata(cairo_pdf_metadata_t key, const std::string& value) {
        if (!value.empty()) cairo_pdf_surface_set_metadata(pdf_.get(), key, one_line(value).c_str());
    }

    static void draw(cairo_t* cr, const Stroke& stroke) {
        const SavedState saved(cr);
        stroke_coarsely(cr, stroke);
    }
    static void draw(cairo_t* cr, const Fill& fill) { draw_fill(cr, fill); }
    void draw(cairo_t* cr, const Text& text) { draw_text(cr, text, *shaper_); }
    void draw(cairo_t* /*cr*/, const Link& link) { page_links_.push_back(link); }

    void draw(cairo_t* cr, const Picture& picture) {
        // Cairo stores only what shows of a drawing's first use, so one that is cut off has a copy of its
        // own.
        const Box box = picture.drawn();
        const bool is_cut =
            in_view_ && picture.image->format == Image::Format::svg &&
            !(in_view_->contains(box.corner()) && in_view_->contains({box.right(), box.bottom()}));
        std::unique_ptr<Artwork>& artwork =
            pictures_[{picture.image, info_.opaque ? least_line_for_press(picture) : 0,
                       is_cut ? pictures_.size() + 1 : 0}];
        if (!artwork)
            artwork = artwork_for_pdf(picture, fmt::format("picture {}", pictures_.size()), info_.opaque);
        draw_picture(cr, *artwork, picture);
    }

    // Drawn straight on the page, a figure's whole numbers would become long fractions of a point.
    void draw(cairo_t* cr, const Figure& figure) {
        const SavedState saved(cr);
        apply_transform(cr, figure.placement);
        Surface recording = make_recording(figure.bounds);
        const Context recorder(cairo_create(recording.get()));
        // Where Cairo has that id already, it refers to its copy and drops this placeholder.
        const int number =
            note_stored(figure.id) ? pdf_.hold_figure(std::move(page_streams_[page_figures_.size()])) : 0;
        draw_placeholder(recorder.get(), figure.bounds, number);
        check_cairo(cairo_status(recorder.get()));
        if (!figure.id.empty()) store_once(recording.get(), "figure " + figure.id);
        cairo_set_source_surface(cr, recording.get(), 0, 0);
        cairo_paint(cr);
        page_figures_.push_back(std::move(recording));
    }

    // fmt writes numbers without the locale, as Cairo reads them. A link's `rect` ignores the transform.
    void add_links(cairo_t* cr) {
        if (info_.navigation.forward_targets.contains(page_)) {
            add_tag(cr, CAIRO_TAG_DEST, fmt::format("name='page{}' x=0 y=0", page_));
        }
        if (page_links_.empty()) return;
        // Links with no structure tag around them damage the cross-reference table. One for each page, rather
        // than one for the document, keeps every page's marked content balanced.
        cairo_tag_begin(cr, "P", "");
        for (const auto& [box, page] : page_links_) {
            // Cairo loses a link by number to a page that it has not yet seen.
            const std::string target =
                page > page_ ? fmt::format("dest='page{}'", page) : fmt::format("page={} pos=[0 0]", page);
            add_tag(cr, CAIRO_TAG_LINK,
                    fmt::format("{} rect=[{:.2f} {:.2f} {:.2f} {:.2f}]", target, box.x, box.y, box.width,
                                box.height));
        }
        cairo_tag_end(cr, "P");
        page_links_.clear();
    }

    void add_bookmarks() {
        int parent = CAIRO_PDF_OUTLINE_ROOT;
        for (const Bookmark& bookmark : info_.navigation.bookmarks) {
            const int id = cairo_pdf_surface_add_outline(
                pdf_.get(), bookmark.nested ? parent : CAIRO_PDF_OUTLINE_ROOT,
                one_line(bookmark.title).c_str(), fmt::format("page={} pos=[0 0]", bookmark.page).c_str(),
                cairo_pdf_outline_flags_t{});
            if (!bookmark.nested) parent = id;
        }
    }

    DocumentInfo info_;
    ByteSink sink_;
    std::shared_ptr<Shaper> shaper_;
    std::optional<Box> in_view_;  // of a page that has a window
    std::map<std::tuple<std::shared_ptr<const Image>, int, std::size_t>, std::unique_ptr<Artwork>> pictures_;
    mutable std::mutex stored_mutex_;
    std::unordered_set<std::string> stored_figures_;
    std::vector<std::string> page_streams_;
    // Cairo copies a recording that is destroyed before its page is shown.
    std::vector<Surface> page_figures_;
    std::vector<Link> page_links_;
    PdfSurface pdf_;
    int page_ = 0;
};

}  // namespace

std::unique_ptr<Writer> make_pdf_writer(DocumentInfo info, ByteSink sink) {
    return std::make_unique<PdfWriter>(std::move(info), std::move(sink));
}

}  // namespace mazebook
