#include "app/report.h"

#include "app/json.h"
#include "app/summary.h"
#include "base/spelling.h"
#include "config/settings.h"
#include "yaml/key_finder.h"

namespace mazebook {
namespace {

Json fault_json(const Fault& fault, KeyFinder& keys) {
    const Place& place = fault.place;
    const std::string setting = key_of_setting(place);
    return {{"severity", fault.severity == Severity::error ? "error" : "warning"},
            {"message", fault.message},
            {"hint", text_or_null(fault.hint)},
            {"file", text_or_null(place.source && setting.empty() ? place.source->name : "")},
            {"line", place.line > 0 ? Json(place.line) : Json()},
            {"column", place.line > 0 && place.column > 0 ? Json(place.column) : Json()},
            {"key", text_or_null(setting.empty() ? keys.key_at(place) : setting)}};
}

}  // namespace

std::string report_json(const BuildRequest& request, const BuildResult& result) {
    Json report{{"seed", result.files.empty() ? Json() : Json(result.files.front().seed)},
                {"files", files_json(result.files)},
                {"summary", Json::array()},
                {"faults", Json::array()}};
    const std::string summary = result.books.empty() ? "" : summarise(request, result.books);
    for (const std::string_view line : split(summary, '\n')) {
        if (!line.empty()) report["summary"].push_back(line);
    }
    KeyFinder keys;
    for (const Fault& fault : result.faults.all()) report["faults"].push_back(fault_json(fault, keys));
    if (result.failure) report["faults"].push_back(fault_json(*result.failure, keys));
    return dumped(report) + '\n';
}

}  // namespace mazebook
