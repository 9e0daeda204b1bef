#include "modular/checks/branching.hpp"

#include <limits>
#include <numeric>
#include <utility>
#include <vector>

#include "core/random.hpp"

namespace fewest::modular {
namespace {

constexpr std::int64_t no_share = std::numeric_limits<std::int64_t>::max();

class Brancher {
public:
    // It starts with no position pressed.
    Brancher(const Coset& coset, std::int64_t work, gf2::Search& search)
        : coset_(&coset),
          checks_of_(&coset.structure->checks),
          positions_of_(checks_of_->transposed()),
          search_(&search),
          work_(work),
          word_(coset.known),
          positions_(word_.size()),
          checks_(checks_of_->equations()) {
        std::int64_t heaviest_word = 1;
        for (std::size_t position = 0; position < word_.size(); ++position)
            heaviest_word += coset.modulus * coset.weight(position);
        // A position's shares are its weight at most, and a check takes them once for each turn.
        unit_ = std::clamp<std::int64_t>((no_share / 2) / heaviest_word, 1, 720720);
        cost_ = coset.weigh(word_);
        load(Digits(word_.size()));
    }

    // Rounds below rising weights, each with about twice the work of the last, until one reaches `limit` or the target.
    template <class Finished>
    Ending deepen(std::int64_t limit, std::int64_t work, Finished finished) {
        const std::int64_t end = std::max<std::int64_t>(0, work_ - work);
        std::int64_t last_work = 0;
        for (std::int64_t bound = least(), step = 1;;) {
            finished(bound);
            if (bound >= std::min(limit, search_->target())) return Ending::finished;
            const std::int64_t before = work_;
            if (const Ending ending = run(std::min(limit, bound + step), end); ending != Ending::finished)
                return ending;
            bound = least_cut_;
            if (before - work_ < 2 * std::exchange(last_work, before - work_)) step = std::min(2 * step, limit);
        }
    }

    // Offers every word that adds presses to the present one and is below the limit. It pauses when `end` work is left.
    Ending run(std::int64_t limit, std::int64_t end = 0) {
        least_cut_ = no_share;
        Ending ending = Ending::finished;
        for (open(limit); !levels_.empty();) {
            if (work_ <= end || branches_.size() > most_branches) ending = Ending::paused;
            if (ending == Ending::finished && is_over()) ending = Ending::stopped;
            Level& level = levels_.back();
            if (level.next > level.first) {
                press(branches_[level.next - 1], -1);
                bar(branches_[level.next - 1], true);
            }
            if (level.next < branches_.size() && ending == Ending::finished) {
                press(branches_[level.next++], 1);
                open(limit);
                continue;
            }
            for (std::size_t index = level.first; index < level.next; ++index) bar(branches_[index], false);
            branches_.resize(level.first);
            levels_.pop_back();
        }
        return ending;
    }

    void mend(Digits best) {
        Random random(search_->round());
        load(best);
        found_ = std::move(best);
        // Larger holes are made once the smaller have stopped helping.
        for (std::int64_t idle = 0; work_ > 0 && cost_ > 0 && !search_->over(); ++idle) {
            const std::int64_t before = cost_;
            const auto most = static_cast<int>(std::min<std::int64_t>(4 + 16 * idle / std::ssize(word_), 24));
            take_back_near(random.below(static_cast<int>(word_.size())), 2 + random.below(most));
            deepen(before, std::int64_t{1} << (13 + most / 4), [](std::int64_t) {});
            load(found_);
            if (cost_ < before) idle = 0;
        }
    }

private:
    static constexpr std::size_t most_branches = 1 << 22;

    struct Position {
        // The number of its checks that need a turn, and what it offers each.
        int needy = 0;
        std::int64_t share = no_share;
        bool barred = false;
        bool stale = false;
    };
    struct Check {
        int need = 0;
        bool stale = false;
        // Its place among the needy, the smallest share on offer, and how promising it is to branch on: low is best.
        std::uint32_t place = 0;
        std::int64_t share = 0;
        std::uint32_t rank = 0;
    };
    // A level's branches run from `first` to the next level's. The one before `next` is pressed, and the earlier
    // barred.
    struct Level {
        std::size_t first;
        std::size_t next;
    };

    bool is_over() {
        if (work_ > next_poll_) return search_->settled();
        next_poll_ = work_ - (1 << 18);
        return search_->over();
    }

    void touch(std::uint32_t position) {
        if (!std::exchange(positions_[position].stale, true)) stale_positions_.push_back(position);
    }

    void bar(std::uint32_t position, bool barred) {
        positions_[position].barred = barred;
        touch(position);
    }

    void press(std::uint32_t position, int times) {
        word_[position] = static_cast<Digit>(word_[position] + times);
        cost_ += times * coset_->weight(position);
        touch(position);
        for (const std::uint32_t number : (*checks_of_)[position]) {
            Check& check = checks_[number];
            const int old = std::exchange(check.need, (check.need - times + coset_->modulus) % coset_->modulus);
            shares_ += (check.need - old) * check.share;
            if ((old == 0) == (check.need == 0)) continue;
            if (old == 0) {
                check.place = static_cast<std::uint32_t>(needy_.size());
                needy_.push_back(number);
            } else {
                checks_[needy_[check.place] = needy_.back()].place = check.place;
                needy_.pop_back();
                check.share = 0;
            }
            for (const std::uint32_t other : positions_of_[number]) {
                positions_[other].needy += old == 0 ? 1 : -1;
                touch(other);
            }
            work_ -= std::ssize(positions_of_[number]);
        }
    }

    void load(const Digits& word) {
        for (std::uint32_t position = 0; position < word.size(); ++position) {
            if (word[position] != word_[position]) press(position, word[position] - word_[position]);
        }
        work_ -= std::ssize(word) / 4 + 1;
    }

    void take_back_near(std::uint32_t start, int presses) {
        std::vector<std::uint32_t> queue{start};
        std::vector<bool> met(word_.size());
        for (std::size_t next = 0; next < queue.size() && presses > 0; ++next) {
            presses -= word_[queue[next]];
            press(queue[next], -word_[queue[next]]);
            for (const std::uint32_t check : (*checks_of_)[queue[next]]) {
                for (const std::uint32_t other : positions_of_[check]) {
                    if (!met[other]) queue.push_back(other);
                    met[other] = true;
                }
                work_ -= std::ssize(positions_of_[check]);
            }
        }
    }

    [[nodiscard]] bool may_press(std::uint32_t position) const {
        return !positions_[position].barred && word_[position] + 1 < coset_->modulus;
    }

    // First come the checks with nothing to press, then those whose best position serves few, then those with few best.
    void update(std::uint32_t number) {
        Check& check = checks_[number];
        std::int64_t share = no_share;
        std::uint32_t rank = 0;
        for (const std::uint32_t other : positions_of_[number]) {
            const Position& position = positions_[other];
            if (position.share < share) rank = std::min(position.needy, 255) << 20U;
            share = std::min(share, position.share);
            rank += position.share == share && share != no_share ? 1 : 0;
        }
        work_ -= std::ssize(positions_of_[number]);
        if (share == no_share) share = 0;
        shares_ += check.need * (share - std::exchange(check.share, share));
        check.rank = rank;
        check.stale = false;
    }

    // No word that adds presses to the present one weighs less.
    std::int64_t least() {
        for (const std::uint32_t number : stale_positions_) {
            Position& position = positions_[number];
            position.stale = false;
            position.share =
                position.needy > 0 && may_press(number) ? coset_->weight(number) * unit_ / position.needy : no_share;
            for (const std::uint32_t check : (*checks_of_)[number]) {
                if (checks_[check].need != 0 && !std::exchange(checks_[check].stale, true))
                    stale_checks_.push_back(check);
            }
            work_ -= 2 + std::ssize((*checks_of_)[number]);
        }
        for (const std::uint32_t check : stale_checks_) update(check);
        stale_positions_.clear();
        stale_checks_.clear();
        return cost_ + (shares_ + unit_ - 1) / unit_;
    }

    void open(std::int64_t limit) {
        if (const std::int64_t bound = least(); bound >= std::min(limit, search_->target())) {
            least_cut_ = std::min(least_cut_, bound);
            return;
        }
        const std::size_t first = branches_.size();
        if (needy_.empty()) {
            found_ = word_;
            search_->offer(cost_, coset_->name(word_));
            work_ -= std::ssize(word_);
            // More presses may make another word, which only a census wants.
            for (std::uint32_t position = 0; position < word_.size() && search_->collects(); ++position) {
                if (may_press(position) && cost_ + coset_->weight(position) < limit) branches_.push_back(position);
            }
        } else {
            const auto ranks_lower = [&](std::uint32_t left, std::uint32_t right) {
                return checks_[left].rank < checks_[right].rank;
            };
            for (const std::uint32_t position :
                 positions_of_[*std::min_element(needy_.begin(), needy_.end(), ranks_lower)]) {
                if (may_press(position)) branches_.push_back(position);
            }
            std::sort(branches_.begin() + static_cast<std::ptrdiff_t>(first), branches_.end(),
                      [&](std::uint32_t left, std::uint32_t right) {
                          return std::pair(positions_[left].share, left) < std::pair(positions_[right].share, right);
                      });
            work_ -= std::ssize(needy_) / 2 + 8 * static_cast<std::int64_t>(branches_.size() - first);
        }
        levels_.push_back({first, first});
    }

    const Coset* coset_;
    const gf2::Incidence* checks_of_;
    gf2::Incidence positions_of_;
    gf2::Search* search_;
    std::int64_t work_;
    std::int64_t next_poll_ = work_ - (1 << 18);
    Digits word_;
    Digits found_;
    std::int64_t cost_ = 0;
    // Shares are in units of one over this, and their sum counts each check's once for each turn that it needs.
    std::int64_t unit_ = 1;
    std::int64_t shares_ = 0;
    std::int64_t least_cut_ = no_share;
    std::vector<Position> positions_;
    std::vector<Check> checks_;
    std::vector<std::uint32_t> needy_;
    std::vector<std::uint32_t> stale_positions_;
    std::vector<std::uint32_t> stale_checks_;
    std::vector<std::uint32_t> branches_;
    std::vector<Level> levels_;
};

}  // namespace

Ending branch(const Coset& coset, std::int64_t work, gf2::Search& search) {
    if (work < static_cast<std::int64_t>(coset.structure->checks.entries())) return Ending::out_of_reach;
    Brancher brancher(coset, work, search);
    if (!search.collects()) {
        brancher.deepen(search.target(), work, [&](std::int64_t bound) { search.prove(bound); });
    } else if (brancher.run(search.target()) == Ending::finished) {
        search.prove_all();
    }
    return search.ending();
}

Ending mend(const Coset& coset, std::int64_t work, gf2::Search& search) {
    if (work < static_cast<std::int64_t>(coset.structure->checks.entries())) return Ending::out_of_reach;
    Brancher(coset, work, search).mend(coset.word_named(search.standing().choice));
    return search.ending();
}

}  // namespace fewest::modular
