// Splits the bytes that Cairo writes into the PDF's objects. It reads Cairo's layout, not PDFs at large.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace mazebook {

struct PdfObject {
    int number = 0;
    std::string value;  // for a stream, its dictionary, with the length written out
    std::optional<std::string_view> stream;
    int length_object = 0;  // the object that held the stream's length, and is needed no more; or 0
};

// Takes the next object off the front. Nothing where the bytes end before it does, or the trailer comes
// first.
std::optional<PdfObject> take_object(std::string_view& bytes);

// The whole number after a key such as "/Size". Throws a Failure if there is none.
int number_after(std::string_view dictionary, std::string_view key);

}  // namespace mazebook
