#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <system_error>
#include <utility>

#include <fewest/whole_file.hpp>

#include "core/file_lock.hpp"

namespace fewest {
namespace {

[[noreturn]] void fail_to_write(const std::string& path, int error = errno) {
    throw std::system_error(error, std::generic_category(), "cannot write " + path);
}

// A draft is locked for as long as its writer lives.
void delete_if_abandoned(const std::string& draft) {
    const int descriptor = open(draft.c_str(), O_WRONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK);
    if (descriptor < 0) return;
    if (lock_file(descriptor, draft) == Lock::held) unlink(draft.c_str());
    close(descriptor);
}

// Some file systems cannot do this, and the file is whole either way.
void sync_folder_of(const std::filesystem::path& file) {
    const int folder = open((file.parent_path() / ".").c_str(), O_RDONLY | O_CLOEXEC);
    if (folder < 0) return;
    fsync(folder);
    close(folder);
}

}  // namespace

std::string WholeFile::target_of(const std::string& path) {
    constexpr int most_links = 40;
    std::filesystem::path end = path;
    std::error_code unreadable;
    for (int links = 0; std::filesystem::is_symlink(end, unreadable); ++links) {
        if (links == most_links) fail_to_write(path, ELOOP);
        end = end.parent_path() / std::filesystem::read_symlink(end);
    }
    return end;
}

WholeFile::WholeFile(std::string path) : path_(std::move(path)) {
    struct stat old{};
    const bool exists = stat(path_.c_str(), &old) == 0;
    if (exists && access(path_.c_str(), W_OK) != 0) fail_to_write(path_);
    if (exists && !S_ISREG(old.st_mode)) {
        descriptor_ = open(path_.c_str(), O_WRONLY | O_CLOEXEC);
        if (descriptor_ < 0) fail_to_write(path_);
        return;
    }
    target_ = target_of(path_);
    open_draft();
    if (exists) fchmod(descriptor_, old.st_mode & 0777);
}

// The same file gets the same names, so drafts do not pile up after crashes. They are short, whatever its own length.
void WholeFile::open_draft() {
    const std::filesystem::path target = target_;
    const std::size_t hash = std::hash<std::string>()(target.filename());
    for (std::size_t attempt = 0;; ++attempt) {
        draft_ = target.parent_path() / (".fewest-" + std::to_string(hash + attempt));
        delete_if_abandoned(draft_);
        descriptor_ = open(draft_.c_str(), O_WRONLY | O_CLOEXEC | O_CREAT | O_EXCL, 0666);
        if (descriptor_ < 0 && errno != EEXIST) fail_to_write(path_);
        if (descriptor_ < 0) continue;
        if (lock_file(descriptor_, draft_) != Lock::taken) return;
        close(descriptor_);
    }
}

WholeFile::~WholeFile() {
    if (!draft_.empty()) unlink(draft_.c_str());
    close(descriptor_);
}

void WholeFile::write(std::string_view bytes) {
    while (!bytes.empty()) {
        const auto written = ::write(descriptor_, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) fail_to_write(path_);
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
}

void WholeFile::commit(bool durable) {
    if (draft_.empty()) return;
    // A network file system reports a full disk on closing. The lock stays with the first descriptor.
    if ((durable ? fsync(descriptor_) : close(dup(descriptor_))) != 0) fail_to_write(path_);
    if (std::rename(draft_.c_str(), target_.c_str()) != 0) fail_to_write(path_);
    draft_.clear();
    if (durable) sync_folder_of(target_);
}

}  // namespace fewest
