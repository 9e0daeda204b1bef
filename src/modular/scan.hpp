// Tries every choice of a split's links, many at once: those of the first links lie across the lanes of a table.
//
// Lanes hold costs that are rounded down to 8 or 16 bits, and ignore the ties, so they only rule choices out. The few
// that are left are weighed exactly, with every combination of options that is a word and is light enough.
#pragma once

#include "gf2/search.hpp"
#include "modular/coset.hpp"

namespace fewest::modular {

/// Offers each word below the target once, on all threads. The coset has a split. It goes on from the page "scan".
[[nodiscard]] Ending scan_split(const Coset& coset, gf2::Search& search);

}  // namespace fewest::modular
