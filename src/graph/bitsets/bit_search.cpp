#include "graph/bitsets/bit_search.hpp"

#include <algorithm>
#include <array>
#include <mutex>
#include <new>
#include <thread>

#include "core/random.hpp"

namespace fewest::graph {
namespace {

// From the end back, the vertex whose removal frees most: each neighbour counts, and the more the fewer others it has.
Vertices branching_order(const Lists& edges, Meter& meter) {
    const auto pull_of = [](int degree) { return 1 + 3.0 / degree; };
    std::vector<int> degrees;
    Vertices order = all_vertices(edges.size());
    for (const int vertex : order) degrees.push_back(static_cast<int>(edges[vertex].size()));
    // Among many neighbours their degrees hardly differ, and are too costly to follow.
    const bool is_sparse = edges.total() < std::int64_t{24} * edges.size();
    std::vector<double> scores(degrees.begin(), degrees.end());
    const auto add_to_neighbours = [&](int vertex, double change) {
        for (const int neighbour : edges[vertex]) scores[neighbour] += change;
    };
    for (int vertex = 0; vertex < edges.size() && is_sparse; ++vertex) {
        add_to_neighbours(vertex, pull_of(std::max(degrees[vertex], 1)) - 1);
    }
    for (auto end = order.end(); end != order.begin(); --end) {
        std::iter_swap(end - 1,
                       std::max_element(order.begin(), end, [&](int a, int b) { return scores[a] < scores[b]; }));
        const int last = end[-1];
        add_to_neighbours(last, is_sparse ? -pull_of(std::max(degrees[last], 1)) : -1);
        degrees[last] = 0;
        for (const int neighbour : edges[last]) {
            if (!is_sparse || --degrees[neighbour] <= 0) continue;
            add_to_neighbours(neighbour, pull_of(degrees[neighbour]) - pull_of(degrees[neighbour] + 1));
        }
    }
    meter.spend(edges.total() + std::int64_t{edges.size()} * edges.size() / 4);
    return order;
}

}  // namespace

BitSearch::BitSearch(const Graph& graph, Meter& meter, Record* record)
    : graph_(&graph), record_(record != nullptr && record->saves() ? record : nullptr), places_(graph.size()) {
    const Lists edges = expanded(graph).edges;
    origins_ = branching_order(edges, meter);
    for (int place = 0; place < graph.size(); ++place) places_[origins_[place]] = place;
    bits_.words = graph.size() <= 4 * word_bits ? 4 : graph.size() <= 8 * word_bits ? 8 : 16;
    for (const int origin : origins_) push(edges[origin], bits_.neighbours);
    if (record_ == nullptr || record_->bit_nodes.empty()) {
        push({}, open_);
        push(origins_, open_);
        return;
    }
    tasks::Unpacker saved(record_->bit_nodes);
    while (!saved.at_end()) {
        push(read_indices(saved, graph.size()), open_);
        push(read_indices(saved, graph.size()), open_);
    }
}

void BitSearch::push(std::span<const int> vertices, Stack& stack) const {
    const std::size_t start = stack.size();
    stack.resize(start + bits_.words, 0);
    for (const int vertex : vertices) stack[start + places_[vertex] / word_bits] |= bit(places_[vertex] % word_bits);
}

Vertices BitSearch::vertices_in(const Word* set) const {
    Vertices vertices;
    for (std::size_t word = 0; word < bits_.words; ++word) {
        for_each_bit(set[word], [&](int place) { vertices.push_back(origins_[word * word_bits + place]); });
    }
    return vertices;
}

std::string BitSearch::note() const {
    tasks::Packer packer;
    for (std::size_t start = 0; start < open_.size(); start += bits_.words) packer.numbers(vertices_in(&open_[start]));
    return packer.take();
}

std::int64_t BitSearch::split(Stack& stack, Incumbent& best, std::vector<int>& branches) const {
    const std::size_t words = bits_.words;
    std::array<Word, 2 * BitGraph::most_vertices / word_bits> node;
    std::copy_n(&stack[stack.size() - 2 * words], 2 * words, node.begin());
    stack.resize(stack.size() - 2 * words);
    Word* const open = &node[words];
    int taken = 0;
    for (std::size_t word = 0; word < words; ++word) taken += std::popcount(node[word]);
    if (taken > best.worth()) best.offer(vertices_in(node.data()));
    const std::int64_t work = find_branches(bits_, open, static_cast<int>(best.worth()) - taken, branches);

    // Each branch has its vertex, and none of those before it. The first is searched first.
    stack.resize(stack.size() + 2 * words * branches.size());
    Word* child = stack.data() + stack.size();
    for (const int vertex : branches) {
        child -= 2 * words;
        open[vertex / word_bits] ^= bit(vertex % word_bits);
        for (std::size_t word = 0; word < words; ++word) {
            child[word] = node[word];
            child[words + word] = open[word] & ~bits_.around(vertex)[word];
        }
        child[vertex / word_bits] |= bit(vertex % word_bits);
    }
    return 50 + work + work / 2;
}

// Knuth's estimate: a node stands for as many as the choices on the way to it multiply to.
double BitSearch::estimate(const Incumbent& best, std::int64_t work, Meter& meter) const {
    Incumbent fixed(*graph_);
    fixed.offer(best.set());
    Random random(static_cast<std::uint64_t>(meter.spent()));
    const auto node_size = static_cast<std::ptrdiff_t>(2 * bits_.words);
    std::vector<int> branches;
    double total = 0;
    int paths = 0;
    for (const std::int64_t end = meter.spent() + work; paths == 0 || (meter.spent() < end && !meter.stopped());
         ++paths) {
        Stack stack = open_;
        for (double alike = 1; !stack.empty();) {
            const auto nodes = static_cast<int>(std::ssize(stack) / node_size);
            alike *= nodes;
            stack.erase(stack.begin(), stack.begin() + node_size * random.below(nodes));
            stack.resize(node_size);
            const std::int64_t spent = split(stack, fixed, branches);
            total += alike * static_cast<double>(spent);
            meter.spend(spent);
        }
    }
    return total / paths;
}

void BitSearch::run(Incumbent& best, std::int64_t work, Meter& meter) {
    for (const std::int64_t end = meter.spent() + work; !best.proven() && !meter.stopped();) {
        run_here(best, std::min(end - meter.spent(), work_between_notes()), meter);
        if (open_.empty()) best.cap(best.worth());
        if (record_ != nullptr) record_->bit_nodes = note();
        if (meter.spent() >= end) return;
    }
}

void BitSearch::run_here(Incumbent& best, std::int64_t work, Meter& meter) {
    const auto node_size = static_cast<std::ptrdiff_t>(2 * bits_.words);
    std::mutex mutex;
    int busy = 0;
    bool instalment_over = false;
    meter.run_workers(work < least_threaded_work() ? 1 : meter.watch().threads(), [&](int, Meter& own) {
        Stack stack;
        std::vector<int> branches;
        const std::int64_t end = own.spent() + work;
        std::unique_lock lock(mutex);
        while (!instalment_over && !best.proven() && !own.stopped() && (busy > 0 || !open_.empty())) {
            const auto borrowed = open_.end() - std::min(node_size, std::ssize(open_));
            stack.assign(borrowed, open_.end());
            open_.erase(borrowed, open_.end());
            const int has_node = static_cast<int>(!stack.empty());
            busy += has_node;
            lock.unlock();
            if (has_node == 0) std::this_thread::yield();
            std::int64_t spent = 100;
            while (!stack.empty() && spent <= 100 + poll_interval() / 4) spent += split(stack, best, branches);
            own.spend(spent);
            lock.lock();
            open_.insert(open_.end(), stack.begin(), stack.end());
            busy -= has_node;
            instalment_over = instalment_over || own.spent() >= end;
        }
    });
    // A thread that ran out of memory has dropped its nodes, so the open ones no longer hold every set.
    if (busy > 0) throw std::bad_alloc();
}

}  // namespace fewest::graph
