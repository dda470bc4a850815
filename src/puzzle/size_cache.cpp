#include "puzzle/size_cache.h"

#include "puzzle/kind.h"

namespace mazebook {

Blueprint SizeCache::blueprint(const Recipe& recipe, GridSize size, const Places& places) {
    constexpr std::int64_t kMostCellsKept = 3'000'000;
    std::shared_ptr<const LazyBoard>& lazy_board =
        boards_[{recipe.options.grid, size, recipe.options.ends, recipe.options.cuts_corridors(),
                 recipe.shape, recipe.options.centre_room, recipe.options.upright_doors}];
    if (!lazy_board) {
        stop_.check();
        cells_kept_ += grid_type(recipe.options.grid).cell_count(size);
        lazy_board = std::make_shared<LazyBoard>(recipe, size, places, cells_kept_ <= kMostCellsKept);
    }
    Blueprint blueprint{recipe, lazy_board, lazy_board->footprint()};
    for (const Kind* kind : recipe.kinds()) blueprint.footprint = kind->footprint(blueprint.footprint, size);
    return blueprint;
}

const Sample& SizeCache::sample(const Blueprint& blueprint) {
    const Recipe& recipe = blueprint.recipe;
    Kinds kinds = recipe.additions;
    std::erase_if(kinds, [](const std::shared_ptr<const Kind>& kind) { return !kind->alters(); });
    kinds.push_back(recipe.replacement);
    return samples_
        .try_emplace({blueprint.lazy_board.get(), std::move(kinds), recipe.method, recipe.options.loops,
                      recipe.options.weave, recipe.options.route},
                     blueprint, stop_)
        .first->second;
}

}  // namespace mazebook
