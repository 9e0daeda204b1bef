// Models in the OPB format of the pseudo-Boolean competitions, which every such solver reads. It has only the names x1
// to xN, and no negated literals. The rows are those of a certificate's model.
#pragma once

#include "proof/removals/model.hpp"
#include "proof/taps/model.hpp"

namespace fewest::proof {

void write_standard_opb(const RemovalsModel& model, Text& text);
/// Throws Obstacle, before it writes anything, for more colours or either goal.
void write_standard_opb(const TapsModel& model, Text& text);

}  // namespace fewest::proof
