#include "certificate.hpp"

#include <unistd.h>

#include <fewest/whole_file.hpp>

#include "io/interrupt.hpp"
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
    const auto [model_path, proof_path] = certificate_paths(name, number);
    const Certificate certificate = certify(board, result, limits);
    if (certificate.stop_reason != StopReason::none) {
        const bool is_stale = access(proof_path.c_str(), F_OK) == 0;
        note(fmt::format("fewest: board {} has no certificate: {}{}", number, certificate.obstacle,
                         is_stale ? fmt::format(". {} is from an earlier run", printable(proof_path)) : ""));
        return false;
    }
    // Both are written before either appears, so a full disk leaves an earlier pair as it was.
    WholeFile model(model_path);
    const DeleteOnSignal unfinished(model.draft());
    model.write(certificate.model);
    write_whole_file(proof_path, [&](const Sink& sink) { sink(certificate.proof); });
    model.commit(false);
    return true;
}

}  // namespace

std::array<std::string, 2> certificate_paths(const std::string& name, std::int64_t number) {
    const std::string stem = number == 1 ? name : fmt::format("{}-{}", name, number);
    return {stem + ".opb", stem + ".pbp"};
}

bool write_certificate(const std::string& name, std::int64_t number, const taps::Board& board, const Result& result,
                       const Options& limits) {
    return certify_to_files(name, number, board, result, limits);
}

bool write_certificate(const std::string& name, std::int64_t number, const removals::Board& board, const Result& result,
                       const Options& limits) {
    return certify_to_files(name, number, board, result, limits);
}

}  // namespace fewest::cli
