// Levels as JSON. A rule that has its default is left out.
#include <utility>

#include <fewest/removals_text.hpp>
#include <fewest/taps_text.hpp>

#include "formats/json/json_reader.hpp"
#include "formats/write/text_writer.hpp"

namespace fewest {
namespace {

using formats::TextWriter;

template <class Number>
void write_numbers(TextWriter& out, std::span<const Number> numbers) {
    out << '[';
    for (std::size_t index = 0; index < numbers.size(); ++index) out << (index == 0 ? "" : ",") << numbers[index];
    out << ']';
}

/// As one list if `columns` is 0.
void write_weights(TextWriter& out, std::span<const std::int32_t> weights, std::size_t columns) {
    if (weights.empty()) return;
    out << R"(,"weights":)";
    if (columns == 0) return write_numbers(out, weights);
    for (std::size_t first = 0; first < weights.size(); first += columns) {
        out << (first == 0 ? '[' : ',');
        write_numbers(out, weights.subspan(first, columns));
    }
    out << ']';
}

template <class Board>
void begin_level(TextWriter& out, const Level<Board>& level) {
    out << '{';
    if (!level.name.empty()) {
        out << R"("name":)";
        out.json_string(level.name);
        out << ',';
    }
    out << R"("grid":)";
}

template <class Board>
void end_level(TextWriter& out, const Level<Board>& level, const Result* solved) {
    const bool proven = solved != nullptr && solved->status != Status::stopped;
    const std::optional<std::int64_t> par = proven ? solved->cost.value_or(solved->count) : level.par;
    if (proven ? solved->status == Status::unsolvable : level.unsolvable) {
        out << R"(,"par":null)";
    } else if (par) {
        out << R"(,"par":)" << *par;
    }
    if (solved != nullptr && solved->status != Status::unsolvable) {
        out << R"(,"solution":)";
        out.json_marks(solved->solution, solved->digits);
    }
    out << '}';
    out.flush();
}

template <class Colour>
void write_tiles(TextWriter& out, const taps::Board& board, const Colour& colour) {
    const char* symbols = board.rules().colours > 2 ? "0123456789" : ".X";
    out.json_rows(board.rows(), [&](int row) {
        for (int column = 0; column < board.columns(); ++column) {
            out << (board.at(row, column) == taps::Tile::hole ? '_' : symbols[colour(row, column)]);
        }
    });
}

void write_buttons(TextWriter& out, const taps::Board& board) {
    out << R"(,"buttons":[)";
    for (int move = 0; move < board.move_rows() * board.move_columns(); ++move) {
        out << (move == 0 ? "" : ",");
        if (const taps::Buttons* buttons = board.rules().pattern.buttons()) {
            write_numbers<int>(out, (*buttons)[move]);
        } else {
            write_numbers<std::int64_t>(out, board.turned_by(move / board.columns(), move % board.columns()));
        }
    }
    out << ']';
}

// A level has no key for a matrix, so each tile becomes a button, and its solution one row.
Result in_one_row(Result result) {
    const Grid marks = std::move(result.solution);
    result.solution = Grid(1, marks.rows() * marks.columns());
    for (int move = 0; move < result.solution.columns(); ++move) {
        result.solution.set(0, move, marks.at(move / marks.columns(), move % marks.columns()));
    }
    return result;
}

}  // namespace

void taps::write_level(const Sink& sink, const Level& level, const Result* solved) {
    const Board& board = level.board;
    const Rules& rules = board.rules();
    const std::string pattern = rules.pattern.text();
    TextWriter out(sink);
    begin_level(out, level);
    write_tiles(out, board, [&board](int row, int column) { return board.colour(row, column); });
    if (rules.colours > 2) out << R"(,"colours":)" << rules.colours;
    if (pattern.empty()) write_buttons(out, board);
    if (!pattern.empty() && pattern != "plus") out << R"(,"pattern":")" << pattern << '"';
    if (rules.wrap) out << R"(,"wrap":true)";
    if (board.has_goal_picture()) {
        out << R"(,"goal":)";
        write_tiles(out, board, [&board](int row, int column) { return board.goal_colour(row, column); });
    } else if (rules.goal != Goal::white) {
        out << (rules.goal == Goal::black ? R"(,"goal":"black")" : R"(,"goal":"either")");
    }
    if (!board.locked().empty() && !pattern.empty()) {
        out << R"(,"locked":)";
        out.json_marks(board.locked());
    }
    write_weights(out, board.weights(), pattern.empty() ? 0 : board.columns());
    if (solved == nullptr || rules.pattern.matrix() == nullptr) return end_level(out, level, solved);
    const Result by_buttons = in_one_row(*solved);
    end_level(out, level, &by_buttons);
}

void removals::write_level(const Sink& sink, const Level& level, const Result* solved) {
    const Board& board = level.board;
    TextWriter out(sink);
    begin_level(out, level);
    out.json_rows(board.rows(), [&](int row) {
        for (int column = 0; column < board.columns(); ++column) out << static_cast<char>(board.at(row, column));
    });
    if (board.rules().wrap) out << R"(,"wrap":true)";
    if (const auto radius = board.rules().radius) out << R"(,"radius":)" << formats::number_text(*radius);
    const char* before = R"(,"define":{")";
    for (const auto& [letter, moves] : board.definitions()) {
        out << std::exchange(before, ",\"") << letter << "\":";
        out.json_string(moves);
    }
    if (!board.definitions().empty()) out << '}';
    write_weights(out, board.weights(), board.columns());
    end_level(out, level, solved);
}

}  // namespace fewest
