// Neighbour lists that can shrink and grow, in one array.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "graph/graph.hpp"

namespace fewest::graph {

class Adjacency {
public:
    Adjacency(const Graph& graph, Meter& meter) : places_(graph.size()) {
        pool_.reserve(static_cast<std::size_t>(graph.expanded_extent()));
        Marks seen(graph.size());
        for (int vertex = 0; vertex < graph.size(); ++vertex) {
            const std::size_t start = pool_.size();
            seen.clear();
            graph.for_each_neighbour(vertex, [&](int neighbour) {
                if (seen.add(neighbour)) pool_.push_back(neighbour);
            });
            const int degree = static_cast<int>(pool_.size() - start);
            places_[vertex] = {start, degree, degree};
            if (meter.spend(1 + degree)) return;
        }
    }

    std::span<const int> operator[](int vertex) const {
        return {pool_.data() + places_[vertex].start, static_cast<std::size_t>(places_[vertex].degree)};
    }

    void isolate(int vertex) {
        for (const int neighbour : (*this)[vertex]) {
            int* const first = pool_.data() + places_[neighbour].start;
            int* const last = first + --places_[neighbour].degree;
            *std::find(first, last, vertex) = *last;
        }
        places_[vertex].degree = 0;
    }

    // Spans into the lists do not outlive this.
    void join(int first, int second) {
        const auto around = (*this)[first];
        if (std::find(around.begin(), around.end(), second) != around.end()) return;
        add(first, second);
        add(second, first);
    }

private:
    struct Place {
        std::size_t start = 0;
        int degree = 0;
        int room = 0;
    };

    void add(int vertex, int neighbour) {
        Place& place = places_[vertex];
        if (place.degree == place.room) {
            const std::size_t start = pool_.size();
            place.room = 2 * place.room + 2;
            pool_.resize(start + place.room);
            std::copy_n(pool_.data() + place.start, place.degree, pool_.data() + start);
            place.start = start;
        }
        pool_[place.start + place.degree++] = neighbour;
    }

    std::vector<Place> places_;
    std::vector<int> pool_;
};

}  // namespace fewest::graph
