#include "gf2/stored_coset.hpp"

#include "gf2/algebra/popcount.hpp"

namespace fewest::gf2 {

std::int64_t StoredCoset::weigh(BitsView choice) const {
    Bits word = known_;
    patterns_->add_rows(choice, word);
    return weights_.empty() ? count_ones(word) : weigh_ones(word, weights_);
}

void StoredCoset::visit(std::span<const Bits> choices, const std::function<bool(const Stretch&)>& take) const {
    const std::size_t size = patterns_->columns();
    Matrix sums(64, size);
    for (std::size_t index = 0; index < choices.size(); ++index) patterns_->add_rows(choices[index], sums[index]);
    std::vector<Word> vectors(size);
    transpose(sums[0].data(), 64, size, vectors.data());
    std::vector<std::uint8_t> labels(size);
    for (std::size_t position = 0; position < size; ++position) {
        labels[position] = 2 * classes_[position] + (bit(known_, position) ? 1 : 0);
    }
    take({vectors, labels, weights_});
}

}  // namespace fewest::gf2
