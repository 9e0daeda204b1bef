#include "tasks/checkpoint_file.hpp"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <stdexcept>
#include <system_error>

#include "tasks/bytes.hpp"

namespace fewest::tasks {
namespace {

constexpr std::string_view checkpoint_title = "fewest checkpoint\n";
constexpr unsigned checkpoint_version = 1;

struct CloseFile {
    void operator()(std::FILE* file) const { (void)std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

[[noreturn]] void fail_on_file(int error, const char* verb, const std::string& path) {
    throw std::system_error(error, std::generic_category(), std::string("cannot ") + verb + " the checkpoint " + path);
}

[[noreturn]] void refuse_file(const std::string& path, const char* found, const char* expected) {
    throw std::invalid_argument(path + ": found " + found + ", expected " + expected);
}

std::uint64_t checksum_of(std::uint64_t board, const Pages& pages) {
    std::uint64_t checksum = board;
    for (const auto& [name, page] : pages) checksum = fingerprint(page, fingerprint(name, checksum));
    return checksum;
}

// It stops early at a file of another kind, which may have no end.
std::string contents_of(std::FILE* file) {
    std::string bytes;
    std::array<char, 1U << 14U> block{};
    while (const std::size_t size = std::fread(block.data(), 1, block.size(), file)) {
        bytes.append(block.data(), size);
        if (!bytes.starts_with(checkpoint_title)) break;
    }
    return bytes;
}

}  // namespace

Pages read_checkpoint(const std::string& path, std::uint64_t board) {
    const File file(std::fopen(path.c_str(), "rb"));
    if (!file && errno == ENOENT) return {};
    if (!file) fail_on_file(errno, "read", path);
    const std::string bytes = contents_of(file.get());
    if (std::ferror(file.get()) != 0) fail_on_file(errno, "read", path);
    if (!bytes.starts_with(checkpoint_title)) refuse_file(path, "another kind of file", "a checkpoint or a new name");

    Pages pages;
    unsigned version = checkpoint_version;
    std::uint64_t owner = 0;
    try {
        Unpacker unpacker(std::string_view(bytes).substr(checkpoint_title.size()));
        version = unpacker.number<unsigned>();
        Unpacker::require(version == checkpoint_version);
        owner = unpacker.number();
        for (std::size_t left = unpacker.length(); left > 0; --left) {
            const std::string_view name = unpacker.text();
            pages.emplace(name, unpacker.text());
        }
        Unpacker::require(unpacker.number() == checksum_of(owner, pages) && unpacker.at_end());
    } catch (const std::invalid_argument&) {
        if (version > checkpoint_version) refuse_file(path, "a checkpoint of a later release", "one of this release");
        refuse_file(path, "a damaged checkpoint", "a whole one: remove it to start again");
    }
    if (owner != board)
        refuse_file(path, "the checkpoint of another board or other rules", "this board's or a new name");
    return pages;
}

void write_checkpoint(const std::string& path, std::uint64_t board, const Pages& pages) {
    const std::string draft = path + ".part";
    File file(std::fopen(draft.c_str(), "wb"));
    if (!file) fail_on_file(errno, "write", path);
    const auto put = [&](std::string_view bytes) {
        return std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size();
    };
    bool written =
        put(checkpoint_title) && put(Packer().number(checkpoint_version).number(board).number(pages.size()).take());
    for (const auto& [name, page] : pages) {
        written = written && put(Packer().text(name).number(page.size()).take()) && put(page);
    }
    written = written && put(Packer().number(checksum_of(board, pages)).take()) && std::fflush(file.get()) == 0 &&
              fsync(fileno(file.get())) == 0 && std::fclose(file.release()) == 0 &&
              std::rename(draft.c_str(), path.c_str()) == 0;
    if (written) return;
    const int error = errno;
    (void)std::remove(draft.c_str());
    fail_on_file(error, "write", path);
}

}  // namespace fewest::tasks
