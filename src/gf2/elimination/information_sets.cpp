#include "gf2/elimination/information_sets.hpp"

#include <algorithm>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

#include "gf2/algebra/matrix.hpp"
#include "gf2/algebra/popcount.hpp"
#include "gf2/elimination/wide_tally.hpp"

namespace fewest::gf2 {
namespace {

struct InformationSet {
    // The choice that has every column of the set in its cheap state.
    Bits cheapest;
    // For each column, the choice that flips it and no other of the set.
    Matrix flips;
    // In falling order.
    std::vector<std::int64_t> costs;
};

class InformationSetSearch {
public:
    InformationSetSearch(const Coset& coset, WideTally tally, std::uint64_t work, Search& search)
        : coset_(&coset),
          tally_(std::move(tally)),
          dimension_(tally_.vectors.columns()),
          work_left_(static_cast<std::int64_t>(work)),
          search_(&search),
          bound_(tally_.floor),
          unused_(tally_.costs.size()) {
        std::iota(unused_.rbegin(), unused_.rend(), 0);
    }

    void run() {
        search_->prove(bound_);
        while (!search_->over()) {
            std::optional<InformationSet> set = next_set();
            if (!set) break;
            sets_.push_back(std::move(*set));
            weigh(sets_.back().cheapest);
            finish(sets_.back(), 0);
        }
        for (std::size_t order = 1; proof_in_reach(order); ++order) {
            if (try_order(order) != Ending::finished) return;
        }
    }

private:
    // Takes the work from the allowance, and polls now and then.
    bool may_spend(std::uint64_t work) {
        const std::int64_t work_a_poll = set_work_a_poll();
        const std::int64_t before = std::exchange(work_left_, work_left_ - static_cast<std::int64_t>(work));
        return work_left_ > 0 && (before / work_a_poll == work_left_ / work_a_poll || !search_->over());
    }

    void weigh(BitsView choice) {
        search_->offer(coset_->weigh(choice), choice);
        work_left_ -= coset_->length() / 16 + 64;
    }

    // Every word with at most `order` dear columns in this set has been weighed.
    void finish(const InformationSet& set, std::size_t order) {
        if (order == dimension_) {
            search_->prove_all();
            return;
        }
        bound_ += set.costs[dimension_ - 1 - order];
        search_->prove(bound_);
    }

    // Takes the dearest unused columns that are independent. Rows of `flips` from `found` on are 0 on all those taken.
    std::optional<InformationSet> next_set() {
        InformationSet set{Bits(words_for(dimension_)), Matrix::identity(dimension_), {}};
        std::vector<std::uint32_t> passed_over;
        while (set.costs.size() < dimension_) {
            const std::size_t found = set.costs.size();
            if (unused_.empty() || !may_spend((dimension_ - found) * (set.flips.stride() + 2))) return std::nullopt;
            const std::uint32_t column = unused_.back();
            unused_.pop_back();
            const BitsView vector = tally_.vectors[column];
            std::size_t pivot = found;
            while (pivot < dimension_ && !dot(vector, set.flips[pivot])) ++pivot;
            if (pivot == dimension_) {
                passed_over.push_back(column);
                continue;
            }
            if (pivot != found) add(set.flips[found], set.flips[pivot]);
            for (std::size_t row = 0; row < dimension_; ++row) {
                if (row != found && dot(vector, set.flips[row])) add(set.flips[row], set.flips[found]);
            }
            if (dot(vector, set.cheapest) != bit(tally_.cheap, column)) add(set.cheapest, set.flips[found]);
            set.costs.push_back(tally_.costs[column]);
            work_left_ -= static_cast<std::int64_t>(dimension_ * (set.flips.stride() + 16));
        }
        unused_.insert(unused_.end(), passed_over.rbegin(), passed_over.rend());
        return set;
    }

    // Enough columns for a word that is dear in half of them to pass the target clearly.
    [[nodiscard]] std::size_t sample_size() const {
        std::size_t size = 0;
        for (std::int64_t cost = 0; size < tally_.costs.size() && cost < 3 * (search_->target() - tally_.floor);
             ++size) {
            cost += tally_.costs[size];
        }
        return std::min(tally_.costs.size(), size + 128);
    }

    [[nodiscard]] bool proof_in_reach(std::size_t first_order) const {
        if (sets_.empty() || search_->settled()) return false;
        const auto dimension = static_cast<double>(dimension_);
        const auto row_work = static_cast<double>(sets_.size() * (words_for(sample_size()) + 16));
        std::int64_t bound = bound_;
        double work = 0;
        double words = 1;
        for (std::size_t order = 1; order <= dimension_ && bound < search_->target(); ++order) {
            words *= (dimension + 1 - static_cast<double>(order)) / static_cast<double>(order);
            if (order < first_order) continue;
            work += (words + dimension * dimension / 4) * row_work;
            if (work > static_cast<double>(work_left_)) return false;
            for (const InformationSet& set : sets_) bound += order < dimension_ ? set.costs[dimension_ - 1 - order] : 0;
        }
        return true;
    }

    // Weighs the words with exactly `order` dear columns in each set, first on a sample of the columns.
    Ending try_order(std::size_t order) {
        const std::size_t size = sample_size();
        Matrix sample(dimension_, size);
        transpose(tally_.vectors[0].data(), size, dimension_, sample[0].data());
        for (const InformationSet& set : sets_) {
            if (search_->over() || !may_spend(dimension_ * dimension_ / 4 * sample.stride())) return Ending::stopped;
            flipped_ = Matrix(dimension_, size);
            for (std::size_t row = 0; row < dimension_; ++row) sample.add_rows(set.flips[row], flipped_[row]);
            dear_ = Matrix(order + 1, size);
            std::copy_n(tally_.cheap.begin(), sample.stride(), dear_[order].begin());
            dear_[order].back() &= last_word_mask(size);
            sample.add_rows(set.cheapest, dear_[order]);
            Bits choice = set.cheapest;
            if (flip_more(set, order, 0, choice) != Ending::finished) return Ending::stopped;
            finish(set, order);
        }
        return Ending::finished;
    }

    // Tries every way to flip `count` more columns from `first` on. Row `count` of `dear_` is the word so far.
    Ending flip_more(const InformationSet& set, std::size_t count, std::size_t first, Bits& choice) {
        for (std::size_t row = first; row + count <= dimension_; ++row) {
            if (count == 1 && tally_.floor + least_cost(distance(dear_[1], flipped_[row])) >= search_->target())
                continue;
            std::copy(dear_[count].begin(), dear_[count].end(), dear_[count - 1].begin());
            add(dear_[count - 1], flipped_[row]);
            add(choice, set.flips[row]);
            if (count > 1 && flip_more(set, count - 1, row + 1, choice) != Ending::finished) return Ending::stopped;
            if (count == 1 && sample_weight(dear_[0]) < search_->target()) weigh(choice);
            add(choice, set.flips[row]);
            if (!may_spend(dear_.stride())) return Ending::stopped;
        }
        return may_spend((dimension_ - first) * (dear_.stride() + 16)) ? Ending::finished : Ending::stopped;
    }

    // The least that this many dear columns of the sample can cost.
    [[nodiscard]] std::int64_t least_cost(std::int64_t dear) const {
        const auto free = static_cast<std::int64_t>(dear_.columns() - std::min(dear_.columns(), paid_columns_));
        return std::max<std::int64_t>(0, dear - free) * tally_.costs[std::min(dear_.columns(), paid_columns_) - 1];
    }

    std::int64_t sample_weight(BitsView dear) {
        std::int64_t weight = tally_.floor;
        for_each_one(dear, [&](std::size_t column) { weight += tally_.costs[column]; });
        work_left_ -= static_cast<std::int64_t>(dear_.columns());
        return weight;
    }

    const Coset* coset_;
    WideTally tally_;
    std::size_t dimension_;
    std::int64_t work_left_;
    Search* search_;
    std::int64_t bound_;
    // The next to try comes last.
    std::vector<std::uint32_t> unused_;
    // The columns before this one are the ones that cost anything; it is at least 1.
    std::size_t paid_columns_ =
        std::max<std::size_t>(1, std::find(tally_.costs.begin(), tally_.costs.end(), 0) - tally_.costs.begin());
    std::vector<InformationSet> sets_;
    Matrix flipped_;
    Matrix dear_;
};

}  // namespace

Ending search_information_sets(const Coset& coset, std::uint64_t work, Search& search) {
    const auto dimension = static_cast<std::uint64_t>(coset.dimension());
    // Sorting more positions than this would hold up a poll, and there is no time to make sets of more.
    const std::uint64_t affordable =
        std::min<std::uint64_t>(1U << 20U, work / (dimension * (words_for(dimension) + 16)));
    const std::uint64_t wanted =
        std::min<std::uint64_t>(coset.length(), std::max<std::uint64_t>(affordable, 1U << 16U));
    const std::uint64_t room = search.watch().memory_limit() / wide_bytes_a_position(coset);
    if (affordable < dimension) return Ending::out_of_reach;
    if (std::optional<WideTally> tally = tally_wide(coset, static_cast<std::size_t>(std::min(wanted, room)), search)) {
        InformationSetSearch(coset, std::move(*tally), work, search).run();
    }
    return search.ending(room < wanted ? Ending::out_of_memory : Ending::out_of_reach);
}

}  // namespace fewest::gf2
