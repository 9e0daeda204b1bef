#include "gf2/pairs/crossing.hpp"

#include <algorithm>
#include <atomic>
#include <numeric>
#include <vector>

namespace fewest::gf2 {
namespace {

// A task crosses up to this many keys with as many, in about a millisecond.
constexpr std::size_t keys_a_task = 1024;

std::uint64_t chunks_of(std::span<const Key> keys) { return (keys.size() + keys_a_task - 1) / keys_a_task; }

std::span<const Key> chunk_of(std::span<const Key> keys, std::uint64_t index) {
    const auto rest = keys.subspan(static_cast<std::size_t>(index) * keys_a_task);
    return rest.first(std::min(keys_a_task, rest.size()));
}

class Crosser {
public:
    Crosser(const Pairing& pairing, std::span<const LightList> lists, Search& search)
        : pairing_(&pairing), lists_(lists), search_(&search) {}

    // Returns false if the search is over.
    bool run(const Crossing& crossing, std::uint64_t task) {
        const ClassPair& pair = *crossing.pair;
        const std::uint64_t chunks = chunks_of(crossing.keys[1]);
        const std::array keys{chunk_of(crossing.keys[0], task / chunks), chunk_of(crossing.keys[1], task % chunks)};
        const std::size_t inner = keys[0].size() > keys[1].size() ? 0 : 1;
        const std::size_t outer = 1 - inner;
        for (std::vector<Key>& images : images_) images.resize(keys[inner].size());
        for (std::size_t index = 0; index < keys[inner].size(); ++index) {
            const Word image = pair.to_other_keys[inner](keys[inner][index]);
            images_[0][index] = static_cast<Key>(image);
            images_[1][index] = static_cast<Key>(image >> 32U);
        }
        for (const Key key : keys[outer]) {
            for (std::size_t unseen = 0; unseen < pair.unseen.size(); ++unseen) {
                const Word image = pair.to_other_keys[outer](key) ^ pair.other_keys_of_unseen[unseen];
                const std::array offsets{static_cast<Key>(image), static_cast<Key>(image >> 32U)};
                sift(crossing, offsets);
                for (const std::uint32_t index : passed_) {
                    if (may_be_light(crossing, {offsets[0] ^ images_[0][index], offsets[1] ^ images_[1][index]})) {
                        offer(pair.to_choice[outer](key) ^ pair.to_choice[inner](keys[inner][index]) ^
                              pair.unseen[unseen]);
                    }
                    if (!keep_going(0)) return false;
                }
                if (!keep_going(keys[inner].size() + 16)) return false;
            }
        }
        return true;
    }

private:
    void sift(const Crossing& crossing, const std::array<Key, 2>& offsets) {
        passed_.clear();
        for (const std::size_t other : {0, 1}) {
            if (crossing.sieves[other] != nullptr)
                crossing.sieves[other]->sift(images_[other], offsets[other], passed_);
        }
        if (crossing.sieves[0] != nullptr || crossing.sieves[1] != nullptr) return;
        passed_.resize(images_[0].size());
        std::iota(passed_.begin(), passed_.end(), 0);
    }

    bool may_be_light(const Crossing& crossing, const std::array<Key, 2>& other_keys) {
        const auto list = [&](std::size_t place) -> const LightList& { return lists_[crossing.pair->classes[place]]; };
        const auto least = [&](std::size_t place) { return list(place).weight_at(crossing.levels[place]); };
        const std::int64_t weight = least(0) + least(1) + weigh(list(2), other_keys[0]);
        return weight + least(3) < search_->target() && weight + weigh(list(3), other_keys[1]) < search_->target();
    }

    // Where two classes overlap, a pair of keys may belong to no word, so the keys are taken from the choice again.
    void offer(Word choice) {
        std::int64_t weight = 0;
        for (int index = 0; index < class_count; ++index)
            weight += weigh(lists_[index], pairing_->key_of(choice, index));
        search_->offer(weight, {&choice, 1});
    }

    std::int64_t weigh(const LightList& list, Key key) {
        work_since_poll_ += list.weigher().work() + 16;
        return list.weigher()(key);
    }

    bool keep_going(std::size_t work) {
        work_since_poll_ += work;
        if (work_since_poll_ < keys_a_task * keys_a_task) return true;
        work_since_poll_ = 0;
        return !search_->over();
    }

    const Pairing* pairing_;
    std::span<const LightList> lists_;
    Search* search_;
    // What the inner keys add to the keys of the other two classes.
    std::array<std::vector<Key>, 2> images_;
    std::vector<std::uint32_t> passed_;
    std::size_t work_since_poll_ = 0;
};

}  // namespace

bool cross_all(std::span<const Crossing> crossings, const Pairing& pairing, std::span<const LightList> lists,
               Search& search) {
    constexpr double candidates_a_worker = 32768;
    double candidates = 0;
    for (const Crossing& crossing : crossings) candidates += crossing.candidates();
    const double workers = std::clamp<double>(candidates / candidates_a_worker, 1, search.watch().threads());

    std::atomic<std::uint64_t> next_task = 0;
    std::atomic<bool> cut_short = false;
    search.watch().run_workers(static_cast<int>(workers), [&](int) {
        Crosser crosser(pairing, lists, search);
        // Tasks are numbered through all the crossings, and each worker's numbers only rise.
        std::uint64_t task = next_task++;
        std::uint64_t first_task = 0;
        for (const Crossing& crossing : crossings) {
            const std::uint64_t end_task = first_task + chunks_of(crossing.keys[0]) * chunks_of(crossing.keys[1]);
            for (; task < end_task; task = next_task++) {
                if (crosser.run(crossing, task - first_task)) continue;
                cut_short = true;
                return;
            }
            first_task = end_task;
        }
    });
    return !cut_short;
}

}  // namespace fewest::gf2
