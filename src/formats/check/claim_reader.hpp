// Reads answers: results in JSON, the contests' lines and bare numbers, in any mixture.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <fewest/grid.hpp>

#include "formats/build/board_builder.hpp"
#include "formats/json/json_reader.hpp"

namespace fewest::formats {

/// What an answer says about its board.
struct Claim {
    /// A solution or witness. It has digits only where the board has more than two colours.
    struct Marks {
        Grid grid;
        std::vector<std::uint8_t> digits;
    };

    std::int64_t line = 0;
    bool is_json = false;
    bool unsolvable = false;
    /// The minimum is said to lie from `lower_bound` to `count`, or under weights from `cost_bound` to `cost`.
    std::optional<std::int64_t> lower_bound;
    std::optional<std::int64_t> count;
    std::optional<std::int64_t> cost_bound;
    std::optional<std::int64_t> cost;

    // The rest comes from JSON alone.
    bool optimal = false;
    bool fits_board = true;
    std::optional<std::int64_t> kept;
    std::optional<std::int64_t> kept_weight;
    std::optional<Marks> solution;
    std::optional<Marks> witness;
};

/// What the reader must know of the board that an answer is for.
struct ClaimShape {
    Puzzle puzzle = Puzzle::taps;
    Size board{};
    Size solution{};
    bool digits = false;
    bool weighted = false;
};

/// Its memory depends only on the size of the board.
class ClaimReader {
public:
    explicit ClaimReader(Source source) : input_(std::move(source)), scanner_(input_), json_(scanner_) {}

    /// Nothing at the end. Throws InputError.
    std::optional<Claim> next(const ClaimShape& shape);

private:
    void read_plain(const ClaimShape& shape, Claim& claim);
    void read_json(const ClaimShape& shape, Claim& claim);
    Claim::Marks read_marks(std::string_view key, Size size, bool digits, Claim& claim);
    JsonValue read_value();
    std::string take_until(std::u32string_view stops);

    TextInput input_;
    Scanner scanner_;
    JsonReader json_;
    JsonTape tape_;
    bool started_ = false;
};

}  // namespace fewest::formats
