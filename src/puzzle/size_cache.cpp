#include "puzzle/size_cache.h"

#include "puzzle/kind.h"

namespace mazebook {

Blueprint SizeCache::blueprint(const Recipe& recipe, GridSize size, const Places& places) {
    constexpr std::int64_t kMostCellsKept = 3'000'000;
    constexpr int kWorkToLayCell = 4;
    constexpr int kWorkToCutCell = 500;
    const BoardSpec spec = board_spec(recipe, size);
    KnownBoard& known = entry_in(boards_, spec);
    const std::scoped_lock lock(known.making);
    std::shared_ptr<const LazyBoard>& lazy_board = known.board;
    if (!lazy_board) {
        stop_.check();
        const std::int64_t cells = grid_type(spec.grid).cell_count(size);
        charge(cells * (spec.is_cut() ? kWorkToCutCell : kWorkToLayCell));
        lazy_board = std::make_shared<LazyBoard>(spec, places, (cells_kept_ += cells) <= kMostCellsKept);
    }
    Blueprint blueprint{recipe, lazy_board, lazy_board->footprint()};
    for (const Kind* kind : recipe.kinds()) blueprint.footprint = kind->footprint(blueprint.footprint, size);
    return blueprint;
}

bool SizeCache::has_doors(const Recipe& recipe, GridSize size, const Places& places) {
    std::atomic<bool>& is_thin = entry_in(boards_, board_spec(recipe, size)).is_thin;
    try {
        if (!is_thin) blueprint(recipe, size, places);
    } catch (const ThinShape&) {
        is_thin = true;
    }
    return !is_thin;
}

const Sample& SizeCache::sample(const Blueprint& blueprint) {
    constexpr int kWorkToAlterCell = 6;
    SampleKey key{blueprint.lazy_board.get(), blueprint.recipe};
    Recipe& recipe = key.recipe;
    recipe.level = recipe.level_step = 0;
    recipe.fair = {};
    recipe.options.size = {};
    recipe.options.look = {};
    recipe.options.route_is_default = {};
    std::erase_if(recipe.additions, [](const std::shared_ptr<const Kind>& kind) { return !kind->alters(); });
    KnownSample& known = entry_in(samples_, key);
    const std::scoped_lock lock(known.making);
    if (known.sample) return *known.sample;
    const int cells = blueprint.lazy_board->footprint().cells;
    charge(std::int64_t{cells} * Sample::candidates_for(cells, 1) *
           (1 + kWorkToAlterCell * std::ssize(recipe.additions)));
    return known.sample.emplace(blueprint, stop_);
}

void SizeCache::charge(std::int64_t work) {
    if (budget_ && work_ + work > *budget_) throw OverBudget();
    work_ += work;
}

}  // namespace mazebook
