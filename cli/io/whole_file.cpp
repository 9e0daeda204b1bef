#include "io/whole_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <utility>

#include "io/interrupt.hpp"

namespace fewest::cli {
namespace {

// An open file, and its name for as long as it must be deleted on failure.
struct Draft {
    int descriptor = -1;
    std::string path;

    Draft() = default;
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() {
        if (descriptor >= 0) close(descriptor);
        if (!path.empty()) unlink(path.c_str());
        delete_on_signal(nullptr);
    }
};

// The file need not exist yet.
std::filesystem::path end_of_links(const std::string& path) {
    constexpr int most_links = 40;
    std::filesystem::path end = path;
    std::error_code unreadable;
    for (int links = 0; std::filesystem::is_symlink(end, unreadable); ++links) {
        errno = ELOOP;
        if (links == most_links) throw system_failure("write", path);
        end = end.parent_path() / std::filesystem::read_symlink(end);
    }
    return end;
}

mode_t mode_of_new_files() {
    const mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

}  // namespace

void write_whole_file(const std::string& path, const std::function<void(Output&)>& fill) {
    struct stat old{};
    const bool exists = stat(path.c_str(), &old) == 0;
    // Renaming would replace a pipe or a device instead of writing to it, and a link instead of its file.
    const bool in_place = exists && !S_ISREG(old.st_mode);
    const std::filesystem::path target = in_place ? std::filesystem::path(path) : end_of_links(path);
    if (exists && access(path.c_str(), W_OK) != 0) throw system_failure("write", path);

    Draft draft;
    std::string name = target.parent_path() / ".fewest-XXXXXX";
    draft.descriptor = in_place ? open(path.c_str(), O_WRONLY | O_CLOEXEC) : mkstemp(name.data());
    if (draft.descriptor < 0) throw system_failure("write", path);
    if (!in_place) {
        draft.path = std::move(name);
        delete_on_signal(draft.path.c_str());
        fchmod(draft.descriptor, exists ? old.st_mode & 0777 : mode_of_new_files());
    }

    Output output(draft.descriptor, path);
    fill(output);
    output.flush();
    if (close(std::exchange(draft.descriptor, -1)) != 0) throw system_failure("write", path);
    if (!in_place && std::rename(draft.path.c_str(), target.c_str()) != 0) throw system_failure("write", path);
    delete_on_signal(nullptr);
    draft.path.clear();
}

}  // namespace fewest::cli
