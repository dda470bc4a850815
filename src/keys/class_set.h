// The keys of `class`, and the pupils that they name.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "keys/reader.h"
#include "plan/spec.h"

namespace mazebook {

const Form& class_form();
// Before `key` is laid over a class: `pupils` takes the place of a `file`, and the other way round.
void drop_other_pupils(Node& class_keys, std::string_view key);

// Keeps the class lists that it has read, since the books of a series mostly share one.
class ClassLoader {
public:
    // Nothing, or a Refusal, if it is not known who the pupils are.
    std::optional<ClassSpec> load(const Node& node, Reading& reading);

private:
    // By file, encoding and columns.
    std::map<std::tuple<std::filesystem::path, std::string, std::vector<std::string>>, std::vector<Pupil>>
        lists_;
};

}  // namespace mazebook
