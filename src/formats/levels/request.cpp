// Options by name. The rules among them are read as those of a level are.
#include <algorithm>
#include <charconv>
#include <limits>
#include <stdexcept>

#include <fewest/request.hpp>

#include "formats/json/json_reader.hpp"
#include "formats/levels/key_names.hpp"
#include "formats/levels/level_rules.hpp"

namespace fewest::formats {
namespace {

constexpr std::int64_t largest_int = std::numeric_limits<int>::max();

std::pair<std::int64_t, std::int64_t> pair_in(JsonValue value, std::string_view key, std::int64_t least,
                                              std::int64_t most) {
    if (!value.is(JsonKind::array) || value.size() != 2) value.refuse(key, "two numbers");
    return {value.begin().whole(key, least, most), value.begin().end().whole(key, least, most)};
}

// A double holds too few digits for every seed, so a string will do.
std::uint64_t seed_in(JsonValue value) {
    if (!value.is(JsonKind::string)) return static_cast<std::uint64_t>(value.whole("seed", 0, largest_json_whole));
    const std::string_view text = value.text();
    std::uint64_t seed = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
    if (error != std::errc{} || end != text.data() + text.size()) value.refuse("seed", "a whole number of 64 bits");
    return seed;
}

bool take_limit(std::string_view key, JsonValue value, Options& limits) {
    if (key == "time_limit") {
        if (!value.is(JsonKind::number) || value.number() < 0) value.refuse(key, "seconds, such as 2 or 0.5");
        limits.time_limit = std::chrono::duration<double>(value.number());
    } else if (key == "memory_limit") {
        limits.memory_limit = static_cast<std::uint64_t>(value.whole(key, 1, largest_int)) << 20U;
    } else if (key == "threads") {
        limits.threads = static_cast<int>(value.whole(key, 1, largest_int));
    } else {
        return false;
    }
    return true;
}

template <class Request>
bool take_shared(std::string_view key, JsonValue value, Request& request) {
    if (key == "strict") {
        request.reading.strict = value.boolean(key);
    } else if (key == "size") {
        const auto [rows, columns] = pair_in(value, key, 1, largest_int);
        request.reading.size = Size{static_cast<int>(rows), static_cast<int>(columns)};
    } else if (key == "keys") {
        if (!value.is(JsonKind::object)) value.refuse(key, R"(an object such as {"grid": "cells"})");
        for (JsonValue item = value.begin(); item != value.end(); ++item) {
            std::string& name = request.reading.keys[std::string(item.text())];
            name = (++item).string(key, "the pack's name for a key");
        }
    } else if (key == "within") {
        request.optima.within = static_cast<int>(value.whole(key, 0, 3));
    } else if (key == "list" || key == "sample") {
        (key == "list" ? request.optima.list : request.optima.sample) = value.whole(key, 0, largest_json_whole);
    } else if (key == "count") {
        request.generate.count = value.whole(key, 1, largest_json_whole);
    } else if (key == "seed") {
        request.generate.seed = request.optima.seed = seed_in(value);
    } else {
        return take_limit(key, value, request.limits);
    }
    return true;
}

bool take_own(std::string_view key, JsonValue value, taps::Request& request) {
    taps::GenerateOptions& generate = request.generate;
    if (key == "lit" || key == "holes") {
        (key == "lit" ? request.reading.lit : request.reading.holes) = value.string(key, "a string of symbols");
    } else if (key == "par" && value.is(JsonKind::array)) {
        std::tie(generate.par, generate.last_par) = pair_in(value, key, 0, largest_json_whole);
    } else if (key == "par") {
        generate.par = value.whole(key, 0, largest_json_whole);
    } else if (key == "symmetry") {
        const std::string_view name = value.string(key, "mirror or turn");
        if (name != "mirror" && name != "turn") value.refuse(key, "mirror or turn");
        generate.symmetry = name == "mirror" ? taps::Symmetry::mirror : taps::Symmetry::turn;
    } else if (key == "up_to_symmetry" || key == "unique") {
        (key == "unique" ? generate.unique : generate.up_to_symmetry) = value.boolean(key);
    } else {
        return false;
    }
    return true;
}

bool take_own(std::string_view key, JsonValue value, removals::Request& request) {
    if (key == "piece") {
        if (value.string(key, "one letter").size() != 1) value.refuse(key, "one letter");
        const auto letter = static_cast<unsigned char>(value.text().front());
        request.reading.piece = static_cast<removals::Square>(letter == 'p' ? letter : to_upper(letter));
    } else if (key == "points") {
        request.reading.points = value.boolean(key);
    } else if (key == "pieces") {
        request.generate.pieces = value.whole(key, 0, largest_json_whole);
    } else if (key == "kinds") {
        request.generate.kinds = value.string(key, "a string of letters");
    } else {
        return false;
    }
    return true;
}

template <class Request>
Request read_request(std::string_view text, Puzzle puzzle) try {
    TextInput input(source_of(text));
    Scanner scanner(input);
    JsonReader json(scanner);
    if (json.peek() != '{') scanner.fail_expecting("an object of options");
    const KeyNames names(puzzle, {});
    Request request;
    LevelFields rules;
    for (json.enter(); json.more();) {
        const std::string name = json.key();
        const JsonValue value = json.read(rules.tape);
        if (value.is(JsonKind::null) || take_shared(name, value, request) || take_own(name, value, request)) continue;
        const std::string_view key = names.key_of(name);
        if (key.empty() || key == "grid" || key == "name" || key == "par") {
            fail({}, "found the option " + quote(name) + ", expected one that " +
                         (puzzle == Puzzle::taps ? "taps" : "removals") + " has");
        }
        rules.members.push_back({std::string(key), value});
    }
    state_rules(rules, request.reading);
    return request;
} catch (const InputError& error) {
    // The text is a binding's own, so a place in it would not help.
    throw std::invalid_argument(std::string(cause_of(error)));
}

}  // namespace
}  // namespace fewest::formats

namespace fewest {

taps::Request taps::request_of(std::string_view json) {
    return formats::read_request<taps::Request>(json, formats::Puzzle::taps);
}

removals::Request removals::request_of(std::string_view json) {
    return formats::read_request<removals::Request>(json, formats::Puzzle::removals);
}

}  // namespace fewest
