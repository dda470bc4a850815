#include "os/child.h"
#include "os/win32.h"

#include <fmt/format.h>
#include <array>
#include <thread>
#include "base/fault.h"
#include "base/paths.h"

namespace mazebook {
namespace {

constexpr DWORD kPipeBlock = 65'536;

Failure system_failure(std::string_view what) {
    return Failure(fmt::format("{}: Windows gave error {}", what, GetLastError()));
}

struct Pipe {
    SystemHandle reading;
    SystemHandle writing;
};

Pipe make_pipe() {
    HANDLE reading = nullptr;
    HANDLE writing = nullptr;
    if (CreatePipe(&reading, &writing, nullptr, 16 * kPipeBlock) == 0)
        throw system_failure("a job could not be started");
    return {owned(reading), owned(writing)};
}

// No word holds a quote or ends in a backslash: they are a flag and a folder's name.
std::wstring command_line(const std::vector<std::string>& words) {
    std::wstring line = L"mazebook";
    for (const std::string& word : words) line += L" \"" + widened(word) + L'"';
    return line;
}

// It inherits these two handles alone, or it would hold other jobs' pipes open. With no console, it is spared
// Ctrl-C.
PROCESS_INFORMATION start_suspended(std::wstring line, std::array<HANDLE, 2> handles) {
    for (HANDLE handle : handles) SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<char> attributes(size);
    STARTUPINFOEXW startup{{.cb = sizeof(STARTUPINFOEXW),
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = handles[0],
                            .hStdOutput = handles[1]},
                           reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data())};
    InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size);
    UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                              static_cast<void*>(handles.data()), sizeof(handles), nullptr, nullptr);
    PROCESS_INFORMATION process{};
    const BOOL started = CreateProcessW(program_file().c_str(), line.data(), nullptr, nullptr, TRUE,
                                        CREATE_SUSPENDED | DETACHED_PROCESS | EXTENDED_STARTUPINFO_PRESENT,
                                        nullptr, nullptr, &startup.StartupInfo, &process);
    DeleteProcThreadAttributeList(startup.lpAttributeList);
    if (started == 0) throw system_failure("a job could not be started");
    return process;
}

}  // namespace

struct Child::Handles {
    SystemHandle job;
    SystemHandle process;
    SystemHandle input;
    SystemHandle output;
    std::thread feeder;  // a pipe without a name can only be written by waiting
};

// Windows has no limit on a file's size. The parent's count of what is printed stands in for it.
Child::Child(const std::vector<std::string>& words, ChildLimits limits, std::string input)
    : handles_(std::make_unique<Handles>()) {
    Handles& child = *handles_;
    child.job = owned(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limit{
        .BasicLimitInformation = {.LimitFlags = JOB_OBJECT_LIMIT_PROCESS_MEMORY},
        .ProcessMemoryLimit = static_cast<SIZE_T>(limits.memory_bytes)};
    if (SetInformationJobObject(child.job.get(), JobObjectExtendedLimitInformation, &limit, sizeof(limit)) ==
        0)
        throw system_failure("a job could not be limited");

    Pipe in = make_pipe();
    Pipe out = make_pipe();
    const PROCESS_INFORMATION process =
        start_suspended(command_line(words), {in.reading.get(), out.writing.get()});
    const SystemHandle thread = owned(process.hThread);
    child.process = owned(process.hProcess);
    if (AssignProcessToJobObject(child.job.get(), process.hProcess) == 0) {
        TerminateProcess(process.hProcess, 1);
        throw system_failure("a job could not be limited");
    }
    ResumeThread(thread.get());
    child.input = std::move(in.writing);
    child.output = std::move(out.reading);
    child.feeder = std::thread([pipe = child.input.get(), bytes = std::move(input)] {
        DWORD written = 0;
        WriteFile(pipe, bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr);
    });
}

Child::~Child() {
    TerminateProcess(handles_->process.get(), 1);
    WaitForSingleObject(handles_->process.get(), INFINITE);
    handles_->feeder.join();
}

std::optional<std::string> Child::read(std::chrono::milliseconds patience) {
    DWORD count = 0;
    if (PeekNamedPipe(handles_->output.get(), nullptr, 0, nullptr, &count, nullptr) == 0) return std::nullopt;
    if (count == 0) {
        WaitForSingleObject(handles_->process.get(), static_cast<DWORD>(patience.count()));
        return "";
    }
    std::string bytes(count, '\0');
    if (ReadFile(handles_->output.get(), bytes.data(), count, &count, nullptr) == 0) return std::nullopt;
    bytes.resize(count);
    return bytes;
}

std::string read_standard_input(std::size_t bytes) {
    std::string input;
    std::array<char, kPipeBlock> block{};
    while (input.size() < bytes) {
        auto count = static_cast<DWORD>(std::min(block.size(), bytes - input.size()));
        if (ReadFile(GetStdHandle(STD_INPUT_HANDLE), block.data(), count, &count, nullptr) == 0 || count == 0)
            break;
        input.append(block.data(), count);
    }
    return input;
}

// Each user's temporary folder is their own already.
void make_private_folder(const std::filesystem::path& folder) {
    if (CreateDirectoryW(folder.c_str(), nullptr) == 0)
        throw system_failure(fmt::format("the folder \"{}\" could not be made", path_text(folder)));
}

void open_in_browser(const std::string& address) {
    constexpr INT_PTR kHighestError = 32;
    HINSTANCE result =
        ShellExecuteW(nullptr, L"open", widened(address).c_str(), nullptr, nullptr, SW_SHOWNORMAL);
    if (reinterpret_cast<INT_PTR>(result) <= kHighestError)
        throw system_failure("a browser could not be started");
}

}  // namespace mazebook
