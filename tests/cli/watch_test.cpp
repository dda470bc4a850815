#include "cli/watch.h"

#include <csignal>

#include "shell/checks.h"

namespace mazebook {
namespace {

bool finishes_builds(const Job& job, int builds) {
    return eventually([&] {
        const std::string out = job.out();
        int seen = 0;
        for (auto at = out.find("Watching"); at != std::string::npos; at = out.find("Watching", at + 1))
            ++seen;
        return seen >= builds;
    });
}

// As many editors do: a new file takes the old one's name.
void save_by_rename(const Shell& shell, const std::string& name, std::string_view text) {
    shell.write("swap", text);
    std::filesystem::rename(shell.path("swap"), shell.path(name));
}

}  // namespace

TEST_CASE("--watch follows saves, and a broken config keeps the last book") {
    const std::string config = "class: {file: names.txt}\nsections:\n  - size: 6x8\n";
    Shell shell;
    shell.write("a.yaml", config);
    Job job = shell.start("exec mazebook a.yaml --watch");
    REQUIRE(finishes_builds(job, 1));
    CHECK_HOLDS(job.err(), "names.txt");

    save_by_rename(shell, "names.txt", "Amina\nBen\n");
    REQUIRE(finishes_builds(job, 2));
    const std::string first = shell.read("a.pdf");

    save_by_rename(shell, "a.yaml", config + "    strategy: newst\n");
    REQUIRE(finishes_builds(job, 3));
    CHECK_HOLDS(job.err(), "newst");
    CHECK((shell.read("a.pdf") == first));

    // The config has no seed, so the same bytes show that the random one is kept.
    std::filesystem::remove(shell.path("a.pdf"));
    save_by_rename(shell, "a.yaml", config);
    REQUIRE(finishes_builds(job, 4));
    CHECK((shell.read("a.pdf") == first));

    succeed(shell, "echo Mai >> names.txt");
    REQUIRE(finishes_builds(job, 5));
    CHECK_HOLDS(job.out(), "3 pupils, from Amina to Mai");
    CHECK(job.stop(SIGINT).status == 1);
}

TEST_CASE("a save during a build is not missed", "[short]") {
    Shell shell;
    shell.write("a.yaml", "one");
    Watcher watcher({shell.path("a.yaml")});
    watcher.follow({shell.path("a.yaml"), shell.path("missing.txt")});
    CHECK_FALSE(watcher.changed());

    // The same size and date, as after a quick save on a disk with a coarse clock.
    succeed(shell, "printf two > swap && touch -r a.yaml swap && mv swap a.yaml");
    watcher.follow({shell.path("a.yaml")});
    CHECK(watcher.changed());
}

}  // namespace mazebook
