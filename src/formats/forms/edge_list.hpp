// Reads a graph as two names a line, as networkx and spreadsheets write it.
#pragma once

#include "formats/forms/graph_reader.hpp"

namespace fewest::formats {

/// Reads to the end of the input. Vertices come in the order of first mention.
GraphText read_edge_list(TextInput& input);

}  // namespace fewest::formats
