// The one table of keys, which levels, the command, Python, JavaScript and C all read.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include <fewest/request.hpp>

#include "formats/data/document.hpp"

namespace fewest::keys {

using formats::Json;
struct Value;

/// Null for a key that describes the board, which the level's reader takes itself.
struct Setters {
    void (*taps)(taps::Request&, const Value&) = nullptr;
    void (*removals)(removals::Request&, const Value&) = nullptr;
};

struct Entry {
    Key key;
    Setters setters{};
    /// For a whole number.
    std::int64_t least = 0;
    std::int64_t most = std::int64_t{1} << 53;
    /// For a rule: what packs may call it, between spaces.
    std::string_view other_words{};

    [[nodiscard]] bool serves(const taps::Request& /*request*/) const { return setters.taps != nullptr; }
    [[nodiscard]] bool serves(const removals::Request& /*request*/) const { return setters.removals != nullptr; }
    /// Both throw BadValue, also for a rule that contradicts the one that the request has.
    void set(taps::Request& request, const Json& value) const;
    void set(removals::Request& request, const Json& value) const;
};

std::span<const Entry> table();

/// In small letters, and with `colors` as `colours`.
std::string spelled_as_key(std::string_view name);

/// Sets the members of an object, but for those that `skipped` names. Null sets nothing.
void set_options(taps::Request& request, const Json& options, std::string_view skipped = {});
void set_options(removals::Request& request, const Json& options, std::string_view skipped = {});
/// Reads the one object in a text. Throws std::invalid_argument.
void read_request(std::string_view text, formats::Document& document);

}  // namespace fewest::keys
