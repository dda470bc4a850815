#include "pages/page_text.h"

#include "base/text.h"
#include "plan/allowance.h"
#include "plan/margins.h"
#include "plan/wording.h"
#include "puzzle/ends.h"

namespace mazebook {
namespace {

std::string method_caption(const Entry& entry) {
    const std::vector<Method>& methods = entry.section->methods;
    if (!entry.section->captioned) return {};
    const auto& [algorithm, strategy] = entry.blueprint.recipe.method;
    if (!algorithm->takes_strategy) return std::string(algorithm->name);
    const bool mixed =
        std::ranges::any_of(methods, [](const Method& other) { return !other.algorithm->takes_strategy; });
    return mixed ? std::string(algorithm->name).append(": ").append(strategy.caption()) : strategy.caption();
}

// As with --pupil, which gives namesakes' packets together. The child may be handed such a file whole.
bool is_for_one_pupil(const Plan& plan) {
    return std::ranges::all_of(plan.packets,
                               [&](const Packet& packet) { return packet.label == plan.packets[0].label; });
}

bool is_shared(const Plan& plan, const Packet& packet) { return packet.is_shared && !is_for_one_pupil(plan); }

std::string page_instruction(const Plan& plan, const Page& page, const Placeholders& values) {
    const Style& style = plan.spec->style;
    const SectionSpec& section = *page.section;
    if (has_task_above(*plan.spec, section)) return {};
    if (section.instructions.size() == 1)
        return personalised(section.instructions[0], *plan.spec, packet_of(plan, page));
    if (!section.instructions.empty()) return {};
    if (style.instruction) return substituted(*style.instruction, values);
    const auto lacks_own = [&](int entry) { return plan.entries[entry].instruction.empty(); };
    const bool is_wanted =
        section.options.route == RouteRule::tracing || std::ranges::any_of(page.entries, lacks_own);
    return is_wanted ? usual_instruction(*plan.spec, section) : "";
}

}  // namespace

std::string answers_label(const Plan& plan, const Packet& packet) {
    const std::string group = packet.pupil != nullptr && !is_for_one_pupil(plan) ? packet.pupil->group : "";
    if (!is_shared(plan, packet)) return joined({packet.label, packet.tag, group}, kDivider);
    // Beside groups, "Everyone" would not be true of those who have none.
    const bool are_the_rest = group.empty() && !plan.spec->class_set->groups.empty();
    return joined({plan.spec->style.words.everyone, are_the_rest ? "–" : group}, kDivider);
}

Furniture furniture_of(const Plan& plan, const Page& page) {
    const BookSpec& spec = *plan.spec;
    const Style& style = spec.style;
    const Packet* packet = packet_of(plan, page);
    const bool answers = page.kind == PageKind::answers;
    const std::string pupil = packet == nullptr ? "" : answers ? answers_label(plan, *packet) : packet->label;
    if (packet != nullptr && answers && is_shared(plan, *packet)) packet = nullptr;
    const auto own = [&](const std::string& text) { return personalised(text, spec, packet); };
    const std::string section = answers                   ? style.words.answers
                                : page.section != nullptr ? own(page.section->title)
                                                          : "";
    const Placeholders values{{"title", own(spec.title)},
                              {"subtitle", own(spec.subtitle)},
                              {"author", own(spec.author)},
                              {"section", section},
                              {"page", style.numerals.whole(page.folio)},
                              {"seed", spec.seed},
                              {"pupil", pupil},
                              {"name", own("$name")},
                              {"initial", own("$initial")},
                              {"book", spec.series_label}};

    Furniture furniture{.verso = is_mirrored(spec) && page.folio % 2 == 0};
    const bool unnamed =
        !answers && packet != nullptr && packet->pupil != nullptr && packet->pupil->name.empty();
    if (packet != nullptr && !answers) furniture.packet = packet->tag;
    (unnamed ? furniture.packet : furniture.pupil) = pupil;
    if (page.kind == PageKind::cover || page.kind == PageKind::title) {
        furniture.name_line = unnamed;
        return furniture;
    }
    // A bookplate or a notice bears no number.
    if (page.kind == PageKind::extra && page.extra->title.empty()) return furniture;
    if (page.kind == PageKind::puzzles) {
        furniture.name_line = style.name_line || unnamed;
        furniture.date_line = style.date_line;
        furniture.one_row = has_task_above(spec, *page.section);
        furniture.instruction = page_instruction(plan, page, values);
    }
    if (page.kind == PageKind::puzzles || answers) {
        furniture.header = substituted(style.header, values);
        // What the header or a page of its own shows is not shown twice.
        const bool has_subtitle = style.cover || style.title_page || mentions(style.header, "subtitle");
        furniture.section =
            joined({has_subtitle ? "" : own(spec.subtitle), mentions(style.header, "section") ? "" : section},
                   kDivider);
    }
    const std::string seed = shows_seed(spec) ? substituted(style.words.seed, {{"seed", spec.seed}}) : "";
    furniture.footer = joined({substituted(style.footer, values), seed}, kDivider);
    if (style.show_page) {
        furniture.folio = style.heading == Heading::running ? style.numerals.whole(page.folio)
                                                            : numbered(style.words.page, page.folio, style);
    }
    return furniture;
}

Box set_page_furniture(Frame& frame, const Plan& plan, const Page& page, const Lettering& lettering) {
    Box area = type_area(*plan.spec, plan.inner_margin, page.folio, page.kind == PageKind::puzzles);
    // A cover has no facing page, so it is centred.
    if (page.kind == PageKind::cover && page_extent(*plan.spec).width > 4 * plan.inner_margin) {
        area = {plan.inner_margin, area.y, page_extent(*plan.spec).width - 2 * plan.inner_margin,
                area.height};
    }
    area.x += page.x;
    return set_furniture(frame, furniture_of(plan, page), area, lettering);
}

SlotText puzzle_text(const BookSpec& spec, const Entry& entry) {
    const Recipe& recipe = entry.blueprint.recipe;
    const KindText text = kind_text(spec, entry);
    const bool is_row = has_rows(*entry.section);
    return {.caption = is_row ? "" : numbered(spec.style.words.maze, entry.number, spec.style),
            .note = method_caption(entry),
            .instruction = entry.instruction,
            .level = shows_levels(spec) && has_ends(recipe.options.ends) && recipe.is_graded(),
            .stats = shows_stats(spec, entry),
            .ends = has_ends(recipe.options.ends),
            .door_above = may_have_door(recipe.options, Side::top),
            .door_below = may_have_door(recipe.options, Side::bottom) || text.door_letters,
            .icons = entry.icons,
            .kept = room_for(spec, entry).marks,
            .task = text.task,
            .rules = text.rules,
            .boxes = text.boxes,
            .task_above = spec.version->room.task_above,
            .scenery = entry.scenery != nullptr,
            .row = is_row};
}

SlotText answer_text(const Plan& plan, const Entry& entry) {
    const Words& words = plan.spec->style.words;
    return {.caption = numbered(words.maze, entry.number, plan.spec->style),
            .aside = numbered(words.page, entry.folio, plan.spec->style),
            .note = joined({method_caption(entry), kind_text(*plan.spec, entry).answer_note,
                            entry.section->shade == Shade::order ? words.order : ""},
                           kDivider),
            .ends = true,
            .answer = true};
}

}  // namespace mazebook
