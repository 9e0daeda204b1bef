#include "taps/search/parts.hpp"

#include <cmath>

#include "gf2/attempts.hpp"
#include "gf2/elimination/pattern_elimination.hpp"
#include "gf2/lightest.hpp"
#include "modular/lightest.hpp"
#include "taps/search/motions.hpp"

namespace fewest::taps {
namespace {

class TwoColourPart final : public Part {
public:
    TwoColourPart(const Equations& equations, std::size_t index, const Board& board, const Grid& taps)
        : equations_(&equations),
          index_(index),
          coset_(equations.coset(index, taps, board.weights())),
          digits_(equations.digits_of(index, *coset_)) {
        coset_->motions = [this, &board] { return motions_of(board, *this); };
        for (std::size_t move = 0; digits_ && !board.weights().empty() && move < size(); ++move) {
            digits_->weights.push_back(board.weights()[place_of(move)]);
        }
    }

    [[nodiscard]] gf2::Standing first() const override {
        const gf2::Bits none(gf2::words_for(coset_->dimension()));
        return {none, coset_->weigh(none)};
    }
    Ending run_stage(gf2::Stage stage, int sharers, gf2::Search& search) const override {
        // A scan that is stopped has met few light words, so a long one starts from a good word.
        const bool long_scan =
            stage == gf2::Stage::thorough && scans(search.watch()) && digits_->structure->split->seconds > 4;
        gf2::Attempts attempts;
        attempts.run(long_scan && (search.journal() / "scan").empty(),
                     [&] { return gf2::run_stage(*coset_, gf2::Stage::further, sharers, search); });
        attempts.run(digits_ != nullptr,
                     [&] { return modular::run_on_structure(*digits_, stage, sharers, transform_seconds(), search); });
        attempts.run(true, [&] { return gf2::run_stage(*coset_, stage, sharers, search); });
        return attempts.ending();
    }
    [[nodiscard]] Ending take_census(gf2::Census& census, Watch& watch) const override {
        // Small tables count any number of ties, which a scan would meet one by one.
        gf2::Attempts attempts;
        attempts.run(scans(watch), [&] { return gf2::count_by_elimination(*coset_, 1U << 20U, census, watch); });
        attempts.run(scans(watch), [&] { return modular::count_by_scan(*digits_, census, watch); });
        attempts.run(true, [&] { return gf2::take_census(*coset_, census, watch); });
        attempts.run(digits_ != nullptr, [&] { return modular::count_by_branching(*digits_, census, watch); });
        return attempts.ending();
    }
    void apply(gf2::BitsView choice, Result& solution) const override {
        if (!gf2::is_zero(choice)) equations_->add_quiet(index_, choice, solution.solution);
    }
    [[nodiscard]] std::size_t size() const override { return static_cast<std::size_t>(coset_->length()); }
    [[nodiscard]] std::size_t place_of(std::size_t move) const override { return equations_->place_of(index_, move); }
    void count_moves(std::span<const gf2::Bits> choices, std::span<double> counts) const override {
        gf2::count_ones_at(*coset_, choices, counts);
    }

private:
    [[nodiscard]] double transform_seconds() const { return std::ldexp(1e-10, std::min(coset_->dimension(), 256)); }
    [[nodiscard]] bool scans(const Watch& watch) const {
        return digits_ && modular::scan_suits(*digits_, transform_seconds(), watch);
    }

    const Equations* equations_;
    std::size_t index_;
    std::unique_ptr<gf2::Coset> coset_;
    std::unique_ptr<modular::Coset> digits_;
};

class DigitPart final : public Part {
public:
    DigitPart(const ColourEquations::Part& part, const Board& board, const Result& first)
        : places_(part.places),
          columns_(board.move_columns()),
          coset_{board.rules().colours, &part.structure, part.patterns.empty() ? nullptr : &part.patterns,
                 part.chain ? &*part.chain : nullptr} {
        for (const std::size_t place : places_) {
            coset_.known.push_back(first.digits.empty() ? first.solution.at(row_of(place), column_of(place))
                                                        : first.digits[place]);
            if (!board.weights().empty()) coset_.weights.push_back(board.weights()[place]);
        }
    }

    [[nodiscard]] gf2::Standing first() const override {
        return {modular::packed(coset_.known), coset_.weigh(coset_.known)};
    }
    Ending run_stage(gf2::Stage stage, int sharers, gf2::Search& search) const override {
        return modular::run_stage(coset_, stage, sharers, search);
    }
    [[nodiscard]] Ending take_census(gf2::Census& census, Watch& watch) const override {
        return modular::take_census(coset_, census, watch);
    }
    void apply(gf2::BitsView choice, Result& solution) const override {
        const modular::Digits word = modular::unpacked(choice, places_.size());
        for (std::size_t index = 0; index < word.size(); ++index) {
            const std::size_t place = places_[index];
            if (solution.digits.empty()) {
                solution.solution.set(row_of(place), column_of(place), word[index] != 0);
            } else {
                solution.digits[place] = word[index];
            }
        }
    }
    [[nodiscard]] std::size_t size() const override { return places_.size(); }
    [[nodiscard]] std::size_t place_of(std::size_t move) const override { return places_[move]; }
    void count_moves(std::span<const gf2::Bits> choices, std::span<double> counts) const override {
        for (const gf2::Bits& choice : choices) {
            const modular::Digits word = modular::unpacked(choice, size());
            for (std::size_t move = 0; move < size(); ++move) counts[move] += word[move] != 0 ? 1 : 0;
        }
    }

private:
    [[nodiscard]] int row_of(std::size_t place) const { return static_cast<int>(place) / columns_; }
    [[nodiscard]] int column_of(std::size_t place) const { return static_cast<int>(place) % columns_; }

    std::span<const std::size_t> places_;
    int columns_;
    modular::Coset coset_;
};

}  // namespace

std::unique_ptr<Part> two_colour_part(const Equations& equations, std::size_t index, const Board& board,
                                      const Result& first) {
    return std::make_unique<TwoColourPart>(equations, index, board, first.solution);
}

std::unique_ptr<Part> digit_part(const ColourEquations::Part& part, const Board& board, const Result& first) {
    return std::make_unique<DigitPart>(part, board, first);
}

}  // namespace fewest::taps
