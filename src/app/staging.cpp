#include "app/staging.h"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <random>
#include <stdexcept>
#include <system_error>

namespace mazebook {
namespace {

std::string cause_and_remedy(int error) {
    switch (error) {
        case ENOSPC:
        case EDQUOT: return "the disk is full\nFree some space, or choose another place.";
        case EFBIG: return "the disk has no room for a file so large\nChoose another place.";
        case EACCES:
        case EPERM:
        case EROFS:
            return "you are not allowed to write there\nChoose another place, such as your home folder.";
        case ENOENT: return "its folder does not exist, or takes no new files\nChoose another place.";
        case EISDIR: return "a folder has that name\nChoose another name.";
        case EEXIST:
        case ENOTDIR: return "a file has the name of its folder\nChoose another name.";
        case ENAMETOOLONG: return "the name is too long\nChoose a shorter one.";
        default: return std::generic_category().message(error) + "\nChoose another place.";
    }
}

[[noreturn]] void cannot_write(const std::filesystem::path& target, int error) {
    throw std::runtime_error(
        fmt::format("cannot write \"{}\": {}", target.string(), cause_and_remedy(error)));
}

// Unlike canonical(), this also follows a link to a file that does not exist yet.
std::filesystem::path behind_links(const std::filesystem::path& target) {
    constexpr int kMostLinks = 40;
    std::filesystem::path path = target;
    for (int followed = 0; followed < kMostLinks; ++followed) {
        std::error_code not_a_link;
        const std::filesystem::path next = std::filesystem::read_symlink(path, not_a_link);
        if (not_a_link) return path;
        path = path.parent_path() / next;
    }
    cannot_write(target, ELOOP);
}

}  // namespace

Staging::~Staging() {
    file_.reset();
    std::error_code ignored;
    for (const auto& [target, draft] : drafts_) std::filesystem::remove(draft.hidden, ignored);
    for (; !made_folders_.empty(); made_folders_.pop_back()) {
        std::filesystem::remove(made_folders_.back(), ignored);
    }
}

void Staging::make_folder(const std::filesystem::path& folder) {
    std::filesystem::path reached;
    for (const std::filesystem::path& part : folder) {
        reached /= part;
        std::error_code error;
        if (std::filesystem::create_directory(reached, error)) made_folders_.push_back(reached);
        if (error) cannot_write(folder, error.value());
    }
}

void Staging::append(const std::filesystem::path& target, std::string_view bytes) {
    if (!file_ || target.native() != open_target_.native()) open(target);
    if (bytes.empty()) return;
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) cannot_write(target, errno);
}

void Staging::commit() {
    close();
    for (const auto& [target, draft] : drafts_) {
        std::error_code error;
        if (!draft.hidden.empty()) std::filesystem::rename(draft.hidden, draft.destination, error);
        if (error) cannot_write(target, error.value());
    }
    drafts_.clear();
    made_folders_.clear();
}

void Staging::open(const std::filesystem::path& target) {
    close();
    open_target_ = target;
    const auto known = drafts_.find(target);
    if (known == drafts_.end()) return start_draft(target);
    const Draft& draft = known->second;
    file_.reset(std::fopen((draft.hidden.empty() ? target : draft.hidden).c_str(), "ab"));
    if (!file_) cannot_write(target, errno);
}

void Staging::start_draft(const std::filesystem::path& target) {
    std::error_code error;
    const std::filesystem::file_status older = std::filesystem::status(target, error);
    const bool replaces = std::filesystem::exists(older);
    // Found now, a fault such as too long a name cannot stop commit() half way through the files.
    if (error && error != std::errc::no_such_file_or_directory) cannot_write(target, error.value());
    if (replaces && access(target.c_str(), W_OK) != 0) cannot_write(target, errno);

    Draft draft;
    if (replaces && !std::filesystem::is_regular_file(older)) {
        // A rename would put a plain file in the place of /dev/stdout.
        file_.reset(std::fopen(target.c_str(), "wb"));
    } else {
        draft.destination = behind_links(target);
        draft.hidden = draft.destination.parent_path() /
                       fmt::format(".mazebook-{:08x}-{}.part", std::random_device{}(), drafts_.size());
        file_.reset(std::fopen(draft.hidden.c_str(), "wbx"));
    }
    if (!file_) cannot_write(target, errno);
    drafts_.emplace(target, draft);
    // Before any byte is written, as the older book may be private. A memory stick has no permissions to set.
    if (std::filesystem::is_regular_file(older)) {
        std::filesystem::permissions(draft.hidden, older.permissions(), error);
    }
}

// A full disk often shows only here, when the last bytes leave the buffer.
void Staging::close() {
    if (file_ && std::fclose(file_.release()) != 0) cannot_write(open_target_, errno);
}

}  // namespace mazebook
