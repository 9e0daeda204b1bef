// All keys and options by name, and requests in JSON: for the command, and for bindings to other languages.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <fewest/check.hpp>
#include <fewest/proof.hpp>
#include <fewest/removals.hpp>
#include <fewest/taps.hpp>

namespace fewest {

/// A level has the first two groups. All but the first are options.
enum class KeyGroup : std::uint8_t { level, rule, reading, limit, saving, counting, making, checking, exporting };

enum class KeyType : std::uint8_t {
    flag,
    whole,  ///< Or one of `choices`.
    number,
    text,
    size,   ///< [rows, columns], or as text RxC.
    pairs,  ///< An object of strings, or as text A=B,C=D.
    names,  ///< A list of strings, or as text A,B.
    data,   ///< Rows or lists.
};

struct Key {
    std::string_view name;
    /// Both puzzles have it if this is empty.
    std::optional<Puzzle> puzzle;
    KeyGroup group;
    KeyType type;
    /// What a command's help calls the value. Data without this cannot be given as text.
    std::string_view value;
    std::string_view help;
};

/// In the order in which they are set.
[[nodiscard]] std::vector<Key> keys_of(Puzzle puzzle);

/// See `taps::request_of` and `removals::request_of`.
template <class ReadOptions, class GenerateOptions>
struct Request {
    ReadOptions reading{};
    Options limits{};
    OptimaOptions optima{};
    GenerateOptions generate{};
    CheckOptions check{};
    std::optional<ModelFormat> to = std::nullopt;
    /// For generating: each side is drawn from that of `reading.size` to this one.
    std::optional<Size> last_size = std::nullopt;
};

// `request_of` reads a JSON object whose keys are options, and `set_option` one of them as it is typed in a shell.
// They throw std::invalid_argument, also for an unknown key.

namespace taps {
using Request = fewest::Request<ReadOptions, GenerateOptions>;
[[nodiscard]] Request request_of(std::string_view json);
void set_option(Request& request, const Key& key, std::string_view text);
}  // namespace taps

namespace removals {
using Request = fewest::Request<ReadOptions, GenerateOptions>;
[[nodiscard]] Request request_of(std::string_view json);
void set_option(Request& request, const Key& key, std::string_view text);
}  // namespace removals

/// How the making of levels ended.
struct Making {
    StopReason stop_reason = StopReason::none;
    /// What was asked for and not made, in words.
    std::vector<std::string> missing{};
    /// Whether the highest par was asked for and not proven. `missing` then gives its bounds.
    bool has_only_bounds = false;
};

/// Makes the levels of a request, from `shape` or if that is null from the request's sizes. Each is passed on with a
/// best solution if one was found. Throws std::invalid_argument.
Making make_levels(const taps::Request& request, const taps::Board* shape,
                   const std::function<void(const taps::Level& level, const Result* solved)>& on_level);
Making make_levels(const removals::Request& request, const removals::Board* shape,
                   const std::function<void(const removals::Level& level, const Result* solved)>& on_level);

/// What a binding may add to a request.
struct Caller {
    /// In place of the key `input`: text that need not be UTF-8.
    std::optional<std::string_view> input = std::nullopt;
    /// Told each note, level, faulty level, better solution and change of bounds at once, as {"kind": ..., "value":
    /// ...}. The answer then lists no levels or notes.
    std::function<void(std::string_view news)> hear = nullptr;
    /// As `Options::stop`. Bounds and better solutions are told only if it is set.
    std::function<bool()> stop = nullptr;
};

/// Answers a request as docs/c.md describes. It throws nothing but std::bad_alloc: a fault is an answer too.
[[nodiscard]] std::string call(std::string_view request, const Caller& caller = {});

}  // namespace fewest
