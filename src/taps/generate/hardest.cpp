#include "taps/generate/hardest.hpp"

#include <algorithm>
#include <cstring>
#include <map>
#include <numeric>
#include <set>
#include <utility>

#include "core/grid_access.hpp"
#include "gf2/algebra/grouping.hpp"
#include "taps/board_access.hpp"
#include "taps/change.hpp"
#include "taps/replay.hpp"
#include "taps/search/routes.hpp"

namespace fewest::taps {
namespace {

using modular::Digits;

// A step of the simplex method on more rows or entries would hold up a poll, and prove nothing in the end.
constexpr std::size_t most_sums = 4096;
constexpr std::size_t most_program_entries = 1 << 19;

Digits digits_in(const Grid& marks, Digits digits) {
    return digits.empty() ? BoardAccess::digits_of(marks, 1) : std::move(digits);
}

// Taps that lead from one goal to another are as good as quiet.
std::vector<Digits> patterns_of(Board shape, const QuietPatterns& quiet) {
    std::vector<Digits> patterns;
    patterns.reserve(quiet.nullity());
    for (int index = 0; index < quiet.nullity(); ++index)
        patterns.push_back(digits_in(quiet.at(index), quiet.digits(index)));
    if (goal_count(shape) == 1) return patterns;
    clear_tiles(shape);
    Routes routes(shape, {});
    for (Route& route : routes.all()) {
        const Result taps = routes.finished(std::move(route.first), 0);
        if (route.goal > 0) patterns.push_back(digits_in(taps.solution, taps.digits));
    }
    return patterns;
}

// For digits of one length. g++ 12 warns falsely of the standard comparison.
struct DigitsBefore {
    bool operator()(const Digits& left, const Digits& right) const {
        return std::memcmp(left.data(), right.data(), left.size()) < 0;
    }
};
using Sums = std::set<Digits, DigitsBefore>;

// All of them, or more than `most_sums`.
Sums sums_of(const std::vector<Digits>& patterns, int colours) {
    Sums sums{Digits(patterns[0].size())};
    for (const Digits& pattern : patterns) {
        for (Digits sum : std::vector(sums.begin(), sums.end())) {
            do {
                modular::add_multiple(sum, pattern, 1, colours);
            } while (sums.size() <= most_sums && sums.insert(sum).second);
        }
    }
    return sums;
}

template <class Item>
void shuffle(std::vector<Item>& items, Random& random) {
    for (int count = static_cast<int>(items.size()); count > 1; --count)
        std::swap(items[count - 1], items[random.below(count)]);
}

}  // namespace

// The best solution is no dearer than the average, in which a move takes evenly all the digits that patterns can give
// it. With two colours and no weights, some solution also avoids d independent moves.
std::int64_t par_bound(const Board& shape, const QuietPatterns& quiet) {
    const int colours = shape.rules().colours;
    const int patterns_read = std::min(quiet.nullity(), 64);
    if (colours == 2 && !BoardAccess::has_weights(shape)) {
        Grid covered(shape.move_rows(), shape.move_columns());
        for (int index = 0; index < patterns_read; ++index) {
            const Grid pattern = quiet.at(index);
            const auto words = GridAccess::words(covered);
            for (std::size_t word = 0; word < words.size(); ++word) words[word] |= GridAccess::words(pattern)[word];
        }
        return cost_of_all_moves(shape) - std::max<std::int64_t>(quiet.nullity(), (covered.count() + 1) / 2);
    }
    Digits steps(static_cast<std::size_t>(shape.move_rows()) * shape.move_columns(), colours);
    for (int index = 0; index < patterns_read; ++index) {
        const Digits pattern = digits_in(quiet.at(index), quiet.digits(index));
        for (std::size_t place = 0; place < steps.size(); ++place)
            steps[place] = std::gcd(steps[place], pattern[place]);
    }
    std::int64_t twice = 0;
    for_each_move(shape, [&](Position, std::size_t place) {
        twice += std::int64_t{colours + steps[place] - 2} * (shape.weights().empty() ? 1 : shape.weights()[place]);
    });
    return twice / 2;
}

Hardest::Hardest(const Board& shape, const QuietPatterns& quiet, bool unique, std::uint64_t memory_limit,
                 const Spend& spend)
    : shape_(&shape), bound_(cost_of_all_moves(shape)) {
    const double places = static_cast<double>(shape.move_rows()) * shape.move_columns();
    double bytes = std::min(std::max(static_cast<double>(memory_limit), grace_bytes()), 0x1p28);
    bytes -= places * (2.0 * quiet.nullity() + 48);
    if (bytes < 0) return;
    std::vector<Digits> patterns = patterns_of(shape, quiet);
    const auto length = static_cast<std::size_t>(places);
    const gf2::Grouping grouping = gf2::group_vectors(patterns.size(), length, [&](const auto& visit) {
        for (std::size_t pattern = 0; pattern < patterns.size(); ++pattern) {
            for (std::size_t place = 0; place < length; ++place) {
                if (patterns[pattern][place] != 0) visit(pattern, place);
            }
        }
    });
    std::vector<std::vector<Digits>> own(grouping.parts.size());
    for (std::size_t pattern = 0; pattern < patterns.size(); ++pattern) {
        own[grouping.part_of[pattern]].push_back(std::move(patterns[pattern]));
    }
    for (std::size_t part = 0; part < own.size(); ++part) {
        if (!grouping.parts[part].entries.empty() && !add_part(grouping.parts[part].entries, own[part], unique, bytes))
            return;
    }
    std::sort(parts_.begin(), parts_.end(),
              [](const Part& left, const Part& right) { return left.kinds < right.kinds; });

    // Moves outside every part are made as often as can be.
    found_ = bound_;
    for (Part& part : parts_) {
        part.best = maximise(part.program, spend);
        const Point& gains = part.program.gains;
        const auto all = std::inner_product(gains.begin(), gains.end(), part.program.box.high.begin(), std::int64_t{0});
        found_ -= part.unit * (all - part.best.sum);
        bound_ -= part.unit * (all - part.best.bound);
    }
}

std::int64_t Hardest::weight(std::size_t place) const {
    return shape_->weights().empty() ? 1 : shape_->weights()[place];
}

bool Hardest::add_part(const std::vector<std::uint32_t>& places, const std::vector<Digits>& patterns, bool unique,
                       double& bytes) {
    const int colours = shape_->rules().colours;
    Part& part = parts_.emplace_back();
    std::map<Point, std::size_t> numbers;
    std::vector<Digits> by_kind(patterns.size());
    for (const std::uint32_t place : places) {
        Point column(patterns.size() + 1, weight(place));
        for (std::size_t pattern = 0; pattern < patterns.size(); ++pattern) column[pattern] = patterns[pattern][place];
        const auto [entry, is_new] = numbers.try_emplace(column, numbers.size());
        if (numbers.size() * numbers.size() > most_program_entries) return false;
        for (std::size_t pattern = 0; is_new && pattern < patterns.size(); ++pattern)
            by_kind[pattern].push_back(patterns[pattern][place]);
        part.kinds.resize(numbers.size());
        part.kinds[entry->second].push_back(place);
        part.unit = std::gcd(part.unit, weight(place));
    }
    const Sums sums = sums_of(by_kind, colours);
    const std::size_t variables = part.kinds.size() * (colours - 1);
    const std::size_t entries = (sums.size() + variables) * variables;
    bytes -= 16 * static_cast<double>(entries);
    if (sums.size() > most_sums || entries > most_program_entries || bytes < 0) return false;

    Program& program = part.program;
    for (std::size_t variable = 0; variable < variables; ++variable) {
        const std::vector<std::uint32_t>& kind = part.kinds[variable / (colours - 1)];
        program.gains.push_back(weight(kind.front()) / part.unit);
        program.box.low.push_back(0);
        program.box.high.push_back(std::ssize(kind));
        if (variable % (colours - 1) == 0) continue;
        // No more moves are made twice than once.
        Point& factors = program.rows.emplace_back(Program::Row{Point(variables), 0}).factors;
        factors[variable] = program.gains.back();
        factors[variable - 1] = -program.gains.back();
    }
    for (auto sum = std::next(sums.begin()); sum != sums.end(); ++sum) {
        Point factors(variables);
        std::int64_t cost = 0;
        for (std::size_t kind = 0; kind < sum->size(); ++kind) {
            if ((*sum)[kind] == 0) continue;
            const std::size_t comes_round = (kind + 1) * (colours - 1) - (*sum)[kind];
            factors[comes_round] = program.gains[comes_round];
            cost += (*sum)[kind] * program.gains[comes_round] * program.box.high[comes_round];
        }
        program.rows.push_back({std::move(factors), (unique ? cost - 1 : cost) / colours});
    }
    return true;
}

std::optional<Digits> Hardest::draw(std::int64_t par, Random& random, const Spend& spend) const {
    const int repeats = shape_->rules().colours - 1;
    Digits taps(static_cast<std::size_t>(shape_->move_rows()) * shape_->move_columns());
    for_each_move(*shape_, [&](Position, std::size_t place) { taps[place] = repeats; });
    for (const Part& part : parts_) {
        Random own(random.next());
        const bool proven = part.best.sum == part.best.bound;
        const Point point = proven ? draw_point(part.program, part.best, own, spend) : part.best.point;
        for (std::size_t kind = 0; kind < part.kinds.size(); ++kind) {
            std::vector<std::uint32_t> places = part.kinds[kind];
            shuffle(places, own);
            const auto counts = std::span(point).subspan(kind * repeats, repeats);
            for (std::int64_t rank = 0; rank < std::ssize(places); ++rank) {
                taps[places[rank]] =
                    std::count_if(counts.begin(), counts.end(), [&](auto made) { return made > rank; });
            }
        }
    }
    std::vector<std::uint32_t> made;
    for (std::uint32_t place = 0; place < taps.size(); ++place) made.insert(made.end(), taps[place], place);
    shuffle(made, random);
    std::int64_t excess = found_ - par;
    for (const std::uint32_t place : made) {
        if (weight(place) > excess) continue;
        excess -= weight(place);
        --taps[place];
    }
    return excess == 0 ? std::optional(std::move(taps)) : std::nullopt;
}

}  // namespace fewest::taps
