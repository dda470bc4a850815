#include "app/imprint.h"

#include <fmt/format.h>
#include <algorithm>
#include <set>

#include "app/report/json.h"
#include "base/random.h"
#include "base/spelling.h"
#include "base/text.h"

namespace mazebook {
namespace {

constexpr std::string_view kImprintStart = "mazebook ";

std::set<std::string> pupil_digests(const Plan& plan) {
    std::set<std::string> digests;
    for (const Packet& packet : plan.packets) {
        if (packet.pupil != nullptr && !packet.pupil->name.empty())
            digests.insert(fmt::format("{:04x}", Random().derive(folded(packet.pupil->name)).below(0x10000)));
    }
    return digests;
}

}  // namespace

bool is_of_other_class(const Imprint& imprint, const Plan& plan) {
    const std::set<std::string> own = pupil_digests(plan);
    return !imprint.pupils.empty() && !own.empty() &&
           std::ranges::none_of(own, [&](const std::string& digest) {
               return imprint.pupils.find(digest) != std::string::npos;
           });
}

Imprint imprint_of(const Plan& plan) {
    constexpr std::size_t kMostPupils = 6;
    const BookSpec& book = *plan.spec;
    const std::set<std::string> digests = pupil_digests(plan);
    std::vector<std::string> pupils(digests.begin(), digests.end());
    pupils.resize(book.series_name.empty() ? 0 : std::min(pupils.size(), kMostPupils));
    // Windows takes Oak.yaml for oak.yaml.
    const std::uint64_t digest = Random().derive(folded(made_printable(book.config_name))).next();
    return {.config = book.series_name.empty() ? "" : fmt::format("{:016x}", digest),
            .pupils = joined(pupils, " "),
            .seed = book.print == PrintMode::kdp ? book.seed : ""};
}

std::string imprint_comment(const Imprint& imprint) {
    Json fields = Json::object();
    if (!imprint.config.empty()) fields["config"] = imprint.config;
    if (!imprint.pupils.empty()) fields["pupils"] = imprint.pupils;
    if (!imprint.seed.empty()) fields["seed"] = imprint.seed;
    if (fields.empty()) return {};
    return std::string(kImprintStart) + fields.dump(-1, ' ', true, Json::error_handler_t::replace);
}

Imprint imprint_in(std::string_view opening) {
    constexpr std::size_t kLongestHeader = 32;
    const std::size_t start = opening.substr(0, kLongestHeader).find(fmt::format("\n%{}", kImprintStart));
    if (!opening.starts_with("%PDF-") || start == std::string_view::npos) return {};
    const std::string_view rest = opening.substr(start + 2 + kImprintStart.size());
    const Json fields = Json::parse(rest.substr(0, rest.find('\n')), nullptr, false);
    const auto text_of = [&](const char* name) {
        const auto field = fields.find(name);
        const std::string text = field != fields.end() && field->is_string() ? field->get<std::string>() : "";
        return first_unprintable(text) ? "" : text;
    };
    return {text_of("config"), text_of("pupils"), text_of("seed")};
}

}  // namespace mazebook
