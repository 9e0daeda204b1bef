// A coset whose patterns are all in memory.
#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "gf2/algebra/matrix.hpp"
#include "gf2/coset.hpp"

namespace fewest::gf2 {

class StoredCoset final : public Coset {
public:
    /// A row a pattern, and a class a position. Both must outlive the coset. `weights` may be empty.
    StoredCoset(const Matrix& patterns, std::span<const std::uint8_t> classes, Bits known,
                std::vector<std::int32_t> weights = {})
        : patterns_(&patterns), classes_(classes), known_(std::move(known)), weights_(std::move(weights)) {}

    [[nodiscard]] int dimension() const noexcept override { return static_cast<int>(patterns_->rows()); }
    [[nodiscard]] std::int64_t length() const noexcept override {
        return static_cast<std::int64_t>(patterns_->columns());
    }
    [[nodiscard]] std::int64_t weigh(BitsView choice) const override;
    void visit(std::span<const Bits> choices, const std::function<bool(const Stretch&)>& take) const override;

private:
    const Matrix* patterns_;
    std::span<const std::uint8_t> classes_;
    Bits known_;
    std::vector<std::int32_t> weights_;
};

}  // namespace fewest::gf2
