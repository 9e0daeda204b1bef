#include "tasks/checkpoint_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <stdexcept>
#include <system_error>
#include <utility>

#include "core/file_lock.hpp"
#include "tasks/bytes.hpp"

namespace fewest::tasks {
namespace {

constexpr std::string_view checkpoint_title = "fewest checkpoint\n";
constexpr unsigned checkpoint_version = 1;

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

CheckpointFile::CheckpointFile(std::string path, std::uint64_t board) : path_(std::move(path)), board_(board) {
    if (struct stat file{}; stat(path_.c_str(), &file) == 0 && !S_ISREG(file.st_mode)) {
        refuse_file(path_, "another kind of file", "a checkpoint or a new name");
    }
    const int descriptor = open(path_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (descriptor < 0) fail_on_file(errno, "write", path_);
    found_.reset(fdopen(descriptor, "rb"));
    if (!found_) {
        close(descriptor);
        throw std::bad_alloc();
    }
    if (lock_file(descriptor, path_) == Lock::taken) {
        refuse_file(path_, "a checkpoint that another search is using", "one search at a time: wait for it to end");
    }
}

Pages CheckpointFile::read() {
    const std::string bytes = contents_of(found_.get());
    if (std::ferror(found_.get()) != 0) fail_on_file(errno, "read", path_);
    if (bytes.empty()) return {};
    if (!bytes.starts_with(checkpoint_title)) refuse_file(path_, "another kind of file", "a checkpoint or a new name");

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
        if (version > checkpoint_version) refuse_file(path_, "a checkpoint of a later release", "one of this release");
        refuse_file(path_, "a damaged checkpoint", "a whole one: remove it to start again");
    }
    if (owner != board_)
        refuse_file(path_, "the checkpoint of another board or other rules", "this board's or a new name");
    return pages;
}

void CheckpointFile::write(const Pages& pages) {
    try {
        auto file = std::make_unique<WholeFile>(path_);
        file->write(checkpoint_title);
        file->write(Packer().number(checkpoint_version).number(board_).number(pages.size()).take());
        for (const auto& [name, page] : pages) {
            file->write(Packer().text(name).number(page.size()).take());
            file->write(page);
        }
        file->write(Packer().number(checksum_of(board_, pages)).take());
        file->commit();
        written_ = std::move(file);
        found_.reset();
    } catch (const std::system_error& error) {
        fail_on_file(error.code().value(), "write", path_);
    }
}

}  // namespace fewest::tasks
