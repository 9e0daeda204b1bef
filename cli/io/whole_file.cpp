#include "io/whole_file.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>

#include <fewest/whole_file.hpp>

#include "io/interrupt.hpp"
#include "io/output.hpp"
#include "io/text.hpp"

namespace fewest::cli {
namespace {

std::string identity_of(const struct stat& file) { return fmt::format("{}:{}", file.st_dev, file.st_ino); }

}  // namespace

void write_whole_file(const std::string& path, const std::function<void(const Sink&)>& fill) {
    WholeFile file(path);
    const DeleteOnSignal unfinished(file.draft());
    std::string buffer;
    fill([&](std::string_view bytes) {
        constexpr std::size_t block = 1U << 16U;
        if (buffer.size() + bytes.size() <= block) {
            buffer += bytes;
            return;
        }
        file.write(buffer);
        file.write(bytes);
        buffer.clear();
    });
    file.write(buffer);
    // These files can be made again, and a pack of pictures must not wait for the disk once a level.
    file.commit(false);
}

OutputNames::OutputNames(const std::vector<std::string>& inputs) {
    struct stat file{};
    for (const std::string& name : inputs) {
        if ((name == "-" ? fstat(STDIN_FILENO, &file) : stat(name.c_str(), &file)) != 0) continue;
        uses_.emplace(identity_of(file), "an input");
    }
    if (fstat(STDOUT_FILENO, &file) == 0) uses_.emplace(identity_of(file), "standard output");
    if (fstat(STDERR_FILENO, &file) == 0) uses_.emplace(identity_of(file), "standard error");
}

void OutputNames::claim(std::string_view option, const std::string& path) {
    struct stat file{};
    const bool exists = stat(path.c_str(), &file) == 0;
    // A pipe or a device is written to, not replaced.
    if (exists && !S_ISREG(file.st_mode)) return;
    const std::filesystem::path target = WholeFile::target_of(path);
    const std::filesystem::path folder = target.parent_path() / ".";
    struct stat parent{};
    const bool writable = stat(folder.c_str(), &parent) == 0 && access(folder.c_str(), W_OK) == 0 &&
                          (!exists || access(path.c_str(), W_OK) == 0);
    const int reason = errno;
    const std::string place = identity_of(parent) + '/' + target.filename().string();
    for (const std::string& key : {exists ? identity_of(file) : place, place}) {
        if (const auto use = uses_.find(key); use != uses_.end()) {
            throw bad_usage(fmt::format("{}: {} is {}, and would be overwritten; choose another name", option,
                                        printable(path), use->second));
        }
    }
    errno = reason;
    if (!writable) throw system_failure("write", path);
    uses_.emplace(place, fmt::format("a file of {}", option));
}

}  // namespace fewest::cli
