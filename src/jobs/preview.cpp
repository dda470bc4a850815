#include "jobs/preview.h"

#include <algorithm>
#include <array>
#include <set>
#include <span>

#include "app/choose.h"
#include "app/load.h"
#include "app/planner.h"
#include "app/report/report.h"
#include "base/limits.h"
#include "base/paths.h"
#include "jobs/parcel.h"
#include "pages/draw.h"
#include "tables/vocabulary.h"
#include "tables/workbook.h"

namespace mazebook {
namespace {

// In a booklet, a face has two pages.
const Page* page_with_mazes(const Plan& plan, FaceNumber face) {
    for (const Page* page : pages_on(plan, face)) {
        if (!page->entries.empty()) return page;
    }
    return nullptr;
}

// The face that has the answer to this one's first puzzle, or the puzzle of its first answer.
std::optional<FaceNumber> twin_of(const Plan& plan, FaceNumber face) {
    const Page* page = page_with_mazes(plan, face);
    if (page == nullptr) return {};
    const Entry& entry = plan.entries[page->entries.front()];
    if (page->kind == PageKind::answers) return FaceNumber{entry.puzzle.document, entry.puzzle.face};
    if (!entry.answer) return {};
    return FaceNumber{entry.answer->document, entry.answer->face};
}

Json face_json(const Plan& plan, FaceNumber face) {
    const Page* page = page_with_mazes(plan, face);
    if (page == nullptr) {
        const std::vector<const Page*> pages = pages_on(plan, face);
        return {{"kind", "other"}, {"packet", pages.empty() ? 0 : pages.front()->packet.value_or(0)}};
    }
    const Entry& first = plan.entries[page->entries.front()];
    Json json{{"kind", page->kind == PageKind::answers ? "answers" : "puzzles"},
              {"packet", first.packet},
              {"section", first.section->position}};
    if (const auto twin = twin_of(plan, face))
        json["twin"] = {{"document", twin->document}, {"side", twin->face}};
    return json;
}

Json redraw_json(const Plan& plan, const Entry& entry) {
    const Packet& packet = plan.packets[entry.packet];
    Json redraw{{"place", std::to_string(entry.turn + 1)}};
    if (packet.is_shared && !packet.pupil->group.empty()) {
        redraw["group"] = packet.pupil->group;
    } else if (packet.pupil != nullptr && !(packet.is_shared && plan.spec->class_set->groups.empty())) {
        // A number tells namesakes apart, and a packet that has no name has nothing else.
        const bool by_name = !packet.pupil->name.empty() && packet.tag.empty();
        redraw["pupil"] = by_name ? packet.pupil->name : std::to_string(packet.place_in_class + 1);
    }
    if (!plan.spec->series_name.empty()) redraw["book"] = plan.spec->series_name;
    return redraw;
}

// What the page needs to find its way about the book with that number, which is planned.
Json overview_json(const std::vector<Edition>& editions, int book, FaceNumber in_view) {
    const Plan& plan = editions[book].plan;
    Json overview{{"book", book},           {"document", in_view.document}, {"side", in_view.face},
                  {"books", Json::array()}, {"pupils", Json::array()},      {"documents", Json::array()}};
    for (const Edition& edition : editions) {
        if (!edition.spec.series_name.empty()) overview["books"].push_back(edition.spec.series_name);
    }
    for (const Packet& packet : plan.packets) {
        if (packet.pupil != nullptr) overview["pupils"].push_back(packet.label);
    }
    for (int document = 0; document < std::ssize(plan.documents); ++document) {
        Json faces = Json::array();
        for (int face = 1; face <= std::ssize(plan.documents[document].faces); ++face)
            faces.push_back(face_json(plan, {document, face}));
        constexpr std::array kRoles{"book", "answers", "cover", "marking"};
        overview["documents"].push_back(
            {{"role", kRoles.at(static_cast<std::size_t>(plan.documents[document].role))},
             {"sides", std::move(faces)}});
    }
    return overview;
}

// The puzzles on a face, each with the entry of `redraw` that names it.
Json mazes_json(const Plan& plan, FaceNumber face) {
    Json mazes = Json::array();
    for (const Page* page : pages_on(plan, face)) {
        if (page->kind != PageKind::puzzles) continue;
        for (const int number : page->entries) {
            const Entry& entry = plan.entries[number];
            const Box box = entry.puzzle.to_page(entry.blueprint.footprint.bounds);
            mazes.push_back({{"number", entry.number},
                             {"section", entry.section->position},
                             {"box", {box.x, box.y, box.width, box.height}},
                             {"redraw", redraw_json(plan, entry)}});
        }
    }
    return mazes;
}

// A section's first page, in that packet if it has the section. Otherwise the nearest that there is.
FaceNumber face_in_view(const Plan& plan, const Json& view) {
    if (view.contains("section")) {
        const int section = view.at("section").get<int>();
        const int packet = view.value("packet", 0);
        const bool keeps_packet = view.value("keepsPacket", false);
        const auto distance = [&](const Page& page) {
            return page.kind != PageKind::puzzles
                       ? std::tuple(true, false, 0, false)
                       : std::tuple(false, keeps_packet && page.packet != packet,
                                    std::abs(page.section->position - section), page.packet != packet);
        };
        return {0, std::ranges::min_element(plan.documents[0].pages, {}, distance)->face};
    }
    const int document =
        std::clamp(view.value("document", 0), 0, static_cast<int>(plan.documents.size()) - 1);
    return {document,
            std::clamp(view.value("side", 1), 1, static_cast<int>(plan.documents[document].faces.size()))};
}

// The one in view, and then those that are likely to be asked for next.
std::vector<FaceNumber> faces_around(const Plan& plan, FaceNumber first) {
    std::vector faces{first};
    if (const auto twin = twin_of(plan, first)) faces.push_back(*twin);
    for (const int step : {1, -1, 2, 3, 4, 5, -2}) {
        const int face = first.face + step;
        if (face >= 1 && face <= std::ssize(plan.documents[first.document].faces))
            faces.push_back({first.document, face});
    }
    return faces;
}

std::vector<int> entries_on(const Plan& plan, const std::vector<FaceNumber>& faces) {
    std::set<int> numbers;
    for (const FaceNumber face : faces) {
        for (const Page* page : pages_on(plan, face)) {
            numbers.insert(page->entries.begin(), page->entries.end());
            for (const std::vector<int>& row : page->rows) numbers.insert(row.begin(), row.end());
        }
    }
    return {numbers.begin(), numbers.end()};
}

// Of each workbook, so that the page can offer them even where the config names none that will do.
Json sheets_json(const Files& files, const std::vector<std::filesystem::path>& inputs) {
    Json sheets = Json::object();
    for (const std::filesystem::path& input : inputs) {
        try {
            const std::string bytes = files.read(input, "workbook", limits::kClassListBytes, {});
            if (!is_packed(bytes)) continue;
            for (const Sheet& sheet : read_workbook(bytes)) sheets[sent_name(input)].push_back(sheet.name);
        } catch (const Refusal&) {             // NOLINT(bugprone-empty-catch): the check reports it
        } catch (const UnreadableWorkbook&) {  // NOLINT(bugprone-empty-catch): likewise
        }
    }
    return sheets;
}

// What each book gives each group: a section's mazes, and the user's own words in them.
Json lessons_json(const std::vector<Edition>& editions) {
    constexpr std::size_t kMostBooks = 100;
    constexpr std::size_t kMostTexts = 12;
    Json books = Json::array();
    for (const Edition& edition : std::span(editions).first(std::min(editions.size(), kMostBooks))) {
        Json sections = Json::array();
        for (const SectionSpec& section : edition.spec.sections) {
            std::set<std::string> groups;
            const std::optional<ClassSpec>& class_set = edition.spec.class_set;
            for (std::size_t at = 0; class_set && at < class_set->pupils.size(); ++at) {
                if (section.is_for(at)) groups.insert(class_set->pupils[at].group);
            }
            Json texts = Json::array();
            for (const SectionKind& kind : section.kinds) {
                const std::vector<PlacedText> all = kind.spec->texts();
                for (const PlacedText& own : std::span(all).first(std::min(all.size(), kMostTexts)))
                    texts.push_back(own.text);
            }
            sections.push_back({{"section", section.position}, {"groups", groups}, {"texts", texts}});
        }
        books.push_back(std::move(sections));
    }
    return books;
}

// The classes as they were read, with their faults.
Json classes_json(const BuildRequest& request, const Files& files, StopToken stop) {
    Json read = Json::parse(report_json(list_pupils(request, files, stop)));
    for (Json& reading : read.at("classes")) {
        reading["group_headers"] = Json::array();
        for (const std::string& header : reading.at("headers").get<std::vector<std::string>>()) {
            if (header_terms(header).has(Term::group)) reading["group_headers"].push_back(header);
        }
    }
    return read;
}

class Preview {
public:
    Preview(const BuildRequest& request, const Json& order, const Files& files, const Host& host,
            const MessageSink& send)
        : request_(request),
          files_(files),
          view_(order.at("view")),
          send_(send),
          control_(host),
          editions_(load_editions(request, files, host, result_)),
          planner_(request, files, control_),
          book_(std::max(0, std::min(view_.value("book", 0), static_cast<int>(editions_.size()) - 1))) {}

    // It differs from the true page only where a small maze would repeat an earlier one, or where the number
    // of pages of answers moves it.
    void send_draft() {
        if (result_.faults.failed() || editions_.empty()) return;
        Edition& edition = editions_[book_];
        const auto face =
            planner_.draft(edition, [&](const Plan& plan) { return face_in_view(plan, view_); });
        if (!face) return;
        TakenMazes taken;
        Faults unreported;
        choose_mazes(edition.plan, entries_on(edition.plan, {*face}), taken, control_, unreported);
        try {
            send_page(edition, *face, true);
        } catch (const Refusal&) {  // NOLINT(bugprone-empty-catch): the check reports it
        }
    }

    void send_inputs() const {
        Json names = Json::array();
        for (const std::filesystem::path& input : result_.inputs) names.push_back(sent_name(input));
        const Json read = classes_json(request_, files_, control_.stop());
        send_({{"inputs",
                {{"names", names},
                 {"sheets", sheets_json(files_, result_.inputs)},
                 {"lessons", lessons_json(editions_)},
                 {"classes", read.at("classes")},
                 {"faults", read.at("faults")}}}});
    }

    // With `check`, it goes through every maze of every book, as `mazebook check` does.
    void send_pages(bool check) {
        TakenMazes taken;
        const int books = check ? static_cast<int>(editions_.size()) : book_ + 1;
        control_.expect(Stage::planning, books);
        for (int book = 0; book < std::min<int>(books, static_cast<int>(editions_.size())); ++book) {
            Edition& edition = editions_[book];
            if (!result_.faults.failed()) planner_.size_ahead({&edition, 1});
            planner_.plan(edition, result_.faults);
            control_.advance(Stage::planning);
            if (!result_.faults.failed()) choose_and_send(edition, book == book_, check, taken);
            edition.plan = {};
        }
        if (!check) return;
        planner_.add_fixes(editions_, result_);
        send_({{"report", Json::parse(report_json(request_, result_))}});
    }

private:
    void choose_and_send(Edition& edition, bool is_in_view, bool check, TakenMazes& taken) {
        Plan& plan = edition.plan;
        std::vector<FaceNumber> faces;
        if (is_in_view) {
            faces = faces_around(plan, face_in_view(plan, view_));
            send_({{"overview", overview_json(editions_, book_, faces.front())}});
        }
        const std::vector<int> numbers =
            is_in_view && !check ? prerequisites_of(plan, entries_on(plan, faces)) : every_entry(plan);
        control_.expect(Stage::choosing, std::ssize(numbers));
        choose_mazes(plan, numbers, taken, control_, result_.faults);
        for (const FaceNumber face : faces) send_page(edition, face, false);
    }

    void send_page(const Edition& edition, FaceNumber face, bool is_draft) const {
        const Frame frame =
            draw_face(edition.plan, face.document, face.face - 1, *edition.typesetter, control_.stop());
        std::string svg;
        const auto writer = make_writer(FileFormat::svg, {.text = edition.text_setting()},
                                        [&](int /*file*/, std::string_view bytes) { svg += bytes; });
        writer->add_page(frame);
        writer->finish();
        send_({{"page",
                {{"book", book_},
                 {"document", face.document},
                 {"side", face.face},
                 {"draft", is_draft},
                 {"width", frame.size.width},
                 {"height", frame.size.height},
                 {"mazes", mazes_json(edition.plan, face)},
                 {"svg", std::move(svg)}}}});
    }

    const BuildRequest& request_;
    const Files& files_;
    const Json& view_;
    const MessageSink& send_;
    BuildResult result_;
    RunControl control_;
    std::vector<Edition> editions_;
    Planner planner_;
    int book_;
};

}  // namespace

void send_preview(const BuildRequest& request, const Json& order, const Files& files, const Host& host,
                  const MessageSink& send) {
    const Json& task = order.at("task");
    Preview preview(request, order, files, host, send);
    if (task == "class") return preview.send_inputs();
    preview.send_draft();
    if (task == "draft") return;
    if (task == "check") preview.send_inputs();
    preview.send_pages(task == "check");
}

}  // namespace mazebook
