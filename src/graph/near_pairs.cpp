#include "graph/near_pairs.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "graph/lists.hpp"

namespace fewest::graph {
namespace {

using Cell = std::array<int, 3>;

struct Site {
    Cell cell{};
    int number = 0;
    std::array<double, 3> at{};
};

// Numbers slabs across the axis, so that near points lie in the same or in neighbouring ones, and sorts by that.
// Each slab starts at a point. Dividing by the radius would lose this to rounding where the points lie far apart.
void sort_into_slabs(std::vector<Site>& sites, std::size_t axis, double radius) {
    std::vector<std::pair<double, int>> along;
    along.reserve(sites.size());
    for (const Site& site : sites) along.emplace_back(site.at[axis], static_cast<int>(along.size()));
    std::sort(along.begin(), along.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
    int slab = 0;
    double start = along.empty() ? 0 : along.front().first;
    for (const auto& [coordinate, index] : along) {
        if ((coordinate - start) / radius > reach_of_a_radius * reach_of_a_radius) {
            start = coordinate;
            ++slab;
        }
        sites[index].cell[axis] = slab;
    }
    const Lists slabs = Lists::gather(slab + 1, [&](auto put) {
        for (int index = 0; index < std::ssize(sites); ++index) put(sites[index].cell[axis], index);
    });
    std::vector<Site> sorted;
    sorted.reserve(sites.size());
    for (int list = 0; list < slabs.size(); ++list) {
        for (const int index : slabs[list]) sorted.push_back(sites[index]);
    }
    sites = std::move(sorted);
}

bool are_near(const Site& first, const Site& second, double radius) {
    double squared = 0;
    for (std::size_t axis = 0; axis < first.at.size(); ++axis) {
        const double apart = (first.at[axis] - second.at[axis]) / radius;
        squared += apart * apart;
    }
    return squared <= reach_of_a_radius * reach_of_a_radius;
}

// The sites are in the order of their cells, so the later cells around one form five runs, which only move forwards.
// It ends once `visit` returns false.
template <class Visit>
void for_each_close_run(std::span<const Site> sites, int dimensions, Visit visit) {
    constexpr std::array<std::array<int, 2>, 5> offsets{{{0, 0}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}};
    for (const auto& [deeper, lower] : std::span(offsets).first(dimensions == 2 ? 2 : 5)) {
        std::size_t first = 0;
        std::size_t end = 0;
        for (std::size_t index = 0; index < sites.size(); ++index) {
            const auto [layer, row, column] = sites[index].cell;
            first = std::max(first, index + 1);
            while (first < sites.size() && sites[first].cell < Cell{layer + deeper, row + lower, column - 1}) ++first;
            end = std::max(end, first);
            while (end < sites.size() && sites[end].cell < Cell{layer + deeper, row + lower, column + 2}) ++end;
            if (!visit(sites[index], sites.subspan(first, end - first))) return;
        }
    }
}

}  // namespace

std::optional<std::vector<fewest::Graph::Edge>> near_pairs(int dimensions, std::span<const double> coordinates,
                                                           double radius, std::int64_t most) {
    std::vector<Site> sites(coordinates.size() / dimensions);
    for (int number = 0; number < std::ssize(sites); ++number) {
        sites[number].number = number;
        std::copy_n(&coordinates[number * dimensions], dimensions, sites[number].at.end() - dimensions);
    }
    for (int done = 0; done < dimensions; ++done) sort_into_slabs(sites, 2 - done, radius);

    std::int64_t count = 0;
    for_each_close_run(sites, dimensions, [&](const Site& site, std::span<const Site> run) {
        for (const Site& other : run) count += static_cast<int>(are_near(site, other, radius));
        return count <= most;
    });
    if (count > most) return std::nullopt;
    std::vector<fewest::Graph::Edge> pairs;
    pairs.reserve(static_cast<std::size_t>(count));
    for_each_close_run(sites, dimensions, [&](const Site& site, std::span<const Site> run) {
        for (const Site& other : run) {
            if (are_near(site, other, radius)) pairs.emplace_back(site.number, other.number);
        }
        return true;
    });
    return pairs;
}

}  // namespace fewest::graph
