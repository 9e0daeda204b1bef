// Builds tap boards, a bit a tile.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <fewest/taps.hpp>

#include "formats/build/board_builder.hpp"
#include "formats/build/tile_symbols.hpp"

namespace fewest::formats {

class TapsBuilder final : public BoardBuilder {
public:
    explicit TapsBuilder(const taps::ReadOptions& options);

    [[nodiscard]] Meaning meaning(char32_t symbol) const noexcept override { return declared_.meaning(symbol); }
    [[nodiscard]] bool is_row(std::span<const Cell> cells) const override;
    [[nodiscard]] std::string unknown_symbol(const Cell& cell) const override { return declared_.unknown_symbol(cell); }
    [[nodiscard]] bool has_empty() const override { return palette_.white() != TilePalette::none; }

    /// The rules that every board gets.
    [[nodiscard]] const taps::Rules& rules() const noexcept { return rules_; }
    /// Begins a board whose pattern is its own.
    void start_with_pattern(const Header& header, const taps::Pattern& pattern);
    /// Adds a white row and returns its words, for forms that are bits already.
    std::span<std::uint64_t> add_white_row();

    /// Hands over the finished board.
    void move_to(taps::Board& board);

private:
    TapsBuilder(const taps::ReadOptions& options, DeclaredTiles declared);

    void clear() override;
    [[nodiscard]] bool allows(std::int64_t rows, std::int64_t columns) const noexcept override;
    [[nodiscard]] std::string size_refusal(std::int64_t rows, std::int64_t columns) const override;
    std::optional<Refusal> append(std::span<const Cell> cells) override;
    bool append_plain(std::string_view text, std::size_t step) override;

    [[nodiscard]] std::size_t stride() const noexcept { return static_cast<std::size_t>(columns() + 63) / 64; }
    /// The words of the row being added, in one of the planes below.
    std::uint64_t* new_row(std::vector<std::uint64_t>& plane);
    Grid take_grid(std::vector<std::uint64_t>& plane);
    void settle_other_case();

    taps::Rules rules_;
    DeclaredTiles declared_;
    TilePalette palette_;
    std::optional<taps::Pattern> own_pattern_;
    std::vector<std::uint64_t> black_;
    /// Both stay empty until a tile needs them.
    std::vector<std::uint64_t> holes_;
    std::vector<std::uint64_t> other_case_;
    /// What the other letter case of --lit meant on the last board that showed it.
    std::optional<taps::Tile> other_case_means_;
    std::vector<char> gathered_;
};

}  // namespace fewest::formats
