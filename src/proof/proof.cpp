#include <new>

#include <fewest/proof.hpp>
#include <fewest/removals.hpp>
#include <fewest/taps.hpp>

#include "proof/budget.hpp"
#include "proof/removals/model.hpp"
#include "proof/removals/prove.hpp"
#include "proof/standard_opb.hpp"
#include "proof/taps/model.hpp"
#include "proof/taps/prove.hpp"

namespace fewest::proof {
namespace {

template <class Board>
void export_model(const Board& board, ModelFormat format, const Sink& sink) {
    Budget budget;
    Text text(sink);
    try {
        const auto model = model_of(board, budget);
        format == ModelFormat::opb ? write_standard_opb(model, text) : write(model, format, text);
    } catch (const Obstacle& obstacle) {
        throw std::invalid_argument(std::string("this board has no such model: ") + obstacle.what());
    }
    text.flush();
}

template <class Board>
Certificate certificate_of(const Board& board, const Result& result, const Options& options) {
    Budget budget(options);
    if (result.status == Status::stopped) {
        return {.stop_reason = result.stop_reason == StopReason::none ? StopReason::out_of_reach : result.stop_reason,
                .obstacle = "the minimum is not proven"};
    }
    Certificate certificate;
    const auto into = [&](std::string& whole) {
        return Text([&budget, &certificate, &whole](std::string_view part) {
            budget.afford(static_cast<double>(certificate.model.size() + certificate.proof.size() + part.size()));
            budget.spend(std::ssize(part));
            whole += part;
        });
    };
    try {
        const auto model = model_of(board, budget);
        Text model_text = into(certificate.model);
        write(model, ModelFormat::opb, model_text);
        model_text.flush();
        Text proof_text = into(certificate.proof);
        prove(model, result, proof_text, budget);
        proof_text.flush();
    } catch (const Obstacle& obstacle) {
        return {.stop_reason = obstacle.reason(), .obstacle = obstacle.what()};
    } catch (const std::bad_alloc&) {
        return {.stop_reason = StopReason::memory_limit, .obstacle = "there is not enough memory"};
    }
    return certificate;
}

void require_replay(bool holds) {
    if (!holds) throw std::invalid_argument("found a result that is not this board's, expected what solve gave for it");
}

}  // namespace
}  // namespace fewest::proof

namespace fewest {

void taps::write_model(const Board& board, ModelFormat format, const Sink& sink) {
    proof::export_model(board, format, sink);
}

void removals::write_model(const Board& board, ModelFormat format, const Sink& sink) {
    proof::export_model(board, format, sink);
}

Certificate taps::certify(const Board& board, const Result& result, const Options& options) {
    proof::require_replay(result.status == Status::unsolvable ? has_witness(board, result)
                                                              : has_solution(board, result));
    return proof::certificate_of(board, result, options);
}

Certificate removals::certify(const Board& board, const Result& result, const Options& options) {
    proof::require_replay(result.status == Status::unsolvable ? is_witness(board, result.witness)
                                                              : is_solution(board, result.solution));
    return proof::certificate_of(board, result, options);
}

}  // namespace fewest
