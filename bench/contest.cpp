// The command on 100,000 boards of each contest's largest size, beside md5sum on the same file and the textbook
// solutions. It fails if an answer differs or a target is missed.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <exception>
#include <filesystem>
#include <fstream>
#include <stdexcept>

#include <fewest/fewest.hpp>

#include "contest_textbook.hpp"
#include "core/random.hpp"
#include "process_cost.hpp"

namespace {

constexpr int boards = 100'000;
constexpr int repeats = 7;
constexpr double most_times_md5sum = 2;
constexpr double most_megabytes = 64;

using bench::Clock;
using bench::Cost;
using bench::cost_of;
using bench::seconds_since;
using textbook::Rows;

Rows scrambled_billboard(fewest::Random& random) {
    fewest::taps::Board board(16, 16);
    for (int tile = 0; tile < 256; ++tile) {
        if (random.below(2) == 1) board.tap(tile / 16, tile % 16);
    }
    Rows rows;
    for (int row = 0; row < 16; ++row) rows.push_back(board.black().row_text(row));
    return rows;
}

Rows fifteen_pieces(fewest::Random& random) {
    Rows rows(10, std::string(10, 'E'));
    for (int placed = 0; placed < 15;) {
        const int square = random.below(100);
        char& symbol = rows[square / 10][square % 10];
        placed += symbol == 'E' ? 1 : 0;
        symbol = "KQRBN"[random.below(5)];
    }
    return rows;
}

struct Textbook {
    const char* name;
    int (*solve)(const Rows&);
    int boards;
};

struct Contest {
    const char* command;
    const char* description;
    Rows (*make)(fewest::Random&);
    std::string (*text_of)(const Rows&);
    const char* ending;
    std::string (*answer_line)(const fewest::Result&);
    std::vector<Textbook> textbooks;
};

std::string billboard_text(const Rows& rows) { return fmt::format("16 16\n{}\n\n", fmt::join(rows, "\n")); }

std::string chess_text(const Rows& rows) {
    std::string text = "START\n10\n10\n";
    for (const std::string& row : rows) text += fmt::format("{}\n", fmt::join(row, " "));
    return text + "END\n";
}

// Seconds a board, on the first boards of the file.
double time_textbook(const Contest& contest, const Textbook& textbook, const std::string& answers) {
    std::ifstream lines(answers);
    fewest::Random random(1);
    double seconds = 0;
    for (int board = 1; board <= textbook.boards; ++board) {
        const Rows rows = contest.make(random);
        const Clock::time_point start = Clock::now();
        const int count = textbook.solve(rows);
        seconds += seconds_since(start);
        std::string line;
        std::getline(lines, line);
        if (line != contest.answer_line({.status = fewest::Status::optimal, .count = count, .lower_bound = count})) {
            throw std::runtime_error(
                fmt::format("board {}: {} gives {}, not \"{}\"", board, textbook.name, count, line));
        }
    }
    return seconds / textbook.boards;
}

bool meets_targets(const Contest& contest, const std::filesystem::path& folder) {
    const std::string input = folder / "boards.txt";
    const std::string answers = folder / "answers.txt";
    {
        std::ofstream file(input);
        fewest::Random random(1);
        for (int board = 0; board < boards; ++board) file << contest.text_of(contest.make(random));
        file << contest.ending;
    }
    const Cost md5sum = cost_of({"md5sum", input.c_str()}, answers, repeats);
    const Cost ours = cost_of({FEWEST_PROGRAM, contest.command, input.c_str()}, answers, repeats);
    const double ratio = ours.seconds / md5sum.seconds;
    const bool met = ratio <= most_times_md5sum && ours.megabytes < most_megabytes;

    fmt::print("{}: {} boards of {}, {:.1f} MB\n", contest.command, boards, contest.description,
               static_cast<double>(std::filesystem::file_size(input)) / 1e6);
    fmt::print("  {:<36}{:>10.3f} s\n", "md5sum", md5sum.seconds);
    fmt::print("  {:<36}{:>10.3f} s   {:.2f} x md5sum, {:.1f} MB: target ({} x, {} MB) {}\n", "fewest", ours.seconds,
               ratio, ours.megabytes, most_times_md5sum, most_megabytes, met ? "met" : "MISSED");
    fmt::print("  {:<36}{:>10.2f} us a board\n", "fewest", ours.seconds / boards * 1e6);
    for (const Textbook& textbook : contest.textbooks) {
        const double seconds = time_textbook(contest, textbook, answers);
        fmt::print("  {:<36}{:>10.2f} us a board, {:.0f} x fewest; {} answers agree\n", textbook.name, seconds * 1e6,
                   seconds / (ours.seconds / boards), textbook.boards);
    }
    return met;
}

// Nearly all of this is the start of a process.
bool starts_quickly(const std::filesystem::path& folder) {
    constexpr int starts = 300;
    const std::string input = folder / "board.txt";
    const std::string answers = folder / "answers.txt";
    std::ofstream(input) << "1 5\n...XX\n\n0 0\n";
    const double md5sum = cost_of({"md5sum", input.c_str()}, answers, starts).seconds;
    const double ours = cost_of({FEWEST_PROGRAM, "taps", input.c_str()}, answers, starts).seconds;
    const bool met = ours <= most_times_md5sum * md5sum;
    fmt::print("one small board: {:.2f} ms, {:.2f} x md5sum: target ({} x) {}\n", ours * 1e3, ours / md5sum,
               most_times_md5sum, met ? "met" : "MISSED");
    return met;
}

}  // namespace

int main() {
    std::string folder = std::filesystem::temp_directory_path() / "fewest-bench-XXXXXX";
    if (mkdtemp(folder.data()) == nullptr) {
        std::perror(folder.c_str());
        return 1;
    }
    bool met = false;
    try {
        met = starts_quickly(folder);
        met &= meets_targets({"taps",
                              "16x16",
                              scrambled_billboard,
                              billboard_text,
                              "0 0\n",
                              fewest::taps::answer_line,
                              {{"every first row, tile by tile", textbook::taps_by_tiles, 20},
                               {"every first row, rows as bit masks", textbook::taps_by_masks, 1000}}},
                             folder);
        met &= meets_targets({"removals",
                              "10x10 with 15 pieces",
                              fifteen_pieces,
                              chess_text,
                              "",
                              fewest::removals::answer_line,
                              {{"every subset, pair by pair", textbook::removals_by_squares, 1000},
                               {"every subset, attacks as bit masks", textbook::removals_by_masks, 5000}}},
                             folder);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        met = false;
    }
    std::filesystem::remove_all(folder);
    return met ? 0 : 1;
}
