#include "plan/entries.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/limits.h"
#include "base/text.h"
#include "maze/effort.h"
#include "plan/allowance.h"
#include "plan/combinations.h"
#include "plan/margins.h"
#include "plan/section_sources.h"
#include "plan/source_cache.h"
#include "puzzle/resolve.h"

namespace mazebook {
namespace {

double ramp_step(const Ramp& ramp, int count) { return count == 1 ? 0 : (ramp.to - ramp.from) / (count - 1); }

double ramp_at(const Ramp& ramp, int place, int count) {
    return place > 0 && place == count - 1 ? ramp.to : ramp.from + ramp_step(ramp, count) * place;
}

bool overflows_any_page(const BookSpec& spec, const Entry& entry, Extent maze) {
    const double scale = fitting_scale(maze, page_extent(spec));
    return puzzle_gauge(spec.style, entry.section->options, scale).path() <
           entry.path_width.value_or(kNarrowestPath) - 0.01;
}

class EntryMaker {
public:
    EntryMaker(const BookSpec& spec, const PlanningContext& context)
        : spec_(spec), context_(context), sources_(spec, context.typesetter, context.images) {}

    // Throws a Refusal.
    std::vector<Entry> entries_of(const SectionSpec& section, const Packet& packet) {
        const Random stream = Random()
                                  .derive(spec_.seed)
                                  .derive(spec_.series_name)
                                  .derive(packet.owner)
                                  .derive(section.position);
        std::vector<Entry> entries;
        for (int method = 0; method < std::ssize(section.methods); ++method) {
            for (int place = 0; place < section.count; ++place) {
                context_.checkpoint();
                Entry entry = described(section, packet, method, place);
                entry.stream = stream.derive(method).derive(place);
                entry.blueprint = resolved(entry, method);
                count_cells(entry);
                entries.push_back(std::move(entry));
            }
        }
        return entries;
    }

    bool is_past_limit() const { return cells_ > limits::kBookCells; }

private:
    Entry described(const SectionSpec& section, const Packet& packet, int method, int place) {
        const int turn = method * section.count + place;
        Entry entry{.section = &section};
        Recipe& recipe = entry.blueprint.recipe;
        recipe = {section.options, section.methods[method]};
        if (section.level) {
            entry.shown_level = ramp_at(*section.level, place, section.count);
            recipe.level =
                std::clamp<double>(*entry.shown_level + (packet.pupil != nullptr ? packet.pupil->adjust : 0),
                                   1, highest_level_for(std::max(section.level->from, section.level->to)));
            recipe.level_step = ramp_step(*section.level, section.count);
        }
        if (section.path_width) entry.path_width = ramp_at(*section.path_width, place, section.count);
        const auto in_turn = [&](const auto& list) -> const auto& { return list[turn % list.size()]; };
        if (!section.shapes.empty())
            recipe.shape = sources_.silhouette(in_turn(section.shapes), packet, section.options.cut);
        for (const auto& [type, spec] : section.kinds) {
            PreparedKind prepared = spec->prepare(turn, packet, sources_);
            (type->role == KindType::Role::replaces_maze ? recipe.replacement
                                                         : recipe.additions.emplace_back()) =
                std::move(prepared.kind);
            entry.painters.push_back(std::move(prepared.painter));
        }
        if (!section.icons.empty()) {
            const IconPair& icons = in_turn(section.icons);
            entry.icons = {context_.images.load(icons[0]), context_.images.load(icons[1])};
        }
        if (recipe.options.ends == EndsChoice(EndsRule::reading) && !spec_.style.right_to_left)
            recipe.options.ends = EndsRule::corners;
        recipe.options.upright_doors = side_doors_crowd(spec_, entry);
        return entry;
    }

    const Blueprint& resolved(const Entry& entry, int method) {
        const Recipe& recipe = entry.blueprint.recipe;
        const Key key{entry.section,      method,        recipe.level, entry.path_width,
                      recipe.shape.get(), recipe.kinds()};
        const auto known = blueprints_.find(key);
        if (known != blueprints_.end()) return known->second;
        const Places& places = entry.section->places;
        const std::optional<GridSize>& size = recipe.options.size;
        if (size && overflows_any_page(spec_, entry, grid_type(recipe.options.grid).extent(*size))) {
            // Its page will refuse it, and a sample of so large a maze can take minutes.
            Blueprint unmeasured = context_.sizes.blueprint(recipe, *size, places);
            // A shape covers only part of its grid.
            if (overflows_any_page(spec_, entry, unmeasured.footprint.bounds.extent()))
                return blueprints_.emplace(key, std::move(unmeasured)).first->second;
        }
        return blueprints_.emplace(key, resolve(recipe, allowance_for(spec_, entry), places, context_.sizes))
            .first->second;
    }

    void count_cells(const Entry& entry) {
        cells_ += entry.blueprint.footprint.cells;
        if (!is_past_limit()) return;
        throw Refusal(entry.section->places.of("count"),
                      fmt::format("the book's mazes have more than the limit of {} cells",
                                  with_commas(limits::kBookCells)),
                      "Make fewer or smaller mazes, or divide them among several books.");
    }

    using Key = std::tuple<const SectionSpec*, int, std::optional<double>, std::optional<double>,
                           const Silhouette*, std::vector<const Kind*>>;

    const BookSpec& spec_;
    const PlanningContext& context_;
    SourceCache sources_;
    std::map<Key, Blueprint> blueprints_;
    std::int64_t cells_ = 0;
};

// Each faulty picture is named, though the first would stop its section.
void check_images(const SectionSpec& section, const ImageReader& images, Faults& faults) {
    for (const ImageSource& source : images_of(section)) {
        try {
            images.load(source);
        } catch (const Refusal& refusal) {
            faults.add(refusal.fault());
        }
    }
}

// Says whose maze it is, where it is one pupil's own.
bool name_the_pupil(Fault& fault, const SectionSpec& section, const Packet& packet) {
    if (packet.pupil == nullptr || (!is_personal(section) && packet.pupil->adjust == 0)) return false;
    fault.message = fmt::format("for {}, {}", packet.label, fault.message);
    if (packet.pupil->adjust != 0 && section.level) {
        fault.hint =
            joined({fmt::format("This pupil's levels are moved by {:+g} under adjust.", packet.pupil->adjust),
                    fault.hint},
                   " ");
    }
    return true;
}

}  // namespace

void add_entries(Plan& plan, const PlanningContext& context, const Adviser& advise, Faults& faults) {
    const BookSpec& spec = *plan.spec;
    // One pupil's letter may fail where the others do not, but a few such faults are enough to act on.
    constexpr int kMostRefusals = 8;
    std::map<const SectionSpec*, int> refusals;
    for (const SectionSpec& section : spec.sections) {
        const int before = faults.error_count();
        check_combinations(spec, section, faults);
        check_images(section, context.images, faults);
        if (faults.error_count() > before) refusals[&section] = kMostRefusals;
    }

    EntryMaker maker(spec, context);
    std::map<std::pair<std::string, int>, int> originals;  // by set and number
    for (int number = 0; number < std::ssize(plan.packets) && !maker.is_past_limit(); ++number) {
        const Packet& packet = plan.packets[number];
        int mazes = 0;
        for (const SectionSpec& section : spec.sections) {
            if (!section.is_for(packet.place_in_class)) continue;
            if (refusals[&section] >= kMostRefusals || maker.is_past_limit()) continue;
            const auto refuse = [&](AdvisedFault advised) {
                refusals[&section] += name_the_pupil(advised.fault, section, packet) ? 1 : kMostRefusals;
                faults.add(advise(section, &packet, std::move(advised)));
            };
            try {
                for (Entry& entry : maker.entries_of(section, packet)) {
                    entry.packet = number;
                    entry.number = ++mazes;
                    entry.original =
                        originals.try_emplace({packet.maze_set, mazes}, plan.entries.size()).first->second;
                    plan.entries.push_back(std::move(entry));
                }
            } catch (const AdvisedRefusal& refusal) {
                refuse(refusal.advised());
            } catch (const Refusal& refusal) {
                refuse({refusal.fault()});
            }
        }
    }
}

}  // namespace mazebook
