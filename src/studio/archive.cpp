#include "studio/archive.h"

#include <minizip/unzip.h>
#include <minizip/zip.h>
#include <array>
#include <memory>
#include "base/fault.h"
#include "base/limits.h"
#include "base/paths.h"

namespace mazebook {
void write_zip(const std::filesystem::path& zip, const std::map<std::string, std::string_view>& files) {
    constexpr int kNamesAreUtf8 = 1 << 11;
    zipFile archive = zipOpen(path_text(zip).c_str(), APPEND_STATUS_CREATE);
    const zip_fileinfo info{.tmz_date = {.tm_mday = 1, .tm_year = 2000}};
    bool sound = archive != nullptr;
    for (const auto& [name, bytes] : files) {
        sound = sound &&
                zipOpenNewFileInZip4(archive, name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr,
                                     Z_DEFLATED, Z_BEST_SPEED, 0, -MAX_WBITS, DEF_MEM_LEVEL,
                                     Z_DEFAULT_STRATEGY, nullptr, 0, 0, kNamesAreUtf8) == ZIP_OK &&
                zipWriteInFileInZip(archive, bytes.data(), static_cast<unsigned>(bytes.size())) == ZIP_OK &&
                zipCloseFileInZip(archive) == ZIP_OK;
    }
    if (zipClose(archive, nullptr) != ZIP_OK || !sound) throw Failure("the zip file could not be written");
}

std::map<std::string, std::string> unzipped(const std::filesystem::path& zip) {
    constexpr std::size_t kMostFiles = 1'000;
    const auto damaged = [] {
        return Refusal({}, "this zip file is damaged or locked",
                       "Unpack it yourself, and drop its files here.");
    };
    const std::unique_ptr<void, decltype(&unzClose)> archive(unzOpen(path_text(zip).c_str()), unzClose);
    if (!archive) throw damaged();
    std::map<std::string, std::string> files;
    std::int64_t total = 0;
    int state = unzGoToFirstFile(archive.get());
    for (std::size_t count = 0; state == UNZ_OK; state = unzGoToNextFile(archive.get())) {
        std::array<char, 1024> name{};
        unz_file_info info{};
        if (unzGetCurrentFileInfo(archive.get(), &info, name.data(), name.size() - 1, nullptr, 0, nullptr,
                                  0) != UNZ_OK)
            throw damaged();
        total += static_cast<std::int64_t>(info.uncompressed_size);
        if (total > limits::kUnpackedBytes || ++count > kMostFiles)
            throw Refusal({}, "this zip file holds more than the limit of 1,000 files or 100 MB",
                          "Unpack it yourself, and drop the files that the book needs.");
        std::string bytes(info.uncompressed_size, '\0');
        if (unzOpenCurrentFile(archive.get()) != UNZ_OK ||
            unzReadCurrentFile(archive.get(), bytes.data(), static_cast<unsigned>(bytes.size())) !=
                std::ssize(bytes) ||
            unzCloseCurrentFile(archive.get()) != UNZ_OK)
            throw damaged();
        if (!std::string_view(name.data()).ends_with('/')) files[name.data()] = std::move(bytes);
    }
    if (state != UNZ_END_OF_LIST_OF_FILE) throw damaged();
    return files;
}

}  // namespace mazebook
