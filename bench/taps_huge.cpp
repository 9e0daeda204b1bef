// Huge boards of nullity 0, through the command. Any colours can be cleared there, so the files are random bits.
#include <fmt/format.h>

#include <fstream>

#include "process_cost.hpp"
#include "taps_sections.hpp"

namespace bench {
namespace {

class ScratchFolder {
public:
    ScratchFolder() : path_(std::filesystem::temp_directory_path() / "fewest-bench-XXXXXX") {
        if (mkdtemp(path_.data()) == nullptr) throw std::runtime_error("cannot make " + path_);
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    [[nodiscard]] std::string file(const char* name) const { return path_ + '/' + name; }

private:
    std::string path_;
};

void write_random_board(const std::string& path, int side, bool as_text) {
    std::ofstream file(path, std::ios::binary);
    file << (as_text ? "" : "P4\n") << side << ' ' << side << '\n';
    fewest::Random random(1);
    std::string row(as_text ? side : (side + 7) / 8, ' ');
    for (int written = 0; written < side; ++written) {
        for (char& symbol : row) symbol = as_text ? ".X"[random.below(2)] : static_cast<char>(random.below(256));
        file << row << (as_text ? "\n" : "");
    }
    if (!file.flush()) throw std::runtime_error("cannot write " + path);
}

}  // namespace

bool huge_boards() {
    const ScratchFolder folder;
    const std::string input = folder.file("board");
    const std::string output = folder.file("answer");
    constexpr int repeats = 3;

    write_random_board(input, 16383, true);
    const Cost md5sum = cost_of({"md5sum", input.c_str()}, output, repeats);
    const Cost text = cost_of({FEWEST_PROGRAM, "taps", input.c_str()}, output, repeats);
    const bool met = text.seconds <= md5sum.seconds && text.megabytes < 160;
    fmt::print("  16383x16383 as text: {:.3f} s, {:.2f} x md5sum, {:.0f} MB: target (1 x, 160 MB) {}\n", text.seconds,
               text.seconds / md5sum.seconds, text.megabytes, met ? "met" : "MISSED");

    for (int side : {1000, 3000, 10000, 20000, 30000}) {
        while (fewest::taps::QuietPatterns(side, side).nullity() != 0) ++side;
        write_random_board(input, side, false);
        const Cost cost = cost_of({FEWEST_PROGRAM, "taps", input.c_str()}, output, repeats);
        const double tiles = static_cast<double>(side) * side;
        fmt::print("  {0}x{0} as PBM: {1:.3f} s, {2:.2f} ns a tile; {3:.0f} MB, {4:.1f} bits a tile\n", side,
                   cost.seconds, cost.seconds / tiles * 1e9, cost.megabytes, cost.megabytes * 8 * 1024 * 1024 / tiles);
    }
    return met;
}

}  // namespace bench
