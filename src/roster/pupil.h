// One member of a class.
#pragma once

#include <string>

namespace mazebook {

struct Pupil {
    std::string name;        // given name first, in NFC; empty for a numbered packet
    std::string given_name;  // what $name stands for
    double adjust = 0;       // added to each level
};

}  // namespace mazebook
