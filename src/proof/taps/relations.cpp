#include "proof/taps/relations.hpp"

#include <algorithm>
#include <numeric>

namespace fewest::proof {

Relations::Relations(const TapsModel& model, Budget& budget) : model_(&model) {
    chase(budget);
    eliminate(budget);
}

void Relations::chase(Budget& budget) {
    const auto moves = static_cast<int>(model_->moves.size());
    const graph::Lists& moves_by_tile = model_->moves_by_tile;
    const graph::Lists tiles_by_move = moves_by_tile.transposed(moves);
    std::vector<char> decided(moves, 0);
    std::vector<char> used(moves_by_tile.size(), 0);
    std::vector<int> undecided(moves_by_tile.size());
    std::vector<int> ready;
    for (int tile = 0; tile < moves_by_tile.size(); ++tile) {
        undecided[tile] = static_cast<int>(moves_by_tile[tile].size());
        if (undecided[tile] == 1) ready.push_back(tile);
    }
    const auto decide = [&](int move) {
        decided[move] = 1;
        for (const int tile : tiles_by_move[move]) {
            if (--undecided[tile] == 1) ready.push_back(tile);
        }
        budget.spend(4 + std::ssize(tiles_by_move[move]));
    };
    // Breadth first, as the checker propagates.
    std::size_t next = 0;
    const auto follow = [&] {
        while (next < ready.size()) {
            const int tile = ready[next++];
            if (undecided[tile] != 1) continue;
            const auto around = moves_by_tile[tile];
            const int move =
                *std::find_if(around.begin(), around.end(), [&](int other) { return decided[other] == 0; });
            steps_.push_back({move, tile});
            used[tile] = 1;
            decide(move);
        }
    };

    // Seeds are few if they are taken along the shorter side.
    std::vector<int> order(moves);
    std::iota(order.begin(), order.end(), 0);
    if (moves > 0 && model_->moves.back().column > model_->moves.back().row) {
        std::stable_sort(order.begin(), order.end(),
                         [&](int a, int b) { return model_->moves[a].column < model_->moves[b].column; });
    }
    follow();
    for (const int move : order) {
        if (decided[move] != 0) continue;
        seeds_.push_back(move);
        decide(move);
        follow();
    }
    for (int tile = 0; tile < moves_by_tile.size(); ++tile) {
        if (used[tile] == 0) spare_tiles_.push_back(tile);
    }
}

void Relations::eliminate(Budget& budget) {
    const std::size_t seed_words = gf2::words_for(seeds_.size());
    const std::size_t row_words = seed_words + gf2::words_for(spare_tiles_.size());
    budget.afford(8.0 * static_cast<double>(seed_words) * static_cast<double>(model_->moves.size()) +
                  8.0 * static_cast<double>(row_words) * static_cast<double>(spare_tiles_.size()));

    // Each move as a sum of seeds.
    std::vector<gf2::Bits> sums(model_->moves.size());
    const auto sum_on = [&](int tile) {
        gf2::Bits sum(seed_words);
        for (const int move : model_->moves_by_tile[tile]) gf2::add(sum, sums[move]);
        budget.spend((1 + std::ssize(sum) / 4) * std::ssize(model_->moves_by_tile[tile]));
        return sum;
    };
    for (std::size_t seed = 0; seed < seeds_.size(); ++seed) sums[seeds_[seed]] = gf2::unit_vector(seeds_.size(), seed);
    for (const Step& step : steps_) sums[step.move] = sum_on(step.tile);
    for (const int tile : spare_tiles_) {
        gf2::Bits row = sum_on(tile);
        row.resize(row_words);
        gf2::flip(row, 64 * seed_words + rows_.size());
        rows_.push_back(std::move(row));
    }

    auto rest = rows_.begin();
    for (std::size_t seed = 0; seed < seeds_.size(); ++seed) {
        const auto has_seed = [seed](const gf2::Bits& row) { return gf2::bit(row, seed); };
        const auto pivot = std::find_if(rest, rows_.end(), has_seed);
        if (pivot == rows_.end()) {
            free_moves_.push_back(seeds_[seed]);
            continue;
        }
        std::iter_swap(pivot, rest);
        for (gf2::Bits& row : rows_) {
            if (&row != &*rest && has_seed(row)) gf2::add(row, *rest);
        }
        budget.spend(std::ssize(rows_) * (1 + std::ssize(*rest) / 8));
        ++rest;
    }
    rows_.erase(rest, rows_.end());
}

std::vector<int> Relations::tiles_of(int relation, Budget& budget) const {
    std::vector<int> tiles;
    std::vector<char> odd(model_->moves.size(), 0);
    const auto take = [&](int tile) {
        tiles.push_back(tile);
        for (const int move : model_->moves_by_tile[tile]) odd[move] ^= 1;
        budget.spend(std::ssize(model_->moves_by_tile[tile]));
    };
    gf2::for_each_one(gf2::BitsView(rows_[relation]).subspan(gf2::words_for(seeds_.size())),
                      [&](std::size_t spare) { take(spare_tiles_[spare]); });
    // Going back through the chase cancels every move that is no seed.
    std::for_each(steps_.rbegin(), steps_.rend(), [&](const Step& step) {
        if (odd[step.move] != 0) take(step.tile);
    });
    std::sort(tiles.begin(), tiles.end());
    return tiles;
}

}  // namespace fewest::proof
