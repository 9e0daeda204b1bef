#include "certificate.hpp"

#include <unistd.h>

#include <cstdio>

#include "io/output.hpp"
#include "io/text.hpp"
#include "io/whole_file.hpp"

namespace fewest::cli {
namespace {

template <class Board>
bool certify_to_files(const std::string& name, std::int64_t number, const Board& board, const Result& result,
                      const Options& limits) {
    // The answer must not wait for its certificate.
    standard_output().flush();
    const std::string stem = number == 1 ? name : fmt::format("{}-{}", name, number);
    const std::string model_path = stem + ".opb";
    const std::string proof_path = stem + ".pbp";
    const Certificate certificate = certify(board, result, limits);
    if (certificate.stop_reason != StopReason::none) {
        const bool is_stale = access(proof_path.c_str(), F_OK) == 0;
        note(fmt::format("fewest: board {} has no certificate: {}{}", number, certificate.obstacle,
                         is_stale ? fmt::format(". {} is from an earlier run", printable(proof_path)) : ""));
        return false;
    }
    write_whole_file(model_path, [&](Output& output) { output.write(certificate.model); });
    try {
        write_whole_file(proof_path, [&](Output& output) { output.write(certificate.proof); });
    } catch (const Failure&) {
        // A model alone is half a certificate.
        std::remove(model_path.c_str());
        throw;
    }
    return true;
}

}  // namespace

bool write_certificate(const std::string& name, std::int64_t number, const taps::Board& board, const Result& result,
                       const Options& limits) {
    return certify_to_files(name, number, board, result, limits);
}

bool write_certificate(const std::string& name, std::int64_t number, const removals::Board& board, const Result& result,
                       const Options& limits) {
    return certify_to_files(name, number, board, result, limits);
}

}  // namespace fewest::cli
