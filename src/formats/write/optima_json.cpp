// A count of the best solutions as JSON. The solutions are written as they are found.
#include <fewest/removals.hpp>
#include <fewest/taps.hpp>

#include "formats/write/result_json.hpp"

namespace fewest {
namespace {

template <class Board>
Optima count_and_write(const Sink& sink, const Level<Board>& level, OptimaOptions wanted, const Options& options,
                       const Origin& origin) {
    formats::TextWriter out(sink);
    const bool has_solutions = wanted.list > 0 || wanted.sample > 0;
    const auto write_counts = [&](const Optima& found) {
        formats::open_result(out, level, found.result, origin);
        out << R"(,"optima":)";
        if (found.counts.empty()) out << "null";
        if (!found.counts.empty())
            out.json_rows(static_cast<int>(found.counts.size()), [&](int more) { out << found.counts[more]; });
        if (has_solutions) out << R"(,"solutions":[)";
    };
    bool begun = false;
    wanted.on_solution = [&, pass_on = wanted.on_solution](const Optima& found, const Result& solution) {
        if (pass_on) pass_on(found, solution);
        if (begun) out << ',';
        if (!begun) write_counts(found);
        begun = true;
        formats::write_solution(out, level.points, solution);
    };
    Optima found = optima(level.board, wanted, options);
    if (!begun) write_counts(found);
    if (has_solutions) out << ']';
    // A stopped result has the key already.
    if (found.stop_reason != StopReason::none && found.result.status != Status::stopped) {
        out << R"(,"stop_reason":")" << formats::name_of(found.stop_reason) << '"';
    }
    out << '}';
    out.flush();
    return found;
}

}  // namespace

Optima taps::write_optima(const Sink& sink, const Level& level, const OptimaOptions& wanted, const Options& options,
                          const Origin& origin) {
    return count_and_write(sink, level, wanted, options, origin);
}

Optima removals::write_optima(const Sink& sink, const Level& level, const OptimaOptions& wanted, const Options& options,
                              const Origin& origin) {
    return count_and_write(sink, level, wanted, options, origin);
}

}  // namespace fewest
