// The keys of `class`, and the pupils that they name.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "keys/reader.h"
#include "plan/spec.h"
#include "roster/mentions.h"

namespace mazebook {

const Form& class_form();
// The name of a pupil or a group, with where it was written.
Reader<Mention> mention_value();
// Before `key` is laid over a class: `pupils` takes the place of a `file`, and the other way round.
void drop_other_pupils(Node& class_keys, std::string_view key);

// Keeps the class lists that it has read, since the books of a series mostly share one.
class ClassLoader {
public:
    // Nothing, or a Refusal, if it is not known who the pupils are.
    std::optional<ClassSpec> load(const Node& node, Reading& reading);
    // The file of the last class, if its rows were read before it was refused.
    const std::shared_ptr<const ClassList>& refused_list() const { return refused_; }

private:
    std::shared_ptr<const ClassList> refused_;
    // By everything that the reading of a file depends on.
    std::map<std::vector<std::string>, std::shared_ptr<const ClassList>> lists_;
};

}  // namespace mazebook
