// Builds chess boards, a byte a square.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include <fewest/removals.hpp>

#include "formats/build/board_builder.hpp"

namespace fewest::formats {

class RemovalsBuilder final : public BoardBuilder {
public:
    /// Throws std::invalid_argument if the options name a piece that is none.
    explicit RemovalsBuilder(const removals::ReadOptions& options);

    [[nodiscard]] Meaning meaning(char32_t symbol) const noexcept override;
    [[nodiscard]] bool is_row(std::span<const Cell> cells) const override;
    [[nodiscard]] std::string unknown_symbol(const Cell& cell) const override;
    [[nodiscard]] bool has_empty() const override;

    /// The fast way for a whole board in the contest's layout: `pitch` bytes from row to row, and a space between
    /// cells. If it returns false, start again.
    bool add_spaced_rows(std::string_view rows, std::size_t pitch);

    /// Hands over the finished board, and keeps the memory of the old one for the next.
    void move_to(removals::Board& board);

private:
    void clear() override {}
    [[nodiscard]] bool allows(std::int64_t rows, std::int64_t columns) const noexcept override;
    [[nodiscard]] std::string size_refusal(std::int64_t rows, std::int64_t columns) const override;
    std::optional<Refusal> append(std::span<const Cell> cells) override;
    bool append_plain(std::string_view text, std::size_t step) override;

    /// With --piece applied.
    [[nodiscard]] std::optional<removals::Square> square_for(char32_t symbol) const noexcept;
    [[nodiscard]] std::size_t area() const noexcept { return static_cast<std::size_t>(rows() * columns()); }
    removals::Square* new_row();

    removals::Rules rules_;
    std::optional<removals::Square> piece_;
    /// The Square of each ASCII symbol, and `no_square` for every other byte.
    std::array<std::uint8_t, 256> square_of_byte_{};
    /// Past the rows so far it may hold squares of an earlier board.
    std::vector<removals::Square> squares_;
};

}  // namespace fewest::formats
