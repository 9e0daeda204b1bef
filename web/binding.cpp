// The library as the page's worker sees it; src/library.ts has the same types. Squares are numbered row by row, and a
// board or a set of marks is a string with a character a square.
#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <new>
#include <string>
#include <utility>

#include <fewest/fewest.hpp>

namespace fewest {
namespace {

using emscripten::val;
using namespace std::chrono_literals;

constexpr int longest_side = 256;
constexpr int most_boards = 10'000;
constexpr int most_squares = 16'000'000;
constexpr std::uint64_t search_memory = std::uint64_t{512} << 20U;

struct PageBoard {
    std::string puzzle;
    int rows = 0;
    int columns = 0;
    std::string cells;
    bool wrap = false;
    std::string pattern;
    std::string goal;
    std::string picture;

    [[nodiscard]] bool is_taps() const { return puzzle == "taps"; }
};

struct Symbols {
    std::string lit;
    std::string holes;
    std::string piece;
};

taps::Rules tap_rules(const PageBoard& page) {
    const bool is_game_id = page.pattern.find(':') != std::string::npos;
    return {.pattern = is_game_id ? taps::parse(page.pattern).rules().pattern : taps::Pattern(page.pattern),
            .wrap = page.wrap,
            .goal = page.goal == "black"    ? taps::Goal::black
                    : page.goal == "either" ? taps::Goal::either
                                            : taps::Goal::white};
}

Grid grid_of(const PageBoard& page, const std::string& cells) {
    Grid grid(page.rows, page.columns);
    for (int square = 0; square < page.rows * page.columns; ++square) {
        if (cells.at(square) == 'X') grid.set(square / page.columns, square % page.columns);
    }
    return grid;
}

taps::Board tap_board(const PageBoard& page) {
    taps::Board board(grid_of(page, page.cells), tap_rules(page));
    for (int square = 0; square < page.rows * page.columns; ++square) {
        if (page.cells[square] == '#') board.set(square / page.columns, square % page.columns, taps::Tile::hole);
    }
    if (page.goal == "picture") board.set_goal(grid_of(page, page.picture));
    return board;
}

removals::Board chess_board(const PageBoard& page) {
    removals::Board board(page.rows, page.columns, {.wrap = page.wrap});
    for (int square = 0; square < page.rows * page.columns; ++square) {
        board.set(square / page.columns, square % page.columns, static_cast<removals::Square>(page.cells.at(square)));
    }
    return board;
}

char symbol_of(bool marked) { return marked ? 'X' : '.'; }
char symbol_of(taps::Tile tile) { return tile == taps::Tile::hole ? '#' : symbol_of(tile == taps::Tile::black); }
char symbol_of(removals::Square square) { return static_cast<char>(square); }

template <class Squares>
std::string cells_of(const Squares& squares) {
    std::string cells;
    for (int row = 0; row < squares.rows(); ++row) {
        for (int column = 0; column < squares.columns(); ++column) cells += symbol_of(squares.at(row, column));
    }
    return cells;
}

// A game ID of Flip brings rules that only tapping reveals. Returns an ID with them if they are not the page's.
std::string own_pattern(taps::Board board, const PageBoard& page) {
    const int tiles = page.rows * page.columns;
    const auto flipped_by = [&page](taps::Board& tapped, int tile) {
        tapped.tap(tile / page.columns, tile % page.columns);
        Grid flipped = tapped.black();
        tapped.tap(tile / page.columns, tile % page.columns);
        return flipped;
    };
    taps::Board plain = tap_board(page);
    int tile = 0;
    while (tile < tiles && flipped_by(board, tile) == flipped_by(plain, tile)) ++tile;
    if (tile == tiles) return page.pattern;

    std::string matrix((static_cast<std::size_t>(tiles) * tiles + 3) / 4, 0);
    std::size_t bit = 0;
    for (tile = 0; tile < tiles; ++tile) {
        const std::string after = cells_of(flipped_by(board, tile));
        for (int other = 0; other < tiles; ++other, ++bit) {
            if (after[other] != page.cells[other]) matrix[bit / 4] |= 8 >> (bit % 4);
        }
    }
    for (char& digit : matrix) digit = "0123456789abcdef"[static_cast<unsigned char>(digit)];
    return std::to_string(page.columns) + 'x' + std::to_string(page.rows) + ':' + matrix + ',' +
           std::string((tiles + 3) / 4, '0');
}

template <class Reader, class Board, class ReadOptions, class Take>
void read_each(std::string_view bytes, const ReadOptions& options, const Take& take) {
    const auto source = [&bytes](std::span<char> buffer) {
        const std::size_t size = bytes.copy(buffer.data(), buffer.size());
        bytes.remove_prefix(size);
        return size;
    };
    Reader reader(source, options);
    Board board;
    int squares = 0;
    for (int count = 1; reader.next(board); ++count) {
        if (std::max(board.rows(), board.columns()) > longest_side) {
            throw std::invalid_argument("found a board of " + std::to_string(board.rows()) + 'x' +
                                        std::to_string(board.columns()) + ", expected at most " +
                                        std::to_string(longest_side) + " a side; the command takes larger ones");
        }
        squares += board.rows() * board.columns();
        if (count > most_boards || squares > most_squares) {
            throw std::invalid_argument("the page holds only the first " + std::to_string(count - 1) +
                                        " of these boards; the command takes any number");
        }
        take(board);
    }
}

/// The boards in `bytes` under the rules of `page`. As with the command, those before a fault are kept.
val read_boards(PageBoard page, const std::string& bytes, const Symbols& symbols) {
    val reading = val::object();
    val boards = val::array();
    reading.set("boards", boards);
    const TitleHandler on_title = [&reading](std::int64_t, std::string_view title) {
        if (reading["title"].isUndefined()) reading.set("title", std::string(title));
    };
    const auto sized = [&page](const auto& board) {
        PageBoard read = page;
        read.rows = board.rows();
        read.columns = board.columns();
        read.cells = cells_of(board);
        if (page.goal == "picture" && (read.rows != page.rows || read.columns != page.columns)) read.goal = "white";
        return read;
    };
    try {
        if (page.is_taps()) {
            const bool may_hold_id = bytes.find(':') != std::string::npos;
            const taps::ReadOptions options{
                .rules = tap_rules(page), .lit = symbols.lit, .holes = symbols.holes, .on_title = on_title};
            read_each<taps::Reader, taps::Board>(bytes, options, [&](const taps::Board& board) {
                PageBoard read = sized(board);
                // An ID spends a digit on every four pairs of tiles, so a large board cannot have come from one.
                const std::uint64_t tiles = read.cells.size();
                if (may_hold_id && tiles * tiles / 4 < bytes.size()) read.pattern = own_pattern(board, read);
                boards.call<void>("push", read);
            });
        } else {
            removals::ReadOptions options{.rules = {.wrap = page.wrap}, .on_title = on_title};
            if (!symbols.piece.empty()) options.piece = static_cast<removals::Square>(symbols.piece[0]);
            read_each<removals::Reader, removals::Board>(
                bytes, options, [&](const removals::Board& board) { boards.call<void>("push", sized(board)); });
        }
    } catch (const std::invalid_argument& fault) {
        reading.set("fault", std::string(fault.what()));
    }
    return reading;
}

val answer_of(const PageBoard& page, const Result& result) {
    constexpr std::array statuses{"optimal", "unsolvable", "stopped"};
    constexpr std::array reasons{"none", "time_limit", "memory_limit", "requested", "out_of_reach"};
    val answer = val::object();
    answer.set("status", std::string(statuses.at(static_cast<std::size_t>(result.status))));
    answer.set("reason", std::string(reasons.at(static_cast<std::size_t>(result.stop_reason))));
    answer.set("count", static_cast<int>(result.count));
    answer.set("lowerBound", static_cast<int>(result.lower_bound));
    answer.set("line", page.is_taps() ? taps::answer_line(result) : removals::answer_line(result));
    answer.set("marks", cells_of(result.status == Status::unsolvable ? result.witness : result.solution));
    return answer;
}

/// A brief search comes first, so that the page has a solution to show, and to keep should it have to end the worker.
/// `report` gets that, then the bounds alone twenty times a second, and returns true to stop.
val solve_board(const PageBoard& page, const val& report) {
    const auto search = [&page](const Options& options) {
        return page.is_taps() ? taps::solve(tap_board(page), options) : removals::solve(chess_board(page), options);
    };
    Result first = search({.time_limit = 100ms, .memory_limit = search_memory});
    if (first.stop_reason != StopReason::time_limit) return answer_of(page, first);
    first.stop_reason = StopReason::requested;
    if (report(answer_of(page, first)).as<bool>()) return answer_of(page, first);

    Result bounds{.count = first.count, .lower_bound = first.lower_bound};
    auto last_report = std::chrono::steady_clock::now();
    const auto stop = [&] {
        const auto now = std::chrono::steady_clock::now();
        if (now - last_report < 50ms) return false;
        last_report = now;
        return report(answer_of(page, bounds)).as<bool>();
    };
    const auto progress = [&bounds](const Progress& latest) {
        bounds.count = std::min(bounds.count, latest.count);
        bounds.lower_bound = std::max(bounds.lower_bound, latest.lower_bound);
    };
    Result last = search({.memory_limit = search_memory, .stop = stop, .progress = progress});
    if (last.status == Status::stopped) {
        last.lower_bound = std::max(last.lower_bound, first.lower_bound);
        if (first.count < last.count) {
            last.count = first.count;
            last.solution = std::move(first.solution);
        }
    }
    return answer_of(page, last);
}

val play_move(const PageBoard& page, int square) {
    taps::Board board = tap_board(page);
    board.tap(square / page.columns, square % page.columns);
    val move = val::object();
    move.set("cells", cells_of(board));
    move.set("won", taps::is_solution(board, Grid(page.rows, page.columns)));
    return move;
}

val make_level(const PageBoard& page, int par, std::uint32_t seed) {
    return val(cells_of(taps::generate(tap_board(page), {.par = par, .seed = seed}).at(0)));
}

val find_attacks(const PageBoard& page, int square) {
    const removals::Board board = chess_board(page);
    const int row = square / page.columns;
    const int column = square % page.columns;
    std::string attackers(page.cells.size(), '.');
    for (int other = 0; other < page.rows * page.columns; ++other) {
        if (page.cells[other] == '.' || page.cells[other] == '#') continue;
        const Grid targets = removals::attacked_by(board, other / page.columns, other % page.columns);
        attackers[other] = symbol_of(targets.at(row, column));
    }
    val attacks = val::object();
    attacks.set("targets", cells_of(removals::attacked_by(board, row, column)));
    attacks.set("attackers", attackers);
    return attacks;
}

// JavaScript cannot read a C++ exception, so each becomes an Error that is returned.
template <auto function, class... Arguments>
val guarded(Arguments... arguments) {
    std::string message;
    try {
        return function(arguments...);
    } catch (const std::bad_alloc&) {
        message = "this board needs more memory than the page may use; the command can use more";
    } catch (const std::exception& error) {
        message = error.what();
    }
    return val::global("Error").new_(message);
}

}  // namespace

EMSCRIPTEN_BINDINGS(page) {
    emscripten::value_object<PageBoard>("Board")
        .field("puzzle", &PageBoard::puzzle)
        .field("rows", &PageBoard::rows)
        .field("columns", &PageBoard::columns)
        .field("cells", &PageBoard::cells)
        .field("wrap", &PageBoard::wrap)
        .field("pattern", &PageBoard::pattern)
        .field("goal", &PageBoard::goal)
        .field("picture", &PageBoard::picture);
    emscripten::value_object<Symbols>("Symbols")
        .field("lit", &Symbols::lit)
        .field("holes", &Symbols::holes)
        .field("piece", &Symbols::piece);
    emscripten::function("read", &guarded<read_boards, const PageBoard&, const std::string&, const Symbols&>);
    emscripten::function("solve", &guarded<solve_board, const PageBoard&, const val&>);
    emscripten::function("tap", &guarded<play_move, const PageBoard&, int>);
    emscripten::function("generate", &guarded<make_level, const PageBoard&, int, std::uint32_t>);
    emscripten::function("attacks", &guarded<find_attacks, const PageBoard&, int>);
}

}  // namespace fewest
