// A run's second step: each edition gets its plan, and the choice of pages to write.
#pragma once

#include <map>
#include <memory>
#include <span>

#include "app/build.h"
#include "app/edition.h"
#include "app/run_control.h"
#include "frame/image_reader.h"
#include "pages/planning.h"
#include "puzzle/size_cache.h"

namespace mazebook {

// The books of a run share its pictures and its samples.
class Planner {
public:
    Planner(const BuildRequest& request, const Files& files, RunControl& control);

    // Makes plan() quicker for these.
    void size_ahead(std::span<const Edition> editions);
    // Fills in the plan, and unless there is an error, each document's faces and the mazes on them.
    void plan(Edition& edition, Faults& faults);
    // Fills in a plan as plan_draft() does.
    std::optional<FaceNumber> draft(Edition& edition, const FacePicker& pick);

    // Once every book is planned.
    void add_fixes(const std::vector<Edition>& editions, BuildResult& result);

private:
    ImageReader& images_for(const Edition& edition);
    PlanningContext context_for(const Edition& edition);

    const BuildRequest& request_;
    const Files& files_;
    RunControl& control_;
    // By font files and style.
    std::map<std::pair<std::vector<std::filesystem::path>, PictureStyle>, std::unique_ptr<ImageReader>>
        images_;
    SizeCache sizes_;
};

}  // namespace mazebook
