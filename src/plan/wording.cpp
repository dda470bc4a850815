#include "plan/wording.h"

#include <algorithm>

#include "base/text.h"
#include "plan/packets.h"
#include "puzzle/ends.h"

namespace mazebook {

bool names_pupil(std::string_view text) { return mentions(text, "name") || mentions(text, "initial"); }

std::string personalised(std::string_view text, const BookSpec& spec, const Packet* packet) {
    const bool own = packet != nullptr && packet->pupil != nullptr;
    const std::string anyone = spec.class_set ? spec.style.words.everyone : "";
    return substituted(text, {{"name", own ? packet->pupil->given_name : anyone},
                              {"initial", own ? packet->initial : anyone},
                              {"book", spec.series_label}});
}

const Packet* packet_of(const Plan& plan, const Page& page) {
    return page.packet ? &plan.packets[*page.packet] : nullptr;
}

std::string numbered(const std::string& word, int number, const Style& style) {
    return substituted(word, {{"number", style.numerals.whole(number)}});
}

std::string maze_span(const BookSpec& spec, const SectionSpec& section, const Packet* packet) {
    int first = 1;
    for (const SectionSpec* earlier : sections_of(spec, packet)) {
        if (earlier->position < section.position) first += static_cast<int>(mazes_in(*earlier));
    }
    const int last = first + static_cast<int>(mazes_in(section)) - 1;
    const std::string& word = spec.style.words.maze;
    return joined({numbered(word, first, spec.style), first == last ? "" : numbered(word, last, spec.style)},
                  " – ");
}

std::string section_name(const BookSpec& spec, const SectionSpec& section, const Packet* packet) {
    return section.title.empty() ? maze_span(spec, section, packet)
                                 : personalised(section.title, spec, packet);
}

bool shows_seed(const BookSpec& spec) {
    return spec.style.show_seed || (spec.class_set && !spec.style.places.given("show_seed"));
}

bool has_task_above(const BookSpec& spec, const SectionSpec& section) {
    return spec.version->room.task_above && section.per_page == 1 && !has_rows(section) &&
           (!section.instructions.empty() || spec.style.instruction.value_or("").empty());
}

std::string usual_instruction(const BookSpec& spec, const SectionSpec& section) {
    if (spec.style.instruction || (!section.kinds.empty() && !has_rows(section)) ||
        !has_ends(section.options.ends))
        return {};
    return section.options.route == RouteRule::tracing ? spec.style.words.trace : spec.style.words.solve;
}

std::string maze_instruction(const BookSpec& spec, const SectionSpec& section, int turn) {
    const std::vector<std::string>& own = section.instructions;
    const bool takes_pages = has_task_above(spec, section);
    if (!own.empty()) return own.size() > 1 || takes_pages ? own[turn % own.size()] : "";
    if (has_rows(section)) return {};
    const Scene* scene = scene_of(section, turn);
    const bool overruled = spec.style.instruction && spec.style.places.given("instruction");
    if (scene != nullptr && !overruled && !scene->instruction.empty()) return scene->instruction;
    return takes_pages ? usual_instruction(spec, section) : "";
}

bool shows_levels(const BookSpec& spec) {
    const auto is_for_all = [](const SectionSpec& section) {
        return std::ranges::count(section.audience, false) == 0;
    };
    return spec.style.show_level &&
           (spec.style.places.given("show_level") || std::ranges::all_of(spec.sections, is_for_all));
}

bool shows_stats(const BookSpec& spec, const Entry& entry) {
    return spec.style.show_stats && entry.blueprint.recipe.is_graded();
}

KindText kind_text(const BookSpec& spec, const Entry& entry) {
    KindText all;
    for (const std::shared_ptr<const KindPainter>& painter : entry.painters) {
        const KindText text = painter->text(spec.style.words);
        all.task = joined({all.task, text.task}, " ");
        if (text.boxes.count > 0) all.boxes = text.boxes;
        all.answer_note = joined({all.answer_note, text.answer_note}, " ");
        all.rules.insert(all.rules.end(), text.rules.begin(), text.rules.end());
        all.door_letters |= text.door_letters;
    }
    if (spec.style.instruction && !spec.style.instruction->empty() && entry.section->instructions.empty())
        all.task.clear();
    return all;
}

}  // namespace mazebook
