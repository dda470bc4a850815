// The packer, given what each generation of Cairo writes for a very long book.
#include "render/pdf/packer.h"

#include <fmt/format.h>

#include "support/checks.h"
#include "support/proof.h"

namespace mazebook {
namespace {

constexpr int kManyObjects = 70'000;

// The page comes last, past what an index of two bytes can reach.
std::string numbered_object(int number) {
    if (number == 1) return "<< /Type /Catalog /Pages 2 0 R >>";
    if (number == 2) return fmt::format("<< /Type /Pages /Kids [ {} 0 R ] /Count 1 >>", kManyObjects);
    if (number == kManyObjects) return "<< /Type /Page /Parent 2 0 R /MediaBox [ 0 0 123 456 ] >>";
    return "<< >>";
}

void check_packs_soundly(std::string from_cairo) {
    PdfPacker packer(false);
    std::string packed = packer.pack(from_cairo);
    packed += packer.finish(from_cairo);
    const Folder folder;
    const Pdf pdf(folder.write("long.pdf", packed));
    check_sound(pdf);
    REQUIRE(pdf.pages() == 1);
    CHECK(pdf.page_box(1).width == Approx(123));
}

TEST_CASE("more than 65,535 loose objects are packed soundly") {
    std::string bytes = "%PDF-1.5\n";
    for (int number = 1; number <= kManyObjects; ++number)
        bytes += fmt::format("{} 0 obj\n{}\nendobj\n", number, numbered_object(number));
    check_packs_soundly(bytes +
                        fmt::format("trailer\n<< /Size {} /Root 1 0 R /Info 3 0 R >>\n", kManyObjects + 1));
}

TEST_CASE("more than 65,535 objects in one stream, as from Cairo 1.18, are packed soundly") {
    std::string index;
    std::string values;
    for (int number = 1; number <= kManyObjects; ++number) {
        index += fmt::format("{} {}\n", number, values.size());
        values += numbered_object(number) + "\n";
    }
    const Folder folder;
    const std::string data =
        output_of({"sh", "-c", "zlib-flate -compress < \"$0\"", folder.write("objects", index + values)});
    check_packs_soundly(
        fmt::format("%PDF-1.5\n{0} 0 obj\n<< /Type /ObjStm\n   /Length {1} 0 R\n   /N {4}\n   /First {5}\n"
                    "   /Filter /FlateDecode\n>>\nstream\n{6}\nendstream\nendobj\n{1} 0 obj\n   {7}\nendobj\n"
                    "{2} 0 obj\n<< /Type /XRef\n   /Length 1\n   /Size {3}\n   /W [1 2 2]\n   /Root 1 0 R\n"
                    "   /Info 3 0 R\n>>\nstream\n?\nendstream\nendobj\nstartxref\n9\n%%EOF\n",
                    kManyObjects + 1, kManyObjects + 2, kManyObjects + 3, kManyObjects + 4, kManyObjects,
                    index.size(), data, data.size()));
}

}  // namespace
}  // namespace mazebook
