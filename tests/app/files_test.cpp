// A run reads through one door, which can be confined to a folder.
#include "app/build.h"
#include "support/checks.h"
#include "support/folder.h"

namespace mazebook {

TEST_CASE("a confined run reads no file outside its folder, whatever names it", "[short]") {
    const Folder folder;
    std::filesystem::create_directory(folder.path("job"));
    const std::string picture = bytes_of(MAZEBOOK_SOURCE_DIR "/templates/shapes/heart.svg");
    for (const std::string place : {"", "job/"}) {
        folder.write(place + "own.yaml", "text_size: 12pt\n");
        folder.write(place + "names.txt", "Amina\nBen\n");
        folder.write(place + "own.svg", picture);
    }
    folder.write("own.ttf", "a font");
    std::filesystem::create_directory_symlink(folder.path(""), folder.path("job/link"));
    const ConfinedFiles files(folder.path("job"));
    const auto messages = [&](const std::string& setting) {
        const BuildResult result =
            build({.configs = {folder.write("job/a.yaml", setting + "\nsections: [{size: 9}]\n")},
                   .write = false,
                   .files = &files});
        std::string text;
        for (const Fault& fault : result.faults.all()) text += fault.message;
        return text;
    };
    for (const std::string key :
         {"template: @own.yaml", "class: {file: @names.txt}", "defaults: {icons: [@own.svg, bee]}",
          "style: {font: @own.ttf}", "template: @missing.yaml"}) {
        const auto named_from = [&](const std::string& start) {
            return std::string(key).replace(key.find('@'), 1, start);
        };
        CAPTURE(key);
        CHECK_FALSE(holds(messages(named_from("")), "not among"));
        for (const std::string& outside : {std::string("../"), std::string("link/"),
                                           std::string("nowhere/../../"), folder.path("").string()}) {
            CHECK_HOLDS(messages(named_from(outside)), "is not among this book's files");
        }
    }
}

}  // namespace mazebook
