// Builds chess boards, a byte a square.
#pragma once

#include <fewest/removals_text.hpp>

#include "formats/build/board_builder.hpp"
#include "formats/build/pack_rows.hpp"
#include "formats/build/piece_alphabet.hpp"
#include "formats/build/sinks.hpp"

namespace fewest::formats {

class RemovalsBuilder final : public BoardBuilder {
public:
    using Board = removals::Board;
    using Options = removals::ReadOptions;

    /// Throws std::invalid_argument for options that cannot hold.
    explicit RemovalsBuilder(const Options& options);

    [[nodiscard]] bool has_empty() const override { return holds(removals::Square::empty); }
    [[nodiscard]] bool has_pawns() const override;
    /// Whether letters have their usual meaning, and the options add nothing to a board but its rules.
    [[nodiscard]] bool suits_shortcut() const noexcept { return suits_shortcut_; }
    /// The fast way for a whole board in the contest's layout. If it returns false, `board` is as it was.
    bool take_contest_rows(const TextRows& rows, removals::Board& board);

    /// An empty board with all that the options state.
    [[nodiscard]] removals::Board blank(Size size) const;
    /// Hands over the finished board, and keeps the memory of the old one for the next.
    void move_to(removals::Board& board);

private:
    void clear() override {}
    [[nodiscard]] bool allows(std::int64_t rows, std::int64_t columns) const noexcept override;
    [[nodiscard]] std::string size_refusal(std::int64_t rows, std::int64_t columns) const override;
    void put(std::span<const Cell> cells, const std::uint8_t* values) override;
    bool put_plain(std::string_view text, std::size_t step) override;

    [[nodiscard]] bool holds(removals::Square square) const;
    [[nodiscard]] std::size_t area() const noexcept { return static_cast<std::size_t>(rows() * columns()); }

    removals::Rules rules_;
    removals::StatedRules stated_;
    PieceAlphabet pieces_;
    bool suits_shortcut_;
    ByteSink<removals::Square> squares_;
};

}  // namespace fewest::formats
