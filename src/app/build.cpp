#include "app/build.h"

#include <map>

#include "app/book_choice.h"
#include "app/choose.h"
#include "app/load.h"
#include "app/outputs.h"
#include "app/planner.h"
#include "app/report/manifest.h"
#include "app/report/summary.h"
#include "app/write_pages.h"

namespace mazebook {
namespace {

// Plans past this many mazes and pages are dropped once they are checked, and made again when their turn
// comes.
constexpr std::int64_t kMostPlanItemsKept = 300'000;

class Run {
public:
    Run(const BuildRequest& request, const Files& files, Sink& sink, const Host& host, BuildResult& result)
        : request_(request),
          sink_(sink),
          destination_(destination_of(request, sink)),
          result_(result),
          control_(host),
          editions_(up_to_chosen_book(load_editions(request, files, host, result), request, result.faults)),
          planner_(request, files, control_) {}

    // Finds every fault, and names the files. Throws a Refusal about a name.
    void plan() {
        keep_paperback_seeds(editions_, request_, sink_, result_.faults);
        OutputNames names(request_, sink_, result_.inputs);
        std::int64_t kept = 0;
        control_.expect(Stage::planning, std::ssize(editions_));
        if (!result_.faults.failed()) planner_.size_ahead(editions_);
        for (Edition& edition : editions_) {
            const bool is_written = is_chosen(edition.spec, request_);
            if (is_written) {
                planner_.plan(edition, result_.faults);
            } else {
                plan_earlier_book(edition);
            }
            control_.advance(Stage::planning);
            if (is_written && !result_.faults.failed()) {
                try {
                    names.add(edition, result_.faults);
                } catch (const Refusal& refusal) {
                    result_.faults.add(refusal.fault());
                }
                expect_work(edition);
            }
            kept += std::ssize(edition.plan.entries);
            for (const Document& document : edition.plan.documents) kept += std::ssize(document.pages);
            if (kept > kMostPlanItemsKept && editions_.size() > 1) edition.plan = {};
        }
        planner_.add_fixes(editions_, result_);
        if (!result_.faults.failed()) result_.files = names.finish(result_.faults);
    }

    // A few books at a time, so that memory does not grow with a series. Throws a Failure.
    void choose_and_write() {
        std::vector<Listing> listings;
        if (request_.write) {
            sink_.make_folder(destination_.folder);
            if (destination_.data)
                listings.emplace_back(result_.files.front().path, data_form(*destination_.data), sink_);
            if (request_.manifest)
                listings.emplace_back(*request_.manifest, manifest_form(result_.files), sink_);
        }
        std::map<int, TakenMazes> taken;  // by series
        std::vector<Edition*> waiting;
        for (Edition& edition : editions_) {
            Faults reported;
            if (edition.plan.spec == nullptr) planner_.plan(edition, reported);
            const bool is_written = is_chosen(edition.spec, request_);
            choose_mazes(edition.plan, entries_to_choose(edition), taken[edition.series], control_,
                         is_written ? result_.faults : reported);
            if (!is_written) {
                edition.plan = {};
                continue;
            }
            constexpr std::size_t kMostWaiting = 32;
            const bool may_wait = control_.threads() > 1 && is_short(edition);
            if (!may_wait || waiting.size() == kMostWaiting) write(waiting, listings);
            waiting.push_back(&edition);
            if (!may_wait) write(waiting, listings);
        }
        write(waiting, listings);
        for (Listing& listing : listings) listing.close();
        control_.stop().check();
        sink_.commit();
    }

private:
    void write(std::vector<Edition*>& editions, std::vector<Listing>& listings) {
        if (request_.write)
            write_side_by_side(
                editions,
                [&](const std::filesystem::path& file, std::string_view bytes) { sink_.append(file, bytes); },
                control_);
        for (Edition* edition : std::exchange(editions, {})) {
            for (Listing& listing : listings) listing.add(*edition, control_);
            result_.books.push_back(summary_of(*edition, destination_.data.has_value()));
            edition->plan = {};
        }
    }

    // One that --book leaves unwritten. Only its mazes matter, so its warnings are dropped.
    void plan_earlier_book(Edition& edition) {
        Faults faults;
        planner_.plan(edition, faults);
        for (const Fault& fault : faults.all()) {
            if (fault.severity == Severity::error) result_.faults.add(fault);
        }
        control_.expect(Stage::choosing, std::ssize(edition.plan.entries));
    }

    // A later book of the series must not repeat any maze of this one.
    std::vector<int> entries_to_choose(const Edition& edition) const {
        const bool is_last = &edition == &editions_.back() || (&edition + 1)->series != edition.series;
        return is_last && request_.pages ? prerequisites_of(edition.plan, edition.shown)
                                         : every_entry(edition.plan);
    }

    void expect_work(const Edition& edition) {
        control_.expect(Stage::choosing, std::ssize(entries_to_choose(edition)));
        for (const DocumentFiles& document : edition.documents)
            control_.expect(Stage::drawing, std::ssize(document.faces));
        control_.expect(Stage::listing, std::ssize(edition.shown) *
                                            ((request_.manifest ? 1 : 0) + (destination_.data ? 1 : 0)));
    }

    const BuildRequest& request_;
    Sink& sink_;
    Destination destination_;
    BuildResult& result_;
    RunControl control_;
    std::vector<Edition> editions_;
    Planner planner_;
};

}  // namespace

BuildResult build(const BuildRequest& request, const Files& files, Sink& sink, const Host& host) {
    BuildResult result;
    try {
        Run run(request, files, sink, host, result);
        run.plan();
        if (!result.faults.failed()) run.choose_and_write();
    } catch (const Refusal& refusal) {
        result.faults.add(refusal.fault());
    } catch (const Failure& failure) {
        result.failure = failure.fault();
    }
    if (result.faults.failed() || result.failure) {
        result.books.clear();
        result.files.clear();
    }
    return result;
}

}  // namespace mazebook
