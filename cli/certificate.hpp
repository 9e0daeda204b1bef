// `--proof`: the two files of a certificate, or a note on why there are none.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include <fewest/proof.hpp>

namespace fewest::cli {

/// NAME.opb and NAME.pbp, with `-NUMBER` after the name from the second board on.
std::array<std::string, 2> certificate_paths(const std::string& name, std::int64_t number);

/// Writes both, and returns whether it did. Throws std::system_error if one cannot be written.
bool write_certificate(const std::string& name, std::int64_t number, const taps::Board& board, const Result& result,
                       const Options& limits);
bool write_certificate(const std::string& name, std::int64_t number, const removals::Board& board, const Result& result,
                       const Options& limits);

}  // namespace fewest::cli
