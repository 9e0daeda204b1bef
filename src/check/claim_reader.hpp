// Reads answers: results in JSON, the plain lines and bare numbers, in any mixture.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <fewest/grid.hpp>
#include <fewest/level.hpp>

#include "formats/data/document.hpp"

namespace fewest::check {

/// What an answer says about its board.
struct Claim {
    std::int64_t line = 0;
    bool unsolvable = false;
    /// The minimum is said to lie from `lower_bound` to `count`, or under weights from `cost_bound` to `cost`.
    std::optional<double> lower_bound;
    std::optional<double> count;
    std::optional<double> cost_bound;
    std::optional<double> cost;
    std::optional<double> kept;
    std::optional<double> kept_weight;
    /// Under `strict`, a line that is not one of the contest's.
    std::optional<std::string> stray_line;

    // The rest comes from JSON alone.
    bool is_json = false;
    bool optimal = false;
    std::optional<double> rows;
    std::optional<double> columns;
    /// Their rows last until the next answer is read.
    std::optional<std::vector<std::string_view>> solution;
    std::optional<std::vector<std::string_view>> witness;
};

class ClaimReader {
public:
    ClaimReader(Source source, bool strict) : input_(std::move(source)), scanner_(input_), strict_(strict) {}

    /// Nothing at the end. Throws InputError.
    std::optional<Claim> next(Puzzle puzzle, bool weighted);

private:
    void read_plain(Puzzle puzzle, bool weighted, Claim& claim);
    void read_json(Claim& claim);
    std::string take_until(std::u32string_view stops);

    formats::TextInput input_;
    formats::Scanner scanner_;
    formats::Document document_;
    bool strict_;
    bool started_ = false;
};

}  // namespace fewest::check
