#include "proof/standard_opb.hpp"

#include <algorithm>
#include <bit>

namespace fewest::proof {
namespace {

// Variables count from 0 here. A sum needs a term, so a model with no variable gets one, and an empty sum gets 0 of it.
class StandardOpb {
public:
    StandardOpb(Text& text, std::int64_t variables, std::int64_t rows, WeightScale scale) : text_(&text) {
        text << "* #variable= " << std::max<std::int64_t>(variables, 1) << " #constraint= " << rows << '\n';
        if (scale.decimals != 0) text << "* A cost of 1 stands for " << Decimal{1, scale} << ".\n";
    }

    void describe(std::int64_t variable, std::string_view meaning, int row, int column) {
        *text_ << "* x" << variable + 1 << ": " << meaning << " row " << row + 1 << ", column " << column + 1 << '\n';
    }

    void add(std::int64_t factor, std::int64_t variable) {
        *text_ << (factor < 0 ? "" : "+") << factor << " x" << variable + 1 << ' ';
        has_term_ = true;
    }

    /// Ends the sum, for what follows it.
    Text& close() {
        if (!has_term_) add(0, 0);
        has_term_ = false;
        return *text_;
    }

private:
    Text* text_;
    bool has_term_ = false;
};

}  // namespace

// The variables count removals, since the objective can have no constant.
void write_standard_opb(const RemovalsModel& model, Text& text) {
    const graph::Graph& graph = model.graph;
    StandardOpb opb(text, graph.size(), model.rows(), model.scale);
    for (int piece = 0; piece < graph.size(); ++piece) {
        opb.describe(piece, "remove the piece in", model.name(piece).row, model.name(piece).column);
    }
    text << "min: ";
    for (int piece = 0; piece < graph.size(); ++piece) opb.add(model.weights[piece], piece);
    opb.close() << ";\n";
    for (int piece = 0; piece < graph.size(); ++piece) {
        for (const int other : model.later_neighbours(piece)) {
            opb.add(1, piece);
            opb.add(1, other);
            opb.close() << ">= 1 ;\n";
        }
    }
    for (int line = 0; line < graph.lines(); ++line) {
        for (const int piece : graph.holders(line)) opb.add(model.holder_factor(line), piece);
        for (const int piece : graph.bystanders(line)) opb.add(1, piece);
        opb.close() << ">= " << model.least_removed(line) << " ;\n";
    }
    for (const int piece : model.locked) {
        opb.add(-1, piece);
        opb.close() << ">= 0 ;\n";
    }
}

void write_standard_opb(const TapsModel& model, Text& text) {
    if (model.colours > 2 || model.either) {
        throw Obstacle("the pseudo-Boolean model is for two colours and one goal; only the lp model has more");
    }
    const auto moves = static_cast<int>(model.moves.size());
    const auto tiles = static_cast<int>(model.tiles.size());
    const auto carries_of = [&](int tile) {
        return static_cast<int>(std::bit_width(model.moves_by_tile[tile].size() / 2));
    };
    std::int64_t variables = moves;
    for (int tile = 0; tile < tiles; ++tile) variables += carries_of(tile);
    StandardOpb opb(text, variables, tiles, model.scale);
    for (int move = 0; move < moves; ++move)
        opb.describe(move, "make the move in", model.moves[move].row, model.moves[move].column);
    std::int64_t carry = moves;
    for (int tile = 0; tile < tiles; ++tile) {
        for (int left = carries_of(tile); left > 0; --left) {
            opb.describe(carry++, "a bit of the even number for the tile in", model.tiles[tile].row,
                         model.tiles[tile].column);
        }
    }
    text << "min: ";
    for (int move = 0; move < moves; ++move) opb.add(model.moves[move].weight, move);
    opb.close() << ";\n";
    carry = moves;
    for (int tile = 0; tile < tiles; ++tile) {
        for (const int move : model.moves_by_tile[tile]) opb.add(1, move);
        for (int bit = 1; bit <= carries_of(tile); ++bit) opb.add(-(std::int64_t{1} << bit), carry++);
        opb.close() << "= " << model.tiles[tile].turn << " ;\n";
    }
}

}  // namespace fewest::proof
