#include "draw/scene.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace fewest::draw {

Scene::Scene(const Drawing& drawing, bool draws_buttons) {
    std::visit(
        [this](const auto* board) {
            if (board == nullptr || board->rows() == 0)
                throw std::invalid_argument("found no board, expected one to draw");
            rows_ = board_rows_ = board->rows();
            columns_ = board->columns();
            weights_ = board->weights();
        },
        drawing.board);
    if (const auto* chess = std::get_if<const removals::Board*>(&drawing.board)) {
        chess_ = *chess;
        mark_ = Mark::removal;
    } else {
        tiles_ = std::get<const taps::Board*>(drawing.board);
    }
    if (drawing.result != nullptr) {
        if (drawing.result->status == Status::unsolvable) mark_ = Mark::witness;
        marks_ = mark_ == Mark::witness ? &drawing.result->witness : &drawing.result->solution;
        digits_ = drawing.result->digits;
        const Size size =
            mark_ == Mark::tap ? Size{tiles_->move_rows(), tiles_->move_columns()} : Size{rows_, columns_};
        if (size != Size{marks_->rows(), marks_->columns()} ||
            (!digits_.empty() && std::cmp_not_equal(digits_.size(), std::int64_t{size.rows} * size.columns))) {
            throw std::invalid_argument("found a result of another size, expected one for this board");
        }
    }
    // An empty row parts the buttons from the tiles.
    if (draws_buttons && has_buttons()) rows_ += 1 + (tiles_->move_columns() + columns_ - 1) / columns_;
}

std::uint8_t Scene::marks_at(int row, int column) const {
    if (marks_ == nullptr || !marks_->at(row, column)) return 0;
    return digits_.empty() ? 1 : std::min<std::uint8_t>(digits_[row * marks_->columns() + column], 9);
}

int Scene::button_at(int row, int column) const {
    const int button = (row - board_rows_ - 1) * columns_ + column;
    return row > board_rows_ && button < tiles_->move_columns() ? button : -1;
}

Look Scene::look(int row, int column) const {
    if (is_chess()) {
        const auto symbol = static_cast<char>(chess_->at(row, column));
        return {.symbol = symbol,
                .marks = marks_at(row, column),
                .dark_square = (rows_ - row + column) % 2 == 1,
                .fairy = chess_->definitions().contains(symbol)};
    }
    if (row >= board_rows_) {
        const int button = button_at(row, column);
        if (button < 0) return {};
        return {.symbol = Look::button, .marks = mark_ == Mark::tap ? marks_at(0, button) : std::uint8_t{0}};
    }
    const taps::Tile tile = tiles_->at(row, column);
    if (tile == taps::Tile::hole) return {};
    const char plain = tile == taps::Tile::black ? Look::black : Look::white;
    return {.symbol = colours() > 2 ? static_cast<char>('0' + tiles_->colour(row, column)) : plain,
            .marks = mark_ == Mark::tap && has_buttons() ? std::uint8_t{0} : marks_at(row, column),
            .locked = !tiles_->locked().empty() && tiles_->locked().at(row, column)};
}

int Scene::weight(int row, int column) const {
    if (!has_weights()) return 0;
    if (has_buttons()) return button_at(row, column) < 0 ? 0 : weights_[button_at(row, column)];
    const char symbol = look(row, column).symbol;
    const bool has_move = is_chess() ? symbol != '.' && symbol != '#' : tiles_->can_tap(row, column);
    return has_move ? weights_[static_cast<std::size_t>(row) * columns_ + column] : 0;
}

}  // namespace fewest::draw
