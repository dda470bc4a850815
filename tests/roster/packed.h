// Workbooks that no spreadsheet program would write, packed around the XML of their rows.
#pragma once

#include <algorithm>
#include <map>
#include <string>

namespace mazebook {

// A zip that is not compressed.
inline std::string zip_of(const std::map<std::string, std::string>& parts, std::size_t claimed_size = 0) {
    const auto number = [](std::size_t value, int bytes) {
        std::string text;
        for (; bytes > 0; --bytes, value /= 256) text += static_cast<char>(value % 256);
        return text;
    };
    std::string files;
    std::string directory;
    for (const auto& [name, bytes] : parts) {
        const std::string fields = number(0, 14) + number(bytes.size(), 4) +
                                   number(std::max(bytes.size(), claimed_size), 4) + number(name.size(), 4);
        directory += "PK\x01\x02" + number(0, 2) + fields + number(0, 10) + number(files.size(), 4) + name;
        files += "PK\x03\x04" + fields + name + bytes;
    }
    return files + directory + "PK\x05\x06" + number(0, 4) + number(parts.size(), 2) +
           number(parts.size(), 2) + number(directory.size(), 4) + number(files.size(), 4) + number(0, 2);
}

inline std::string ods_of(const std::string& rows, std::size_t claimed_size = 0) {
    return zip_of({{"META-INF/manifest.xml", "<manifest/>"},
                   {"content.xml", "<spreadsheet><table name='A'>" + rows + "</table></spreadsheet>"}},
                  claimed_size);
}

inline std::string ods_row(const std::string& text, const std::string& rows = "1",
                           const std::string& columns = "1") {
    return "<table-row number-rows-repeated='" + rows + "'><table-cell number-columns-repeated='" + columns +
           "'><p>" + text + "</p></table-cell></table-row>";
}

inline std::string xlsx_of(const std::string& rows) {
    return zip_of({{"_rels/.rels", "<r><R Id='a' Type='x/officeDocument' Target='/xl/book.xml'/></r>"},
                   {"xl/book.xml", "<x:workbook><x:sheet name='A' r:id='s'/></x:workbook>"},
                   {"xl/_rels/book.xml.rels", "<r><R Id='s' Type='x/worksheet' Target='../one.xml'/></r>"},
                   {"one.xml", "<worksheet>" + rows + "</worksheet>"}});
}

}  // namespace mazebook
