// A checkpoint on disk: a title line, the format's version, the board's fingerprint, named pages and a checksum.
#pragma once

#include <cstdint>
#include <cstdio>
#include <functional>
#include <map>
#include <memory>
#include <string>

#include <fewest/whole_file.hpp>

namespace fewest::tasks {

using Pages = std::map<std::string, std::string, std::less<>>;

/// While this lives, no other can be made for the same file, in any process.
/// Every member throws std::system_error if the file cannot be read or written.
class CheckpointFile {
public:
    /// Makes an empty file if there is none. Throws std::invalid_argument if it is in use.
    CheckpointFile(std::string path, std::uint64_t board);

    /// Once, before any `write`. Throws std::invalid_argument if the file is damaged or is another board's.
    [[nodiscard]] Pages read();
    void write(const Pages& pages);

private:
    struct Close {
        void operator()(std::FILE* file) const { (void)std::fclose(file); }
    };

    std::string path_;
    std::uint64_t board_;
    /// A lock belongs to a file and not to its name, so whichever of these has the name is kept open.
    std::unique_ptr<std::FILE, Close> found_;
    std::unique_ptr<WholeFile> written_;
};

}  // namespace fewest::tasks
