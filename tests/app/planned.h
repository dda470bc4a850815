// A config's first book, planned and with its mazes chosen, but not drawn.
#pragma once

#include "app/choose.h"
#include "book/planning.h"
#include "config/load.h"
#include "render/artist.h"
#include "render/fonts.h"
#include "support/folder.h"

namespace mazebook {

struct Planned {
    explicit Planned(const std::string& config, const std::string& seed = "7") {
        static const std::unique_ptr<Typesetter> typesetter = make_typesetter({});
        static const std::unique_ptr<Artist> artist = make_artist();
        static Survey survey;
        const Folder folder;
        loaded = load_config(folder.write("a.yaml", config), {.spare_seed = seed}, faults);
        if (loaded.books.empty()) return;
        plan = plan_book(loaded.books.front(), {}, {*typesetter, *artist, survey, [] {}}, faults);
        const BuildRequest request;
        Crew crew(request);
        TakenMazes taken;
        if (!faults.failed()) choose_mazes(plan, taken, crew, faults);
    }

    // The messages and hints, without the config's own lines.
    std::string messages() const {
        std::string text;
        for (const Fault& fault : faults.all()) text += fault.message + ". " + fault.hint + "\n";
        return text;
    }

    Faults faults;
    LoadedConfig loaded;
    Plan plan;
};

inline std::string with_section(const std::string& keys, const std::string& top = "") {
    return top + "\nsections:\n  - {" + keys + "}\n";
}

}  // namespace mazebook
