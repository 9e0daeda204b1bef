// Checking a level's par, or answers that were saved or come from another program.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include <fewest/removals_text.hpp>
#include <fewest/taps_text.hpp>

namespace fewest {

enum class Verdict : std::uint8_t {
    right,
    wrong,
    undecided,  ///< The search stopped, and its bounds allow the claim.
};

struct Finding {
    Verdict verdict = Verdict::right;
    /// What was claimed and what is true; empty if the claim is right.
    std::string message{};
    /// Of the level or answer in its input; 0 if there is none.
    std::int64_t line = 0;
    /// Whether it rests on a replay alone, which proves a solution valid, not minimal.
    bool only_replayed = false;
    /// Whether the answer gave bounds in place of a minimum.
    bool has_bounds = false;
    StopReason stop_reason = StopReason::none;
};

/// Solves the level and compares. A level without a par is wrong.
[[nodiscard]] Finding check_par(const taps::Level& level, const Options& options = {});
[[nodiscard]] Finding check_par(const removals::Level& level, const Options& options = {});

struct CheckOptions {
    /// An answer with bounds is wrong, as under `exact`, and `replay` is ignored.
    bool prove = false;
    /// An answer with bounds is wrong.
    bool exact = false;
    /// Results in JSON are only replayed, which proves a solution valid, not minimal. By default all are solved again.
    bool replay = false;
    /// Anything but the contest's lines with a minimum is wrong.
    bool strict = false;
};

/// Takes answers one at a time: results in JSON, the contest's lines and bare numbers, in any mixture.
class AnswerChecker {
public:
    explicit AnswerChecker(Source answers, CheckOptions options = {});
    AnswerChecker(const AnswerChecker&) = delete;
    AnswerChecker& operator=(const AnswerChecker&) = delete;
    ~AnswerChecker();

    /// Both judge the next answer as one for this level. They throw InputError for text that is no answer.
    Finding check(const taps::Level& level, const Options& options = {});
    Finding check(const removals::Level& level, const Options& options = {});
    /// After the last level: a finding for the next answer that is left over, if there is one.
    std::optional<Finding> surplus();

private:
    class State;
    std::unique_ptr<State> state_;
};

}  // namespace fewest
