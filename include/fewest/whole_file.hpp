// Writing a file so that it appears whole or not at all.
#pragma once

#include <string>
#include <string_view>

namespace fewest {

/// The bytes go to a hidden draft beside the file, which takes its place and its mode on `commit`. Until then any
/// earlier file is untouched. A symbolic link is followed, and a pipe or a device is written to directly. Every member
/// throws std::system_error, whose message names the file.
class WholeFile {
public:
    explicit WholeFile(std::string path);
    WholeFile(const WholeFile&) = delete;
    WholeFile& operator=(const WholeFile&) = delete;
    /// Deletes a draft that was not committed.
    ~WholeFile();

    /// Unbuffered.
    void write(std::string_view bytes);
    /// With `durable`, it waits until the file and its folder would survive a power cut.
    void commit(bool durable = true);

    /// For a signal handler to delete; empty if there is none. The next writer of the file deletes one that a crash
    /// left.
    [[nodiscard]] const std::string& draft() const noexcept { return draft_; }
    /// Where the links from `path` end. No file need be there yet.
    [[nodiscard]] static std::string target_of(const std::string& path);

private:
    void open_draft();

    std::string path_;
    std::string target_;
    std::string draft_;
    int descriptor_ = -1;
};

}  // namespace fewest
