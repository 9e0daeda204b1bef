#include "gf2/symmetry/folding.hpp"

#include <algorithm>
#include <utility>

#include "core/random.hpp"
#include "gf2/algebra/matrix.hpp"
#include "gf2/transform.hpp"

namespace fewest::gf2 {
namespace {

// Finding the orbits of more blocks takes over a tenth of a second, and each leader is a range in a checkpoint.
constexpr int most_block_bits = 21;
constexpr std::size_t most_leaders = 4096;

// Each vector of the basis lacks the highest bit of every earlier one.
void extend_basis(std::vector<Word>& basis, Word vector) {
    for (const Word earlier : basis) vector = std::min(vector, vector ^ earlier);
    if (vector != 0) basis.push_back(vector);
}

// The span of all that the maps make of some seeds. A seed with which it would pass `most` dimensions is dropped.
std::vector<Word> spanned_by(std::vector<Word>& seeds, std::span<const AffineMap> maps, std::size_t most) {
    std::vector<Word> basis;
    for (const Word seed : std::exchange(seeds, {})) {
        const std::size_t before = basis.size();
        extend_basis(basis, seed);
        for (std::size_t index = before; index < basis.size() && basis.size() <= most; ++index) {
            for (const AffineMap& map : maps) extend_basis(basis, map.pulled_back(basis[index]));
        }
        if (basis.size() > most) basis.resize(before);
        if (basis.size() > before) seeds.push_back(seed);
    }
    return basis;
}

// The rows, reduced, each beside the rows that add up to it.
Matrix with_sources(std::span<const Word> rows) {
    Matrix system(rows.size(), 128);
    for (std::size_t row = 0; row < rows.size(); ++row) system[row][0] = rows[row], system[row][1] = Word{1} << row;
    (void)reduce(system, rows.size());
    return system;
}

// The highest bits of the new coordinates are the products with the basis.
Folding folding_along(std::vector<Word> basis, int dimension, std::span<const AffineMap> maps) {
    Folding folding{.bits = static_cast<int>(basis.size()), .leaders = {}};
    for (int unit = 0; unit < dimension; ++unit) extend_basis(basis, Word{1} << unit);
    std::reverse(basis.begin(), basis.end());
    const Matrix inverse = with_sources(basis);
    const auto products = [dimension](const auto& row_at) {
        return AffineMap(dimension, [&](Word choice) {
            Word image = 0;
            for (int row = 0; row < dimension; ++row) image |= Word{parity(choice & row_at(row))} << row;
            return image;
        });
    };
    folding.to_new = products([&](int row) { return basis[row]; });
    folding.to_old = products([&](int row) { return inverse[row][1]; });

    const int low = dimension - folding.bits;
    std::vector<AffineMap> on_blocks;
    on_blocks.reserve(maps.size());
    for (const AffineMap& map : maps) {
        on_blocks.emplace_back(folding.bits,
                               [&](Word block) { return folding.to_new(map(folding.to_old(block << low))) >> low; });
    }
    std::vector<bool> met(std::size_t{1} << folding.bits);
    for (std::uint32_t leader = 0; leader < met.size() && folding.leaders.size() <= most_leaders; ++leader) {
        if (met[leader]) continue;
        folding.leaders.push_back(leader);
        for (std::vector<std::uint32_t> open{leader}; !open.empty();) {
            const std::uint32_t block = open.back();
            open.pop_back();
            for (const AffineMap& map : on_blocks) {
                const auto image = static_cast<std::uint32_t>(map(block));
                if (!met[image]) open.push_back(image);
                met[image] = true;
            }
        }
    }
    return folding;
}

// Vectors that random sums of a group's members take to 0, which often span little, as in Parker's Meat-Axe.
class Seeds {
public:
    Seeds(std::span<const AffineMap> maps, int dimension) : maps_(maps), sum_(dimension) {
        for (int unit = 0; unit < dimension; ++unit) member_.push_back(Word{1} << unit);
    }

    Word next() {
        const AffineMap& map = maps_[random_.below(static_cast<int>(maps_.size()))];
        for (std::size_t unit = 0; unit < sum_.size(); ++unit)
            sum_[unit] ^= member_[unit] = map.pulled_back(member_[unit]);
        const Matrix system = with_sources(sum_);
        Word seed = 0;
        for (std::size_t row = 0; row < sum_.size(); ++row)
            seed ^= system[row][0] == 0 && random_.below(4) != 0 ? system[row][1] : 0;
        return seed;
    }

private:
    std::span<const AffineMap> maps_;
    Random random_{1};
    std::vector<Word> member_;
    std::vector<Word> sum_;
};

// Turns alone are so few that any vector spans little.
Folding folding_by(std::span<const AffineMap> maps, bool only_turns, int dimension, Search& search) {
    const auto most_bits = static_cast<std::size_t>(std::clamp(dimension - transform_task_bits(), 0, most_block_bits));
    Random random(1);
    Seeds more(maps, dimension);
    std::vector<Word> kept;
    Folding best = folding_along({}, dimension, maps);
    for (int trial = 0, misses = 0; trial < (only_turns ? 64 : 4096) && misses < 4 && most_bits > 0; ++trial) {
        if (trial % 256 == 255 && search.over()) break;
        const Word seed = only_turns && trial < 8 ? random.next() >> (64 - dimension) : more.next();
        std::vector<Word> seeds = kept;
        seeds.insert(seeds.begin(), seed);
        const std::vector<Word> basis = spanned_by(seeds, maps, seed == 0 ? 0 : most_bits);
        if (std::ssize(basis) <= best.bits) continue;
        Folding folding = folding_along(basis, dimension, maps);
        if (search.over() || folding.leaders.size() > most_leaders || folding.share() > 0.98 * best.share()) {
            ++misses;
            continue;
        }
        kept = std::move(seeds);
        best = std::move(folding);
    }
    return best;
}

}  // namespace

std::uint64_t Folding::fingerprint() const {
    return bits == 0 ? 0 : tasks::fingerprint(tasks::Packer().number(bits).numbers(leaders).take());
}

void Folding::skip_images(int dimension, tasks::TaskSet& done) const {
    if (bits == 0 || done.size() > 0) return;
    const int shift = dimension - transform_task_bits() - bits;
    for (std::size_t index = 0; index < leaders.size(); ++index) {
        const Word first = leaders[index] + 1;
        const Word end = index + 1 < leaders.size() ? leaders[index + 1] : Word{1} << bits;
        if (first < end) done.add({first << shift, end << shift});
    }
}

Folding fold(Tally& tally, std::span<const AffineMap> shifts, std::span<const AffineMap> turns, Search& search) {
    std::vector<AffineMap> all(shifts.begin(), shifts.end());
    all.insert(all.end(), turns.begin(), turns.end());
    Folding best = folding_by(all, shifts.empty(), tally.dimension, search);
    // Turns may join what the shifts alone would leave small enough.
    if (!shifts.empty() && !turns.empty()) {
        Folding other = folding_by(shifts, false, tally.dimension, search);
        if (other.share() < best.share()) best = std::move(other);
    }
    for (Column& column : tally.columns) column.vector = best.to_old.pulled_back(column.vector);
    return best;
}

}  // namespace fewest::gf2
