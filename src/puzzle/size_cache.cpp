#include "puzzle/size_cache.h"

namespace mazebook {

Blueprint SizeCache::blueprint(const Recipe& recipe, GridSize size, const Places& places) {
    constexpr std::int64_t kMostCellsKept = 3'000'000;
    std::shared_ptr<const LazyBoard>& lazy_board =
        boards_[{recipe.options.grid, size, recipe.options.ends, recipe.shape}];
    if (!lazy_board) {
        cells_kept_ += grid_type(recipe.options.grid).cell_count(size);
        lazy_board = std::make_shared<LazyBoard>(recipe, size, places, cells_kept_ <= kMostCellsKept);
    }
    Blueprint blueprint{recipe, lazy_board, lazy_board->footprint()};
    if (recipe.reveal) {
        blueprint.picture = picture(recipe.reveal, size);
        blueprint.footprint.side_marks = blueprint.picture->entry().side == kLeft;
    }
    return blueprint;
}

const Sample& SizeCache::sample(const Blueprint& blueprint) {
    const Recipe& recipe = blueprint.recipe;
    return samples_
        .try_emplace({blueprint.lazy_board.get(), blueprint.picture.get(), recipe.method,
                      recipe.options.loops, recipe.options.weave},
                     blueprint)
        .first->second;
}

std::shared_ptr<const HiddenPicture> SizeCache::picture(const Shape& picture, GridSize size) {
    std::shared_ptr<const HiddenPicture>& hidden = pictures_[{picture, size}];
    if (!hidden) hidden = std::make_shared<HiddenPicture>(*picture, size);
    return hidden;
}

}  // namespace mazebook
