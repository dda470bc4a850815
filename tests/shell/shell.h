// Runs commands as a user would type them, in an empty folder, with the program under test on the PATH.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace mazebook {

struct Outcome {
    int status = 0;  // as the shell gives it: 128 and up for a signal
    std::string out;
    std::string err;
};

// A command that is still running. The destructor kills it.
class Job {
public:
    Job(pid_t process, std::filesystem::path log) : process_(process), log_(std::move(log)) {}
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    ~Job();

    std::string out() const;
    std::string err() const;
    Outcome wait();
    Outcome stop(int signal);

private:
    pid_t process_;
    std::filesystem::path log_;
};

class Shell {
public:
    Shell();
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;
    ~Shell();

    // Bash reads the command. $SOURCE and $BUILD are the checkout and the build folder.
    Outcome run(const std::string& command);
    // Begin the command with `exec` if it is to be signalled.
    Job start(const std::string& command);

    std::filesystem::path path(const std::string& name) const { return root_ / "work" / name; }
    void write(const std::string& name, std::string_view text) const;
    std::string read(const std::string& name) const;
    // Every file and folder, hidden ones too, in order.
    std::vector<std::string> files() const;

private:
    std::filesystem::path root_;
    int commands_ = 0;
};

std::string text_of(const std::filesystem::path& file);
// Waits for something that another process does. False only when it is plain that it will never happen.
bool eventually(const std::function<bool()>& condition);

}  // namespace mazebook
