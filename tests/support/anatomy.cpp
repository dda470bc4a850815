#include "support/anatomy.h"

#include <limits>
#include <map>
#include <nlohmann/json.hpp>
#include <sstream>

#include "support/folder.h"

namespace mazebook {
namespace {

using Json = nlohmann::json;

class Dissection {
public:
    explicit Dissection(const std::filesystem::path& pdf)
        : json_(Json::parse(output_of({"qpdf", "--json=2", "--json-stream-data=file",
                                       "--json-stream-prefix=" + streams_.path("stream").string(), pdf}))) {
        for (const Json& page : json_.at("pages")) pages_[page.at("object")] = page.at("pageposfrom1");
    }

    Anatomy anatomy() const {
        Anatomy found;
        add_bookmarks(json_.at("outlines"), 0, found);
        for (const Json& entry : json_.at("pages")) {
            const Json page = resolved(entry.at("object"));
            add_links(page, entry.at("pageposfrom1"), found);
            found.thinnest_lines.push_back(thinnest_line(page.at("/Contents"), page, 1));
        }
        for (const Json& object : objects()) {
            if (!object.contains("stream")) continue;
            const std::string kind = object.at("stream").at("dict").value("/Subtype", "");
            found.forms += kind == "/Form" ? 1 : 0;
            found.images += kind == "/Image" ? 1 : 0;
        }
        const std::string all = objects().dump();
        for (const char* sign :
             {R"("/SMask":")", R"("/SMask":{)", R"("/Transparency")", R"("/ca":0)", R"("/CA":0)"}) {
            for (auto at = all.find(sign); at != std::string::npos; at = all.find(sign, at + 1)) {
                constexpr std::string_view kNoMask = R"("/SMask":"/None")";
                if (all.compare(at, kNoMask.size(), kNoMask) != 0) found.translucent = true;
            }
        }
        return found;
    }

private:
    const Json& objects() const { return json_.at("qpdf").at(1); }
    const Json& referent(const Json& reference) const {
        return objects().at("obj:" + reference.get<std::string>());
    }

    Json resolved(const Json& value) const {
        if (!value.is_string() || !value.get<std::string>().ends_with(" 0 R")) return value;
        const Json& object = referent(value);
        return object.contains("stream") ? object.at("stream").at("dict") : object.at("value");
    }

    static void add_bookmarks(const Json& outlines, int depth, Anatomy& found) {
        for (const Json& outline : outlines) {
            const Json& page = outline.at("destpageposfrom1");
            found.bookmarks.push_back({outline.at("title"), page.is_null() ? 0 : page.get<int>(), depth});
            add_bookmarks(outline.at("kids"), depth + 1, found);
        }
    }

    // A viewer finds a name by bisection, so one that is out of order is as good as lost.
    int page_named(const Json& name) const {
        const Json root = resolved(objects().at("trailer").at("value").at("/Root"));
        if (!root.contains("/Names")) return 0;
        const Json names = resolved(resolved(root.at("/Names")).at("/Dests")).at("/Names");
        for (std::size_t at = 0; at < names.size() && names[at] <= name; at += 2) {
            if (names[at] == name) return page_of(names[at + 1]);
        }
        return 0;
    }

    int page_of(const Json& destination) const {
        const Json place = resolved(destination);
        if (place.is_string()) return page_named(place);
        const auto page = pages_.find(place.at(0).is_string() ? place.at(0).get<std::string>() : "");
        return page == pages_.end() ? 0 : page->second;
    }

    void add_links(const Json& page, int number, Anatomy& found) const {
        if (!page.contains("/Annots")) return;
        const double height = page.at("/MediaBox").at(3);
        for (const Json& annotation : resolved(page.at("/Annots"))) {
            const Json link = resolved(annotation);
            const std::vector<double> rect = link.at("/Rect");
            found.links.push_back({number,
                                   Box{rect[0], height - rect[1]}.including({rect[2], height - rect[3]}),
                                   link.contains("/Dest") ? page_of(link.at("/Dest")) : 0});
        }
    }

    // Follows the scale and the line width through a content stream, and into the forms that it draws.
    double thinnest_line(const Json& stream, const Json& owner, double scale) const {
        struct State {
            double scale = 1;
            double width = 1;
        };
        std::vector<State> states{{scale}};
        double thinnest = std::numeric_limits<double>::infinity();
        std::istringstream content(bytes_of(referent(stream).at("stream").at("datafile").get<std::string>()));
        std::vector<std::string> words;
        const auto operand = [&](int back) { return std::stod(words[words.size() - back]); };
        for (std::string word; content >> word; words.push_back(word)) {
            State& state = states.back();
            if (word == "BT") {
                while (std::getline(content, word) && word != "ET") {
                }
            } else if (word == "q") {
                states.push_back(state);
            } else if (word == "Q") {
                states.pop_back();
            } else if (word == "cm") {
                state.scale *= std::sqrt(std::abs(operand(6) * operand(3) - operand(5) * operand(4)));
            } else if (word == "w") {
                state.width = operand(1);
            } else if (word == "S" || word == "B") {
                thinnest = std::min(thinnest, state.width * state.scale);
            } else if (word == "Do") {
                const Json drawn = resolved(resolved(owner.at("/Resources")).at("/XObject")).at(words.back());
                if (resolved(drawn).at("/Subtype") != "/Form") continue;
                thinnest = std::min(thinnest, thinnest_line(drawn, resolved(drawn), state.scale));
            }
        }
        return thinnest;
    }

    Folder streams_;
    Json json_;
    std::map<std::string, int> pages_;
};

}  // namespace

Anatomy dissect(const std::filesystem::path& pdf) { return Dissection(pdf).anatomy(); }

std::string qpdf_complaints(const std::filesystem::path& pdf) {
    try {
        output_of({"qpdf", "--check", pdf});
    } catch (const std::runtime_error& failure) {
        return failure.what();
    }
    return {};
}

}  // namespace mazebook
