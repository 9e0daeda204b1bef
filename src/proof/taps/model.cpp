#include "proof/taps/model.hpp"

namespace fewest::proof {
namespace {

void write_opb(const TapsModel& model, Text& text) {
    if (model.colours > 2 || model.either) {
        throw Obstacle("the pseudo-Boolean model is for two colours and one goal; only the lp model has more");
    }
    text << "* t3_5: the move in row 3, column 5 is made. The k are the bits of an even number.\n";
    if (model.scale.decimals != 0) text << "* A cost of 1 stands for " << Decimal{1, model.scale} << ".\n";
    text << "min:";
    for (int move = 0; move < std::ssize(model.moves); ++move) {
        text << ' ' << model.moves[move].weight << ' ' << model.move_name(move);
    }
    text << " ;\n";
    for (int tile = 0; tile < std::ssize(model.tiles); ++tile) {
        const auto moves = model.moves_by_tile[tile];
        for (const int move : moves) text << "1 " << model.move_name(move) << ' ';
        for (int bit = 1; 1 << bit <= std::ssize(moves); ++bit) {
            text << -(1 << bit) << ' ' << model.carry_name(tile) << '_' << bit << ' ';
        }
        text << "= " << model.tiles[tile].turn << " ;\n";
    }
}

void write_lp(const TapsModel& model, Text& text) {
    const auto moves = static_cast<int>(model.moves.size());
    const auto tiles = static_cast<int>(model.tiles.size());
    text << "\\ t3_5: how often the move in row 3, column 5 is made. k3_5: the full turns of that tile.\nMinimize\n "
            "cost:";
    LpTerms cost(text);
    for (int move = 0; move < moves; ++move) cost.add(model.moves[move].weight, model.move_name(move), model.scale);
    // Not every reader takes a model with no cost or no row.
    text << (moves == 0 ? " 0 unused" : "") << "\nSubject To\n" << (tiles == 0 ? " unused >= 0\n" : "");
    for (int tile = 0; tile < tiles; ++tile) {
        LpTerms terms(text);
        for (const int move : model.moves_by_tile[tile]) terms.add(1, model.move_name(move));
        terms.add(-model.colours, model.carry_name(tile));
        if (model.either) terms.add(-1, "goal");
        text << " = " << model.tiles[tile].turn << '\n';
    }
    text << "Bounds\n";
    for (int move = 0; move < moves; ++move)
        text << ' ' << model.move_name(move) << " <= " << model.colours - 1 << '\n';
    if (model.either) {
        text << " goal <= " << model.colours - 1 << '\n';
        for (int tile = 0; tile < tiles; ++tile) text << ' ' << model.carry_name(tile) << " >= -1\n";
    }
    text << (model.either ? "General\n goal\n" : "General\n");
    for (int move = 0; move < moves; ++move) text << ' ' << model.move_name(move) << '\n';
    for (int tile = 0; tile < tiles; ++tile) text << ' ' << model.carry_name(tile) << '\n';
    text << "End\n";
}

}  // namespace

TapsModel model_of(const taps::Board& board, Budget& budget) {
    const double table_bytes = 40.0 * board.rows() * board.columns();
    budget.afford(table_bytes);
    TapsModel model;
    model.scale = board.weight_scale();
    model.colours = board.rules().colours;
    model.either = board.rules().goal == taps::Goal::either && !board.has_goal_picture();

    std::vector<int> tile_at;
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            const bool bound =
                board.at(row, column) != taps::Tile::hole && board.goal_colour(row, column) != taps::any_colour;
            tile_at.push_back(bound ? static_cast<int>(model.tiles.size()) : -1);
            if (!bound) continue;
            const int turn = board.goal_colour(row, column) - board.colour(row, column);
            model.tiles.push_back({row, column, (turn + model.colours) % model.colours});
        }
        budget.spend(4 * board.columns());
    }

    const auto weights = board.weights();
    graph::Lists tiles_by_move;
    for (int row = 0; row < board.move_rows(); ++row) {
        for (int column = 0; column < board.move_columns(); ++column) {
            if (!board.can_tap(row, column)) continue;
            model.moves.push_back({row, column, weights.empty() ? 1 : weights[row * board.move_columns() + column]});
            const std::vector<std::int64_t> squares = board.turned_by(row, column);
            for (const std::int64_t square : squares) {
                if (tile_at[square] >= 0) tiles_by_move.add(tile_at[square]);
            }
            tiles_by_move.close();
            budget.spend(20 + std::ssize(squares));
            budget.afford(table_bytes + 12.0 * static_cast<double>(tiles_by_move.total()));
        }
    }
    model.moves_by_tile = tiles_by_move.transposed(static_cast<int>(model.tiles.size()));
    return model;
}

void write(const TapsModel& model, ModelFormat format, Text& text) {
    if (format == ModelFormat::dimacs) throw Obstacle("dimacs holds the conflicts of removals; taps have opb and lp");
    format == ModelFormat::opb ? write_opb(model, text) : write_lp(model, text);
}

}  // namespace fewest::proof
