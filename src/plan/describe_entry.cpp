#include "plan/describe_entry.h"

#include <algorithm>

#include "maze/effort.h"
#include "plan/allowance.h"
#include "plan/entry_pictures.h"
#include "plan/margins.h"
#include "plan/wording.h"

namespace mazebook {
namespace {

constexpr double kFairFromLevel = 3;

double ramp_step(const Ramp& ramp, int count) { return count == 1 ? 0 : (ramp.to - ramp.from) / (count - 1); }

double ramp_at(const Ramp& ramp, int place, int count) {
    return place > 0 && place == count - 1 ? ramp.to : ramp.from + ramp_step(ramp, count) * place;
}

}  // namespace

Entry describe_entry(const SectionSpec& section, const Scene& scene, const Packet& packet, int turn,
                     SourceCache& sources, bool takes_initial) {
    const BookSpec& spec = sources.book();
    const int method = turn / section.count;
    const int place = turn % section.count;
    Entry entry{.section = &section, .turn = turn, .scene = scene.name};
    Recipe& recipe = entry.blueprint.recipe;
    recipe = {scene.applied_to(section.options_at(turn)), section.methods[method]};
    if (section.level) {
        entry.shown_level = ramp_at(*section.level, place, section.count);
        recipe.level =
            std::clamp<double>(*entry.shown_level + (packet.pupil != nullptr ? packet.pupil->adjust : 0), 1,
                               highest_level_for(std::max(section.level->from, section.level->to)));
        recipe.level_step = ramp_step(*section.level, section.count);
        // A ramp's level may fall a hair short of a whole number.
        recipe.fair = section.fair.value_or(spec.version->fair && *recipe.level >= kFairFromLevel - 1e-9);
    }
    if (section.path_width) entry.path_width = ramp_at(*section.path_width, place, section.count);
    const auto in_turn = [&](const auto& list) -> const auto& { return list[turn % list.size()]; };
    std::optional<ShapeSource> shape = section.shapes.empty() ? scene.shape : in_turn(section.shapes);
    if (auto* letters = shape && takes_initial ? std::get_if<ShapeText>(&*shape) : nullptr)
        letters->text = "$initial";
    if (shape) recipe.shape = sources.silhouette(*shape, packet, recipe.options.cut);
    recipe.options.illustrated = recipe.shape && recipe.shape->has_artwork();
    if (recipe.options.illustrated && recipe.options.look == Look::walls) recipe.options.look = Look::paths;
    add_pictures(entry, scene, shape, sources);
    for (const auto& [type, spec] : section.kinds) {
        PreparedKind prepared = spec->prepare(section, turn, packet, sources);
        (type->role == KindType::Role::replaces_maze ? recipe.replacement : recipe.additions.emplace_back()) =
            std::move(prepared.kind);
        entry.painters.push_back(std::move(prepared.painter));
    }
    const Style& style = spec.style;
    entry.ground = scene.ground && !style.places.given("ground_colour") ? *scene.ground : style.ground_colour;
    entry.instruction = sources.personalised(maze_instruction(spec, section, turn), packet);
    if (recipe.options.ends == EndsChoice(EndsRule::reading) && !spec.style.right_to_left)
        recipe.options.ends = EndsRule::corners;
    recipe.options.upright_doors = side_doors_crowd(spec, entry);
    return entry;
}

}  // namespace mazebook
