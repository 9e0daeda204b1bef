// Seeks one new board after another: by a climb, and where that fails from the hardest boards.
#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>

#include <fewest/taps.hpp>

#include "core/tunable.hpp"
#include "core/watch.hpp"
#include "taps/generate/board_set.hpp"
#include "taps/generate/climber.hpp"
#include "taps/generate/hardest.hpp"

namespace fewest::taps {

/// What the search for the highest par may take unless the user has given time: a few seconds.
inline Tunable<std::uint64_t> most_program_work{std::uint64_t{1} << 32U};

/// A search pauses when its effort is used up, and is out of reach if it meets a board that it cannot settle.
class Generator {
public:
    /// All must outlive it.
    Generator(const Board& shape, const GenerateOptions& options, const Options& limits);
    Generator(const Generator&) = delete;
    Generator& operator=(const Generator&) = delete;
    ~Generator() = default;

    [[nodiscard]] const QuietPatterns& quiet() const { return quiet_; }
    [[nodiscard]] Ending seek(std::int64_t par);
    [[nodiscard]] Ending seek_unsolvable();
    /// Brings `highest_seen` and `bound` together. However it ends, a board of the former is next for that par.
    [[nodiscard]] Ending seek_highest();
    /// The same in a moment, for a message and with no board.
    void glance_at_highest();

    [[nodiscard]] const Board& board() const { return board_; }
    /// That of the board, or of the one that could not be settled.
    [[nodiscard]] const Result& result() const { return result_; }
    [[nodiscard]] StopReason reason_for(Ending ending) const { return watch_->reason_for(ending); }
    /// The highest minimum that was met, or -1, and one that no board of the wanted kind is above.
    [[nodiscard]] std::int64_t highest_seen() const { return highest_seen_; }
    [[nodiscard]] std::int64_t bound() const { return bound_; }

private:
    void start();
    void give_up(StopReason reason);
    void find_hardest(std::uint64_t work);
    [[nodiscard]] std::optional<std::int64_t> measure(const Board& board, std::int64_t par);
    [[nodiscard]] bool has_wanted_solutions(const Board& board);
    void offer(Board board);
    void keep(Board board);
    [[nodiscard]] bool climb(std::int64_t par);
    void draw(std::int64_t par);

    const Board* shape_;
    const GenerateOptions* options_;
    const Options* limits_;
    QuietPatterns quiet_;
    std::int64_t patience_;
    std::int64_t bound_;
    std::int64_t highest_seen_ = -1;
    Climber climber_;
    BoardSet made_;
    std::unique_ptr<Hardest> hardest_;
    Random draws_;
    /// From this par on, draws come before climbs.
    std::int64_t drawn_from_ = std::numeric_limits<std::int64_t>::max();
    std::optional<std::pair<Board, Result>> record_;

    // The search that is under way.
    std::unique_ptr<Watch> watch_;
    Options each_;
    Ending ending_ = Ending::paused;
    std::int64_t solves_ = 0;
    Board board_;
    Result result_;
};

}  // namespace fewest::taps
