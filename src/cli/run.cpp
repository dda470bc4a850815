#include "cli/run.h"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <random>

#include "app/build.h"
#include "base/text.h"
#include "cli/arguments.h"
#include "cli/help.h"
#include "cli/init.h"
#include "cli/progress.h"
#include "cli/summary.h"
#include "cli/watch.h"
#include "config/describe.h"
#include "os/host.h"
#include "os/interrupt.h"

namespace mazebook {
namespace {

constexpr const char* kStopped = "\nmazebook: stopped. No file was left half written.\n";

ExitStatus report_failure(const Fault& fault) {
    std::cerr << describe(fault);
    return ExitStatus::failed;
}

ExitStatus show(const std::string& text) {
    if (std::cout << text << std::flush) return ExitStatus::done;
    return report_failure({.message = "cannot write to standard output"});
}

std::string random_seed() {
    std::random_device device;
    return std::to_string(std::uniform_int_distribution(100'000, 999'999)(device));
}

BuildResult build_with_progress(BuildRequest request, bool quiet) {
    ProgressLine line(std::cerr, ProgressLine::Clock::now());
    const bool shown = !quiet && standard_error_is_terminal();
    request.progress = [&](std::string_view stage, std::int64_t done, std::int64_t total) {
        if (shown) line.update(stage, done, total, ProgressLine::Clock::now());
    };
    return build(request);
}

ExitStatus report_result(const Invocation& invocation, const BuildResult& result) {
    for (const Fault& fault : result.faults.all()) std::cerr << describe(fault);
    if (result.faults.failed()) {
        // A Ctrl-C that cuts a read short is no fault of the file.
        invocation.request.stop.check();
        const auto errors = std::ranges::count(result.faults.all(), Severity::error, &Fault::severity);
        if (!invocation.quiet) std::cerr << counted(errors, "fault") << " to mend. Nothing was written.\n";
        return ExitStatus::refused;
    }
    if (result.failure) return report_failure(*result.failure);
    return invocation.quiet ? ExitStatus::done : show(summarise(invocation.request, result.books));
}

[[noreturn]] void keep_building(const Invocation& invocation) {
    const BuildRequest& request = invocation.request;
    Watcher watcher(request.configs);
    while (true) {
        BuildResult result = build_with_progress(request, invocation.quiet);
        report_result(invocation, result);
        result.inputs.insert(result.inputs.end(), request.configs.begin(), request.configs.end());
        watcher.follow(result.inputs);
        if (!invocation.quiet) show("Watching for the next save. Press Ctrl-C to stop.\n\n");
        watcher.wait(request.stop);
    }
}

ExitStatus run_build(Invocation invocation) {
    // One for the whole run, so that under --watch a change of title leaves the mazes as they were.
    invocation.request.spare_seed = random_seed();
    if (invocation.watch) keep_building(invocation);
    return report_result(invocation, build_with_progress(invocation.request, invocation.quiet));
}

ExitStatus carry_out(const Invocation& invocation) {
    if (invocation.help) return show(invocation.command ? command_help(*invocation.command) : general_help());
    if (invocation.version) return show(fmt::format("mazebook {}\n", MAZEBOOK_VERSION));
    const std::string operand = invocation.operands.empty() ? "" : invocation.operands.front();
    switch (invocation.command->verb) {
        case Verb::init: return show(write_starter(operand));
        case Verb::list: return show(topic_listing(operand));
        case Verb::schema: return show(config_schema());
        case Verb::build:
        case Verb::check: break;
    }
    return run_build(invocation);
}

}  // namespace

ExitStatus run(const std::vector<std::string>& words) {
    if (words.empty()) {
        std::cerr << general_help();
        return ExitStatus::refused;
    }
    const StopToken stop = stop_on_interrupt(kStopped);
    try {
        Invocation invocation = parse_arguments(words);
        invocation.request.stop = stop;
        return carry_out(invocation);
    } catch (const Refusal& refusal) {
        std::cerr << describe(refusal.fault());
        return ExitStatus::refused;
    } catch (const Failure& failure) {
        return report_failure(failure.fault());
    } catch (const Interrupted&) {
        std::cerr << kStopped;
        return ExitStatus::failed;
    } catch (const std::bad_alloc&) {
        return report_failure({.message = "the computer ran out of memory",
                               .hint = "Try --jobs 1, or fewer or smaller mazes."});
    } catch (const std::exception& error) {
        return report_failure({.message = error.what()});
    }
}

}  // namespace mazebook
