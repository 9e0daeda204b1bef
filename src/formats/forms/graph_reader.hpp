// Reads a graph: DIMACS or PACE by its `p` line, and METIS, counted pairs or named pairs where the options say so.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <fewest/graph.hpp>

#include "formats/text/text_input.hpp"

namespace fewest::formats {

struct GraphText {
    int vertices = 0;
    std::vector<Graph::Edge> edges{};
    std::shared_ptr<const WeightTable> weights = nullptr;
    std::vector<std::string> labels{};
    std::int64_t line = 0;
};

/// Whether the next line, which has this start, is a `p` line or a comment above one.
bool at_dimacs(TextInput& input, std::string_view start);

/// Reads one graph. It has no vertices at the end of the input.
GraphText read_graph(TextInput& input, GraphFormat format);

}  // namespace fewest::formats
