// A board as text: its grid, and words that say what the marks mean.
#include <algorithm>
#include <bit>
#include <string>

#include "draw/graph_text.hpp"
#include "draw/text_grid.hpp"
#include "formats/text/characters.hpp"

namespace fewest::draw {
namespace {

using formats::counted;

constexpr std::int64_t squares_listed_of_a_large_board = 500;

void write_wrapped(formats::TextWriter& out, std::string_view text, const TextStyle& style) {
    const auto width = static_cast<std::size_t>(std::clamp(style.width, 20, 100));
    while (!text.empty()) {
        std::size_t end = text.size() <= width ? text.size() : text.rfind(' ', width);
        if (end == std::string_view::npos) end = std::min(text.find(' '), text.size());
        out << text.substr(0, end) << '\n';
        text.remove_prefix(std::min(end + 1, text.size()));
    }
}

constexpr std::string_view not_proven = "This is the best solution found, not a proven minimum.";

void write_graph(const Sink& sink, const Drawing& drawing, const TextStyle& style) {
    formats::TextWriter out(sink);
    for (const std::string& paragraph : paragraphs_on_graph(drawing)) write_wrapped(out, paragraph, style);
    if (drawing.result != nullptr && drawing.result->status == Status::stopped) write_wrapped(out, not_proven, style);
    out << '\n';
    out.flush();
}

class TextPage {
public:
    TextPage(const Sink& sink, const Drawing& drawing, const TextStyle& style)
        : out_(sink),
          drawing_(drawing),
          scene_(drawing, false),
          style_(style),
          board_(scene_, style, TextGrid::Layer::board) {}

    void write() {
        board_.write(out_);
        const Result* result = drawing_.result;
        const bool by_buttons = scene_.has_buttons() && scene_.mark() == Mark::tap;
        if (style_.explain) std::visit([this](const auto* board) { explain_board(*board); }, drawing_.board);
        if (result != nullptr && scene_.colours() > 2 && !by_buttons) {
            write_layer(scene_.mark() == Mark::witness ? "The witness:" : "The taps on each tile:",
                        TextGrid::Layer::marks);
        }
        if (result != nullptr && (style_.explain || by_buttons)) explain_result(*result);
        if (scene_.has_shares()) explain_shares();
        if (has_words_) out_ << '\n';
        out_.flush();
    }

private:
    // A paragraph, wrapped to the screen.
    void say(std::string_view text) {
        write_wrapped(out_, text, style_);
        has_words_ = true;
    }

    void write_layer(std::string_view heading, TextGrid::Layer layer) {
        say(heading);
        TextGrid(scene_, style_, layer).write(out_);
        has_words_ = false;
    }

    /// `name` gives the text for a marked square, with a space before it.
    template <class Name>
    [[nodiscard]] std::string list_of(const Grid& marks, const Name& name) const {
        const std::int64_t count = marks.count();
        const std::int64_t most = scene_.area() > most_text_squares ? squares_listed_of_a_large_board : count;
        std::string list;
        std::int64_t listed = 0;
        for (int row = 0; row < marks.rows() && listed < most; ++row) {
            int first = 0;
            for (std::uint64_t word : marks.row_bits(row)) {
                for (; word != 0 && listed < most; word &= word - 1, ++listed)
                    list += name(row, first + std::countr_zero(word));
                first += 64;
            }
        }
        return listed < count ? list + " and " + std::to_string(count - listed) + " more" : list;
    }

    [[nodiscard]] std::string squares_of(const Grid& marks) const {
        return (scene_.has_letters() ? ":" : ", as (row,column):") + list_of(marks, [this](int row, int column) {
                   const std::string number = std::to_string(scene_.row_number(row));
                   return scene_.has_letters() ? ' ' + scene_.column_name(column) + number
                                               : " (" + number + ',' + scene_.column_name(column) + ')';
               });
    }

    [[nodiscard]] std::string marked_squares(const Grid& marks) const {
        const char* narrow = scene_.is_chess()      ? " marked *"
                             : scene_.colours() > 2 ? ""
                                                    : " marked @ on black and o on white";
        const char* key = !board_.has_brackets()           ? narrow
                          : scene_.mark() == Mark::witness ? " marked < >"
                                                           : " marked [ ]";
        return "the " + counted(marks.count(), scene_.is_chess() ? "piece" : "tile") + key + squares_of(marks);
    }

    void explain_size_and_weights() {
        if (scene_.area() > most_text_squares) {
            say("This is the top left corner of " + std::to_string(scene_.rows()) + 'x' +
                std::to_string(scene_.columns()) + "; --picture and --json give all of it.");
        }
        if (scene_.has_weights() && !scene_.has_buttons()) write_layer("The weights:", TextGrid::Layer::weights);
    }

    void explain_board(const taps::Board& board) {
        explain_size_and_weights();
        if (scene_.has_goal()) write_layer("The goal:", TextGrid::Layer::goal);
        if (scene_.has_weights() && scene_.has_buttons()) {
            std::string list = "The weights of the buttons:";
            for (const std::int32_t weight : board.weights()) list += ' ' + scene_.cost_text(weight);
            say(list);
        }
        if (board.locked().empty()) return;
        say(std::string("Locked tiles") + (board_.has_brackets() ? ", marked ( )," : "") + " cannot be tapped" +
            squares_of(board.locked()));
    }

    void explain_board(const removals::Board& board) {
        explain_size_and_weights();
        std::string list;
        for (const auto& [letter, moves] : board.definitions()) list += std::string{' ', letter, '='} + moves;
        if (!list.empty()) say("Fairy pieces, in Betza notation:" + list);
        if (board.locked().empty()) return;
        say(std::string("Locked pieces") + (board_.has_brackets() ? ", marked ( )," : "") + " must stay" +
            squares_of(board.locked()));
    }

    void explain_witness(const Result& result) {
        if (scene_.colours() == 2) say("The witness is " + marked_squares(result.witness));
        say(why_unsolvable(drawing_));
    }

    void explain_shares() {
        const std::string heading = "Of a hundred best solutions, so many ";
        if (!scene_.has_buttons()) {
            return write_layer(heading + (scene_.is_chess() ? "remove each piece:" : "tap each tile:"),
                               TextGrid::Layer::shares);
        }
        std::string list = heading + "press each button:";
        for (const double share : drawing_.marginals) list += ' ' + std::to_string(step_of(share, 100));
        say(list);
    }

    void explain_kept(const Result& result) {
        const auto weights = std::get<const removals::Board*>(drawing_.board)->weights();
        std::int64_t pieces = 0;
        std::int64_t weight = 0;
        for (int row = 0; row < scene_.rows(); ++row) {
            for (int column = 0; column < scene_.columns(); ++column) {
                const Look look = scene_.look(row, column);
                if (look.symbol == '.' || look.symbol == '#' || look.marks > 0) continue;
                ++pieces;
                if (!weights.empty()) weight += weights[scene_.move_at(row, column)];
            }
        }
        say(counted(pieces, "piece") + (pieces == 1 ? " is kept" : " are kept") +
            (result.cost ? ", with a weight of " + scene_.cost_text(weight) : "") + '.');
    }

    void explain_result(const Result& result) {
        if (result.status == Status::unsolvable) return explain_witness(result);
        if (result.solution.count() == 0) {
            say(scene_.is_chess() ? "No piece attacks another." : "The board is solved as it stands.");
        } else if (scene_.has_buttons()) {
            say("Press these buttons, counted from 1:" + list_of(result.solution, [&result](int /*row*/, int button) {
                    const int times = result.digits.empty() ? 1 : result.digits[button];
                    return ' ' + std::to_string(button + 1) + (times > 1 ? " (x" + std::to_string(times) + ')' : "");
                }));
        } else if (scene_.colours() == 2) {
            say((scene_.is_chess() ? "Remove " : "Tap ") + marked_squares(result.solution));
        }
        if (scene_.is_chess()) explain_kept(result);
        if (result.status == Status::stopped && style_.explain) say(not_proven);
    }

    formats::TextWriter out_;
    const Drawing& drawing_;
    Scene scene_;
    TextStyle style_;
    TextGrid board_;
    bool has_words_ = false;
};

}  // namespace
}  // namespace fewest::draw

void fewest::write_text(const Sink& sink, const Drawing& drawing, const TextStyle& style) {
    if (drawing.is_graph || draw::graph_of(drawing) != nullptr) return draw::write_graph(sink, drawing, style);
    draw::TextPage(sink, drawing, style).write();
}
