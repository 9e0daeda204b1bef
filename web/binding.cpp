// The library as the package's worker sees it: text and options in, JSON out. package/calls.ts has the same types.
#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <algorithm>
#include <chrono>
#include <new>
#include <stdexcept>
#include <string>
#include <utility>

#include <fewest/fewest.hpp>

namespace fewest {
namespace {

using emscripten::val;
using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr std::uint64_t usual_memory = std::uint64_t{512} << 20U;

template <class Write>
val json_from(const Write& write) {
    std::string text;
    write([&text](std::string_view part) { text += part; });
    return val::global("JSON").call<val>("parse", text);
}

/// The worker's side of one call: it passes on news, and knows whether the caller has asked to stop.
class Host {
public:
    explicit Host(val host) : host_(std::move(host)) {}

    [[nodiscard]] bool is_watched() const { return host_["isWatched"].as<bool>(); }
    void tell(const std::string& kind, const val& value) const { host_.call<void>("tell", kind, value); }

    /// Asks twenty times a second at most, and tells the bounds each time.
    bool must_stop() {
        if (stopped_ || Clock::now() - last_asked_ < 50ms) return stopped_;
        last_asked_ = Clock::now();
        if (bounds_) {
            val progress = val::object();
            progress.set("lower_bound", static_cast<double>(bounds_->lower_bound));
            progress.set("count", static_cast<double>(bounds_->count));
            tell("progress", progress);
        }
        return stopped_ = host_.call<bool>("mustStop");
    }

    Options limits_from(Options limits) {
        limits.memory_limit = limits.memory_limit.value_or(usual_memory);
        limits.threads = 1;
        if (!is_watched()) return limits;
        limits.stop = [this] { return must_stop(); };
        limits.progress = [this](const Progress& latest) {
            const Progress known = bounds_.value_or(latest);
            bounds_ = {std::max(known.lower_bound, latest.lower_bound), std::min(known.count, latest.count)};
        };
        return limits;
    }

    template <class Request>
    Request with_notes(Request request) const {
        request.reading.ready = [] { return true; };
        request.reading.on_note = [this](std::int64_t line, std::string_view text) {
            val note = val::object();
            note.set("line", static_cast<double>(line));
            note.set("text", std::string(text));
            tell("note", note);
        };
        return request;
    }

private:
    val host_;
    Clock::time_point last_asked_ = Clock::now();
    std::optional<Progress> bounds_;
    bool stopped_ = false;
};

// A later search of the same board may have been stopped before it caught up with an earlier one.
Result better_of(Result later, const Result& earlier) {
    if (later.status != Status::stopped) return later;
    Result best = earlier.cost.value_or(earlier.count) < later.cost.value_or(later.count) ? earlier : later;
    best.stop_reason = later.stop_reason;
    best.lower_bound = std::max(later.lower_bound, earlier.lower_bound);
    best.cost_bound = std::max(later.cost_bound, earlier.cost_bound);
    if (best.cost ? best.cost == best.cost_bound : best.count == best.lower_bound) best.status = Status::optimal;
    return best;
}

// For a caller who watches, a brief search comes first: it gives a solution to show, and to keep should the worker
// have to be ended.
template <class Level>
val solve_level(const Level& level, Options limits, const Host& host) {
    constexpr std::chrono::duration<double> brief = 100ms;
    const auto json = [&level](const Result& result) {
        return json_from([&](const Sink& sink) { write_result(sink, level, result); });
    };
    if (!host.is_watched() || (limits.time_limit && *limits.time_limit <= 2 * brief)) {
        return json(solve(level.board, limits));
    }
    Options brief_limits = limits;
    brief_limits.time_limit = brief;
    Result first = solve(level.board, brief_limits);
    if (first.stop_reason != StopReason::time_limit) return json(first);
    first.stop_reason = StopReason::requested;
    host.tell("solution", json(first));
    if (limits.time_limit) *limits.time_limit -= brief;
    return json(better_of(solve(level.board, limits), first));
}

void generate_levels(const taps::Board& shape, const taps::Request& request, Host& host) {
    const auto tell = [&host](const taps::Board& board, const Result& result) {
        host.tell("level", json_from([&](const Sink& sink) { taps::write_level(sink, {board}, &result); }));
    };
    Options limits = host.limits_from(request.limits);
    limits.progress = nullptr;
    taps::generate(shape, request.generate, tell, limits);
}

void generate_levels(const removals::Board& shape, const removals::Request& request, Host& host) {
    removals::generate(shape, request.generate, [&host](const removals::Board& board) {
        host.tell("level", json_from([&](const Sink& sink) { removals::write_level(sink, {board}); }));
        return !host.must_stop();
    });
}

// For the page: the level after some moves, and whether it is at its goal.
val explore(taps::Board board, const std::vector<int>& moves) {
    for (const int move : moves) board.tap(move / board.move_columns(), move % board.move_columns());
    val position = val::object();
    position.set("level", json_from([&](const Sink& sink) { taps::write_level(sink, {board}); }));
    position.set("won", taps::is_solution(board, Grid(board.move_rows(), board.move_columns())));
    return position;
}

// For the page: the pieces that the one on a square attacks, and those that attack it.
val explore(const removals::Board& board, const std::vector<int>& squares) {
    const int columns = board.columns();
    const int row = squares.at(0) / columns;
    const int column = squares.at(0) % columns;
    const Grid attacked = removals::attacked_by(board, row, column);
    val targets = val::array();
    val attackers = val::array();
    for (int other = 0; other < board.rows() * columns; ++other) {
        const removals::Square square = board.at(other / columns, other % columns);
        if (square == removals::Square::empty || square == removals::Square::wall) continue;
        if (attacked.at(other / columns, other % columns)) targets.call<void>("push", other);
        if (removals::attacked_by(board, other / columns, other % columns).at(row, column)) {
            attackers.call<void>("push", other);
        }
    }
    val attacks = val::object();
    attacks.set("targets", targets);
    attacks.set("attackers", attackers);
    return attacks;
}

template <class Reader, class Level, class Request>
val serve(const val& call, const Request& request, Host& host) {
    const auto name = call["name"].as<std::string>();
    const auto input = call["input"].as<std::string>();
    if (name == "read") {
        Reader reader(source_of(input), request.reading);
        for (Level level; !host.must_stop() && reader.next(level);) {
            host.tell("level", json_from([&](const Sink& sink) { write_level(sink, level); }));
        }
        return val::null();
    }
    if (name == "generate") {
        if (input.empty() && !request.reading.size)
            throw std::invalid_argument("found no shape, expected size or level");
        generate_levels(input.empty() ? board_of(request.reading.size.value_or(Size{}), {}, request.reading)
                                      : parse(input, request.reading),
                        request, host);
        return val::null();
    }
    const Level level = parse_level(input, request.reading);
    if (name == "explore") return explore(level.board, emscripten::vecFromJSArray<int>(call["squares"]));
    const Options limits = host.limits_from(request.limits);
    if (name == "solve") return solve_level(level, limits, host);
    return json_from([&](const Sink& sink) { write_optima(sink, level, request.optima, limits); });
}

// JavaScript cannot read a C++ exception, so each is described in the value that is returned.
val run(const val& call, const val& worker) {
    val outcome = val::object();
    const auto fail = [&outcome](const std::string& kind, const std::string& message) {
        outcome.set("kind", kind);
        outcome.set("message", message);
    };
    try {
        Host host(worker);
        const auto options = call["options"].as<std::string>();
        outcome.set(
            "value",
            call["puzzle"].as<std::string>() == "taps"
                ? serve<taps::Reader, taps::Level>(call, host.with_notes(taps::request_of(options)), host)
                : serve<removals::Reader, removals::Level>(call, host.with_notes(removals::request_of(options)), host));
        outcome.set("kind", std::string("done"));
    } catch (const InputError& error) {
        fail("refused", error.what());
        outcome.set("line", static_cast<double>(error.line()));
        outcome.set("column", static_cast<double>(error.column()));
    } catch (const std::invalid_argument& error) {
        fail("refused", error.what());
    } catch (const std::bad_alloc&) {
        fail("failed", "this board needs more memory than WebAssembly may use; the command can use more");
    } catch (const std::exception& error) {
        fail("failed", error.what());
    }
    return outcome;
}

}  // namespace

EMSCRIPTEN_BINDINGS(fewest) { emscripten::function("run", &run); }

}  // namespace fewest
