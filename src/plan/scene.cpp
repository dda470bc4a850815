#include "plan/scene.h"

#include <algorithm>
#include <numeric>
#include <string_view>

#include "plan/combinations.h"
#include "plan/spec.h"

namespace mazebook {

MazeOptions Scene::applied_to(MazeOptions options) const {
    options.look = look.value_or(options.look);
    options.grid = grid.value_or(options.grid);
    options.cut =
        options.cut || grid_type(options.grid).follows_outline || (shape && outline == ShapeOutline::smooth);
    return options;
}

bool Scene::simplify() {
    const auto give_up = [](auto& key) {
        const bool had = key.has_value();
        key.reset();
        return had;
    };
    return give_up(grid) || give_up(shape) || give_up(look);
}

std::vector<Scene> scenes_in_turn(const std::vector<Theme>& themes, bool restart, std::int64_t first,
                                  std::int64_t mazes) {
    const auto scenes_of = [&](const Theme& theme) -> const auto& {
        return restart && !theme.restart.empty() ? theme.restart : theme.scenes;
    };
    std::int64_t rounds = themes.empty() ? 0 : 1;
    for (const Theme& theme : themes)
        rounds = std::min(std::lcm(rounds, std::ssize(scenes_of(theme))), std::int64_t{100'000});
    // Released seeds rest on whether any scene has a shape, even one that is not reached.
    const std::int64_t period = rounds * std::ssize(themes);
    std::vector<Scene> scenes;
    for (std::int64_t at = first;
         at < first + (restart && themes.size() == 1 ? period : std::min(period, mazes)); ++at) {
        const std::vector<Scene>& own = scenes_of(themes[at % themes.size()]);
        scenes.push_back(own[at / themes.size() % own.size()]);
    }
    return scenes;
}

bool can_show_picture(const SectionSpec& section) {
    return (!section.places.given("look") || section.options.look != Look::walls) &&
           section.options.weave == 0 && replacing_kind(section) == nullptr;
}

Scene fitted_to(const SectionSpec& section, Scene scene) {
    const MazeOptions& options = section.options;
    // The refusals of a section's own keys decide, so a new kind of puzzle needs no rule here.
    SectionSpec trial = section;
    const auto keep_if = [&](auto& value, std::string_view key, bool suits, const auto& apply) {
        if (value && suits && !section.places.given(key)) {
            SectionSpec changed = trial;
            changed.places.keys.emplace(key, scene.place);
            apply(changed);
            if (!has_clashing_keys(changed)) {
                trial = std::move(changed);
                return;
            }
        }
        value.reset();
    };
    const bool plain = replacing_kind(section) == nullptr;
    // A size and numbered ends count in the section's own grid.
    const bool counts_cells = options.size || std::holds_alternative<GivenEnds>(options.ends);
    const bool stair_steps =
        scene.outline == ShapeOutline::cells || (!section.shapes.empty() && !options.cut);
    const bool cuts_weave = scene.outline == ShapeOutline::smooth && options.weave > 0;

    const bool has_story = scene.icons.has_value();
    const std::optional<IconPair> own_icons = scene.icons;
    keep_if(scene.icons, "icons", true, [&](SectionSpec& with) { with.icons = {*scene.icons}; });
    // The sentence is about the icons.
    if ((has_story && !scene.icons) || section.places.given("instruction")) scene.instruction.clear();
    const auto is_half_given = [](const IconPair& pair) { return pair[0].is_blank() || pair[1].is_blank(); };
    if (std::ranges::any_of(section.icons, is_half_given)) scene.icons = own_icons;
    if (auto* image = scene.shape ? std::get_if<ImageSource>(&*scene.shape) : nullptr;
        image != nullptr && !can_show_picture(section))
        image->show = Show::outline;
    keep_if(scene.shape, "shape",
            plain && !cuts_weave && !grid_type(options.grid).rings &&
                !std::holds_alternative<GivenEnds>(options.ends),
            [&](SectionSpec& with) { with.shapes = {*scene.shape}; });
    keep_if(scene.look, "look", plain, [&](SectionSpec& with) { with.options.look = *scene.look; });
    keep_if(scene.grid, "grid",
            plain && !counts_cells &&
                std::ranges::none_of(section.kinds, &KindType::keeps_grid, &SectionKind::type) &&
                !(stair_steps && scene.grid && grid_type(*scene.grid).follows_outline),
            [&](SectionSpec& with) { with.options.grid = *scene.grid; });
    return scene;
}

bool has_scene_shapes(const SectionSpec& section) {
    return std::ranges::any_of(section.scenes, [](const Scene& scene) { return scene.shape.has_value(); });
}

const Scene* scene_of(const SectionSpec& section, int turn) {
    return section.scenes.empty() ? nullptr : &section.scenes[turn % section.scenes.size()];
}

}  // namespace mazebook
