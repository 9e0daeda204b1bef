// `--show`: a board and its marks as text. Colour adds nothing that the characters do not say.
#pragma once

#include <cstdint>
#include <string_view>

#include <fewest/result.hpp>

#include "draw/scene.hpp"
#include "io/output.hpp"

namespace fewest::cli {

/// Of a larger board only the top left corner is drawn.
inline constexpr std::int64_t largest_board_shown = 40'000;

/// The grid with its coordinates, laid out for the width of standard output.
void show_grid(Output& output, const Scene& scene);

/// The grid, a key, and the list of marked squares or what makes the witness a proof.
void show_answer(Output& output, const Scene& scene, const Result& result, bool either_goal);

/// A paragraph, wrapped to the width of standard output.
void show_words(Output& output, std::string_view text);

}  // namespace fewest::cli
