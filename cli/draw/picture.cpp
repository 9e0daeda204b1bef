#include "draw/picture.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>

#include "io/text.hpp"
#include "io/whole_file.hpp"

namespace fewest::cli {
namespace {

// A PBM keeps the leftmost pixel in the high bit of a byte, and a grid in the low bit.
std::uint64_t with_each_byte_reversed(std::uint64_t word) {
    word = (word & 0x0F0F0F0F0F0F0F0FU) << 4U | ((word >> 4U) & 0x0F0F0F0F0F0F0F0FU);
    word = (word & 0x3333333333333333U) << 2U | ((word >> 2U) & 0x3333333333333333U);
    return (word & 0x5555555555555555U) << 1U | ((word >> 1U) & 0x5555555555555555U);
}

void write_pbm(Output& output, const Grid& grid) {
    output.print("P4\n{} {}\n", grid.columns(), grid.rows());
    std::string bytes(grid.row_bits(0).size_bytes(), '\0');
    for (int row = 0; row < grid.rows(); ++row) {
        auto byte = bytes.begin();
        for (const std::uint64_t word : grid.row_bits(row)) {
            const std::uint64_t reversed = with_each_byte_reversed(word);
            for (unsigned bit = 0; bit < 64; bit += 8) *byte++ = static_cast<char>(reversed >> bit);
        }
        output.write(std::string_view(bytes).substr(0, (grid.columns() + 7) / 8));
    }
}

}  // namespace

Pictures::Pictures(const std::string& path, const Settings& settings)
    : stem_(path.substr(0, path.size() - std::min<std::size_t>(path.size(), 4))),
      ending_(path.substr(stem_.size())),
      format_(lower_case(ending_)),
      inputs_(settings.files) {
    const bool taps = settings.command == run_taps;
    if (format_ != ".svg" && format_ != ".png" && !(taps && format_ == ".pbm")) {
        throw bad_usage(fmt::format("--picture: found {}, expected a name that ends in {}", in_quotes(path),
                                    taps ? ".svg, .png or .pbm" : ".svg or .png"));
    }
    inputs_.push_back(settings.goal);
    refuse_if_input(path);
    const std::filesystem::path folder = std::filesystem::path(path).parent_path() / ".";
    if (access(path.c_str(), W_OK) != 0 && access(folder.c_str(), W_OK) != 0) throw system_failure("write", path);
}

void Pictures::refuse_if_input(const std::string& path) const {
    struct stat picture{};
    if (stat(path.c_str(), &picture) != 0) return;
    for (const std::string& name : inputs_) {
        struct stat input{};
        const bool exists = (name == "-" ? fstat(STDIN_FILENO, &input) : stat(name.c_str(), &input)) == 0;
        if (exists && input.st_dev == picture.st_dev && input.st_ino == picture.st_ino) {
            throw bad_usage(fmt::format("--picture: {} is an input, and would be overwritten; choose another name",
                                        printable(path)));
        }
    }
}

void Pictures::write(std::int64_t number, const Scene& scene, std::string_view title) const {
    const std::string path = number == 1 ? stem_ + ending_ : fmt::format("{}-{}{}", stem_, number, ending_);
    if (format_ == ".pbm" && scene.mark == Mark::witness) {
        note(fmt::format("fewest: board {} has no solution, so {} was not written", number, printable(path)));
        return;
    }
    refuse_if_input(path);
    standard_output().flush();
    write_whole_file(path, [&](Output& output) {
        if (format_ == ".svg") write_svg(output, scene, title);
        if (format_ == ".png") write_png(output, scene);
        if (format_ == ".pbm") write_pbm(output, *scene.marks);
    });
}

}  // namespace fewest::cli
