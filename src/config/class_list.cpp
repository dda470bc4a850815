#include "config/class_list.h"

#include <fmt/core.h>

#include "base/limits.h"
#include "base/text.h"
#include "config/list_layout.h"
#include "config/list_text.h"
#include "config/pupil_names.h"
#include "config/spelling.h"

namespace mazebook {
namespace {

void require_printable_name(const std::string& name, const Place& place) {
    constexpr std::size_t kLongestName = 200;
    if (first_unprintable(name)) {
        throw Refusal(place, "this name holds an invisible character that cannot be printed",
                      "Type it again; or check the \"encoding\" key, and save the file as \"CSV UTF-8\".");
    }
    if (code_points(name).size() > kLongestName) {
        throw Refusal(place,
                      fmt::format("this is over {} letters long, which is too long for a name", kLongestName),
                      "Put each name on a line of its own, or name the right column with \"column\".");
    }
}

// Excel's plain "CSV" writes a question mark for each letter that its code page lacks.
void warn_of_lost_letters(const std::string& name, const Place& place, Faults& faults) {
    if (name.find('?') == std::string::npos && name.find("\uFFFD") == std::string::npos) return;
    faults.warn(place, fmt::format("{} seems to have lost a letter", in_quotes(name)),
                "Mend the name, and save the file as \"CSV UTF-8\".");
}

}  // namespace

std::vector<Pupil> read_class_list(std::string_view bytes, const ClassListRequest& request, Faults& faults) {
    const ListLayout layout = lay_out_list(class_list_text(bytes, request), request);
    // An export that runs over several pages repeats its header.
    const std::string header = layout.header ? layout.columns.pupil_in(*layout.header).name : "";
    std::vector<Pupil> pupils;
    std::vector<int> notes;
    for (const Row& row : layout.body) {
        Pupil pupil = layout.columns.pupil_in(row);
        if (pupil.name.empty() || pupil.name == header || is_gradebook_row(pupil.name)) continue;
        if (is_note(pupil.name) || is_note(pupil.given_name)) {
            notes.push_back(row.line);
            continue;
        }
        const Place place = row_place(request, row.line);
        require_printable_name(pupil.name, place);
        warn_of_lost_letters(pupil.name, place, faults);
        if (std::ssize(pupils) == limits::kPupils) throw too_many_pupils(request.places.of("file"));
        pupils.push_back(std::move(pupil));
    }
    if (pupils.empty()) {
        throw Refusal(request.places.of(request.columns.empty() ? "file" : "column"),
                      fmt::format("no pupils' names were found in \"{}\"", request.file.string()),
                      "Put each name on a line of its own; or name the column that holds them with the "
                      "\"column\" key.");
    }
    for (const Row& row : layout.titles) {
        faults.warn(row_place(request, row.line), "this line is left out, because it looks like a title",
                    "To be sure of what is read, put a line that says Name straight above the first pupil.");
    }
    for (const int line : notes) {
        faults.warn(row_place(request, line), "this row is left out, because it does not look like a name",
                    "Remove the row; or, if it is a pupil, leave only their name in that cell.");
    }
    return pupils;
}

}  // namespace mazebook
