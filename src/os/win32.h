// Windows' own header, and what the -win32 files share.
#pragma once

#ifndef NOMINMAX
#define NOMINMAX
#endif
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
// It needs the one above.
#include <shellapi.h>

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace mazebook {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using SystemHandle = std::unique_ptr<void, HandleCloser>;

// Null for either of the two values that mean "none".
inline SystemHandle owned(HANDLE handle) {
    return SystemHandle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

// Both put U+FFFD for what is not sound, where std::filesystem::path would throw.
std::wstring widened(std::string_view text);
std::string narrowed(std::wstring_view text);

std::filesystem::path program_file();

}  // namespace mazebook
