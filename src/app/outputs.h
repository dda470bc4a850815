// Names a run's files.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "app/build.h"
#include "app/edition.h"
#include "app/report/maze_data.h"
#include "app/targets.h"

namespace mazebook {

// What -o names.
struct Destination {
    std::filesystem::path folder;    // which is made if need be; empty for the current one
    std::filesystem::path file;      // in place of a folder
    std::optional<DataFormat> data;  // the file holds the mazes of every book as data
};

Destination destination_of(const BuildRequest& request, const Sink& sink);

// A paperback prints no seed. So one whose config has none takes that of the interior which it replaces.
void keep_paperback_seeds(std::vector<Edition>& editions, const BuildRequest& request, const Sink& sink,
                          Faults& faults);

// Both calls throw a Refusal.
class OutputNames {
public:
    OutputNames(const BuildRequest& request, const Sink& sink,
                const std::vector<std::filesystem::path>& inputs);

    // Fills in a planned edition's format and paths.
    void add(Edition& edition, Faults& faults);
    // Reports older files that would be lost, or taken for part of this run.
    std::vector<WrittenFile> finish(Faults& faults);

private:
    struct Leftover {
        std::filesystem::path file;  // which may not exist
        const char* verdict;
        const char* hint;
    };

    void add_document(Edition& edition, int document, const std::filesystem::path& name);
    void add_crops(Edition& edition, const std::filesystem::path& name);
    void check_owner(const std::filesystem::path& file, const Edition& edition);
    void add_file(WrittenFile file);

    const BuildRequest& request_;
    const Sink& sink_;
    Destination destination_;
    Targets targets_;
    std::vector<WrittenFile> files_;
    std::vector<Leftover> leftovers_;
    // Older files that a series would replace: by its config's name, those of another; and those of none.
    std::map<std::string, std::vector<std::filesystem::path>> others_;
    std::vector<std::filesystem::path> unowned_;
    std::vector<std::filesystem::path> other_class_;
    int most_faces_ = 0;
};

}  // namespace mazebook
