// The library's dispatcher for the package's worker, and the moves that the page plays. package/calls.ts has the types.
#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <chrono>
#include <new>
#include <stdexcept>
#include <string>

#include <fewest/fewest.hpp>

namespace fewest {
namespace {

using emscripten::val;
using Clock = std::chrono::steady_clock;

std::string answer_request(const std::string& request, const val& input, const val& host) try {
    const std::string text = input.isUndefined() ? "" : input.as<std::string>();
    Caller caller{.hear = [&host](std::string_view news) { host.call<void>("hear", std::string(news)); }};
    if (!input.isUndefined()) caller.input = text;
    // Asking costs a request in a browser, so it is done twenty times a second at most.
    Clock::time_point last_asked = Clock::now();
    bool stopped = false;
    const auto must_stop = [&] {
        if (stopped || Clock::now() - last_asked < std::chrono::milliseconds(50)) return stopped;
        last_asked = Clock::now();
        return stopped = host.call<bool>("mustStop");
    };
    if (host["isWatched"].as<bool>()) caller.stop = must_stop;
    return call(request, caller);
} catch (const std::bad_alloc&) {
    return R"({"error":"this board needs more memory than WebAssembly may use; the command can use more","failed":true})";
}

// The level after some moves, and whether it is at its goal.
std::string position_after(taps::Board board, const std::vector<int>& moves) {
    for (const int move : moves) board.tap(move / board.move_columns(), move % board.move_columns());
    std::string json = R"({"level":)";
    taps::write_level([&json](std::string_view piece) { json += piece; }, {board});
    const bool won = taps::is_solution(board, Grid(board.move_rows(), board.move_columns()));
    return json + (won ? R"(,"won":true})" : R"(,"won":false})");
}

// The pieces that the one on a square attacks, and those that attack it.
std::string attacks_on(const removals::Board& board, int square) {
    const int columns = board.columns();
    const Grid attacked = removals::attacked_by(board, square / columns, square % columns);
    std::string targets;
    std::string attackers;
    for (int other = 0; other < board.rows() * columns; ++other) {
        const auto add_to = [other](std::string& list) { list += (list.empty() ? "" : ",") + std::to_string(other); };
        const removals::Square piece = board.at(other / columns, other % columns);
        if (piece == removals::Square::empty || piece == removals::Square::wall) continue;
        if (attacked.at(other / columns, other % columns)) add_to(targets);
        if (removals::attacked_by(board, other / columns, other % columns).at(square / columns, square % columns))
            add_to(attackers);
    }
    return R"({"targets":[)" + targets + R"(],"attackers":[)" + attackers + "]}";
}

std::string explore(bool is_taps, const std::string& level, const val& squares) try {
    const std::vector<int> numbers = emscripten::vecFromJSArray<int>(squares);
    return is_taps ? position_after(taps::parse(level), numbers) : attacks_on(removals::parse(level), numbers.at(0));
} catch (const std::logic_error&) {
    return R"({"error":"found a board or a move that cannot be played, expected one that fits the rules"})";
}

}  // namespace

EMSCRIPTEN_BINDINGS(fewest) {
    emscripten::function("call", &answer_request);
    emscripten::function("explore", &explore);
}

}  // namespace fewest
