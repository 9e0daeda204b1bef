#include "formats/forms/array_reader.hpp"

#include <utility>

#include "formats/data/json_grids.hpp"

namespace fewest::formats {

bool ArrayReader::at_flat_board(bool inside) {
    bool flat = false;
    const std::optional<Size>& size = builder_.wanted_size();
    if (size && (size->rows > 1 || !inside) && brackets_.depth() == (inside ? 2 : 1)) {
        brackets_.peek(inside, [&](const Json& value) { flat = is_flat_board(value, builder_); });
    }
    return flat;
}

bool ArrayReader::read_board() {
    in_list_ = in_list_ && brackets_.more();
    if (!in_list_) {
        if (std::exchange(started_, true) && !brackets_.another()) return false;
        in_list_ = brackets_.depth() >= 3 || at_flat_board(true);
        if (in_list_) brackets_.enter();
    }
    builder_.start(brackets_.position());
    const auto add_grid = [this](const Json& grid) { add_json_grid(grid, blank_cell, builder_); };
    if (at_flat_board(false)) {
        brackets_.read(add_grid);
    } else {
        brackets_.read_rows([this](const Json& row) { add_json_row(row, blank_cell, builder_); }, add_grid);
    }
    if (builder_.rows() == 0) fail(builder_.position(), "found an empty array, expected rows");
    return true;
}

}  // namespace fewest::formats
