#include "roster/list_text.h"

#include <fmt/format.h>
#include <glib.h>

#include <algorithm>
#include <memory>

#include "base/paths.h"
#include "base/pattern.h"
#include "base/spelling.h"

namespace mazebook {
namespace {

constexpr const char* kHowToSave = "In Excel, choose Save As and \"CSV UTF-8\"";

Refusal unknown_encoding(const ClassListRequest& request) {
    return {request.places.of("encoding"),
            fmt::format("there is no encoding {}", in_quotes(request.encoding)),
            "The usual ones are utf-8, windows-1252, windows-1250, utf-16 and macintosh."};
}

Refusal not_a_list(const ClassListRequest& request, std::string_view format) {
    return {
        request.places.of("file"),
        fmt::format("the class list \"{}\" is {}, not plain text or CSV", path_text(request.file), format),
        fmt::format("Save it as CSV, and name that file. {}.", kHowToSave)};
}

}  // namespace

std::string class_list_text(std::string_view bytes, const ClassListRequest& request) {
    if (const auto format = foreign_format(bytes)) throw not_a_list(request, *format);
    // iconv also takes endings such as //IGNORE, which would drop letters from names.
    static const Pattern encoding_name(R"(^[a-z0-9][-a-z0-9_.]{0,40}$)");
    if (!encoding_name.found_in(request.encoding)) throw unknown_encoding(request);

    GError* failure = nullptr;
    gsize converted = 0;
    gsize length = 0;
    const std::unique_ptr<gchar, decltype(&g_free)> text(
        g_convert(bytes.empty() ? "" : bytes.data(), std::ssize(bytes), "UTF-8", request.encoding.c_str(),
                  &converted, &length, &failure),
        g_free);
    const std::unique_ptr<GError, decltype(&g_error_free)> error(failure, g_error_free);
    if (error && error->code != G_CONVERT_ERROR_ILLEGAL_SEQUENCE) throw unknown_encoding(request);
    // Validating also refuses NUL, which is what UTF-16 is full of when it is read as anything else.
    if (!text || converted < bytes.size() || g_utf8_validate_len(text.get(), length, nullptr) == 0) {
        throw Refusal(
            request.places.of(request.places.given("encoding") ? "encoding" : "file"),
            fmt::format("the class list \"{}\" is not {} text", path_text(request.file),
                        request.places.given("encoding") ? request.encoding : "UTF-8"),
            fmt::format("{}. Or say how it was saved with the \"encoding\" key under \"class\", such as "
                        "\"encoding: windows-1252\" or \"encoding: utf-16\".",
                        kHowToSave));
    }
    std::string plain = with_plain_line_ends({text.get(), length});
    // Some school systems export these under a name that ends in .xls or .csv.
    static const Pattern markup(R"(^\s*(?:<[?!a-z]|\{\s*"|\[\s*[{"]))");
    if (markup.found_in(made_printable(std::string_view(plain).substr(0, 100))))
        throw not_a_list(request, "a web page, XML or JSON");
    return plain;
}

}  // namespace mazebook
