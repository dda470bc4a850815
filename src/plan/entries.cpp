#include "plan/entries.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/limits.h"
#include "base/text.h"
#include "maze/effort.h"
#include "plan/allowance.h"
#include "plan/combinations.h"
#include "plan/entry_pictures.h"
#include "plan/margins.h"
#include "plan/remedies.h"
#include "plan/section_sources.h"
#include "plan/source_cache.h"
#include "plan/wording.h"
#include "puzzle/resolve.h"

namespace mazebook {
namespace {

constexpr double kFairFromLevel = 3;

double ramp_step(const Ramp& ramp, int count) { return count == 1 ? 0 : (ramp.to - ramp.from) / (count - 1); }

double ramp_at(const Ramp& ramp, int place, int count) {
    return place > 0 && place == count - 1 ? ramp.to : ramp.from + ramp_step(ramp, count) * place;
}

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
                                  ? entry_for_name(section, packet, method, place)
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

    // Cutting a shape and sampling a level are slow, so the sizes of the first few are worked out side by
    // side, for entries_of() to find. The same are done on any number of threads, since what is cached costs
    // a later trial nothing.
    void size_ahead(const std::vector<Packet>& packets) {
        constexpr std::size_t kMostDescribed = 300;
        std::vector<BlueprintKey> keys;
        std::set<BlueprintKey> distinct;
        std::size_t mazes = 0;
        for (const SectionSpec& section : spec_.sections) {
            if (section.options.size ||
                (!section.level && section.shapes.empty() && !has_scene_shapes(section)))
                continue;
            std::set<double> adjusts;
            for (const Packet& packet : packets) {
                if (!section.is_for(packet.place_in_class)) continue;
                if (!adjusts.insert(packet.pupil != nullptr ? packet.pupil->adjust : 0).second &&
                    !is_personal(section))
                    continue;
                for (int turn = 0; turn < mazes_in(section) && mazes < kMostDescribed; ++turn) {
                    if (context_.is_wanted && !context_.is_wanted(section, packet, turn)) continue;
                    ++mazes;
                    const std::optional<BlueprintKey> key = first_choice(section, packet, turn);
                    if (key && distinct.insert(*key).second) keys.push_back(*key);
                }
            }
        }
        if (keys.size() < 2) return;
        const auto count = static_cast<int>(keys.size());
        std::vector<std::optional<Blueprint>> found(count);
        const auto make = [&](int at) {
            try {
                found[at] =
                    resolve(keys[at].recipe, keys[at].allowance, keys[at].section->places, context_.sizes);
            } catch (const Refusal&) {
                found[at].reset();
            }
        };
        context_.workers->run({count, context_.threads, count, make, [&](int at) {
                                   context_.checkpoint();
                                   if (found[at]) blueprints_.emplace(keys[at], std::move(*found[at]));
                               }});
    }

    bool is_past_limit() const { return cells_ > limits::kBookCells; }

private:
    // All that resolve() is given.
    struct BlueprintKey {
        const SectionSpec* section = nullptr;
        Recipe recipe;
        Allowance allowance;
        auto operator<=>(const BlueprintKey&) const = default;
    };

    // None if it is refused, which entries_of() will then report.
    std::optional<BlueprintKey> first_choice(const SectionSpec& section, const Packet& packet, int turn) {
        const Scene* const scene = scene_of(section, turn);
        sources_.set_scene(scene);
        try {
            const Entry entry = described(section, scene != nullptr ? *scene : Scene(), packet,
                                          turn / section.count, turn % section.count);
            return BlueprintKey{&section, entry.blueprint.recipe, allowance_for(spec_, entry)};
        } catch (const Refusal&) {
            return {};
        }
    }

    Entry stand_in(const SectionSpec& section) {
        return {.section = &section, .blueprint = context_.sizes.blueprint({}, {4, 4}, section.places)};
    }

    // One child's long name must not stop the class, so it gives way to their initial.
    Entry entry_for_name(const SectionSpec& section, const Packet& packet, int method, int place) {
        takes_initial_ = false;
        const std::size_t turn = method * section.count + place;
        const auto* letters = section.shapes.empty()
                                  ? nullptr
                                  : std::get_if<ShapeText>(&section.shapes[turn % section.shapes.size()]);
        if (letters == nullptr || packet.pupil == nullptr || !mentions(letters->text, "name"))
            return resolved_entry(section, packet, method, place);
        try {
            return resolved_entry(section, packet, method, place);
        } catch (const Refusal& refusal) {
            takes_initial_ = true;
            Entry entry = resolved_entry(section, packet, method, place);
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
    Entry resolved_entry(const SectionSpec& section, const Packet& packet, int method, int place) {
        const Scene* const whole = scene_of(section, method * section.count + place);
        sources_.set_scene(whole);
        for (Scene scene = whole != nullptr ? *whole : Scene();;) {
            Entry entry = described(section, scene, packet, method, place);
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

    Entry described(const SectionSpec& section, const Scene& scene, const Packet& packet, int method,
                    int place) {
        const int turn = method * section.count + place;
        Entry entry{.section = &section, .turn = turn, .scene = scene.name};
        Recipe& recipe = entry.blueprint.recipe;
        recipe = {scene.applied_to(section.options_at(turn)), section.methods[method]};
        if (section.level) {
            entry.shown_level = ramp_at(*section.level, place, section.count);
            recipe.level =
                std::clamp<double>(*entry.shown_level + (packet.pupil != nullptr ? packet.pupil->adjust : 0),
                                   1, highest_level_for(std::max(section.level->from, section.level->to)));
            recipe.level_step = ramp_step(*section.level, section.count);
            // A ramp's level may fall a hair short of a whole number.
            recipe.fair =
                section.fair.value_or(spec_.version->fair && *recipe.level >= kFairFromLevel - 1e-9);
        }
        if (section.path_width) entry.path_width = ramp_at(*section.path_width, place, section.count);
        const auto in_turn = [&](const auto& list) -> const auto& { return list[turn % list.size()]; };
        std::optional<ShapeSource> shape = section.shapes.empty() ? scene.shape : in_turn(section.shapes);
        if (auto* letters = shape && takes_initial_ ? std::get_if<ShapeText>(&*shape) : nullptr)
            letters->text = "$initial";
        if (shape) recipe.shape = sources_.silhouette(*shape, packet, recipe.options.cut);
        recipe.options.illustrated = recipe.shape && recipe.shape->has_artwork();
        if (recipe.options.illustrated && recipe.options.look == Look::walls)
            recipe.options.look = Look::paths;
        add_pictures(entry, scene, shape, sources_);
        for (const auto& [type, spec] : section.kinds) {
            PreparedKind prepared = spec->prepare(section, turn, packet, sources_);
            (type->role == KindType::Role::replaces_maze ? recipe.replacement
                                                         : recipe.additions.emplace_back()) =
                std::move(prepared.kind);
            entry.painters.push_back(std::move(prepared.painter));
        }
        const Style& style = spec_.style;
        entry.ground =
            scene.ground && !style.places.given("ground_colour") ? *scene.ground : style.ground_colour;
        entry.instruction = sources_.personalised(maze_instruction(spec_, section, turn), packet);
        if (recipe.options.ends == EndsChoice(EndsRule::reading) && !spec_.style.right_to_left)
            recipe.options.ends = EndsRule::corners;
        recipe.options.upright_doors = side_doors_crowd(spec_, entry);
        return entry;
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
    bool takes_initial_ = false;  // in place of the name, in the maze that is being described
    std::map<BlueprintKey, Blueprint> blueprints_;
    std::set<BlueprintKey> unsuited_;
    std::int64_t cells_ = 0;
};

// Each faulty picture is named, though the first would stop its section.
void check_images(const SectionSpec& section, const ImageReader& images, Faults& faults) {
    for (const ImageSource& source : images_of(section)) {
        try {
            // The library's are all sound.
            if (source.picture.empty()) images.load(source);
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
        check_combinations(spec, section, own);
        for (const MazeOptions& options : section.grids) {
            SectionSpec with_grid = section;
            with_grid.options = options;
            check_combinations(spec, with_grid, own);
        }
        check_images(section, context.images, own);
        for (const Fault& fault : own.all()) faults.add(met_in_section(fault, spec, section, nullptr));
        if (own.failed()) refusals[&section] = kMostRefusals;
    }

    if (!faults.failed()) plan.characters = characters_of(plan, context.images);
    EntryMaker maker(spec, context, faults);
    if (!faults.failed() && !context.sizes.has_budget()) maker.size_ahead(plan.packets);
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
}

}  // namespace mazebook
