// `--proof`: the two files of a certificate, or a note on why there are none.
#pragma once

#include <cstdint>
#include <string>

#include <fewest/proof.hpp>

namespace fewest::cli {

/// Writes NAME.opb and NAME.pbp, with `-NUMBER` after the name from the second board on. Returns whether it did.
/// Throws Failure if a file cannot be written.
bool write_certificate(const std::string& name, std::int64_t number, const taps::Board& board, const Result& result,
                       const Options& limits);
bool write_certificate(const std::string& name, std::int64_t number, const removals::Board& board, const Result& result,
                       const Options& limits);

}  // namespace fewest::cli
