// A file of weights.
#include <algorithm>
#include <cmath>
#include <utility>

#include <fewest/input.hpp>

#include "formats/levels/number_rows.hpp"

namespace fewest {

WeightTable read_weights(Source source, const NoteHandler& on_note) {
    // The largest board that can have weights.
    constexpr std::size_t most_weights = std::size_t{4096} * 4096;
    formats::TextInput input(std::move(source), on_note);
    input.decode();
    formats::NumberRows rows(input, false);
    WeightTable table{.size = {0, 0}};
    for (formats::NumberRow row; rows.next(row); ++table.size.rows) {
        if (table.size.rows == 0) table.size.columns = static_cast<int>(row.values.size());
        if (std::ssize(row.values) != table.size.columns) {
            fail(row.position, "found a row of " + formats::counted(std::ssize(row.values), "weight") + ", expected " +
                                   std::to_string(table.size.columns) + " as in the first row");
        }
        table.values.insert(table.values.end(), row.values.begin(), row.values.end());
        if (table.values.size() > most_weights) fail(row.position, "found over 4,096 x 4,096 weights, expected fewer");
    }
    if (table.values.empty()) formats::fail({input.line_number(), 1}, "found no weights, expected rows of numbers");
    if (rows.has_more()) formats::fail({input.line_number(), 1}, "found more after the weights, expected one grid");
    return table;
}

}  // namespace fewest
