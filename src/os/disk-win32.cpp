#include <fcntl.h>
#include <io.h>

#include <cerrno>
#include <chrono>
#include <functional>
#include <thread>

#include "base/paths.h"
#include "os/disk.h"
#include "os/win32.h"

namespace mazebook {
namespace {

constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

int errno_of(DWORD error) {
    switch (error) {
        case ERROR_SHARING_VIOLATION:
        case ERROR_LOCK_VIOLATION:
        case ERROR_USER_MAPPED_FILE: return EBUSY;
        case ERROR_ACCESS_DENIED: return EACCES;
        case ERROR_WRITE_PROTECT: return EROFS;
        case ERROR_DISK_FULL:
        case ERROR_HANDLE_DISK_FULL: return ENOSPC;
        case ERROR_FILE_NOT_FOUND:
        case ERROR_PATH_NOT_FOUND:
        case ERROR_BAD_NETPATH:
        case ERROR_BAD_NET_NAME:
        case ERROR_NOT_READY: return ENOENT;
        case ERROR_FILE_EXISTS:
        case ERROR_ALREADY_EXISTS: return EEXIST;
        case ERROR_FILENAME_EXCED_RANGE: return ENAMETOOLONG;
        case ERROR_INVALID_NAME: return EINVAL;
        default: return EIO;
    }
}

// Null leaves the reason in errno.
SystemHandle open_handle(const std::filesystem::path& path, DWORD access, DWORD sharing, DWORD creation) {
    SystemHandle file = owned(CreateFileW(path.c_str(), access, sharing, nullptr, creation, 0, nullptr));
    if (!file) errno = errno_of(GetLastError());
    return file;
}

// Unlike one from fopen, this file can be removed while it is open, as Ctrl-C may need.
OpenFile open_to_write(const std::filesystem::path& path, DWORD creation) {
    SystemHandle file = open_handle(path, GENERIC_WRITE, kShareAll, creation);
    if (!file) return nullptr;
    SetFilePointer(file.get(), 0, nullptr, FILE_END);
    return OpenFile(_fdopen(_open_osfhandle(reinterpret_cast<intptr_t>(file.release()), _O_BINARY), "wb"));
}

// A virus scanner or the search index holds a new file for a moment; a viewer holds it for good.
bool succeeds_soon(const std::function<bool()>& attempt) {
    constexpr int kAttempts = 10;
    for (int made = 1; !attempt(); ++made) {
        if (made == kAttempts || (errno != EBUSY && errno != EACCES)) return false;
        const int reason = errno;
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
        errno = reason;
    }
    return true;
}

BY_HANDLE_FILE_INFORMATION facts_of(HANDLE file) {
    BY_HANDLE_FILE_INFORMATION facts{};
    GetFileInformationByHandle(file, &facts);
    return facts;
}

std::uintmax_t both_halves(DWORD high, DWORD low) { return std::uintmax_t{high} << 32U | low; }

}  // namespace

OpenFile create_new_file(const std::filesystem::path& path) { return open_to_write(path, CREATE_NEW); }

OpenFile open_to_append(const std::filesystem::path& path) { return open_to_write(path, OPEN_ALWAYS); }

OpenFile open_standard_output() { return OpenFile(_fdopen(_dup(_fileno(stdout)), "wb")); }

// With no sharing, since any other handle at all would stop the file from being replaced.
bool may_write(const std::filesystem::path& path) {
    return succeeds_soon([&] { return open_handle(path, GENERIC_WRITE, 0, OPEN_EXISTING) != nullptr; });
}

std::error_code replace_file(const std::filesystem::path& source, const std::filesystem::path& destination) {
    const bool moved = succeeds_soon([&] {
        if (MoveFileExW(source.c_str(), destination.c_str(), MOVEFILE_REPLACE_EXISTING) != 0) return true;
        const int reason = errno_of(GetLastError());
        // An open destination is reported as "access denied".
        const bool is_open = !open_handle(destination, GENERIC_WRITE, 0, OPEN_EXISTING) && errno == EBUSY;
        errno = is_open ? EBUSY : reason;
        return false;
    });
    return {moved ? 0 : errno, std::generic_category()};
}

bool means_disk_full(int error) { return error == ENOSPC; }

bool is_standard_output(const std::filesystem::path& path) {
    const HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
    if (GetFileType(output) != FILE_TYPE_DISK) return false;
    const SystemHandle named = open_handle(path, 0, kShareAll, OPEN_EXISTING);
    if (!named) return false;
    const BY_HANDLE_FILE_INFORMATION one = facts_of(named.get());
    const BY_HANDLE_FILE_INFORMATION other = facts_of(output);
    const std::uintmax_t index = both_halves(one.nFileIndexHigh, one.nFileIndexLow);
    // Some network drives number every file 0.
    return index != 0 && one.dwVolumeSerialNumber == other.dwVolumeSerialNumber &&
           index == both_halves(other.nFileIndexHigh, other.nFileIndexLow);
}

// With the exact time of writing, since std::filesystem gives only whole seconds here.
std::uintmax_t file_identity(const std::filesystem::path& path) {
    const SystemHandle file = open_handle(path, 0, kShareAll, OPEN_EXISTING);
    if (!file) return 0;
    const BY_HANDLE_FILE_INFORMATION facts = facts_of(file.get());
    return both_halves(facts.nFileIndexHigh, facts.nFileIndexLow) ^
           both_halves(facts.ftLastWriteTime.dwHighDateTime, facts.ftLastWriteTime.dwLowDateTime);
}

std::filesystem::path::string_type name_as_compared(const std::filesystem::path& path) {
    std::wstring name = std::filesystem::path(path).make_preferred().native();
    CharUpperBuffW(name.data(), static_cast<DWORD>(name.size()));
    return name;
}

bool system_allows_name(const std::filesystem::path& file_name) {
    const std::string name = narrowed(file_name.native());
    return portable_file_name(name) == name;
}

}  // namespace mazebook
