#include "pages/pagination.h"

#include <fmt/format.h>

#include <map>

#include "base/limits.h"
#include "base/text.h"
#include "pages/answer_pages.h"
#include "pages/contents.h"
#include "plan/allowance.h"
#include "plan/packets.h"

namespace mazebook {
namespace {

// A run of pages that is numbered from 1 and shares no sheet with another: a packet, or a key of its own.
class PageRun {
public:
    PageRun(const BookSpec& spec, Document& document) : spec_(spec), pages_(document.pages), first_(next()) {}

    int next() const { return static_cast<int>(pages_.size()); }
    int first() const { return first_; }
    bool is_duplex() const {
        return (spec_.print != PrintMode::one_sided && !spec_.poster) || spec_.blank_backs;
    }

    void add(Page page) {
        if (next() == limits::kBookPages) {
            throw Refusal(spec_.places.of(spec_.class_set ? "class" : "sections"),
                          fmt::format("with every pupil's packet, the book is over the limit of {} pages",
                                      with_commas(limits::kBookPages)),
                          "Use fewer front_pages and back_pages, or divide the class.");
        }
        page.folio = next() - first_ + 1;
        pages_.push_back(std::move(page));
    }
    void pad_to(int multiple) {
        while ((next() - first_) % multiple != 0) add({});
    }
    void fresh_sheet() {
        // A booklet's blanks go at its end.
        if (spec_.print == PrintMode::booklet ? spec_.blank_backs : is_duplex()) pad_to(2);
    }
    // In a bound book, each part opens on a right-hand page.
    void open_part() {
        if (spec_.print == PrintMode::kdp) pad_to(2);
    }
    void close(bool is_packet) {
        if (spec_.print == PrintMode::booklet) pad_to(4);
        if (is_packet || spec_.print == PrintMode::kdp) fresh_sheet();
    }

private:
    const BookSpec& spec_;
    std::vector<Page>& pages_;
    int first_;
};

std::shared_ptr<const Image> cover_image(const BookSpec& spec, const ImageReader& images) {
    return spec.cover && spec.cover->image ? images.load(*spec.cover->image) : nullptr;
}

class PacketMaker {
public:
    PacketMaker(Plan& plan, const Lettering& lettering, const ImageReader& images)
        : plan_(plan), spec_(*plan.spec), lettering_(lettering), images_(images) {}

    // Packets come in order. `answers` are bound into this one.
    void add(Document& document, int packet, const std::vector<Page>& answers) {
        PageRun pages(spec_, document);
        add_front_matter(pages, packet, !answers.empty());
        std::map<const SectionSpec*, int> starts;
        for (const SectionSpec* section : sections_of(spec_, &plan_.packets[packet]))
            starts[section] = add_section(pages, packet, *section);
        if (!answers.empty()) pages.fresh_sheet();
        starts[nullptr] = pages.next();
        for (const Page& page : answers) pages.add(page);
        add_extras(pages, packet, spec_.back_pages);
        pages.close(spec_.class_set.has_value());

        for (int number = pages.first(); number < pages.next(); ++number) {
            Page& page = document.pages[number];
            for (ContentsLine& line : page.lines) line.page = starts[line.section];
            if (page.kind != PageKind::puzzles) continue;
            for (const int entry : page.entries) plan_.entries[entry].folio = page.folio;
        }
    }

private:
    void add_front_matter(PageRun& pages, int packet, bool has_answers) {
        if (spec_.style.cover) {
            pages.add({.kind = PageKind::cover, .packet = packet, .image = cover_image(spec_, images_)});
            pages.fresh_sheet();
        }
        if (spec_.style.title_page) {
            if (pages.is_duplex()) pages.pad_to(2);
            pages.add({.kind = PageKind::title, .packet = packet});
        }
        add_extras(pages, packet, spec_.front_pages);
        if (!spec_.style.contents) return;
        pages.open_part();
        for (Page& page : contents_pages(plan_, packet, has_answers, lettering_)) pages.add(std::move(page));
    }

    void add_extras(PageRun& pages, int packet, const std::vector<ExtraPage>& extras) {
        for (const ExtraPage& extra : extras) {
            pages.add({.kind = extra.kind == ExtraPage::Kind::blank ? PageKind::blank : PageKind::extra,
                       .packet = packet,
                       .extra = &extra,
                       .image = extra.image ? images_.load(*extra.image) : nullptr});
        }
    }

    // Returns its first page.
    int add_section(PageRun& pages, int packet, const SectionSpec& section) {
        const bool opener = spec_.style.section_openers && !section.title.empty();
        if (opener) pages.open_part();
        if (spec_.blank_backs) pages.fresh_sheet();
        const int first = pages.next();
        if (opener) pages.add({.kind = PageKind::opener, .packet = packet, .section = &section});
        const Arrangement arrangement = puzzle_arrangement(spec_, section);
        const auto has_more = [&] {
            return entry_ < std::ssize(plan_.entries) && plan_.entries[entry_].section == &section &&
                   plan_.entries[entry_].packet == packet;
        };
        while (has_more()) {
            Page page{
                .kind = PageKind::puzzles, .packet = packet, .section = &section, .arrangement = arrangement};
            while (has_more() && std::ssize(page.entries) < section.per_page)
                page.entries.push_back(entry_++);
            if (spec_.blank_backs) pages.fresh_sheet();
            pages.add(std::move(page));
            if (spec_.blank_backs) pages.fresh_sheet();
        }
        return first;
    }

    Plan& plan_;
    const BookSpec& spec_;
    const Lettering& lettering_;
    const ImageReader& images_;
    int entry_ = 0;
};

}  // namespace

void paginate(Plan& plan, const Lettering& lettering, const ImageReader& images) {
    const BookSpec& spec = *plan.spec;
    std::vector<Page> answers = answer_pages(plan, lettering);
    std::vector<Page> bound_in;
    if (spec.answers == AnswersPlace::back && !spec.class_set) bound_in.swap(answers);

    plan.documents.emplace_back();
    PacketMaker maker(plan, lettering, images);
    for (int packet = 0; packet < std::ssize(plan.packets); ++packet)
        maker.add(plan.documents[0], packet, bound_in);
    if (!answers.empty()) {
        if (spec.answers == AnswersPlace::separate) plan.documents.push_back({Document::Role::answers});
        PageRun run(spec, plan.documents.back());
        for (Page& page : answers) run.add(std::move(page));
        run.close(false);
    }
    if (spec.has_wraparound()) {
        plan.documents.push_back(
            {Document::Role::cover,
             {{.kind = PageKind::wraparound, .packet = 0, .image = cover_image(spec, images), .folio = 1}}});
    }
}

}  // namespace mazebook
