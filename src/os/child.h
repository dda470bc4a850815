// Another run of this program, which can be given limits and stopped at any moment; and the user's browser.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mazebook {

struct ChildLimits {
    std::int64_t memory_bytes = 0;
    std::int64_t file_bytes = 0;  // of each file that it writes
};

// Used from one thread. The child's input stays open, so when it ends the child knows that its parent is
// gone.
class Child {
public:
    // `words` leaves out the program's name. Throws a Failure.
    Child(const std::vector<std::string>& words, ChildLimits limits, std::string input);
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    // Kills it if it still runs, and waits until it is gone.
    ~Child();

    // Feeds it input, and gives what it has printed meanwhile, which may be nothing. None once it has ended.
    std::optional<std::string> read(std::chrono::milliseconds patience);

private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
};

// For the child. Fewer bytes come only where the input ends. It takes no lock, so a thread may wait in it
// while the program exits.
std::string read_standard_input(std::size_t bytes);

// One that does not exist yet, and that no other user can open. Throws a Failure.
void make_private_folder(const std::filesystem::path& folder);

// It does not wait. Throws a Failure.
void open_in_browser(const std::string& address);

}  // namespace mazebook
