#include "plan/entries.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/limits.h"
#include "base/text.h"
#include "plan/allowance.h"
#include "plan/combinations.h"
#include "plan/describe_entry.h"
#include "plan/entry_pictures.h"
#include "plan/margins.h"
#include "plan/remedies.h"
#include "plan/section_sources.h"
#include "plan/source_cache.h"
#include "plan/wording.h"
#include "puzzle/resolve.h"

namespace mazebook {
namespace {

bool overflows_any_page(const BookSpec& spec, const Entry& entry, Extent maze) {
    const double scale = fitting_scale(maze, puzzle_page_extent(spec));
    return puzzle_gauge(spec.style, entry.blueprint.recipe.options, scale).path() <
           entry.path_width.value_or(kNarrowestPath) - 0.01;
}

// A size that the user gave may be too large for it.
bool suits(const Blueprint& blueprint, const Allowance& allowance) {
    return allowance.holds(blueprint.footprint.bounds.extent(), blueprint.footprint.side_marks);
}

int times_redrawn(const SectionSpec& section, const Packet& packet, int turn) {
    return static_cast<int>(std::ranges::count_if(section.redraws, [&](const Redraw& redraw) {
        return redraw.turn == turn && (redraw.pupils.empty() || redraw.pupils[packet.place_in_class]);
    }));
}

class EntryMaker {
public:
    EntryMaker(const BookSpec& spec, const PlanningContext& context, Faults& faults)
        : spec_(spec),
          context_(context),
          faults_(faults),
          sources_(spec, context.typesetter, context.images, context.sizes) {}

    // Throws a Refusal.
    std::vector<Entry> entries_of(const SectionSpec& section, const Packet& packet) {
        const Random stream =
            Random().derive(spec_.seed).derive(spec_.series_name).derive(packet.owner).derive(section.id - 1);
        std::vector<Entry> entries;
        for (int method = 0; method < std::ssize(section.methods); ++method) {
            for (int place = 0; place < section.count; ++place) {
                context_.checkpoint();
                const int turn = method * section.count + place;
                Entry entry = !context_.is_wanted || context_.is_wanted(section, packet, turn)
                                  ? entry_for_name(section, packet, turn)
                                  : stand_in(section);
                entry.turn = turn;
                entry.redraws = times_redrawn(section, packet, turn);
                entry.stream = stream.derive(method).derive(place);
                count_cells(entry);
                entries.push_back(std::move(entry));
            }
        }
        return entries;
    }

    std::int64_t cells() const { return cells_; }
    bool is_past_limit() const { return cells_ > limits::kBookCells; }

private:
    Entry stand_in(const SectionSpec& section) {
        return {.section = &section, .blueprint = context_.sizes.blueprint({}, {4, 4}, section.places)};
    }

    // One child's long name must not stop the class, so it gives way to their initial.
    Entry entry_for_name(const SectionSpec& section, const Packet& packet, int turn) {
        const auto* letters = section.shapes.empty()
                                  ? nullptr
                                  : std::get_if<ShapeText>(&section.shapes[turn % section.shapes.size()]);
        if (letters == nullptr || packet.pupil == nullptr || !mentions(letters->text, "name"))
            return resolved_entry(section, packet, turn, false);
        try {
            return resolved_entry(section, packet, turn, false);
        } catch (const Refusal& refusal) {
            Entry entry = resolved_entry(section, packet, turn, true);
            faults_.add({Severity::warning,
                         letters->place,
                         fmt::format("{} has the initial {} as a shape, since with the whole name {}",
                                     packet.label, packet.initial, refusal.fault().message),
                         "A higher level, or landscape paper, suits longer names.",
                         "name-shortened",
                         {{"pupil", packet.label}}});
            return entry;
        }
    }

    // A scene keeps as many of its keys as the level and the page allow.
    Entry resolved_entry(const SectionSpec& section, const Packet& packet, int turn, bool takes_initial) {
        const Scene* const whole = scene_of(section, turn);
        sources_.set_scene(whole);
        for (Scene scene = whole != nullptr ? *whole : Scene();;) {
            Entry entry = describe_entry(section, scene, packet, turn, sources_, takes_initial);
            const bool is_last = !scene.simplify();
            const BlueprintKey key{&section, entry.blueprint.recipe, allowance_for(spec_, entry)};
            if (unsuited_.contains(key) && !is_last) continue;
            try {
                const Blueprint& blueprint = resolved(entry, key);
                if (is_last || suits(blueprint, key.allowance)) {
                    entry.blueprint = blueprint;
                    return entry;
                }
            } catch (const Refusal&) {
                if (is_last) throw;
            }
            unsuited_.insert(key);
        }
    }

    const Blueprint& resolved(const Entry& entry, const BlueprintKey& key) {
        const Recipe& recipe = entry.blueprint.recipe;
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
        return blueprints_.emplace(key, resolve(recipe, key.allowance, places, context_.sizes)).first->second;
    }

    void count_cells(const Entry& entry) {
        cells_ += entry.blueprint.footprint.cells;
        if (!is_past_limit()) return;
        throw Refusal(entry.section->places.of("count"),
                      fmt::format("the book's mazes have more than the limit of {} cells",
                                  with_commas(limits::kBookCells)),
                      "Make fewer or smaller mazes, or divide them among several books.");
    }

    const BookSpec& spec_;
    const PlanningContext& context_;
    Faults& faults_;
    SourceCache sources_;
    std::map<BlueprintKey, Blueprint> blueprints_;
    std::set<BlueprintKey> unsuited_;
    std::int64_t cells_ = 0;
};

// Each faulty picture is named, though the first would stop its section.
void check_images(const SectionSpec& section, const ImageReader& images, Faults& faults) {
    for (const ImageSource& source : images_of(section)) {
        try {
            // The program's own are all sound.
            if (source.picture.empty() && source.builtin.empty()) images.load(source);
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

void add_entries(Plan& plan, const PlanningContext& context, Faults& faults) {
    const BookSpec& spec = *plan.spec;
    // One pupil's letter may fail where the others do not, but a few such faults are enough to act on.
    constexpr int kMostRefusals = 8;
    std::map<const SectionSpec*, int> refusals;
    for (const SectionSpec& section : spec.sections) {
        Faults own;
        check_combinations_on_each_grid(spec, section, own);
        check_images(section, context.images, own);
        for (const Fault& fault : own.all()) faults.add(met_in_section(fault, spec, section, nullptr));
        if (own.failed()) refusals[&section] = kMostRefusals;
    }

    if (!faults.failed()) plan.characters = characters_of(plan, context.images);
    EntryMaker maker(spec, context, faults);
    std::map<std::pair<std::string, int>, int> originals;  // by set and number
    for (int number = 0; number < std::ssize(plan.packets) && !maker.is_past_limit(); ++number) {
        const Packet& packet = plan.packets[number];
        int mazes = 0;
        for (const SectionSpec& section : spec.sections) {
            if (!section.is_for(packet.place_in_class)) continue;
            if (refusals[&section] >= kMostRefusals || maker.is_past_limit()) continue;

            try {
                for (Entry& entry : maker.entries_of(section, packet)) {
                    entry.packet = number;
                    entry.number = ++mazes;
                    entry.original =
                        originals.try_emplace({packet.maze_set, mazes}, plan.entries.size()).first->second;
                    plan.entries.push_back(std::move(entry));
                }
            } catch (const Refusal& refusal) {
                Fault fault = met_in_section(refusal.fault(), spec, section, &packet);
                refusals[&section] += name_the_pupil(fault, section, packet) ? 1 : kMostRefusals;
                faults.add(std::move(fault));
            }
        }
    }
    plan.cells = maker.cells();
}

}  // namespace mazebook
