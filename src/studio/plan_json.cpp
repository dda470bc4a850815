#include "studio/plan_json.h"

#include <algorithm>

namespace mazebook {
namespace {

// In a booklet, a side has two pages.
const Page* page_with_mazes(const Plan& plan, SideNumber side) {
    for (const Page* page : pages_on(plan, side)) {
        if (!page->entries.empty()) return page;
    }
    return nullptr;
}

Json side_json(const Plan& plan, SideNumber side) {
    const Page* page = page_with_mazes(plan, side);
    if (page == nullptr) {
        const std::vector<const Page*> pages = pages_on(plan, side);
        return {{"kind", "other"}, {"packet", pages.empty() ? 0 : pages.front()->packet.value_or(0)}};
    }
    const Entry& first = plan.entries[page->entries.front()];
    Json json{{"kind", page->kind == PageKind::answers ? "answers" : "puzzles"},
              {"packet", first.packet},
              {"section", first.section->position}};
    if (const auto twin = twin_of(plan, side))
        json["twin"] = {{"document", twin->document}, {"side", twin->side}};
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

}  // namespace

std::optional<SideNumber> twin_of(const Plan& plan, SideNumber side) {
    const Page* page = page_with_mazes(plan, side);
    if (page == nullptr) return {};
    const Entry& entry = plan.entries[page->entries.front()];
    if (page->kind == PageKind::answers) return SideNumber{entry.puzzle.document, entry.puzzle.side};
    if (!entry.answer) return {};
    return SideNumber{entry.answer->document, entry.answer->side};
}

Json outline_json(const std::vector<Edition>& editions, int book, SideNumber in_view) {
    const Plan& plan = editions[book].plan;
    Json outline{{"book", book},           {"document", in_view.document}, {"side", in_view.side},
                 {"books", Json::array()}, {"pupils", Json::array()},      {"documents", Json::array()}};
    for (const Edition& edition : editions) {
        if (!edition.spec.series_name.empty()) outline["books"].push_back(edition.spec.series_name);
    }
    for (const Packet& packet : plan.packets) {
        if (packet.pupil != nullptr) outline["pupils"].push_back(packet.label);
    }
    for (int document = 0; document < std::ssize(plan.documents); ++document) {
        Json sides = Json::array();
        for (int side = 1; side <= std::ssize(plan.documents[document].sides); ++side)
            sides.push_back(side_json(plan, {document, side}));
        constexpr std::array kRoles{"book", "answers", "cover"};
        outline["documents"].push_back(
            {{"role", kRoles.at(static_cast<std::size_t>(plan.documents[document].role))},
             {"sides", std::move(sides)}});
    }
    return outline;
}

Json mazes_json(const Plan& plan, SideNumber side) {
    Json mazes = Json::array();
    for (const Page* page : pages_on(plan, side)) {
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

}  // namespace mazebook
