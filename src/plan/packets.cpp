#include "plan/packets.h"

#include <fmt/format.h>

#include <map>

#include "base/suggest.h"
#include "base/text.h"
#include "plan/wording.h"

namespace mazebook {
namespace {

// By the whole name, a packet's number, or a given name that no one else has.
std::vector<Packet> packets_named(const std::vector<Packet>& packets, const std::string& name,
                                  const Place& place) {
    const std::string wanted = folded(name);
    std::vector<Packet> whole;
    std::vector<Packet> given;
    std::vector<std::string> labels;
    for (const Packet& packet : packets) {
        labels.push_back(packet.label);
        const bool by_number = packet.pupil->name.empty() && wanted == std::to_string(labels.size());
        if (by_number || folded(packet.label) == wanted) whole.push_back(packet);
        if (!wanted.empty() && folded(packet.pupil->given_name) == wanted) given.push_back(packet);
    }
    if (!whole.empty()) return whole;
    if (given.size() == 1) return given;
    if (given.size() > 1) {
        throw Refusal(place, fmt::format("more than one pupil is called \"{}\"", name),
                      fmt::format("Give the whole name, in quotes: --pupil \"{}\"", given[0].label));
    }
    if (packets[0].pupil->name.empty()) {
        throw Refusal(place, fmt::format("there is no packet \"{}\"", name),
                      fmt::format("The packets are numbered from 1 to {}.", packets.size()));
    }
    throw Refusal(place, fmt::format("there is no pupil \"{}\" in the class", name),
                  fmt::format("{}The list runs from {} to {}.", did_you_mean(name, labels), labels.front(),
                              labels.back()));
}

}  // namespace

std::vector<Packet> make_packets(const BookSpec& spec, const std::optional<std::string>& only,
                                 const Typesetter& typesetter) {
    const Place config{spec.places.whole.source};
    if (!spec.class_set) {
        if (only)
            throw Refusal(config, "--pupil needs a config with a class",
                          "Add class to the config, or leave --pupil out.");
        return {Packet{}};
    }
    std::vector<Packet> packets;
    std::map<std::string, int> occurrences;
    for (const Pupil& pupil : spec.class_set->pupils) {
        const int occurrence = ++occurrences[pupil.name];
        const bool shares = spec.class_set->same_mazes && pupil.adjust == 0;
        const std::vector<std::string> letters = typesetter.graphemes(pupil.given_name);
        packets.push_back(
            {.pupil = &pupil,
             .label = pupil.name.empty() ? numbered(spec.style.words.packet, occurrence) : pupil.name,
             .initial = letters.empty() ? "" : letters.front(),
             .owner = shares ? "" : fmt::format("{}\n{}", pupil.name, occurrence)});
    }
    for (int number = 0; number < std::ssize(packets); ++number) {
        const std::string& name = packets[number].pupil->name;
        if (!name.empty() && occurrences[name] > 1)
            packets[number].tag = numbered(spec.style.words.packet, number + 1);
    }
    if (!only) return packets;
    if (!spec.places.given("seed")) {
        throw Refusal(
            config, "--pupil needs the seed of the first print, or the mazes would be new ones",
            "The seed is in the footer of any classmate's page. Add it to the command, as in --seed 123456.");
    }
    return packets_named(packets, *only, spec.places.of("class"));
}

}  // namespace mazebook
