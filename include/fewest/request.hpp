// All options by name, for bindings to other languages.
#pragma once

#include <string_view>

#include <fewest/removals.hpp>
#include <fewest/taps.hpp>

namespace fewest {

/// See `taps::request_of` and `removals::request_of`.
template <class ReadOptions, class GenerateOptions>
struct Request {
    ReadOptions reading{};
    Options limits{};
    OptimaOptions optima{};
    GenerateOptions generate{};
};

// Both read a JSON object whose keys are the rules of a level and the command's options, with _ for -. `size` is
// [rows, columns], and `par` a number or [first, last]. They throw std::invalid_argument, also for an unknown key.

namespace taps {
using Request = fewest::Request<ReadOptions, GenerateOptions>;
[[nodiscard]] Request request_of(std::string_view json);
}  // namespace taps

namespace removals {
using Request = fewest::Request<ReadOptions, GenerateOptions>;
[[nodiscard]] Request request_of(std::string_view json);
}  // namespace removals

}  // namespace fewest
