// `fewest size`: what holds for every taps board of one shape.
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string>

#include "io/screen.hpp"
#include "puzzles.hpp"

namespace fewest::cli {
namespace {

constexpr std::int64_t most_squares_in_patterns = 100 * most_text_squares;

// With a prime number of colours, every count here is a power of it.
std::string as_power(const std::string& number, int colours) {
    constexpr std::size_t leading = 10;
    const bool prime = colours == 2 || colours == 3 || colours == 5 || colours == 7;
    const double lead = std::stod(number.substr(0, leading));
    if (!prime || (number.size() <= leading && lead <= 0x1p32)) return number;
    const double logarithm = std::log10(lead) + static_cast<double>(number.size() - leading);
    return fmt::format("{}^{}", colours, std::llround(logarithm / std::log10(colours)));
}

void show_patterns(Output& output, taps::Board board, const taps::QuietPatterns& patterns) {
    const std::int64_t area = std::int64_t{board.rows()} * board.columns();
    const int shown = static_cast<int>(std::min<std::int64_t>(patterns.nullity(), 1 + most_squares_in_patterns / area));
    if (shown == 0) return output.write("\nThere is no quiet pattern: every set of taps changes something.\n");
    for (int row = board.black().count() > 0 ? 0 : board.rows(); row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            if (board.at(row, column) == taps::Tile::black) board.set(row, column, taps::Tile::white);
        }
    }
    output.write("\nTapping the marked tiles of a quiet pattern changes nothing.\nEvery such set is a sum of these.\n");
    if (area > most_text_squares) output.write("Only the top left corner of each is drawn.\n");
    output.write("\n");
    TextStyle style = screen_style();
    style.explain = false;
    for (int index = 0; index < shown; ++index) {
        const Result pattern{
            .status = Status::optimal, .solution = patterns.at(index), .digits = patterns.digits(index)};
        std::int64_t taps = pattern.digits.empty() ? pattern.solution.count() : 0;
        for (const std::uint8_t digit : pattern.digits) taps += digit;
        output.print("Quiet pattern {} of {}: {}\n", index + 1, patterns.nullity(), counted(taps, "tap"));
        write_text(output.sink(), {&board, &pattern}, style);
    }
    if (shown < patterns.nullity()) output.print("The other {} are not drawn.\n", patterns.nullity() - shown);
}

// Without a size, the shape is in the file.
void describe_shape(const Taps& puzzle, const Settings& settings, std::optional<Size> given) {
    // A size alone needs no board, which at the limit would take half a gigabyte.
    const taps::ReadOptions& options = puzzle.request.reading;
    const bool size_alone =
        given && !settings.show && !settings.goal_file && !options.stated.locked && !options.stated.weights;
    const taps::Board board = given ? taps::board_of(size_alone ? Size{} : *given, {}, options)
                                    : only_level(puzzle, settings.files.front(), "shape").board;
    const Size size = given.value_or(Size{board.rows(), board.columns()});
    const auto patterns =
        size_alone ? taps::QuietPatterns(size.rows, size.columns, board.rules()) : taps::QuietPatterns(board);
    Output& output = standard_output();
    if (settings.json) {
        write_size(output.sink(), size, patterns);
        return output.write("\n");
    }
    const int colours = board.rules().colours;
    const std::string rarity = patterns.solvable_one_in();
    output.print("Size: {}x{}\nNullity: {}\n", size.rows, size.columns, patterns.nullity());
    output.print("Solvable boards: {}\n", rarity == "1" ? "all" : "1 in " + as_power(rarity, colours));
    if (colours > 2) output.print("Solutions of each: {}\n", as_power(patterns.solutions(), colours));
    if (settings.show) show_patterns(output, board, patterns);
}

std::optional<Size> two_numbers(std::string_view text, std::string_view joint) {
    const std::size_t place = text.find(joint);
    if (place == std::string_view::npos) return std::nullopt;
    const auto first = number_in<int>(text.substr(0, place));
    const auto second = number_in<int>(text.substr(place + joint.size()));
    return first && second ? std::optional<Size>({*first, *second}) : std::nullopt;
}

}  // namespace

Exit run_size(const Settings& settings) {
    const Taps puzzle(settings);
    const std::string& word = settings.files.front();
    const std::optional<Size> size = two_numbers(lower_case(word), "x");
    if (size || word == "-" || (word != ".." && access(word.c_str(), F_OK) == 0)) {
        describe_shape(puzzle, settings, size);
        return Exit::settled;
    }
    const auto [first, last] = two_numbers(word, "..").value_or(Size{0, 0});
    if (first < 1 || last < first || last > 65536) {
        throw bad_usage(fmt::format(
            "found {}, expected rows and columns, such as 5x8, a range such as 1..100, or a file that exists",
            in_quotes(word)));
    }
    for (int side = first; side <= last; ++side) {
        if (side > first && !settings.json) standard_output().write("\n");
        describe_shape(puzzle, settings, Size{side, side});
        standard_output().flush();
    }
    return Exit::settled;
}

}  // namespace fewest::cli
