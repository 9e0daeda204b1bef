#include "draw/scene.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

namespace fewest::draw {

int step_of(double share, int steps) {
    if (!(share > 0)) return 0;
    return share >= 1 ? steps : std::clamp(static_cast<int>(std::lround(share * steps)), 1, steps - 1);
}

const Graph* graph_of(const Drawing& drawing) {
    const auto* const* chess = std::get_if<const removals::Board*>(&drawing.board);
    return chess != nullptr && *chess != nullptr ? (*chess)->graph() : nullptr;
}

std::string why_unsolvable(const Drawing& drawing) {
    const auto* const* tiles = std::get_if<const taps::Board*>(&drawing.board);
    if (tiles == nullptr) return "Both are locked and they conflict, so no removals can solve the board.";
    const taps::Rules& rules = (*tiles)->rules();
    const bool either = rules.goal == taps::Goal::either && !(*tiles)->has_goal_picture();
    if (rules.colours > 2) {
        return "Weighted by these digits, the tiles that any tap turns sum to 0 modulo " +
               std::to_string(rules.colours) + ", but the turns needed" + (either ? " for any one colour" : "") +
               " do not, so no taps can solve the board.";
    }
    return std::string("Every tap flips an even number of these tiles, but an odd number of them must change") +
           (either ? " to reach either colour" : "") + ", so no taps can solve the board.";
}

Scene::Scene(const Drawing& drawing, bool is_picture) : shares_(drawing.marginals), is_picture_(is_picture) {
    std::visit(
        [this](const auto* board) {
            if (board == nullptr || board->rows() == 0)
                throw std::invalid_argument("found no board, expected one to draw");
            rows_ = board_rows_ = board->rows();
            columns_ = board->columns();
            weights_ = board->weights();
            decimals_ = board->weight_scale().decimals;
        },
        drawing.board);
    if (const auto* chess = std::get_if<const removals::Board*>(&drawing.board)) {
        chess_ = *chess;
        mark_ = Mark::removal;
    } else {
        tiles_ = std::get<const taps::Board*>(drawing.board);
        is_hex_ = tiles_->rules().pattern.text() == "hex";
    }
    if (has_shares() && std::cmp_not_equal(shares_.size(), has_buttons() ? tiles_->move_columns() : area())) {
        throw std::invalid_argument("found marginals of another size, expected those of this board");
    }
    if (drawing.result != nullptr) {
        if (drawing.result->status == Status::unsolvable) mark_ = Mark::witness;
        marks_ = mark_ == Mark::witness ? &drawing.result->witness : &drawing.result->solution;
        digits_ = drawing.result->digits;
        const Size size =
            mark_ == Mark::tap ? Size{tiles_->move_rows(), tiles_->move_columns()} : Size{rows_, columns_};
        if ((columns_ > 0 && size != Size{marks_->rows(), marks_->columns()}) ||
            (!digits_.empty() && std::cmp_not_equal(digits_.size(), std::int64_t{size.rows} * size.columns))) {
            throw std::invalid_argument("found a result of another size, expected one for this board");
        }
    }
    // An empty row parts the buttons from the tiles.
    if (is_picture && has_buttons()) rows_ += 1 + (tiles_->move_columns() + columns_ - 1) / columns_;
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
    Look look = plain_look(row, column);
    if (!has_shares() || !is_picture_) return look;
    if (const std::int64_t move = move_at(row, column); move >= 0) {
        look.marks = 0;
        look.shade = static_cast<std::uint8_t>(1 + step_of(shares_[move], Look::most_shade - 1));
    }
    return look;
}

Look Scene::plain_look(int row, int column) const {
    if (is_chess()) {
        const auto symbol = static_cast<char>(chess_->at(row, column));
        const bool is_dot = is_picture_ && chess_->rules().radius && symbol != '.' && symbol != '#';
        return {.symbol = is_dot ? Look::dot : symbol,
                .marks = marks_at(row, column),
                .locked = !chess_->locked().empty() && chess_->locked().at(row, column),
                .dark_square = (rows_ - row + column) % 2 == 1 && !(is_picture_ && has_shares()),
                .fairy = !is_dot && chess_->definitions().contains(symbol)};
    }
    if (row >= board_rows_) {
        const int button = button_at(row, column);
        if (button < 0) return {};
        return {.symbol = Look::button, .marks = mark_ == Mark::tap ? marks_at(0, button) : std::uint8_t{0}};
    }
    const taps::Tile tile = tiles_->at(row, column);
    if (tile == taps::Tile::hole) return {};
    const auto symbol_of = [this](int colour) {
        if (colour == taps::any_colour) return Look::any_colour;
        return colours() > 2 ? static_cast<char>('0' + colour) : colour == 0 ? Look::white : Look::black;
    };
    return {.symbol = symbol_of(colours() > 2               ? tiles_->colour(row, column)
                                : tile == taps::Tile::black ? 1
                                                            : 0),
            .marks = mark_ == Mark::tap && has_buttons() ? std::uint8_t{0} : marks_at(row, column),
            .locked = !tiles_->locked().empty() && tiles_->locked().at(row, column),
            .goal = has_goal() ? symbol_of(tiles_->goal_colour(row, column)) : '\0'};
}

std::int64_t Scene::move_at(int row, int column) const {
    if (has_buttons()) return button_at(row, column);
    const bool has_move = is_chess() ? chess_->at(row, column) != removals::Square::empty &&
                                           chess_->at(row, column) != removals::Square::wall
                                     : tiles_->can_tap(row, column);
    return has_move ? std::int64_t{row} * columns_ + column : -1;
}

std::string Scene::weight_text(int row, int column) const {
    const std::int64_t move = has_weights() ? move_at(row, column) : -1;
    return move < 0 ? "" : cost_text(weights_[move]);
}

std::string Scene::percentage(int row, int column) const {
    const std::int64_t move = has_shares() ? move_at(row, column) : -1;
    return move < 0 ? "" : std::to_string(step_of(shares_[move], 100));
}

std::string Scene::cost_text(std::int64_t units) const {
    std::string text = std::to_string(units);
    if (decimals_ <= 0) return units == 0 ? text : text.append(-decimals_, '0');
    text.insert(0, std::max(decimals_ + 1 - static_cast<int>(text.size()), 0), '0');
    text.insert(text.size() - decimals_, 1, '.');
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return text;
}

}  // namespace fewest::draw

void fewest::require_picture(const Drawing& drawing) {
    const Graph* graph = draw::graph_of(drawing);
    if (graph != nullptr ? graph->dimensions() == 0 : drawing.is_graph) {
        throw std::invalid_argument("found a graph without positions, expected a board or positions to draw");
    }
}
